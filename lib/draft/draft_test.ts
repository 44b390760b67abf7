import { deepStrictEqual, doesNotMatch, equal, match, throws } from "node:assert/strict";
import * as Effect from "effect/Effect";
import { defineDomain, draft, fromRecord, say } from "../../mod.ts";
import { drain } from "../diagnostics/progress.ts";
import { drafting } from "./draft.ts";

const drafted = (examples, options) => Effect.runSync(draft(examples, options));
const pairs = (...rows) => rows.map(([plan, text]) => ({ plan, text }));

function said(input, { domain, rules, ranker }) {
  const options = { domain, rules, ranker };
  return say(typeof input === "string" ? input : fromRecord(input, options), options);
}

/** The text of the first of some rows, by a domain that is guessed from them all. */
const guessed = (...rows) => said(rows[0], drafted(rows));

Deno.test("each fact's clause is taken out of a sentence that says several", () => {
  const made = drafted(
    [["Aromi", "Thai", "pub", "Elm Park"], ["Cotto", "French", "bistro", "Oak Hall"], [
      "Uva",
      "Italian",
      "café",
      "Ash Quay",
    ]]
      .map(([name, food, type, near]) => ({
        plan: `infer(food(${name}, ${food}), type(${name}, ${type}), near(${name}, ${near}))`,
        text: `${name}, a ${type} near ${near}, serves ${food} food.`,
      })),
  );
  equal(said("food(Lupa, Greek)", made), "Lupa serves Greek food.");
  equal(said("type(Lupa, inn)", made), "Lupa is an inn.");
  equal(said("near(Lupa, Yew Court)", made), "Lupa is near Yew Court.");
});

Deno.test("no wording keeps a name, a number or a claim that its fact does not give", () => {
  const made = drafted([
    {
      name: "Halcyon",
      type: "sloop",
      marina: "Falmouth",
      text: "Halcyon, a lovely sloop moored at Falmouth, won 3 races.",
    },
    {
      name: "Petrel",
      type: "ketch",
      marina: "Poole",
      text: "Petrel is a lovely ketch moored at Poole, in Dorset.",
    },
    {
      name: "Skua",
      type: "yawl",
      marina: "Brixham",
      text: "Skua is a yawl. It is moored at Brixham and won the Fastnet Race.",
    },
  ]);
  doesNotMatch(JSON.stringify(made.definition.facts), /lovely|Dorset|Fastnet|won|\d|moored\./);
  equal(said({ name: "Tern", type: "cutter", marina: "" }, made), "Tern is a cutter.");
  equal(said({ name: "Tern", type: "", marina: "Fowey" }, made), "Tern is moored at Fowey.");
});

Deno.test("a wording keeps its superlative, and a list in one value keeps its end", () => {
  const made = drafted(["Tarn", "Fell", "Eldor", "Uva"].flatMap((name, at) =>
    pairs(
      [
        `nearestCity(${name}, ${["Leeds", "York", "Hull", "Bath"][at]})`,
        `The nearest city to ${name} is ${["Leeds", "York", "Hull", "Bath"][at]}.`,
      ],
      [`toppings(${name}, "Ham, Egg, Leek, Corn")`, `${name} is topped with Ham, Egg, Leek.`],
    )
  ));
  match(said("nearestCity(Cotto, Ely)", made), /nearest city/);
  match(said('toppings(Cotto, "Ham, Egg, Leek, Corn")', made), /corn/i);
});

Deno.test("a wording for adjectives is not left open to names", () => {
  const made = drafted(pairs(
    ["nationality(Ada Voss, German)", "Ada Voss is German."],
    ["nationality(Ben Kerr, Scottish)", "Ben Kerr is Scottish."],
  ));
  match(said("nationality(Li Wei, Canada)", made), /nationality.* is Canada\.$/);
});

Deno.test("dates and amounts are found through their spelling, and written so again", () => {
  const made = drafted(pairs(
    ["sold(Eldor, 2004-07-12)", "Eldor changed hands on July 12, 2004."],
    ["sold(Tarn, 1998-03-01)", "Tarn changed hands on March 1, 1998."],
    ["price(Eldor, 42000)", "Eldor fetched $42,000."],
    ["price(Tarn, 88000)", "Tarn fetched $88,000."],
  ));
  equal(said("sold(Fell, 2011-11-05)", made), "Fell changed hands on November 5, 2011.");
  equal(said("price(Fell, 1250000)", made), "Fell fetched $1,250,000.");
});

