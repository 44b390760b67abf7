/** Tables made from a seed: of many shapes, and of pure noise. */
import type { Row } from "./claims.ts";

/** Numbers from 0 up to 1, by a linear congruential generator. */
function randomFrom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const TIMES: Readonly<Record<string, (at: number) => string>> = {
  year: (at) => String(1900 + at),
  quarter: (at) => `Q${at % 4 + 1} ${2001 + Math.floor(at / 4)}`,
  month: (at) => new Date(Date.UTC(2010, at)).toISOString().slice(0, 7),
  date: (at) => new Date(Date.UTC(2023, 0, 1 + at)).toISOString().slice(0, 10),
};
const MEASURES = ["sales", "price", "temperature", "members", "rate (%)", "profit"];
const PLACES = ["Ayr", "Bude", "Cork", "Diss", "Ely", "Fleet", "Goole", "Hove", "Iver", "Jarrow"];

/** With `noise`, every value is drawn alone, so that there is nothing to find. */
export function madeTable(seed: number, noise: boolean): Row[] {
  const random = randomFrom(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const time = pick([...Object.keys(TIMES), ""]);
  const periods = time === ""
    ? 1
    : pick(noise ? [10, 16, 24, 36, 60, 100] : [1, 2, 3, 5, 12, 30, 50, 100]);
  const places = PLACES.slice(0, time === "" ? pick([2, 5, 10]) : pick([1, 1, 3]));
  const measures = [...new Set(Array.from({ length: pick([1, 2, 3]) }, () => pick(MEASURES)))];
  const some = (size: number): number => noise || random() < 0.4 ? 0 : size * normal();
  const lines = places.map(() =>
    measures.map((measure) => {
      const [base, slope, wave, walk] = [pick([20, 500, 3e6]), some(0.6), some(0.3), some(0.05)];
      const [jitter, spike] = [noise ? 0.1 : pick([0, 0.01, 0.1]), noise ? -1 : pick([-1, -1, 7])];
      const cycle = time === "date" ? 7 : time === "quarter" ? 4 : 12;
      let drift = 0;
      return (at: number): string => {
        drift += walk * normal();
        const level = 1 + slope * at / periods + wave * Math.sin(2 * Math.PI * at / cycle) + drift +
          jitter * normal() + (at === spike ? 4 : 0);
        const value = measure === "rate (%)" ? 8 * level : base * level;
        return measure === "members" ? Math.abs(value).toFixed(0) : value.toFixed(1);
      };
    })
  );
  const gappy = !noise && random() < 0.15;
  const rows = Array.from({ length: periods }, (_, at) =>
    places.map((place, line): Row => ({
      ...time && { [time]: TIMES[time](at) },
      ...places.length > 1 && { town: place },
      ...Object.fromEntries(measures.map((name, one) => [name, lines[line][one](at)])),
    }))).flat();
  const kept = rows.filter((_, at) => !gappy || at === 0 || random() > 0.05);
  return random() < 0.3 ? kept.reverse() : kept;
}
