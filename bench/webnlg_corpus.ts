/** WebNLG (Gardent et al. 2017) as plans with their raw texts. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { type FactPlan, type Plan, relate } from "../lib/plan/plan.ts";

export interface WebnlgItem {
  readonly category: string;
  readonly plan: Plan;
  readonly references: readonly string[];
}

export function descendants(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement)
    .flatMap((child) => child.name === name ? [child] : descendants(child, name));
}

/** The entries in a folder of one size of triple set, in the corpus's order. */
export function entriesIn(folder: string): XmlElement[] {
  return readdirSync(folder).sort().flatMap((file) =>
    descendants(parseXml(readFileSync(join(folder, file), "utf8")).root!, "entry")
  );
}

function factOf({ text }: XmlElement): FactPlan {
  const [subject, fact, object] = text.replaceAll("_", " ").split(" | ").map((part) => part.trim());
  return { fact, args: [subject, object] };
}

export function readWebnlg(folder: string, split: "train" | "dev"): WebnlgItem[] {
  return readdirSync(join(folder, split)).sort().flatMap((size) =>
    entriesIn(join(folder, split, size))
  )
    .map((entry) => ({
      category: entry.attributes.category,
      plan: relate("infer", descendants(entry, "mtriple").map(factOf))!,
      references: descendants(entry, "lex").map((lex) => descendants(lex, "text")[0].text),
    }));
}

/** The tokens of the 2017 challenge: in lower case, and split at every character that is not of a word. */
export function challengeTokens(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+|\S/gu) ?? [];
}
