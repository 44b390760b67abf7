/** The options of a generation, and what they come to once the defaults are in. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { writtenOrder } from "../english/write/order.ts";
import type { Dialect } from "../english/words/inflect.ts";
import type { Grammar } from "../ccg/grammar.ts";
import { hashText, mix } from "../lf/equivalence.ts";
import type { Planning } from "../combine/context.ts";
import type { SentenceReader } from "../lexicalize/lexicalize.ts";
import type { RuleSet } from "../rules/rule.ts";
import type { Domain } from "../lexicalize/wording.ts";
import { writtenRules } from "../rules/builtin.ts";
import type { Plan } from "../plan/plan.ts";
import { DIALECTS } from "../plan/definition.ts";
import type { Weights } from "../rank/tally.ts";
import { WRITTEN_WEIGHTS } from "../rank/weights.ts";
import type { Scoring } from "../realize/sign.ts";
import { isObject } from "../diagnostics/objects.ts";
import { checkWord, didYouMean, nearest } from "../diagnostics/suggest.ts";
import type { Text } from "./text.ts";

/** What decides which text comes first. Whatever it leaves out is as in the written ranker. */
export interface Ranker {
  /** Weights by feature name, such as `sentence` or `rule:apposition`. They steer the search. */
  readonly weights?: Readonly<Record<string, number>>;
  /** A new score for a finished text. Higher is better. */
  readonly score?: (text: Text, plan: Plan) => number;
  /** How many texts `score` chooses among. The default is 16. */
  readonly window?: number;
}

/** A ranker as `train` fits it, which may also order the words of a sentence. */
export interface Model extends Ranker {
  readonly scoring?: Scoring;
  /** The features of a finished text that `score` adds, for explanations. */
  readonly explain?: (text: Text, plan: Plan) => ReadonlyMap<string, number>;
  /** Whether it has weights for the order of facts, and for how each is joined. */
  readonly fitted?: boolean;
}

export interface Options {
  /** How facts are worded. The default is the built-in `restaurants`. */
  readonly domain?: Domain;
  /** The rules that combine clauses and refer, in place of the built-in ones. */
  readonly rules?: RuleSet;
  readonly ranker?: Ranker;
  /** The grammar that realizes each sentence. The default is English, in the dialect. */
  readonly grammar?: Grammar;
  /** With a seed, one of the near-best texts comes first: the same one for the same seed. */
  readonly seed?: number | string;
  /** Dates, spellings and the serial comma. The default is the domain's, else `british`. */
  readonly dialect?: Dialect;
  /** The `optional` parts of a plan are dropped, the last first, until its text has no more words than this. */
  readonly maxWords?: number;
  /** Whether each stage runs in a tracing span of its own. */
  readonly trace?: boolean;
}

/** What an entry point supplies where the options are silent. */
export interface Defaults {
  domain(): Domain;
  readonly readSentence: SentenceReader;
}

export interface Settings extends Planning {
  readonly domain: Domain;
  readonly dialect: Dialect;
  /** The caller's own. English is not read until a sentence needs it. */
  readonly grammar: Grammar | undefined;
  readonly ranker: Model;
  readonly scoring: Scoring;
  readonly maxWords: number | undefined;
  readonly trace: boolean;
  readonly readSentence: SentenceReader;
}

const WRITTEN: Model = {};

/** One object may serve `learn` too, which takes `onProgress`. */
const OPTIONS = [
  "domain",
  "rules",
  "ranker",
  "grammar",
  "seed",
  "dialect",
  "maxWords",
  "trace",
  "onProgress",
];
const RANKER_FIELDS = ["weights", "score", "window"];
/** Features that name a plan's facts, which only a model has weights for. */
const FITTED = /^(order|opens|joins|turns):/;

/** Throws for a name that is no option, which a caller without types may have misspelt. */
export function checkOptions(options: Options): void {
  for (const name in options) checkWord("option", name, OPTIONS);
}

function checkRanker(ranker: Ranker, domain: Domain, rules: RuleSet): void {
  for (const name in ranker) {
    if (nearest(name, RANKER_FIELDS)) checkWord("field of a ranker", name, RANKER_FIELDS);
  }
  const unwritten = Object.keys(ranker.weights ?? {})
    .filter((name) => !Object.hasOwn(WRITTEN_WEIGHTS, name) && !FITTED.test(name));
  if (unwritten.length === 0) return;
  const wordings = [...domain.entries.values()].flat().flatMap(({ wordings }) => wordings);
  const known = [
    ...Object.keys(WRITTEN_WEIGHTS),
    ...[...rules.all, ...writtenRules().all].map(({ name }) => `rule:${name}`),
    ...wordings.map(({ text }) => `wording:${text}`),
  ];
  for (const name of unwritten) {
    if (known.some((one) => name === one || name.startsWith(`${one}:`))) continue;
    throw new TypeError(`unknown weight "${name}"${didYouMean(name, known)}`);
  }
}

const weightsOf = memoizeWeakly(
  (ranker: Model, { domain, rules }: Pick<Settings, "domain" | "rules">): Weights => {
    // A model may know of rules and wordings that have since been removed.
    if (!ranker.fitted && !ranker.scoring) checkRanker(ranker, domain, rules);
    return new Map(Object.entries({ ...WRITTEN_WEIGHTS, ...ranker.weights }));
  },
);

function checked<Value>(value: Value, part: unknown, option: string, maker: string): Value {
  if (isObject(part) && typeof part.get === "function") return value;
  throw new TypeError(`options.${option} must come from ${maker}`);
}

export function domainOf(options: Options, defaults: Defaults): Domain {
  checkOptions(options);
  const { domain } = options;
  return domain ? checked(domain, domain.entries, "domain", "defineDomain") : defaults.domain();
}

export function settle(options: Options, defaults: Defaults): Settings {
  const domain = domainOf(options, defaults);
  const given = options.rules ?? writtenRules();
  const rules = checked(given, given.combining, "rules", "defineRules");
  const ranker: Model = options.ranker ?? WRITTEN;
  const dialect = options.dialect ?? domain.dialect ?? "british";
  checkWord("dialect", dialect, DIALECTS);
  const { maxWords } = options;
  if (maxWords !== undefined && !(Number.isInteger(maxWords) && maxWords > 0)) {
    throw new TypeError(`options.maxWords must be a whole number above 0, not ${maxWords}`);
  }
  return {
    domain,
    rules,
    ranker,
    weights: weightsOf(ranker, { domain, rules }),
    fitted: ranker.fitted,
    scoring: ranker.scoring ?? writtenOrder,
    seed: options.seed === undefined ? undefined : mix(hashText(String(options.seed))),
    dialect,
    grammar: options.grammar,
    maxWords,
    trace: options.trace ?? false,
    readSentence: defaults.readSentence,
  };
}

const shared = memoizeWeakly((_: Domain) =>
  memoizeWeakly((_: RuleSet) =>
    memoizeWeakly((_: Model) => new Map<Dialect, Map<unknown, unknown>>())
  )
);

/** What all generations with one domain, rules, ranker and dialect have in common. `make` is its name too. */
export function sharedBy<Value>(
  { domain, rules, ranker, dialect }: Pick<Settings, "domain" | "rules" | "ranker" | "dialect">,
  make: () => Value,
): Value {
  const dialects = shared(domain)(rules)(ranker);
  const values = dialects.get(dialect) ?? dialects.set(dialect, new Map()).get(dialect)!;
  return (values.get(make) ?? values.set(make, make()).get(make)) as Value;
}
