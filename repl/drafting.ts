/** A draft from a file into a folder, for the command and for the REPL. */
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Fault, isSyndetonError, RecordError } from "../lib/diagnostics/errors.ts";
import { isObject } from "../lib/diagnostics/objects.ts";
import type { Progress } from "../lib/diagnostics/progress.ts";
import { type Draft, drafting } from "../lib/draft/draft.ts";
import type { Dialect } from "../lib/english/words/inflect.ts";
import { printRule, printRules } from "../lib/rules/notation.ts";
import type { BatchOptions } from "./input/batch.ts";
import { type DomainFiles, loadDomainFiles } from "./input/domain.ts";
import { readExamples } from "./input/examples.ts";
import { FOLDER_FILES } from "./input/folder.ts";
import { FileError, fileError, nameOf } from "./input/text.ts";
import { printDraft } from "./output/domain.ts";
import { isSameFile, writeAtomically } from "./output/file.ts";
import { summaryOf } from "./output/summary.ts";

export interface DraftCall {
  readonly path: string;
  readonly out: string;
  readonly base?: string;
  readonly force?: boolean;
  readonly dialect?: Dialect;
  readonly batch: BatchOptions;
}

export interface DraftReport {
  /** The examples that were passed over, in order. */
  readonly passed: readonly Fault[];
  readonly summary: readonly string[];
}

function checkFolder({ path, out, force }: DraftCall): void {
  let problem: string | undefined;
  try {
    const found = statSync(out, { throwIfNoEntry: false });
    if (found?.isDirectory() === false) problem = "this is a file, not a folder";
    else if (found && !force && readdirSync(out).length > 0) {
      problem = "this folder is not empty, and your edits would be lost; " +
        "give another name, or --force to replace or remove its domain, rules and model";
    } else if (Object.values(FOLDER_FILES).some((name) => isSameFile(join(out, name), path))) {
      problem = "the examples are among the files that would be replaced; give another name";
    }
  } catch (error) {
    throw fileError(out, error);
  }
  if (problem) throw new FileError(out, problem);
}

/** The text of each file; undefined for one that the folder should not have. */
function filesOf(
  draft: Draft,
  base: DomainFiles | undefined,
): Record<keyof typeof FOLDER_FILES, string | undefined> {
  const { style } = draft;
  const learned = style?.learned ?? [];
  const old = base?.texts?.rules ?? (base?.rules && printRules(base.rules.all));
  const definition = isObject(base?.domain.definition) ? base.domain.definition : undefined;
  const model = style?.model ?? base?.model;
  return {
    domain: printDraft(draft, base?.texts?.domain ?? definition),
    rules: old === undefined
      ? style && printRules(learned, true)
      : learned.length === 0
      ? old
      : `${[old.trimEnd(), ...learned.map((rule) => printRule(rule))].join("\n\n")}\n`,
    model: model === undefined ? undefined : `${JSON.stringify(model)}\n`,
  };
}

/** `finish` runs the long work to its end. Nothing is written until all is ready. */
export async function draftInto(
  call: DraftCall,
  finish: (work: Generator<Progress, Draft>) => Draft | Promise<Draft>,
): Promise<DraftReport> {
  const { path, out, dialect } = call;
  checkFolder(call);
  const base = call.base === undefined ? undefined : loadDomainFiles(call.base);
  const { examples, places, faults, table } = await readExamples(path, base?.domain, call.batch);
  let draft: Draft;
  try {
    draft = await finish(drafting(examples, { ...base, dialect, table }));
  } catch (error) {
    if (!isSyndetonError(error) || error.file) throw error;
    throw new RecordError({ message: error.message, file: nameOf(path) });
  }
  const files = filesOf(draft, base);
  // Someone may have saved a file there while the work went on.
  checkFolder(call);
  const [written, removed]: string[][] = [[], []];
  try {
    mkdirSync(out, { recursive: true });
  } catch (error) {
    throw fileError(out, error);
  }
  for (const part of ["domain", "rules", "model"] as const) {
    const [file, text] = [join(out, FOLDER_FILES[part]), files[part]];
    // Rules and a model that were for another domain must not be loaded with this one.
    if (text !== undefined) writeAtomically(written[written.push(file) - 1], text);
    else if (existsSync(file)) rmSync(removed[removed.push(file) - 1]);
  }
  const passed = [
    ...faults,
    ...[...draft.passed].map(([at, message]) => ({ message, ...places[at] })),
  ]
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const summary = summaryOf(draft, examples.length + faults.length, passed.length);
  if (removed.length > 0) {
    summary.push(`removed ${removed.join(", ")}, of the draft that was there`);
  }
  return { passed, summary: [...summary, `wrote ${written.join(", ")}`] };
}
