/** Sentence plans: one logical form, with how it was made and how it scores. */
import { isOfClass } from "../english/semantics.ts";
import { conjunctsOf } from "../english/sorts.ts";
import { digest, equivalent, signature } from "../lf/equivalence.ts";
import { childOf, featureOf, type Node, someNode, withFeature } from "../lf/form.ts";
import type { Relation } from "../plan/plan.ts";
import { count, sum, type Tally, type Weights } from "../rank/tally.ts";
import type { Rule } from "../rules/rule.ts";
import { styleOf } from "../english/style.ts";
import { isAnaphor, isDefining, isLinking, subjectOf } from "../english/syntax.ts";
import { isFixed } from "../lexicalize/wording.ts";

/** One application of a rule. */
export interface Step {
  readonly rule: Rule;
  readonly relation: Relation;
  readonly before: readonly [Sentence, Sentence];
  readonly after: readonly Node[];
}

export interface Sentence {
  /** Rules see it without its mood, which belongs to whatever node ends up on top. */
  readonly form: Node;
  readonly mood: string | undefined;
  /** A hash that sentences with the same words share. */
  readonly key: number;
  readonly words: number;
  readonly nodes: number;
  /** The score of its wordings and rules, and that with the score of its style. */
  readonly derivation: Tally;
  readonly tally: Tally;
  readonly step: Step | undefined;
  /** The plain sentences that it was made of. None, if it is one. */
  readonly parts: readonly Sentence[];
  /** Who or what it opens with, or "". */
  readonly subject: string;
  readonly connectives: readonly string[];
  /** Whether it leans on what comes before it, so that it must not be moved. */
  readonly dependent: boolean;
  /** Whether it may have been misread, so that no rule may do more than open it with a connective. */
  readonly doubtful: boolean;
  /** Whether it says what its subject is. */
  readonly defining: boolean;
  /** The worth of the one scaled fact that it says, and that fact's name. */
  readonly standing: { readonly fact: string; readonly worth: number } | undefined;
  /** What a rule index has found out about it: the answers given, and the roles that it cannot fill. */
  answers:
    | { readonly index: object; readonly given: number[]; readonly barred: number[] }
    | undefined;
}

const NONE: readonly never[] = [];

function subjectKey(form: Node): string {
  const subject = subjectOf(form);
  return !subject
    ? ""
    : subject.referent?.id ?? (subject.links.length > 0 ? signature(subject) : subject.pred);
}

function isDependent(form: Node): boolean {
  if (isFixed(form) || isOfClass(form, "doubtful-reading") || form.links.some(isLinking)) {
    return true;
  }
  if (someNode(form, (node) => node.kind === "word" && isAnaphor(node.pred))) return true;
  // With no name or value in it, "the price is high" is about whatever was last named.
  const subject = subjectOf(form);
  return !subject ||
    !someNode(subject, (node) => node.kind === "literal" || node.hint?.family === "name");
}

/** A sentence as its wording gives it. */
export function plainSentence(
  worded: Node,
  derivation: Tally,
  weights: Weights,
  standing?: Sentence["standing"],
): Sentence {
  const form = withFeature(worded, "mood", undefined);
  const { words, nodes, tally } = styleOf(form, weights);
  return {
    form,
    mood: featureOf(worded, "mood"),
    key: digest(form),
    words,
    nodes,
    derivation,
    tally: sum(derivation, tally),
    step: undefined,
    parts: NONE,
    subject: subjectKey(form),
    connectives: NONE,
    dependent: isDependent(form),
    doubtful: isOfClass(form, "doubtful-reading"),
    defining: isDefining(form),
    standing,
    answers: undefined,
  };
}

export function sameSentence(a: Sentence, b: Sentence): boolean {
  return a === b || (a.key === b.key && equivalent(a.form, b.form));
}

export function partsOf(sentence: Sentence): readonly Sentence[] {
  return sentence.parts.length > 0 ? sentence.parts : [sentence];
}

/** A sentence that a rule has made of one or two others. */
export function madeSentence(
  form: Node,
  sources: readonly Sentence[],
  step: Step,
  derivation: Tally,
  weights: Weights,
): Sentence {
  const { words, nodes, tally } = styleOf(form, weights);
  const [first, second] = sources;
  const parts = second ? [...partsOf(first), ...partsOf(second)] : partsOf(first);
  // "And then" repeats "then".
  const own = step.rule.connectives.length > 0 || step.after.length === 1
    ? step.rule.connectives.map((word) => word.startsWith("and_") ? word.slice(4) : word)
    : [step.rule.name];
  let made = sum(second ? sum(first.derivation, second.derivation) : first.derivation, derivation);
  // In "opened the door, came in and then sat down" the earlier connective has gone.
  if (own.length > 0 && form.pred !== first.form.pred && first.connectives.includes(own[0])) {
    made = count(made, weights, "repeated-connective");
  }
  return {
    form,
    mood: first.mood,
    key: digest(form),
    words,
    nodes,
    derivation: made,
    tally: sum(made, tally),
    step,
    parts,
    subject: subjectKey(form),
    connectives: own.length + first.connectives.length + (second?.connectives.length ?? 0) === 0
      ? NONE
      : [...first.connectives, ...second?.connectives ?? NONE, ...own],
    dependent: first.dependent || (second?.dependent ?? false) || step.after.length > 1,
    doubtful: first.doubtful,
    defining: childOf(form, "Arg0") !== undefined && conjunctsOf(form).some(isDefining),
    standing: second ? undefined : first.standing,
    answers: undefined,
  };
}

/** The form to realize. */
export function withMood({ mood }: Sentence, form: Node): Node {
  return withFeature(form, "mood", mood);
}

/** The rule applications behind some sentences, each after those that fed it. */
export function stepsOf(sentences: readonly Sentence[]): Step[] {
  const steps = new Set<Step>();
  const gather = ({ step }: Sentence): void => {
    if (!step || steps.has(step)) return;
    step.before.forEach(gather);
    steps.add(step);
  };
  sentences.forEach(gather);
  return [...steps];
}
