/** What a corpus adds to a domain: facts, kinds, entities and names. */
import { orNone } from "../diagnostics/errors.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import { counting, type Progress } from "../diagnostics/progress.ts";
import { mayBePersonal } from "../english/guess/subjects.ts";
import { surnameOf } from "../english/surnames.ts";
import type { Dialect } from "../english/words/inflect.ts";
import type { Domain } from "../lexicalize/wording.ts";
import { patternOf } from "../plan/domain.ts";
import { selectEntry } from "../plan/entries.ts";
import { namerOf } from "../plan/names.ts";
import type { Traits } from "../plan/plan.ts";
import { type Corpus, type Predicate, shareOf, type Statement, unquoted } from "./corpus.ts";
import { entriesOf } from "./entries.ts";
import { Kinds } from "./kinds.ts";
import { Names } from "./names.ts";
import { signsOf } from "./referents.ts";
import type { Reading } from "./reading.ts";
import { defines, type DraftedEntry } from "./writer.ts";

/** All of it is new to the base, if there is one. */
export interface Additions {
  readonly kinds: ReadonlyMap<string, Traits>;
  readonly entities: ReadonlyMap<string, Traits>;
  readonly names: ReadonlyMap<string, string>;
  readonly entries: readonly DraftedEntry[];
  readonly dialect?: Dialect;
}

/** What is known of a table's rows. */
export interface Rows {
  readonly noun?: string;
}

export function isWorded(base: Domain | undefined, { leaf }: Statement): boolean {
  return base !== undefined && !!orNone(() => selectEntry(base, leaf));
}

function dialectIn({ mentions }: Reading): Dialect | undefined {
  const dates = [...mentions.values()].flat().flatMap(({ american }) => american ?? []);
  return shareOf(dates, Boolean) > 0.5 ? "american" : undefined;
}

export function* additionsOf(
  corpus: Corpus,
  read: Reading,
  base: Domain | undefined,
  rows: Rows | undefined,
): Generator<Progress, Additions> {
  const lacking = corpus.predicates.filter(({ statements }) =>
    !statements.every((one) => isWorded(base, one))
  );
  const kinds = new Kinds(corpus, signsOf(read), base, rows);
  const written = new Names(corpus, read);
  // A value that a base's own wordings say is left as they say it, unless the base has names too.
  const named = base?.nameOf ? corpus.predicates : lacking;
  const names = written.table(named, base?.nameOf);
  const own = namerOf(names, (message) => new Error(message));
  const nameOf = (value: string): string =>
    own(names.has(value) ? value : base?.nameOf?.(value) ?? value);
  for (const predicate of lacking) {
    for (let at = 0; at < predicate.arity; at++) kinds.ofSlot(predicate, at);
  }
  const setting = {
    kinds,
    names: written,
    nameOf,
    isKind: (name: string): boolean => kinds.has(name) || !!base?.kinds.has(name),
    closed: rows !== undefined,
  };
  const sightings = groupBy(read.sightings, ({ statement }) => statement.predicate);
  const entries: DraftedEntry[] = [];
  yield* counting("choosing wordings", lacking, (predicate: Predicate) => {
    const theirs = base?.entries.get(predicate.name) ?? [];
    const taken = theirs.map((entry) => patternOf(entry, false));
    const drafted = entriesOf(predicate, sightings.get(predicate) ?? [], setting);
    entries.push(...drafted.filter((entry) => !taken.includes(patternOf(entry, false))));
  });
  const chosen = new Set(
    [...groupBy(entries, ({ fact }) => fact).values()].flatMap(([first, ...rest]) =>
      rest.flatMap(({ parameters }) => parameters[0]?.kind ?? []).filter((kind) =>
        kind !== first.parameters[0]?.kind
      )
    ),
  );
  const entities = kinds.entities(corpus.predicates, new Set(lacking), chosen);
  for (const value of new Set(lacking.flatMap((one) => one.hasSubject ? one.valuesAt(0) : []))) {
    const short = written.shortOf(value, nameOf(value), kinds.of(value)?.person);
    const usual = kinds.of(value)?.person ? surnameOf(nameOf(value)) : undefined;
    // "Mondelez International" has no surname, though it fills a slot for people.
    const whole = !mayBePersonal(unquoted(value)) && kinds.mayBePerson(value) &&
      surnameOf(nameOf(value));
    if (whole && !short) entities.set(value, { ...entities.get(value), short: nameOf(value) });
    if (short && short !== usual) entities.set(value, { ...entities.get(value), short });
  }
  const used = new Set([
    ...entries.flatMap(({ parameters }) => parameters.flatMap(({ kind }) => kind ?? [])),
    ...[...entities.values()].flatMap(({ kind }) => kind ?? []),
  ]);
  // Where a fact says what each thing is, no one noun is true of them all.
  const defined = (kind: string): boolean =>
    entries.some((entry) => entry.parameters[0]?.kind === kind && defines(entry));
  const traitsOf = (kind: string): Traits => {
    const { noun, ...rest } = kinds.traitsOf(kind);
    return noun === undefined || (defined(kind) && noun !== rows?.noun) ? rest : { noun, ...rest };
  };
  return {
    kinds: new Map(
      [...used].filter((kind) => !base?.kinds.has(kind)).map((kind) => [kind, traitsOf(kind)]),
    ),
    entities: new Map([...entities].filter(([name]) => !base?.entities.has(name))),
    names,
    entries,
    dialect: base ? undefined : dialectIn(read),
  };
}
