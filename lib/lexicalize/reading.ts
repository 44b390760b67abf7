/** One sentence to its logical form, with what is in doubt about it. Of the planner, this alone needs the parser. */
import { withClasses } from "../english/read/annotation.ts";
import { capitalOf, openingPhrase } from "../english/read/capitals.ts";
import { countedClass } from "../english/agreement/fixed.ts";
import { countedNouns, hasUnitAsVerb } from "../english/read/counted.ts";
import { english } from "../english/grammar.ts";
import { comparable, doubtOf } from "../english/read/doubts.ts";
import { writtenOrder } from "../english/write/order.ts";
import { plausibilityOf } from "../english/read/plausibility.ts";
import { readEnglish, type ReadOptions } from "../english/read/reader.ts";
import { withFinding } from "../english/semantics.ts";
import { capitalize } from "../english/write/spelling.ts";
import { isName } from "../english/syntax.ts";
import {
  childOf,
  isReference,
  mapNodes,
  type Node,
  nodesOf,
  revise,
  someNode,
} from "../lf/form.ts";
import { parseLattice } from "../parse/parse.ts";
import { realizeForm } from "../realize/realize.ts";
import { fixedForm } from "./wording.ts";

interface Analysis {
  readonly form: Node;
  readonly cost: number;
}

export interface Reading {
  readonly form: Node;
  /** Why the form may be wrong. Such a sentence is combined with nothing. */
  readonly doubt?: string;
}

/** How many analyses are tried for one that gives the author's words back. */
const ATTEMPTS = 6;
/** A second reading that costs less than this more is as likely as the first. */
const CLOSE = 0.25;

/** A sentence as it should come back: with its capital and its stop. */
function finished(sentence: string): string {
  return capitalize(/[.?!]["”’')*_]*$|[,:]$/.test(sentence) ? sentence : `${sentence}.`);
}

/** Keeps only the ids that references need. */
export function withNeededIds(form: Node): Node {
  const wanted = new Set(nodesOf(form).filter(isReference).map(({ id }) => id));
  return mapNodes(form, (node) => wanted.has(node.id) ? node : revise(node, { id: "" }));
}

/** The likeliest analysis that gives a sentence back word for word, and any that are as likely. */
function analysesOf(sentence: string, options: ReadOptions): Analysis[] {
  const wanted = comparable(finished(sentence));
  const found: Analysis[] = [];
  let attempts = 0;
  for (const { form, cost } of parseLattice(english(), readEnglish(sentence, options))) {
    if (found.length > 0 && cost - found[0].cost >= CLOSE) break;
    const [said] =
      realizeForm(english(), form, { scoring: writtenOrder, fallback: "none" }).realizations;
    if (said && comparable(said.text) === wanted && !hasUnitAsVerb(form, options)) {
      found.push({ form: withClasses(withNeededIds(form)), cost });
    }
    if (++attempts === ATTEMPTS) break;
  }
  return found;
}

export function readSentence(sentence: string, options: ReadOptions): Reading {
  let analyses = analysesOf(sentence, options);
  const plausibility = analyses[0] && plausibilityOf(sentence, analyses[0].form, analyses[0].cost);
  const counted = plausibility === "foreign" ? [] : countedNouns(sentence);
  // A far-fetched reading of "{n} units" has a verb there, and would say "1 units".
  const miscounted = plausibility === "strained" &&
    counted.some(({ slot }) =>
      !someNode(analyses[0].form, (node) => childOf(node, "Num")?.pred === slot)
    );
  if (!plausibility || plausibility === "foreign" || miscounted) {
    return { form: revise(fixedForm(finished(sentence)), { classes: counted.map(countedClass) }) };
  }
  const found = /^\p{Lu}/u.test(sentence) ? capitalOf(analyses[0].form) : undefined;
  const capital = found && !options.isName?.(found.word) ? found : undefined;
  if (capital?.name && !isName(openingPhrase(analyses[0].form)![0])) {
    const isName = (text: string): boolean => text === capital.word || !!options.isName?.(text);
    const named = analysesOf(sentence, { ...options, isName });
    if (named.length > 0) analyses = named;
  }
  let [{ form }] = analyses;
  const [word] = capital?.doubtful && openingPhrase(form) || [];
  form = mapNodes(form, (node) => node === word ? withFinding(node, "doubtful-capital") : node);
  const doubt = doubtOf(analyses.map(({ form }) => form)) ??
    (plausibility === "strained" ? "its only reading is a far-fetched one" : undefined);
  return doubt ? { form: withFinding(form, "doubtful-reading"), doubt } : { form };
}
