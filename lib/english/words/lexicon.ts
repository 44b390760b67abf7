/** The classes of a word. Only the reading of sentences needs this, and its large tables. */
import { ADJECTIVES, IDIOMS, NAMES, NOUNS, VERBS } from "./classes_data.ts";
import { BRANCH, CODES, type WordClass } from "./codes.ts";
import { isGivenName, isLikelyName } from "./names.ts";
import { codedTable, wordTable } from "./table.ts";

/** Nouns that are newer than WordNet, or whose usual sense is. Each row replaces its entry. */
const RECENT: Readonly<Record<string, string>> = {
  "goods": `server router printer fan charger cooker heater dryer scanner speaker headphone earbud
    smartphone tablet webcam touchscreen gpu cpu ssd drone sensor backpack dishwasher microwave kettle
    toaster blender freezer thermostat dimmer timer adapter mattress duvet tent helmet monitor`,
  "work": `app api website webpage plugin dashboard database cache queue backup podcast blog ebook
    firmware browser spreadsheet passkey endpoint platform`,
  "organization": "startup retailer insurer airline brand charity",
  "building": "pool spa sauna garden venue bistro",
  "room": "flat suite",
  "attribute": "uptime downtime latency throughput bandwidth rating footfall turnout occupancy",
  "event": "goal assist try wicket checkout onboarding signup login rollout outage parking",
  "phenomenon": "wifi broadband",
  "money": "sale refund cashback export import",
  "ailment": "headache cough allergy dizziness drowsiness fatigue",
  "idea general": "item product unit thing",
  "person": "people staff personnel",
};

const WORD_CLASSES = new Map(Object.entries(CODES).map(([name, code]) => [code as string, name]));
const recent = wordTable(
  Object.entries(RECENT).flatMap(([classes, nouns]) =>
    nouns.split(/\s+/).map((noun) => [noun, ...classes.split(" ")].join(","))
  ).join(" "),
);
const idioms = wordTable(IDIOMS);
const TABLES = {
  noun: codedTable(NOUNS, CODES.event),
  verb: codedTable(VERBS, "NAT"),
  adjective: codedTable(ADJECTIVES, CODES.qualifying),
  name: codedTable(NAMES, CODES["given-name"]),
} as const;

function listed(table: keyof typeof TABLES, word: string): string[] {
  const [codes, branch] = TABLES[table](word).split(BRANCH);
  return [
    ...[...codes].map((code) => WORD_CLASSES.get(code)!),
    ...branch ? [`branch:${branch}`] : [],
  ];
}

function classesByEnding(noun: string): readonly WordClass[] {
  if (/..(ologist|iatrist|ician|man|woman|person)$/.test(noun)) return ["person", "trade"];
  return /...([st]ion|ment)$/.test(noun)
    ? ["event"]
    : /...(ness|ity)$/.test(noun)
    ? ["attribute"]
    : [];
}

/** The classes of a noun or of a phrase's last word, with `after:high` where "high chair" is an idiom. */
export function nounClasses(phrase: string): readonly string[] {
  const noun = phrase.slice(phrase.search(/[^ -]*$/)).toLowerCase();
  const classes = recent().get(noun) ?? listed("noun", noun);
  return [
    ...classes.length > 0 ? classes : classesByEnding(noun),
    ...idioms().get(noun)?.map((adjective) => `after:${adjective}`) ?? [],
  ];
}

export function verbClasses(verb: string): readonly string[] {
  return listed("verb", verb);
}

export function adjectiveClasses(adjective: string): readonly string[] {
  return listed("adjective", adjective);
}

/** Whether a lower-case word is also someone's or somewhere's name. */
export function isAlsoName(word: string): boolean {
  return isLikelyName(word) || isGivenName(word) || TABLES.name(word) !== "";
}

/** Whether a lower-case word is a given name. It says nothing of gender. */
export function isKnownGivenName(word: string): boolean {
  return isGivenName(word) || TABLES.name(word) === CODES["given-name"];
}
