/** What is known of a phrase's meaning, from its word's classes or, for a value, its spelling. */
import { childOf, featureOf, type Node, revise, someNode } from "../lf/form.ts";
import { isConjunction } from "./sorts.ts";
import { isDefinite, isPronoun } from "./syntax.ts";
import { isTimeNoun } from "./words/classes.ts";
import type { NounSense, WordClass } from "./words/codes.ts";
import { wordSet } from "./words/table.ts";
import { governs } from "./words/verbs.ts";

/** What reading a sentence may add to the classes of a node. */
export type Finding =
  /** The first word of its sentence, which may be a name or a common word. */
  | "doubtful-capital"
  /** The root of a sentence that may have been misread. */
  | "doubtful-reading"
  /** A name that begins with a given name; one that no person has, such as "Flat 3". */
  | "personal-name"
  | "impersonal-name";

export function isOfClass({ classes }: Node, name: WordClass | Finding): boolean {
  return classes.includes(name);
}

export function withFinding(node: Node, finding: Finding): Node {
  return revise(node, { classes: [...node.classes, finding] });
}

/** The class of all the values that fill one slot of one fact. */
export function slotClass(fact: string, parameter: number): string {
  return `slot:${fact}:${parameter}`;
}

export function isSlotClass(name: string): boolean {
  return name.startsWith("slot:");
}

/** Values of one slot are of one kind, since their author gave them one wording. */
export function fillOneSlot(a: Node, b: Node): boolean {
  return a.classes.some((name) => isSlotClass(name) && b.classes.includes(name));
}

/** Senses that are near enough for most verbs and prepositions to take them in one list. */
const FAMILIES = {
  things: ["food", "substance", "goods", "clothing", "vehicle", "plant", "work", "animal"],
  places: ["building", "room", "place", "organization"],
  people: ["person", "organization", "group"],
  conditions: ["ailment", "state", "phenomenon"],
  events: ["event", "phenomenon"],
  information: ["work", "message", "idea"],
  measures: ["attribute", "money", "quantity"],
  property: ["goods", "vehicle", "building", "room"],
  bodies: ["body"],
  times: ["time"],
} as const satisfies Record<string, readonly NounSense[]>;
const SENSES: ReadonlySet<string> = new Set(Object.values(FAMILIES).flat());
const CONCRETE: readonly string[] = [...FAMILIES.things, ...FAMILIES.places];

/** A noun's usual senses, the commonest first. There are none for a value or an unknown word. */
export function sensesOf({ classes }: Node): readonly string[] {
  return classes.filter((name) => SENSES.has(name));
}

export function shareSense(a: Node, b: Node): boolean {
  return a.classes.some((name) => SENSES.has(name) && b.classes.includes(name));
}

export function shareFamily(a: Node, b: Node): boolean {
  const isIn = (node: Node, family: readonly string[]): boolean =>
    node.classes.some((name) => family.includes(name));
  return Object.values(FAMILIES).some((family) => isIn(a, family) && isIn(b, family));
}

/** Whether a noun is known to stand for an object, a place or a firm. */
export function isConcrete({ classes }: Node): boolean {
  return CONCRETE.includes(classes[0]) && !classes.includes("person");
}

const MONTH = "(Jan|Febr)uary|March|April|May|June|July|August|(Septem|Octo|Novem|Decem)ber";
export const DATE: RegExp = new RegExp(
  `^(\\d\\d?(st|nd|rd|th)? (of )?)?(${MONTH})( \\d\\d?(st|nd|rd|th)?,?)?( \\d{4})?$|` +
    "^(1[0-9]|20)\\d\\d(s|[-/]\\d\\d([-/]\\d\\d)?)?$|^Q[1-4]( \\d{4})?$|" +
    "^\\d\\d?([.:]\\d\\d)? ?[ap]\\.?m\\.?$|^\\d\\d?:\\d\\d$|^(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?\\b",
);
const isTimeWord = wordSet(
  `today tomorrow tonight yesterday now noon midnight midday dawn dusk Christmas Easter ago holiday
  soon later earlier recently again daily weekly monthly yearly annually overnight late early`,
);
const isQuantityWord = wordSet(
  `one two three four five six seven eight nine ten eleven twelve dozen hundred thousand million
  billion once twice thrice half third quarter most many much several few all rest majority total
  in_total altogether together double lot fortune`,
);

/** Whether a value with a capital names a time. */
export function isTimeName(value: string): boolean {
  return isTimeNoun(value) || isTimeWord(value) || DATE.test(value);
}

/** Whether a phrase names a time or a length of time. */
export function isTime(node: Node): boolean {
  const { pred } = node;
  if (isConjunction(node)) return isTime(childOf(node, "Next")!);
  if (node.referent?.kind || node.referent?.person) return false;
  return isTimeNoun(pred) || isTimeWord(pred) || node.classes[0] === "time" ||
    ((pred < "a" || pred.includes(" ")) && DATE.test(pred)) ||
    /^(last|next|this|the|an?|half an?) (minute|hour|day|week|month|year|morning|afternoon|evening|weekend)$/
      .test(pred);
}

