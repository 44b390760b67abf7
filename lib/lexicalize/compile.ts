/** A domain's example sentences to wordings. */
import { BoundedCache } from "../diagnostics/cache.ts";
import { personhoodOf, withClasses } from "../english/read/annotation.ts";
import type { ReadOptions, Tags } from "../english/read/reader.ts";
import { SLOT_TAGS, tagsBetween } from "../english/read/slots.ts";
import { sentencesOf } from "../english/read/tokens.ts";
import { featureOf, mapNodes, type Node, revise, withFeature } from "../lf/form.ts";
import { readForm } from "../lf/notation.ts";
import { buildersOf } from "../plan/builders.ts";
import { readDefinition } from "../plan/definition.ts";
import type { DomainOf, Parameter, Slot, WordingSource } from "../plan/domain.ts";
import { readFormula } from "../plan/formula_notation.ts";
import { checkTypes } from "../plan/formula_types.ts";
import { sentencesIn } from "../plan/template.ts";
import {
  DomainError,
  type Fault,
  FormError,
  LimitError,
  type Place,
} from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import type { Locate } from "../diagnostics/objects.ts";
import { type Reading, readSentence, withNeededIds } from "./reading.ts";
import { withSlotClasses } from "./slot_classes.ts";
import { type Domain, isFixed, mark, MARKS, MOST_SLOTS, slotIn, type Wording } from "./wording.ts";

const FORMAT_TAGS = {
  number: "number",
  words: "number",
  percent: "amount",
  money: "amount",
  ordinal: "ordinal",
  date: "time",
  time: "time",
} as const;

/** `before` and `after` are the text on either side of the slot. Its parameter's name plays no part. */
function tagsOf(slot: Slot, { kind }: Parameter, before: string, after: string): Tags {
  if (slot.class) return SLOT_TAGS[slot.class];
  if (slot.format) return SLOT_TAGS[FORMAT_TAGS[slot.format.name]];
  return kind ? SLOT_TAGS.entity : tagsBetween(before, after);
}

function readingsOf(text: string, options: ReadOptions, place: Place | undefined): Reading[] {
  return sentencesOf(text).map((sentence) => {
    checkLimit("words", sentence.match(/\S*[\p{L}\p{N}\p{Co}]\S*/gu)?.length ?? 0, place);
    return readSentence(sentence, options);
  });
}

/** A wording's text with marks for its slots, and how the parser should read those. */
function markSlots(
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
    if (/^\p{Co}[-–]\p{Co}$/u.test(token)) return SLOT_TAGS.score;
    return token.search(MARKS) < 0
      ? undefined
      : token.includes("-")
      ? SLOT_TAGS.value
      : SLOT_TAGS.amount;
  };
  return { marked, slots, options: { opaque } };
}

function readWrittenForm(text: string, place: Place | undefined): Node {
  try {
    const form = mapNodes(
      withClasses(withNeededIds(readForm(text, place))),
      (node) => node.pred.search(MARKS) < 0 ? node : revise(node, { kind: "literal" }),
    );
    return featureOf(form, "mood") ? form : withFeature(form, "mood", "dcl");
  } catch (error) {
    if (!(error instanceof FormError || error instanceof LimitError)) throw error;
    const { message, file, line } = error;
    throw new DomainError({ message, file, line, column: place?.column });
  }
}

/** It adds to `warnings` what the author should know of how the wording was read. */
function compileWording(
  fact: string,
  source: WordingSource,
  parameters: readonly Parameter[],
  warnings: Fault[],
): Wording {
  const { text, place } = source;
  const { marked, slots, options } = markSlots(source, parameters);
  const readings: Reading[] = source.kind === "lf"
    ? [{ form: readWrittenForm(marked, place) }]
    : readingsOf(marked, options, place);
  const forms = readings.map(({ form }) => form);
  const name = (mark: string): string => `{${parameters[slots[slotIn(mark)].parameter].name}}`;
  const doubt = readings.find(({ doubt }) => doubt)?.doubt?.replace(MARKS, name);
  const message = forms.some(isFixed)
    ? `the grammar cannot parse "${text}"; it stays as fixed words`
    : doubt &&
      `"${text}" may have been misread, so it is combined with nothing: ${doubt}; ` +
        "reword it, or mark a slot :adj, :noun or :name";
  if (message) warnings.push({ message, ...place });
  return withSlotClasses(fact, { text, forms, slots });
}

/** What the lexicon knows of the nouns that a domain gives its kinds and entities. */
function personhoodIn({ kinds, entities }: DomainOf<unknown>): Map<string, boolean> {
  const nouns = [
    ...kinds.keys(),
    ...[...kinds.values(), ...entities.values()].flatMap(({ noun }) => noun ?? []),
  ];
  return new Map(nouns.flatMap((noun) => {
    const person = personhoodOf(noun);
    return person === undefined ? [] : [[noun, person] as const];
  }));
}

/** Checks a definition and parses its wordings. */
export function compileDomain(definition: unknown, locate?: Locate): Domain {
  const source = readDefinition(definition, locate, readFormula);
  checkTypes(source, locate);
  const warnings: Fault[] = [...source.warnings];
  const entries = new Map([...source.entries].map(([fact, entries]) => [
    fact,
    entries.map((entry) => ({
      ...entry,
      wordings: entry.wordings.map((one) => compileWording(fact, one, entry.parameters, warnings)),
    })),
  ]));
  const sentences = new Map(
    sentencesIn(source).map((text) => [
      text,
      readPlainSentence(
        text,
        [...source.entities.keys()],
        locate?.([source.report ? "report" : "record"]),
      ),
    ]),
  );
  const personhood = personhoodIn(source);
  const facts = buildersOf(entries.keys());
  return { ...source, entries, facts, sentences, personhood, warnings, definition, locate };
}

const sentences = new BoundedCache<string, readonly Node[]>(2_000);

/** The forms of a plain sentence, in which `names` are known to be names. */
export function readPlainSentence(
  text: string,
  names: readonly string[],
  place: Place | undefined,
): readonly Node[] {
  const key = [text, ...names].join("\n");
  const known = sentences.get(key);
  if (known) return known;
  const readings = readingsOf(text, { isName: (name) => names.includes(name) }, place);
  return sentences.set(key, readings.map(({ form }) => form));
}
