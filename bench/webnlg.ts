/** People's own wordings: each one-triple template of Enriched WebNLG as a domain sentence. */
import { join } from "node:path";
import { capitalize } from "../lib/english/write/spelling.ts";
import { english } from "../lib/english/grammar.ts";
import { isOfClass } from "../lib/english/semantics.ts";
import { hashText, mix } from "../lib/lf/equivalence.ts";
import { printForm, readForm } from "../lib/lf/notation.ts";
import { compileDomain } from "../lib/lexicalize/compile.ts";
import { type Domain, fill, isFixed } from "../lib/lexicalize/wording.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { settle } from "../lib/pipeline/options.ts";
import { bestTexts } from "../lib/pipeline/pipeline.ts";
import type { FactPlan, Plan } from "../lib/plan/plan.ts";
import { realizeForm } from "../lib/realize/realize.ts";
import { descendants, entriesIn } from "./webnlg_corpus.ts";

export const USAGE = "SPLIT_FOLDER [misses|pairs]";

/** A template as a wording, with the triple that it was written for. */
export interface Sample {
  readonly wording: string;
  readonly subject: string;
  readonly property: string;
  readonly value: string;
}

export interface Outcome {
  readonly wanted: string;
  /** The best text of the fact alone. */
  readonly said: string;
  readonly parsed: boolean;
  /** What the printed logical form gives, with no hints and no glue. */
  readonly reread: string;
}

const PAIRS = 50;
const FEWEST_SHUFFLED = 4;

