/** The English grammar for treebanks: it has contractions, and limits the orders of many dependents. */
import type { Grammar, Lexicon } from "../ccg/grammar.ts";
import { english } from "../english/grammar.ts";
import { spell } from "../english/write/spelling.ts";
import type { FlatForm, Nominal, Span } from "../lf/flatten.ts";
import { groupBy } from "../diagnostics/grouping.ts";

/** The chart holds an edge for each subset of a head's modifiers, so only this many are free. */
const MOST_SUBSETS = 100;
const ARGUMENT = /^(Arg\d|Next|Det|GenOwn|Prt|Topic|Quote)$/;

/** Short phrases stand nearest their head, and a conjunct with "and" after those with commas. */
function distanceOf({ node, rel, start, end }: Nominal): number {
  return (rel === "Conj" && /\w/.test(node.pred) ? 1e4 : 0) + end - start;
}

/** Sets the order in which like modifiers attach, the largest group first, until few are free. */
function sequences({ nominals }: FlatForm): Span[] {
  return nominals.flatMap(({ predications }) => {
    const modifiers = predications.filter(({ name, target }) =>
      target >= 0 && !ARGUMENT.test(name)
    );
    let subsets = 2 ** modifiers.length;
    if (subsets <= MOST_SUBSETS) return [];
    const groups = groupBy(modifiers, ({ name, target }) => {
      const { node, sort } = nominals[target];
      return name === "Punct" ? node.pred : name === "Conj" ? name : name + sort;
    });
    return [...groups.values()].sort((a, b) => b.length - a.length).flatMap((group) => {
      if (subsets <= MOST_SUBSETS || group.length < 2) return [];
      subsets *= (group.length + 1) / 2 ** group.length;
      group.sort((a, b) => distanceOf(nominals[a.target]) - distanceOf(nominals[b.target]));
      return [[predications[0], ...group].map(({ position }) => position)];
    });
  });
}

let grammar: Grammar | undefined;

export function treebankEnglish(): Grammar {
  if (grammar) return grammar;
  const informal = english("american", "informal");
  // A tree is a sentence, and has its capital, even with no stop.
  const lexicon: Lexicon = { ...informal.lexicon, write: (words) => spell(words, true).text };
  return grammar = { ...informal, lexicon, sequences };
}
