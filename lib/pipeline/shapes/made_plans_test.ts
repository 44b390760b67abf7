/** Seeded plans with awkward values, for the tests of shapes. */
import { classOf } from "../../check/samples.ts";
import { mix } from "../../lf/equivalence.ts";

const NAMES =
  `Aromi|Uva|Ana Ruiz|Eva Ruiz|Ruiz|Dr Ana Voss|Jan van der Berg|Li Wei|The Eagle|The Rice Boat|The Queen|
  Oxo|Elm Lodge|Onyx|James|McDonald's|Acme Inc.|Acme Inc|A.C. Cesena|Leeds, Kent|Flat 3|Van 5000|Lot 7|Sun 3|Mar 3|Usd 5|Gate B|X200|USB 3|iPhone|Monday|
  May|Christmas|No Name|Tom|Jerry|Fish|Chips|the United States|Émile Zola|École|An Inn|University of North Wales|
  One Two Three Four Five Six|A Very Long Name That Goes On And On Further|Euro 2024|Zqabbv|Hour Glass|O'Neill|Marks & Spencer|
  Thai|Italian|English|FBI|Restaurant|Crowne Plaza Hotel|You|Yahoo!|Mercury (planet)|Vitamin A|3M|St Ives|Dark blue|Star of stone|Smith-Jones`;
const WORDS =
  `good|excellent|cheap|Italian|Thai|English|French|Irish|old|pub|inn|coffee shop|fast food|red|beams|8-inch|
  kettle|umbrella|tents|flour|heating|chair|high|black|white|olive|blue|portable|oak table|desk lamp|baker|midwives|
  box|hour glass|painted|rose|fish|chips|sugar-free|light|honest|view of the sea|organic wool|half|
  Very Good|less than £20|3 out of 5|£20-25|about 12|12 kg|8 GB|in May|Hourly`;
const NUMBERS =
  `0|1|2|8|11|12|13|18|19|80|100|1000|1100|1800|1999|2024|2500|8000|18000|1234567|4200000000|1.0|0.5|8.5|12.50|-3|-1|739100|2001`;
const POOLS = {
  name: `${NAMES}|${NAMES}|${WORDS}|${NUMBERS}|3 May 2024|22nd|9.30am|£80|8%`,
  noun: `${WORDS}|Kettle|Apple`,
  adjective: `${WORDS}|${NAMES}`,
  adverbial: "in May|on 3 May 2024|last week|in Leeds",
  number: NUMBERS,
  "adverb or score": "2-1|8-0|well",
  time: "09:30|14:00|08:11",
  currency: "USD|EUR|GBP",
  date: "2024-03-01|2024-05-08|2011-11-11|1999-12-31",
};
const RELATIONS =
  "infer infer infer infer contrast elaboration similarity sequence justify document".split(" ");

export function madePlans(domain, count, seed) {
  const pick = (items) => items[(mix(seed++) >>> 0) % items.length];
  const from = (pool) => pick(pool.split("|")).trim();
  const entries = [...domain.entries.values()].flat();
  return Array.from({ length: count }, () => {
    const subjects = [from(NAMES), from(NAMES)];
    const leaf = () => {
      const { fact, parameters, wordings } = pick(entries);
      const args = parameters.map(({ matches, kind, type }, at) => {
        if (matches !== undefined) return matches;
        const pool = POOLS[type === "date" ? type : type ? "number" : classOf(wordings[0], at)];
        if (kind || at === 0 && pool === POOLS.name) {
          const name = subjects[at > 0 ? 1 : pick([0, 0, 0, 1])];
          return pick([0, 0, 0, 0, 0, 0, 0, 0, 0, 1]) ? { entity: name, gender: "female" } : name;
        }
        return pick([0, 0, 0, 0, 0, 0, 0, 1]) ? [from(pool), from(pool)] : from(pool);
      });
      return { fact, args };
    };
    const relation = pick(RELATIONS);
    if (relation === "document") {
      return {
        relation,
        children: [{ relation: "heading", children: [leaf()] }, {
          relation: "paragraph",
          children: [leaf(), leaf()],
        }],
      };
    }
    const size = /contrast|similarity/.test(relation) ? 2 : pick([1, 2, 3, 3, 4]);
    return size === 1 ? leaf() : { relation, children: Array.from({ length: size }, leaf) };
  });
}
