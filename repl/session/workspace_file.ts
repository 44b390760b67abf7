/** Workspaces on disk. */
import { existsSync } from "node:fs";
import * as Schema from "effect/Schema";
import * as SchemaIssue from "effect/SchemaIssue";
import { ModelError } from "../../lib/diagnostics/errors.ts";
import { checkVersion } from "../../lib/diagnostics/version.ts";
import { readJson } from "../input/document.ts";
import { FileError, readText } from "../input/text.ts";
import { keep } from "./home.ts";
import type { Workspace } from "./workspace.ts";

const FORMAT = "syndeton-workspace";
const VERSION = 1;

const Texts = Schema.Array(Schema.String);
const TextsByName = Schema.Record(Schema.String, Schema.String);
const OptionalText = Schema.optional(Schema.String);
const Stored = Schema.Struct({
  domain: OptionalText,
  rules: Schema.optional(Texts),
  model: OptionalText,
  grammar: OptionalText,
  files: TextsByName,
  facts: Schema.Array(
    Schema.Struct({ signature: Schema.String, wording: Schema.String, added: Schema.Boolean }),
  ),
  taught: TextsByName,
  off: Texts,
  preferences: Schema.Struct({
    n: Schema.Int.check(Schema.isGreaterThan(0)),
    seed: OptionalText,
    dialect: Schema.optional(Schema.Literals(["british", "american"])),
    fallback: Schema.Literals(["glue", "greedy", "none"]),
    preview: Schema.Boolean,
  }),
  plan: OptionalText,
});

export function readWorkspace(file: string): Workspace {
  const { value } = readJson(readText(file), { file }, (fault) => new ModelError(fault));
  const result = Schema.decodeUnknownResult(Stored)(checkVersion(value, FORMAT, VERSION, file));
  if (result._tag === "Success") return result.success;
  const [{ message, path = [] }] =
    SchemaIssue.makeFormatterStandardSchemaV1()(result.failure.issue).issues;
  throw new ModelError({
    message: `this workspace is damaged at ${path.join(".")}: ${message}`,
    file,
  });
}

export function writeWorkspace(file: string, workspace: Workspace): void {
  if (existsSync(file) && !/^\s*$/.test(readText(file)) && !readText(file).includes(FORMAT)) {
    throw new FileError(file, "this file is not a workspace, and would be lost; give another name");
  }
  keep(file, { format: FORMAT, version: VERSION, ...workspace });
}
