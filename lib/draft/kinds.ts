/** The kinds of a corpus's entities, found by the facts that they have. */
import { groupBy } from "../diagnostics/grouping.ts";
import {
  guessPersonhood,
  hasGivenName,
  isPlaced,
  mayBePersonal,
  namesPlace,
} from "../english/guess/subjects.ts";
import { personhoodOf } from "../english/read/annotation.ts";
import { numberOfPhrase } from "../english/words/countability.ts";
import { lemmaOf } from "../english/words/derivation.ts";
import { nounClasses } from "../english/words/lexicon.ts";
import type { DomainOf } from "../plan/domain.ts";
import type { Traits } from "../plan/plan.ts";
import { type Corpus, type Predicate, shareOf, tally, unquoted } from "./corpus.ts";
import { genderBy, personhoodBy, type Signs } from "./referents.ts";

export interface Kind {
  readonly name: string;
  readonly person: boolean | undefined;
  /** What any of its members may be called. */
  readonly noun?: string;
  /** Whether they stand in one place, as buildings do. */
  readonly placed: boolean;
}

/** Entities whose facts are this much alike are of one kind. */
const ALIKE = 0.2;
/** A slot is for a kind if this share of its entities are of it. */
const PURE = 0.9;
/** A noun is a kind's if it describes this share of the members that any noun describes. */
const TYPICAL = 0.75;

/** What is known of an entity: the slots that it fills, and the nouns that describe it. */
type Profile = readonly unknown[];

const PASSES = 3;

/** Each entity joins the group whose profiles are most like its own, those with the fullest first. */
function clustered(profiles: ReadonlyMap<string, Profile>): string[][] {
  const bearers = new Map(tally([...profiles.values()].flat(), (one) => one));
  const weightOf = (trait: unknown): number => Math.log(1 + profiles.size / bearers.get(trait)!);
  const groups: Map<unknown, number>[] = [];
  const homes = new Map<string, Map<unknown, number>>();
  const order = [...profiles].sort((a, b) => b[1].length - a[1].length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [name, own] of order) {
      const add = (group: Map<unknown, number>, sign: number): void =>
        own.forEach((trait) => group.set(trait, (group.get(trait) ?? 0) + sign * weightOf(trait)));
      if (homes.has(name)) add(homes.get(name)!, -1);
      const likeness = groups.map((sum) =>
        own.reduce((dot: number, trait) => dot + weightOf(trait) * (sum.get(trait) ?? 0), 0) /
        (Math.hypot(...own.map(weightOf)) * Math.hypot(...sum.values()) + 1e-6)
      );
      const home = groups[likeness.indexOf(Math.max(ALIKE, ...likeness))] ??
        groups[groups.push(new Map()) - 1];
      add(home, 1);
      homes.set(name, home);
    }
  }
  return [...groupBy(homes.keys(), (name) => homes.get(name)).values()];
}

function wordsOf(facts: Iterable<Predicate>): string[] {
  return [...facts].flatMap(({ header }) => header.words.map((word) => word.toLowerCase()));
}

export class Kinds {
  readonly #signs: ReadonlyMap<string, Signs>;
  readonly #base: DomainOf<unknown> | undefined;
  readonly #members = new Map<string, Kind>();
  readonly #named = new Map<string, Kind>();
  readonly #profiles = new Map<string, Set<Predicate>>();
  /** For each entity, the facts that those of its group have. */
  readonly #groups = new Map<string, readonly Predicate[]>();
  /** The values of slots for people. */
  readonly #personal = new Set<string>();
  readonly #slots = new Map<string, Kind | undefined>();

