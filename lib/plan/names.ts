/** A domain's `names`: how values are written, one by one or by pattern. */
import { cutAtBraces } from "./slots.ts";

/** How a value is written, where its slot has no format. */
export type Namer = (value: string) => string;

const MOST_HOLES = 2;
/** No pattern is tried on a longer value, which is a text and not a name. */
const LONGEST = 300;
const NUMBER = String.raw`[-+−]?\d[\d.,]*`;

type Fail = (message: string, key: string) => Error;
type Rewriting = (value: string) => string;

function rewriting(key: string, name: string, fail: Fail): Rewriting {
  const cut = (text: string): ReturnType<typeof cutAtBraces> =>
    cutAtBraces(text, (message) => fail(message, key));
  const holes: string[] = [];
  const source = cut(key).map((part) => {
    if (typeof part === "string") return part.replace(/[$(-+.?[-^{-}]/g, "\\$&");
    const [hole, mark] = part.inside.split(":");
    if (holes.push(hole) > MOST_HOLES || (mark ?? "number") !== "number") {
      throw fail("a pattern has one or two holes, such as {name} or {n:number}", key);
    }
    return mark ? `(${NUMBER})` : "(.+?)";
  }).join("");
  const parts = cut(name).map((part) => {
    if (typeof part === "string") return part;
    if (holes.includes(part.inside)) return holes.indexOf(part.inside) + 1;
    throw fail(`{${part.inside}} is not a hole of "${key}"`, key);
  });
  const pattern = new RegExp(`^${source}$`);
  return (value) => {
    const found = pattern.exec(value);
    return found
      ? parts.map((part) => typeof part === "string" ? part : found[part]).join("")
        .replace(/^the (?=the )/i, "")
      : value;
  };
}

/** Each pattern rewrites what the ones before it gave, until that is a value that is listed. */
export function namerOf(names: ReadonlyMap<string, string>, fail: Fail): Namer {
  const patterns = [...names].filter(([key]) => /\{[^{}]+\}/.test(key))
    .map(([key, name]) => rewriting(key, name, fail));
  return (value) => {
    for (const rewrite of value.length > LONGEST ? [] : patterns) {
      if (names.has(value)) break;
      value = rewrite(value);
    }
    return names.get(value) ?? value;
  };
}

/** The names of some values. Two that would be written alike stay as they were given. */
export function distinctNames(values: readonly string[], nameOf: Namer): Map<string, string> {
  const bearers = new Map<string, string | undefined>();
  const names = [...new Set(values)].map((value) => [value, nameOf(value)] as const);
  const bare = (value: string): string => value.replace(/["“”]/g, "").toLowerCase();
  for (const [value, name] of names) {
    const shared = bearers.has(name) && bearers.get(name) !== bare(value);
    bearers.set(name, shared ? undefined : bare(value));
  }
  return new Map(names.filter(([value, name]) => name !== value && bearers.get(name)));
}
