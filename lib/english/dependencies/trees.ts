/** Questions about a dependency tree, and edits to one. */
import type { Tree } from "../../formats/conllu.ts";
import type { Node } from "../../lf/form.ts";

/** A tree in the course of conversion. */
export interface Phrase extends Tree {
  readonly dependents: readonly Phrase[];
  /** Stands in for the phrase: a reference to one that has moved, or to the noun of a relative. */
  readonly gap?: Node;
}

/** Whether a phrase has one of these relations. `obl` takes in `obl:agent`. */
export function is({ relation }: Phrase, ...relations: readonly string[]): boolean {
  return relations.some((one) => relation === one || relation.startsWith(`${one}:`));
}

export function find(phrase: Phrase, ...relations: readonly string[]): Phrase | undefined {
  return phrase.dependents.find((one) => is(one, ...relations));
}

export function all(phrase: Phrase, ...relations: readonly string[]): Phrase[] {
  return phrase.dependents.filter((one) => is(one, ...relations));
}

export function without(phrase: Phrase, gone: readonly (Phrase | undefined)[]): Phrase {
  return { ...phrase, dependents: phrase.dependents.filter((one) => !gone.includes(one)) };
}

/** The phrase with one of its descendants replaced, or with none in its place. */
export function replace(phrase: Phrase, old: Phrase, fresh?: Phrase): Phrase {
  const dependents = phrase.dependents.flatMap((one) =>
    one === old ? fresh ?? [] : replace(one, old, fresh)
  );
  return { ...phrase, dependents };
}

export function isBare({ dependents }: Phrase): boolean {
  return dependents.length === 0;
}

export function isVerb({ upos }: Phrase): boolean {
  return upos === "VERB" || upos === "AUX";
}

export function subjectOf(phrase: Phrase): Phrase | undefined {
  return find(phrase, "nsubj", "csubj", "expl");
}

/** Whether it has a verb, be that its head or a copula. */
export function isVerbal(phrase: Phrase): boolean {
  return isVerb(phrase) || find(phrase, "cop") !== undefined;
}

export function lower({ lemma }: Phrase): string {
  return lemma.toLowerCase();
}
