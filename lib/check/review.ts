/** How a domain's wordings were understood, for their author to check. */
import { featureOf, mapNodes, type Node, revise } from "../lf/form.ts";
import { type Domain, isFixed, MARKS, slotIn, type Wording } from "../lexicalize/wording.ts";
import { readDefinition } from "../plan/definition.ts";
import { type Entry, printSignature } from "../plan/domain.ts";
import { readFormula } from "../plan/formula_notation.ts";
import { stepsOf, type Template, templatesOf } from "../plan/template.ts";
import type { Fault } from "../diagnostics/errors.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { settle } from "../pipeline/options.ts";
import { classOf, sampleArguments } from "./samples.ts";
import { bestTexts } from "../pipeline/pipeline.ts";

export interface Review {
  readonly signature: string;
  readonly wording: string;
  /** Its logical forms, with each slot by name. */
  readonly forms: readonly Node[];
  /** What each slot was taken for. */
  readonly slots: readonly string[];
  readonly samples: readonly string[];
  readonly warnings: readonly Fault[];
}

function withSlotNames(form: Node, { slots }: Wording, { parameters }: Entry<Wording>): Node {
  const name = (mark: string): string => `{${parameters[slots[slotIn(mark)].parameter].name}}`;
  return mapNodes(form, (node) => revise(node, { pred: node.pred.replace(MARKS, name) }));
}

/** The facts that a step says each on its own, with no relation to join them. */
function loneFactsOf(step: Template): string[] {
  switch (step.kind) {
    case "fact":
      return [step.fact];
    case "when":
      return [step.body, step.otherwise ?? []].flat().flatMap(loneFactsOf);
    case "each":
      return loneFactsOf(step.body);
    case "relation":
      return step.relation === "optional" ? step.children.flatMap(loneFactsOf) : [];
    case "sentence":
      return [];
  }
}

/** The facts that stand alone as a heading or a bullet, where a fragment is what is wanted. */
function labelsOf(domain: Domain): Set<string> {
  return new Set(
    templatesOf(domain).flatMap(stepsOf).flatMap((step) =>
      step.kind === "relation" && /^(heading|bullets)$/.test(step.relation)
        ? step.children.flatMap(loneFactsOf)
        : []
    ),
  );
}

/** One review for each wording. The domain's own warnings are not repeated. */
export function* reviewsOf(domain: Domain): Generator<Review> {
  const sources = readDefinition(domain.definition, domain.locate, readFormula).entries;
  const labels = labelsOf(domain);
  for (const [fact, entries] of domain.entries) {
    for (const [at, entry] of entries.entries()) {
      for (const [position, wording] of entry.wordings.entries()) {
        const source = sources.get(fact)![at].wordings[position];
        const alone = {
          ...domain,
          entries: new Map([[fact, [{ ...entry, wordings: [wording] }]]]),
        };
        const settings = settle({ domain: alone }, BUILTIN);
        const texts = [false, true].map((singular) =>
          bestTexts({ fact, args: sampleArguments(domain, entry, wording, singular) }, settings)[0]
            .text
        );
        const fragment = wording.forms.some((form) => featureOf(form, "mood") === "frag");
        const doubts = fragment && !labels.has(fact)
          ? ["this wording was read as a fragment with no main verb, so it combines with nothing"]
          : [];
        if (texts[0].status === "glued" && !wording.forms.some(isFixed)) {
          doubts.push("the grammar has no sentence for this logical form; it is glued");
        }
        const used = [...new Set(wording.slots.map(({ parameter }) => parameter))];
        yield {
          signature: printSignature(entry),
          wording: wording.text,
          forms: wording.forms.map((form) => withSlotNames(form, wording, entry)),
          slots: used.map((one) => {
            const { name, kind } = entry.parameters[one];
            return `{${name}} ${kind ? `entity (${kind})` : classOf(wording, one)}`;
          }),
          samples: [...new Set(texts.map(({ text }) => text))],
          warnings: doubts.map((message) => ({ message, ...source.place })),
        };
      }
    }
  }
}
