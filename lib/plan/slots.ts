/** The slots of a wording: `{price:money(GBP)}`. */
import { checkFormat } from "../english/words/values.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import type { Parameter, Slot, SlotClass } from "./domain.ts";

const CLASSES: readonly SlotClass[] = ["adj", "noun", "name", "number"];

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
  return marks.reduce((slot: Slot, mark): Slot => {
    const named = CLASSES.find((one) => one === mark);
    if (mark === "and" || mark === "or") return { ...slot, conjunction: mark };
    if (named) return { ...slot, class: named };
    const fault = checkFormat(mark);
    if (fault) throw fail(fault);
    return { ...slot, format: mark };
  }, { parameter });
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
