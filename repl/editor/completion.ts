/** What Tab offers at the cursor, and the hint for what is being typed there. */
import { printArgument } from "../../lib/plan/notation.ts";
import { BLOCKS, holdsPlans, isRelation, type Relation, RELATIONS } from "../../lib/plan/plan.ts";
import { TRAITS } from "../../lib/plan/traits.ts";
import { nearest } from "../../lib/diagnostics/suggest.ts";
import {
  CATALOGUE,
  COMMAND_NAMES,
  RULE_ACTIONS,
  SETTING_NAMES,
  SETTINGS,
  STAGES,
} from "../session/catalogue.ts";
import { type Call, callOf, entriesOf } from "../session/entries.ts";
import type { Vocabulary } from "../session/protocol.ts";
import { faint, type Line } from "../view/line.ts";
import { colourSignature, scanPlan } from "../view/syntax.ts";
import type { Draft } from "./draft.ts";

export interface Candidate {
  readonly label: string;
  readonly inserted: string;
  readonly note: string;
}

export interface Completion {
  /** Where the text that a candidate replaces begins. It ends at the cursor. */
  readonly from: number;
  readonly candidates: readonly Candidate[];
}

/** All that there is to complete from. */
export interface Names {
  readonly vocabulary: Vocabulary;
  /** Past entries, the latest last. */
  readonly history: readonly string[];
  /** The names in a folder. That of a folder ends with a slash. */
  files(folder: string): readonly string[];
  workspaces(): readonly string[];
}

/** What has been typed of a name, and what it could be. */
type Offer = readonly [typed: string, candidates: readonly Candidate[]];

/** How many past entries lend their names and values. */
const RECENT = 200;

const CHILDREN: Readonly<Record<Relation, readonly string[]>> = {
  infer: ["plan", "plan", "…"],
  contrast: ["plan", "other plan"],
  justify: ["claim", "evidence", "…"],
  elaboration: ["topic", "detail", "…"],
  similarity: ["plan", "like plan"],
  sequence: ["first", "next", "…"],
  result: ["cause", "effect"],
  concession: ["granted", "point"],
};

function candidate(label: string, ending: string = "", note: string = ""): Candidate {
  return { label, inserted: label + ending, note };
}

function words(labels: readonly string[], ending: string = " "): Candidate[] {
  return labels.map((label) => candidate(label, ending));
}

function commands(colon: string): Candidate[] {
  return COMMAND_NAMES.map((name) => candidate(colon + name, " ", CATALOGUE[name].summary));
}

function offerFiles(path: string, names: Names): Offer {
  const cut = path.lastIndexOf("/") + 1;
  const typed = path.slice(cut);
  const all = names.files(path.slice(0, cut));
  return [typed, words(all.filter((name) => name[0] !== "." || typed[0] === "."), "")];
}

function offerWording(argument: string, { facts }: Vocabulary): Offer {
  const slot = /\{([^{}:]*)$/.exec(argument)?.[1];
  const slots = /\(([^)]*)\)/.exec(argument)?.[1].split(",").map((name) => name.trim()) ?? [];
  if (slot !== undefined) return [slot, words(slots.filter((name) => name[0] !== '"'), "}")];
  const [, action, typed] = /^(add\s+|drop\s+)?(.*)$/s.exec(argument)!;
  return [
    typed,
    facts.map(({ name, parameters, wording }) => {
      const signature = `${name}(${parameters.join(", ")})`;
      if (action?.startsWith("drop")) return candidate(name);
      return candidate(signature, action ? ": " : `: ${wording}`);
    }),
  ];
}

function offerOperand({ command, argument }: Call, names: Names): Offer {
  const { vocabulary } = names;
  const [first, ...others] = argument.split(/\s+/);
  const last = others.at(-1) ?? first;
  switch (command ? CATALOGUE[command].operand : "none") {
    case "command":
      return [last, [...commands(""), candidate("keys", "", "the keys of the editor")]];
    case "stage":
      return [last, words(STAGES, "")];
    case "wording":
      return offerWording(argument, vocabulary);
    case "fact":
      return [last, words(vocabulary.facts.map(({ name }) => name), "")];
    case "rule":
      if (first === "save" && others.length > 0) return offerFiles(last, names);
      return [last, words(others.length > 0 ? vocabulary.rules : RULE_ACTIONS)];
    case "form":
      return [argument, argument === "" && vocabulary.form ? [candidate(vocabulary.form)] : []];
    case "file":
      return offerFiles(argument, names);
    case "workspace":
      if (argument.includes("/")) return offerFiles(argument, names);
      return [argument, words(names.workspaces(), "")];
    case "setting": {
      const name = SETTING_NAMES.find((one) => one === first);
      if (others.length > 0) return [last, words(name ? SETTINGS[name].values : [], "")];
      return [last, SETTING_NAMES.map((name) => candidate(name, " ", SETTINGS[name].summary))];
    }
    default:
      return [last, []];
  }
}

