/** Example sentences to wordings. Of the planner, this alone needs the parser. */
import { english } from "../english/grammar.ts";
import { writtenOrder } from "../english/order.ts";
import { readEnglish, type ReadOptions, SCORE, type Tags } from "../english/reader.ts";
import { capitalize } from "../english/spelling.ts";
import { sentencesOf } from "../english/tokens.ts";
import { mayBeMassNoun } from "../english/words/countability.ts";
import { hashText } from "../lf/equivalence.ts";
import {
  featureOf,
  isReference,
  mapNodes,
  type Node,
  nodesOf,
  revise,
  withFeature,
} from "../lf/form.ts";
import { readForm } from "../lf/notation.ts";
import { parseLattice } from "../parse/parse.ts";
import { readDefinition } from "../plan/definition.ts";
import type { Parameter, Slot, WordingSource } from "../plan/domain.ts";
import { sentencesIn } from "../plan/template.ts";
import { realizeForm } from "../realize/realize.ts";
import {
  DomainError,
  type Fault,
  FormError,
  LimitError,
  type Place,
} from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import type { Locate } from "../diagnostics/objects.ts";
import {
  type Domain,
  fixedForm,
  isFixed,
  mark,
  MARKS,
  MOST_SLOTS,
  slotIn,
  type Wording,
} from "./wording.ts";

const VALUE = [["NAME", 0.2], ["JJ", 0.15], ["NN", 0.5], ["NAMES", 2.2], ["NNS", 2.5], [
  "RB",
  2.5,
]] as const;

const TAGS = {
  entity: [["NAME", 0], ["NAMES", 2], ["NN", 0.9], ["NNS", 2.8]],
  value: [...VALUE, ["CD", 0.3]],
  adj: [["JJ", 0], ["RB", 3]],
  noun: [["NN", 0], ["NNS", 2]],
  name: [["NAME", 0], ["NAMES", 2], ["NN", 1.5]],
  number: [["CD", 0], ["NAME", 0.6], ["NAMES", 2.5]],
  amount: [["NAME", 0], ["CD", 1], ["NN", 2]],
  time: [["NAME", 0], ["TIME", 0.3], ["NN", 0.8], ["CD", 0.6], ["JJ", 0.2]],
  count: [...VALUE, ["CD", 0]],
  score: SCORE,
  ordinal: [["JJ", 0], ["RB", 1.5], ["NN", 1.5], ["NAME", 2]],
} as const satisfies Record<string, Tags>;

const FORMAT_TAGS = {
  number: "number",
  words: "number",
  percent: "amount",
  money: "amount",
  ordinal: "ordinal",
  date: "time",
  time: "time",
} as const;

/** How many analyses are tried for one that gives the author's words back. */
const ATTEMPTS = 6;

/** Verbs after whose object a value is a score, "beat Leeds 2-1", and those that need no object. */
const CONTEST =
  /\b(beats?|beaten|defeat(s|ed)|thrash(es|ed)|edge[sd]|led|leads?|trail(s|ed)) [\uE000-\uE0FE] $/;
const OUTCOME = /\b(dr[ae]ws?|w[io]ns?|lost|loses?) $/;

/** `before` and `after` are the text on either side of the slot. Its parameter's name plays no part. */
function tagsOf(slot: Slot, { kind }: Parameter, before: string, after: string): Tags {
  if (slot.class) return TAGS[slot.class];
  if (slot.format) return TAGS[FORMAT_TAGS[slot.format.name]];
  if (kind) return TAGS.entity;
  if (CONTEST.test(before) || (OUTCOME.test(before) && /^ (with|to|against) /.test(after))) {
    return TAGS.score;
  }
  if (/\b(next|last|this|every) $/i.test(before)) return TAGS.time;
  // "{n} reviews" may count, but "a {size} screen" and "{food} cuisine" do not.
  const next = /^ (\p{L}[\p{L}-]*)/u.exec(after)?.[1];
  return next && !mayBeMassNoun(next) && !/\ban? $/i.test(before) ? TAGS.count : TAGS.value;
}

