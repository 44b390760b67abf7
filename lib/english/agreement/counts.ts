/** How a noun agrees with a count before it, and an article with the value after it. */
import { isTimeNoun } from "../words/classes.ts";
import { isMassNoun, mayBeMassNoun, numberOfPhrase } from "../words/countability.ts";
import { plural } from "../words/plural.ts";
import { wordSet } from "../words/table.ts";
import {
  childOf,
  featureOf,
  makeNode,
  mapNodes,
  type Node,
  revise,
  withFeature,
} from "../../lf/form.ts";
import type { Format } from "../../values/marks.ts";
import { countOf, isSingularCount } from "../../values/numbers.ts";

/** What stands before a noun, and may count it. */
export interface Count {
  /** Its position among the noun's links. */
  readonly at: number;
  /** As they are said. */
  readonly values: readonly string[];
  readonly format: Format | undefined;
  /** The noun's relation to its head; empty under a negation. */
  readonly role: string;
}

/** Nouns that a count leaves as they are: units, and those for a body of people. */
const UNIT =
  /^([^aeiouy]+|crew|staff|personnel|faculty|[km]?(Hz|ah)|oz|ha|psi|dpi|fps|percent|per_cent)$/i;
/** Zero of these is a point on a scale, and not an absence. */
const MEASURE = /^(degree|percent|per_cent|decibel|volt|[^aeiouy]+)$/i;

const isYearly = wordSet("championship title league cup edition model budget census vintage prize");

/** "No new messages", where the count is a bare "zero" and its noun a subject or an object. */
function withNo(noun: Node, { at, role }: Count): Node {
  const fits = /^Arg[012]$/.test(role) && featureOf(noun, "det") === "nil" &&
    noun.links[at].node.links.length === 0 && !childOf(noun, "Pre") &&
    !MEASURE.test(noun.pred) && !isTimeNoun(noun.pred);
  if (!fits) return noun;
  const no = { rel: "Det", node: makeNode({ pred: "no", facts: noun.facts }) };
  const links = noun.links.map((link, i) => i === at ? no : link);
  return withFeature(revise(noun, { links }), "det", undefined);
}

function inPlural(noun: Node, { values, format }: Count): Node {
  if (noun.kind === "literal") {
    const pred = UNIT.test(noun.pred) || isMassNoun(noun.pred) ? noun.pred : plural(noun.pred);
    return withFeature(revise(noun, { pred }), "num", "pl");
  }
  // "A {size} screen", "{year} wine" and "{year} season" count nothing.
  const year = values.every((value) => /^(1\d|20)\d\d$/.test(value));
  const dated = values.every((value) => /^(19|20)\d\d$/.test(value)) &&
    (isTimeNoun(noun.pred) || /^(time|event)$/.test(noun.classes[0] ?? "") || isYearly(noun.pred));
  const labels = !format && (isMassNoun(noun.pred) || dated || (year && mayBeMassNoun(noun.pred)));
  // In "{n} minutes is the wait", the author has made one amount of a plural.
  const amount = noun.pred.endsWith("s") && plural(noun.pred) === noun.pred;
  const agrees = !labels && featureOf(noun, "det") === "nil" && !UNIT.test(noun.pred) && !amount;
  return agrees ? withFeature(noun, "num", "pl") : noun;
}

/** A slot with no mark is a count if its value is a number, and otherwise describes: "Thai dishes". */
export function byValue(noun: Node, { at, values }: Count): Node {
  const { rel, node } = noun.links[at];
  const numeric = values.every((value) =>
    /^[-−<>~]?\d/.test(value) || countOf(value) !== undefined
  );
  if (numeric || rel !== "Num" || !node.hint) return noun;
  const hint = { ...node.hint, attachment: "attributive" };
  const adjective = mapNodes(
    revise(node, { hint }),
    (one) =>
      one.hint?.tag === "CD"
        ? revise(one, { hint: { ...one.hint, family: "adjective", tag: "JJ" } })
        : one,
  );
  return revise(noun, { links: noun.links.with(at, { rel: "Mod", node: adjective }) });
}

/** A noun in the number that its count asks for. It stays as it is if the count is none. */
export function agreeingWithCount(noun: Node, count: Count): Node {
  const { values, format } = count;
  const numeric = format
    ? format.name === "number" || format.name === "words"
    : values.every((value) => countOf(value) !== undefined);
  if (!numeric || !featureOf(noun, "num")) return noun;
  const [only] = values.length === 1 ? values : [""];
  if (isSingularCount(only)) return withFeature(noun, "num", "sg");
  const many = inPlural(noun, count);
  return only === "zero" && format?.name === "words" ? withNo(many, count) : many;
}

/** Drops "a" before a value that is a plural or a mass noun, or that has its own determiner. */
export function withoutArticle(noun: Node): Node {
  if (childOf(noun, "Det")?.pred !== "a" || childOf(noun, "Num")) return noun;
  const number = noun.referent?.plural ? "several" : numberOfPhrase(noun.pred);
  if (number === "one") return noun;
  const bare = revise(noun, { links: noun.links.filter(({ rel }) => rel !== "Det") });
  return withFeature(withFeature(bare, "det", "nil"), "num", number === "several" ? "pl" : "sg");
}

/** "The 1 winner is a pupil", where the wording, `old`, has "are pupils". */
export function withSingularComplement(clause: Node, old: Node): Node {
  const [subject, was, noun] = [
    childOf(clause, "Arg0"),
    childOf(old, "Arg0"),
    childOf(clause, "Arg1"),
  ];
  const counted = subject && was && childOf(subject, "Num") && featureOf(subject, "num") === "sg" &&
    featureOf(was, "num") === "pl";
  const bare = noun?.kind === "word" && featureOf(noun, "det") === "nil" &&
    featureOf(noun, "num") === "pl" &&
    !childOf(noun, "Num");
  if (!counted || !bare) return clause;
  const article = { rel: "Det", node: makeNode({ pred: "a", facts: noun.facts }) };
  const node = revise(withFeature(withFeature(noun, "det", undefined), "num", "sg"), {
    links: [...noun.links, article],
  });
  return revise(clause, {
    links: clause.links.map((link) => link.node === noun ? { rel: link.rel, node } : link),
  });
}
