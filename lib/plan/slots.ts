/** The slots of a wording: `{price:money(GBP)}`. */
import { readFormat } from "../values/marks.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import type { Parameter, Slot, SlotClass } from "./domain.ts";

const CLASSES: readonly SlotClass[] = ["adj", "adv", "noun", "name", "number"];
const CONJUNCTIONS = ["and", "or"] as const;

/** A text cut at its braces: what stands in a pair is given as `{ inside }`, and `{{` is a brace. */
export function cutAtBraces(
  text: string,
  fail: (message: string) => Error,
): (string | { readonly inside: string })[] {
  return [...text.matchAll(/\{\{|\}\}|\{([^{}]*)\}|[^{}]+|[{}]/g)].map(([piece, inside]) => {
    if (piece === "{") throw fail('a "{" is never closed; write {{ for a brace');
    if (inside !== undefined) return { inside: inside.trim() };
    return piece === "{{" || piece === "}}" ? piece[0] : piece;
  });
}

function readSlot(
  inside: string,
  parameters: readonly Parameter[],
  fail: (message: string) => Error,
): Slot {
  const [name, ...marks] = inside.split(":").map((part) => part.trim());
  const parameter = parameters.findIndex((one) => one.name === name);
  if (parameter < 0) {
    const names = parameters.flatMap((one) => one.name ?? []);
    const hint = didYouMean(name, names) || `; the fact has ${names.join(", ") || "none"}`;
    throw fail(`unknown slot {${name}}${hint}`);
  }
  const classes = CLASSES.filter((one) => marks.includes(one));
  const conjunctions = CONJUNCTIONS.filter((one) => marks.includes(one));
  const clash = [classes, conjunctions].find(({ length }) => length > 1);
  if (clash) throw fail(`the marks :${clash.join(" and :")} cannot be joined`);
  const formats = marks.filter((mark) => !/^(adj|adv|noun|name|and|or)$/.test(mark));
  const names = parameters.map((one) => one.name ?? JSON.stringify(one.matches));
  return {
    parameter,
    class: classes[0],
    conjunction: conjunctions[0],
    format: formats.length > 0 ? readFormat(formats, names, fail) : undefined,
  };
}

export function cutAtSlots(
  text: string,
  parameters: readonly Parameter[],
  fail: (message: string) => Error,
): (string | Slot)[] {
  return cutAtBraces(text, fail).map((part) =>
    typeof part === "string" ? part : readSlot(part.inside, parameters, fail)
  );
}
