/** The REPL's commands and settings as its user sees them: for help, hints and completion. */

/** What a command's argument is, which decides its colours and its completions. */
export type Operand =
  | "none"
  | "text"
  | "command"
  | "stage"
  | "wording"
  | "fact"
  | "rule"
  | "form"
  | "file"
  | "setting"
  | "workspace";

interface Listing {
  readonly usage: string;
  readonly summary: string;
  readonly operand: Operand;
  /** Each way to call it, with what that does. */
  readonly examples?: readonly (readonly [string, string])[];
}

export const STAGES = [
  "cells",
  "plan",
  "forms",
  "rules",
  "references",
  "derivation",
  "score",
  "cost",
] as const;

export const RULE_ACTIONS = ["show", "off", "on", "save", "reset"] as const;

const LISTINGS = {
  more: { usage: "[N]", summary: "the next alternatives", operand: "none" },
  why: {
    usage: "[N] [STAGE]",
    summary: "an alternative, stage by stage",
    operand: "stage",
    examples: [
      [":why 2", "every stage of the second alternative"],
      [":why rules", "each rule of the best, with the logical forms before and after"],
      [":why 3 score", `one stage: ${STAGES.join(", ")}`],
    ],
  },
  fact: {
    usage: "NAME(SLOTS): WORDING",
    summary: "add or change a wording",
    operand: "wording",
    examples: [
      [":fact cheap(restaurant): {restaurant} is cheap.", "a new fact, or a new wording for one"],
      [":fact add cheap(restaurant): {restaurant} costs little.", "one more wording for it"],
      [":fact drop cheap", "take back what :fact did to it"],
      [":fact decor", "its wordings and their logical forms"],
    ],
  },
  facts: { usage: "[WORD]", summary: "the domain's facts and wordings", operand: "fact" },
  rules: {
    usage: "[show|off|on NAME]",
    summary: "list the rules, read one, switch some",
    operand: "rule",
    examples: [
      [":rules", "all rules, by the relation that they serve"],
      [":rules show merge", "a rule, in the notation of a rule file"],
      [":rules off while but", "do without these; * in a name stands for anything"],
      [":rules on *", "switch all on again"],
      [":rules save mine.rules", "write the rules that are on, for --rules"],
      [":rules reset", "forget all that is loaded, taught or switched off"],
    ],
  },
  teach: {
    usage: "TEXT",
    summary: "learn from the text you wanted for the last plan",
    operand: "text",
    examples: [[
      ":teach Aromi has not only good decor but also good service.",
      "shows the rule that it learns, and uses it from then on",
    ], [
      ":teach Aromi offers good decor and has good service.",
      "learns a wording in the same way",
    ]],
  },
  draft: {
    usage: "FILE [--out FOLDER]",
    summary: "a domain from a table, plans or example texts",
    operand: "file",
    examples: [
      [":draft cafes.csv", "writes the folder cafes, and loads it with the rows"],
      [":draft more.csv --domain cafes --out cafes --force", "adds what that folder lacks"],
    ],
  },
  describe: {
    usage: "TABLE [--by COLUMN …]",
    summary: "what a table shows, as a plan to reword or teach",
    operand: "file",
    examples: [
      [":describe sales.csv", "takes up its plan, in the domain insights"],
      [":describe sales.csv --by shop", "also --measure, --time, --aggregate and --sheet"],
    ],
  },
  parse: { usage: "SENTENCE", summary: "its derivation and logical form", operand: "text" },
  realize: {
    usage: "FORM",
    summary: "a logical form's sentences, glued if need be",
    operand: "form",
    examples: [
      [":realize win [mood=dcl tense=past] (Arg0 we [num=pl])", "a form on one line"],
      [":realize", "a form as an outline on the lines that follow, up to an empty one"],
    ],
  },
  word: { usage: "WORD", summary: "its categories and forms", operand: "text" },
  grammar: {
    usage: "[FILE|english]",
    summary: "the grammar of :parse, :realize and :word",
    operand: "file",
  },
  load: {
    usage: "FILE [--sheet NAME]",
    summary: "plans, a table, a domain, rules or a model",
    operand: "file",
    examples: [
      [":load cafes.yaml", "a domain; it reloads whenever it is saved"],
      [":load cafes.csv", "the best text of each row, or of each plan in a .plan file"],
      [":load sales.csv --group-by shop", "one record or report for each value of a column"],
      [":load mine.rules", "more rules; one replaces any rule of its name"],
      [":load restaurants", "the built-in domain"],
    ],
  },
  pick: { usage: "N", summary: "take up one plan or row of the loaded file", operand: "none" },
  set: { usage: "[NAME VALUE]", summary: "show or change a setting", operand: "setting" },
  save: { usage: "[NAME|FILE] [--force]", summary: "save the workspace", operand: "workspace" },
  open: { usage: "[NAME|FILE]", summary: "open a workspace, or list them", operand: "workspace" },
  help: { usage: "[COMMAND|keys]", summary: "this list, or more on one part", operand: "command" },
  quit: { usage: "", summary: "leave, as Ctrl-D does", operand: "none" },
} as const satisfies Record<string, Listing>;

export type CommandName = keyof typeof LISTINGS;

export const CATALOGUE: Readonly<Record<CommandName, Listing>> = LISTINGS;
export const COMMAND_NAMES = Object.keys(LISTINGS) as readonly CommandName[];

export const SETTINGS = {
  n: { summary: "how many alternatives a result shows", values: [] },
  seed: { summary: "a word or number that picks among the near-best", values: ["none"] },
  dialect: { summary: "spellings, dates and commas", values: ["british", "american", "domain"] },
  fallback: {
    summary: "what :realize does with a broken form",
    values: ["glue", "greedy", "none"],
  },
  preview: { summary: "show the best text while a plan is typed", values: ["on", "off"] },
} as const;

export type SettingName = keyof typeof SETTINGS;

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

/** The commands that a name could mean: itself if it is one, and else those that it begins. */
export function commandsFor(name: string): readonly CommandName[] {
  const exact = COMMAND_NAMES.find((one) => one === (name === "exit" ? "quit" : name));
  return exact ? [exact] : COMMAND_NAMES.filter((one) => one.startsWith(name));
}
