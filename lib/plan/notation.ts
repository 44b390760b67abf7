/** Plans as text: `contrast(decor(Sonia Rose, good), "Bienvenue is cheap.")`. */
import { type Fault, type Place, PlanError } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import {
  type Argument,
  BLOCKS,
  isBlock,
  isList,
  isRelation,
  type Plan,
  RELATIONS,
  textOf,
} from "./plan.ts";
import { type Expression, type Piece, printName, readExpression } from "./syntax.ts";
import { readTraits } from "./traits.ts";

export type Fail = (fault: Fault) => Error;
export type Call = Expression & { readonly kind: "call" };

const failPlan: Fail = (fault) => new PlanError(fault);

/** The one piece of a value. */
export function pieceOf(expression: Expression, fail: Fail): Piece {
  const { place } = expression;
  if (expression.kind === "list") throw fail({ message: "a list cannot stand here", ...place });
  if (expression.kind === "call") {
    throw fail({ message: 'a value that holds "(" needs double quotes around it', ...place });
  }
  if (expression.pieces.length > 1) {
    const message = String.raw`a value that holds a quotation mark needs quotes, and \" inside`;
    throw fail({ message, ...place });
  }
  return expression.pieces[0] ?? { quoted: false, text: "" };
}

/** The name and the `trait=value` pairs of `entity(…)`. */
export function entityParts(call: Call, fail: Fail): [Piece, (readonly [string, Piece])[]] {
  const [name, ...rest] = call.items;
  if (!name) throw fail({ message: "entity needs a name", ...call.place });
  const traits = rest.map((item): [string, Piece] => {
    const [first, second] = item.kind === "text" ? item.pieces : [];
    const [, trait, text] = /^([^=]+?)\s*=\s*(.*)$/.exec(first?.text ?? "") ?? [];
    if (trait === undefined || (second && text !== "")) {
      throw fail({ message: "expected a trait such as gender=female", ...item.place });
    }
    return [trait, second ?? { quoted: false, text }];
  });
  return [pieceOf(name, fail), traits];
}

/** Refuses a call that has plans for children but is no relation. */
export function checkIsFact({ name, items, place }: Call, fail: Fail): void {
  const plans = items.filter((item) => item.kind === "call" && item.name !== "entity");
  const hint = plans.length > 0 ? didYouMean(name, [...Object.keys(RELATIONS), ...BLOCKS]) : "";
  if (plans.length === 0 || (hint === "" && plans.length < items.length)) return;
  const known = `; the relations are ${Object.keys(RELATIONS).join(", ")}`;
  throw fail({ message: `unknown relation "${name}"${hint || known}`, ...place });
}

/** The plain sentence that stands where a plan should. */
export function sentenceOf(expression: Expression, fail: Fail): string {
  const [piece, extra] = expression.kind === "text" ? expression.pieces : [];
  if (piece?.quoted && !extra) return piece.text;
  const message = extra && piece.quoted
    ? 'expected "," after the sentence'
    : /^[“”‘']/.test(piece?.text ?? "")
    ? 'a plain sentence needs straight double quotes (")'
    : 'expected a fact such as name(a, b), a relation, or a sentence in "double quotes"';
  throw fail({ message, ...expression.place });
}

function argumentOf(expression: Expression): Argument {
  if (expression.kind === "list") return expression.items.map(argumentOf);
  if (expression.kind !== "call" || expression.name !== "entity") {
    return pieceOf(expression, failPlan).text;
  }
  const [name, pairs] = entityParts(expression, failPlan);
  const traits = readTraits(
    pairs.map(([trait, { text }]) => [trait, text]),
    (message) => failPlan({ message, ...expression.place }),
  );
  return { entity: name.text, ...traits };
}

function isPlan(item: Expression): boolean {
  return item.kind === "call"
    ? item.name !== "entity"
    : item.kind === "text" && !!item.pieces[0]?.quoted;
}

function planOf(expression: Expression): Plan {
  const { place } = expression;
  if (expression.kind !== "call") return { sentence: sentenceOf(expression, failPlan), place };
  const { name, items } = expression;
  if (isRelation(name) || (isBlock(name) && items.length > 0 && items.every(isPlan))) {
    return { relation: name, children: items.map(planOf), place };
  }
  checkIsFact(expression, failPlan);
  return { fact: name, args: items.map(argumentOf), place };
}

/** Reads one plan. `start` is the place of its first character. */
export function readPlan(text: string, start: Place = {}): Plan {
  return planOf(readExpression(text, start, false, failPlan));
}

export function printArgument(argument: Argument): string {
  if (isList(argument)) return `[${argument.map(printArgument).join(", ")}]`;
  if (typeof argument !== "object") {
    return printName(textOf(argument)) || '""';
  }
  const { entity, ...traits } = argument;
  const pairs = Object.entries(traits).filter(([, value]) => value !== undefined)
    .map(([trait, value]) => `, ${trait}=${printArgument(value)}`);
  return `entity(${printArgument(entity)}${pairs.join("")})`;
}

/** A plan on one line, or given an `indent`, one leaf a line. */
export function printPlan(plan: Plan, indent?: string): string {
  if ("sentence" in plan) return JSON.stringify(plan.sentence);
  if ("fact" in plan) return `${printName(plan.fact)}(${plan.args.map(printArgument).join(", ")})`;
  const inner = indent === undefined ? undefined : `${indent}  `;
  const children = plan.children.map((child) => printPlan(child, inner));
  if (inner === undefined) return `${plan.relation}(${children.join(", ")})`;
  return `${plan.relation}(\n${inner}${children.join(`,\n${inner}`)})`;
}
