/** The conditions that need no formula parser: one comparison of cells and text, as in `{state} = sold out`. */
import { readQuantity } from "../values/value.ts";
import { COMPARISONS, type Formula } from "./formula.ts";
import { cutAtBraces } from "./slots.ts";

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const CELL = /\{[^{}]*\}/g;
const SIGN = /^((?:"(?:[^"\\]|\\.)*"|\{[^}]*\}|[^"{!<>=])*)([!<>=]+)([^]*)$/;

/** Some text in which cells may stand, as in `{home}-{away}`. */
export function joinedText(
  text: string,
  quoted: boolean,
  fail: (message: string) => Error,
): Formula {
  const args = cutAtBraces(text, fail)
    .map((part): Formula =>
      typeof part === "string" ? { text: part, quoted } : { cell: part.inside }
    );
  if (args.length === 0) return { text, quoted };
  return args.length === 1 && !(quoted && "cell" in args[0])
    ? args[0]
    : { call: quoted ? "quote" : "join", args };
}

/** Whether a side is worked out, as `{a} - {b}` is, and not joined, as in `{a}-{b} = 0-0`. */
function isWorkedOut(side: string, other: string, equality: boolean): boolean {
  const rest = side.replace(QUOTED, "").replace(CELL, "\0");
  if (/[()]|\s[-+*/]\s+[\d\0]|\0\s*[+*]|[+*]\s*\0/.test(rest)) return true;
  if (!rest.includes("\0")) return false;
  if (/(^|\s)(and|or|not)\s/i.test(rest)) return true;
  const fixed = !other.includes("{");
  return /^[\0\d\s.]*([-/][\0\d\s.]*)+$/.test(rest) &&
    (fixed ? readQuantity(other) !== undefined : !equality);
}

/** Undefined for any other condition. With `always`, no side is taken for arithmetic. */
export function readComparison(
  text: string,
  always: boolean,
  fail: (message: string) => Error,
): Formula | undefined {
  const [, before, sign, after] = SIGN.exec(text) ?? [];
  const call = COMPARISONS.find((one) => one === sign?.replace("==", "="));
  if (!call) return undefined;
  const sides = [before.trim(), after.trim()];
  const worked = (side: string, at: number): boolean =>
    isWorkedOut(side, sides[1 - at], /^!?=$/.test(call));
  if (!always && (SIGN.test(after) || sides.some(worked))) return undefined;
  const args = sides.map((side) => {
    const bare = side.replace(/\s*("(?:[^"\\]|\\.)*")\s*/g, (_, quoted: string) => {
      try {
        return JSON.parse(quoted.replaceAll("\t", "\\t"));
      } catch {
        throw fail(String.raw`a quoted text has a bad escape; write a backslash as \\`);
      }
    });
    return joinedText(bare, bare !== side, fail);
  });
  return { call, args };
}
