/** The E2E data set (Novikova, Dušek and Rieser 2017) as records with their references. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";
import { groupBy } from "../lib/diagnostics/grouping.ts";

export const E2E_DOMAIN: string = fileURLToPath(
  new URL("../testdata/domains/e2e.yaml", import.meta.url),
);

/** The same, with more wordings. */
export const VARIED_DOMAIN: string = E2E_DOMAIN.replace(/\.yaml$/, "-varied.yaml");

const COLUMNS = [
  "name",
  "eatType",
  "food",
  "priceRange",
  "customer rating",
  "area",
  "familyFriendly",
  "near",
];

export type E2eRecord = Readonly<Record<string, string>>;

export interface E2eItem {
  readonly record: E2eRecord;
  readonly references: readonly string[];
}

function recordOf(meaning: string): E2eRecord {
  const given = [...meaning.matchAll(/(\w[\w ]*)\[(.*?)\]/g)].map(([, key, value]) => [key, value]);
  return Object.fromEntries([...COLUMNS.map((column) => [column, ""]), ...given]);
}

export function readE2e(folder: string, split: "train" | "dev"): E2eItem[] {
  const bytes = split === "dev"
    ? readFileSync(join(folder, "devset.csv"))
    : gunzipSync(readFileSync(join(folder, "trainset.csv.gz")));
  const { data } = Papa.parse<{ mr: string; ref: string }>(bytes.toString("utf8"), {
    header: true,
    skipEmptyLines: true,
  });
  return [...groupBy(data, ({ mr }) => mr)].map(([meaning, rows]) => ({
    record: recordOf(meaning),
    references: rows.map(({ ref }) => ref),
  }));
}

/** The record with names that no other has, so that no cache of results can help. */
export function renamed(record: E2eRecord, serial: number): E2eRecord {
  const tag = serial.toString(26).replace(
    /./g,
    (digit) => String.fromCharCode(97 + parseInt(digit, 26)),
  );
  return {
    ...record,
    name: `${record.name} X${tag}`,
    near: record.near && `${record.near} Y${tag}`,
  };
}

/** Words that state no attribute. */
const FRAME = new Set(
  `a an the this it its is has have and with that which also in of near located serves serving food
  price prices priced range customer rating area place venue as well too addition additionally
  furthermore moreover plus both being having to , .`.split(/\s+/),
);

/** What says each value, if not the value itself. It knows nothing of the generator's own spans. */
function patternOf(column: string, value: string): RegExp {
  const own = value.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  const source = column === "familyFriendly"
    ? `${value === "no" ? "not (?:a )?" : "(?<!not (?:a )?)"}(?:family|kid|child(?:ren)?).friendly`
    : column === "priceRange" && value === "moderate"
    ? "moderate(?:ly)?(?= price)"
    : column === "priceRange" && value === "high"
    ? "high(?= price)"
    : column === "customer rating" && !/\d/.test(value)
    ? `${own}(?= customer rating)`
    : own;
  return new RegExp(`(?<![\\p{L}\\d])${source}(?![\\p{L}\\d])`, column === "name" ? "gu" : "iu");
}

/** The values that a text leaves out, and the words in it that no value accounts for. */
export function audit(record: E2eRecord, text: string): { missing: string[]; added: string[] } {
  const missing: string[] = [];
  // Names go first, since they may hold the words of other values.
  for (const column of ["near", ...COLUMNS.slice(0, -1)].filter((column) => record[column])) {
    const pattern = patternOf(column, record[column]);
    if (text.search(pattern) < 0) missing.push(column);
    text = text.replace(pattern, " ");
  }
  const words = text.toLowerCase().match(/[\p{L}\d£]+|\S/gu) ?? [];
  return { missing, added: words.filter((word) => !FRAME.has(word)) };
}