Deno.test("a yes and a no have wordings of their own, and a person her pronoun", () => {
  const rows = [["Ada Voss", "yes", "She"], ["Ben Kerr", "no", "He"], ["Eva Ruiz", "yes", "She"]]
    .map((
      [name, retired, pronoun],
      at,
    ) => ({
      name,
      age: 60 + at,
      retired,
      text: `${name} is ${60 + at} years old. ${pronoun} is ${
        retired === "no" ? "not " : ""
      }retired.`,
    }));
  const made = drafted(rows);
  equal(said({ name: "Li Wei", age: "", retired: "no" }, made), "Li Wei is not retired.");
  equal(made.definition.entities["Ada Voss"].gender, "female");
  doesNotMatch(said({ name: "Li Wei", age: 40, retired: "yes" }, made), /\b(he|she|it)\b/i);
});

Deno.test("a wording is guessed from a name and its values", () => {
  for (
    const [column, value, wanted] of [
      ["numberOfPages", 320, "has 320 pages"],
      ["is_vegan", "no", "is not vegan"],
      ["pets_allowed", "yes", "allows pets"],
      ["price_eur", 4.5, "costs €4.50"],
      ["Power (hp)", 99, "has a power of 99 hp"],
      ["sqft", 980, "has an area of 980 sq ft"],
      ["baths", 1.5, "has 1.5 baths"],
      ["days_on_market", 14, "has 14 days on market"],
      ["smoking_allowed", 0, "does not allow smoking"],
      ["rooms", 1, "has 1 room"],
      ["rooms", 0, "has no rooms"],
      ["pitches", 24, "has 24 pitches"],
      ["aged_months", 6, "has been aged for 6 months"],
      ["price_per_kg_gbp", 46, "costs £46 per kg"],
      ["takings (£)", 520, "has takings of £520"],
      ["texture", "crumbly", "has a crumbly texture"],
      ["designer", "Ada Voss", "was designed by Ada Voss"],
      ["release_date", "1999-05-03", "was released on 3 May 1999"],
      ["nationality", "Italian", "is Italian"],
    ]
  ) equal(guessed({ name: "Arco", [column]: value }), `Arco ${wanted}.`);
  equal(
    said("birthPlace(Ada Voss, Lima)", drafted(["birthPlace(Ben Kerr, Oslo)"])),
    "Ada Voss was born in Lima.",
  );
});

Deno.test("noughts and ones under a noun that is not counted are noes and yeses", () => {
  equal(guessed({ name: "Arco", wifi: 0 }, { name: "Tarn", wifi: 1 }), "Arco has no wifi.");
  match(guessed({ name: "Arco", rain_mm: 1 }, { name: "Tarn", rain_mm: 0 }), /1 mm/);
});

