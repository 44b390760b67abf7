/** The binary rules of CCG: application, composition and substitution. */
import {
  type Argument,
  type Basic,
  basicsOf,
  type Category,
  type Slash,
  slashesOf,
} from "./category.ts";
import { modesFit, type Unifier, without } from "./unify.ts";

export const COMBINATORS = [">", "<", ">B", "<B", ">Bx", "<Bx", ">S", "<S", ">Sx", "<Sx"] as const;

/** A rule as papers label it: `>` has the functor on the left, and `x` is crossed. */
export type Combinator = (typeof COMBINATORS)[number];

/** A category that a rule gives, still to be filled from its unifier. */
export interface Outcome {
  readonly category: Category;
  readonly unifier: Unifier;
}

/** Composition could otherwise pile up arguments without end, from words that cover nothing. */
const MOST_ARGUMENTS = 8;

function allows(slash: Slash, direction: "/" | "\\", mode: "." | "^" | "x"): boolean {
  return (slash.direction === direction || slash.direction === "|") &&
    (typeof slash.mode !== "string" || modesFit(slash.mode, mode));
}

function againstLean({ direction, mode }: Slash): boolean {
  return (direction === "/" && mode === "<") || (direction === "\\" && mode === ">");
}

/** The arguments that composition hands on, or undefined if a slash forbids it. */
function handOn(
  rule: Combinator,
  functor: Slash,
  args: readonly Argument[],
): Argument[] | undefined {
  const crossed = rule.endsWith("x");
  const direction = rule.startsWith(">") !== crossed ? "/" : "\\";
  const slashes = args.flatMap(slashesOf);
  if (!slashes.every((slash) => allows(slash, direction, crossed ? "x" : "^"))) return undefined;
  const inert = crossed && [functor, ...slashes].some(againstLean);
  const turn = <One extends { readonly slash: Slash }>(one: One): One => {
    const ability = inert && one.slash.ability !== "active" ? "inert" : one.slash.ability;
    return { ...one, slash: { ...one.slash, direction, ability } };
  };
  return args.map((one) =>
    one.kind === "set" ? { ...one, members: one.members.map(turn) } : turn(one)
  );
}

/** The ways to cut `other` into the arguments that `sought` should match and those handed on. */
function cuts(sought: Category, other: Category): [readonly Argument[], readonly Argument[]][] {
  const { args } = other;
  if (args.length === 0) return [];
  if (sought.args.length === 0) return [[[], args]];
  if (sought.args[0].kind === "dollar") {
    return basicsOf(args[args.length - 1]).map((last) => [without(args, last), [last]]);
  }
  // How much of a dollar is matched and how much handed on would be a guess.
  if (args[0].kind === "dollar") return [];
  const width = sought.args.length;
  if (args.length > width) return [[args.slice(0, width), args.slice(width)]];
  const last = args[args.length - 1];
  return last.kind === "set" ? last.members.map((one) => [without(args, one), [one]]) : [];
}

function compose(
  rule: Combinator,
  functor: Category,
  taken: Basic,
  other: Category,
  fresh: () => Unifier,
): Outcome[] {
  return cuts(taken.category, other).flatMap(([matched, rest]) => {
    const handed = handOn(rule, taken.slash, rest);
    const unifier = fresh();
    if (!handed || !unifier.categories(taken.category, { target: other.target, args: matched })) {
      return [];
    }
    const args = [...without(functor.args, taken), ...handed];
    if (args.length > MOST_ARGUMENTS) return [];
    // A dollar can only stand innermost.
    if (args.some((one, i) => i > 0 && one.kind === "dollar")) return [];
    return [{ category: { target: functor.target, args }, unifier }];
  });
}

/** `(X/Y)/Z  Y/Z  =>  X/Z`, and its mirror images. */
function substitute(
  rule: Combinator,
  functor: Category,
  other: Category,
  unifier: Unifier,
): Outcome[] {
  if (![...functor.args, ...other.args].every((one) => one.kind === "basic")) return [];
  const [taken, shared, twin] = [functor.args.at(-2), functor.args.at(-1), other.args.at(-1)];
  if (taken?.kind !== "basic" || shared?.kind !== "basic" || twin?.kind !== "basic") return [];
  const handed = handOn(rule, taken.slash, [shared, twin]);
  const fits = handed && takes(rule, taken) && unifier.categories(shared.category, twin.category) &&
    unifier.categories(taken.category, { target: other.target, args: other.args.slice(0, -1) });
  if (!fits) return [];
  const args = [...functor.args.slice(0, -2), handed[0]];
  return [{ category: { target: functor.target, args }, unifier }];
}

function takes(rule: Combinator, { slash }: Basic): boolean {
  const mode = rule.length === 1 ? "." : rule.endsWith("x") ? "x" : "^";
  return slash.ability !== "inert" && allows(slash, rule.startsWith(">") ? "/" : "\\", mode);
}

/** All that one rule makes of two neighbours, which share no variable. */
export function applyCombinator(
  rule: Combinator,
  left: Category,
  right: Category,
  fresh: () => Unifier,
): Outcome[] {
  const [functor, other] = rule.startsWith(">") ? [left, right] : [right, left];
  const outermost = functor.args.at(-1);
  if (!outermost) return [];
  if (rule[1] === "S") return substitute(rule, functor, other, fresh());
  return basicsOf(outermost).flatMap((taken) => {
    if (taken.category.target.type !== other.target.type || !takes(rule, taken)) return [];
    if (rule[1] === "B") return compose(rule, functor, taken, other, fresh);
    return applyTo(functor, taken, other, fresh());
  });
}

/** The functor less the argument `taken`, if `other` is what that asks for. */
export function applyTo(
  functor: Category,
  taken: Basic,
  other: Category,
  unifier: Unifier,
): Outcome[] {
  if (!unifier.categories(taken.category, other)) return [];
  return [{ category: { target: functor.target, args: without(functor.args, taken) }, unifier }];
}
