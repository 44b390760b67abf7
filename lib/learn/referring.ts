/** Rules of reference, from the anaphors that a text has and the phrases that it leaves out. */
import { classesOfDeterminer, PRONOUN_CLASSES } from "../english/combining_words.ts";
import { INDEFINITE_ARTICLE } from "../english/function_words.ts";
import { pronounOf } from "../english/syntax.ts";
import { childOf, makeNode } from "../lf/form.ts";
import { classTest } from "../rules/declarations.ts";
import { faultOf } from "../rules/audit.ts";
import type { Constraint, Pattern, Rule } from "../rules/rule.ts";
import { type Draft, patternOf } from "./draft.ts";
import type { Ellipsis } from "./ellipsis.ts";
import type { Anaphor } from "./resolve.ts";

const ENTITY = "$entity";

function constraintsOf(name: string, classes: string): Constraint[] {
  return classes.split(" ").filter(Boolean).map((one) => (
    { test: one[0] === "!" ? "isnt" : "is", name, others: [one.replace("!", "")] }
  ));
}

function draftWith(
  from: Partial<Pattern>,
  required: readonly Constraint[],
  to: Partial<Pattern>,
): Draft | string {
  const rule: Rule = {
    name: "",
    weight: 0,
    from: patternOf(from),
    where: required,
    to: patternOf(to),
    connectives: [],
    eitherOrder: false,
  };
  const fault = faultOf(rule);
  return fault ? `it ${fault}` : { rule, required, fixed: [] };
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
  return draftWith({ name: ENTITY, ...sides[kind][0] }, required, sides[kind][1]);
}

/** The rule that leaves out a phrase. The engine offers it only those that a reader would supply. */
export function elidingDraft({ kind, phrase }: Ellipsis): Draft | string {
  const name = `$${kind}`;
  const features = [{ name: "gapped", value: "+" }];
  if (kind === "owner") {
    // The grammar has a silent pronoun stand for any owner.
    const preds = [pronounOf(makeNode({ referent: { id: "", person: false } }))!];
    const to = { preds, features: [...features, { name: "num", value: "sg" }] };
    return draftWith({ name }, constraintsOf(name, "noun !numbered !ranked-noun"), to);
  }
  const noun = classTest("numbered")(phrase) ? "numbered" : "ranked-noun";
  const required = constraintsOf(name, kind === "tail" ? "preposition" : noun);
  return draftWith({ name }, required, { name, features });
}
