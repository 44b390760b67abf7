/** The entries of one fact: learned where texts show its wordings, and guessed where none does. */
import { groupBy } from "../diagnostics/grouping.ts";
import type { Attribute, ValueClass } from "../english/guess/attribute.ts";
import { predicatesOf } from "../english/guess/conditions.ts";
import { guessWordings, plainWordings } from "../english/guess/wordings.ts";
import { isAdjectival } from "../english/guess/words.ts";
import { mark } from "../lexicalize/wording.ts";
import type { Entry } from "../plan/domain.ts";
import { fold } from "../values/value.ts";
import { type Attested, bestOf, differs, suiting, tiedTo, widespread } from "./choice.ts";
import { categoryOf, type Predicate, shareOf, tally } from "./corpus.ts";
import type { Kinds } from "./kinds.ts";
import type { Names } from "./names.ts";
import type { Sighting } from "./sightings.ts";
import { classesOf, type Filler, formatIn, guessFormat, parametersOf, unreadWordingOf, wordingOf } from "./slots.ts";

export interface DraftedWording {
  readonly text: string;
  /** How many times the texts have it. It is 0 for a guess. */
  readonly count: number;
  /** The shortest sentence that has it. */
  readonly source?: string;
}

export type DraftedEntry = Entry<DraftedWording>;

export interface Setting {
  readonly kinds: Kinds;
  readonly names: Names;
  readonly nameOf: (value: string) => string;
  readonly isKind: (name: string) => boolean;
  /** Whether all the values to come are of the types that were seen, as a table's are. */
  readonly closed: boolean;
}

const PREPOSITIONS: Readonly<Partial<Record<ValueClass, string>>> = { date: "on", month: "in", year: "in", time: "at" };

/** A value, and a kind of subject, needs so many sightings to go by its own. */
const FEWEST_OF_VALUE = 12;
const FEWEST_OF_KIND = 10;

export class EntryDrafter {
  readonly #predicate: Predicate;
  readonly #sightings: readonly Sighting[];
  readonly #setting: Setting;
  readonly #fillers: readonly Filler[];
  /** The argument that holds the value, if there is just one. */
  readonly #last: number;

