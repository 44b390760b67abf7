/** What a phrase of an example's text stands for. */
import { isPronoun } from "../english/syntax.ts";
import { featureOf, isReference } from "../lf/form.ts";
import { childAt, lineOf, type Site } from "./sites.ts";

export function isVerbal({ node }: Site): boolean {
  return node.features.some(({ name }) => /^(tense|modal|voice|form)$/.test(name));
}

export function isFinite({ node }: Site): boolean {
  return (featureOf(node, "tense") ?? featureOf(node, "modal")) !== undefined;
}

export function isNoun({ node }: Site): boolean {
  return featureOf(node, "num") !== undefined;
}

/** The name in "a pub called Aromi" or "the pub Aromi". */
export function nameOf(noun: Site): Site | undefined {
  const calling = noun.children.find(({ node }) => /^(call|name)$/.test(node.pred));
  const name = calling ? childAt(calling, "Arg1") : childAt(noun, "Name");
  return isNoun(noun) && name?.mention ? name : undefined;
}

/** The phrase that a noun describes: the subject of "is a pub", or the name before "a pub". */
export function describedBy(noun: Site): Site | undefined {
  const { rel, parent } = noun;
  if (!isNoun(noun)) return undefined;
  if (nameOf(noun)) return nameOf(noun);
  if (rel === "ApposRel") return parent;
  const subject = rel === "Arg1" && parent!.node.pred === "be" && childAt(parent!, "Arg0");
  return subject && subject.node.pred !== "there" ? subject : undefined;
}

/** "It" or "they", or the gap of a relative clause: only the facts tell what these stand for. */
export function isProform({ node }: Site): boolean {
  return isReference(node) || (isPronoun(node) && /^(it|he|she|they)$/.test(node.pred));
}

/** "The pub", "this pub". */
export function isDescription(site: Site): boolean {
  return isNoun(site) && /^(the|this)$/.test(childAt(site, "Det")?.node.pred ?? "") &&
    !site.children.some(({ node }) => node.pred === "of");
}

/** Whether a phrase names a value, by itself or with a noun before it. */
export function names(site: Site, value: string): boolean {
  return (nameOf(site) ?? site).mention?.value === value;
}

/**
 * Whether a phrase may be said of a value. A parse often hangs a phrase too low, so whatever stands
 * above it will do.
 */
export function mayDescribe(phrase: Site, value: string): boolean {
  return lineOf(phrase.parent).some((site) => {
    const subject = childAt(site, "Arg0");
    if (!subject || isReference(subject.node)) return names(site, value);
    return names(subject, value) || isProform(subject) ||
      (!subject.mention && isDescription(subject));
  });
}
