/** The types of a slot's values, and the format that they are written in. */
import type { ValueClass } from "../english/guess/attribute.ts";
import { namesCode } from "../english/tables/headers.ts";
import { wordSet } from "../english/words/table.ts";
import { currencyOf } from "../values/currencies.ts";
import { readValue } from "../values/value.ts";
import { type Predicate, tally, typeOf, unquoted } from "./corpus.ts";
import type { Sighting } from "./sightings.ts";

/** Under these, 1998 is no year. */
const isMeasure = wordSet(
  "number count price cost length height width weight size area capacity population total pages id code",
);

/** A year is a number unless all the slot's numbers are years, and its name is not that of a measure. */
export function classesOf(predicate: Predicate, at: number): (value: string) => ValueClass {
  const { words, unit } = predicate.header;
  const counted = !/^( years)?$/.test(unit.before + unit.after) ||
    [words[0], words.at(-1)].some((word = "") => isMeasure(word.toLowerCase()));
  const years = !counted && !predicate.valuesAt(at).some((value) => typeOf(value) === "number");
  return (value) => {
    const [type, read] = [typeOf(value), readValue(unquoted(value)).type];
    if (type) return type === "year" && !years ? "number" : type;
    return read === "time" ? read : read === "money" || read === "percentage" ? "amount" : "text";
  };
}

/** The format that most texts give the values of a slot; undefined if no text shows one. */
export function formatIn(sightings: readonly Sighting[], at: number): string | undefined {
  const marks = sightings.flatMap(({ statement: { values }, sentence }) =>
    sentence.sites.find(({ mention }) => mention?.value === values[at])?.mention?.mark ?? []
  );
  // A sign or an ending is part of the meaning, and a text that leaves it out is careless.
  const signed = marks.filter((one) => /^(money|percent|ordinal)/.test(one));
  return tally(signed.length > marks.length / 3 ? signed : marks, (one) => one)[0]?.[0];
}

function guessNumberFormat({ header }: Predicate, values: readonly string[]): string {
  const sign = header.unit.before.trim();
  const currency = sign && (currencyOf(sign) ?? (sign === "$" ? "USD" : ""));
  if (currency) return `money(${currency})`;
  if (header.unit.after === "%") return "percent";
  const large = values.some((value) => /^[1-9]\d{4,}(\.\d+)?$/.test(value));
  return large && !namesCode(header) ? "number" : "";
}

/** The format for some values of one type: as the texts write them, or else as their name suggests. */
export function formatOf(
  predicate: Predicate,
  at: number,
  type: ValueClass,
  values: readonly string[],
  sightings: readonly Sighting[],
): string {
  const seen = formatIn(sightings, at);
  if (type === "date" || type === "month") return seen ?? "date";
  if (type !== "number") return type === "time" ? type : "";
  const guess = guessNumberFormat(predicate, values);
  if (seen?.startsWith("ordinal") && !values.every((value) => /^\d+$/.test(value))) return guess;
  // A wording that was learned without a sign has its own word for the unit.
  return seen ?? (sightings.length > 0 && guess !== "number" ? "" : guess);
}
