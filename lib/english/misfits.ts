/** A value that shows its wording to have been misread: "rose" in "{firm} shares {move} {amount}". */
import { isNumeric } from "./semantics.ts";
import { strongVerbs } from "./words/inflect.ts";
import { isScalarVerb } from "./words/verbs.ts";
import { childOf, featureOf, type Node } from "../lf/form.ts";

let pasts: ReadonlySet<string> | undefined;

/** Whether a word looks like a verb with a tense. */
export function isFiniteWord(word: string): boolean {
  pasts ??= new Set([...strongVerbs()].flatMap(([lemma, [past]]) => past === lemma ? [] : past));
  return pasts.has(word) || /..[^e]ed$/.test(word) ||
    (word.endsWith("s") && isScalarVerb(word.slice(0, -1)));
}

function looksFinite({ kind, pred }: Node): boolean {
  const word = kind === "literal" && /^([a-z]{3,})( up| down| back| off)?$/.exec(pred)?.[1];
  return !!word && isFiniteWord(word);
}

/** The value that looks like a verb, where the clause has an object or an amount's modifier. */
export function misplacedVerb(clause: Node): Node | undefined {
  const object = childOf(clause, "Arg1");
  if (!object || clause.pred === "be" || !featureOf(clause, "tense")) return undefined;
  if (looksFinite(object) && featureOf(object, "num") && !childOf(object, "Det")) return object;
  return clause.links.flatMap(({ rel, node }) => {
    if (rel === "Arg2") return [node];
    return rel !== "Arg0" && node.links.length > 0 && isNumeric(node)
      ? node.links.map(({ node }) => node)
      : [];
  }).find(looksFinite);
}
