/** The order in which the texts say their facts. */
import { groupBy } from "../diagnostics/grouping.ts";
import type { Statement } from "./corpus.ts";
import type { Reading } from "./reading.ts";

/** Where each fact of each text is said: at its value, or else at the words that stand for that. */
function placesIn({ mentions, sightings }: Reading): Map<Statement, number> {
  const places = new Map<Statement, number>();
  for (const { statement, sentence, target } of sightings) {
    const start = statement.example.text!.indexOf(sentence.text);
    const word = target.mention ? -1 : sentence.text.indexOf(target.node.hint?.form ?? "");
    places.set(statement, target.mention?.start ?? Math.max(0, start) + Math.max(0, word));
  }
  for (const [{ statements }, all] of mentions) {
    for (const statement of statements) {
      const { predicate, values } = statement;
      const own = !predicate.isYesNo && all.find(({ value }) => value === values[1]);
      if (own && !places.has(statement)) places.set(statement, own.start);
    }
  }
  return places;
}

/**
 * For each fact that a text says, how late it comes: from 0, if it is always said before the others,
 * to 1. Each other fact counts alike, however often the two meet.
 */
export function latenessIn(read: Reading): Map<string, number> {
  const texts = groupBy(placesIn(read), ([{ example }]) => example);
  const meetings = [...texts.values()].flatMap((said) =>
    said.flatMap(([one, place]) =>
      said.flatMap(([other, its]) =>
        one.predicate === other.predicate
          ? []
          : { fact: one.predicate.name, other: other.predicate.name, later: place > its }
      )
    )
  );
  return new Map([...groupBy(meetings, ({ fact }) => fact)].map(([fact, all]) => {
    const shares = [...groupBy(all, ({ other }) => other).values()].map((some) =>
      (some.filter(({ later }) => later).length + 0.5) / (some.length + 1)
    );
    return [fact, shares.reduce((sum, share) => sum + share) / shares.length];
  }));
}
