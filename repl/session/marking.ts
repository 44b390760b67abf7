/** Finds where a text was glued, and why, by asking the chart again. */
import type { Grammar } from "../../lib/ccg/grammar.ts";
import { isFixed } from "../../lib/lexicalize/wording.ts";
import type { Realized } from "../../lib/pipeline/alternatives.ts";
import type { Settings } from "../../lib/pipeline/options.ts";
import { grammarOf, realizeSentence } from "../../lib/pipeline/stages/realize.ts";
import { GLUE } from "../../lib/realize/edge.ts";
import type { Realization } from "../../lib/realize/realize.ts";
import type { Sign } from "../../lib/realize/sign.ts";
import type { Marked } from "../view/result.ts";

/** The spaces in a sentence at which glue joins two fragments. */
export function seamsOf({ lexicon }: Grammar, { text, words, sign }: Realization): number[] {
  const seams = new Set<number>();
  let passed = 0;
  const visit = ({ step, left, right }: Sign): void => {
    if (!left) return void (passed += step.instance?.word ? 1 : 0);
    visit(left);
    if (step.rule === GLUE) {
      const before = lexicon.write(words.slice(0, passed).map(({ word }) => word));
      seams.add(text.indexOf(" ", before.length));
    }
    if (right) visit(right);
  };
  visit(sign);
  return [...seams].filter((seam) => seam > 0);
}

export function* marked(
  { text, said }: Realized,
  settings: Settings,
): Generator<undefined, Marked> {
  const seams: number[] = [];
  const reasons: string[] = [];
  let offset = 0;
  for (const { form, status, text: sentence } of said) {
    offset = text.text.indexOf(sentence, offset);
    if (isFixed(form)) reasons.push(`the grammar cannot parse "${sentence}"; it stays as written`);
    else if (status === "glued") {
      const [best] = (yield* realizeSentence(settings, form, true)).realizations;
      if (best) seams.push(...seamsOf(grammarOf(settings), best).map((seam) => seam + offset));
      reasons.push(...best?.explanations ?? []);
    }
    offset += sentence.length;
  }
  return { ...text, seams, reasons };
}
