/** Agreement that is known only once a wording is filled: the person and number of its values. */
import { memoizeWeakly } from "../../diagnostics/cache.ts";
import { isPerson } from "../semantics.ts";
import { listedPersonhood } from "../words/nouns.ts";
import { isPlural, isPronoun } from "../syntax.ts";
import {
  featureOf,
  makeNode,
  mapNodes,
  type Node,
  nodesOf,
  revise,
  someNode,
  withFeature,
} from "../../lf/form.ts";
const SPEAKERS: Readonly<Record<string, readonly [pronoun: string, num: string]>> = {
  you: ["you", "pl"],
  we: ["we", "pl"],
  us: ["we", "pl"],
  me: ["I", "sg"],
  i: ["I", "sg"],
};

/** The pronoun that a value is, if it is "you", "we" or "I". With a capital, it may be a title. */
export function speakerOf(
  { kind, pred, links, referent, facts, hint, features }: Node,
): Node | undefined {
  if (kind !== "literal" || pred.length > 3 || links.length > 0) return undefined;
  const word = referent?.person && pred !== "US" ? pred.toLowerCase() : pred;
  if (!Object.hasOwn(SPEAKERS, word) || !features.some(({ name }) => name === "num")) return;
  const [pronoun, value] = SPEAKERS[word];
  return pred === "i" ? undefined : makeNode({
    pred: pronoun,
    features: [{ name: "num", value }],
    facts,
    hint: hint && { ...hint, family: "pronoun", tag: "" },
  });
}

function isThey(node: Node): boolean {
  return node.kind === "word" && node.links.length === 0 && featureOf(node, "num") === "pl" &&
    /^(they|this|that)$/.test(node.pred);
}

/** The plural nouns that come before the first plural pronoun. */
function pluralsIn(forms: readonly Node[]): Node[] {
  const plurals = forms.flatMap((form) =>
    nodesOf(form).filter((node) => featureOf(node, "num") === "pl")
      .sort((a, b) => (a.hint?.position ?? 0) - (b.hint?.position ?? 0))
  );
  return plurals.slice(0, plurals.findIndex(isThey)).filter((node) => !isPronoun(node));
}

const hasThey = memoizeWeakly((forms: readonly Node[]): boolean =>
  forms.some((form) => someNode(form, isThey))
);

/** "Your 1 item has shipped and it will arrive soon": the only plural has turned out to be one thing. */
export function withIt(forms: readonly Node[], filled: readonly Node[]): readonly Node[] {
  if (!hasThey(forms) || pluralsIn(filled).length > 0) return filled;
  const counted = pluralsIn(forms);
  // One person may well be "they".
  if (
    counted.length !== 1 || (listedPersonhood(counted[0].pred) ?? isPerson(counted[0])) !== false
  ) return filled;
  const singular = (node: Node): Node =>
    isThey(node)
      ? withFeature(revise(node, { pred: node.pred === "they" ? "it" : node.pred }), "num", "sg")
      : node;
  return filled.map((form) => mapNodes(form, singular));
}

/** Whether a verb would be the same word for a singular subject and for a plural one. */
function hidesNumber(verb: Node): boolean {
  const has = (name: string): boolean => featureOf(verb, name) !== undefined;
  const tense = featureOf(verb, "tense");
  return has("modal") || tense === "fut" ||
    (tense === "past" && (has("perf") || !(verb.pred === "be" || has("voice") || has("prog"))));
}

/** After "the crew are tired", the subject of "the crew slept" is plural too. */
export function withPluralSubject(clause: Node): Node {
  const at = clause.links.findIndex(({ rel }) => rel === "Arg0");
  const subject = clause.links[at]?.node;
  if (!subject?.referent?.plural || isPlural(subject) || !hidesNumber(clause)) return clause;
  const node = subject.hint?.family === "name"
    ? withFeature(subject, "num", "pl")
    : withFeature(subject, "collective", "+");
  return revise(clause, { links: clause.links.with(at, { rel: "Arg0", node }) });
}
