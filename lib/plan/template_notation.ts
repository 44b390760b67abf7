/** Reads a domain's `record`. */
import { DomainError, type Place } from "../diagnostics/errors.ts";
import { type DomainOf, entriesFor } from "./domain.ts";
import { type Call, checkIsFact, entityParts, type Fail, pieceOf, sentenceOf } from "./notation.ts";
import { isRelation, RELATIONS } from "./plan.ts";
import { cutAtBraces } from "./slots.ts";
import { type Expression, type Piece, readExpression } from "./syntax.ts";
import type { Comparison, Operand, Phrase, Template } from "./template.ts";
import { readTraits } from "./traits.ts";

const COMPARISONS: readonly Comparison[] = ["!=", "<=", ">=", "=", "<", ">"];
const fail: Fail = (fault) => new DomainError(fault);

function phraseOf({ text }: Piece, place: Place): Phrase {
  return cutAtBraces(text, (message) => fail({ message, ...place }));
}

function operandOf(expression: Expression): Operand {
  const { place } = expression;
  if (expression.kind === "list") return { kind: "list", items: expression.items.map(operandOf) };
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

function conditionOf(test: Expression, body: Template): Template {
  const sides: [Phrase[number][], Phrase[number][]] = [[], []];
  let comparison: Comparison | undefined;
  for (const piece of test.kind === "text" ? test.pieces : []) {
    const [, before, sign, after] = comparison || piece.quoted
      ? []
      : /^((?:\{[^}]*\}|[^{!<>=])*)([!<>=]+)(.*)$/.exec(piece.text) ?? [];
    if (sign === undefined) sides[comparison ? 1 : 0].push(...phraseOf(piece, test.place));
    else {
      comparison = COMPARISONS.find((one) => one === sign.replace("==", "="));
      [before, after].forEach((text, side) =>
        sides[side].push(...phraseOf({ quoted: false, text: text.trim() }, test.place))
      );
    }
  }
  const quoted = test.kind === "text" && test.pieces.some((piece) => piece.quoted);
  if (comparison) {
    return { kind: "when", left: sides[0], comparison, right: sides[1], quoted, body };
  }
  const message = `when needs a comparison such as {price} < 15, with ${COMPARISONS.join(" ")}`;
  throw fail({ message, ...test.place });
}

function controlOf(
  { name, items, place }: Call,
  domain: Pick<DomainOf<unknown>, "entries">,
): Template {
  if (items.length !== 2) {
    const first = name === "when" ? "a comparison" : "a {column}";
    throw fail({ message: `${name} takes ${first} and one plan`, ...place });
  }
  const body = templateOf(items[1], domain);
  if (name === "when") return conditionOf(items[0], body);
  const [cell, extra] = phraseOf(pieceOf(items[0], fail), place);
  if (typeof cell === "object" && extra === undefined) {
    return { kind: "each", column: cell.inside, body };
  }
  throw fail({ message: "each takes a {column} that holds a list", ...items[0].place });
}

function templateOf(expression: Expression, domain: Pick<DomainOf<unknown>, "entries">): Template {
  const refuse = (message: string): Error => fail({ message, ...expression.place });
  if (expression.kind !== "call") {
    const parts = cutAtBraces(sentenceOf(expression, fail), refuse);
    if (parts.every((part) => typeof part === "string")) {
      return { kind: "sentence", sentence: parts.join("") };
    }
    throw refuse("a plain sentence cannot hold a cell; make it the wording of a fact");
  }
  const { name, items } = expression;
  if (name === "when" || name === "each") return controlOf(expression, domain);
  if (isRelation(name)) {
    const children = items.map((item) => templateOf(item, domain));
    if (children.filter(({ kind }) => kind !== "when").length > RELATIONS[name][1]) {
      throw refuse(`${name} takes two children, not ${items.length}; group them with infer(…)`);
    }
    return { kind: "relation", relation: name, children };
  }
  checkIsFact(expression, fail);
  entriesFor(domain, name, items.length, refuse);
  return { kind: "fact", fact: name, args: items.map(operandOf) };
}

export function readTemplate(
  text: string,
  start: Place,
  domain: Pick<DomainOf<unknown>, "entries">,
): Template {
  return templateOf(readExpression(text, start, true, fail), domain);
}