Deno.test("a date that may be still to come is not put in the past", () => {
  equal(
    guessed({ name: "Arco", release_date: "2999-05-03" }),
    "Arco's release date is 3 May 2999.",
  );
  const recent = "2026-05-03";
  match(guessed({ name: "Arco", closing_date: recent }), /^Arco's closing date is /);
  match(guessed({ name: "Arco", closed: recent }), /closed on /);
});

Deno.test("a table's subject is its name, or else its key", () => {
  equal(
    guessed({ order_id: 1042, carrier: "UPS" }, { order_id: 1043, carrier: "DHL" }),
    "Order 1042's carrier is UPS.",
  );
  equal(
    guessed({ emp_id: 7, first_name: "Ann", last_name: "Boyd", age: 41 }),
    "Ann Boyd is 41 years old.",
  );
  equal(guessed({ item: "Nitrile gloves", price_gbp: 6 }), "Nitrile gloves cost £6.");
});

Deno.test("an example that cannot be used is passed over, unless all are", () => {
  const made = drafted([
    "rooms(Tarn, 4",
    { text: "Tarn is nice." },
    { plan: "rooms(Tarn, 4)", text: "Tarn has 4 rooms." },
    { plan: "rooms(Fell, 9)", text: "What a day." },
  ]);
  equal(made.skipped.size, 3);
  equal(said("rooms(Uva, 2)", made), "Uva has 2 rooms.");
  throws(() => drafted(["rooms(Tarn, 4"]), /no example to draft from/);
});

Deno.test("a base keeps its wordings, and gains the facts that it lacks", () => {
  const domain = defineDomain({ facts: { "rooms(inn, n)": "{inn} offers {n:number} bedrooms." } });
  const made = drafted(
    pairs([
      "infer(rooms(Tarn, 4), owner(Tarn, Ada Voss))",
      "Tarn has 4 rooms. It is owned by Ada Voss.",
    ]),
    { domain },
  );
  equal(said("rooms(Uva, 2)", made), "Uva offers 2 bedrooms.");
  equal(said("owner(Uva, Ben Kerr)", made), "Uva is owned by Ben Kerr.");
  deepStrictEqual(Object.keys(made.definition.facts).map((key) => key.split("(")[0]), [
    "rooms",
    "owner",
  ]);
});

Deno.test("a code is learned from two texts that spell it out", () => {
  const made = drafted(
    [["Tarn", "S", "small"], ["Fell", "L", "large"], ["Uva", "S", "small"], ["Eldor", "L", "large"]]
      .map(([name, size, word], at) => ({
        name,
        size,
        rooms: at + 2,
        text: `${name} is ${word}. It has ${at + 2} rooms${at === 1 ? " and is lovely" : ""}.`,
      })),
  );
  equal(said({ name: "Lupa", size: "L", rooms: "" }, made), "Lupa is large.");
  equal(said({ name: "Lupa", size: "S", rooms: "" }, made), "Lupa is small.");
  doesNotMatch(JSON.stringify(made.definition.facts), /lovely/);
});

Deno.test("a missing article or a stray capital is not learned, though most texts have it", () => {
  const made = drafted(["Tarn", "Fell", "Uva", "Eldor"].map((name, at) => ({
    name,
    area: "harbour",
    food: "Street food",
    text: at === 0
      ? `${name} is in the harbour. It serves street food.`
      : `${name} is in harbour. It serves Street food.`,
  })));
  equal(said({ name: "Lupa", area: "harbour", food: "" }, made), "Lupa is in the harbour.");
  equal(said({ name: "Lupa", area: "", food: "Street food" }, made), "Lupa serves street food.");
});

Deno.test('"is a" is not learned for a value that names no one thing', () => {
  const made = drafted(pairs(
    ["nationality(Ada Voss, Americans)", "Ada Voss is an American."],
    ["nationality(Ben Kerr, Canadians)", "Ben Kerr is a Canadian."],
  ));
  doesNotMatch(said("nationality(Li Wei, Americans)", made), /^Li Wei is Americans/);
});

Deno.test("one round's wordings choose the parses of the next, which aligns more facts", () => {
  const { alignment, additions } = drain(drafting(pairs(
    [
      "infer(near(Aromi, Oak Hall), food(Aromi, Greek))",
      "Aromi is near Oak Hall. It serves Greek food.",
    ],
    [
      "infer(near(Tarn, Elm Park), food(Tarn, Thai))",
      "There is a pub named Tarn near Elm Park serving Thai food.",
    ],
  )));
  deepStrictEqual(alignment.rounds, [3, 4]);
  deepStrictEqual(additions.entries.map(({ wordings }) => wordings[0].count), [2, 2]);
});

Deno.test("one text gives a wording only if it has those words as they stand", () => {
  const factsOf = (plan, text) => JSON.stringify(drafted(pairs([plan, text])).definition.facts);
  match(
    factsOf("infer(year(Tarn, 1990), by(Tarn, Ada Voss))", "Tarn was founded in 1990 by Ada Voss."),
    /was founded by/,
  );
  for (
    const [plan, text, slip] of [
      [
        "near(The Eagle, Elm Park)",
        "The coffee shop, The Eagle near the Elm Park in riverside area.",
        /nears/,
      ],
      [
        "rating(Tarn, 1 out of 5)",
        "Tarn, near a park, is highly priced and rated 1 out of 5.",
        /\} rated/,
      ],
      ["price(Tarn, high)", "This pub serves English food at high prices.", /is at/],
      ["price(Tarn, high)", "Tarn serves French food and can be a bit high in price.", /can be a/],
    ]
  ) doesNotMatch(factsOf(plan, text), slip);
});

Deno.test("a word that goes with a value by chance is no wording for it", () => {
  const rows = Array.from({ length: 16 }, (_, at) => {
    const [name, denied] = [`Inn ${at + 20}`, at % 4 === 0];
    const rest = denied && at > 0 ? " It is expensive." : "";
    return {
      name,
      heated: denied ? "no" : "yes",
      text: `${name} is ${denied ? "not " : ""}heated.${rest}`,
    };
  });
  doesNotMatch(JSON.stringify(drafted(rows).definition.facts), /expensive/);
});

Deno.test("an odd value does not get a wording that suits only the others", () => {
  const places = "Peru Chile Kenya Ghana Spain Italy Norway Nepal Cuba Mali Laos Americans".split(
    " ",
  );
  const made = drafted(
    places.map((place, at) => ({
      plan: `nationality(Player ${at + 20}, ${place})`,
      text: at < 11 ? `Player ${at + 20} comes from ${place}.` : "",
    })).map(({ plan, text }) => text ? { plan, text } : plan),
  );
  equal(said("nationality(Li Wei, Japan)", made), "Li Wei comes from Japan.");
  match(said("nationality(Li Wei, Americans)", made), /nationality/);
});
