/** Small classes of words that bear on order, reference and what may be folded into a noun. */
import { wordSet, wordTable } from "./table.ts";

const ORDER: readonly string[] = [
  "first second third last next other same only main many several few overall",
  "good bad great nice excellent lovely beautiful ugly decent superb mediocre poor fine wonderful terrible delicious tasty famous popular charming elegant stylish cheap expensive affordable comfortable friendly pleasant amazing pretty reliable useful handsome perfect",
  "big small large little huge tiny tall short long wide narrow high low enormous compact spacious deep vast giant",
  "heavy light soft hard hot cold warm cool quiet loud fast slow clean dirty dry wet thick thin strong bright dark smooth rough sharp fresh busy sturdy",
  "old new young ancient modern antique vintage recent elderly",
  "round square oval flat rectangular circular triangular curved",
  "red blue green yellow black white grey gray brown pink purple orange golden navy beige",
  "",
  "wooden metal plastic cotton leather silk woollen woolen wool steel glass stone ceramic paper silver gold oak linen",
  "electric digital medical electronic wireless mechanical solar public private national local",
];
const ranks = wordTable(
  ORDER.flatMap((words, rank) => words.split(" ").map((word) => `${word},${rank}`)).join(" "),
);

/** How near its noun an adjective stands: limiting 0, opinion 1, size 2, ... origin 7, material 8, type 9. */
export function adjectiveRank(adjective: string): number | undefined {
  const word = adjective.slice(adjective.lastIndexOf(" ") + 1);
  if (/^\d+(st|nd|rd|th)$/.test(word)) return 0;
  const rank = ranks().get(word)?.[0];
  if (rank !== undefined) return Number(rank);
  return /^\p{Lu}/u.test(word) ? 7 : /..(ic|ical|ial|ural|onal)$/.test(word) ? 9 : undefined;
}

/** Adjectives that cannot stand before a noun, or that mean something else there. */
export const isPredicativeOnly: (adjective: string) => boolean = wordSet(
  `asleep awake alive alone afraid ashamed
  aware alike ill well unwell fine late early present absent down up on off out over in here there away back ready
  sure certain responsible open closed shut available unavailable due right wrong next last first former
  gone done sorry glad content able unable likely unlikely involved concerned old missing full online offline
  nearby inside outside close far free ok okay true false real possible top bottom second third more less many few`,
);

const isListedPerson = wordSet(
  `person man woman child boy girl baby adult teenager father mother son daughter brother
  sister husband wife parent uncle aunt friend king queen prince princess president minister senator mayor leader
  chef cook baker waiter waitress owner manager director founder customer user client guest visitor employee worker
  teacher student professor doctor nurse surgeon lawyer judge engineer developer programmer designer architect
  author writer poet editor painter sculptor actor actress singer composer dancer pilot astronaut driver soldier
  officer captain coach player striker defender midfielder goalkeeper keeper winger forward footballer athlete
  runner referee farmer researcher analyst consultant assistant accountant agent candidate citizen member
  colleague expert critic reporter photographer producer entrepreneur executive ceo chair volunteer patient passenger`,
);

export function isPersonNoun(noun: string): boolean {
  const head = noun.slice(noun.lastIndexOf(" ") + 1).toLowerCase();
  return isListedPerson(head) ||
    /^.{3,}((?<!l|w|s|ho|wr|wa)ist|alist|(ic|ar|or)ian|man|person)$/.test(head);
}

const genders = wordTable(
  `man,male boy,male father,male son,male brother,male husband,male uncle,male king,male
  prince,male woman,female girl,female mother,female daughter,female sister,female wife,female aunt,female
  queen,female princess,female actress,female waitress,female`,
);

export function nounGender(noun: string): "male" | "female" | undefined {
  const gender = genders().get(noun)?.[0];
  return gender === "male" || gender === "female" ? gender : undefined;
}

/** Verbs whose subject is nearly always a person. */
export const isPersonVerb: (verb: string) => boolean = wordSet(
  `bear die marry graduate retire study live write
  say think believe love like enjoy eat drink sing teach speak laugh smile sleep walk cook paint read attend`,
);

/** Verbs that have no passive. */
export const isIntransitive: (verb: string) => boolean = wordSet(
  `die live arrive emigrate immigrate remain stay happen occur appear disappear vanish exist belong
  compete participate travel work graduate flourish perish expire emerge`,
);

/** Verbs that do without their object, so that "left in Quito" can be active or passive. */
export const isObjectOptional: (verb: string) => boolean = wordSet(
  `leave return move transfer settle retire resign marry divorce teach train coach study lecture
  play fight win lose serve pay call phone visit help attack hit kill murder rob cheat bet hunt fish
  paint cook bake read search investigate testify vote lead follow rule govern preach advise
  consult tutor recruit hire interview report question film record perform direct publish sue
  fail pass stop start finish quit escape surrender abandon survive meet miss bully command`,
);

export const isTimeNoun: (noun: string) => boolean = wordSet(
  `second minute hour day week weekend month quarter
  year decade century season morning afternoon evening night time term spring summer autumn winter weekday
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday`,
);

/** Adverbs that stand before the main verb unless an author put them elsewhere. */
export const isMedialAdverb: (adverb: string) => boolean = wordSet(
  `also never always often still already just
  likewise similarly therefore thus nevertheless consequently subsequently
  only even ever both each all usually sometimes rarely seldom currently now then probably certainly really
  almost nearly no_longer recently originally previously formerly mainly mostly generally finally first
  normally typically commonly occasionally frequently hardly barely actually simply merely further last
  otherwise therefore thus`,
);

/** Prepositions that place a thing, the enclosing ones first. */
export function placeRank(preposition: string): number | undefined {
  if (/^(in|at|on|inside|within)$/.test(preposition)) return 0;
  return /^(near|by|beside|opposite|behind|outside|next_to|close_to|along|alongside|off)$/.test(
      preposition,
    )
    ? 1
    : undefined;
}

/** Nouns for a property of a thing, which "it" is not taken to mean. */
export const isAttributeNoun: (noun: string) => boolean = wordSet(
  `rating price range score quality value cost size weight length height width depth area volume
  capacity population rate speed level colour color shape age reputation name status atmosphere
  total average number share lifespan life uptime latency`,
);
