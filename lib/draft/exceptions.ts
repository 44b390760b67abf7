/** Entries for the values, and the kinds of subject, that a fact's usual wordings do not suit. */
import { groupBy } from "../diagnostics/grouping.ts";
import type { Guess, ValueClass } from "../english/guess/attribute.ts";
import { plainWordings } from "../english/guess/wordings.ts";
import { isAdjectival } from "../english/guess/words.ts";
import { fold } from "../values/value.ts";
import {
  type Attested,
  differs,
  isBareCopula,
  suiting,
  suits,
  tiedTo,
  widespread,
} from "./choice.ts";
import { categoryOf, shareOf } from "./corpus.ts";
import type { Sighting } from "./sightings.ts";
import type { Filler } from "./slots.ts";
import { type DraftedEntry, type FactWriter, withFiller } from "./writer.ts";

/** The entry that takes any value, with what it was made from. */
export interface Usual {
  readonly type: ValueClass;
  readonly sightings: readonly Sighting[];
  readonly fillers: readonly Filler[];
  readonly best: readonly Attested[];
}

/** A value, and a kind of subject, needs so many sightings to go by its own. */
const FEWEST_OF_VALUE = 12;
const FEWEST_OF_KIND = 10;

function isSpelt({ target }: Sighting): boolean {
  return target.mention !== undefined;
}

/** Whether a fact's few values are ordinary words, and not names or plain numbers. */
function hasCommonValues({ predicate, fillers, setting }: FactWriter): boolean {
  if (!predicate.isCategorical || fillers[1].parameter.kind || fillers[1].format !== "") {
    return false;
  }
  const names = fillers[1].values.map(setting.nameOf);
  return !names.some((name) => /^[\d.,]+$/.test(name)) &&
    shareOf(names, (name) => /^(the )?\p{Lu}/u.test(name) && !isAdjectival(name)) < 0.3;
}

/** The sightings of the wordings that will do for any subject and any of some values. */
export function usualOf(
  writer: FactWriter,
  sightings: readonly Sighting[],
  values: readonly string[],
): Sighting[] {
  const { kinds, nameOf } = writer.setting;
  // "Is American" would be false of the next plan's "Canada".
  const national = !writer.setting.closed && values.some((value) => /^\p{Lu}/u.test(nameOf(value)));
  const spelt = sightings.filter((one) => isSpelt(one) && !(national && isBareCopula(one)));
  const suited = writer.predicate.hasSubject ? suiting(spelt, values.map(nameOf)) : spelt;
  return hasCommonValues(writer)
    ? widespread(suited, ({ statement }) => categoryOf(statement), 1)
    : widespread(suited, ({ statement }) => kinds.of(statement.values[0])?.name, FEWEST_OF_KIND);
}

/** The fillers of an entry for one value, which its wordings spell out as `name`. */
function fillersFor({ fillers }: Usual, value: string, name: string): Filler[] {
  return withFiller(fillers, 1, { parameter: { matches: value }, words: name, values: [value] });
}

function ofValues(writer: FactWriter, usual: Usual): DraftedEntry[] {
  const { nameOf } = writer.setting;
  const spelt = usual.sightings.filter(isSpelt);
  const anchored = usual.sightings.filter((one) => !isSpelt(one));
  const common = hasCommonValues(writer);
  const formOf = (value: string): string =>
    `${/\d/.test(nameOf(value))} ${isAdjectival(nameOf(value))}`;
  const mixed = usual.fillers[1].values.some((value) => /\d/.test(value));
  return [...groupBy(usual.fillers[1].values, fold)].flatMap(([category, [value]]) => {
    const [name, tied] = [nameOf(value), tiedTo(category, anchored)];
    const fillers = fillersFor(usual, value, name);
    const literal = suiting(spelt.filter(({ statement }) => categoryOf(statement) === category), [
      name,
    ]);
    const coded = tied.length > literal.length;
    if (!coded && !common) return [];
    // A value with few texts borrows from those that are like it.
    const alike = coded || literal.length >= FEWEST_OF_VALUE ? literal : suiting(
      spelt.filter((one) =>
        formOf(one.statement.values[1]) === formOf(value) &&
        (!isBareCopula(one) || literal.includes(one))
      ),
      [name],
    );
    const some = [...alike, ...tied];
    const best = writer.best(some, fillers);
    // "A rating of 3 out of 5" is no wording for "high".
    const odd = mixed && isAdjectival(name);
    if (best.length === 0) {
      return odd ? [writer.entry(fillers, writer.guess("text", fillers).slice(0, 1))] : [];
    }
    const needed = coded || odd || differs(some, best, usual.best, spelt.length);
    return needed ? [writer.entry(fillers, writer.learned(best, fillers))] : [];
  });
}

function ofKinds(writer: FactWriter, usual: Usual): DraftedEntry[] {
  const { predicate, setting: { kinds, nameOf } } = writer;
  const spelt = usual.sightings.filter(isSpelt);
  const texts = (wordings: DraftedEntry["wordings"]): string =>
    wordings[0].text.replace(/\{.*?\}/g, "");
  return [...groupBy(predicate.valuesAt(0), (name) => kinds.of(name)!.name)].flatMap(
    ([name, subjects]) => {
      if (usual.fillers.some(({ parameter }) => parameter.name === name)) return [];
      const fillers = withFiller(usual.fillers, 0, { parameter: { name, kind: name } });
      if (usual.best.length === 0) {
        const own = writer.guess(usual.type, fillers, kinds.of(subjects[0]));
        return texts(own) === texts(writer.guess(usual.type, usual.fillers))
          ? []
          : [writer.entry(fillers, own)];
      }
      const some = spelt.filter(({ statement }) => kinds.of(statement.values[0])!.name === name);
      if (subjects.length < 2 || some.length < FEWEST_OF_KIND) return [];
      const values = [...new Set(some.map(({ statement }) => nameOf(statement.values[1])))];
      const best = writer.best(suiting(some, values), fillers);
      return differs(some, best, usual.best, spelt.length)
        ? [writer.entry(fillers, writer.learned(best, fillers))]
        : [];
    },
  );
}

/** The odd values that a usual wording does not suit. Each has those that do, or else a guess. */
function ofMisfits(
  writer: FactWriter,
  usual: Usual,
  taken: readonly DraftedEntry[],
): DraftedEntry[] {
  const { nameOf } = writer.setting;
  return [...groupBy(usual.fillers[1].values, fold)].flatMap(([category, [value]]) => {
    const name = nameOf(value);
    const suited = usual.best.filter((one) => suits(one, name));
    if (suited.length === usual.best.length) return [];
    if (taken.some(({ parameters }) => fold(parameters[1].matches ?? "") === category)) return [];
    const fillers = fillersFor(usual, value, name);
    const learned = writer.learned(suited, fillers);
    const plain = (): Guess => plainWordings(writer.attribute("text", fillers[1]));
    return [
      writer.entry(fillers, learned.length > 0 ? learned : writer.guessed([plain()], fillers)),
    ];
  });
}

export function exceptionsTo(usual: Usual, writer: FactWriter): DraftedEntry[] {
  const { isCategorical, hasSubject } = writer.predicate;
  const tied = isCategorical && !usual.fillers[1].parameter.kind ? ofValues(writer, usual) : [];
  const open = hasSubject && writer.predicate.arity === 2 && !usual.fillers[1].parameter.kind;
  const odd = open && usual.type === "text" ? ofMisfits(writer, usual, tied) : [];
  return [...tied.length > 0 || !hasSubject ? tied : ofKinds(writer, usual), ...odd];
}
