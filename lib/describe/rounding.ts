/** Figures as a writer rounds them, with as many digits as keep them in agreement. */
import { changeInPoints } from "../english/tables/headers.ts";
import { decimalOf, printDecimal } from "../values/numbers.ts";
import { percentOf, type Term } from "./insight.ts";
import { clean, type Point } from "./series.ts";
import { thinned } from "./statistics.ts";
import type { Topic } from "./topic.ts";

const SCALES = ["million", "billion", "trillion"];
/** A writer's three digits. */
const DIGITS = 3;
const MOST_DIGITS = 13;

function placesIn(value: number): number {
  const { c, e } = decimalOf(clean(value));
  return Math.max(0, c.length - e - 1);
}

function magnitudeOf(value: number): number {
  return decimalOf(clean(value)).e;
}

/** Whole, but for a tenth where it is small, and never rounded to nothing or to all. */
export function printPercent(percent: number): string {
  const size = decimalOf(clean(Math.abs(percent)));
  let places = size.lt(10) ? 1 : 0;
  while (places < 12 && [0, 100].some((bound) => size.round(places).eq(bound) && !size.eq(bound))) {
    places++;
  }
  return `${printDecimal(size.round(places))}%`;
}

/** How one measure's figures are written in one text. */
class Style {
  readonly #topic: Topic;
  readonly #digits: number;
  /** The decimals of its figures, so that 4.0 stands beside 4.5. */
  readonly #places: number;
  readonly #money: boolean;

  constructor(topic: Topic, values: readonly number[], digits: number) {
    [this.#topic, this.#digits] = [topic, digits];
    const { scale, before, after } = topic.header.unit;
    const sizes = values.map((value) => Math.abs(value * scale)).filter((size) => size < 1e6);
    const greatest = magnitudeOf(Math.max(0, ...sizes));
    const cells = thinned(topic.values).filter((value) => !Number.isNaN(value));
    // A mean has no more decimals than the table, unless two must be told apart.
    const given = Math.max(0, ...cells.map((value) => placesIn(value * scale))) + digits - DIGITS;
    const exact = Math.max(0, ...sizes.map(placesIn));
    const room = digits - 1 - greatest;
    const places = Math.max(0, Math.min(given, exact, exact === room + 1 ? exact : room));
    this.#money = before !== "" && after === "";
    this.#places = this.#money && greatest < 3 && Math.min(given, exact) > 0
      ? Math.max(2, places)
      : places;
  }

  /** Its digits, and the power of a thousand that they are in. */
  #parts(given: number): { digits: string; power: number } {
    const { scale, after } = this.#topic.header.unit;
    const value = decimalOf(clean(given * scale));
    const short = value.prec(this.#digits);
    if (short.e >= 6 && this.#digits < 7 && !/illion/.test(after)) {
      const power = Math.min(SCALES.length + 1, Math.floor(short.e / 3));
      return { digits: printDecimal(short.times(`1e-${3 * power}`)), power };
    }
    if (value.e >= 3) {
      return {
        digits: printDecimal(value.round(Math.max(0, this.#digits - value.e - 1))),
        power: 0,
      };
    }
    const rounded = value.round(this.#places);
    // A small figure keeps two digits of its own, whatever stands beside it.
    const lost = !rounded.eq(value) && value.e + 1 + this.#places < 2;
    return {
      digits: lost
        ? printDecimal(value.prec(this.#money ? 3 : 2), this.#money && value.e >= 0 ? 2 : undefined)
        : printDecimal(rounded, this.#places),
      power: 0,
    };
  }

  /** The number that a reader takes it for. */
  read(value: number): number {
    const { digits, power } = this.#parts(value);
    return clean(
      Number(digits.replaceAll(",", "")) * 1000 ** power / this.#topic.header.unit.scale,
    );
  }

  amount(value: number): string {
    const [{ digits, power }, { before, after }] = [this.#parts(value), this.#topic.header.unit];
    const unit = digits === "1" ? after.replace(/^( [a-z]{3,})s$/, "$1") : after;
    return digits.replace(/^-?/, (minus) => minus + before) +
      (power > 0 ? ` ${SCALES[power - 2]}` : "") + unit;
  }

  change(from: Point, to: Point): string {
    if (this.#topic.header.unit.after !== "%") return printPercent(percentOf(from, to)!);
    const size = Math.abs(clean(this.read(to.value) - this.read(from.value)));
    return changeInPoints(printDecimal(decimalOf(size).round(12)));
  }

  /** Whether a reader who works from the rounded figures gets what the text says. */
  agrees(values: readonly number[], changes: readonly (readonly [Point, Point])[]): boolean {
    const apart = new Set(values.map((value) => this.read(value))).size === new Set(values).size;
    return apart && changes.every(([from, to]) => {
      const [start, end] = [this.read(from.value), this.read(to.value)];
      if (this.#topic.header.unit.after === "%") {
        return start !== end && this.read(to.value - from.value) === clean(end - start);
      }
      const both = values.includes(from.value) && values.includes(to.value);
      return !both ||
        printPercent((end - start) / start * 100) === printPercent(percentOf(from, to)!);
    });
  }
}

/** The style of each measure, for a text with these terms. */
export class Rounding {
  readonly #styles = new Map<Topic["header"], Style>();

  constructor(terms: readonly Term[]) {
    const figures = terms.filter((term) => typeof term === "object");
    const amounts = figures.flatMap((term) => "amount" in term ? term : []);
    const changes = figures.flatMap((term) => "change" in term ? [term.change] : []);
    for (
      const topic of [
        ...amounts.map((one) => one.topic),
        ...changes.map(([one]) => one.series.topic),
      ]
    ) {
      if (this.#styles.has(topic.header)) continue;
      const own = changes.filter(([one]) => one.series.topic.header === topic.header);
      const values = amounts.filter((one) => one.topic.header === topic.header).map((one) =>
        one.amount
      );
      const sized = values.length > 0 ? values : own.flat().map(({ value }) => value);
      let style = new Style(topic, sized, DIGITS);
      for (let digits = DIGITS + 1; digits <= MOST_DIGITS && !style.agrees(values, own); digits++) {
        style = new Style(topic, sized, digits);
      }
      this.#styles.set(topic.header, style);
    }
  }

  amount(topic: Topic, value: number): string {
    return this.#styles.get(topic.header)!.amount(value);
  }

  change(from: Point, to: Point): string {
    return this.#styles.get(from.series.topic.header)!.change(from, to);
  }
}
