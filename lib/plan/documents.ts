/** Documents: a plan as a run of headings, paragraphs and bullets, less the parts that were dropped. */
import { isObject } from "../diagnostics/objects.ts";
import { isBlock, leavesOf, type Plan, type Relation, type RelationPlan } from "./plan.ts";

/** A plan's tree of relations, with each leaf as its position. */
export type Outline = number | {
  readonly relation: Relation;
  readonly children: readonly Outline[];
  /** Whether the children of an `infer` keep their order. */
  readonly ordered?: boolean;
};

/** A stretch of a document whose clauses combine with no others. */
export interface Block {
  readonly kind: "heading" | "paragraph" | "bullet";
  /** Whether it is a bullet that follows another of its list. */
  readonly continues: boolean;
  readonly outline: Outline;
}

/** Whether a plan is made of blocks. */
export function isDocument(plan: Plan): boolean {
  if (!("relation" in plan)) return false;
  return plan.relation === "optional" ? plan.children.some(isDocument) : isBlock(plan.relation);
}

/** A heading goes with its section: it is left out if all that was written under it is empty. */
export function withSections<Item>(
  items: readonly (Item | undefined)[],
  isHeading: (item: Item) => boolean,
): Item[] {
  const heads = (item: Item | undefined): boolean => item !== undefined && isHeading(item);
  return items.flatMap((item, at) => {
    if (item === undefined) return [];
    if (!heads(item)) return [item];
    let end = at + 1;
    while (end < items.length && items[end] === undefined) end++;
    const emptied = end > at + 1 && (end === items.length || heads(items[end]));
    return emptied ? [] : [item];
  });
}

class Outliner {
  readonly #dropped: (leaf: number) => boolean;
  #next = 0;

  constructor(dropped: (leaf: number) => boolean) {
    this.#dropped = dropped;
  }

  /** The children of an `optional` stand in its place. */
  parts(plan: Plan): Outline[] {
    if (!("relation" in plan)) return this.#dropped(this.#next++) ? [] : [this.#next - 1];
    const { relation, children } = plan;
    const groups = children.map((child) => this.parts(child));
    if (isBlock(relation)) return groups.flat();
    // What follows a lost claim or topic must not be taken for one.
    const headless = /^(justify|elaboration)$/.test(relation) && groups[0].length === 0;
    const paired = children.length === 2 && !/^(infer|sequence)$/.test(relation) && !headless;
    const parts = paired ? groups.flatMap((group) => joined(group) ?? []) : groups.flat();
    return parts.length > 1
      ? [{ relation: headless ? "infer" : relation, children: parts }]
      : parts;
  }

  /** An empty block is `undefined`. */
  blocks(plan: Plan): (Block | undefined)[] {
    const name = "relation" in plan && isDocument(plan) ? plan.relation : "paragraph";
    const children = "relation" in plan ? plan.children : [];
    if (name === "document" || name === "optional") {
      return children.flatMap((child) => this.blocks(child));
    }
    if (name !== "bullets") {
      const outline = joined(this.parts(plan), true);
      const kind = name === "heading" ? name : "paragraph";
      return [outline === undefined ? undefined : { kind, continues: false, outline }];
    }
    const bullets = children.flatMap((child) => this.parts(child));
    return bullets.length === 0
      ? [undefined]
      : bullets.map((outline, at) => ({ kind: "bullet", continues: at > 0, outline }));
  }
}

function joined(parts: readonly Outline[], ordered: boolean = false): Outline | undefined {
  return parts.length > 1 ? { relation: "infer", children: parts, ordered } : parts[0];
}

/** A plan that is no document is one paragraph. */
export function blocksOf(plan: Plan, dropped: (leaf: number) => boolean): Block[] {
  return withSections(new Outliner(dropped).blocks(plan), ({ kind }) => kind === "heading");
}

export function leavesIn(outline: Outline): number[] {
  return typeof outline === "number" ? [outline] : outline.children.flatMap(leavesIn);
}

/** The leaves of each `optional`, in the order in which they are dropped: the last one first. */
export function optionalsOf(root: Plan): number[][] {
  const found: number[][] = [];
  let next = 0;
  const visit = (plan: Plan): void => {
    if (!("relation" in plan)) return void next++;
    if (plan.relation === "optional") found.push(leavesOf(plan).map((_, at) => next + at));
    plan.children.forEach(visit);
  };
  visit(root);
  return found.reverse();
}

/** A domain's own fact wins over the block of its name, so `heading("A")` may be that fact's leaf. */
export function withOwnFacts(plan: Plan, isFact: (name: string) => boolean): Plan {
  // The plan has not been checked yet.
  const { relation, children, place }: Partial<RelationPlan> = isObject(plan) ? plan : {};
  if (relation === undefined || !Array.isArray(children)) return plan;
  const args = children.flatMap((child) =>
    isObject(child) && "sentence" in child ? String(child.sentence) : []
  );
  if (isFact(relation) && args.length === children.length) return { fact: relation, args, place };
  return { ...plan, relation, children: children.map((child) => withOwnFacts(child, isFact)) };
}
