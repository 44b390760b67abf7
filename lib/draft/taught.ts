/** The new wordings in one text that was written to teach them. */
import { groupBy } from "../diagnostics/grouping.ts";
import { drain } from "../diagnostics/progress.ts";
import type { Domain, Wording } from "../lexicalize/wording.ts";
import type { Entry } from "../plan/domain.ts";
import { selectEntry } from "../plan/entries.ts";
import type { Plan } from "../plan/plan.ts";
import { childOf } from "../lf/form.ts";
import { tiedTo } from "./choice.ts";
import { categoryOf, corpusOf } from "./corpus.ts";
import { Reader } from "./reading.ts";
import type { Sighting } from "./sightings.ts";
import { formatIn } from "./formats.ts";
import { wordingOf } from "./slots.ts";

export interface TaughtWording {
  /** The entry that it is a further wording of. */
  readonly entry: Entry<Wording>;
  readonly text: string;
}

function withoutMarks(wording: string): string {
  return wording.replace(/:[^{}]*\}/g, "}").replace(/\ban \{/gi, "a {").toLowerCase();
}

function taughtBy(sighting: Sighting, domain: Domain): TaughtWording[] {
  const { statement, text, target } = sighting;
  const { leaf, values } = statement;
  const entry = selectEntry(domain, leaf);
  if (!target.mention && tiedTo(categoryOf(statement), [sighting]).length === 0) return [];
  const fillers = entry.parameters.map((parameter, at) => ({
    parameter,
    values: [values[at]],
    format: parameter.kind ? "" : formatIn([sighting], at) ?? parameter.format?.written ?? "",
    articled: sighting.sentence.sites.some(({ mention, node }) =>
      mention?.value === values[at] && childOf(node, "Det")?.pred === "the" &&
      !domain.nameOf?.(values[at]).startsWith("the ")
    ),
    words: parameter.matches === undefined ? undefined : domain.nameOf?.(values[at]) ?? values[at],
  }));
  const wording = wordingOf(text, leaf.fact, fillers);
  const known = entry.wordings.map((one) => withoutMarks(one.text));
  return wording === undefined || known.includes(withoutMarks(wording))
    ? []
    : [{ entry, text: wording }];
}

/** A wording for each fact that the text says as the domain does not. */
export function wordingsIn(plan: Plan, text: string, domain: Domain): TaughtWording[] {
  const { sightings } = drain(new Reader(corpusOf([{ at: 0, plan, text }]), true).first());
  const all = sightings.flatMap((sighting) => taughtBy(sighting, domain));
  return [...groupBy(all, ({ entry }) => entry).values()].map(([first]) => first);
}
