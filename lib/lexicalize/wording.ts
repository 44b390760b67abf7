/** Wordings: logical forms with holes, and how a fact's arguments fill them. */
import { article } from "../english/words/article.ts";
import { type Dialect, inflect } from "../english/words/inflect.ts";
import { countOf, formatValue, isSingularCount } from "../english/words/values.ts";
import {
  childOf,
  featureOf,
  type Link,
  makeNode,
  type Node,
  type Referent,
  revise,
  setFeature,
  withFeature,
} from "../lf/form.ts";
import type { DomainOf, Parameter, Slot } from "../plan/domain.ts";
import { type Argument, type FactPlan, isList, textOf } from "../plan/plan.ts";
import { PlanError } from "../diagnostics/errors.ts";
import type { Locate } from "../diagnostics/objects.ts";
import { withThey } from "./plurals.ts";
import { withReflexives } from "./reflexives.ts";
import { isIndefinite, isPlural, subjectOf } from "../english/syntax.ts";

export interface Wording {
  /** As its author wrote it. */
  readonly text: string;
  /** One for each sentence. A slot is a character in a literal's predicate: see `mark`. */
  readonly forms: readonly Node[];
  readonly slots: readonly Slot[];
}

/** A domain ready for use: the value of `options.domain`. */
export interface Domain extends DomainOf<Wording> {
  /** The plain sentences of its `record` and `claim`, parsed. */
  readonly sentences: ReadonlyMap<string, readonly Node[]>;
  /** Whether each noun that it gives a kind or an entity is for a person, where that is known. */
  readonly personhood: ReadonlyMap<string, boolean>;
  /** What it was made from, and where the parts of that stand in their file. */
  readonly definition: unknown;
  readonly locate?: Locate;
}

export const MARKS = /[\uE000-\uE0FE]/g;
export const MOST_SLOTS = 0xff;

/** The private-use character that stands for a wording's slot. */
export function mark(slot: number): string {
  return String.fromCharCode(0xE000 + slot);
}

/** The slot that is the whole of a text, or -1. */
export function slotIn(text: string): number {
  const slot = text.length === 1 ? text.charCodeAt(0) - 0xE000 : -1;
  return slot >= 0 && slot < MOST_SLOTS ? slot : -1;
}

/** A sentence that the grammar could not parse, kept as its words. */
export function fixedForm(text: string): Node {
  return makeNode({ kind: "literal", pred: text });
}

export function isFixed(form: Node): boolean {
  return form.kind === "literal" && form.features.length === 0 && form.links.length === 0;
}

/** One use of a wording. */
export interface Filling {
  readonly fact: FactPlan;
  readonly parameters: readonly Parameter[];
  /** The fact's position among the plan's leaves, as every node's `facts`. */
  readonly facts: readonly number[];
  readonly dialect: Dialect;
  referentOf(argument: Argument, kind: string | undefined): Referent | undefined;
}

/** Nouns that a count leaves as they are: units, and those for a body of people. */
const UNIT =
  /^([^aeiouy]+|crew|staff|personnel|faculty|[km]?(Hz|ah)|oz|ha|psi|dpi|fps|percent|per_cent)$/i;
const COUNTER = /^(n\d*|num|number|count|total|qty|quantity)$/i;

function isDenial({ rel, node }: Link): boolean {
  return (rel === "Mod" || rel === "Det") && /^(no|never|no_longer)$/.test(node.pred);
}

class Filler {
  readonly #slots: readonly Slot[];
  readonly #filling: Filling;

  constructor(slots: readonly Slot[], filling: Filling) {
    this.#slots = slots;
    this.#filling = filling;
  }

