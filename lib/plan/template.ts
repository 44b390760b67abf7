/** A domain's `record` or `report`: a plan with cells, conditions and repetition. */
import { cellsIn, type Formula } from "./formula.ts";
import type { BlockName, Relation } from "./plan.ts";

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

export type Template =
  | {
    readonly kind: "relation";
    readonly relation: Relation | BlockName;
    readonly children: readonly Template[];
  }
  | { readonly kind: "fact"; readonly fact: string; readonly args: readonly Operand[] }
  | { readonly kind: "sentence"; readonly sentence: string }
  | { readonly kind: "each"; readonly list: Formula; readonly body: Template }
  | {
    readonly kind: "when";
    readonly condition: Formula;
    readonly body: Template;
    readonly otherwise?: Template;
  };

export interface Templates {
  readonly record?: Template;
  /** What a recommendation asserts of a row. */
  readonly claim?: Template;
  /** The plan for a whole table. */
  readonly report?: Template;
}

export function templatesOf({ record, claim, report }: Templates): Template[] {
  return [record, claim, report].filter((one) => one !== undefined);
}

/** A template and all those within it. */
export function stepsOf(template: Template): Template[] {
  const inner = "children" in template
    ? template.children
    : "body" in template
    ? [template.body]
    : [];
  const otherwise = template.kind === "when" && template.otherwise ? [template.otherwise] : [];
  return [template, ...[...inner, ...otherwise].flatMap(stepsOf)];
}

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
      return [...cellsIn(template.list, underEach), ...underEach ? cellsOf(template.body) : []];
    case "when":
      return [
        ...cellsIn(template.condition, underEach),
        ...[template.body, template.otherwise].flatMap((one) => one ? cellsOf(one, underEach) : []),
      ];
  }
}

/** A template's conditions, and the lists that it goes through. */
export function formulasIn(template: Template): Formula[] {
  return stepsOf(template).flatMap((step) =>
    step.kind === "when" ? step.condition : step.kind === "each" ? step.list : []
  );
}

/** The plain sentences in a domain's templates. */
export function sentencesIn(templates: Templates): string[] {
  return templatesOf(templates).flatMap(stepsOf)
    .flatMap((step) => step.kind === "sentence" ? step.sentence : []);
}
