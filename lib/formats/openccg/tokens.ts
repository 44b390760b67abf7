/** The tokens that OpenCCG's tokenizer treats specially: pitch accents, dates, numbers and so on. */

const ACCENT = /_(?:H\*|L\*|L\+H\*|L\*\+H|H\*\+L|H\+L\*)$/;
const NUMBER = String.raw`-?(?:\d[\d,]*(?:\.\d+)?|\.\d+)`;
const SPECIAL: readonly (readonly [string, RegExp])[] = [
  ["[*DATE*]", /^(?:\d{4}|\*)\.\d\d?\.\d\d?$/],
  ["[*TIME*]", /^\d\d?:\d\d$/],
  ["[*NUM*]", new RegExp(`^${NUMBER}$`)],
  ["[*AMT*]", new RegExp(`^${NUMBER}[ _]?[A-Z]{3}$`)],
  ["[*DUR*]", /^-?P(?=T?\d)(?:\d+[YMWD])*(?:T(?:[\d.]+[HMS])+)?$/],
];

export function withoutAccent(word: string): string {
  return word.replace(ACCENT, "");
}

/** The word of the morphology that stands for all tokens of this one's kind, if it has a kind. */
export function placeholderOf(token: string): string | undefined {
  return SPECIAL.find(([, pattern]) => pattern.test(token))?.[0];
}