  /** A table's rows are all of one kind, and `table.noun` is what its header calls them. */
  constructor(
    { predicates }: Corpus,
    signs: ReadonlyMap<string, Signs>,
    base: DomainOf<unknown> | undefined,
    table?: { readonly noun?: string },
  ) {
    [this.#signs, this.#base] = [signs, base];
    for (const predicate of predicates.filter(({ hasSubject }) => hasSubject)) {
      for (const name of predicate.valuesAt(0)) {
        this.#profiles.set(name, (this.#profiles.get(name) ?? new Set<Predicate>()).add(predicate));
      }
    }
    const profiles = new Map([...this.#profiles].map(([name, facts]): [string, unknown[]] => [
      name,
      [
        ...facts,
        ...tally(signs.get(name)?.nouns ?? [], (noun) => noun).slice(0, 1).map(([noun]) => noun),
      ],
    ]));
    for (const predicate of table ? [] : predicates.filter(({ arity }) => arity > 1)) {
      for (const name of predicate.valuesAt(1)) profiles.get(name)?.push(`${predicate.name}()`);
    }
    const places = new Set(
      predicates.filter(({ arity, header }) => arity === 2 && namesPlace(header.words)).flatMap((
        one,
      ) => one.valuesAt(1)),
    );
    const groups = table ? [[...profiles.keys()]] : clustered(profiles);
    for (const members of groups.filter(({ length }) => length > 0)) {
      const kind = this.#kindOf(members, table?.noun);
      const facts = [...new Set(members.flatMap((name) => [...this.#profiles.get(name)!]))];
      for (const name of members) this.#groups.set(name, facts);
      const isNamed = table || kind.person || !/^(thing|subject)/.test(kind.name);
      // With no noun to go by, what stands in one place is at least told from what does not.
      const placed = members.map((name) =>
        isPlaced(wordsOf(this.#profiles.get(name)!)) || places.has(name)
      );
      const most = shareOf(placed, Boolean) > 0.5;
      const place = (): Kind => this.#kind({ name: "place", person: false, placed: true });
      members.forEach((name, at) =>
        this.#members.set(
          name,
          isNamed ? kind : placed[at] || most ? place() : { ...kind, placed: false },
        )
      );
    }
  }

  #kindOf(members: readonly string[], given: string | undefined): Kind {
    const described = members.map((name) => this.#signs.get(name)?.nouns ?? []).filter((
      { length },
    ) => length > 0);
    const [[common, count] = [undefined, 0]] = tally(
      described.flatMap((nouns) => [...new Set(nouns)]),
      (noun) => noun,
    );
    const words = wordsOf(new Set(members.flatMap((name) => [...this.#profiles.get(name)!])));
    const shown = personhoodBy(members.map((name) => this.#signs.get(name)));
    // A reader may not know that a character or a horse is a "he", and so is no "it".
    const unclear = shown && given === undefined && members.length > 3 &&
      shareOf(members.map(unquoted), mayBePersonal) < 0.4;
    const person = unclear
      ? undefined
      : shown ?? guessPersonhood(members.map(unquoted), words, given);
    // A person is seldom called "the citizen", but often "the architect".
    const fitting = common !== undefined && personhoodOf(common) === (shown ?? person) &&
      count > 1 &&
      (!person || nounClasses(common).includes("trade"));
    const typical = fitting && count >= TYPICAL * described.length && count >= members.length / 2;
    const noun = typical ? common : given;
    return this.#kind({
      name: noun ?? (fitting ? common : undefined),
      person,
      noun,
      placed: isPlaced(words, noun),
    });
  }

  /** Kinds of one name are one, unless only one is of people. */
  #kind({ name, ...traits }: Omit<Kind, "name"> & { readonly name?: string }): Kind {
    const stem = name?.replace(/[^\p{L}]+/gu, "_") ??
      (traits.person ? "person" : traits.person === false ? "thing" : "subject");
    for (let own = stem;; own += "_") {
      const [known, theirs] = [this.#named.get(own), this.#base?.kinds.get(own)];
      const other = known ?? theirs;
      if (other && other.person !== traits.person) continue;
      const kind = { ...traits, name: own };
      if (!known || traits.noun === undefined) this.#named.set(own, kind);
      return kind;
    }
  }

  has(kind: string): boolean {
    return this.#named.has(kind);
  }

  of(name: string): Kind | undefined {
    return this.#members.get(name);
  }

  #isPerson(name: string): boolean | undefined {
    const own = this.#signs.get(name);
    const sure = own && own.pronouns.length > 1 ? personhoodBy([own]) : undefined;
    return sure ?? this.of(name)?.person;
  }

  /** The kind of a slot that holds entities. */
  ofSlot(predicate: Predicate, at: number): Kind | undefined {
    const key = `${predicate.name}\n${predicate.arity}\n${at}`;
    if (!this.#slots.has(key)) this.#slots.set(key, this.#ofSlot(predicate, at));
    return this.#slots.get(key);
  }

  #ofSlot(predicate: Predicate, at: number): Kind | undefined {
    if (!predicate.hasSubject) return undefined;
    const values = predicate.valuesAt(at);
    const known = values.filter((value) => this.of(value));
    if (at > 0) {
      const noun = lemmaOf(predicate.header.words.find((word) => personhoodOf(word)) ?? "");
      const names = values.map(unquoted);
      const people = shareOf(names, mayBePersonal) >= 0.8 && shareOf(names, hasGivenName) >= 0.15 &&
        (noun !== "" || (shareOf(names, hasGivenName) >= 0.5 && !predicate.isNamedBy("name")));
      if (people) values.forEach((value) => this.#personal.add(value));
      if (people) return this.#kind({ person: true, placed: false });
      if (known.length < PURE * values.length) return undefined;
    }
    const [[commonest, count]] = tally(known, (value) => this.of(value)!.name);
    const kinds = known.map((value) => this.of(value)!);
    const placed = shareOf(kinds, (kind) => kind.placed) > 0.5;
    if (
      count >= PURE * known.length &&
      (at === 0 || predicate.isNamedBy(commonest) || kinds[0].person)
    ) return { ...kinds.find(({ name }) => name === commonest)!, placed };
    const [[person, alike]] = tally(known, (value) => this.#isPerson(value));
    return this.#kind({ person: alike >= PURE * known.length ? person : undefined, placed });
  }

  /** Whether an entity will be taken for a person, by its kind or by a slot that it fills. */
  mayBePerson(name: string): boolean {
    return this.#isPerson(name) !== false && (this.of(name)?.person || this.#personal.has(name));
  }

  /**
   * What must be said of single entities, beyond what their slots say. The `fresh` facts are those that
   * the base lacks, and the `chosen` kinds have entries of their own.
   */
  entities(
    predicates: readonly Predicate[],
    fresh: ReadonlySet<Predicate>,
    chosen: ReadonlySet<string>,
  ): Map<string, Traits> {
    const kindAt = (
      predicate: Predicate,
      at: number,
    ): Omit<Kind, "placed"> & { theirs?: boolean } | undefined => {
      if (fresh.has(predicate)) return this.ofSlot(predicate, at);
      const name = this.#base!.entries.get(predicate.name)![0].parameters[at]?.kind;
      const traits = name === undefined ? undefined : this.#base!.kinds.get(name)!;
      return traits && { name: name!, person: traits.person, noun: traits.noun, theirs: true };
    };
    const uses = predicates.flatMap((predicate) =>
      Array.from({ length: predicate.arity }, (_, at) => {
        const kind = kindAt(predicate, at);
        const plurals = predicate.valuesAt(at).filter((name) => name.endsWith("s")).flatMap((
          name,
        ) => this.#signs.get(name)?.plurals ?? []);
        return predicate.valuesAt(at).map((name) => ({
          name,
          kind,
          plurals,
          fresh: fresh.has(predicate),
        }));
      }).flat()
    );
    const all = new Map<string, Traits>();
    for (const [name, own] of groupBy(uses, (use) => use.name)) {
      const [signs, kind, person] = [this.#signs.get(name), this.of(name), this.#isPerson(name)];
      // The base knows an entity that has only its facts.
      if (!own.some((use) => use.fresh) && !this.#isForeign(name, fresh)) continue;
      const slots = own.flatMap((use) => use.kind ?? []);
      // A ship that has an "operator" is not thereby the "mission" that the base had in mind.
      const misread = slots.some((slot) =>
        slot.theirs && (slot.noun !== undefined || slot.person !== person)
      );
      const listed = kind && (chosen.has(kind.name) || misread) &&
        slots.some((slot) => slot.name !== kind.name);
      const gender = signs && person !== false && genderBy(signs) || undefined;
      const unsaid = listed ? kind.person !== person : slots.some((slot) => slot.person !== person);
      const plurals = signs?.plurals ?? [];
      // With no verb to show it, a name is like the others of its slot, or else like its common nouns.
      const shown = plurals.length > 0 ? plurals : own.flatMap((use) => use.plurals);
      const common = shown.length === 0 && /^\S+( \p{Ll}+)+$/u.test(name) &&
        own.some((use) => use.kind);
      const plural = (common || shareOf(shown, Boolean) > 0.5) &&
        numberOfPhrase(unquoted(name).toLowerCase()) === "several" && !person;
      const traits = Object.entries({
        kind: listed ? kind.name : undefined,
        gender,
        person: kind && unsaid && !gender ? person : undefined,
        plural: plural || undefined,
      }).filter(([, value]) => value !== undefined);
      if (traits.length > 0) all.set(name, Object.fromEntries(traits));
    }
    return all;
  }

  /** Whether most of the facts that entities of its group have are new to the base. */
  #isForeign(name: string, fresh: ReadonlySet<Predicate>): boolean {
    return shareOf(this.#groups.get(name) ?? [], (fact) => fresh.has(fact)) > 0.5;
  }

  /** A kind as a domain has it. */
  traitsOf(name: string): Traits {
    const { noun, person } = this.#named.get(name)!;
    return { ...noun !== undefined && { noun }, ...person !== undefined && { person } };
  }
}
