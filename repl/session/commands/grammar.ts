/** `:parse`, `:realize`, `:word` and `:grammar`: the grammar with no plan above it. */
import { printBare } from "../../../lib/ccg/category.ts";
import type { ReadingGrammar, Word } from "../../../lib/ccg/grammar.ts";
import { type Dialect, inflect, type Inflection } from "../../../lib/english/words/inflect.ts";
import { writtenEnglish } from "../../../lib/english/written.ts";
import { printForm, printInline, readForm } from "../../../lib/lf/notation.ts";
import { bestParses } from "../../../lib/parse/parse.ts";
import { openBrackets } from "../../../lib/plan/batch.ts";
import { realizing } from "../../../lib/realize/realize.ts";
import { derivationOf } from "../../../lib/realize/sign.ts";
import { groupBy } from "../../../lib/diagnostics/grouping.ts";
import { didYouMean } from "../../../lib/diagnostics/suggest.ts";
import { type Block, GAP, hint, panels, remark, table, text } from "../../view/block.ts";
import { counted, faint, span } from "../../view/line.ts";
import { printTime, viewAlternative } from "../../view/result.ts";
import { outlinePanel } from "../../view/syntax.ts";
import { pathOf } from "../home.ts";
import { seamsOf } from "../marking.ts";
import { required } from "../operands.ts";
import { Refusal, type Session } from "../session.ts";
import { nameOfSource, sourceOf } from "../workspace.ts";

const ENGLISH = "english";
/** A reading that costs this much more than the best is no rival to it. */
const MARGIN = 2;

/** The open parts of speech, by the start of their tags. */
const PARTS: readonly (readonly [tag: RegExp, name: string, forms: readonly Inflection[]])[] = [
  [/^(NN|TIME)/, "noun", ["plural", "possessive"]],
  [/^(VB|PASS)/, "verb", ["third-singular", "past", "past-participle", "present-participle"]],
  [/^JJ/, "adjective", ["comparative", "superlative"]],
  [/^RB/, "adverb", []],
  [/^NAME/, "name", ["possessive"]],
  [/^CD/, "number", []],
];

export function parse(session: Session, argument: string): void {
  const sentence = required(argument, "a sentence").replace(/^"([^"]*)"$/, "$1");
  const { grammar } = session.setup.grammar;
  const [unknown] = grammar.read(sentence).unknown;
  if (unknown !== undefined) {
    const near = didYouMean(unknown, grammar.lexicon.spellings?.() ?? []);
    throw new Refusal(`unknown word "${unknown}"${near}`, Math.max(0, argument.indexOf(unknown)));
  }
  const parses = bestParses(grammar, sentence, session.workspace.preferences.n)
    .filter(({ cost }, _, [best]) => cost <= best.cost + MARGIN);
  const title = (at: number): string => at === 0 ? "best reading" : `reading ${at + 1}`;
  session.form = printInline(parses[0].form);
  session.print(
    { kind: "derivation", derivation: parses[0].derivation },
    GAP,
    panels(...parses.map(({ form }, at) => outlinePanel(printForm(form), [faint(title(at))]))),
  );
}

/** A form on one line may have been typed over several. Its offsets stay as they are. */
function unbroken(typed: string): string {
  return typed.replace(/\n/g, (end, at) => openBrackets(typed.slice(0, at)) > 0 ? " " : end);
}

export async function realize(session: Session, argument: string): Promise<void> {
  required(argument, "a logical form, as in win [mood=dcl tense=past] (Arg0 we [num=pl])");
  const form = readForm(unbroken(argument));
  const { setup: { grammar: { grammar, scoring } }, workspace: { preferences } } = session;
  const start = performance.now();
  const { n, fallback } = preferences;
  const { realizations, edges } = await session.finish(
    realizing(grammar, form, { n, fallback, scoring }),
  );
  const time = printTime(performance.now() - start);
  if (realizations.length === 0) {
    const [glued] = (await session.finish(realizing(grammar, form))).realizations;
    const reasons = glued?.explanations.join("; ") ?? "the grammar has no word for any of it";
    throw new Refusal(`this form has no realization: ${reasons}`, argument.search(/\S/));
  }
  const [best] = realizations;
  session.print(
    ...realizations.flatMap((one, at) =>
      viewAlternative({
        ...one,
        text: one.text,
        spans: [],
        seams: seamsOf(grammar, one),
        reasons: one.explanations.filter((reason) =>
          at === 0 || !best.explanations.includes(reason)
        ),
        rules: [],
      }, at + 1)
    ),
    GAP,
    { kind: "derivation", derivation: derivationOf(best.sign) },
    hint(`${time} · ${counted(edges, "edge")}`),
  );
}

