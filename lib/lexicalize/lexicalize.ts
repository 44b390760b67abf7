/** The first stage: each leaf of a plan gets its logical forms. */
import { withIt, withPluralSubject } from "../english/agreement/pronouns.ts";
import { isOfClass, withFinding } from "../english/semantics.ts";
import type { Dialect } from "../english/words/inflect.ts";
import { mapNodes, type Node, revise } from "../lf/form.ts";
import { standingOf } from "../records/advice.ts";
import type { FactInText } from "../plan/amounts.ts";
import { type Block, blocksOf, isDocument, leavesIn, type Outline } from "../plan/documents.ts";
import { selectEntry } from "../plan/entries.ts";
import { type Leaf, leavesOf, type Plan, type Relation } from "../plan/plan.ts";
import type { Fault, Place } from "../diagnostics/errors.ts";
import { Entities } from "./entities.ts";
import { misplacedVerb } from "../english/misfits.ts";
import { type Domain, fill, isFixed } from "./wording.ts";

/** One way to say a leaf. */
export interface Phrasing {
  /** The wording, or the plain sentence. */
  readonly text: string;
  /** One for each sentence. */
  readonly forms: readonly Node[];
}

export interface LexicalLeaf {
  readonly leaf: Leaf;
  readonly phrasings: readonly Phrasing[];
  /** Whether it looks back to what was said before, which must therefore stay as it was given. */
  readonly anaphoric: boolean;
  /** How good its value is, where the domain has a scale for it. */
  readonly worth: number | undefined;
  /** In a document, the block that it stands in. */
  readonly block?: Block;
  /** Whether it is left out, to keep the text within its length. */
  readonly dropped?: boolean;
}

export type LexicalTree =
  | LexicalLeaf
  | {
    readonly relation: Relation;
    readonly children: readonly LexicalTree[];
    /** Whether the children of an `infer` keep their order; and whether they are blocks, which never combine. */
    readonly ordered?: boolean;
    readonly apart?: boolean;
  };

/** Gives the forms of a plain sentence, in which `names` are known to be names. */
export type SentenceReader = (
  text: string,
  names: readonly string[],
  place: Place | undefined,
) => readonly Node[];

