/** Drafting as an Effect. */
import type * as Effect from "effect/Effect";
import type { SyndetonError } from "../diagnostics/errors.ts";
import { effectOf, type LearnOptions } from "../learn/effects.ts";
import type { PlanModel } from "../learn/ranker/model.ts";
import type { Domain } from "../lexicalize/wording.ts";
import type { Options, Ranker } from "../pipeline/options.ts";
import type { DomainDefinition } from "../plan/definition.ts";
import { printSignature } from "../plan/domain.ts";
import { printRules } from "../rules/notation.ts";
import type { RuleSet } from "../rules/rule.ts";
import { loadModel } from "../store/model.ts";
import { drafting } from "./draft.ts";
import type { DraftedWording } from "./writer.ts";
import type { Example } from "./inputs.ts";

export interface DraftOptions extends LearnOptions, Pick<Options, "ranker"> {}

/** Options for `say`, with what they were made from. */
export interface Drafted {
  readonly domain: Domain;
  /** These two are the base's, or undefined, where there were no texts. */
  readonly rules: RuleSet | undefined;
  readonly ranker: Ranker | undefined;
  /** What the three files would hold: the domain as an object, the new rules' text, and the model. */
  readonly definition: DomainDefinition;
  readonly source: string | undefined;
  readonly model: PlanModel | undefined;
  /** The new wordings, by signature. */
  readonly wordings: ReadonlyMap<string, readonly DraftedWording[]>;
  /** The examples that could not be used, by position, each with the reason. */
  readonly skipped: ReadonlyMap<number, string>;
}

/** Drafts a generator from examples, adding to `options.domain` if one is given. */
export function draft(
  examples: Iterable<Example>,
  options: DraftOptions = {},
): Effect.Effect<Drafted, SyndetonError> {
  return effectOf(examples, options, function* (examples, all) {
    const { domain, definition, additions, style, passed } = yield* drafting(examples, all);
    return {
      domain,
      rules: style?.rules ?? all.rules,
      ranker: style ? loadModel(style.model) : all.ranker,
      definition,
      source: style && printRules(style.learned, all.rules === undefined),
      model: style?.model,
      wordings: new Map(
        additions.entries.map((
          entry,
        ) => [printSignature(entry), entry.wordings.map(({ attested: _, ...wording }) => wording)]),
      ),
      skipped: passed,
    };
  });
}
