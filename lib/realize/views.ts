/** Lookup in an open vocabulary, which chooses words by all that a node has. */
import type { Grammar, Word } from "../ccg/grammar.ts";
import { resolutionsOf } from "../lf/choices.ts";
import type { FlatForm, Predication } from "../lf/flatten.ts";
import { isReference, type Node } from "../lf/form.ts";

/** The form as it looks from one nominal, were `node` all that is said of it. */
function viewOf(grammar: Grammar, form: FlatForm, at: number, node: Node): FlatForm {
  const { nominals, predications, chunks, disjunctions, optionals } = form;
  const nominal = nominals[at];
  const isKept = ({ kind, name, target }: Predication): boolean =>
    kind !== "relation" ||
    node.links.some((link) =>
      link.rel === name && (link.node === nominals[target].node || isReference(link.node))
    );
  const sort = node.sort || grammar.sortOf!(node, nominal.rel);
  const seen = { ...nominal, node, sort, predications: nominal.predications.filter(isKept) };
  return { nominals: nominals.with(at, seen), predications, chunks, disjunctions, optionals };
}

/** The words to try for a predication, under any of the choices that its node leaves open. */
export function wordsFor(
  grammar: Grammar,
  form: FlatForm,
  predication: Predication,
): readonly Word[] {
  const { kind, nominal, value } = predication;
  const { node } = form.nominals[nominal];
  if (node.choices.length === 0 || kind !== "pred" || !grammar.sortOf) {
    return grammar.lexicon.wordsFor(predication, form);
  }
  const words: Word[] = [];
  for (const resolved of resolutionsOf(node).filter(({ pred }) => pred === value)) {
    const view = viewOf(grammar, form, nominal, resolved);
    for (const word of grammar.lexicon.wordsFor(predication, view)) {
      if (!words.some((one) => one.entry === word.entry && one.form === word.form)) {
        words.push(word);
      }
    }
  }
  return words;
}