  form(form: Node): Node {
    if (!isFixed(form)) {
      const [filled, was] = [this.#node(form, false), subjectOf(form)];
      const several = this.#slotOf(was) && !isPlural(was!) && isPlural(subjectOf(filled)!);
      return several ? withThey(filled) : filled;
    }
    const pred = form.pred.replace(
      /\b([aA])n? (?=([\uE000-\uE0FE]))/g,
      (_, a: string, slot: string) => `${a}${article(this.#text(slot)).slice(1)} `,
    );
    return revise(form, { pred: this.#text(pred), facts: this.#filling.facts });
  }

  #items({ parameter }: Slot): readonly Argument[] {
    const argument = this.#filling.fact.args[parameter];
    return isList(argument) ? argument : [argument];
  }

  #value(slot: Slot, item: Argument): string {
    const text = textOf(item).trim();
    const format = slot.format ??
      (slot.class === "number" && countOf(text) !== undefined ? "number" : "");
    if (format === "") return text;
    const formatted = formatValue(text, format, this.#filling.dialect);
    if (formatted !== undefined) return formatted;
    const { fact, parameters } = this.#filling;
    const wanted = format === "date"
      ? "a date such as 2024-03-01"
      : format === "ordinal"
      ? "a whole number"
      : "a number such as 1234.5";
    const message = `{${parameters[slot.parameter].name}:${format}} needs ${wanted}, not "${text}"`;
    throw new PlanError({ message, ...fact.place });
  }

  /** A text with its slots filled, a list as running words. */
  #text(text: string): string {
    return text.replace(MARKS, (character) => {
      const slot = this.#slots[slotIn(character)];
      if (!slot) return character;
      const values = this.#items(slot).map((item) => this.#value(slot, item));
      const last = values.pop()!;
      return values.length === 0
        ? last
        : `${values.join(", ")} ${slot.conjunction ?? "and"} ${last}`;
    });
  }

  #slotOf(node: Node | undefined): Slot | undefined {
    return node?.kind === "literal" ? this.#slots[slotIn(node.pred)] : undefined;
  }

