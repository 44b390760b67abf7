/** What kind of phrase a node makes, told from the logical form alone. */
import { TOP } from "../ccg/hierarchy.ts";
import { childOf, featureOf, type Node } from "../lf/form.ts";
import { writtenEnglish } from "./written.ts";

/** The sorts of the grammar's atoms: nouns, verbs, adjectives and adverbs, prepositions. */
export type Sort = "thing" | "event" | "quality" | "place" | typeof TOP;

export function isConjunction(node: Node): boolean {
  return childOf(node, "First") !== undefined;
}

/** The parts that a conjunction joins, through any list commas; any other node alone. */
export function conjunctsOf(node: Node): Node[] {
  const [first, next] = [childOf(node, "First"), childOf(node, "Next")];
  if (!first || !next) return [node];
  return [...first.pred === "comma" ? conjunctsOf(first) : [first], next];
}

/** Whether a predicate is listed under a family whose name matches. */
export function isListedAs(node: Node, family: RegExp): boolean {
  return node.kind === "word" &&
    writtenEnglish().byKey(node.pred).some(({ entry }) => family.test(entry.name));
}

export function sortOf(node: Node, rel: string = ""): Sort {
  for (const { name, value } of node.features) {
    switch (name) {
      case "num":
      case "det":
        return "thing";
      case "tense":
      case "modal":
      case "form":
      case "voice":
        return "event";
      case "mood":
        if (value !== "frag") return "event";
    }
  }
  const first = childOf(node, "First");
  if (childOf(node, "Arg0")) return "event";
  if (first) return sortOf(first, rel === "Mod" ? rel : "First");
  const tag = node.hint?.tag ?? "";
  if (tag !== "") return tag.startsWith("V") ? "event" : tag.startsWith("N") ? "thing" : "quality";
  if (childOf(node, "Arg1")) {
    return rel === "Mod" || isListedAs(node, /preposition|subordinator/) ? "place" : TOP;
  }
  if (rel === "Arg0" || rel === "GenOwn" || rel === "ApposRel" || rel === "Name") return "thing";
  if (childOf(node, "Det") || childOf(node, "GenOwn")) return "thing";
  const open = rel === "" || rel.startsWith("Arg") || rel === "First" || rel === "Next";
  return open && !node.hint && featureOf(node, "degree") === undefined ? TOP : "quality";
}
