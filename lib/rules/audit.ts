/**
 * Whether a rule keeps its content. It may drop a duplicate, a relation node, or a plain "be" or
 * "have". It may add function words, its connective, an entity's own noun, or a count.
 */
import { wordSet } from "../english/words/table.ts";
import { connectiveKind } from "../english/connectives.ts";
import { isPersonalPronoun } from "../english/syntax.ts";
import { type Pattern, patternsOf, relationsOf, type Rule } from "./rule.ts";

export const isFunctionWord: (pred: string) => boolean = wordSet(
  "a the this and with both each all also be",
);
/** Features that say how a node is set in its sentence, and nothing of the facts. */
export const isFormFeature: (name: string) => boolean = wordSet(
  "emph-intro emph-final emph-mid emph-aux fronted comma paired inv rel form det num gapped",
);

function valueOf({ features }: Pattern, name: string): string | undefined {
  return features.find((feature) => feature.name === name)?.value;
}

function linkOf({ links }: Pattern, rel: string): Pattern | undefined {
  return links.find((link) => link.rel === rel)?.node;
}

/** The links that lead from one pattern down to a named node. */
function pathTo(from: Pattern, name: string): Pattern["links"] | undefined {
  for (const link of from.links) {
    const rest = link.node.name === name && !link.node.reference ? [] : pathTo(link.node, name);
    if (rest) return [link, ...rest];
  }
  return undefined;
}

class Audit {
  readonly #rule: Rule;
  readonly #before: readonly Pattern[];
  readonly #after: readonly Pattern[];
  readonly #referring: boolean;

  constructor(rule: Rule) {
    this.#rule = rule;
    this.#before = patternsOf(rule.from);
    this.#after = patternsOf(rule.to);
    this.#referring = relationsOf(rule.from).length === 0;
  }