/** Undoes the corpus's tokenization, and turns its tags into slots. */
function wordingOf(template: string): string {
  return template.trim().replace(/\s+/g, " ").replace(/`` ?| ?''/g, '"')
    .replace(/ (?=[,.;:?!)%]|['’]s?( |$)|n't)|(?<=[($]) /g, "")
    .replace(/[{}]/g, "$&$&").replaceAll("AGENT-1", "{subject}").replaceAll("PATIENT-1", "{value}");
}

/** Every template that the corpus marks as good, in the corpus's order. */
export function readSamples(split: string): Sample[] {
  return entriesIn(join(split, "1triples")).flatMap((entry) => {
    const [subject, property, value] = descendants(entry, "mtriple")[0].text.split(" | ")
      .map((part) => part.replaceAll("_", " ").replaceAll('"', "").replace(/\s+/g, " ").trim());
    return descendants(entry, "lex").filter(({ attributes }) => attributes.comment === "good")
      .map((lex) => wordingOf(descendants(lex, "template")[0]?.text ?? ""))
      .filter((wording) => wording !== "")
      .map((wording) => ({ wording, subject, property, value }));
  });
}

function domainOf(samples: readonly Pick<Sample, "wording">[]): Domain {
  const facts = samples.map(({ wording }, at) => [`fact${at}(subject, value)`, wording]);
  return compileDomain({ kinds: { subject: {} }, facts: Object.fromEntries(facts) });
}

function factOf({ subject, value }: Sample, at: number): FactPlan {
  return { fact: `fact${at}`, args: [subject, value] };
}

function say(plan: Plan, domain: Domain): string {
  return bestTexts(plan, settle({ domain }, BUILTIN))[0].text.text;
}

/** Whether a wording is parsed with no doubt, so that it will be combined with others. */
export function isAccepted(wording: string): boolean {
  const domain = domainOf([{ wording }]);
  return domain.entries.get("fact0")![0].wordings[0].forms
    .every((form) => !isFixed(form) && !isOfClass(form, "doubtful-reading"));
}

/** The control: a wording's words in another order, the same each time. Undefined if it has too few. */
export function shuffled(wording: string): string | undefined {
  const words = wording.replace(/\.$/, "").replace(/^(The|An?|In)\b/, (word) => word.toLowerCase())
    .split(" ");
  if (words.length < FEWEST_SHUFFLED) return undefined;
  for (let round = 0;; round++) {
    const text = words.map((word, at) => ({
      word,
      key: mix(hashText(`${round} ${at} ${wording}`)),
    }))
      .sort((a, b) => a.key - b.key).map(({ word }) => word).join(" ");
    if (text !== words.join(" ")) return capitalize(`${text}.`);
  }
}

export function outcomeOf(sample: Sample): Outcome {
  const [domain, fact] = [domainOf([sample]), factOf(sample, 0)];
  const { scoring, dialect } = settle({ domain }, BUILTIN);
  const [{ parameters, wordings: [wording] }] = domain.entries.get(fact.fact)!;
  const forms = fill(wording, {
    fact,
    parameters,
    facts: [0],
    dialect,
    referentOf: () => undefined,
  });
  const filled = sample.wording
    .replace(/\{(subject|value)\}/g, (_, slot: "subject" | "value") => sample[slot]);
  return {
    wanted: capitalize(filled.replace(/(?<![.?!]["”]?)$/, ".").replace(/\.\.$/, ".")),
    said: say(fact, domain),
    parsed: !forms.some(isFixed),
    reread: forms.map((form) =>
      realizeForm(english(dialect), readForm(printForm(form)), { scoring, fallback: "none" })
        .realizations[0]?.text ?? ""
    ).join(" "),
  };
}

/** Equal, but for "a" or "an" before a value, which the value decides. */
function isSame(text: string, wanted: string, { subject, value }: Sample): boolean {
  const level = (one: string): string =>
    [subject, value].reduce((all, slot) => all.replaceAll(`n ${slot}`, ` ${slot}`), one);
  return level(text) === level(wanted);
}

export function isVerbatim(sample: Sample, { said, wanted }: Outcome): boolean {
  return isSame(said, wanted, sample);
}

export function isRecovered(sample: Sample, { parsed, reread, wanted }: Outcome): boolean {
  return parsed && isSame(reread, wanted, sample);
}

/** Evenly spaced samples, each with the next that says something else of the same subject. */
function printPairs(samples: readonly Sample[]): void {
  const pairs = samples.flatMap((first, at) => {
    const second = [...samples.slice(at), ...samples].find(({ subject, property }) =>
      subject === first.subject && property !== first.property
    );
    return second ? [[first, second]] : [];
  });
  for (let i = 0; i < Math.min(PAIRS, pairs.length); i++) {
    const pair = pairs[Math.floor(i * Math.max(1, pairs.length / PAIRS))];
    const text = say({ relation: "infer", children: pair.map(factOf) }, domainOf(pair));
    console.log(`${i + 1}. ${pair.map(({ wording }) => wording).join(" + ")}\n   ${text}`);
  }
}

export function run([split, listing]: readonly string[]): void {
  const samples = readSamples(split);
  if (listing === "pairs") return printPairs(samples);
  const results = samples.map((sample): [Sample, Outcome] => [sample, outcomeOf(sample)]);
  const distinct = [...new Map(results.map((result) => [result[0].wording, result])).values()];
  for (const [sample, outcome] of listing === "misses" ? distinct : []) {
    if (!isVerbatim(sample, outcome)) console.log(`said: ${sample.wording}\n  ${outcome.said}`);
    else if (!outcome.parsed) console.log(`unparsed: ${sample.wording}`);
    else if (!isRecovered(sample, outcome)) {
      console.log(`reread: ${sample.wording}\n  ${outcome.reread}`);
    }
  }
  const measures: Record<string, (sample: Sample, outcome: Outcome) => boolean> = {
    "word for word": isVerbatim,
    "parsed completely": (_, { parsed }) => parsed,
    "and with no doubt": ({ wording }) => isAccepted(wording),
    "parsed, and back from the printed form": isRecovered,
  };
  console.log(`| | all ${results.length} | distinct ${distinct.length} |\n| --- | --- | --- |`);
  for (const [name, holds] of Object.entries(measures)) {
    const shares = [results, distinct].map((all) =>
      `${(100 * all.filter((result) => holds(...result)).length / all.length).toFixed(1)}%`
    );
    console.log(`| ${name} | ${shares.join(" | ")} |`);
  }
  const controls = distinct.flatMap(([{ wording }]) => shuffled(wording) ?? []);
  const share = 100 * controls.filter(isAccepted).length / controls.length;
  console.log(
    `\nOf ${controls.length} with their words shuffled, ${share.toFixed(1)}% parse with no doubt.`,
  );
}
