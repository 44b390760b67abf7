/** Reads a domain's `record`, `report` or `claim`. */
import { DomainError, type Place } from "../diagnostics/errors.ts";
import { readComparison } from "./comparison.ts";
import { type DomainOf, entriesFor } from "./domain.ts";
import type { Formula } from "./formula.ts";
import { type Call, checkIsFact, entityParts, type Fail, pieceOf, sentenceOf } from "./notation.ts";
import { isBlock, isRelation, RELATIONS } from "./plan.ts";
import { cutAtBraces } from "./slots.ts";
import { type Expression, type Piece, readExpression } from "./syntax.ts";
import type { Operand, Phrase, Template } from "./template.ts";
import { readTraits } from "./traits.ts";

/** What a template is read against. */
interface Context extends Pick<DomainOf<unknown>, "entries"> {
  /** Reads a formula. Without it, a condition is one comparison. */
  readonly read: ((text: string, start: Place) => Formula) | undefined;
}

const fail: Fail = (fault) => new DomainError(fault);

function phraseOf({ text }: Piece, place: Place): Phrase {
  return cutAtBraces(text, (message) => fail({ message, ...place }));
}

function operandOf(expression: Expression): Operand {
  const { place } = expression;
  if (expression.kind === "list") return { kind: "list", items: expression.items.map(operandOf) };
  if (
    expression.kind === "call" && expression.name !== "entity" &&
    JSON.stringify(expression.items).includes('"text":"{')
  ) {
    const message =
      `a fact takes cells, not formulas; give ${expression.name}(…) a name under computed`;
    throw fail({ message, ...place });
  }
  if (expression.kind !== "call" || expression.name !== "entity") {
    return { kind: "phrase", phrase: phraseOf(pieceOf(expression, fail), place) };
  }
  const [name, traits] = entityParts(expression, fail);
  readTraits(
    traits.map(([trait, { text }]) => [trait, text.includes("{") ? "" : text]),
    (message) => fail({ message, ...place }),
  );
  return {
    kind: "entity",
    name: phraseOf(name, place),
    traits: traits.map(([trait, value]) => [trait, phraseOf(value, place)]),
  };
}

function controlOf({ name, items, place }: Call, context: Context): Template {
  const when = name === "when";
  if (items.length < 2 || items.length > (when ? 3 : 2)) {
    const takes = when
      ? "a condition, a plan and perhaps another for otherwise"
      : "a {column} and one plan";
    throw fail({ message: `${name} takes ${takes}`, ...place });
  }
  const [{ text }, start] = [pieceOf(items[0], fail), items[0].place];
  const refuse = (message: string): Error => fail({ message, ...start });
  const [, cell] = /^\{([^{}]*)\}$/.exec(text) ?? [];
  const formula = cell !== undefined
    ? { cell: cell.trim() }
    : (when ? readComparison(text, !context.read, refuse) : undefined) ??
      (text.includes("{") ? context.read?.(text, start) : undefined);
  if (!formula) {
    throw refuse(
      when
        ? "when needs a condition such as {price} < 15"
        : "each takes a {column} that holds a list",
    );
  }
  const [body, otherwise] = items.slice(1).map((item) => templateOf(item, context));
  return when
    ? { kind: "when", condition: formula, body, otherwise }
    : { kind: "each", list: formula, body };
}

function templateOf(expression: Expression, context: Context): Template {
  const refuse = (message: string): Error => fail({ message, ...expression.place });
  if (expression.kind !== "call") {
    const parts = cutAtBraces(sentenceOf(expression, fail), refuse);
    if (parts.every((part) => typeof part === "string")) {
      return { kind: "sentence", sentence: parts.join("") };
    }
    throw refuse("a plain sentence cannot hold a cell; make it the wording of a fact");
  }
  const { name, items } = expression;
  if (name === "when" || name === "each") return controlOf(expression, context);
  if (isRelation(name)) {
    const children = items.map((item) => templateOf(item, context));
    if (children.filter(({ kind }) => kind !== "when").length > RELATIONS[name][1]) {
      throw refuse(`${name} takes two children, not ${items.length}; group them with infer(…)`);
    }
    return { kind: "relation", relation: name, children };
  }
  const nests = items.some((item) => item.kind === "call" && item.name !== "entity");
  if (isBlock(name) && items.length > 0 && (nests || !context.entries.has(name))) {
    return {
      kind: "relation",
      relation: name,
      children: items.map((item) => templateOf(item, context)),
    };
  }
  if (!context.entries.has(name)) checkIsFact(expression, fail);
  entriesFor(context, name, items.length, refuse);
  return { kind: "fact", fact: name, args: items.map(operandOf) };
}

export function readTemplate(text: string, start: Place, context: Context): Template {
  return templateOf(readExpression(text, start, true, fail), context);
}
