/** A plan's shape: its tree, its facts, and the traits of its values. */
import { memoizeWeakly } from "../../diagnostics/cache.ts";
import { type Exposure, MOST_STAND_INS, type StandIn, standInOf } from "../../english/stand_ins.ts";
import { partnersOf } from "../../english/words/pairs.ts";
import { MADE_UP } from "../../english/words/table.ts";
import { saidIn } from "../../lexicalize/slot_text.ts";
import { type FactInText, withAgreedDecimals } from "../../plan/amounts.ts";
import { isDocument } from "../../plan/documents.ts";
import { type Argument, isList, itemsOf, leavesOf, type Plan, textOf } from "../../plan/plan.ts";
import { standingOf } from "../../records/advice.ts";
import { isOfType, VALUE_TYPES } from "../../values/types.ts";
import { fold, readYesNo } from "../../values/value.ts";
import type { Model, Settings } from "../options.ts";
import { type Use, usesOf, wordsNamedBy } from "./uses.ts";

/** A plan in which no value can be seen that has a stand-in. Only such a plan is searched for a shape. */
export interface Masked {
  readonly plan: Plan;
  readonly holes: readonly string[];
  /** The values that it has as they were given. */
  readonly kept: readonly string[];
}

export interface Shape {
  /** Plans with one key have the same texts, but for what fills their holes. */
  readonly key: string;
  readonly fillings: readonly string[];
  masked(): Masked;
}

/** A larger plan is unlikely to come again. */
const MOST_FACTS = 40;
const LONGEST_KEY = 4_000;

/** All the uses of one value in a plan. */
interface Value {
  readonly text: string;
  /** Where it is first used, which makes its stand-in the same in plans that begin alike. */
  readonly index: number;
  exposure: Exposure;
  plain: boolean;
  typed: boolean;
  kept: boolean;
  standIn?: StandIn;
}

/** The values that a model has weights for. */
const valuesKnownTo = memoizeWeakly(({ weights = {} }: Model): ReadonlySet<string> =>
  new Set(
    Object.keys(weights).flatMap((name) =>
      [...name.matchAll(/=/g)].map(({ index }) => name.slice(index + 1))
    ),
  )
);

function joined(a: Exposure, b: Exposure): Exposure {
  return a === b ? a : {
    inflected: a.inflected || b.inflected,
    counted: a.counted || b.counted,
    personal: a.personal || b.personal,
    articled: a.articled || b.articled,
    adjectival: a.adjectival || b.adjectival,
    sibilant: a.sibilant || b.sibilant,
    unstopped: a.unstopped || b.unstopped,
  };
}

const NONE: Exposure = {
  inflected: false,
  counted: false,
  personal: false,
  articled: false,
  adjectival: false,
  sibilant: false,
  unstopped: false,
};
const PERSONAL = { ...NONE, personal: true };
const UNSTOPPED = { ...NONE, unstopped: true };

function lastWordOf(text: string): string {
  return text.slice(text.lastIndexOf(" ") + 1);
}

function isMatched(text: string, { matches }: Use): boolean {
  return matches.has(text) || matches.has(fold(text)) ||
    (text.length < 10 && readYesNo(text.trim(), true) !== undefined);
}

class Shaper {
  readonly #settings: Settings;
  readonly #values: Value[] = [];
  /** The values as their formats say them, each with its stand-in if it has one. */
  readonly #said = new Map<string, StandIn | undefined>();
  readonly #holes: string[] = [];
  readonly fillings: string[] = [];
  /** The words by which the plan itself lets its entities be called. */
  readonly #nouns: string[] = [];
  #count = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  #valueOf(text: string): Value | undefined {
    for (const value of this.#values) if (value.text === text) return value;
    return undefined;
  }

