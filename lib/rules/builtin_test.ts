import { deepStrictEqual } from "node:assert/strict";
import { RELATIONS } from "../plan/plan.ts";
import { printRules, readRules } from "./notation.ts";
import { ruleSet } from "./rule.ts";
import { writtenRules } from "./builtin.ts";

Deno.test("the built-in rules pass the audit, and each is found under its relations", () => {
  const [lazy, audited] = [writtenRules(), ruleSet(readRules(printRules(writtenRules().all)))];
  deepStrictEqual(lazy.referring, audited.referring);
  for (const relation of Object.keys(RELATIONS)) {
    deepStrictEqual(lazy.combining.get(relation), audited.combining.get(relation));
  }
});
