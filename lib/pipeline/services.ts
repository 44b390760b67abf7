/** The options as Effect services, so that a program can set them once for all that it generates. */
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { Grammar } from "../ccg/grammar.ts";
import { isSyndetonError, type SyndetonError } from "../diagnostics/errors.ts";
import type { Domain } from "../lexicalize/wording.ts";
import type { RuleSet } from "../rules/rule.ts";
import { Ids, makeIds } from "./ids.ts";
import { checkOptions, type Options, type Ranker } from "./options.ts";

/** A service that is undefined until a layer gives it. The entry point's default then holds. */
type Service<Value> = Context.Reference<Value | undefined>;

function service<Value>(name: string): Service<Value> {
  return Context.Reference<Value | undefined>(`syndeton/${name}`, {
    defaultValue: () => undefined,
  });
}

/** How facts are worded. */
export const CurrentDomain: Service<Domain> = /* @__PURE__ */ service("Domain");
/** The rules that combine clauses and refer. */
export const CurrentRules: Service<RuleSet> = /* @__PURE__ */ service("Rules");
/** What decides which text comes first. */
export const CurrentRanker: Service<Ranker> = /* @__PURE__ */ service("Ranker");
/** The grammar that realizes each sentence. */
export const CurrentGrammar: Service<Grammar> = /* @__PURE__ */ service("Grammar");
const CurrentSeed: Service<Options["seed"]> = /* @__PURE__ */ service("Seed");
const CurrentDialect: Service<Options["dialect"]> = /* @__PURE__ */ service("Dialect");
const CurrentMaxWords: Service<number> = /* @__PURE__ */ service("MaxWords");
const CurrentTrace: Service<boolean> = /* @__PURE__ */ service("Trace");

/** The services for the options that are given. */
export function contextOf(options: Options): Context.Context<never> {
  checkOptions(options);
  let context = Context.empty();
  const add = <Value>(key: Service<Value>, value: Value | undefined): void => {
    if (value !== undefined) context = Context.add(context, key, value);
  };
  add(CurrentDomain, options.domain);
  add(CurrentRules, options.rules);
  add(CurrentRanker, options.ranker);
  add(CurrentGrammar, options.grammar);
  add(CurrentSeed, options.seed);
  add(CurrentDialect, options.dialect);
  add(CurrentMaxWords, options.maxWords);
  add(CurrentTrace, options.trace);
  return options.seed === undefined ? context : Context.add(context, Ids, makeIds(options.seed));
}

/** A layer that gives some options, and leaves the others as they were. */
export function configure(options: Options): Layer.Layer<never> {
  return Layer.succeedContext(contextOf(options));
}

/** Runs some work. Bad input is a typed failure, and anything else that it throws is a defect. */
export function attempt<Value>(work: () => Value): Effect.Effect<Value, SyndetonError> {
  return Effect.suspend(() => {
    try {
      return Effect.succeed(work());
    } catch (error) {
      return isSyndetonError(error) ? Effect.fail(error) : Effect.die(error);
    }
  });
}

/** Attempts some work with the options given, and with the services for those that are not. */
export function withOptions<Value>(
  given: Options,
  work: (options: Options) => Value,
): Effect.Effect<Value, SyndetonError> {
  return Effect.withFiber((fiber) =>
    attempt(() =>
      work({
        ...given,
        domain: given.domain ?? fiber.getRef(CurrentDomain),
        rules: given.rules ?? fiber.getRef(CurrentRules),
        ranker: given.ranker ?? fiber.getRef(CurrentRanker),
        grammar: given.grammar ?? fiber.getRef(CurrentGrammar),
        seed: given.seed ?? fiber.getRef(CurrentSeed),
        dialect: given.dialect ?? fiber.getRef(CurrentDialect),
        maxWords: given.maxWords ?? fiber.getRef(CurrentMaxWords),
        trace: given.trace ?? fiber.getRef(CurrentTrace),
      })
    )
  );
}
