/** Puts back the verb that a later clause may have left out, so that the parser can try it both ways. */
import { GAP } from "../write/gaps.ts";
import { can, type Token } from "./neighbours.ts";

/** Tokens that nobody wrote, and that may be read before the one at `at`. */
export interface Gap {
  readonly at: number;
  readonly tokens: readonly string[];
}

const AUXILIARY = /^(copula|passive|progressive|perfect|future)$/;
const LONGEST_SUBJECT = 4;

function isFinite(token: Token): boolean {
  return !token.opaque && (can(token, /^VB[ZDP]$/, 1.5) || can(token, AUXILIARY));
}

function isNumber(token: Token): boolean {
  return /^\p{Sc}?[-+]?\d/u.test(token.text) || can(token, /^CD$/, token.opaque ? 1 : 0);
}

function isPreposition(token: Token): boolean {
  return can(token, /^preposition$/, 0);
}

/** Where the first clause's verb and its auxiliaries start and end. */
function verbGroupOf(tokens: readonly Token[]): [start: number, end: number] | undefined {
  const end = tokens.findIndex((token, at) =>
    at > 1 && (isNumber(token) || token.opaque || isPreposition(token)) &&
    !tokens[at - 1].opaque && (isFinite(tokens[at - 1]) || can(tokens[at - 2], AUXILIARY))
  );
  if (end < 0) return undefined;
  let start = end - 1;
  while (start > 1 && can(tokens[start - 1], AUXILIARY)) start--;
  return [start, end];
}

/** "Ann lives in Leeds and Bob in York": a short subject, and then what followed the first verb. */
export function verbGapsIn(tokens: readonly Token[]): Gap[] {
  const [start, end] = verbGroupOf(tokens) ?? [];
  if (start === undefined || end === undefined) return [];
  const lead = tokens[end];
  const resumes = (token: Token): boolean =>
    isPreposition(lead) ? token.text === lead.text : isNumber(token) || token.opaque;
  const verb = [GAP, ...tokens.slice(start, end).map(({ text }) => text)];
  const gaps: Gap[] = [];
  for (let at = end + 1; at + 2 < tokens.length; at++) {
    const first = tokens[at + 1];
    if (!/^(,|and)$/.test(tokens[at].text) || first.text === "and" || isPreposition(first)) {
      continue;
    }
    if (isNumber(first) && !first.opaque) continue;
    const rest = tokens.slice(at + 2, at + 2 + LONGEST_SUBJECT);
    const length = rest.findIndex((token) =>
      resumes(token) || isPreposition(token) || /^(,|and|\.)$/.test(token.text) ||
      token.likeliest.startsWith("VB") || can(token, AUXILIARY)
    );
    const verbal = first.likeliest.startsWith("VB") || can(first, /^VB[ZD]$/, 3) ||
      can(first, AUXILIARY);
    if (length >= 0 && resumes(rest[length]) && !verbal) {
      gaps.push({ at: at + 2 + length, tokens: verb });
    }
  }
  return gaps;
}
