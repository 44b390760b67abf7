/** Made-up arguments that suit a wording's slots. */
import { nodesOf } from "../lf/form.ts";
import { type Domain, mark, type Wording } from "../lexicalize/wording.ts";
import type { Entry } from "../plan/domain.ts";

const SAMPLES = {
  name: ["Orion", "Vega", "Lyra"],
  person: ["Alex Morgan", "Sam Taylor", "Jo Clarke"],
  noun: ["item", "model", "part"],
  adjective: ["excellent", "unusual", "modern"],
  adverbial: ["last week", "in Leeds", "on Friday"],
  number: ["3", "12", "40"],
  "adverb or score": ["2-1", "3-0", "4-2"],
  time: ["09:30", "14:00", "18:45"],
  currency: ["USD", "EUR", "GBP"],
  date: ["2024-03-01", "2024-11-23", "2025-01-09"],
} as const;

type Class = keyof typeof SAMPLES;

/** What a wording takes one of its parameters for. */
export function classOf(wording: Wording, parameter: number): Class {
  const at = wording.slots.findIndex((slot) => slot.parameter === parameter);
  if (wording.slots.some(({ format }) => format?.currency === parameter)) return "currency";
  if (at < 0) return "name";
  const { format, class: given } = wording.slots[at];
  if (format) return format.name === "date" || format.name === "time" ? format.name : "number";
  if (given) return given === "adj" ? "adjective" : given === "adv" ? "adverbial" : given;
  const { pred, hint } =
    wording.forms.flatMap(nodesOf).find(({ pred }) => pred.includes(mark(at))) ??
      {};
  // "{years}-year", "{share}%" and "£{price}".
  if (pred && !pred.includes(" ") && pred.length > 1) return "number";
  if (!hint || hint.family === "name") return "name";
  if (hint.tag === "CD") return "number";
  if (hint.tag === "RB") return "adverb or score";
  return hint.tag.startsWith("NN") ? "noun" : hint.tag === "JJ" ? "adjective" : "name";
}

/** Arguments of the kind that each slot expects. With `singular`, every number is 1. */
export function sampleArguments(
  domain: Domain,
  { fact, parameters }: Entry<Wording>,
  wording: Wording,
  singular: boolean,
): string[] {
  return parameters.map(({ name = "", kind, matches }, at) => {
    if (matches !== undefined) return matches;
    const scale = domain.scales.get(`${fact}.${name}`) ?? domain.scales.get(name);
    if (typeof scale === "object") return scale.at(-1)!;
    const person = kind !== undefined && domain.kinds.get(kind)?.person;
    const sort = person ? "person" : kind ? "name" : scale ? "number" : classOf(wording, at);
    const same = parameters.slice(0, at).filter((other) => !other.kind === !kind).length;
    return sort === "number" && singular ? "1" : SAMPLES[sort][(kind ? same : same + 1) % 3];
  });
}