  /** Notes how a fact uses its values. It is false if the domain has no such fact. */
  survey({ fact, args }: FactInText, leaf: number, unstopped: boolean): boolean {
    const { domain, ranker } = this.#settings;
    const uses = usesOf(domain).of(fact, args.length);
    if (!uses) return false;
    const weighed = ranker.fitted === true && valuesKnownTo(ranker).has(textOf(args.slice(1)));
    for (let at = 0; at < args.length; at++) {
      const use = uses[at];
      const matched = use.matches.size > 0 &&
        (isList(args[at]) || isMatched(textOf(args[at]), use));
      for (const item of itemsOf(args[at])) {
        const text = textOf(item).trim();
        let value = this.#valueOf(text);
        if (!value) {
          const wanted = 2 * leaf + Math.min(at, 1);
          const index = this.#values.some((other) => other.index === wanted)
            ? 2 * MOST_FACTS + this.#count++
            : wanted;
          this.#values.push(
            value = {
              text,
              index,
              exposure: use,
              plain: false,
              typed: false,
              kept: index >= MOST_STAND_INS,
            },
          );
        }
        const declared = typeof item === "object" && "entity" in item ? item : undefined;
        value.exposure = joined(value.exposure, use);
        if (declared) {
          value.exposure = joined(value.exposure, PERSONAL);
          this.#nouns.push(...[declared.noun, declared.short, declared.kind].join(" ").split(" "));
        }
        if (unstopped) value.exposure = joined(value.exposure, UNSTOPPED);
        value.plain ||= use.plain;
        value.typed ||= use.typed;
        value.kept ||= use.opaque || matched || (weighed && at > 0) || text !== textOf(item) ||
          (declared?.id ?? declared?.short ?? declared?.plural ?? declared?.kind) !== undefined;
      }
    }
    return true;
  }

  /** Whether common words matter to the domain, to the rules or to another value, beyond their classes. */
  #isTied(phrase: string): boolean {
    const { domain, rules, ranker } = this.#settings;
    // A model scores the words of the finished text.
    if (ranker.score) return true;
    return phrase.split(" ").some((word) =>
      usesOf(domain).bearsOn(word) || wordsNamedBy(rules).has(word) ||
      this.#nouns.includes(word) ||
      this.#hasAny(partnersOf(word))
    );
  }

  /** Whether one of some words is in a value. */
  #hasAny(words: readonly string[]): boolean {
    return words.length > 0 &&
      this.#values.some(({ text }) =>
        text.toLowerCase().split(" ").some((word) => words.includes(word))
      );
  }

  #standIn(text: string, index: number, exposure: Exposure): StandIn | undefined {
    const standIn = standInOf(text, index, exposure);
    if (!standIn) return undefined;
    if (standIn.text.startsWith(MADE_UP)) return this.#isTied(text) ? undefined : standIn;
    const { words } = usesOf(this.#settings.domain);
    const last = lastWordOf(text);
    if (words.has(last.toLowerCase())) return undefined;
    // Two names that end alike may not both be shortened.
    for (const other of this.#values) {
      if (
        other.text.endsWith(last) && other.text !== text && lastWordOf(other.text) === last &&
        /^\p{Lu}/u.test(last)
      ) return undefined;
    }
    return standIn;
  }

  #take(standIn: StandIn | undefined): StandIn | undefined {
    for (let at = 0; standIn && at < standIn.holes.length; at++) {
      this.#holes.push(standIn.holes[at]);
      this.fillings.push(standIn.fillings[at]);
    }
    return standIn;
  }

  /** Once all is surveyed, gives each value its stand-in. */
  settle(): void {
    const { nameOf, entities } = this.#settings.domain;
    for (const value of this.#values) {
      const { text, index, exposure } = value;
      value.kept ||= (entities.size > 0 && entities.has(text)) ||
        (nameOf !== undefined && nameOf(text) !== text);
      if (value.kept || !value.plain) continue;
      const standIn = this.#standIn(text, index, exposure);
      const mistyped = standIn && value.typed &&
        VALUE_TYPES.some((type) => isOfType(text, type) !== isOfType(standIn.text, type));
      value.standIn = this.#take(
        mistyped || (standIn && nameOf && nameOf(standIn.text) !== standIn.text)
          ? undefined
          : standIn,
      );
      value.kept = !value.standIn;
    }
  }

  /** A value that only formats say needs no more than its type. */
  #raw({ text, index, kept, typed, standIn }: Value): string {
    if (kept || standIn) return standIn?.text ?? text;
    const type = typed ? VALUE_TYPES.find((one) => isOfType(text, one)) : undefined;
    const year = 1700 + index;
    return type === "date"
      ? `${year}-01-01`
      : type === "month"
      ? `${year}-01`
      : type === "year"
      ? String(year)
      : type
      ? `648${100 + index}`
      : `#${index}`;
  }

  /** How the formats of an argument say one of its values, with stand-ins. */
  #formatted(fact: FactInText, use: Use, value: Value): (string | undefined)[] {
    const { dialect, domain: { nameOf } } = this.#settings;
    return use.formats.map((format, at) => {
      const said = saidIn(value.text, format, fact, dialect) ??
        (nameOf && saidIn(nameOf(value.text), format, fact, dialect));
      if (said === undefined || (value.kept && value.plain) || use.opaque) return said;
      const plain = this.#valueOf(said);
      if (plain?.plain) return plain.standIn?.text ?? said;
      if (!this.#said.has(said)) {
        const index = at === 0 && !value.standIn && !this.#formats.has(value)
          ? value.index
          : 2 * MOST_FACTS + this.#count++;
        this.#formats.add(value);
        this.#said.set(
          said,
          index >= MOST_STAND_INS
            ? undefined
            : this.#take(this.#standIn(said, index, value.exposure)),
        );
      }
      return this.#said.get(said)?.text ?? said;
    });
  }
  readonly #formats = new Set<Value>();

  /** A fact with stand-ins for its values, and its part of the key. */
  mask(fact: FactInText, worth: number | undefined): [FactInText, string] {
    const uses = usesOf(this.#settings.domain).of(fact.fact, fact.args.length)!;
    let key = `${fact.fact}\u0001${worth ?? ""}`;
    let said: Map<string, string> | undefined;
    const args = fact.args.map((argument, at): Argument => {
      const one = (item: Argument): Argument => {
        const value = this.#valueOf(textOf(item).trim())!;
        const raw = value.kept ? textOf(item) : this.#raw(value);
        key += `${value.kept ? "\u0002" : "\u0003"}${raw}`;
        if (uses[at].formats.length > 0) {
          this.#formatted(fact, uses[at], value).forEach((text, format) => {
            key += `\u0004${text ?? ""}`;
            if (text !== undefined) {
              (said ??= new Map()).set(`${uses[at].formats[format].written}\n${raw.trim()}`, text);
            }
          });
        }
        if (typeof item !== "object") return raw;
        const entity = { ...item, entity: raw };
        key += JSON.stringify(entity);
        return entity;
      };
      if (!isList(argument)) return one(argument);
      key += "\u0005";
      const items = argument.map(one);
      key += "\u0006";
      return items;
    });
    return [{ fact: fact.fact, args, masked: { said, worth } }, key];
  }

  /** Whether a value has a character that the key uses to part its pieces. */
  hasControls(): boolean {
    return this.#values.some(({ text, kept }) => kept && /\p{Cc}/u.test(text));
  }

  masked(plan: Plan): Masked {
    const said = [...this.#said].flatMap(([text, standIn]) => standIn ? [] : text);
    return {
      plan,
      holes: this.#holes,
      kept: [...this.#values.flatMap(({ text, kept }) => kept ? text : []), ...said],
    };
  }
}

/** How good each fact's value is beside the others of that fact, which is all that the search compares. */
function ranksOf(facts: readonly FactInText[], { domain }: Settings): (number | undefined)[] {
  const worths = facts.map((fact) => standingOf(domain, fact)?.worth);
  return worths.map((worth, at) =>
    worth === undefined
      ? worth
      : worths.filter((other, i) =>
        other !== undefined && other < worth && facts[i].fact === facts[at].fact
      ).length
  );
}

/** Undefined for a plan whose values the search must see: one with a plain sentence of its own. */
export function shapeOf(given: Plan, settings: Settings): Shape | undefined {
  const { domain } = settings;
  const plan = withAgreedDecimals(given, domain);
  const leaves = leavesOf(plan);
  if (leaves.length > MOST_FACTS) return undefined;
  const [shaper, unstopped] = [new Shaper(settings), isDocument(plan)];
  const facts: FactInText[] = [];
  for (const leaf of leaves) {
    if (
      !("fact" in leaf
        ? shaper.survey(leaf, facts.push(leaf) - 1, unstopped)
        : domain.sentences.has(leaf.sentence))
    ) return undefined;
  }
  shaper.settle();
  const ranks = domain.scales.size > 0 ? ranksOf(facts, settings) : [];
  let [key, next] = ["", 0];
  const mask = (part: Plan): Plan => {
    if ("sentence" in part) {
      return key += `${JSON.stringify(part.sentence)}\u0007`, { sentence: part.sentence };
    }
    if ("fact" in part) {
      const [fact, own] = shaper.mask(part, ranks[next++]);
      return key += `${own}\u0007`, fact;
    }
    key += `${part.relation}\u000e`;
    const children = part.children.map(mask);
    return key += "\u000f", { relation: part.relation, children };
  };
  const masked = mask(plan);
  return key.length > LONGEST_KEY || shaper.hasControls()
    ? undefined
    : { key, fillings: shaper.fillings, masked: () => shaper.masked(masked) };
}
