/** The welcome, and the pages of `:help`. */
import { printArgument } from "../../lib/plan/notation.ts";
import { BLOCKS, RELATIONS } from "../../lib/plan/plan.ts";
import { CATALOGUE, COMMAND_NAMES, type CommandName } from "../session/catalogue.ts";
import type { Vocabulary } from "../session/protocol.ts";
import { type Block, GAP, hint, prose, table, text } from "./block.ts";
import { faint, type Line, span } from "./line.ts";
import { scanPlan } from "./syntax.ts";

export const EXAMPLE = "infer(decor(Aromi, good), cuisine(Aromi, Thai))";

const KEYS: readonly (readonly [string, string])[] = [
  ["Enter", "run; with a bracket open, go on to a new line"],
  ["Alt-Enter", "a new line in any case"],
  ["Tab, Shift-Tab", "complete, and go through the choices"],
  ["↑ ↓", "past entries that hold what is typed"],
  ["Ctrl-R", "search past entries; again for an older one"],
  ["→", "at the end, take the grey suggestion"],
  ["Alt-← Alt-→", "move by a word (also Alt-B, Alt-F)"],
  ["Ctrl-A Ctrl-E", "to the start or the end of the line"],
  ["Ctrl-W Alt-D", "cut the word before or after"],
  ["Ctrl-U Ctrl-K", "cut to the start or the end of the line"],
  ["Ctrl-Y", "put back what was cut"],
  ["Ctrl-T", "swap two characters"],
  ["Ctrl-Z", "undo"],
  ["Esc", "leave a menu or a search"],
  ["Ctrl-L", "clear the screen"],
  ["Ctrl-C", "abandon the entry, or the running work"],
  ["Ctrl-D", "leave, if nothing is typed"],
];

function viewPlan(plan: string): Block {
  return text(scanPlan(plan).spans, [span("    ")]);
}

/** A plan of a domain's first facts, with the values that it knows or else its slots' names. */
export function exampleOf({ facts }: Vocabulary): string {
  const leaves = [...new Map(facts.map((fact) => [fact.name, fact])).values()].slice(0, 2)
    .map(({ name, parameters, values }) =>
      `${name}(${parameters.map((slot, at) => printArgument(values[at][0] ?? slot)).join(", ")})`
    );
  return leaves.length > 1 ? `infer(${leaves.join(", ")})` : leaves[0] ?? '"It works."';
}

export function viewWelcome(version: string, domain: string, example: string): Block[] {
  return [
    text([span("Syndeton", "strong"), faint(` ${version} · ${domain}`)], []),
    text([span("Type a plan and watch it become text. Try:")], []),
    text(scanPlan(example).spans),
    text(prose("`:help` lists the commands. Tab completes. Ctrl-D leaves.", "faint"), []),
  ];
}

function usageOf(name: CommandName): Line {
  return [span(`:${name}`, "keyword"), faint(` ${CATALOGUE[name].usage}`)];
}

export function viewHelp(example: string): Block[] {
  return [
    text([span("A plan is a fact, a quoted sentence, or a relation over plans:")]),
    viewPlan(example),
    viewPlan('contrast("Ana likes tea.", "Bo likes coffee.")'),
    hint(`Relations: ${Object.keys(RELATIONS).join(", ")}.`),
    hint(`Documents: ${BLOCKS.join(", ")}.`),
    GAP,
    table(COMMAND_NAMES.map((name) => [usageOf(name), [span(CATALOGUE[name].summary)]])),
    GAP,
    hint("`:help fact` says more on a command, and `:help keys` lists the keys."),
  ];
}

export function viewCommand(name: CommandName): Block[] {
  const { summary, examples = [] } = CATALOGUE[name];
  return [
    text([...usageOf(name), span(`  ${summary}`)]),
    ...examples.length > 0 ? [GAP] : [],
    table(examples.map(([call, effect]) => [[span(call, "keyword")], [span(effect)]])),
  ];
}

export function viewKeys(): Block[] {
  return [table(KEYS.map(([keys, effect]) => [[span(keys, "keyword")], [span(effect)]]))];
}
