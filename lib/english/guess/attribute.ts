/** What a guess goes by: a fact's name, and what its values and subjects are like. */
import { isAdjectival } from "./words.ts";

export type ValueClass = "date" | "month" | "year" | "time" | "number" | "amount" | "text";

export interface Attribute {
  /** The words of its name, in lower case unless they are names. */
  readonly words: readonly string[];
  /** What follows a number: " kg". */
  readonly unit: string;
  readonly type: ValueClass;
  readonly values: readonly string[];
  /** Whether one subject may have several values. */
  readonly several: boolean;
  /** Whether its subjects are people, and whether they stand in one place, as buildings do. */
  readonly person: boolean | undefined;
  readonly placed: boolean;
  /** Whether each text is about one subject, which is then "it" after its first mention. */
  readonly single: boolean;
}

/** Wordings, the best first, in which `{0}` is the subject and `{1}` the value. */
export type Guess = readonly string[];

/** One way to guess, which gives nothing for a name that it does not suit. */
export type Pattern = (attribute: Attribute) => Guess | undefined | false;

function most(values: readonly string[], test: (value: string) => boolean): boolean {
  return values.filter(test).length > 0.6 * values.length;
}

export function hasAdjectives({ values }: Attribute): boolean {
  return values.every(isAdjectival);
}

export function hasNames({ values, type }: Attribute): boolean {
  return type === "text" && most(values, (value) => /^["“]?\p{Lu}/u.test(value));
}

/** Whether its values are numbers, with or without their own units. */
export function hasMeasures({ values, type, words }: Attribute): boolean {
  if (/^(names?|address|title|engine|season)$/.test(words.at(-1)!)) return false;
  return type === "number" || type === "amount" ||
    (type === "text" &&
      most(
        values,
        (value) => /^["“]?[-+−]?\d[\d.,]*["”]? ?\(?[\p{L}°%]/u.test(value) && /[ (]/.test(value),
      ));
}
