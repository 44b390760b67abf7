/** A drafted domain as YAML for people: each wording with where it came from. */
import { Document, isMap, parseDocument, Scalar, type YAMLMap, YAMLSeq } from "yaml";
import { type Draft, sectionsOf } from "../../lib/draft/draft.ts";
import type { DraftedWording } from "../../lib/draft/writer.ts";
import { isObject } from "../../lib/diagnostics/objects.ts";
import { counted } from "../view/line.ts";
import { visible } from "./streams.ts";

const OPENING = " Edit any wording, and check the result with: syndeton check FOLDER";
const LONGEST_SOURCE = 160;

function wordingNode({ text, count, source = "" }: DraftedWording): Scalar {
  const node = new Scalar(text);
  const line = visible(source.replace(/\s+/g, " "));
  const shown = line.length > LONGEST_SOURCE
    ? `${line.slice(0, LONGEST_SOURCE).toWellFormed()}…`
    : line;
  node.type = Scalar.QUOTE_DOUBLE;
  node.comment = count === 0
    ? " a guess"
    : ` seen ${count === 1 ? "once" : counted(count, "time")}: ${shown}`;
  return node;
}

/** Every scalar of a domain's file is text. */
function asText(_: unknown, value: unknown): unknown {
  return typeof value === "boolean" || typeof value === "number" ? String(value) : value;
}

/** `base` is the YAML of the domain that was added to, whose comments and layout are kept. */
export function printDraft(
  { additions, definition }: Draft,
  base: string | object | undefined,
): string {
  const options = { schema: "failsafe", merge: true } as const;
  const document = typeof base === "string"
    ? parseDocument(base.replace(/\r\n?/g, "\n").replace(/\n---\s*$/, "\n"), options)
    : new Document(base ?? {}, asText, options);
  if (base === undefined) document.commentBefore = OPENING;
  const { record, dialect, entries } = additions;
  const add = (key: string, value: unknown): void => {
    const name = new Scalar(key);
    name.spaceBefore = isMap(document.contents) && document.contents.items.length > 0;
    document.set(document.has(key) ? key : name, value);
  };
  if (dialect) add("dialect", dialect);
  for (const [key, rows] of sectionsOf(additions)) {
    if (key === "columns" && record) add("record", record);
    if (rows.length === 0) continue;
    // A section that is empty, or an alias, is written out.
    if (!isMap(document.get(key))) {
      const old = Reflect.get(definition, key);
      const kept = Object.entries(isObject(old) ? old : {}).filter(([name]) =>
        !rows.some(([own]) => own === name)
      );
      add(key, document.createNode(Object.fromEntries(kept), asText));
    }
    const section = document.get(key) as YAMLMap;
    section.flow = false;
    rows.forEach(([name, value], at) => {
      const wordings = key === "facts" ? entries[at].wordings.map(wordingNode) : undefined;
      const node = !wordings
        ? document.createNode(value, asText, { flow: true, aliasDuplicateObjects: false })
        : wordings.length > 1
        ? Object.assign(new YAMLSeq(), { items: wordings })
        : wordings[0];
      section.set(name, node);
    });
  }
  if (isMap(document.contents)) document.contents.flow = false;
  return document.toString({ lineWidth: 0 });
}
