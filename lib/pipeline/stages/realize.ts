/** The realize stage: the sentences of one alternative, through the chart, into a text. */
import type { Grammar } from "../../ccg/grammar.ts";
import { BoundedCache, memoize } from "../../diagnostics/cache.ts";
import type { Dialect } from "../../english/words/inflect.ts";
import { DIALECTS } from "../../plan/definition.ts";
import { inDialect } from "../../english/dialects.ts";
import { english } from "../../english/grammar.ts";
import { semicolonsIn } from "../../english/write/lists.ts";
import { owesCapital, spell } from "../../english/write/spelling.ts";
import { outlineOf } from "../../lf/identity.ts";
import { type Node, nodesOf } from "../../lf/form.ts";
import { type Sentence, withMood } from "../../combine/sentence.ts";
import { isFixed } from "../../lexicalize/wording.ts";
import { count } from "../../rank/tally.ts";
import { type Outcome, realizing } from "../../realize/realize.ts";
import { originOf, type Realized, type Referred } from "../alternatives.ts";
import { Frontier } from "../frontier.ts";
import type { Settings } from "../options.ts";
import type { Stage } from "../stage.ts";
import { type Emphasis, type Said, type Span, textOf } from "../text.ts";
import { tallyOf } from "./combine.ts";

/** A realized sentence, whose spans number its facts in the order that its form has them. */
type Wording = Omit<Said, "form">;

/** The sentences that have been realized, by `outlineOf`. Each is realized once, however many texts hold it. */
type Memory = BoundedCache<string, Wording>;

const MOST_REMEMBERED = 4_000;
const LONGEST_REMEMBERED = 8_000;

/** What English gives, in the order that its author wrote, is the same for every domain and ranker. */
const memoryOf = memoize(
  DIALECTS.length,
  (_: Dialect): Memory => new BoundedCache(MOST_REMEMBERED),
);

/** Runs of words that say the same fact, over any words between them that say none. */
function spansOf(
  { form, realizations: [{ words }] }: Outcome,
  { starts, ends }: ReturnType<typeof spell>,
): Span[] {
  const spans: { fact: number; start: number; end: number }[] = [];
  let open: typeof spans = [];
  words.forEach(({ key, word }, at) => {
    if (!key || (!word.literal && /^[,.;:?!]$/.test(word.form))) return;
    const { facts } = form.nominals[key.nominal].node;
    if (facts.length === 0) return void (open = []);
    open = facts.map((fact) => {
      const span = open.find((one) => one.fact === fact) ??
        spans[spans.push({ fact, start: starts[at], end: 0 }) - 1];
      span.end = ends[at];
      return span;
    });
  });
  return spans;
}

export function grammarOf({ grammar, dialect }: Settings): Grammar {
  return grammar ?? english(dialect);
}

/** Realizes one form with the settings' grammar. Without `glue`, there may be no realization. */
export function realizeSentence(
  settings: Settings,
  form: Node,
  glue: boolean,
): Generator<undefined, Outcome> {
  const fallback = glue ? "glue" : "none";
  const { scoring, dialect } = settings;
  return realizing(grammarOf(settings), inDialect(form, dialect), { scoring, fallback });
}

const STYLES: Readonly<Record<string, Emphasis["style"]>> = {
  stars: "strong",
  underscores: "strong",
  backtick: "code",
};

function emphasisOf(
  { realizations: [{ words }] }: Outcome,
  { starts, ends }: ReturnType<typeof spell>,
): Emphasis[] {
  return words.flatMap(({ word: { entry, pred } }, at) => {
    if (entry.name !== "emphasis") return [];
    const closing = words.findIndex(({ word }, other) =>
      other > at && word.entry.name === "marker" && word.pred === pred
    );
    return closing < 0
      ? []
      : [{ style: STYLES[pred] ?? "em", start: ends[at], end: starts[closing] }];
  });
}

function* say(
  settings: Settings,
  memory: Memory,
  form: Node,
  glue: boolean,
): Generator<undefined, Said | undefined> {
  const facts: number[] = [];
  const key = outlineOf(form, facts);
  const known = memory.get(key);
  const renumbered = (spans: readonly Span[], number: (fact: number) => number): Span[] =>
    spans.map(({ fact, start, end }) => ({ fact: number(fact), start, end }));
  // Glue is not given to a caller that has a plainer plan.
  if (known && (glue || known.status === "complete")) {
    return { ...known, form, spans: renumbered(known.spans, (fact) => facts[fact]) };
  }
  const outcome = yield* realizeSentence(settings, form, glue);
  const [best] = outcome.realizations;
  if (!best) return undefined;
  const spelled = spell(best.words.map(({ word }) => word), true, semicolonsIn(outcome));
  const status = isFixed(form) ? "glued" : best.status;
  const said = {
    text: spelled.text,
    status,
    omitted: best.omitted,
    spans: spansOf(outcome, spelled),
    emphasis: emphasisOf(outcome, spelled),
    owesCapital: owesCapital(form, best.words[0].word),
  };
  if (key.length <= LONGEST_REMEMBERED) {
    memory.set(key, {
      ...said,
      spans: renumbered(said.spans, (fact) => facts.indexOf(fact)),
    });
  }
  return { ...said, form };
}

/** A complete realization of each sentence; failing that, of its plain parts; failing that, glue. */
function* realizations(
  referred: Referred,
  settings: Settings,
  memory: Memory,
): Generator<Realized | undefined> {
  const { weights } = settings;
  const said: Said[] = [];
  let tally = tallyOf(referred, weights);
  let before: Sentence | undefined;
  for (const [at, planned] of referred.sentences.entries()) {
    const origin = originOf(planned);
    const sentence = origin?.sentence;
    const named = sentence ? withMood(sentence, sentence.form) : planned.form;
    // A pronoun cannot lean on a sentence that has been dropped, or taken apart.
    const form = origin?.after && origin.after !== before ? named : planned.form;
    const parts = !sentence ? [] : sentence.parts.length > 0 ? sentence.parts : [sentence];
    // Glue is for a sentence that has no plainer plan.
    const plain = !sentence || (parts[0] === sentence && form.links === sentence.form.links);
    const whole: Said | undefined = yield* say(settings, memory, form, plain);
    before = whole && sentence;
    if (whole) said.push(whole);
    else {
      tally = count(tally, weights, "replanned");
      const forms = sentence ? parts.map((part) => withMood(part, part.form)) : [form];
      for (const one of forms.sort((a, b) => a.facts[0] - b.facts[0])) {
        const omitted = nodesOf(one).map(({ pred }) => pred);
        const nothing: Said = { form: one, text: "", status: "glued", omitted, spans: [] };
        said.push((yield* say(settings, memory, one, true)) ?? nothing);
      }
    }
    if (at % 32 === 31) yield;
  }
  tally = count(tally, weights, "glued", said.filter(({ status }) => status === "glued").length);
  tally = count(tally, weights, "omitted", said.flatMap(({ omitted }) => omitted).length);
  const scored = { ...referred, score: tally.score, tally };
  yield { ...scored, said, text: textOf(said, scored) };
}

export const REALIZE: Stage<Referred, Realized> = {
  name: "realize",
  start: (settings) => {
    const own = settings.grammar !== undefined || settings.ranker.scoring !== undefined;
    const memory: Memory = own ? new BoundedCache(MOST_REMEMBERED) : memoryOf(settings.dialect);
    return new Frontier((referred) => realizations(referred, settings, memory));
  },
};
