/** What one round's wordings tell the next about how the texts are to be parsed. */
import { signature } from "../lf/equivalence.ts";
import type { Predicate } from "./corpus.ts";
import type { Evidence, Occurrence } from "./evidence.ts";
import type { Sighting } from "./sightings.ts";
import type { Sentence } from "./sites.ts";

export class Realigner {
  /** The logical forms of the wordings that any round has kept, by their facts. */
  readonly #forms = new Map<Predicate, Set<string>>();
  /** The facts that the last round gave a new one. */
  readonly #fresh = new Set<Predicate>();

  /** Takes in the sightings of the wordings that a round has kept. */
  learn(sightings: readonly Sighting[]): void {
    this.#fresh.clear();
    for (const { form, statement: { predicate } } of sightings) {
      const known = this.#forms.get(predicate) ?? new Set<string>();
      this.#forms.set(predicate, known);
      if (known.size < known.add(signature(form)).size) this.#fresh.add(predicate);
    }
  }

  /** Whether it could find a fact that it could not before the last round. */
  knowsMoreOf(predicate: Predicate): boolean {
    return this.#fresh.has(predicate);
  }

  /** The parse of a sentence in which most facts have a known wording. The parser breaks a tie. */
  bestParse(
    sentence: Sentence,
    occurrencesIn: (sentence: Sentence) => readonly Occurrence[],
    evidence: Evidence,
  ): Sentence {
    const isKnown = (occurrence: Occurrence): boolean => {
      const known = this.#forms.get(occurrence.statement.predicate);
      return known !== undefined && occurrence.clauses.some((clause) => {
        const form = evidence.formOf(occurrence, clause);
        return form && known.has(signature(form));
      });
    };
    const parses = [sentence, ...sentence.alternatives()];
    const merits = parses.map((one) =>
      new Set(occurrencesIn(one).filter(isKnown).map(({ statement }) => statement)).size
    );
    return parses[merits.indexOf(Math.max(...merits))];
  }
}
