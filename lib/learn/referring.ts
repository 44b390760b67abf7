/** Rules of reference, from the anaphors that a text has and the entities that they stand for. */
import { classesOfDeterminer, PRONOUN_CLASSES } from "../english/combining_words.ts";
import { INDEFINITE_ARTICLE } from "../english/function_words.ts";
import { childOf } from "../lf/form.ts";
import { classTest } from "../rules/declarations.ts";
import { faultOf } from "../rules/audit.ts";
import type { Constraint, Pattern, Rule } from "../rules/rule.ts";
import { type Draft, patternOf } from "./draft.ts";
import type { Anaphor } from "./resolve.ts";

const ENTITY = "$entity";

function constraintsOf(name: string, classes: string): Constraint[] {
  return classes.split(" ").filter(Boolean).map((one) => (
    { test: one[0] === "!" ? "isnt" : "is", name, others: [one.replace("!", "")] }
  ));
}

/** The rule that gives an anaphor, or why there is none. */
export function referringDraft({ entity, kind, expression }: Anaphor): Draft | string {
  const determiner = childOf(expression, "Det")?.pred ?? "";
  const links = [{ rel: "Det", node: patternOf({ preds: [determiner] }) }];
  const choices = kind === "pronoun"
    ? PRONOUN_CLASSES[expression.pred] ?? []
    : [kind === "short" ? "" : classesOfDeterminer(determiner)];
  const required = choices.map((classes) => constraintsOf(ENTITY, classes)).find((all) =>
    all.every(({ test, others }) => classTest(others[0])(entity) === (test === "is"))
  );
  if (!required) return `"${expression.pred}" does not agree with what is known of ${entity.pred}`;
  const number = [{ name: "num", value: "?n" }];
  const article = [{ rel: "Det", node: patternOf({ preds: [INDEFINITE_ARTICLE] }) }];
  const apposition = [{ rel: "ApposRel", node: patternOf({ name: "$noun", links: article }) }];
  const sides: Record<Anaphor["kind"], readonly [Partial<Pattern>, Partial<Pattern>]> = {
    pronoun: [{}, { preds: [expression.pred], features: expression.features }],
    short: [{ features: number }, { preds: ["{short}"], features: number }],
    noun: [{}, { preds: ["{noun}"], features: expression.features, links }],
    description: [{ links: apposition }, { name: "$noun", links }],
  };
  if (kind === "description") required.push(...constraintsOf("$noun", "light"));
  const rule: Rule = {
    name: "",
    weight: 0,
    from: patternOf({ name: ENTITY, ...sides[kind][0] }),
    where: required,
    to: patternOf(sides[kind][1]),
    connectives: [],
    eitherOrder: false,
  };
  const fault = faultOf(rule);
  return fault ? `it ${fault}` : { rule, required, fixed: [] };
}
