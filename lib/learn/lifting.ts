/** Examples in which an auxiliary or a phrase that both items share is said once for their list. */
import { isConjunctive, isCopula } from "../english/function_words.ts";
import { equivalent } from "../lf/equivalence.ts";
import { childOf, type Feature, type Node, revise } from "../lf/form.ts";

/** The features that a list of verbs may take from its items, each as a rule's variable. */
export const AUXILIARIES: readonly Feature[] = ["tense", "modal", "perf", "prog", "voice"]
  .map((name) => ({ name, value: `?${name}` }));

export function isAuxiliary(name: string): boolean {
  return AUXILIARIES.some((one) => one.name === name);
}

function withChild(node: Node, old: Node, child: Node): Node {
  return revise(node, {
    links: node.links.map((link) => link.node === old ? { rel: link.rel, node: child } : link),
  });
}

/**
 * The parser gives "in Leeds" of "sings and dances in Leeds" to the last verb. Where both `clauses`
 * had that phrase, this gives it to the list. So too for the adjectives after "be".
 */
export function withLiftedPhrase(target: Node, clauses: readonly Node[]): Node {
  const complement = childOf(target, "Arg1");
  if (isCopula(target) && complement) {
    const heads = clauses.map((clause) => childOf(clause, "Arg1") ?? clause);
    return withChild(target, complement, withLiftedPhrase(complement, heads));
  }
  const [first, next] = [childOf(target, "First"), childOf(target, "Next")];
  if (!isConjunctive(target) || !first || !next) return target;
  const phrase = next.links.find(({ rel, node: phrase }) => {
    const has = ({ links }: Node): boolean => links.some(({ node }) => equivalent(node, phrase));
    return rel === "Mod" && clauses.every(has) && !has(first);
  });
  if (!phrase) return target;
  const bare = revise(next, { links: next.links.filter((link) => link !== phrase) });
  return revise(target, { links: [...withChild(target, next, bare).links, phrase] });
}
