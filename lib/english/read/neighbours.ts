/** A token among its neighbours, and questions about their readings. */
import type { Word } from "../../ccg/grammar.ts";

/** A token, with its readings before any preference. */
export interface Token {
  readonly text: string;
  readonly words: readonly Word[];
  /** The tag of its cheapest reading, or the family where that is a listed word. */
  readonly likeliest: string;
  readonly opaque: boolean;
}

/** The token so many places after the one in question; a blank one beyond the sentence. */
export type Window = (offset: number) => Token;

export const BLANK: Token = { text: "", words: [], likeliest: "", opaque: false };

export function tokenOf(text: string, words: readonly Word[], opaque: boolean): Token {
  const price = ({ entry, cost }: Word): number => cost + entry.cost;
  const best = words.reduce<Word | undefined>(
    (best, word) => best && price(best) <= price(word) ? best : word,
    undefined,
  );
  return { text, words, likeliest: best?.tag ?? best?.entry.name ?? "", opaque };
}

export function windowAt(tokens: readonly Token[], at: number): Window {
  return (offset) => tokens[at + offset] ?? BLANK;
}

/** Whether a token has a reading of some tag or family that costs at most `most`. */
export function can({ words }: Token, kind: RegExp, most: number = 2): boolean {
  return words.some(({ tag, entry, cost }) =>
    cost <= most && (kind.test(tag ?? "") || kind.test(entry.name))
  );
}

/** Whether `test` holds of a token from one offset to another, going no further than a mark. */
export function within(
  near: Window,
  from: number,
  to: number,
  test: (token: Token, offset: number) => boolean,
): boolean {
  for (let at = from; at !== to + Math.sign(from); at += Math.sign(from)) {
    if (/^[,;:.]?$/.test(near(at).text)) return false;
    if (test(near(at), at)) return true;
  }
  return false;
}