  /** `denied` says that it stands in a negative predicate, where a list takes "or". */
  #node(old: Node, denied: boolean): Node {
    const { facts } = this.#filling;
    const negative = denied || featureOf(old, "neg") !== undefined || old.links.some(isDenial);
    const links = old.links.map(({ rel, node }): Link => ({
      rel,
      node: this.#node(node, negative && rel !== "Arg0" && node.pred !== "between"),
    }));
    const slot = this.#slotOf(old);
    if (slot) return this.#slot(slot, old, links, slot.conjunction ?? (negative ? "or" : "and"));
    const pred = old.kind === "literal" ? this.#text(old.pred) : old.pred;
    const node = revise(old, { pred, links, facts });
    if (old.kind !== "word" || links.length === 0) return node;
    return old.pred === "be" ? this.#predication(node, old) : this.#count(node, old);
  }

  #slot(slot: Slot, old: Node, links: readonly Link[], conjunction: string): Node {
    const { facts, parameters, referentOf } = this.#filling;
    const num = featureOf(old, "num");
    // Each item of a list takes the article: "the tent and the mat".
    const articled = links.length === 1 && links[0].rel === "Det" &&
      /^(a|the|this|that)$/.test(links[0].node.pred);
    const [first, ...rest] = this.#items(slot).map((item, _, all): Node => {
      const pred = this.#value(slot, item);
      const doubled = articled && links[0].node.pred === "the" && /^the /i.test(pred);
      const referent = num ? referentOf(item, parameters[slot.parameter].kind) : undefined;
      const own = referent?.plural ? "pl" : isSingularCount(pred) && num ? "sg" : num;
      if (all.length === 1 || articled) {
        return revise(old, {
          pred,
          links: doubled ? [] : links,
          hint: old.hint && (doubled || all.length > 1)
            ? { ...old.hint, attachment: "", ...doubled && { family: "name", tag: "NAME" } }
            : old.hint,
          facts,
          referent,
          features: setFeature(old.features, "num", own),
        });
      }
      const hint = old.hint && { ...old.hint, attachment: "" };
      const features = own ? [{ name: "num", value: own }] : [];
      return makeNode({ kind: "literal", pred, facts, referent, hint, features });
    });
    return rest.reduce((before, next, at) => {
      const parts = [{ rel: "First", node: before }, { rel: "Next", node: next }];
      if (at < rest.length - 1) return makeNode({ pred: "comma", links: parts, facts });
      return revise(old, {
        kind: "word",
        pred: conjunction,
        features: setFeature(old.features, "num", undefined),
        links: articled ? parts : [...parts, ...links],
        facts,
        hint: old.hint && { ...old.hint, family: "", tag: "" },
      });
    }, first);
  }

  /** A number sets the agreement of what it counts. */
  #count(noun: Node, old: Node): Node {
    const num = featureOf(noun, "num");
    if (!num) return noun;
    const at = old.links.findIndex(({ rel, node }, i) =>
      (rel === "Num" || (rel === "Mod" && !childOf(old, "Num"))) && this.#slotOf(node) &&
      (countOf(noun.links[i].node.pred) !== undefined || noun.links[i].node.links.length > 1)
    );
    if (at < 0) return noun;
    const slot = this.#slotOf(old.links[at].node)!;
    const values = this.#items(slot).map((item) => this.#value(slot, item));
    if (values.some((value) => countOf(value) === undefined)) return noun;
    if (values.length === 1 && isSingularCount(values[0])) return withFeature(noun, "num", "sg");
    // "A {size} screen" and "{year} decor" count nothing.
    const name = this.#filling.parameters[slot.parameter].name ?? "";
    const counts = slot.class === "number" || slot.format === "words" || COUNTER.test(name) ||
      name === inflect("plural", noun.pred);
    // In "{n} minutes is the wait", the author has made one amount of a plural.
    const amount = noun.pred.endsWith("s") && inflect("plural", noun.pred) === noun.pred;
    const agrees = counts && featureOf(noun, "det") === "nil" && !UNIT.test(noun.pred) && !amount;
    return agrees ? withFeature(noun, "num", "pl") : noun;
  }

  /** A list on one side of "be" makes the noun on the other side plural. */
  #predication(clause: Node, old: Node): Node {
    const listed = (rel: string): Slot | undefined => {
      const slot = this.#slotOf(childOf(old, rel));
      return slot && slot.conjunction !== "or" && this.#items(slot).length > 1 ? slot : undefined;
    };
    const complement = listed("Arg1");
    const things = complement && (complement.class === "name" || complement.class === "noun" ||
      this.#filling.parameters[complement.parameter].kind !== undefined);
    const other = listed("Arg0") ? "Arg1" : things ? "Arg0" : undefined;
    if (!other) return clause;
    // A value is never inflected, so it is said of each.
    const noun = childOf(clause, other);
    if (other === "Arg1" && noun?.kind === "literal" && isIndefinite(noun)) {
      const each = makeNode({ pred: "each", facts: clause.facts });
      return revise(clause, { links: [...clause.links, { rel: "Mod", node: each }] });
    }
    const links = clause.links.map((link): Link => {
      const { rel, node } = link;
      const determiner = childOf(node, "Det")?.pred;
      const common = determiner === "the" || determiner === "a" || childOf(node, "GenOwn");
      if (rel !== other || node.kind !== "word" || !common || !featureOf(node, "num")) return link;
      const plural = withFeature(node, "num", "pl");
      if (determiner !== "a") return { rel, node: plural };
      const bare = revise(plural, { links: node.links.filter(({ rel }) => rel !== "Det") });
      return { rel, node: withFeature(bare, "det", "nil") };
    });
    return revise(clause, { links });
  }
}

/** An author who puts one slot twice in a wording means to, so only the arguments are compared. */
function repeatsArgument({ args }: FactPlan): boolean {
  if (args.length < 2) return false;
  const names = args.flatMap((argument) => isList(argument) ? argument : [argument]).map(textOf);
  return new Set(names).size < names.length;
}

/** The sentences of a wording, with a fact's arguments in its slots. */
export function fill({ forms, slots }: Wording, filling: Filling): Node[] {
  const filler = new Filler(slots, filling);
  const filled = forms.map((form) => filler.form(form));
  return repeatsArgument(filling.fact) ? filled.map(withReflexives) : filled;
}
