/** `domain.facts`: a function for each fact that builds its leaf, typed from the fact's signature. */
import type { Argument, FactPlan } from "./plan.ts";

type Space = " " | "\t" | "\n" | "\r";

type Trimmed<Text extends string> = Text extends `${Space}${infer Rest}` ? Trimmed<Rest>
  : Text extends `${infer Rest}${Space}` ? Trimmed<Rest>
  : Text;

/** What follows the closing quotation mark. A backslash escapes the next character. */
type AfterQuotation<Text extends string> = Text extends `"${infer Rest}` ? Rest
  : Text extends `\\${infer _Escaped}${infer Rest}` ? AfterQuotation<Rest>
  : Text extends `${infer _Character}${infer Rest}` ? AfterQuotation<Rest>
  : "";

/** A quoted parameter may hold commas and brackets, so it is skipped whole. */
type Unquoted<Text extends string> = Text extends `"${infer Rest}` ? AfterQuotation<Rest> : Text;

/** One argument for each parameter in the text that follows a signature's opening bracket. */
type Arguments<Text extends string, Earlier extends Argument[] = []> = Trimmed<Text> extends
  `)${string}` ? Earlier
  : Unquoted<Trimmed<Text>> extends `${string},${infer Rest}`
    ? Arguments<Rest, [...Earlier, Argument]>
  : [...Earlier, Argument];

type NameOf<Signature extends string> = Signature extends `${infer Name}(${string}` ? Trimmed<Name>
  : never;

type BuilderOf<Signature extends string> = Signature extends `${string}(${infer Rest}`
  ? (...args: Arguments<Rest>) => FactPlan
  : never;

/** A union of functions as one function with an overload for each. */
type Overloaded<Union> = (Union extends unknown ? (one: Union) => void : never) extends
  (all: infer Intersection) => void ? Intersection
  : never;

/**
 * The builders of the facts with these signatures, such as `"price(product, amount)"`. Where the
 * signatures are not known until run time, any name and any number of arguments will compile.
 */
export type FactBuilders<Signature extends string = string> = string extends Signature
  ? { readonly [fact: string]: (...args: Argument[]) => FactPlan }
  : { readonly [One in Signature as NameOf<One>]: Overloaded<BuilderOf<One>> };

/**
 * A builder checks nothing, since a plan is checked when it is said. The object has no prototype,
 * so `constructor` and `__proto__` are names like any other.
 */
export function buildersOf(facts: Iterable<string>): FactBuilders {
  const builders: Record<string, FactBuilders[string]> = Object.create(null);
  for (const fact of facts) builders[fact] = (...args) => ({ fact, args });
  return Object.freeze(builders);
}
