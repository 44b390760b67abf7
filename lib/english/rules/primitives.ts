/**
 * The classes that the notation cannot declare, because they ask the grammar, the lexicon or a word's
 * spelling. Most are the engine's own conditions, under the names by which a rule can ask them early.
 */
import type { Node } from "../../lf/form.ts";
import { isAttributive, isOneEvent } from "../conditions/folds.ts";
import { hasOwnTime, settingOf } from "../conditions/scope.ts";
import { isDistributive, isQuantified, isShareable, isSortal } from "../conditions/subjects.ts";
import { isSimple } from "../conditions/verb_lists.ts";
import { isOrdinal } from "../parallels.ts";
import { isMeasure, isPerson, isRole } from "../semantics.ts";
import { sortOf } from "../sorts.ts";
import { isCapitalized, isDefinite, isLinking, isName, isPostmodifier, isVerb } from "../syntax.ts";
import { isAttributeNoun } from "../words/classes.ts";

export const ENGLISH_PRIMITIVES: Readonly<Record<string, (node: Node) => boolean>> = {
  // The grammar.
  noun: (node) => sortOf(node, "Arg1") === "thing",
  verb: isVerb,
  adjectival: (node) => sortOf(node, "Arg1") === "quality",
  prepositional: (node) => sortOf(node, "Arg1") === "place",
  postmodifier: (node) => isPostmodifier({ rel: "Mod", node }),
  linking: (node) => isLinking({ rel: "Mod", node }),
  // Spelling.
  name: isName,
  numeral: ({ pred, referent }) => /\d/.test(pred) && !referent,
  capitalized: isCapitalized,
  nth: isOrdinal,
  dated: ({ pred }) => /^(.* )?[12]\d{3}$/.test(pred),
  articled: ({ pred }) => /^an? /.test(pred),
  // The audit lets a rule drop one of these for a new count, so no file may add to it.
  count: ({ hint, pred }) => !hint && (pred === "twice" || pred === "time"),
  // The conditions.
  person: (node) => isPerson(node) === true,
  role: isRole,
  "place-noun": ({ pred }) => pred === "area" || !isAttributeNoun(pred),
  definite: isDefinite,
  measure: isMeasure,
  sortal: isSortal,
  attributive: isAttributive,
  temporal: (node) => settingOf(node) === "time",
  timed: hasOwnTime,
  simple: isSimple,
  unrepeatable: isOneEvent,
  distributive: isDistributive,
  quantified: isQuantified,
  "pronoun-free": isShareable,
};
