/** Wordings guessed for when or where something happened, and the verbs that tell of it. */
import { verbOfEvent } from "../words/derivation.ts";
import { inflect } from "../words/inflect.ts";
import { verbClasses } from "../words/lexicon.ts";
import { wordSet } from "../words/table.ts";
import { isCommonWord } from "../words/tags.ts";
import { isCreationVerb, isLocatingVerb } from "../words/verbs.ts";
import { type Attribute, hasNames, type Pattern } from "./attribute.ts";
import { costAs } from "./words.ts";

const isTimeWord = wordSet("date year day month time");
const isPlaceWord = wordSet("place location site city town country");
/** Verbs of what befalls a thing once, and of what it does by itself. */
const isOnceOnly = wordSet(
  "discover assemble develop edit illustrate translate christen record inaugurate complete succeed precede follow influence",
);
export const isOwnDoing: (verb: string) => boolean = wordSet(
  "start begin end finish expire retire die arrive depart join open close graduate debut",
);
/** Verbs of what is given a date before it happens. */
const isPlanned = wordSet("start begin end finish open close arrive depart terminate");
/** The library has no clock, but these years are over. */
const LAST_PAST_YEAR = { planned: 2020, other: 2026 } as const;

export function isTemporal({ type }: Attribute): boolean {
  return /^(date|month|year|time)$/.test(type);
}

export function when({ type }: Attribute): string {
  return type === "date" ? "on" : type === "time" ? "at" : "in";
}

export function isParticiple(word: string): boolean {
  return isCommonWord(word) && (costAs(word, /^VB$/) > 3 || /[^e]ed$/.test(word)) &&
    costAs(word, /^VB[ND]$/) <= Math.min(1.5, costAs(word, /^NN/));
}

/** "Was built", "is owned", "died". */
function finite(verb: string, past: boolean): string {
  const active = isOwnDoing(verb) || verbClasses(verb).includes("intransitive");
  if (active) return inflect(past ? "past" : "third-singular", verb);
  return `${past ? "was" : "is"} ${verb === "bear" ? "born" : inflect("past-participle", verb)}`;
}

export function isPast(verb: string): boolean {
  return !isLocatingVerb(verb) && (isCreationVerb(verb) || isOnceOnly(verb) || verb === "bear");
}

/** Whether some times are all past, and so long past that those of other rows will be too. */
function areBygone({ values, type }: Attribute, verb: string): boolean {
  const last = isPlanned(verb) ? LAST_PAST_YEAR.planned : LAST_PAST_YEAR.other;
  return type !== "time" && values.every((value) => Number(/\d{4}/.exec(value)?.[0] ?? 0) <= last);
}

/** When or where something happened: `birthPlace`, `dateOfRetirement`, `launch_site`. */
export const event: Pattern = (attribute) => {
  const { words } = attribute;
  const timed = isTemporal(attribute);
  const frames = timed ? isTimeWord : isPlaceWord;
  const rest = frames(words.at(-1)!)
    ? words.slice(0, -1)
    : frames(words[0]) && words.length > 1
    ? words.slice(words[1] === "of" ? 2 : 1)
    : timed
    ? words
    : [];
  const verb = rest.length > 0 && (timed || hasNames(attribute)) && verbOfEvent(rest.at(-1)!);
  // "Closed" says that it has happened, but "closing date" does not.
  if (!verb || (timed && !isParticiple(rest.at(-1)!) && !areBygone(attribute, verb))) {
    return undefined;
  }
  const phrase = `${timed ? when(attribute) : words.includes("site") ? "at" : "in"} {1}`;
  const before = rest.slice(0, -1).join(" ");
  if (before === "" || /^(first|last)$/.test(before)) {
    const coming = /^(expire|renew|deliver)$/.test(verb);
    if (coming || (!timed && !isPast(verb) && !/^(die|bury)$/.test(verb))) return undefined;
    const [head, ...tail] = finite(verb, true).split(" ");
    const said = tail.length > 0 ? [head, before, ...tail] : [before, head];
    return [`{0} ${said.filter(Boolean).join(" ")} ${phrase}.`];
  }
  return timed && /^(start|end)$/.test(verb) &&
    [`{0}'s ${before} ${finite(verb, true)} ${phrase}.`];
};
