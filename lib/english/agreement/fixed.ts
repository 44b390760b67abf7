/** Agreement with a count in a wording that stays as fixed words: "from {n} units". */
import type { Node } from "../../lf/form.ts";

const PREFIX = "counted:";

/** A plural noun that a slot may count, with the words between them: " open tickets". */
export interface CountedNoun {
  readonly slot: string;
  readonly plural: string;
  readonly singular: string;
}

/** The class by which a fixed wording remembers a noun, so that filling it needs no lexicon. */
export function countedClass({ slot, plural, singular }: CountedNoun): string {
  return `${PREFIX}${slot}:${plural}:${singular}`;
}

/** The words of a fixed wording, with the singular after each slot that holds one. */
export function withSingulars({ pred, classes }: Node, isOne: (slot: string) => boolean): string {
  return classes.filter((name) => name.startsWith(PREFIX)).reduce((text, name) => {
    const [, slot, plural, singular] = name.split(":");
    return isOne(slot) ? text.replace(slot + plural, slot + singular) : text;
  }, pred);
}
