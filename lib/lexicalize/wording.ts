/** Wordings: logical forms with holes, and how a fact's arguments fill them. */
import { withFittingArticles } from "../english/agreement/articles.ts";
import { asModifier } from "../english/agreement/modifiers.ts";
import { withSingulars } from "../english/agreement/fixed.ts";
import {
  distributor,
  doublesArticle,
  escapesNegation,
  hasDefiniteArticle,
  hasIndefiniteArticle,
  isCopula,
  isDisjunction,
  isRepeatedDeterminer,
  listConjunction,
  negates,
} from "../english/function_words.ts";
import type { Dialect } from "../english/words/inflect.ts";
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
import type { FactBuilders } from "../plan/builders.ts";
import type { DomainOf, Parameter, Slot } from "../plan/domain.ts";
import { type Argument, type FactPlan, itemsOf, textOf } from "../plan/plan.ts";
import { rangeMark } from "../values/format.ts";
import { isSingularCount } from "../values/numbers.ts";
import type { Locate } from "../diagnostics/objects.ts";
import {
  agreeingWithCount,
  byValue,
  withoutArticle,
  withSingularComplement,
} from "../english/agreement/counts.ts";
import { listed, sayValue } from "./slot_text.ts";
import { withoutStop } from "../english/read/tokens.ts";
import { withThey } from "../english/agreement/plurals.ts";
import { withReflexives } from "../english/agreement/reflexives.ts";
import { isIndefinite, isPlural, subjectOf } from "../english/syntax.ts";

export interface Wording {
  /** As its author wrote it. */
  readonly text: string;
  /** One for each sentence. A slot is a character in a literal's predicate: see `mark`. */
  readonly forms: readonly Node[];
  readonly slots: readonly Slot[];
}

/** A domain ready for use: the value of `options.domain`. */
export interface Domain<Facts = FactBuilders> extends DomainOf<Wording> {
  /** A function for each fact, which builds its leaf of a plan. */
  readonly facts: Facts;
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
  /** The plan's values that the domain writes in another way. */
  readonly names?: ReadonlyMap<string, string>;
  referentOf(argument: Argument, kind: string | undefined): Referent | undefined;
}

/** Two slots with a dash between them, or one with any sign that its wording writes beside it. */
const SLOTTED = /([\uE000-\uE0FE])([-–])([\uE000-\uE0FE])|(\p{Sc}?)([\uE000-\uE0FE])(%?)/gu;

class Filler {
  readonly #slots: readonly Slot[];
  readonly #filling: Filling;

  constructor(slots: readonly Slot[], filling: Filling) {
    this.#slots = slots;
    this.#filling = filling;
  }

