/** Whether a bare subject names a whole kind, as in "apples are cheap", or only some: "shops closed". */
import { childOf, featureOf, type Node } from "../lf/form.ts";
import { conjunctsOf, sortOf } from "./sorts.ts";
import { isPlural } from "./syntax.ts";
import { isCharacteristic } from "./words/adjectives.ts";
import { isScalarVerb, isStativeVerb } from "./words/verbs.ts";

export function isGeneric(clause: Node, subject: Node): boolean {
  if (isScalarVerb(clause.pred)) {
    return !isPlural(subject) || childOf(clause, "Arg1") !== undefined ||
      childOf(clause, "Mod") !== undefined || subject.classes[0] === "money";
  }
  const modal = featureOf(clause, "modal");
  if (modal) return /^(must|should|can)$/.test(modal);
  if (featureOf(clause, "perf") || featureOf(clause, "prog")) return false;
  const complement = childOf(clause, "Arg1");
  const lasting = clause.pred === "be"
    ? complement !== undefined &&
      (sortOf(complement, "Arg1") === "thing" ||
        conjunctsOf(complement).every(({ pred }) => isCharacteristic(pred)))
    : isStativeVerb(clause.pred) && !featureOf(clause, "voice");
  // A singular has no members that could differ: "breakfast is served at seven".
  if (lasting || !isPlural(subject)) return lasting || featureOf(clause, "tense") === "pres";
  return featureOf(clause, "tense") === "pres" && clause.pred !== "be" &&
    (!featureOf(clause, "voice") || childOf(clause, "Mod") !== undefined);
}