  constructor(predicate: Predicate, sightings: readonly Sighting[], setting: Setting) {
    [this.#predicate, this.#sightings, this.#setting] = [predicate, sightings, setting];
    this.#last = predicate.arity - 1;
    const kinds = Array.from({ length: predicate.arity }, (_, at) => setting.kinds.ofSlot(predicate, at)?.name);
    this.#fillers = parametersOf(predicate, kinds, setting.isKind).map((parameter, at) => {
      const values = predicate.valuesAt(at);
      const [type, other] = new Set(values.map(classesOf(predicate, at)));
      const format = other || parameter.kind ? "" : this.#formatOf(at, type, values, sightings);
      return { parameter, values, format, articled: setting.names.isArticled(predicate, at) };
    });
  }

  entries(): DraftedEntry[] {
    const { arity, hasSubject, isYesNo } = this.#predicate;
    if (isYesNo) return ["yes", "no"].map((category) => this.#condition(category));
    if (arity === 1 && hasSubject) return [this.#condition("")];
    if (arity === 0 || arity > 2) {
      const best = this.#learned(this.#sightings, this.#fillers);
      return [this.#entry(this.#fillers, best.length > 0 ? best : this.#guessed([this.#listing()], this.#fillers))];
    }
    return this.#typed();
  }

  #formatOf(at: number, type: ValueClass, values: readonly string[], sightings: readonly Sighting[]): string {
    if (type === "text" || type === "year" || type === "amount") return "";
    const guess = guessFormat(this.#predicate, type, values);
    const seen = formatIn(sightings, at);
    const whole = values.every((value) => /^\d+$/.test(value));
    if (seen?.startsWith("ordinal") && !whole) return guess;
    return type === "number" ? seen ?? (sightings.length > 0 && guess !== "number" ? "" : guess) : seen ?? guess;
  }

  #entry(fillers: readonly Filler[], wordings: readonly DraftedWording[]): DraftedEntry {
    return { fact: this.#predicate.name, parameters: fillers.map(({ parameter }) => parameter), wordings };
  }

  #with(at: number, changes: Partial<Filler>, fillers: readonly Filler[] = this.#fillers): Filler[] {
    return fillers.with(at, { ...fillers[at], ...changes });
  }

  #best(sightings: readonly Sighting[], fillers: readonly Filler[]): Attested[] {
    return bestOf(sightings, ([{ text }]) => wordingOf(text, this.#predicate.name, fillers) !== undefined);
  }

  #worded(best: readonly Attested[], fillers: readonly Filler[], change?: (text: string) => string): DraftedWording[] {
    const all = best.flatMap((attested): DraftedWording[] => {
      const text = wordingOf(change?.(attested[0].text) ?? attested[0].text, this.#predicate.name, fillers);
      const source = attested.map(({ sentence }) => sentence.text).reduce((a, b) => b.length < a.length ? b : a);
      return text === undefined ? [] : [{ text, count: attested.length, source }];
    });
    return all.filter(({ text }, at) => all.findIndex((one) => one.text === text) === at);
  }

  #learned(sightings: readonly Sighting[], fillers: readonly Filler[]): DraftedWording[] {
    return this.#worded(this.#best(sightings, fillers), fillers);
  }

  /** `guesses` are tried in turn, until the grammar reads some wording of one. */
  #guessed(guesses: readonly (readonly string[])[], fillers: readonly Filler[]): DraftedWording[] {
    const marked = guesses.map((texts) => texts.map((text) => text.replace(/\{(\d+)\}/g, (_, at) => mark(Number(at)))));
    const read = marked.values().map((texts) => texts.flatMap((text) => wordingOf(text, this.#predicate.name, fillers) ?? []))
      .find(({ length }) => length > 0);
    return (read ?? [unreadWordingOf(marked.at(-1)![0], fillers)]).map((text) => ({ text, count: 0 }));
  }

  get #words(): string[] {
    const { words } = this.#predicate.header;
    // A note in brackets, and all but the first of several names, only label the fact.
    const plain = words.join(" ").replace(/ ?\(.*\)|\/.*|["{}?:]/g, "").replace(/(?<=\p{Ll})-(?=\p{L})/gu, " ").split(" ").filter(Boolean);
    const lowered = plain.map((word) => /^\p{Lu}\p{Ll}*$/u.test(word) && (plain.length < 5 || word === plain[0]) ? word.toLowerCase() : word);
    return lowered.length > 0 ? lowered : ["value"];
  }

  /** A fact that holds or fails. */
  #condition(category: string): DraftedEntry {
    const fillers = category === "" ? this.#fillers : this.#with(1, { parameter: { matches: category } });
    const best = this.#learned(tiedTo(category, this.#sightings), fillers);
    const guess = `{0} ${predicatesOf(this.#words)[category === "no" ? 1 : 0]}.`;
    return this.#entry(fillers, best.length > 0 ? best : this.#guessed([[guess]], fillers));
  }

  #attribute(at: number, type: ValueClass, values: readonly string[], format: string): Attribute {
    const { header: { unit }, statements } = this.#predicate;
    const kind = this.#setting.kinds.ofSlot(this.#predicate, 0);
    const repeats = groupBy(statements, ({ example, values }) => `${example.at}\n${values[0]}`);
    const scale = unit.scale === 1 ? "" : " thousand";
    return {
      words: this.#words,
      unit: type === "number" && format !== "percent" ? scale + unit.after : "",
      type,
      values: values.map((value) => this.#setting.nameOf(value).replace(/^the /, "")),
      several: at > 0 && shareOf([...repeats.values()], ({ length }) => length > 1) > 0.15,
      person: kind?.person,
      placed: kind?.placed ?? false,
    };
  }

  /** A fact of several values: the first is guessed as usual, and the others follow by their types. */
  #listing(): string[] {
    const [predicate, name] = [this.#predicate, this.#words.join(" ")];
    if (predicate.arity === 0) return [`${name}.`];
    const types = this.#fillers.map(({ values }, at) => classesOf(predicate, at)(values[0]));
    const rest = types.slice(2).map((type, at) => {
      const word = PREPOSITIONS[type] ?? (type === "amount" ? "for" : undefined);
      return word ? ` ${word} {${at + 2}}` : ` ({${at + 2}})`;
    }).join("");
    const { values, format } = this.#fillers[1];
    return [guessWordings(this.#attribute(1, types[1], values, format))[0].replace(/\.$/, `${rest}.`)];
  }

  #guess(type: ValueClass, fillers: readonly Filler[]): DraftedWording[] {
    const { values, format } = fillers[this.#last];
    const attribute = this.#attribute(this.#last, type, values, format);
    if (!this.#predicate.hasSubject) {
      return this.#guessed([[`The ${attribute.words.join(" ")} is {0}${attribute.unit}.`]], fillers);
    }
    return this.#guessed([guessWordings(attribute), plainWordings(attribute)], fillers);
  }

  /** One entry for each type of value, of which one takes any value. */
  #typed(): DraftedEntry[] {
    const [at, { closed }] = [this.#last, this.#setting];
    const classOf = classesOf(this.#predicate, at);
    const groups = groupBy(this.#predicate.valuesAt(at), (value): ValueClass => {
      const own = classOf(value);
      return own === "date" || own === "month" || own === "number" || !this.#isMixed(classOf) ? own : "text";
    });
    const [[usual]] = tally(this.#predicate.statements, ({ values }) => [...groups].find(([, own]) => own.includes(values[at]))![0]);
    const sightingsOf = (type: ValueClass): Sighting[] => {
      const own = new Set(groups.get(type));
      return this.#sightings.filter(({ statement }) => own.has(statement.values[at]));
    };
    const drafts = [...groups].map(([type, values]) => {
      const sightings = sightingsOf(type);
      const { parameter } = this.#fillers[at];
      const format = parameter.kind ? "" : this.#formatOf(at, type, values, sightings);
      const typed = (type === "date" || type === "month" || type === "number") && !parameter.kind &&
        (groups.size > 1 || (format !== "" && !closed));
      const fillers = this.#with(at, { values, format, parameter: typed ? { ...parameter, type } : parameter });
      const spelt = sightings.filter(({ target }) => target.mention);
      const general = this.#general(spelt, values);
      // Texts for another type show how the fact is said, and need only the preposition changed.
      const best = this.#best(general.length > 0 || type === usual || !PREPOSITIONS[type] ? general : sightingsOf(usual), fillers);
      return { type: type === "text" && values.every((value) => classOf(value) === "year") ? "year" as const : type, sightings, fillers, best };
    });
    const entryOf = (type: ValueClass, fillers: readonly Filler[], best: readonly Attested[]): DraftedEntry => {
      const slot = new RegExp(`\\b(on|in|at) (?=${mark(at)}(?! \\p{Ll}))`, "u");
      const word = /year|month/.test(fillers[at].format) ? "in" : PREPOSITIONS[type];
      const wordings = this.#worded(best, fillers, (text) => word ? text.replace(slot, `${word} `) : text);
      return this.#entry(fillers, wordings.length > 0 ? wordings : this.#guess(type, fillers));
    };
    const entries = drafts.map(({ type, fillers, best }) => entryOf(type, fillers, best));
    const open = drafts.find(({ fillers }) => !fillers[at].parameter.type);
    const main = drafts.find(({ type }) => type === usual) ?? open!;
    const { parameter } = this.#fillers[at];
    if (!open) {
      // A value of another type is said as it is given, and so not with a sign that its format would add.
      const fillers = this.#with(at, { format: "", parameter }, main.fillers);
      entries.push(entryOf(PREPOSITIONS[main.type] ? "year" : main.type, fillers, main.best.slice(0, 1)));
    } else if (open.type === "year" && !closed && !groups.has("date") && open.best.length > 0) {
      const fillers = this.#with(at, { format: "date", parameter: { ...parameter, type: "date" } });
      entries.push(entryOf("date", fillers, open.best.slice(0, 1)));
    }
    if (!open || !this.#predicate.hasSubject) return entries;
    const { sightings, fillers, best } = open;
    const tied = this.#predicate.isCategorical && !fillers[1].parameter.kind ? this.#ofValues(sightings, fillers, best) : [];
    return [...entries, ...tied.length > 0 ? tied : this.#ofKinds(sightings.filter(({ target }) => target.mention), fillers, best)];
  }

  /** The sightings of the wordings that will do for any subject and any value. */
  #general(spelt: readonly Sighting[], values: readonly string[]): Sighting[] {
    const { kinds, nameOf } = this.#setting;
    const suited = this.#last > 0 ? suiting(spelt, values.map(nameOf)) : [...spelt];
    return this.#predicate.isCategorical && this.#isCommon
      ? widespread(suited, ({ statement }) => categoryOf(statement), 1)
      : widespread(suited, ({ statement }) => kinds.of(statement.values[0])?.name, FEWEST_OF_KIND);
  }

  /** Whether its values are ordinary words, and not names or plain numbers. */
  get #isCommon(): boolean {
    const { values, parameter, format } = this.#fillers[this.#last];
    const names = values.map(this.#setting.nameOf);
    return !parameter.kind && format === "" && !names.some((name) => /^[\d.,]+$/.test(name)) &&
      shareOf(names, (name) => /^(the )?\p{Lu}/u.test(name) && !isAdjectival(name)) < 0.3;
  }

  #isMixed(classOf: (value: string) => ValueClass): boolean {
    return this.#mixed ??= new Set(this.#predicate.valuesAt(this.#last).map(classOf)).size > 1;
  }
  #mixed: boolean | undefined;

  /** Entries for the values that people word in their own way. */
  #ofValues(sightings: readonly Sighting[], fillers: readonly Filler[], general: readonly Attested[]): DraftedEntry[] {
    const { nameOf } = this.#setting;
    const [spelt, anchored] = [true, false].map((is) => sightings.filter(({ target }) => !!target.mention === is));
    const formOf = (value: string): string => `${/\d/.test(value)} ${isAdjectival(value)}`;
    return [...groupBy(fillers[1].values, fold)].flatMap(([category, [value]]) => {
      const [name, tied] = [nameOf(value), tiedTo(category, anchored)];
      const changed = this.#with(1, { parameter: { matches: value }, words: name }, fillers);
      const literal = spelt.filter(({ statement }) => categoryOf(statement) === category);
      const own = [...suiting(literal, [name]), ...tied];
      // A value with few texts borrows from those that are like it.
      const alike = suiting(spelt.filter(({ statement }) => formOf(nameOf(statement.values[1])) === formOf(name)), [name]);
      const coded = tied.length > literal.length;
      const some = coded || own.length >= FEWEST_OF_VALUE || !this.#isCommon ? own : [...alike, ...tied];
      const best = coded || this.#isCommon ? this.#best(some, changed) : [];
      const needed = best.length > 0 && (coded || differs(some, best, general, spelt.length));
      return needed ? [this.#entry(changed, this.#worded(best, changed))] : [];
    });
  }

  /** Entries for the kinds of subject that people word in their own way. */
  #ofKinds(spelt: readonly Sighting[], fillers: readonly Filler[], general: readonly Attested[]): DraftedEntry[] {
    const { kinds, nameOf } = this.#setting;
    const usual = fillers[0].parameter.kind;
    return [...groupBy(spelt, ({ statement }) => kinds.of(statement.values[0])?.name)].flatMap(([kind, some]) => {
      if (kind === undefined || kind === usual || kind === fillers[1].parameter.name) return [];
      const subjects = new Set(some.map(({ statement }) => statement.values[0]));
      if (subjects.size < 2 || some.length < FEWEST_OF_KIND) return [];
      const changed = this.#with(0, { parameter: { name: kind, kind } }, fillers);
      const best = this.#best(suiting(some, [...new Set(some.map(({ statement }) => nameOf(statement.values[1])))]), changed);
      return differs(some, best, general, spelt.length) ? [this.#entry(changed, this.#worded(best, changed))] : [];
    });
  }
}