/** A sentence as it should come back: with its capital and its stop. */
function finished(sentence: string): string {
  return capitalize(/[.?!]["”’')]*$/.test(sentence) ? sentence : `${sentence}.`);
}

function comparable(text: string): string {
  return text.replace(/\b([aA])n (?=["“(]?[\uE000-\uE0FE])/g, "$1 ").replace(/\s+/g, " ");
}

/** Keeps only the ids that references need, and makes them unlike those of other sentences. */
function withOwnIds(form: Node, sentence: string): Node {
  const wanted = new Set(nodesOf(form).filter(isReference).map(({ id }) => id));
  const prefix = (hashText(sentence) >>> 0).toString(36);
  return mapNodes(
    form,
    (node) => revise(node, { id: wanted.has(node.id) ? prefix + node.id : "" }),
  );
}

/** The analyses of a sentence that give it back word for word, the likeliest first. */
export function* analysesOf(
  sentence: string,
  options: ReadOptions,
): Generator<{ readonly form: Node; readonly cost: number }> {
  const wanted = comparable(finished(sentence));
  let attempts = 0;
  for (const { form, cost } of parseLattice(english(), readEnglish(sentence, options))) {
    const [said] =
      realizeForm(english(), form, { scoring: writtenOrder, fallback: "none" }).realizations;
    if (said && comparable(said.text) === wanted) yield { form: withOwnIds(form, sentence), cost };
    if (++attempts === ATTEMPTS) return;
  }
}

function formsOf(text: string, options: ReadOptions, place: Place | undefined): Node[] {
  return sentencesOf(text).map((sentence) => {
    checkLimit("words", sentence.match(/\S*[\p{L}\p{N}\p{Co}]\S*/gu)?.length ?? 0, place);
    for (const { form } of analysesOf(sentence, options)) return form;
    return fixedForm(finished(sentence));
  });
}

/** A wording's text with marks for its slots, and how the parser should read those. */
export function markSlots(
  { parts, place }: Pick<WordingSource, "parts" | "place">,
  parameters: readonly Parameter[],
): { readonly marked: string; readonly slots: readonly Slot[]; readonly options: ReadOptions } {
  const slots: Slot[] = [];
  const marked = parts.map((part) => {
    if (typeof part !== "string" && slots.length < MOST_SLOTS) return mark(slots.push(part) - 1);
    if (typeof part === "string" && part.search(MARKS) < 0) return part;
    const message = `a wording holds at most ${MOST_SLOTS} slots, and no private-use character`;
    throw new DomainError({ message, ...place });
  }).join("");
  const opaque = (token: string): Tags | undefined => {
    const slot = slots[slotIn(token)];
    if (slot) {
      const [before, after] = marked.split(token);
      return tagsOf(slot, parameters[slot.parameter], before, after);
    }
    if (/^\p{Co}[-–]\p{Co}$/u.test(token)) return TAGS.score;
    return token.search(MARKS) < 0 ? undefined : token.includes("-") ? TAGS.value : TAGS.amount;
  };
  return { marked, slots, options: { opaque } };
}

function readWrittenForm(text: string, place: Place | undefined): Node {
  try {
    const form = mapNodes(
      withOwnIds(readForm(text, place), text),
      (node) => node.pred.search(MARKS) < 0 ? node : revise(node, { kind: "literal" }),
    );
    return featureOf(form, "mood") ? form : withFeature(form, "mood", "dcl");
  } catch (error) {
    if (!(error instanceof FormError || error instanceof LimitError)) throw error;
    const { message, file, line } = error;
    throw new DomainError({ message, file, line, column: place?.column });
  }
}

function compileWording(source: WordingSource, parameters: readonly Parameter[]): Wording {
  const { marked, slots, options } = markSlots(source, parameters);
  const forms = source.kind === "lf"
    ? [readWrittenForm(marked, source.place)]
    : formsOf(marked, options, source.place);
  return { text: source.text, forms, slots };
}

/** Checks a definition and parses its wordings. */
export function compileDomain(definition: unknown, locate?: Locate): Domain {
  const source = readDefinition(definition, locate);
  const warnings: Fault[] = [...source.warnings];
  const facts = new Map([...source.facts].map(([fact, entries]) => [
    fact,
    entries.map((entry) => ({
      ...entry,
      wordings: entry.wordings.map((one) => {
        const wording = compileWording(one, entry.parameters);
        const message = `the grammar cannot parse "${one.text}"; it stays as fixed words`;
        if (wording.forms.some(isFixed)) warnings.push({ message, ...one.place });
        return wording;
      }),
    })),
  ]));
  const sentences = new Map(
    [source.record, source.claim].flatMap(sentencesIn).map((text) => [
      text,
      readPlainSentence(text, [...source.entities.keys()], locate?.(["record"])),
    ]),
  );
  return { ...source, facts, sentences, warnings, definition, locate };
}

const MOST_SENTENCES = 2_000;
const sentences = new Map<string, readonly Node[]>();

/** The forms of a plain sentence, in which `names` are known to be names. */
export function readPlainSentence(
  text: string,
  names: readonly string[],
  place: Place | undefined,
): readonly Node[] {
  const key = [text, ...names].join("\n");
  let forms = sentences.get(key);
  if (forms) return forms;
  if (sentences.size >= MOST_SENTENCES) sentences.clear();
  sentences.set(key, forms = formsOf(text, { isName: (name) => names.includes(name) }, place));
  return forms;
}
