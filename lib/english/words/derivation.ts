/** Words of one family: "publish" and "publisher", "born" and "birth". */
import { nounClasses, verbClasses } from "./lexicon.ts";
import { wordTable } from "./table.ts";
import { isCommonWord, readings } from "./tags.ts";

/** Nouns and adjectives whose verb, or whose noun, no ending shows (model-labelled). */
const irregular = wordTable(
  `birth,bear born,bear death,die author,write architect,design price,cost fee,cost fare,cost
  long,length high,height tall,height wide,width deep,depth old,age foundation,found burial,bury
  sale,sell publication,publish production,produce introduction,introduce construction,construct
  residence,reside resident,reside successor,succeed predecessor,precede discovery,discover
  delivery,deliver expiry,expire marriage,marry choice,choose loss,lose flight,fly winner,win
  acquisition,acquire admission,admit submission,submit dissolution,dissolve demolition,demolish
  destruction,destroy composition,compose registration,register weight,weigh color,colour`,
);

const ENDING = /(?<=...)(ation|ition|ion|ment|[ae]nce|ity|ness|ing|ed|[eo]r|ly|al)$/;

export function lemmaOf(word: string): string {
  const lower = word.toLowerCase();
  const [best] = readings(lower).toSorted((a, b) => a.cost - b.cost);
  return isCommonWord(lower) ? best.lemma : lower.replace(/(?<=..[^sui])s$/, "");
}

function stemOf(word: string): string {
  const lemma = irregular().get(word.toLowerCase())?.[0] ?? lemmaOf(word);
  return (irregular().get(lemma)?.[0] ?? lemma).replace(ENDING, "")
    .replace(/(?<=...)(ate|[ey])$/, "").replace(/(.)\1$/, "$1");
}

/** Whether two words have one stem, or one is the first half of the other: "bed" and "bedroom". */
export function areKin(a: string, b: string): boolean {
  const [short, long] = [lemmaOf(a), lemmaOf(b)].sort((x, y) => x.length - y.length);
  const rest = long.slice(short.length);
  return stemOf(a) === stemOf(b) ||
    (short.length > 2 && long.startsWith(short) && rest.length > 3 && isCommonWord(rest));
}

function isVerb(word: string): boolean {
  return word.length > 2 && isCommonWord(word) &&
    readings(word).some(({ tag, cost }) =>
      tag === "VB" && (cost < 3 || verbClasses(word).length > 0)
    );
}

function verbBy(noun: string, endings: readonly (readonly [RegExp, string])[]): string | undefined {
  const listed = irregular().get(noun)?.[0];
  return [
    listed ?? "",
    ...endings.map(([from, to]) => from.test(noun) ? noun.replace(from, to) : ""),
  ]
    .find(isVerb);
}

/** What the bearer of a role does: "create" for "creator". */
export function verbOfAgent(noun: string): string | undefined {
  if (!nounClasses(noun).some((sense) => /^(person|organization)$/.test(sense))) return undefined;
  return verbBy(noun, [[/[eo]r$/, "e"], [/[eo]r$/, ""], [/(.)\1er$/, "$1"], [/ier$/, "y"]]);
}

/** The verb of an event: "complete" for "completion", and "launch" for itself. */
export function verbOfEvent(noun: string): string | undefined {
  const participle = readings(noun).find(({ tag }) =>
    /^VB[GND]$/.test(tag) && (/[^e]ed$/.test(noun) || (/(ing|ed|t)$/.test(noun) && !isVerb(noun)))
  );
  return verbBy(noun, [[/ion$/, "e"], [/ion$/, ""], [/(ation|al)$/, "e"], [
    /(ation|ment|al)$/,
    "",
  ]]) ??
    [participle?.lemma ?? "", noun].find(isVerb);
}
