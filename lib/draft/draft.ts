/** A whole generator from examples: a domain, and where there are texts, rules and a ranker. */
import { PlanError } from "../diagnostics/errors.ts";
import { type Fields, isObject } from "../diagnostics/objects.ts";
import type { Progress } from "../diagnostics/progress.ts";
import type { Pair } from "../learn/pairs.ts";
import { compileDomain } from "../lexicalize/compile.ts";
import type { Domain } from "../lexicalize/wording.ts";
import type { Options } from "../pipeline/options.ts";
import type { DomainDefinition } from "../plan/definition.ts";
import { printSignature } from "../plan/domain.ts";
import type { Plan } from "../plan/plan.ts";
import type { DecimalMark } from "../values/numbers.ts";
import { corpusOf } from "./corpus.ts";
import { type Additions, additionsOf } from "./domain.ts";
import { type Input, inputsOf } from "./inputs.ts";
import { alignedIn, Reader, type Reading } from "./reading.ts";
import { type RecordDraft, Rows } from "./rows.ts";
import { finished, type Style, styleOf } from "./style.ts";

export interface DraftSettings extends Pick<Options, "domain" | "rules" | "ranker" | "dialect"> {
  /** Given if the examples are the rows of a table: the decimal mark that its kind of file suggests. */
  readonly table?: { readonly usual: DecimalMark | undefined };
}

export interface Draft {
  readonly domain: Domain;
  /** What the domain's file holds. */
  readonly definition: DomainDefinition;
  /** What is new in it. */
  readonly additions: Additions & Partial<RecordDraft>;
  /** Undefined if no text could be used. */
  readonly style: Style | undefined;
  /** The examples that could not be used, by position, each with the reason. */
  readonly passed: ReadonlyMap<number, string>;
  /** The columns that the `record` leaves out, each with the reason. */
  readonly omitted: ReadonlyMap<string, string>;
  /** How many texts there were, how many facts those that were parsed had, and how many of these had a wording after each round. */
  readonly alignment: {
    readonly texts: number;
    readonly facts: number;
    readonly rounds: readonly number[];
  };
}

/** What one round has learned, and the pairs that it learned its style from. */
interface Round extends Pick<Draft, "additions" | "definition" | "domain" | "style"> {
  readonly pairs: readonly (Pair & { readonly at: number })[];
}

const MOST_ROUNDS = 3;
/** Another round is worth its time if the last one's model has aligned this much more. */
const LEAST_GAIN = 0.02;

/** The sections that a draft adds to, each as its new keys and their values. */
export function sectionsOf(
  { kinds, entities, names, entries, columns }: Draft["additions"],
): [string, [string, unknown][]][] {
  const facts = entries.map((entry): [string, unknown] => [
    printSignature(entry),
    entry.wordings.length > 1 ? entry.wordings.map(({ text }) => text) : entry.wordings[0].text,
  ]);
  return [["kinds", [...kinds]], ["facts", facts], ["columns", [...columns ?? []]], ["names", [
    ...names,
  ]], ["entities", [...entities]]];
}

function definitionOf(base: Domain | undefined, additions: Draft["additions"]): DomainDefinition {
  const old: Fields = isObject(base?.definition) ? base.definition : {};
  const sections = sectionsOf(additions).filter(([key, rows]) => rows.length > 0 || key === "facts")
    .map((
      [key, rows],
    ) => [key, { ...isObject(old[key]) ? old[key] : {}, ...Object.fromEntries(rows) }]);
  const { record, dialect } = additions;
  return {
    ...old,
    ...Object.fromEntries(sections),
    ...record && { record },
    ...dialect && { dialect },
  };
}

/** It pauses now and then, to say how far it has come. It throws only if no example can be used. */
export function* drafting(
  examples: readonly unknown[],
  settings: DraftSettings = {},
): Generator<Progress, Draft> {
  const { domain: base, table } = settings;
  const passed = new Map<number, string>();
  const inputs = inputsOf(examples, table !== undefined, base, passed);
  const tabled = inputs.filter(({ fields }) => fields);
  const rows = tabled.length > 0 ? new Rows(tabled, base, table ? table.usual : ".") : undefined;
  const withPlans = (plans: readonly (Plan | string)[] = []): (Input & { plan: Plan })[] => {
    let row = 0;
    return inputs.flatMap((input) => {
      const plan = input.plan ?? plans[row++];
      if (typeof plan !== "string") return [{ ...input, plan }];
      passed.set(input.at, plan);
      return [];
    });
  };
  const labels = new Map(
    rows?.fresh.map(({ fact, path }) => [
      fact,
      path.replace(
        /^.*\p{L}\.(?=\p{L}[^.]*$)/u,
        (outer) => /^(address|location)\.$/i.test(outer) ? "" : outer,
      ),
    ]),
  );
  const corpus = corpusOf(withPlans(rows?.plans()), labels);
  if (corpus.examples.length === 0) {
    const [reason] = passed.values();
    throw new PlanError({
      message: `there is no example to draft from${reason ? `: ${reason}` : ""}`,
    });
  }
  const wholly = rows && tabled.length === inputs.length ? rows.table : undefined;

  /** A whole generator from one reading of the texts. */
  function* roundOf(read: Reading, before?: Round): Generator<Progress, Round> {
    const found = yield* additionsOf(corpus, read, base, wholly);
    const additions = {
      ...found,
      ...rows?.record(read, found.entries),
      ...settings.dialect && settings.dialect !== base?.dialect && { dialect: settings.dialect },
    };
    const definition = definitionOf(base, additions);
    const domain = compileDomain(definition);
    const usable = withPlans(rows?.plansBy(domain))
      .filter(({ at, text }) => text !== undefined && !passed.has(at));
    const pairs = usable.map(({ at, plan, text }) => ({ at, plan, text: text! }));
    const style = pairs.length > 0
      ? yield* styleOf(pairs, { ...settings, domain }, before?.style)
      : undefined;
    return { additions, definition, domain, pairs, style };
  }

  const reader = new Reader(corpus);
  const read = yield* reader.first();
  for (const [{ at, statements }, mentions] of read.mentions) {
    if (mentions.length === 0 && statements.length > 0 && !passed.has(at)) {
      passed.set(at, "the text has no value of its plan");
    }
  }
  let round = yield* roundOf(read);
  const rounds = [alignedIn(read)];
  while (round.style && rounds.length < MOST_ROUNDS) {
    const wordings = round.additions.entries.flatMap((entry) => entry.wordings);
    const again = yield* reader.again(wordings.flatMap(({ attested }) => attested ?? []));
    if (alignedIn(again) < (1 + LEAST_GAIN) * rounds.at(-1)!) break;
    rounds.push(alignedIn(again));
    round = yield* roundOf(again, round);
  }
  const { additions, definition, domain, pairs } = round;
  const style = round.style && (yield* finished(pairs, domain, round.style));
  style?.skipped.forEach((reason, at) => passed.set(pairs[at].at, reason));
  const facts = [...read.sentences.keys()].reduce(
    (sum, { statements }) => sum + statements.length,
    0,
  );
  return {
    domain,
    definition,
    additions,
    style,
    passed: new Map([...passed].sort(([a], [b]) => a - b)),
    omitted: rows?.table.omitted ?? new Map(),
    alignment: { texts: read.mentions.size, facts, rounds },
  };
}
