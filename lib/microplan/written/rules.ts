/** The built-in rules, read when they are first wanted. */
import { readRules } from "../rules/notation.ts";
import { type RuleSet, ruleSet } from "../rules/rule.ts";
import { CONNECTING } from "./connecting.ts";
import { FOLDING } from "./folding.ts";
import { MERGING } from "./merging.ts";
import { REFERRING } from "./referring.ts";

let rules: RuleSet | undefined;

export function writtenRules(): RuleSet {
  return rules ??= ruleSet(readRules(MERGING + FOLDING + CONNECTING + REFERRING, "builtin"));
}
