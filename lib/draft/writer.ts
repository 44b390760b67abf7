/** One fact's sightings, or its name, as the wordings of an entry. */
import { groupBy } from "../diagnostics/grouping.ts";
import type { Attribute, Guess, ValueClass } from "../english/guess/attribute.ts";
import { guessWordings, plainWordings } from "../english/guess/wordings.ts";
import { wordsOfName } from "../english/guess/words.ts";
import { mark } from "../lexicalize/wording.ts";
import type { Entry } from "../plan/domain.ts";
import { asClauses, type Attested, bestOf } from "./choice.ts";
import { type Predicate, shareOf } from "./corpus.ts";
import { classesOf, formatOf } from "./formats.ts";
import type { Kind, Kinds } from "./kinds.ts";
import type { Names } from "./names.ts";
import type { Sighting } from "./sightings.ts";
import { type Filler, parametersOf, printWording, wordingOf } from "./slots.ts";

export interface DraftedWording {
  readonly text: string;
  /** How many times the texts have it. It is 0 for a guess. */
  readonly count: number;
  /** The shortest sentence that has it. */
  readonly source?: string;
}

/** A drafted wording with the sightings that it was learned from. */
export interface SightedWording extends DraftedWording {
  readonly attested?: Attested;
}

export type DraftedEntry = Entry<SightedWording>;

export interface Setting {
  readonly kinds: Kinds;
  readonly names: Names;
  readonly nameOf: (value: string) => string;
  readonly isKind: (name: string) => boolean;
  /** Whether all the values to come are of the types that were seen, as a table's are. */
  readonly closed: boolean;
}

/** A subject has several values of a fact in more than this share of the examples, or is taken to have one. */
const SEVERAL = 0.15;

export function withFiller(
  fillers: readonly Filler[],
  at: number,
  changes: Partial<Filler>,
): Filler[] {
  return fillers.with(at, { ...fillers[at], ...changes });
}

/** Whether an entry says what its subject is. */
export function defines({ wordings }: DraftedEntry): boolean {
  return /^(The )?\{[^{}]+\} is a \{[^{}]+\}\.$/.test(wordings[0].text);
}

export class FactWriter {
  readonly predicate: Predicate;
  readonly setting: Setting;
  /** For an entry that takes all the fact's values. */
  readonly fillers: readonly Filler[];
  /** The words of its name. */
  readonly words: readonly string[];

  constructor(predicate: Predicate, sightings: readonly Sighting[], setting: Setting) {
    [this.predicate, this.setting, this.words] = [
      predicate,
      setting,
      wordsOfName(predicate.header.words),
    ];
    const kinds = Array.from(
      { length: predicate.arity },
      (_, at) => setting.kinds.ofSlot(predicate, at)?.name,
    );
    this.fillers = parametersOf(predicate, kinds, setting.isKind).map((parameter, at) => {
      const values = predicate.valuesAt(at);
      const [type, other] = new Set(values.map(classesOf(predicate, at)));
      const format = other || parameter.kind
        ? ""
        : formatOf(predicate, at, type, values, sightings);
      return { parameter, values, format, articled: setting.names.isArticled(predicate, at) };
    });
  }

  entry(fillers: readonly Filler[], wordings: readonly SightedWording[]): DraftedEntry {
    return {
      fact: this.predicate.name,
      parameters: fillers.map(({ parameter }) => parameter),
      wordings,
    };
  }

  /** The best few wordings that the grammar reads with these fillers. */
  best(sightings: readonly Sighting[], fillers: readonly Filler[]): Attested[] {
    return bestOf(
      sightings,
      ([{ text }]) => wordingOf(text, this.predicate.name, fillers) !== undefined,
    );
  }

  learned(
    best: readonly Attested[],
    fillers: readonly Filler[],
    change?: (text: string) => string,
  ): SightedWording[] {
    const all = asClauses(best).flatMap((attested): SightedWording[] => {
      const text = wordingOf(
        change?.(attested[0].text) ?? attested[0].text,
        this.predicate.name,
        fillers,
      );
      const source = attested.map(({ sentence }) => sentence.text).reduce((a, b) =>
        b.length < a.length ? b : a
      );
      return text === undefined ? [] : [{ text, count: attested.length, source, attested }];
    });
    return all.filter(({ text }, at) => all.findIndex((one) => one.text === text) === at);
  }

  /** The wordings of the first guess that the grammar can read. If it reads none, the last stays as fixed words. */
  guessed(guesses: readonly Guess[], fillers: readonly Filler[]): SightedWording[] {
    let texts: string[] = [];
    for (const guess of guesses) {
      texts = guess.map((text) => text.replace(/\{(\d+)\}/g, (_, at) => mark(Number(at))));
      const read = texts.flatMap((text) => wordingOf(text, this.predicate.name, fillers) ?? []);
      if (read.length > 0) return read.map((text) => ({ text, count: 0 }));
    }
    return [{ text: printWording(texts[0], fillers), count: 0 }];
  }

  /** What a guess for one argument goes by. */
  attribute(type: ValueClass, { values, format }: Filler, kind?: Kind): Attribute {
    const { header: { unit }, statements, arity } = this.predicate;
    const subject = kind ?? this.setting.kinds.ofSlot(this.predicate, 0);
    const repeats = groupBy(statements, ({ example, values }) => `${example.at}\n${values[0]}`);
    const scale = unit.scale === 1 ? "" : " thousand";
    return {
      words: this.words,
      unit: type === "number" && format !== "percent" ? scale + unit.after : "",
      type: /^(money|percent)/.test(format) ? "amount" : type,
      values: values.map((value) => this.setting.nameOf(value).replace(/^the /, "")),
      several: arity > 1 && shareOf([...repeats.values()], ({ length }) => length > 1) > SEVERAL,
      person: subject?.person,
      placed: subject?.placed ?? false,
      single: this.setting.closed,
    };
  }

  /** The guess for a fact that has one value. */
  guess(type: ValueClass, fillers: readonly Filler[], kind?: Kind): SightedWording[] {
    const attribute = this.attribute(type, fillers.at(-1)!, kind);
    const guesses = this.predicate.hasSubject
      ? [guessWordings(attribute), plainWordings(attribute)]
      : [[`The ${this.words.join(" ")} is {0}${attribute.unit}.`]];
    return this.guessed(guesses, fillers);
  }
}