  *faults(): Generator<string> {
    yield* this.#structure();
    for (const node of this.#before) {
      yield* node.name === "" ? this.#dropped(node) : this.#named(node);
    }
    for (const node of this.#after) if (node.name === "") yield* this.#added(node);
    if (!this.#referring) {
      for (const { node } of this.#rule.from.links) {
        yield* this.#folded(node);
      }
    }
    const hidden = this.#after.filter((node) => valueOf(node, "gapped") !== undefined);
    if (this.#referring && hidden.some((node) => node !== this.#rule.to)) {
      yield "loses content: it leaves out a part of its phrase";
    }
    // "Near the river is a pub" suits few clauses, and in the rest it swaps subject and complement.
    if (this.#after.some((node) => /^(pred|verb)$/.test(valueOf(node, "inv") ?? ""))) {
      yield "changes content: it puts a subject after its verb";
    }
    for (const word of this.#rule.connectives) {
      if (!connectiveKind(word) && !isFunctionWord(word)) {
        yield `invents content: "${word}" is no connective`;
      }
    }
  }

  *#structure(): Generator<string> {
    const { from, to } = this.#rule;
    const twoClauses = ({ links, name }: Pattern): boolean =>
      name === "" && links.map(({ rel }) => rel).join() === "Arg1,Arg2";
    if (
      this.#referring
        ? from.name === ""
        : !twoClauses(from) || relationsOf(from).length < from.preds.length
    ) {
      yield "must match a relation with an Arg1 and an Arg2, or a $name that stands for an entity";
    }
    if (relationsOf(to).length > 0 && (this.#referring || !twoClauses(to))) {
      yield "must give one node, or two sentences as the Arg1 and Arg2 of infer-rel";
    }
    const names = (nodes: readonly Pattern[]): string[] =>
      nodes.flatMap(({ name, rests, reference }) => [reference ? "" : name, ...rests]).filter(
        Boolean,
      );
    const [matched, built] = [names(this.#before), names(this.#after)];
    const twice = (all: readonly string[]): string | undefined =>
      all.find((one, at) => all.indexOf(one) < at);
    if (twice(matched)) yield `names two nodes ${twice(matched)}; use two names and "where same"`;
    if (twice(built)) yield `invents content: it says ${twice(built)} twice`;
    for (const name of built) if (!matched.includes(name)) yield `uses ${name}, which "from" lacks`;
    for (const name of matched) {
      if (name[0] === "." && !built.includes(name)) yield `loses content: ${name}`;
    }
    for (const { reference, rests } of this.#before) {
      if (reference || rests.length > 1) {
        yield 'may have no reference in "from", and one list a node';
      }
    }
    for (const { name, reference, preds, features } of this.#after) {
      if (reference && !built.includes(name)) yield `refers to ${name}, which "to" lacks`;
      if (preds.length > 1) yield 'may have no one_of in "to"';
      for (const { value } of features) {
        const bound = this.#before.some((node) => node.features.some((one) => one.value === value));
        if (value[0] === "?" && !bound) yield `uses ${value}, which "from" lacks`;
      }
    }
  }

  #kept(name: string): Pattern | undefined {
    return this.#after.find((node) => name !== "" && node.name === name && !node.reference);
  }

  /** The kept node that stands for a named one: itself, or its duplicate. */
  #survivor(name: string): Pattern | undefined {
    const twins = this.#rule.where.filter(({ test }) => /^(same|equiv|introduces)$/.test(test))
      .flatMap(({ test, name: one, others }) =>
        one === name && test !== "introduces" ? others : others[0] === name ? one : []
      );
    return [name, ...twins].map((one) => this.#kept(one)).find(Boolean);
  }

  /** A tense may go if it is the present, or if a clause that stays has it too. */
  #mayLoseTense(node: Pattern): boolean {
    const tense = valueOf(node, "tense");
    const shared = this.#before.some((other) =>
      other !== node && valueOf(other, "tense") === tense
    );
    const origin = this.#rule.where.some(({ test, name, others }) =>
      test === "is" && name === node.name && others.includes("origin")
    );
    return tense === "pres" || (tense !== undefined && shared) || origin;
  }

  #adds(pred: string): boolean {
    return this.#after.some(({ preds }) => preds[0] === pred);
  }

  /** The new "and" of which a kept node is one of the two items. */
  #listOf(item: Pattern): Pattern | undefined {
    return this.#after.find(({ name, preds, links }) =>
      name === "" && /^and(_then)?$/.test(preds[0]) && links.some(({ node }) => node === item)
    );
  }

  /** Whether something holds of what both items of a new list were. */
  #ofBoth(list: Pattern | undefined, holds: (item: Pattern) => boolean): boolean {
    return list !== undefined && ["First", "Next"].every((rel) => {
      const item = this.#before.find(({ name }) => name !== "" && name === linkOf(list, rel)?.name);
      return item !== undefined && holds(item);
    });
  }

  *#dropped(node: Pattern): Generator<string> {
    if (node === this.#rule.from) return;
    if (node.preds.length === 0) yield "loses content: a node with no name matches any word";
    for (const pred of node.preds) {
      const restated = this.#after.some((other) =>
        other.preds[0] === pred &&
        node.features.every(({ name, value }) =>
          isFormFeature(name) || valueOf(other, name) === value
        )
      );
      if (restated) continue;
      if (
        pred === "have"
          ? !this.#adds("with") && this.#rule.connectives.length === 0
          : !isFunctionWord(pred)
      ) {
        yield `loses content: "${pred}"`;
      }
      for (const { name, value } of node.features) {
        if (
          value === "-" || isFormFeature(name) || (name === "tense" && this.#mayLoseTense(node))
        ) continue;
        yield `loses content: ${name}=${value} of "${pred}"`;
      }
    }
  }

  *#named(node: Pattern): Generator<string> {
    const survivor = this.#survivor(node.name);
    if (!survivor) {
      const counted = this.#adds("{times}") &&
        this.#rule.where.some(({ test, name, others }) =>
          test === "is" && name === node.name && others.includes("count")
        );
      if (!counted && !(this.#referring && node === this.#rule.from)) {
        yield `loses content: ${node.name} is dropped, and no "same" or "equiv" keeps a duplicate of it`;
      }
      return;
    }
    if (
      survivor.name === node.name && survivor.preds.length > 0 &&
      node.preds.join() !== survivor.preds[0]
    ) {
      yield `invents content: it changes the word of ${node.name}`;
    }
    const twin = this.#before.find(({ name }) => name === survivor.name)!;
    const merged = this.#rule.where.some(({ test, name, others }) =>
      test === "equiv" && [name, ...others].includes(node.name)
    );
    const list = this.#listOf(survivor);
    for (const { name } of [...node.features, ...survivor.features]) {
      const [was, is] = [valueOf(node, name), valueOf(survivor, name) ?? valueOf(twin, name)];
      // A noun changes its number only where it comes to stand for its duplicate too.
      const free = isFormFeature(name) && (this.#referring || merged || !/^(num|det)$/.test(name));
      if (
        was === is || free ||
        (was === undefined && twin !== node && !valueOf(survivor, name))
      ) continue;
      if (
        is === "-" &&
        (name === "tense" ? this.#mayLoseTense(node) : name === "neg" && this.#adds("nor"))
      ) continue;
      // "Was written and directed".
      const lifted = name !== "neg" && is === "-" && list && valueOf(list, name) === was &&
        this.#ofBoth(list, (item) => valueOf(item, name) === was);
      if (lifted) continue;
      yield `changes content: ${name} of ${node.name}`;
    }
    for (const { rel, node: child } of node.links) {
      const kept = this.#survivor(child.name);
      if (child.name === "" || !kept) continue;
      const path = pathTo(survivor, kept.name);
      const cued = path?.some(({ node }) => this.#rule.connectives.includes(node.preds[0]));
      // In "soup for £4 and pasta for £9", each phrase stays beside its clause's own object.
      const clustered = rel === "Mod" && path?.length === 3 && path[0].node.preds[0] === "and" &&
        path[1].node.name === linkOf(node, path[0].rel)?.name && path[2].rel === rel;
      // In "by 4% in May and by 6% in June", it stays beside the object of its clause's other phrase.
      const holder = path?.at(-2)?.node.name ?? "";
      const own = pathTo(node, holder);
      const tagged = rel === "Mod" && path?.at(-1)?.rel === rel &&
        path.length - 2 === own?.length &&
        (own.length === 2
          ? path[0].node.preds[0] === "and"
          // In "revenue of £3 in May and £4 in June", it stays beside the amount of its clause's object.
          : own.length === 3 && own[0].rel === "Arg1" && path[2].node.preds[0] === "and");
      // In "sings and dances in Leeds", the list takes a phrase that both of its items had.
      const shared = rel === "Mod" && list && linkOf(list, rel) === kept &&
        this.#ofBoth(list, (item) => this.#survivor(linkOf(item, rel)?.name ?? "") === kept);
      // In "whose decor is good", a reference holds the owner's place.
      const gap = survivor.links.find((link) => link.rel === rel)?.node;
      if (clustered || tagged || shared || (gap?.reference && gap.name === kept.name)) continue;
      // A subject may be shared from above; any other child stays with its head, in its role.
      if (path ? path[0].rel !== rel && !cued : rel !== "Arg0" && !this.#referring) {
        yield `changes content: ${child.name} is no longer the ${rel} of ${node.name}`;
      }
    }
  }

  /** What is left of a clause that has lost its subject must still be said of that subject. */
  *#folded(clause: Pattern): Generator<string> {
    const own = linkOf(clause, "Arg0")?.name ?? "";
    const subject = this.#kept(own) ? undefined : this.#survivor(own)?.name;
    const merged = clause.name !== "" && !this.#kept(clause.name);
    if (!subject || merged) return;
    const parts = clause.name === "" ? clause.links.map(({ node }) => node) : [clause];
    for (const { name } of parts.filter((part) => this.#kept(part.name))) {
      const path = [{ rel: "", node: this.#rule.to }, ...pathTo(this.#rule.to, name) ?? []];
      const at = path.slice(0, -1).findLastIndex(({ node }) => node.name !== "");
      const host = path[at]?.node.name;
      const said = this.#before.filter((one) => linkOf(one, "Arg0")?.name === subject);
      const sound = host === undefined || host === subject || said.some((one) => {
        const copular = one.preds.join() === "be";
        return one.name === host
          ? path[at + 1].rel === "Mod" || (copular && path[at + 1].rel === "Arg1")
          : copular && linkOf(one, "Arg1")?.name === host;
      });
      if (!sound) yield `changes content: ${name} is said of ${host}, and no longer of ${own}`;
    }
  }

  *#added(node: Pattern): Generator<string> {
    const [pred = ""] = node.preds;
    if (node === this.#rule.to && relationsOf(node).length > 0) return;
    const restated = this.#before.filter(({ name, preds }) => name === "" && preds.join() === pred);
    const negative = this.#before.some((one) => valueOf(one, "neg") === "+");
    const possible = this.#before.some((one) => /^[^-]/.test(valueOf(one, "modal") ?? "-")) ||
      this.#rule.where.some(({ test, others }) => test === "is" && others.includes("possible"));
    const allowed = isFunctionWord(pred) || restated.length > 0 ||
      (this.#referring
        ? isPersonalPronoun(pred) || pred === "{noun}" || pred === "{short}"
        : pred === "or" || pred === "nor"
        ? negative || (pred === "or" && possible)
        : pred === "{times}" || pred === "respectively" || this.#rule.connectives.includes(pred));
    if (!allowed) {
      yield `invents content: "${pred}"${
        this.#referring ? "" : '; if it says the relation, list it after "connective"'
      }`;
    }
    for (const { name, value } of node.features) {
      const copied = this.#before.some((one) => valueOf(one, name) === value);
      if (!isFormFeature(name) && !copied) yield `invents content: ${name}=${value}`;
    }
  }
}

/** Why a rule is malformed or unfaithful, to follow its name in a message; undefined if it is neither. */
export function faultOf(rule: Rule): string | undefined {
  for (const fault of new Audit(rule).faults()) return fault;
  return undefined;
}
