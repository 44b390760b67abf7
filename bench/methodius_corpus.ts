/** The Methodius corpus (Stevens-Guille et al. 2020) as pairs. A plan is made without its text. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inflect } from "../lib/english/words/inflect.ts";
import type { Pair } from "../lib/learn/pairs.ts";
import { type Argument, type Plan, relate, type Relation } from "../lib/plan/plan.ts";

export const METHODIUS_DOMAIN: string = fileURLToPath(
  new URL("../testdata/domains/methodius.yaml", import.meta.url),
);

export interface MethodiusPair extends Pair {
  /** The plan's relations and facts, without their arguments. */
  readonly shape: string;
}

interface Bracket {
  readonly label: string;
  readonly words: string[];
  readonly parts: Bracket[];
}

const RELATIONS: Readonly<Record<string, Relation>> = {
  content_plan: "infer",
  rst_joint: "infer",
  rst_elaboration: "elaboration",
  rst_similarity: "similarity",
  rst_contrast: "contrast",
};

/** The types whose noun is not their name. */
const NOUNS: Readonly<Record<string, string>> = {
  complex_statue: "complex",
  grave: "relief tomb stele",
  hydria_hadra: "hadra ware hydria",
};

/** Facts whose value is canned text: a verb phrase about their subject, or a whole sentence. */
const CANNED: Readonly<Record<string, string>> = {
  exhibit_form: "exhibit_phrase",
  exhibit_characteristics: "exhibit_phrase",
  exhibit_purpose: "exhibit_phrase",
  person_information: "person_phrase",
  historical_period_description: "phrase",
  technique_description: "phrase",
  style_description: "phrase",
  location_information: "phrase",
  exhibit_story: "story",
  person_story: "story",
  other_work: "story",
};

function bracketOf(text: string): Bracket {
  const open: Bracket[] = [{ label: "", words: [], parts: [] }];
  for (const token of text.match(/\S+/g) ?? []) {
    const last = open[open.length - 1];
    if (token.startsWith("[__")) {
      open.push({ label: token.slice(3), words: [], parts: [] });
      last.parts.push(open[open.length - 1]);
    } else if (token !== "]") last.words.push(token);
    else if (open.length > 1) open.pop();
  }
  return open[0].parts[0] ?? open[0];
}

function bracketsIn(bracket: Bracket): Bracket[] {
  return [bracket, ...bracket.parts.flatMap(bracketsIn)];
}

function argumentsOf({ parts }: Bracket): string[] {
  return parts.map(({ words }) => words.join(" "));
}

function nounOf(type: string): string {
  return NOUNS[type] ?? type.replaceAll("_", " ");
}

/** A placeholder, as the texts spell it. */
function valueOf(name: string): string {
  const spelled = name.replaceAll("_", "-");
  return /\d_/.test(name) ? `begin-${spelled}-end` : /\d$/.test(name) ? spelled : nounOf(name);
}

function planOf(root: Bracket): Plan | undefined {
  const all = bracketsIn(root);
  const types = new Map(
    all.filter(({ label }) => /^(fact|optional)_type$/.test(label)).map(argumentsOf)
      .map(([id, type]) => [id, nounOf(type ?? "exhibit")]),
  );
  const others = all.filter(({ words }) => words.includes("compare_additive"));
  const seen = (id: string): Argument => {
    const noun = types.get(id) ?? "exhibit";
    const plural = id === "entityplural" || noun === "earrings";
    const other = others.some((fact) => argumentsOf(fact)[0] === id);
    const head = plural && noun !== "earrings" ? inflect("plural", noun) : noun;
    return { entity: other ? `other ${head}` : head, id, plural };
  };
  const plan = (bracket: Bracket): Plan | undefined => {
    const { label, parts } = bracket;
    if (Object.hasOwn(RELATIONS, label)) {
      return relate(RELATIONS[label], parts.flatMap((part) => plan(part) ?? []));
    }
    if (!label.startsWith("fact_")) return undefined;
    const name = label.slice("fact_".length);
    const [id = "", given = ""] = argumentsOf(bracket);
    const value = valueOf(given);
    if (CANNED[name] === "story") return { fact: "story", args: [value] };
    if (name === "type") {
      const fact = others.includes(bracket) ? "another_type" : "type";
      return { fact, args: [{ entity: "this", id }, value] };
    }
    if (/^entity(?!0)/.test(id)) return { fact: `seen_${name}`, args: [seen(id), value] };
    const subject = id === "entity0"
      ? { entity: `this ${types.get(id) ?? "exhibit"}`, id, person: false }
      : valueOf(id);
    return { fact: CANNED[name] ?? name, args: [subject, value] };
  };
  return plan(root);
}

export function readMethodius(path: string): MethodiusPair[] {
  return readFileSync(path, "utf8").split(/\r?\n/).filter((row) => row.trim() !== "").map((row) => {
    const [plan, text = ""] = row.split("\t");
    const root = bracketOf(plan);
    const shape = bracketsIn(root).map(({ label, parts }) => label + parts.length).join(" ");
    return { plan: planOf(root), text: text.replace(/\[\/?text\]/g, "").trim(), shape };
  });
}
