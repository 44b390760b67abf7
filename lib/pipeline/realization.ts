/** The realize stage: the sentences of one alternative, through the chart, into a text. */
import { semicolonsIn } from "../english/lists.ts";
import { spell } from "../english/spelling.ts";
import type { Dialect } from "../english/words/inflect.ts";
import { digest, equivalent, mix } from "../lf/equivalence.ts";
import { childOf, mapNodes, type Node, nodesOf, withFeature } from "../lf/form.ts";
import { withMood } from "../combine/sentence.ts";
import { isFixed } from "../lexicalize/wording.ts";
import { count, type Tally } from "../rank/tally.ts";
import { type Outcome, realizing } from "../realize/realize.ts";
import { type Job, type Referred, tallyOf } from "./stages.ts";
import type { Span, Text } from "./text.ts";

/** One sentence, realized. */
export interface Said {
  readonly form: Node;
  readonly text: string;
  readonly status: Text["status"];
  readonly omitted: readonly string[];
  readonly spans: readonly Span[];
}

/** An alternative with its text. */
export interface Realized extends Referred {
  readonly text: Text;
  /** @internal */
  readonly said: readonly Said[];
}

const MOST_REMEMBERED = 12_000;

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

/** American English has a comma before the "and" of a list. */
export function inDialect(form: Node, dialect: Dialect): Node {
  if (dialect !== "american") return form;
  return mapNodes(form, (node) => {
    const ours = !node.hint || node.hint.family === "";
    const long = node.pred !== "comma" && childOf(node, "First")?.pred === "comma";
    return ours && long && !node.features.some(({ name }) => name === "paired")
      ? withFeature(node, "comma", "+")
      : node;
  });
}

/** Realizes one form with a job's grammar. Without `glue`, there may be no realization. */
export function realizeSentence(
  { settings }: Job,
  form: Node,
  glue: boolean,
): Generator<undefined, Outcome> {
  const { grammar, scoring, dialect } = settings;
  const fallback = glue ? "glue" : "none";
  return realizing(grammar, inDialect(form, dialect), {
    scoring,
    fallback,
  });
}

function* say(job: Job, form: Node, glue: boolean): Generator<undefined, Said | undefined> {
  let key = digest(form);
  for (const { facts } of nodesOf(form)) key = mix(key + (facts[0] ?? 0));
  const facts = (one: Node): string => nodesOf(one).map(({ facts }) => facts).join(" ");
  const known = job.said.get(key)?.find((one) =>
    equivalent(one.form, form) && facts(one.form) === facts(form)
  );
  if (known) return known;
  const outcome = yield* realizeSentence(job, form, glue);
  const [best] = outcome.realizations;
  if (!best) return undefined;
  const spelled = spell(best.words.map(({ word }) => word), true, semicolonsIn(outcome));
  const status = isFixed(form) ? "glued" : best.status;
  const said = {
    form,
    text: spelled.text,
    status,
    omitted: best.omitted,
    spans: spansOf(outcome, spelled),
  };
  if (job.said.size >= MOST_REMEMBERED) job.said.clear();
  job.said.set(key, [...job.said.get(key) ?? [], said]);
  return said;
}

function assemble(referred: Referred, said: readonly Said[], tally: Tally): Realized {
  const { job, rules } = referred;
  const spans: Span[] = [];
  let text = "";
  for (const sentence of said) {
    const offset = text === "" ? 0 : (text += " ").length;
    for (const { fact, start, end } of sentence.spans) {
      spans.push({ fact, start: start + offset, end: end + offset });
    }
    text += sentence.text;
  }
  const omitted = said.flatMap((one) => one.omitted);
  const glued = said.filter(({ status }) => status === "glued").length;
  tally = count(
    count(tally, job.settings.weights, "glued", glued),
    job.settings.weights,
    "omitted",
    omitted.length,
  );
  const { score } = tally;
  const warnings = job.warnings.map(({ message }) => message);
  const status = glued > 0 ? "glued" : "complete";
  return {
    ...referred,
    score,
    tally,
    said,
    text: { text, status, omitted, score, rules, spans, warnings },
  };
}

/** A complete realization of each sentence; failing that, of its plain parts; failing that, glue. */
export function* realizations(referred: Referred): Generator<Realized | undefined> {
  const { job, sentences, reference } = referred;
  const said: Said[] = [];
  let tally = tallyOf(referred);
  let replanned = false;
  for (const [at, sentence] of sentences.entries()) {
    // Once a sentence has been taken apart, the next cannot lean on it for a pronoun.
    const form: Node = replanned ? sentence.form : reference.forms[at];
    const plain = form === sentence.form && sentence.parts.length === 0;
    const whole: Said | undefined = yield* say(job, withMood(sentence, form), plain);
    replanned = !whole;
    if (whole) said.push(whole);
    else {
      tally = count(tally, job.settings.weights, "replanned");
      const parts = sentence.parts.length > 0 ? sentence.parts : [sentence];
      for (const part of [...parts].sort((a, b) => a.form.facts[0] - b.form.facts[0])) {
        const omitted = nodesOf(part.form).map(({ pred }) => pred);
        const nothing: Said = { form: part.form, text: "", status: "glued", omitted, spans: [] };
        said.push((yield* say(job, withMood(part, part.form), true)) ?? nothing);
      }
    }
    if (at % 32 === 31) yield;
  }
  yield assemble(referred, said, tally);
}
