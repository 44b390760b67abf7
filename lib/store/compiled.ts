/**
 * A domain compiled to JSON, with any rules and model. It holds the definition as written and the
 * parse of each wording and formula, so that loading it needs no parser. Version 1 lacks the classes
 * of its words and `personhood`, and reads as a domain of whose words nothing is known. Versions 1
 * and 2 have no formulas. Version 4 may have shapes, and rules that include the built-in ones.
 */
import type { Node } from "../lf/form.ts";
import { rulesOf, writtenRules } from "../rules/builtin.ts";
import { printRules, readRuleFile } from "../rules/notation.ts";
import type { RuleSet } from "../rules/rule.ts";
import { withSlotClasses } from "../lexicalize/slot_classes.ts";
import type { Domain, Wording } from "../lexicalize/wording.ts";
import { type Options, settle } from "../pipeline/options.ts";
import { shapesFor } from "../pipeline/shapes/shapes.ts";
import { buildersOf } from "../plan/builders.ts";
import { readDefinition } from "../plan/definition.ts";
import type { WordingSource } from "../plan/domain.ts";
import { type Formula, isFormula } from "../plan/formula.ts";
import { sentencesIn } from "../plan/template.ts";
import { ModelError } from "../diagnostics/errors.ts";
import { isObject } from "../diagnostics/objects.ts";
import { checkVersion } from "../diagnostics/version.ts";
import { restoredForm, storedForm } from "./forms.ts";
import { readPlanModel } from "./model.ts";
import { restoredTemplate, stampOf } from "./shapes.ts";

const FORMAT = "syndeton-compiled";
const VERSION = 4;

/** What a compiled file comes to: options for `say`, `generate` and `alternatives`. */
export interface Compiled extends Options {
  readonly domain: Domain;
}

export function isCompiled(json: unknown): boolean {
  return isObject(json) && json.format === FORMAT;
}

/** Rules that only add to the built-in ones are stored without those, which are quicker to read. */
function printOwn({ all }: RuleSet): string | undefined {
  const builtin = writtenRules().all;
  if (!builtin.every((rule, at) => all[at] === rule)) return printRules(all);
  return all.length > builtin.length ? printRules(all.slice(builtin.length), true) : undefined;
}

/** `model` is the JSON of a model file, and `shapes` are what `shapesAhead` gave for the result. */
export function printCompiled(
  domain: Domain,
  given?: RuleSet,
  model?: unknown,
  shapes?: object,
): string {
  const rules = given && printOwn(given);
  const wordings = [
    ...[...domain.entries.values()].flat().flatMap(({ wordings }) => wordings),
    ...[...domain.sentences].map(([text, forms]) => ({ text, forms })),
  ];
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    domain: domain.definition,
    wordings: wordings.map(({ text, forms }) => ({ text, forms: forms.map(storedForm) })),
    formulas: Object.fromEntries(domain.formulas),
    personhood: Object.fromEntries(domain.personhood),
    rules,
    model,
    shapes: shapes && { stamp: stampOf(domain.definition, rules, model), texts: shapes },
  });
}

export function readCompiled(json: unknown, file?: string): Compiled {
  const { domain: definition, wordings, formulas, personhood: nouns = {}, rules, model, shapes } =
    checkVersion(
      json,
      FORMAT,
      VERSION,
      file,
    );
  const damaged = (): Error =>
    new ModelError({ message: "this compiled domain has been altered; compile it again", file });
  if (!Array.isArray(wordings) || typeof (rules ?? "") !== "string") throw damaged();
  if (!isObject(nouns)) throw damaged();
  const personhood = new Map(
    Object.entries(nouns).map(([noun, person]) => [noun, person === true]),
  );
  let next = 0;
  const formsOf = (text: string): Node[] => {
    const stored: unknown = wordings[next++];
    const forms = isObject(stored) && stored.text === text ? stored.forms : undefined;
    if (!Array.isArray(forms) || forms.length === 0) throw damaged();
    return forms.map((form, at) => restoredForm(form, `${at} ${text}`, damaged));
  };
  const restore = ({ text, parts }: WordingSource): Wording => (
    { text, slots: parts.filter((part) => typeof part !== "string"), forms: formsOf(text) }
  );
  const formulaOf = (text: string): Formula => {
    const stored = isObject(formulas) && formulas[text];
    if (isFormula(stored)) return stored;
    throw damaged();
  };
  const source = readDefinition(definition, undefined, formulas ? formulaOf : undefined);
  const entries = new Map([...source.entries].map(([fact, entries]) => [
    fact,
    entries.map((entry) => ({
      ...entry,
      wordings: entry.wordings.map((one) => withSlotClasses(fact, restore(one))),
    })),
  ]));
  const texts = new Set(sentencesIn(source));
  const sentences = new Map([...texts].map((text) => [text, formsOf(text)]));
  const facts = buildersOf(entries.keys());
  const compiled = {
    domain: { ...source, entries, facts, sentences, personhood, definition },
    ...typeof rules === "string" && { rules: rulesOf([readRuleFile(rules, file)]) },
    ...model !== undefined && { ranker: readPlanModel(model, file) },
  };
  const { texts: ahead, stamp }: Record<string, unknown> = isObject(shapes) ? shapes : {};
  if (isObject(ahead) && stamp === stampOf(definition, rules, model)) {
    const known = shapesFor(
      settle(compiled, { domain: () => compiled.domain, readSentence: () => [] }),
    );
    if (known) known.ahead = (key) => restoredTemplate(ahead[key]);
  }
  return compiled;
}

/** The options in the JSON that `syndeton compile` wrote. */
export function loadCompiled(json: unknown): Compiled {
  return readCompiled(json);
}
