/** Workspaces on disk. */
import * as Schema from "effect/Schema";
import * as SchemaIssue from "effect/SchemaIssue";
import { ModelError } from "../../lib/diagnostics/errors.ts";
import { checkVersion } from "../../lib/diagnostics/version.ts";
import { readJson } from "../input/document.ts";
import { readText } from "../input/text.ts";
import { checkReplaceable, ofFormat } from "../output/file.ts";
import { keep } from "./home.ts";
import type { Workspace } from "./workspace.ts";

const FORMAT = "syndeton-workspace";
/** Version 1 has no table. */
const VERSION = 2;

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
  table: Schema.optional(Schema.Struct({
    path: Schema.String,
    sheet: OptionalText,
    groupBy: OptionalText,
    picked: Schema.optional(Schema.Int.check(Schema.isGreaterThan(0))),
  })),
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

/** Another workspace is replaced only with `replace`, and any other file never. */
export function writeWorkspace(file: string, workspace: Workspace, replace: boolean): void {
  const json = { format: FORMAT, version: VERSION, ...workspace };
  checkReplaceable(file, (text) => {
    const foreign = ofFormat(FORMAT, "a workspace")(text);
    if (foreign || replace || JSON.stringify(JSON.parse(text)) === JSON.stringify(json)) {
      return foreign;
    }
    return "another workspace has this name, and would be lost; give another, or add --force";
  });
  keep(file, json);
}
