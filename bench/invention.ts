/** The names and numbers in a text that its plan does not have. It knows nothing of the generator. */
import { leavesOf, type Plan, textOf } from "../lib/plan/plan.ts";
import { MONTHS } from "../lib/values/dates.ts";

function keyOf(word: string): string {
  return /^\d/.test(word) ? String(Number(word.replaceAll(",", ""))) : word.toLowerCase();
}

function wordsIn(text: string): string[] {
  return text.match(/\p{L}+|\d+(?:,\d{3})*(?:\.\d+)?/gu) ?? [];
}

/** A name is a word with a capital that does not open a sentence. A date may name its month. */
export function inventedIn(text: string, plan: Plan): string[] {
  const given = leavesOf(plan)
    .map((leaf) =>
      "fact" in leaf
        ? `${leaf.fact} ${leaf.fact.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")} ${textOf(leaf.args)}`
        : leaf.sentence
    ).join(" ");
  const months = [...given.matchAll(/\d{4}-(\d\d)/g)].map(([, month]) =>
    MONTHS[Number(month) - 1] ?? ""
  );
  const known = new Set([...wordsIn(given), ...months].map(keyOf));
  return wordsIn(text.replace(/(^|[.?!]["”)]? )(?:\p{Lu}\p{Ll}+|A)(?![\p{L}.])/gu, " "))
    .filter((word) => /^[\p{Lu}\d]/u.test(word) && !known.has(keyOf(word)));
}