/** A word that has a capital in mid-sentence, with none beside it, is a name at the start of one too. */
function capitalizedIn(leaf: Leaf): string[] {
  const alone = /(?<=(?<![\p{L}'’])\p{Ll}+,? )\p{Lu}\p{Ll}+(?![\p{L}-]| \p{Lu})/gu;
  return "sentence" in leaf ? leaf.sentence.match(alone) ?? [] : [];
}

/** Adds to `warnings` what is in doubt about one sentence of a leaf. A domain has its own for its wordings. */
function withDoubts(form: Node, leaf: Leaf, alone: boolean, warnings: Fault[]): Node {
  const warn = (message: string): void => {
    if (!warnings.some((one) => one.message === message)) warnings.push({ message, ...leaf.place });
  };
  const doubtful = isOfClass(form, "doubtful-reading");
  if ("sentence" in leaf) {
    if (isFixed(form)) warn(`"${form.pred}" was not parsed; it stays as fixed words`);
    if (doubtful && !alone) {
      warn(`"${leaf.sentence}" may have been misread, so it is combined with nothing`);
    }
    return form;
  }
  const verb = doubtful ? undefined : misplacedVerb(form);
  if (!verb) return form;
  warn(
    `"${verb.pred}" looks like a verb, which a slot cannot hold, so ${leaf.fact} is combined with nothing`,
  );
  return withFinding(form, "doubtful-reading");
}

export function lexicalizePlan(
  plan: Plan,
  domain: Domain,
  dialect: Dialect,
  readSentence: SentenceReader,
): { readonly leaves: readonly LexicalLeaf[]; readonly warnings: readonly Fault[] } {
  const leaves = leavesOf(plan);
  const entities = new Entities(domain, leaves);
  const { referentOf, isOfKind, written } = entities;
  // Facts go first, since they say which words of a plain sentence are names.
  const filled = leaves.map((fact, at): Phrasing[] | undefined => {
    if (!("fact" in fact)) return undefined;
    const { parameters, wordings } = selectEntry(domain, fact, isOfKind);
    const filling = { fact, parameters, facts: [at], dialect, names: written, referentOf };
    return wordings.map((wording) => ({
      text: wording.text,
      forms: withIt(wording.forms, fill(wording, filling)),
    }));
  });
  const names = filled.includes(undefined)
    ? [...new Set([...entities.names, ...domain.entities.keys(), ...leaves.flatMap(capitalizedIn)])]
    : [];
  const warnings = entities.warnings();
  // What has a block to itself has nothing to be combined with.
  const alone = new Set(
    isDocument(plan) ? blocksOf(plan, () => false).map(({ outline }) => outline) : [],
  );
  const worded = leaves.map((leaf, at): Phrasing[] => {
    const facts = [at];
    const phrasings = "fact" in leaf ? filled[at]! : [{
      text: leaf.sentence,
      forms: (domain.sentences.get(leaf.sentence) ??
        readSentence(
          leaf.sentence,
          names.filter((name) => leaf.sentence.includes(name)),
          leaf.place,
        ))
        .map((form) => mapNodes(form, (node) => revise(node, { facts }))),
    }];
    const checked = phrasings.map(({ text, forms }) => ({
      text,
      forms: forms.map((form) => withDoubts(form, leaf, alone.has(at), warnings)),
    }));
    for (const { forms } of checked) {
      for (const form of forms) entities.survey(form, at);
    }
    return checked;
  });
  const recognized = worded.map((phrasings) =>
    phrasings.map(({ forms }) => forms.map((form) => entities.recognize(form)))
  );
  entities.shorten();
  // Only now is it known which entities their author takes for plural.
  const lexical = leaves.map((leaf, at): LexicalLeaf => ({
    leaf,
    phrasings: worded[at].map(({ text }, way) => ({
      text,
      forms: recognized[at][way].map(withPluralSubject),
    })),
    anaphoric: entities.descriptions.looksBack(at),
    worth: ((leaf as FactInText).masked ?? standingOf(domain, leaf))?.worth,
  }));
  return { leaves: lexical, warnings };
}

/** The leaves of a plan, each with its block if the plan is a document, or marked as dropped. */
export function withBlocks(
  plan: Plan,
  leaves: readonly LexicalLeaf[],
  dropped?: (leaf: number) => boolean,
): readonly LexicalLeaf[] {
  const laidOut = isDocument(plan);
  if (!laidOut && !dropped) return leaves;
  const placed = leaves.map((leaf): LexicalLeaf => ({ ...leaf, dropped: true }));
  for (const block of blocksOf(plan, dropped ?? (() => false))) {
    for (const at of leavesIn(block.outline)) {
      placed[at] = { ...leaves[at], block: laidOut ? block : undefined };
    }
  }
  return placed;
}

/** A plan with its leaves in their lexicalized forms. It has no children if all were dropped. */
export function treeOf(plan: Plan, leaves: readonly LexicalLeaf[]): LexicalTree {
  const build = (part: Outline): LexicalTree => {
    if (typeof part !== "number") return { ...part, children: part.children.map(build) };
    const leaf = leaves[part];
    if (leaf?.phrasings.length && leaf.phrasings.every(({ forms }) => forms.length > 0)) {
      return leaf;
    }
    throw new TypeError(`leaf ${part + 1} of the plan has no logical form`);
  };
  const children = blocksOf(plan, (at) => leaves[at]?.dropped ?? false).map(({ outline }) =>
    build(outline)
  );
  return children.length === 1
    ? children[0]
    : { relation: "infer", children, ordered: true, apart: true };
}
