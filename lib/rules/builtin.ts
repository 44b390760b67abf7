/** The built-in rules. Each is read when its relation is first met, to keep a cold start short. */
import { memoize } from "../diagnostics/cache.ts";
import { combineFiles, readAuditedRule, type RuleFile } from "./notation.ts";
import { relationPred, type Rule, type RuleSet } from "./rule.ts";
import { CHAINING } from "../english/rules/chaining.ts";
import { CONNECTING } from "../english/rules/connecting.ts";
import { COORDINATING } from "../english/rules/coordinating.ts";
import { ELIDING } from "../english/rules/eliding.ts";
import { FOLDING } from "../english/rules/folding.ts";
import { LIFTING } from "../english/rules/lifting.ts";
import { MERGING } from "../english/rules/merging.ts";
import { NARRATING } from "../english/rules/narrating.ts";
import { REFERRING } from "../english/rules/referring.ts";
import { REPEATING } from "../english/rules/repeating.ts";
import { SHARING } from "../english/rules/sharing.ts";

const COMBINING = MERGING + REPEATING + COORDINATING + ELIDING + LIFTING + SHARING + FOLDING +
  CHAINING + CONNECTING + NARRATING;
/** It has room for every built-in rule, so each is one object wherever it is asked for. */
const readOnce = memoize(Infinity, (text: string): Rule => readAuditedRule(text));
let rules: RuleSet | undefined;

/** The rules in a text whose `from` line holds a word. */
function rulesIn(text: string, word: string): Rule[] {
  return text.split(/^(?=rule )/m).filter((one) => /^ +from .*/m.exec(one)?.[0].includes(word))
    .map(readOnce);
}

export function writtenRules(): RuleSet {
  let all: readonly Rule[] | undefined;
  let referring: readonly Rule[] | undefined;
  return rules ??= {
    get all(): readonly Rule[] {
      return all ??= rulesIn(COMBINING + REFERRING, "");
    },
    combining: {
      get: (relation) => rulesIn(COMBINING, relationPred(relation)),
    },
    get referring(): readonly Rule[] {
      return referring ??= rulesIn(REFERRING, "");
    },
  };
}

/** The rules of several files, among which `"builtin"` stands for the built-in ones. */
export function rulesOf(files: readonly (RuleFile | "builtin")[]): RuleSet {
  const included = !files.includes("builtin") &&
    files.some((file) => file !== "builtin" && file.onBuiltin);
  return combineFiles(
    [...included ? ["builtin" as const] : [], ...files].map((file) =>
      file === "builtin" ? { rules: writtenRules().all, declared: [] } : file
    ),
  );
}
