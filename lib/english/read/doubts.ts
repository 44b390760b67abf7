/** Whether a reading of a sentence can be trusted. */
import { childOf, featureOf, type Node } from "../../lf/form.ts";
import { isPronoun, subjectOf } from "../syntax.ts";

/** A text without the differences that a slot leaves open: spacing, and "a" or "an" before it. */
export function comparable(text: string): string {
  return text.replace(/\b([aA])n (?=["“(]?[\uE000-\uE0FE])/g, "$1 ").replace(/\s+/g, " ");
}

/** What the rules go by: the main word, and the subject. */
function outlineOf(form: Node): string {
  const subject = subjectOf(form);
  const main = childOf(form, "First")?.pred ?? form.pred;
  const passive = featureOf(form, "voice") ? " (passive)" : "";
  return `"${main}"${passive} said of ${subject ? `"${subject.pred}"` : "no subject"}`;
}

/** A passive and an adjective after "be" are the same to a reader: "is closed". */
function isAlike(a: Node, b: Node): boolean {
  const stative = (one: Node, other: Node): boolean =>
    one.pred === "be" && (featureOf(other, "voice") ?? featureOf(other, "prog")) !== undefined;
  return outlineOf(a) === outlineOf(b) ||
    (subjectOf(a)?.pred === subjectOf(b)?.pred && (stative(a, b) || stative(b, a)));
}

/** Why the first of several equally likely readings may be wrong, if it may. */
export function doubtOf([form, ...rivals]: readonly Node[]): string | undefined {
  const subject = childOf(form, "Arg0");
  const verbal = subject && !isPronoun(subject) && !/^(there|that|here)$/.test(subject.pred) &&
    (featureOf(form, "contracted") !== undefined) && !featureOf(form, "neg");
  if (verbal) return `its "'s" was read as a verb, since it has no other`;
  const rival = rivals.find((other) => !isAlike(form, other));
  return rival && `it was read as ${outlineOf(form)}, but could be ${outlineOf(rival)}`;
}
