/** The entries of one fact: learned where texts show its wordings, and guessed where none does. */
import { groupBy } from "../diagnostics/grouping.ts";
import type { ValueClass } from "../english/guess/attribute.ts";
import { predicatesOf } from "../english/guess/conditions.ts";
import { guessWordings } from "../english/guess/wordings.ts";
import { mark } from "../lexicalize/wording.ts";
import { isWellCovered, tiedTo } from "./choice.ts";
import { type Predicate, tally } from "./corpus.ts";
import { exceptionsTo, type Usual, usualOf } from "./exceptions.ts";
import { classesOf, formatOf } from "./formats.ts";
import type { Sighting } from "./sightings.ts";
import { type DraftedEntry, FactWriter, type Setting, withFiller } from "./writer.ts";

const PREPOSITIONS: Readonly<Partial<Record<ValueClass, string>>> = {
  date: "on",
  month: "in",
  year: "in",
  time: "at",
};
/** With fewer sightings than this, a yes borrows from the noes, and a no from the yeses. */
const FEW = 12;
const AGREED = 4;

/** The sightings of "is vegan" as those of "is not vegan", or the other way round. */
function turned(sightings: readonly Sighting[]): Sighting[] {
  const opening = new RegExp(`^${mark(0)} is (not )?`);
  return sightings.filter(({ text, form, statement }) =>
    opening.test(text) && form.links.length === 2 && !text.includes("non-") &&
    text.split(/[ .]/).some((word) => word.length > 2 && statement.predicate.isNamedBy(word))
  ).map((one) => ({
    ...one,
    text: one.text.replace(opening, (_, not) => `${mark(0)} is ${not ? "" : "not "}`),
  }));
}

/** A fact that holds or fails. It has no `category` if it has no value at all. */
function condition(
  writer: FactWriter,
  sightings: readonly Sighting[],
  category: "yes" | "no" | "",
): DraftedEntry {
  const fillers = category === ""
    ? writer.fillers
    : withFiller(writer.fillers, 1, { parameter: { matches: category } });
  const own = tiedTo(category, sightings);
  const lent = category !== "" && own.length < FEW
    ? turned(tiedTo(category === "no" ? "yes" : "no", sightings))
    : [];
  const learned = writer.learned(writer.best([...own, ...lent], fillers), fillers);
  const guess = `{0} ${predicatesOf(writer.words)[category === "no" ? 1 : 0]}.`;
  return writer.entry(fillers, learned.length > 0 ? learned : writer.guessed([[guess]], fillers));
}

/** A fact of several values: the first is guessed as usual, and the others follow by their types. */
function compound(writer: FactWriter, sightings: readonly Sighting[]): DraftedEntry {
  const { predicate, fillers, words } = writer;
  const learned = writer.learned(writer.best(sightings, fillers), fillers);
  if (learned.length > 0) return writer.entry(fillers, learned);
  const types = fillers.map(({ values }, at) => classesOf(predicate, at)(values[0]));
  const rest = types.slice(2).map((type, at) => {
    const word = PREPOSITIONS[type] ?? (type === "amount" ? "for" : undefined);
    return word ? ` ${word} {${at + 2}}` : ` ({${at + 2}})`;
  }).join("");
  const [first] = fillers.length === 0
    ? [`${words.join(" ")}.`]
    : guessWordings(writer.attribute(types[1], fillers[1]));
  return writer.entry(fillers, writer.guessed([[first.replace(/\.$/, `${rest}.`)]], fillers));
}

/** The values of a fact by the type of entry that they need. */
function byType(predicate: Predicate, at: number): Map<ValueClass, string[]> {
  const classOf = classesOf(predicate, at);
  const [typed, others] = [true, false].map((is) =>
    predicate.valuesAt(at).filter((value) => /^(date|month|number)$/.test(classOf(value)) === is)
  );
  const [type, second] = new Set(others.map(classOf));
  return new Map([
    ...groupBy(typed, classOf),
    ...type ? [[second ? "text" : type, others] as const] : [],
  ]);
}

/** "Has no stiles", where a guess counts them and some subject has 0. */
function ofNone({ wordings: [{ text, count }] }: DraftedEntry, writer: FactWriter): DraftedEntry[] {
  const [, subject, things] = /^(.*) has \{[^{}]+\} ([\p{Ll} ]+\.)$/u.exec(text) ?? [];
  const counts = things !== undefined && writer.predicate.header.unit.after === "";
  if (count > 0 || !counts || writer.predicate.arity !== 2) return [];
  if (!writer.predicate.valuesAt(1).includes("0")) return [];
  const fillers = withFiller(writer.fillers, 1, { parameter: { matches: "0" } });
  return [writer.entry(fillers, [{ text: `${subject} has no ${things}`, count: 0 }])];
}