/** The values that some plans give to slots of one name, in any fact, the latest first. */
function valuesIn(
  plans: readonly string[],
  slots: readonly string[],
  { facts }: Vocabulary,
): string[] {
  const stem = (slot: string = ""): string => slot.replace(/\d+$/, "");
  return plans.flatMap((plan) => callOf(plan) ? [] : scanPlan(plan).values).filter((
    { name, items },
  ) =>
    facts.some((fact) =>
      fact.name === name && slots.map(stem).includes(stem(fact.parameters[items]))
    )
  ).map(({ text }) => text).reverse();
}

function offerInPlan(before: string, { vocabulary, history }: Names): Offer {
  const { facts, plan } = vocabulary;
  const { open, spans } = scanPlan(before);
  const token = spans.at(-1)?.text ?? "";
  const typed = /^[\s()[\],]/.test(token) ? "" : token;
  const inner = open.at(-1);
  if (!inner || holdsPlans(inner.name)) {
    if (/[)"]\s*$/.test(before) && inner) return [typed, []];
    return [typed, [
      ...facts.map(({ name, parameters }) => candidate(name, "(", parameters.join(", "))),
      ...Object.entries(CHILDREN).map(([name, parts]) => candidate(name, "(", parts.join(", "))),
      ...typed === "" ? [] : BLOCKS.map((name) => candidate(name, "(", "…")),
    ]];
  }
  if (inner.name === "entity" && inner.items > 0) return [typed, words(TRAITS, "=")];
  const { name, items } = open.find(({ name }) => !holdsPlans(name))!;
  const entries = facts.filter((fact) => fact.name === name && items < fact.parameters.length);
  const isLast = entries.every(({ parameters }) => parameters.length === items + 1);
  const ending = inner.name !== name ? "" : isLast ? ")" : ", ";
  const slots = entries.map(({ parameters }) => parameters[items]);
  const known = entries.flatMap(({ values }) => values[items]).map(printArgument);
  const used = valuesIn([...history.slice(-RECENT), plan, before], slots, vocabulary);
  return [typed, words([...known, ...used], ending)];
}

/** Those that begin with what is typed; failing that, those that hold it; failing that, the nearest. */
function matching(typed: string, candidates: readonly Candidate[]): Candidate[] {
  const distinct = [...new Map(candidates.map((one) => [one.label, one])).values()];
  const folded = typed.toLowerCase();
  const near = nearest(typed, distinct.map(({ label }) => label));
  const tests: ((label: string) => boolean)[] = [
    (label) => label.toLowerCase().startsWith(folded),
    (label) => label.toLowerCase().includes(folded),
    (label) => label === near,
  ];
  return tests.map((test) => distinct.filter(({ label }) => test(label)))
    .find((found) => found.length > 0) ?? [];
}

function entryBefore({ text, cursor }: Draft): string {
  return entriesOf(text.slice(0, cursor)).at(-1)!.text;
}

export function complete(draft: Draft, names: Names): Completion {
  const before = entryBefore(draft);
  const call = callOf(before);
  const [typed, candidates] = !call
    ? offerInPlan(before, names)
    : /^\s*\S*$/.test(before)
    ? [before.trimStart(), commands(":")]
    : offerOperand(call, names);
  // In the middle of a plan, the bracket or comma that would end a name may be there already.
  const ended = !call && /^\s*[(,)]/.test(draft.text.slice(draft.cursor)) && typed !== "";
  return {
    from: draft.cursor - typed.length,
    candidates: matching(typed, candidates).map((one) =>
      ended ? { ...one, inserted: one.label } : one
    ),
  };
}

/** The arguments of the fact, relation or command that the cursor is in. */
export function hintAt(draft: Draft, { facts }: Vocabulary): Line {
  const before = entryBefore(draft);
  const call = callOf(before);
  if (call) {
    if (!call.command) return [];
    const { usage, summary } = CATALOGUE[call.command];
    return [faint(`:${call.command} ${usage}${usage && " "} ${summary}`)];
  }
  const inner = scanPlan(before).open.findLast(({ name }) => name !== "");
  if (!inner) return [];
  const { name, items } = inner;
  if (name === "entity") return colourSignature(name, ["name", "trait=value"], Math.min(items, 1));
  if (isRelation(name)) {
    return colourSignature(
      name,
      CHILDREN[name],
      RELATIONS[name][1] > 2 ? Math.min(items, 2) : items,
    );
  }
  const all = facts.filter((fact) => fact.name === name);
  const longEnough = all.find(({ parameters }) => parameters.length > items) ?? all[0];
  if (!longEnough) return [];
  const entries = all.filter(({ parameters }) =>
    parameters.length === longEnough.parameters.length
  );
  const parameters = longEnough.parameters.map((_, at) =>
    [...new Set(entries.map(({ parameters }) => parameters[at]))].join("|")
  );
  return colourSignature(name, parameters, items);
}
