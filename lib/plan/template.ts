/** A domain's `record`: a plan with cells, conditions and repetition. */
import type { Relation } from "./plan.ts";

/** Fixed text and `{column}` cells. */
export type Phrase = readonly (string | { readonly inside: string })[];

export type Operand =
  | { readonly kind: "phrase"; readonly phrase: Phrase }
  | { readonly kind: "list"; readonly items: readonly Operand[] }
  | {
    readonly kind: "entity";
    readonly name: Phrase;
    readonly traits: readonly (readonly [string, Phrase])[];
  };

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

export type Template =
  | {
    readonly kind: "relation";
    readonly relation: Relation;
    readonly children: readonly Template[];
  }
  | { readonly kind: "fact"; readonly fact: string; readonly args: readonly Operand[] }
  | { readonly kind: "sentence"; readonly sentence: string }
  | { readonly kind: "each"; readonly column: string; readonly body: Template }
  | {
    readonly kind: "when";
    readonly left: Phrase;
    readonly comparison: Comparison;
    readonly right: Phrase;
    /** Whether a side stands in quotes, which makes it text. */
    readonly quoted: boolean;
    readonly body: Template;
  };

/** The cells that a template reads. Those under `each` come from its items, if it has any. */
export function cellsOf(template: Template, underEach: boolean = true): string[] {
  const inPhrase = (phrase: Phrase): string[] =>
    phrase.flatMap((part) => typeof part === "string" ? [] : part.inside);
  const inOperand = (operand: Operand): string[] =>
    operand.kind === "list"
      ? operand.items.flatMap(inOperand)
      : operand.kind === "phrase"
      ? inPhrase(operand.phrase)
      : [operand.name, ...operand.traits.map(([, value]) => value)].flatMap(inPhrase);
  switch (template.kind) {
    case "sentence":
      return [];
    case "fact":
      return template.args.flatMap(inOperand);
    case "relation":
      return template.children.flatMap((child) => cellsOf(child, underEach));
    case "each":
      return [template.column, ...underEach ? cellsOf(template.body) : []];
    case "when":
      return [
        ...inPhrase([...template.left, ...template.right]),
        ...cellsOf(template.body, underEach),
      ];
  }
}

/** The fixed texts that a template's conditions compare cells with. */
export function operandsIn(template: Template | undefined): string[] {
  if (!template || template.kind === "fact" || template.kind === "sentence") return [];
  if (template.kind === "relation") return template.children.flatMap(operandsIn);
  const own = template.kind === "when" ? [...template.left, ...template.right] : [];
  return [...own.filter((part) => typeof part === "string"), ...operandsIn(template.body)];
}

/** The plain sentences in a template. */
export function sentencesIn(template: Template | undefined): string[] {
  if (!template || template.kind === "fact") return [];
  if (template.kind === "sentence") return [template.sentence];
  return template.kind === "relation"
    ? template.children.flatMap(sentencesIn)
    : sentencesIn(template.body);
}
