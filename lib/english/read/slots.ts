/** The parts of speech that a slot in a wording may have. */
import { mayBeMassNoun } from "../words/countability.ts";
import { SCORE, type Tags } from "./reader.ts";

const VALUE = [["NAME", 0.2], ["JJ", 0.15], ["NN", 0.5], ["NAMES", 2.2], ["NNS", 2.5], [
  "RB",
  2.5,
]] as const;

/** The tags, with their costs, for each kind of value. */
export const SLOT_TAGS = {
  entity: [["NAME", 0], ["NAMES", 2], ["NN", 0.9], ["NNS", 2.8]],
  value: [...VALUE, ["CD", 0.3]],
  adj: [["JJ", 0], ["RB", 3]],
  adv: [["RB", 0]],
  noun: [["NN", 0], ["NNS", 2]],
  name: [["NAME", 0], ["NAMES", 2], ["NN", 1.5]],
  number: [["CD", 0], ["NAME", 0.6], ["NAMES", 2.5]],
  amount: [["NAME", 0], ["CD", 1], ["NN", 2]],
  time: [["NAME", 0], ["TIME", 0.3], ["NN", 0.8], ["CD", 0.6], ["JJ", 0.2]],
  count: [...VALUE, ["CD", 0]],
  score: SCORE,
  verb: [["VB", 0]],
  ordinal: [["JJ", 0], ["RB", 1.5], ["NN", 1.5], ["NAME", 2]],
} as const satisfies Record<string, Tags>;

/** Verbs after whose object a value is a score, "beat Leeds 2-1", and those that need no object. */
const CONTEST =
  /\b(beats?|beaten|defeat(s|ed)|thrash(es|ed)|edge[sd]|led|leads?|trail(s|ed)) [\uE000-\uE0FE] $/;
const OUTCOME = /\b(dr[ae]ws?|w[io]ns?|lost|loses?) $/;

/** Words that only a verb phrase can follow. */
const BEFORE_VERB =
  /(\b(must|should|shall|will|would|can|cannot|could|may|might)( not| also| now)?|\b(must|should|need|ca|wo|do)n['’]t|\b([Dd]o|need) not|\b[Pp]lease|\b(needs?|ha(s|ve)|[Rr]emember|forget|plans?|intends?|able|required|wants?) to) $/;

/** The tags of a slot of which nothing is known but the text on either side. */
export function tagsBetween(before: string, after: string): Tags {
  if (CONTEST.test(before) || (OUTCOME.test(before) && /^ (with|to|against) /.test(after))) {
    return SLOT_TAGS.score;
  }
  if (/\b(next|last|this|every) $/i.test(before)) return SLOT_TAGS.time;
  if (BEFORE_VERB.test(before) && /^(\.|,|$| (by|before|within|if|to|and) )/.test(after)) {
    return SLOT_TAGS.verb;
  }
  // "{n} reviews" may count, but "a {size} screen" and "{food} cuisine" do not.
  const next = /^ (\p{L}[\p{L}-]*)/u.exec(after)?.[1];
  return next && !mayBeMassNoun(next) && !/\ban? $/i.test(before)
    ? SLOT_TAGS.count
    : SLOT_TAGS.value;
}