/** A fact of one value: an entry for each type of that, and one that takes any value. */
function valued(writer: FactWriter, all: readonly Sighting[]): DraftedEntry[] {
  const { predicate, setting: { closed } } = writer;
  const at = predicate.arity - 1;
  const { parameter } = writer.fillers[at];
  const groups = parameter.kind
    ? new Map([["text" as const, [...predicate.valuesAt(at)]]])
    : byType(predicate, at);
  const types = new Map(
    [...groups].flatMap(([type, values]) => values.map((value) => [value, type])),
  );
  const [[commonest]] = tally(predicate.statements, ({ values }) => types.get(values[at])!);
  const sightingsOf = (type: ValueClass): Sighting[] =>
    all.filter(({ statement }) => types.get(statement.values[at]) === type);
  const drafts = [...groups].map(([type, values]): Usual => {
    const sightings = sightingsOf(type);
    const format = formatOf(predicate, at, type, values, sightings);
    const typed = (type === "date" || type === "month" || type === "number") &&
      (groups.size > 1 || (format !== "" && !closed));
    const fillers = withFiller(writer.fillers, at, {
      values,
      format,
      parameter: typed ? { ...parameter, type } : parameter,
    });
    // One time is said as another is, but for its preposition.
    const borrows = sightings.length === 0 && PREPOSITIONS[type] && PREPOSITIONS[commonest];
    return {
      type,
      sightings,
      fillers,
      best: writer.best(
        usualOf(writer, borrows ? sightingsOf(commonest) : sightings, values),
        fillers,
      ),
    };
  });
  const entryOf = ({ type, fillers, best }: Omit<Usual, "sightings">): DraftedEntry => {
    const slot = new RegExp(`\\b(on|in|at) (?=${mark(at)}(?! \\p{Ll}))`, "u");
    const word = /year|month/.test(fillers[at].format) ? "in" : PREPOSITIONS[type];
    const learned = writer.learned(
      best,
      fillers,
      (text) => word ? text.replace(slot, `${word} `) : text,
    );
    // Where many texts agree on nothing, the few that happen to are no better than a guess.
    const doubtful = learned.length > 0 && !word && best[0].length < AGREED &&
      isWellCovered(best[0][0]);
    const guessed = learned.length === 0 || doubtful ? writer.guess(type, fillers) : [];
    const kept = doubtful && !/^(The )?\{[^{}]+\} /.test(guessed[0].text) ? [] : guessed;
    const all = kept.slice(0, doubtful ? 1 : undefined).map((one) =>
      learned.find(({ text }) => text === one.text) ?? one
    );
    return writer.entry(fillers, all.length > 0 ? all : learned);
  };
  const entries = drafts.map(entryOf).flatMap((entry) => [entry, ...ofNone(entry, writer)]);
  const open = drafts.find(({ fillers }) => !fillers[at].parameter.type);
  if (!open) {
    // A value of another type is said as it is given, and with no unit or sign that a number would get.
    const { type, fillers, best } = drafts.find((one) => one.type === commonest)!;
    const plain = withFiller(fillers, at, {
      format: "",
      parameter,
      values: type === "number" ? [] : fillers[at].values,
    });
    const spare = entryOf(
      type === "number"
        ? { type: "text", fillers: plain, best: [] }
        : { type: "year", fillers: plain, best },
    );
    return closed ? entries : [...entries, { ...spare, wordings: spare.wordings.slice(0, 1) }];
  }
  if (open.type === "year" && !closed && !groups.has("date")) {
    const fillers = withFiller(open.fillers, at, {
      format: "date",
      parameter: { ...parameter, type: "date" },
    });
    entries.push(entryOf({ type: "date", fillers, best: open.best.slice(0, 1) }));
  }
  return [...entries, ...exceptionsTo(open, writer)];
}

export function entriesOf(
  predicate: Predicate,
  sightings: readonly Sighting[],
  setting: Setting,
): DraftedEntry[] {
  const writer = new FactWriter(predicate, sightings, setting);
  const { arity, hasSubject, isYesNo } = predicate;
  if (isYesNo) return [condition(writer, sightings, "yes"), condition(writer, sightings, "no")];
  if (arity === 1 && hasSubject) return [condition(writer, sightings, "")];
  return arity === 0 || arity > 2 ? [compound(writer, sightings)] : valued(writer, sightings);
}
