/** The errors that bad input gives. Each names its cause, and its place where it has one. */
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

/** A plan that cannot be read, or that asks for what its domain lacks. */
export class PlanError extends Data.TaggedError("PlanError")<Fault> {}
/** A domain that cannot be used. */
export class DomainError extends Data.TaggedError("DomainError")<Fault> {}
/** A table or a row that does not fit the domain's `record`. */
export class RecordError extends Data.TaggedError("RecordError")<Fault> {}
/** A rule that cannot be read, or that would lose or invent content. */
export class RuleError extends Data.TaggedError("RuleError")<Fault> {}
/** A grammar that cannot be loaded. */
export class GrammarError extends Data.TaggedError("GrammarError")<Fault> {}
/** A logical form that cannot be read or realized, or a sentence that has none. */
export class FormError extends Data.TaggedError("FormError")<Fault> {}
/** A model, or another file that Syndeton wrote, that cannot be loaded. */
export class ModelError extends Data.TaggedError("ModelError")<Fault> {}
/** An input past one of the documented limits. */
export class LimitError extends Data.TaggedError("LimitError")<Fault> {}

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
