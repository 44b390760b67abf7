/** What a draft has learned, guessed and passed over, in a few lines. */
import type { Draft } from "../../lib/draft/draft.ts";
import { counted } from "../view/line.ts";

const MOST_NAMED = 12;

function listed(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}

export function summaryOf(
  { additions, alignment, style, omitted }: Draft,
  total: number,
  passed: number,
): string[] {
  const { entries, kinds, entities, names } = additions;
  const factsOf = (learned: boolean): string[] => [
    ...new Set(
      entries.filter(({ wordings }) => wordings[0].count > 0 === learned).map(({ fact }) => fact),
    ),
  ];
  const [learned, guessed] = [factsOf(true), factsOf(false)];
  const wordings = entries.flatMap((entry) => entry.wordings).filter(({ count }) => count > 0);
  const found = [
    kinds.size > 0 && `${counted(kinds.size, "kind")} (${listed([...kinds.keys()])})`,
    entities.size > 0 && `traits of ${counted(entities.size, "name")}`,
    names.size > 0 && `${counted(names.size, "way")} to write a value`,
  ].filter(Boolean);
  return [
    `read ${counted(total, "example")}, ${alignment.texts} with a text, and passed over ${passed}`,
    alignment.texts > 0 &&
    `took a clause for ${alignment.rounds.at(-1)} of the ${
      counted(alignment.facts, "fact")
    } in the texts that were parsed, in ${counted(alignment.rounds.length, "round")}`,
    learned.length > 0 && `learned ${counted(wordings.length, "wording")} for ${listed(learned)}`,
    guessed.length > 0 && `guessed wordings for ${listed(guessed)}; check those marked "a guess"`,
    entries.length === 0 && "the base has a wording for every fact",
    found.length > 0 && `found ${found.join(", ")}`,
    ...[...omitted].map(([column, why]) => `left out the column "${column}": ${why}`),
    style && `learned ${counted(style.learned.length, "rule")}, and a ranker`,
  ].filter((line) => typeof line === "string");
}
