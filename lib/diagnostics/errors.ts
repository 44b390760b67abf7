/** The errors that bad input gives. Each names its cause, and its place where it has one. */
import type * as Cause from "effect/Cause";
import * as Data from "effect/Data";

/** Where something stands in its source. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** What every error carries. The message does not repeat the place. */
export interface Fault extends Place {
  readonly message: string;
}

type Tagged<Tag> = new (fault: Fault) => Cause.YieldableError & { readonly _tag: Tag } & Fault;

// JSR infers no types, so each superclass is a constant with its type written out.
const PlanErrorBase: Tagged<"PlanError"> = Data.TaggedError("PlanError")<Fault>;
const DomainErrorBase: Tagged<"DomainError"> = Data.TaggedError("DomainError")<Fault>;
const RecordErrorBase: Tagged<"RecordError"> = Data.TaggedError("RecordError")<Fault>;
const RuleErrorBase: Tagged<"RuleError"> = Data.TaggedError("RuleError")<Fault>;
const GrammarErrorBase: Tagged<"GrammarError"> = Data.TaggedError("GrammarError")<Fault>;
const FormErrorBase: Tagged<"FormError"> = Data.TaggedError("FormError")<Fault>;
const ModelErrorBase: Tagged<"ModelError"> = Data.TaggedError("ModelError")<Fault>;
const LimitErrorBase: Tagged<"LimitError"> = Data.TaggedError("LimitError")<Fault>;

/** A plan that cannot be read, or that asks for what its domain lacks. */
export class PlanError extends PlanErrorBase {}
/** A domain that cannot be used. */
export class DomainError extends DomainErrorBase {}
/** A table or a row that does not fit the domain's `record`. */
export class RecordError extends RecordErrorBase {}
/** A rule that cannot be read, or that would lose or invent content. */
export class RuleError extends RuleErrorBase {}
/** A grammar that cannot be loaded. */
export class GrammarError extends GrammarErrorBase {}
/** A logical form that cannot be read or realized, or a sentence that has none. */
export class FormError extends FormErrorBase {}
/** A model, or another file that Syndeton wrote, that cannot be loaded. */
export class ModelError extends ModelErrorBase {}
/** An input past one of the documented limits. */
export class LimitError extends LimitErrorBase {}

const CLASSES = [
  PlanError,
  DomainError,
  RecordError,
  RuleError,
  GrammarError,
  FormError,
  ModelError,
  LimitError,
] as const;

/** Any error that bad input can give. Anything else that is thrown is a bug. */
export type SyndetonError = InstanceType<(typeof CLASSES)[number]>;

export function isSyndetonError(thrown: unknown): thrown is SyndetonError {
  return CLASSES.some((type) => thrown instanceof type);
}

/** Prints a fault as compilers do: `file:line:column: message`. */
export function printFault({ file, line, column, message }: Fault): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

/** What some work gives; undefined if its input is bad. A defect is still thrown. */
export function orNone<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (isSyndetonError(error)) return undefined;
    throw error;
  }
}