  form(form: Node): Node {
    if (!isFixed(form)) {
      const [filled, was] = [this.#node(form, false, ""), subjectOf(form)];
      const several = this.#slotOf(was) && !isPlural(was!) && isPlural(subjectOf(filled)!);
      return several ? withThey(filled) : filled;
    }
    const unstopped = withSingulars(form, (slot) => isSingularCount(this.#text(slot))).replace(
      /[\uE000-\uE0FE](?=["”]?[,.])/g,
      (slot) =>
        this.#text(slot) === withoutStop(this.#text(slot)) ? slot : withoutStop(this.#text(slot)),
    );
    const pred = withFittingArticles(
      unstopped,
      (slot) => ({ text: this.#text(slot), isNoun: this.#slots[slotIn(slot)]?.class === "noun" }),
    );
    return revise(form, { pred: this.#text(pred), facts: this.#filling.facts });
  }

  #items({ parameter }: Slot): readonly Argument[] {
    return itemsOf(this.#filling.fact.args[parameter]);
  }

  #values(slot: Slot): string[] {
    return this.#items(slot).map((item) => sayValue(item, slot, this.#filling));
  }

  /** A text with its slots filled, a list as running words. */
  #text(text: string): string {
    const filled = (character: string): string => {
      const slot = this.#slots[slotIn(character)];
      return slot
        ? listed(this.#values(slot), slot.conjunction ?? listConjunction(false))
        : character;
    };
    return text.replace(SLOTTED, (_, from, dash, to, before, slot, after) => {
      if (dash) return filled(from) + rangeMark(filled(from), dash, filled(to)) + filled(to);
      // "£{price}" and "{share}%" do not say again a sign that the value has.
      const value = filled(slot);
      const signed = value.includes(before)
        ? value
        : value.replace(/^-?/, (minus) => minus + before);
      return signed.endsWith(after) ? signed : signed + after;
    });
  }

  #slotOf(node: Node | undefined): Slot | undefined {
    return node?.kind === "literal" ? this.#slots[slotIn(node.pred)] : undefined;
  }

  /** `denied` says that it stands in a negative predicate, where a list takes "or". */
  #node(old: Node, denied: boolean, role: string): Node {
    const { facts } = this.#filling;
    const negative = denied || negates(old);
    const links = old.links.map(({ rel, node }): Link => {
      const filled = this.#node(node, negative && !escapesNegation({ rel, node }), rel);
      return {
        rel,
        node: (rel === "Mod" || rel === "Num") && this.#slotOf(node)
          ? asModifier(filled, old)
          : filled,
      };
    });
    const slot = this.#slotOf(old);
    const counted = (noun: Node): Node => this.#count(noun, old, negative ? "" : role);
    if (slot) {
      return this.#slot(slot, old, links, slot.conjunction ?? listConjunction(negative), counted);
    }
    const pred = old.kind === "literal" ? this.#text(old.pred) : old.pred;
    const node = revise(old, { pred, links, facts });
    if (old.kind !== "word" || links.length === 0) return node;
    return isCopula(old)
      ? withSingularComplement(this.#predication(node, old), old)
      : counted(node);
  }

  #slot(
    slot: Slot,
    old: Node,
    links: readonly Link[],
    conjunction: string,
    counted: (noun: Node) => Node,
  ): Node {
    const { facts, parameters, referentOf } = this.#filling;
    const num = featureOf(old, "num");
    const articled = links.length === 1 && isRepeatedDeterminer(links[0]);
    const [first, ...rest] = this.#items(slot).map((item, _, all): Node => {
      const pred = sayValue(item, slot, this.#filling);
      const doubled = articled && doublesArticle(links[0].node, pred);
      const referent = num ? referentOf(item, parameters[slot.parameter].kind) : undefined;
      const own = referent?.plural ? "pl" : isSingularCount(pred) && num ? "sg" : num;
      if (all.length === 1 || articled) {
        const noun = revise(old, {
          pred,
          links: doubled ? [] : links,
          hint: old.hint && (doubled || all.length > 1)
            ? { ...old.hint, attachment: "", ...doubled && { family: "name", tag: "NAME" } }
            : old.hint,
          facts,
          referent,
          features: setFeature(old.features, "num", own),
        });
        if (slot.class === "noun") return withoutArticle(counted(noun));
        // With no mark, only a value in lower case is known to be a common noun.
        const common = !slot.class && !slot.format && /^\p{Ll}[^\p{Lu}]*$/u.test(pred);
        return common || referent?.plural ? withoutArticle(noun) : noun;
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
  #count(noun: Node, old: Node, role: string): Node {
    const numbered = childOf(old, "Num") !== undefined;
    return old.links.reduce((said, { rel, node }, at) => {
      if (said !== noun || rel !== (numbered ? "Num" : "Mod")) return said;
      const slot = this.#slotOf(node);
      // A number that the author wrote out agrees already, unless its noun is a value.
      if (!slot && (!numbered || noun.kind === "word")) return said;
      const values = slot ? this.#values(slot) : [node.pred];
      const count = { at, values, format: slot?.format, role };
      return agreeingWithCount(
        slot && !slot.class && !slot.format ? byValue(noun, count) : noun,
        count,
      );
    }, noun);
  }

  /** A list on one side of "be" makes the noun on the other side plural. */
  #predication(clause: Node, old: Node): Node {
    const listSlot = (rel: string): Slot | undefined => {
      const slot = this.#slotOf(childOf(old, rel));
      return slot && !isDisjunction(slot.conjunction) && this.#items(slot).length > 1
        ? slot
        : undefined;
    };
    const complement = listSlot("Arg1");
    const things = complement && (complement.class === "name" || complement.class === "noun" ||
      this.#filling.parameters[complement.parameter].kind !== undefined);
    const other = listSlot("Arg0") ? "Arg1" : things ? "Arg0" : undefined;
    if (!other) return clause;
    // A value is never inflected, so it is said of each.
    const noun = childOf(clause, other);
    if (other === "Arg1" && noun?.kind === "literal" && isIndefinite(noun)) {
      return revise(clause, { links: [...clause.links, distributor(clause.facts)] });
    }
    const links = clause.links.map((link): Link => {
      const { rel, node } = link;
      const common = hasDefiniteArticle(node) || hasIndefiniteArticle(node) ||
        childOf(node, "GenOwn");
      if (rel !== other || node.kind !== "word" || !common || !featureOf(node, "num")) return link;
      const plural = withFeature(node, "num", "pl");
      if (!hasIndefiniteArticle(node)) return { rel, node: plural };
      const bare = revise(plural, { links: node.links.filter(({ rel }) => rel !== "Det") });
      return { rel, node: withFeature(bare, "det", "nil") };
    });
    return revise(clause, { links });
  }
}

/** An author who puts one slot twice in a wording means to, so only the arguments are compared. */
function repeatsArgument({ args }: FactPlan): boolean {
  if (args.length < 2) return false;
  const names = args.flatMap(itemsOf).map(textOf);
  return new Set(names).size < names.length;
}

/** The sentences of a wording, with a fact's arguments in its slots. */
export function fill({ forms, slots }: Wording, filling: Filling): Node[] {
  const filler = new Filler(slots, filling);
  const filled = forms.map((form) => filler.form(form));
  return repeatsArgument(filling.fact) ? filled.map(withReflexives) : filled;
}
