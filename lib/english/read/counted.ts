/** Finds the nouns that a wording's slots may count, from their words alone. */
import { childOf, featureOf, type Node, someNode } from "../../lf/form.ts";
import type { CountedNoun } from "../agreement/fixed.ts";
import type { ReadOptions } from "./reader.ts";
import { readings } from "../words/tags.ts";
import { writtenEnglish } from "../written.ts";

const AFTER_SLOT = /(?<![\p{Sc}\p{L}\p{N}-])(\p{Co})((?: \p{Ll}[\p{Ll}-]*){1,3})/gu;

export function countedNouns(sentence: string): CountedNoun[] {
  return [...sentence.matchAll(AFTER_SLOT)].flatMap(([, slot, following]) => {
    let before = "";
    for (const word of following.slice(1).split(" ")) {
      if (writtenEnglish().forms.has(word)) break;
      const all = readings(word);
      const noun = all.find(({ tag, cost }) => tag === "NNS" && cost <= 0.5);
      if (noun) return { slot, plural: `${before} ${word}`, singular: `${before} ${noun.lemma}` };
      if (!all.some(({ tag }) => /^(JJ|NN|VBN)$/.test(tag))) break;
      before += ` ${word}`;
    }
    return [];
  });
}

/** A verb that costs so much more than another reading of its word is only a guess. */
const GUESSED = 2;

/** How much more a word costs as a verb than as anything else. */
function costAsVerb(word: string): number {
  const least = (verbal: boolean): number =>
    Math.min(
      ...readings(word).filter(({ tag }) => tag.startsWith("VB") === verbal).map(({ cost }) =>
        cost
      ),
    );
  return least(true) - least(false);
}

/**
 * Whether a reading makes a verb of what a slot counts. "{plot}: {n} kg" would then agree as a verb
 * does, and say "1 kgs". "{n} remain" and "{n} work remotely" have real verbs.
 */
export function hasUnitAsVerb(form: Node, { opaque }: ReadOptions): boolean {
  return someNode(form, (verb) => {
    const whole = childOf(verb, "Arg0");
    // The label may have been read as a part of the subject.
    const subject = whole && (childOf(whole, "Next") ?? whole);
    if (featureOf(verb, "tense") !== "pres" || subject?.links.length !== 0) return false;
    const counts = opaque?.(subject.pred)?.some(([tag, cost]) => tag === "CD" && cost === 0);
    return counts === true && costAsVerb(verb.pred) >= (verb.links.length > 1 ? GUESSED : 0);
  });
}
