/** The kinds of a corpus's entities, found by the facts that they have. */
import { groupBy } from "../diagnostics/grouping.ts";
import { guessPersonhood, hasGivenName, isPlaced, mayBePersonal } from "../english/guess/subjects.ts";
import { personhoodOf } from "../english/read/annotation.ts";
import { numberOfPhrase } from "../english/words/countability.ts";
import { lemmaOf } from "../english/words/derivation.ts";
import type { DomainOf } from "../plan/domain.ts";
import type { Traits } from "../plan/plan.ts";
import { type Corpus, type Predicate, shareOf, tally } from "./corpus.ts";
import { unquoted } from "./mentions.ts";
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

type Profile = ReadonlySet<Predicate>;

/** Groups the entities, those with most facts first. Each joins the group whose facts are most like its own. */
function clustered(profiles: ReadonlyMap<string, Profile>): string[][] {
  const bearers = new Map(tally([...profiles.values()].flatMap((one) => [...one]), (one) => one));
  const weightOf = (predicate: Predicate): number => Math.log(1 + profiles.size / bearers.get(predicate)!);
  const groups: { readonly members: string[]; readonly sum: Map<Predicate, number> }[] = [];
  for (const [name, profile] of [...profiles].sort((a, b) => b[1].size - a[1].size)) {
    const own = [...profile];
    const likeness = groups.map(({ sum }) =>
      own.reduce((dot, one) => dot + weightOf(one) * (sum.get(one) ?? 0), 0) /
      (Math.hypot(...own.map(weightOf)) * Math.hypot(...sum.values()))
    );
    const best = Math.max(ALIKE, ...likeness);
    const group = groups[likeness.indexOf(best)] ?? groups[groups.push({ members: [], sum: new Map() }) - 1];
    group.members.push(name);
    for (const one of own) group.sum.set(one, (group.sum.get(one) ?? 0) + weightOf(one));
  }
  return groups.map(({ members }) => members);
}

export class Kinds {
  readonly #signs: ReadonlyMap<string, Signs>;
  readonly #base: DomainOf<unknown> | undefined;
  readonly #members = new Map<string, Kind>();
  readonly #named = new Map<string, Kind>();
  readonly #profiles = new Map<string, Set<Predicate>>();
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
    const groups = table ? [[...this.#profiles.keys()]] : clustered(this.#profiles);
    for (const members of groups.filter(({ length }) => length > 0)) {
      const kind = this.#kindOf(members, table?.noun);
      for (const name of members) this.#members.set(name, kind);
    }
  }

  #kindOf(members: readonly string[], given: string | undefined): Kind {
    const described = members.map((name) => this.#signs.get(name)?.nouns ?? []).filter(({ length }) => length > 0);
    const [[common, count] = [undefined, 0]] = tally(described.flatMap((nouns) => [...new Set(nouns)]), (noun) => noun);
    const facts = new Set(members.flatMap((name) => [...this.#profiles.get(name)!]));
    const words = [...facts].flatMap(({ header }) => header.words.map((word) => word.toLowerCase()));
    const person = personhoodBy(members.map((name) => this.#signs.get(name))) ??
      guessPersonhood(members.map(unquoted), words, given);
    const fitting = common !== undefined && personhoodOf(common) === person && count > 1;
    const typical = fitting && count >= TYPICAL * described.length && count >= members.length / 2;
    const noun = typical ? common : given;
    return this.#kind({ name: noun ?? (fitting ? common : undefined), person, noun, placed: isPlaced(words, noun) });
  }

  /** Kinds of one name are one, if they agree. A name that is taken gets a letter. */
  #kind({ name, ...traits }: Omit<Kind, "name"> & { readonly name?: string }): Kind {
    const stem = name?.replace(/[^\p{L}]+/gu, "_") ?? (traits.person ? "person" : traits.person === false ? "thing" : "subject");
    for (let own = stem;; own += "_") {
      const [known, theirs] = [this.#named.get(own), this.#base?.kinds.get(own)];
      const other = known ?? theirs;
      if (other && (other.person !== traits.person || (other.noun ?? traits.noun) !== traits.noun)) continue;
      if (known && known.placed === traits.placed) return known;
      const kind = { ...traits, ...known && { noun: known.noun }, name: own };
      if (!known) this.#named.set(own, kind);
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
    const sure = own && own.pronouns.length + own.nouns.length > 1 ? personhoodBy([own]) : undefined;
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
      const people = shareOf(names, mayBePersonal) >= 0.8 &&
        shareOf(names, hasGivenName) >= (noun === "" ? 0.5 : 0.15);
      if (people) return this.#kind({ person: true, placed: false });
      if (known.length < PURE * values.length) return undefined;
    }
    const [[commonest, count]] = tally(known, (value) => this.of(value)!.name);
    const kinds = known.map((value) => this.of(value)!);
    const placed = shareOf(kinds, (kind) => kind.placed) > 0.5;
    if (count >= PURE * known.length) return { ...kinds.find(({ name }) => name === commonest)!, placed };
    const [[person, alike]] = tally(known, (value) => this.#isPerson(value));
    return this.#kind({ person: alike >= PURE * known.length ? person : undefined, placed });
  }

  /** What must be said of single entities, beyond what their slots say. `chosen` kinds have entries of their own. */
  entities(predicates: readonly Predicate[], chosen: ReadonlySet<string>): Map<string, Traits> {
    const uses = predicates.flatMap((predicate) =>
      Array.from({ length: predicate.arity }, (_, at) =>
        predicate.valuesAt(at).map((name) => ({ name, kind: this.ofSlot(predicate, at) }))).flat()
    );
    const all = new Map<string, Traits>();
    for (const [name, own] of groupBy(uses, (use) => use.name)) {
      const [signs, kind, person] = [this.#signs.get(name), this.of(name), this.#isPerson(name)];
      const slots = own.flatMap((use) => use.kind ?? []);
      const listed = kind && chosen.has(kind.name) && slots.some((slot) => slot.name !== kind.name);
      const gender = signs && person !== false && genderBy(signs) || undefined;
      const unsaid = listed ? kind.person !== person : slots.some((slot) => slot.person !== person);
      const plurals = signs?.plurals ?? [];
      const plural = shareOf(plurals, Boolean) > 0.6 &&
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

  /** A kind as a domain has it. */
  traitsOf(name: string): Traits {
    const { noun, person } = this.#named.get(name)!;
    return { ...noun !== undefined && { noun }, ...person !== undefined && { person } };
  }
}
