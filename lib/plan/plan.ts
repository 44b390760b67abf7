/** Text plans: trees of rhetorical relations over facts and plain sentences. */
import type { Place } from "../diagnostics/errors.ts";
import { digitsOf } from "../values/numbers.ts";

/** Each relation, with the least and the most children that it takes. */
export const RELATIONS = {
  infer: [2, Infinity],
  contrast: [2, 2],
  justify: [2, Infinity],
  elaboration: [2, Infinity],
  similarity: [2, 2],
  sequence: [2, Infinity],
  result: [2, 2],
  concession: [2, 2],
} as const;

export type Relation = keyof typeof RELATIONS;

/** What lays a text out, and what may be dropped from it. Each takes one child or more. */
export const BLOCKS = ["document", "heading", "paragraph", "bullets", "optional"] as const;

export type BlockName = (typeof BLOCKS)[number];

export type Gender = "male" | "female" | "neutral";

/** What may be known of an entity, from a kind, a domain's `entities` or `entity(…)`. */
export interface Traits {
  /** Tells apart two entities of one name. */
  readonly id?: string;
  /** One of the domain's kinds, whose traits and entries it takes. */
  readonly kind?: string;
  /** Any gender makes it a person; `neutral` asks for singular "they". */
  readonly gender?: Gender;
  readonly person?: boolean;
  readonly plural?: boolean;
  /** What it is, for "this restaurant". */
  readonly noun?: string;
  /** Its name after the first mention. */
  readonly short?: string;
}

/** A name with what is known of it. */
export interface EntityArgument extends Traits {
  readonly entity: string;
}

export type Argument = string | number | boolean | EntityArgument | readonly Argument[];

export interface RelationPlan {
  readonly relation: Relation | BlockName;
  readonly children: readonly Plan[];
  readonly place?: Place;
}

export interface FactPlan {
  readonly fact: string;
  readonly args: readonly Argument[];
  readonly place?: Place;
}

export interface SentencePlan {
  readonly sentence: string;
  readonly place?: Place;
}

export type Plan = RelationPlan | FactPlan | SentencePlan;

export type Leaf = FactPlan | SentencePlan;

export function isRelation(name: string): name is Relation {
  return Object.hasOwn(RELATIONS, name);
}

export function isBlock(name: string): name is BlockName {
  return BLOCKS.some((block) => block === name);
}

/** Whether the children of a call of this name are plans, and not arguments. */
export function holdsPlans(name: string): boolean {
  return isRelation(name) || isBlock(name);
}

export function isList(argument: Argument): argument is readonly Argument[] {
  return Array.isArray(argument);
}

/** The items of a list, or any other argument alone. */
export function itemsOf(argument: Argument): readonly Argument[] {
  return isList(argument) ? argument : [argument];
}

/** An argument's text; for a list, that of its items. */
export function textOf(argument: Argument): string {
  if (isList(argument)) return argument.map(textOf).join(", ");
  if (typeof argument === "number") return digitsOf(argument);
  return typeof argument === "object" ? argument.entity : String(argument);
}

/** The facts and sentences of a plan, in the written order. Spans count them from 0. */
export function leavesOf(plan: Plan, leaves: Leaf[] = []): Leaf[] {
  if ("relation" in plan) { for (const child of plan.children) leavesOf(child, leaves); }
  else leaves.push(plan);
  return leaves;
}

/** A relation over what children there are: none make nothing, and one stands for itself unless in a block. */
export function relate(
  relation: Relation | BlockName,
  children: readonly Plan[],
): Plan | undefined {
  return children.length > (isBlock(relation) ? 0 : 1) ? { relation, children } : children[0];
}
