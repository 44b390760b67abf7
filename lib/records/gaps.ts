/** What marks a missing value. */
import { GAP_WORDS } from "../english/tables/labels.ts";

/** These are never values: a database's null, a failed sum and a spreadsheet's errors. */
const CERTAIN =
  /^(null|NULL|NaN|NAN|#?N\/A|n\/a|\\N|<NA>|#(DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|NV|WERT!))$/;

const SYMBOLS = /^([-–—]{1,3}|\?+|#{3,}|\.{1,3}|[…:*])$/;

/** What the words of a column look like, apart from any that may mark a gap. */
export interface WordProfile {
  /** How many there are. */
  texts: number;
  /** Whether some are in lower case, some are short codes such as "EU", or one is a plus sign. */
  lower: boolean;
  codes: boolean;
  signs: boolean;
}

export function isGapMark(text: string): boolean {
  return text === "" || CERTAIN.test(text);
}

export function mayBeGapMark(text: string): boolean {
  return text.length < 10 && (GAP_WORDS.test(text) || SYMBOLS.test(text));
}

export function addWords(profile: WordProfile, text: string): void {
  profile.texts++;
  profile.lower ||= /^\p{Ll}/u.test(text);
  profile.codes ||= /^[A-Z]{2,5}$/.test(text);
  profile.signs ||= /^\++$/.test(text);
}

/**
 * Whether a doubtful mark is a gap in a column of words. It is not if it looks like them: Null among
 * surnames, nan among dishes, NA among countries. `elsewhere` says that it is one in another column.
 */
export function isGapAmong(mark: string, profile: WordProfile, elsewhere: boolean): boolean {
  if (SYMBOLS.test(mark)) return !profile.signs;
  if (mark === "NA") return !profile.codes && (elsewhere || profile.texts > 0);
  return elsewhere || (mark === "nan" && !profile.lower) || /^[nN][./]|^\(/.test(mark);
}