/** The readings of the whole of a word or a set phrase. */
function wordsOf(grammar: ReadingGrammar, form: string): Word[] {
  return grammar.read(form).arcs.map(({ word }) => word)
    .filter((word) => word.form.toLowerCase() === form.toLowerCase());
}

/** The forms of a word that the grammar lists. */
function listedForms({ setup, workspace }: Session, pred: string): string[] {
  const { grammar } = setup.grammar;
  const words = workspace.grammar === undefined
    ? writtenEnglish().byKey(pred)
    : [...grammar.lexicon.spellings?.() ?? []].flatMap((form) => wordsOf(grammar, form));
  return [...new Set(words.filter((word) => word.pred === pred).map(({ form }) => form))];
}

function formsOf({ pred, tag = "" }: Word, dialect: Dialect): string[] | undefined {
  const kinds = PARTS.find(([pattern]) => pattern.test(tag))?.[2];
  return kinds && [...new Set([pred, ...kinds.map((kind) => inflect(kind, pred, dialect))])];
}

export function word(session: Session, argument: string): void {
  const typed = required(argument, "a word");
  const { grammar: { grammar }, settings: { dialect } } = session.setup;
  const words = wordsOf(grammar, typed).sort((a, b) => a.cost - b.cost);
  if (words.length === 0) {
    const near = didYouMean(typed, grammar.lexicon.spellings?.() ?? []);
    throw new Refusal(`unknown word "${typed}"${near}`, 0);
  }
  const partOf = ({ tag = "" }: Word): string =>
    PARTS.find(([pattern]) => pattern.test(tag))?.[1] ?? "listed";
  const lemmas = [...groupBy(words, (word) => `${word.pred} ${partOf(word)}`).values()];
  session.print(...lemmas.flatMap((readings, at): Block[] => {
    const [first] = readings;
    const forms = formsOf(first, dialect) ?? listedForms(session, first.pred);
    const rows = [...groupBy(readings, ({ entry }) => entry.name)].map(([family, members]) => [
      [faint(`  ${family}`)],
      [span([...new Set(members.map(({ entry }) => printBare(entry.category)))].join("   "))],
    ]);
    const lead = [
      span(`  ${first.pred || first.form}`, "strong"),
      span(`  ${partOf(first)}  `, "keyword"),
    ];
    return [...at > 0 ? [GAP] : [], text([span(forms.join(", "))], lead), table(rows)];
  }));
}

export async function grammar(session: Session, argument: string): Promise<void> {
  const path = pathOf(argument);
  if (path !== "") {
    const { files, domain, model, rules = [] } = session.workspace;
    const own = Object.keys(files).filter((file) => ![domain, model, ...rules].includes(file));
    await session.change({ grammar: path === ENGLISH ? undefined : sourceOf(path) }, own);
  }
  const { grammar: source } = session.workspace;
  const { rules, lexicon } = session.setup.grammar.grammar;
  const listed = source ? [...lexicon.spellings?.() ?? []].length : writtenEnglish().forms.size;
  const words = `${counted(listed, "listed word")}${source ? "" : " and an open vocabulary"}`;
  session.print(
    remark(
      `${source ? nameOfSource(source) : "English"}: ${words}, ${
        counted(rules.all().length, "unary rule")
      }.`,
    ),
    ...source
      ? [hint("It serves `:parse`, `:realize` and `:word`. Plans are said in English.")]
      : [],
  );
}
