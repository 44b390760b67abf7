/** What the texts show of each entity: its nouns, its pronouns and its number. */
import { personhoodOf } from "../english/read/annotation.ts";
import { isCapitalized, isPronoun } from "../english/syntax.ts";
import { featureOf } from "../lf/form.ts";
import { describedBy, isDescription, isNoun, isProform } from "./reference.ts";
import type { Reading } from "./reading.ts";
import { childAt, type Site } from "./sites.ts";

export interface Signs {
  /** The nouns that described it, once for each time. */
  readonly nouns: string[];
  /** "He", "she", "it" or "they"; and "which", for a thing. */
  readonly pronouns: string[];
  /** Whether its verb was plural, each time that it was a subject. */
  readonly plurals: boolean[];
}

export function signsOf({ sentences, sightings }: Reading): Map<string, Signs> {
  const all = new Map<string, Signs>();
  const of = (name: string): Signs =>
    all.get(name) ?? all.set(name, { nouns: [], pronouns: [], plurals: [] }).get(name)!;
  const describe = (name: string, { node, mention }: Site): void => {
    const common = !mention && node.kind === "word" && !isCapitalized(node) && !isPronoun(node);
    if (common && personhoodOf(node.pred) !== undefined) of(name).nouns.push(node.pred);
  };
  const seen = new Set<Site>();
  for (const { clause: { subject }, statement: { values: [name] }, shared } of sightings) {
    if (!subject || shared || seen.has(subject)) continue;
    seen.add(subject);
    if (isPronoun(subject.node)) of(name).pronouns.push(subject.node.pred);
    else if (!subject.mention && isDescription(subject)) describe(name, subject);
  }
  for (const [{ statements }, own] of sentences) {
    const [only, other] = new Set(statements.map(({ values }) => values[0]));
    for (const site of own.flatMap(({ sites }) => sites)) {
      const { node, rel, mention, parent } = site;
      const described = describedBy(site);
      const name = described?.mention?.value ??
        (described && isProform(described) && !other ? only : undefined);
      const relational = site.children.some((child) => child.node.pred === "of");
      if (name && !relational && (rel !== "Arg1" || childAt(site, "Det")?.node.pred === "a")) {
        describe(name, site);
      }
      if (parent?.mention && featureOf(node, "rel") === "which") {
        of(parent.mention.value).pronouns.push("which");
      }
      const agreeing = rel === "Arg0" && !site.conjunction &&
        (featureOf(parent!.node, "tense") === "pres" || parent!.node.pred === "be");
      if (mention && agreeing && isNoun(site)) {
        of(mention.value).plurals.push(
          featureOf(node, "num") === "pl" || !!featureOf(node, "collective"),
        );
      }
    }
  }
  return all;
}

/** Whether the signs are those of a person; undefined if they are too few or disagree. */
export function personhoodBy(signs: readonly (Signs | undefined)[]): boolean | undefined {
  const votes = signs.flatMap((one) => [
    ...one?.pronouns.filter((word) => word !== "they").map((word) => /^s?he$/.test(word)) ?? [],
    ...one?.nouns.map((noun) => personhoodOf(noun)!) ?? [],
  ]);
  const share = votes.filter(Boolean).length / votes.length;
  return share >= 0.7 ? true : share <= 0.3 ? false : undefined;
}

/** Only a pronoun shows a gender. */
export function genderBy({ pronouns }: Signs): "male" | "female" | undefined {
  const share = (word: string): number =>
    pronouns.filter((one) => one === word).length / pronouns.length;
  return share("he") > 0.7 ? "male" : share("she") > 0.7 ? "female" : undefined;
}