/** Whether a word or value is in itself a number or a sum: "£50", "12", "half". */
export function isNumeric(node: Node): boolean {
  if (node.referent) return false;
  const { pred } = node;
  return /^(\p{Ll}+ ){0,2}[-+−]?(\p{Sc}|[A-Z]{3} ?)?\.?\d(?!\d*(st|nd|rd|th)\b)/u.test(pred)
    ? !DATE.test(pred) || featureOf(node, "num") === undefined
    : isQuantityWord(pred.includes(" ") ? pred.slice(0, pred.indexOf(" ")) : pred) &&
      (node.kind === "literal" || !/^(third|quarter)$/.test(pred) || hasArticle(node));
}

function hasArticle(node: Node): boolean {
  return childOf(node, "Det")?.pred === "a" || /^an? /.test(node.pred);
}

/** Whether a noun phrase is a measure and no thing: "£50", "90 mph", "two hours", but not "two dogs". */
export function isMeasure(node: Node): boolean {
  if (isNumeric(node)) return true;
  if (!childOf(node, "Num")) return false;
  const [sense] = sensesOf(node);
  return sense === undefined
    ? node.pred.length <= 4 && !fillOneSlot(node, node)
    : sense === "quantity" || sense === "time";
}

/** Whether a phrase says how much or how many, anywhere in it. A date or a name's number does not. */
export function hasQuantity(node: Node): boolean {
  if (childOf(node, "Num") || isNumeric(node)) return true;
  return node.links.some(({ rel, node }) => rel !== "Name" && hasQuantity(node));
}

/** Whether a phrase holds an "a", which counts one: "won an Oscar". */
export function hasIndefinite(node: Node): boolean {
  return someNode(node, hasArticle);
}

/** A common noun with no determiner and no count: "parking", "rooms". */
export function isBare(node: Node): boolean {
  return featureOf(node, "det") === "nil" && !childOf(node, "Num");
}

/** A value that reads as a bare plural: "sailors". */
export function isBareValue(node: Node): boolean {
  return node.kind === "literal" && node.links.length === 0 && featureOf(node, "num") === "pl" &&
    /^(?!the )[\p{Ll} ]+$/u.test(node.pred);
}

/** Whether two mentions of a phrase are sure to be of the same thing. Two of "shops" are not. */
export function isIdentifiable(node: Node): boolean {
  if (!isDefinite(node)) return node.pred === "there";
  return node.referent !== undefined || !(isBare(node) || isBareValue(node)) || isTime(node);
}

/** Whether a preposition under some head puts a thing in a place or a time, which is no person. */
export function isEnclosing({ pred }: Node, head: Node | undefined): boolean {
  return /^(during|inside|within)$/.test(pred) ||
    (pred === "in" && head !== undefined && !governs(`${head.pred}+in`) &&
      !/^(believe|confide|trust)$/.test(head.pred));
}

/** Nouns for people that programs, machines and firms bear too: "manager", "worker", "client". */
export function namesRole(noun: string): boolean {
  return /(er|or)$|^(agent|assistant|client|host|guest|parent|child|master|coach|guide)$/.test(
    noun,
  );
}

/** Whether a noun is known to be for a person, or known not to be, whoever it stands for. */
export function namesPerson(noun: Node): boolean | undefined {
  const senses = sensesOf(noun);
  if (senses.includes("person")) {
    return senses[0] === "person" && !namesRole(noun.pred) &&
        !senses.some((one) => CONCRETE.includes(one)) || undefined;
  }
  return senses.length > 0 && senses[0] !== "group" ? false : undefined;
}

/** Whether every known sense of a noun is a person, though a program might bear it: "farmer", "manager". */
export function namesOnlyPeople(noun: Node): boolean {
  const senses = sensesOf(noun);
  return senses.length === 1 && senses[0] === "person";
}

/** Whether a noun phrase is known to be a person, or known not to be. */
export function isPerson(node: Node): boolean | undefined {
  if (node.referent) return node.referent.person;
  if (isPronoun(node)) return node.pred === "they" ? undefined : node.pred !== "it";
  if (isConjunction(node)) {
    const [first, next] = ["First", "Next"].map((rel) => isPerson(childOf(node, rel)!));
    return first === next ? first : undefined;
  }
  return namesPerson(node);
}

/** A noun for whoever holds a post of something: "Aromi's owner", "the mayor of Leeds". */
export function isRole(noun: Node): boolean {
  return noun.kind === "word" && !noun.referent?.kind && noun.classes[0] === "person" &&
    noun.links.some(({ rel, node }) => rel === "GenOwn" || node.pred === "of");
}
