/** Checks a description against its table. It shares no code with `lib`, and works from each claim's fields alone. */
import type { Claim } from "../lib/describe/claim.ts";

export type Row = Readonly<Record<string, string | number>>;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

function numberIn(cell: string | number | undefined): number {
  const text = String(cell ?? "").trim();
  const plain = /,\d\d €$/.test(text) ? text.replaceAll(".", "").replace(",", ".") : text;
  return text === "" ? NaN : Number(plain.replace(/[,£$€% ]/g, ""));
}

function isoWeek(day: string): string {
  const date = new Date(day.slice(0, 10));
  date.setUTCDate(date.getUTCDate() + 3 - (date.getUTCDay() + 6) % 7);
  const year = date.getUTCFullYear();
  const week = Math.floor((+date - Date.UTC(year, 0, 1)) / 7 / 864e5) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function middle(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

function pearson(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [xs, ys].map((all) => all.map((one) => one - total(all) / all.length));
  const dot = (p: number[], q: number[]): number => total(p.map((one, at) => one * q[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** A time as a number that sorts, whichever way the test tables spell it. */
function positionOf(time: string): number {
  const [, quarter, year] = /^Q(\d) (\d{4})$/.exec(time) ?? [];
  if (year) return +year * 100 + +quarter * 3;
  if (MONTHS.includes(time.toLowerCase())) return MONTHS.indexOf(time.toLowerCase()) + 1;
  return Number(time.replace(/^(\d\d)\.(\d\d)\.(\d{4})$/, "$3$2$1").replace(/\D/g, ""));
}

class Recomputation {
  readonly #rows: readonly Row[];
  readonly #claim: Claim;
  /** The periods that the description says are left out. */
  readonly #unfinished: readonly string[];
  readonly #timeOf: (row: Row) => string;

  constructor(rows: readonly Row[], claim: Claim, unfinished: readonly string[]) {
    [this.#rows, this.#claim, this.#unfinished] = [rows, claim, unfinished];
    const like = claim.at ?? claim.to ?? "";
    const columns = Object.keys(rows[0]).filter((name) => name !== claim.measure);
    const spelt = columns.find((name) =>
      rows.some((row) => String(row[name]) === like) &&
      /date|day|week|month|mon|quarter|year|time|opened/i.test(name)
    );
    const dated = columns.find((name) => /^\d{4}-\d\d/.test(String(rows[0][name])));
    this.#timeOf = (row) =>
      spelt
        ? String(row[spelt])
        : "quarter" in row
        ? String(row.quarter).slice(3)
        : !dated
        ? `${row.Year}-${
          String(MONTHS.indexOf(String(row.Month).toLowerCase()) + 1).padStart(2, "0")
        }`
        : like.includes("W")
        ? isoWeek(String(row[dated]))
        : String(row[dated]).slice(0, like.length);
  }

  #picked(where: Claim["where"]): Row[] {
    const isTotal = (cell: unknown): boolean => /^(total|all regions)$/i.test(String(cell));
    return this.#rows.filter((row) =>
      Object.entries(row).every(([name, cell]) =>
        where && name in where ? String(cell) === where[name] : !isTotal(cell)
      )
    );
  }

  #value(rows: readonly Row[], measure: string | undefined = this.#claim.measure): number {
    const { aggregate } = this.#claim;
    if (aggregate === "count") return rows.length;
    const values = rows.map((row) => numberIn(row[measure!])).filter((one) => !Number.isNaN(one));
    if (values.length === 0 || (values.length > 1 && !aggregate)) return NaN;
    return Number((total(values) / (aggregate === "mean" ? values.length : 1)).toPrecision(12));
  }

  /** Where the times are headers, a time is the column to read. */
  at(time: string | undefined, where: Claim["where"] = this.#claim.where): number {
    const rows = this.#picked(where);
    if (time === undefined || time in this.#rows[0]) return this.#value(rows, time);
    return this.#value(rows.filter((row) => this.#timeOf(row) === time));
  }

  /** Each period's time and value, in order, within the claim's span if it has one. */
  series(measure?: string): [string, number][] {
    const { kind, from, to, where, cycle, except = [] } = this.#claim;
    const left = [...except, ...from ? [] : this.#unfinished];
    const alike = (time: string): boolean =>
      !cycle || kind === "season" || seasonOf(time, cycle) === seasonOf(to!, cycle);
    const groups = Map.groupBy(this.#picked(where), this.#timeOf);
    const all = [...groups].map((
      [time, rows],
    ): [string, number] => [time, this.#value(rows, measure)])
      .filter(([time, value]) => !Number.isNaN(value) && !left.includes(time) && alike(time))
      .sort(([a], [b]) => positionOf(a) - positionOf(b));
    return !from || !to
      ? all
      : all.filter(([time]) =>
        positionOf(time) >= positionOf(from) && positionOf(time) <= positionOf(to)
      );
  }

  times(): string[] {
    return [...new Set(this.#rows.map(this.#timeOf))].sort((a, b) => positionOf(a) - positionOf(b));
  }

  /** Each category's value, the greatest first. */
  ranking(time: string | undefined = this.#claim.at): [string, number][] {
    const { by, where } = this.#claim;
    const parts = by
      ? [...new Set(this.#picked(where).map((row) => String(row[by])))]
        .map((cell): [string, number] => [cell, this.at(time, { ...where, [by]: cell })])
      : Object.keys(this.#rows[0]).slice(1).filter((name) => name !== "Total").map((
        name,
      ): [string, number] => [
        name,
        this.#value(this.#rows.filter((row) => this.#timeOf(row) === time), name),
      ]);
    return parts.filter(([, value]) => !Number.isNaN(value)).sort((a, b) => b[1] - a[1]);
  }

  cells(measure: string | undefined = this.#claim.measure): number[] {
    return this.#picked(this.#claim.where).map((row) => numberIn(row[measure!]));
  }
}

function seasonOf(time: string, cycle: string | undefined): number {
  if (cycle === "hour") return Number(time.slice(11, 13));
  if (cycle === "month") return Number(time.slice(5, 7));
  return cycle === "quarter" ? Number(time[1]) : (new Date(time).getUTCDay() + 6) % 7 + 1;
}

/** What the table gives for the claim's fields. */
function recompute(
  rows: readonly Row[],
  claim: Claim,
  unfinished: readonly string[],
): Partial<Claim> {
  const table = new Recomputation(rows, claim, unfinished);
  const { kind, at, from, to, of, by, count = 0 } = claim;
  const values = (): number[] =>
    from
      ? table.series().map(([, value]) => value)
      : by
      ? table.ranking().map(([, value]) => value)
      : table.cells().filter((one) => !Number.isNaN(one));
  const meanOf = (holds: (time: string) => boolean): number => {
    const some = table.series().filter(([time]) => holds(time)).map(([, value]) => value);
    return total(some) / some.length;
  };
  const own = (): number => table.ranking().find(([cell]) => cell === of)?.[1] ?? NaN;
  switch (kind) {
    case "value":
      return { value: table.at(at) };
    case "incomplete":
      return { value: table.at(to) };
    case "latest":
      return { value: table.at(at), at: at! in rows[0] ? at : table.series().at(-1)![0] };
    case "peak":
    case "trough": {
      // A period that the table only partly covers is no rival.
      const all = table.series().map(([, value]) => value).slice(claim.aggregate ? 1 : 0);
      const value = Math[kind === "peak" ? "max" : "min"](table.at(at), ...all);
      return { value: value === table.at(at) ? value : NaN };
    }
    case "change": {
      const [start, end] = [table.at(from), table.at(to)];
      const percent = claim.percent === undefined ? undefined : (end / start - 1) * 100;
      return { value: end - start, start, end, percent };
    }
    case "highest":
    case "lowest":
    case "second": {
      const value = table.ranking().at(kind === "lowest" ? -1 : +(kind === "second"))?.[1];
      return { value: value === own() ? value : NaN };
    }
    case "share":
      return { value: own() / total(table.ranking().map(([, value]) => value)) * 100 };
    case "top":
      return { value: total(values().slice(0, count)) / total(values()) * 100 };
    case "tie":
      return {
        count: values().filter((one) => one === claim.value).length,
        total: values().length,
      };
    case "overtake": {
      const times = table.times();
      const [[before], [after]] = [times[times.indexOf(at!) - 1], at].map((time) =>
        table.ranking(time)
      );
      return { with: before?.[0], of: after?.[0], value: after?.[1] };
    }
    case "direction": {
      const [start, end] = [new Map(table.ranking(from)), table.ranking(to)];
      const moved = end.filter(([cell, value]) =>
        Math.sign(value - start.get(cell)!) === claim.value
      );
      return { count: moved.length, total: end.length };
    }
    case "mean":
      return { value: total(values()) / values().length };
    case "median":
      return { value: middle(values()) };
    case "minimum":
      return { value: Math.min(...values()) };
    case "maximum":
      return { value: Math.max(...values()) };
    case "constant":
      return { value: new Set(values()).size === 1 ? values()[0] : NaN };
    case "range": {
      const rest = values().filter((one) => one >= claim.start! - 1e-9 && one <= claim.end! + 1e-9);
      return values().length - rest.length > 1
        ? { value: NaN }
        : { start: Math.min(...rest), end: Math.max(...rest) };
    }
    case "streak": {
      const signs = values().slice(1).map((value, before) => Math.sign(value - values()[before]));
      return { value: total(signs), count: signs.length };
    }
    case "trend":
      return { value: pearson([...values().keys()], ranks(values())) };
    case "season": {
      const [end, start] = [claim.high, claim.low]
        .map((position) => meanOf((time) => seasonOf(time, claim.cycle) === position));
      return { start, end, value: end - start };
    }
    case "weekend":
      return {
        start: meanOf((time) => seasonOf(time, "weekday") < 6),
        end: meanOf((time) => seasonOf(time, "weekday") > 5),
      };
    case "correlation": {
      const [xs, ys] = [claim.measure, claim.with].map((measure) =>
        from ? table.series(measure).map(([, value]) => value) : table.cells(measure)
      );
      return { value: pearson(xs, ys) };
    }
    case "missing":
      return { value: table.cells().filter(Number.isNaN).length };
    case "commonest": {
      const sizes = [...Map.groupBy(rows, (row) => String(row[by!]))].sort((a, b) =>
        b[1].length - a[1].length
      );
      return { of: sizes[0][0], value: sizes[0][1].length / rows.length * 100 };
    }
    case "size":
      return { value: rows.length, total: Object.keys(rows[0]).length };
    default:
      return { kind: "one that is known" };
  }
}

/** Whether some digits, with the word after them, are one of a claim's figures as rounded. */
function isFigureOf(digits: string, scale: string | undefined, claim: Claim): boolean {
  const said = Number(digits.replaceAll(",", ""));
  const leeway = 0.5000001 * 10 ** -(digits.split(".")[1]?.length ?? 0);
  const powers = scale ? [1, scale === "million" ? 1e6 : scale === "billion" ? 1e9 : 1e12] : [1];
  return [claim.value, claim.percent, claim.start, claim.end, claim.count, claim.total].some((
    figure,
  ) => powers.some((power) => Math.abs(Math.abs(figure ?? NaN) / power - said) <= leeway));
}

/** Whether a number is part of one of a claim's times or names. */
function isNamedBy(digits: string, claim: Claim): boolean {
  const { measure, of, at, from, to, where = {}, high, low } = claim;
  const times = [at, from, to].flatMap((time) => {
    const [, year, week] = /^(\d{4})-W(\d\d)$/.exec(time ?? "") ?? [];
    if (!year) return time ?? [];
    const days = Array.from(
      { length: 380 },
      (_, day) => new Date(Date.UTC(+year, 0, day - 6)).toISOString(),
    );
    return days.find((day) => isoWeek(day) === `${year}-W${week}`)!;
  });
  const numbers = [...times, measure, of, claim.with, high, low, ...Object.values(where)].join(" ")
    .match(/\d+/g)?.map(Number) ?? [];
  const hours = claim.cycle === "hour" || times.some((time) => time.includes("T"));
  return numbers.some((one) =>
    one === Number(digits) || (hours && (one % 12 || 12) === Number(digits))
  );
}

/** What is wrong with a description: claims that the table does not bear out, and numbers that belong to none. */
export function faultsOf(rows: readonly Row[], text: string, claims: readonly Claim[]): string[] {
  const unfinished = claims.flatMap(({ kind, to }) => kind === "incomplete" ? to! : []);
  const untrue = claims.flatMap((claim) =>
    Object.entries(recompute(rows, claim, claim.kind === "incomplete" ? [] : unfinished)).flatMap(
      ([field, right]) => {
        const given = claim[field as keyof Claim];
        const same = typeof right === "number" && typeof given === "number"
          ? Math.abs(right - given) <= 1e-7 * Math.max(1, Math.abs(right))
          : right === given;
        return same ? [] : `${claim.kind} of ${claim.measure}: ${field} is ${given}, not ${right}`;
      },
    )
  );
  const unplaced = claims.filter(({ spans, rows: cited }) =>
    spans.length === 0 || cited.length === 0 || cited[0] < 1 || cited.at(-1)! > rows.length
  ).map(({ kind }) => `${kind} has no span, or no rows`);
  const stray = [...text.matchAll(/(\d+(?:[,.]\d+)*)(?: (million|billion|trillion))?/g)]
    .filter(({ 1: digits, 2: scale, index }) =>
      !claims.some((claim) =>
        claim.spans.some(({ start, end }) => start <= index && index < end) &&
        (isFigureOf(digits, scale, claim) || isNamedBy(digits, claim))
      )
    ).map(([number]) => `${number} belongs to no claim`);
  return [...untrue, ...unplaced, ...stray];
}
