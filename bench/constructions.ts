/** Constructions that no built-in rule has, each learned from four pairs of plain sentences. */
import { readFileSync } from "node:fs";
import { inducing } from "../lib/learn/learn.ts";
import { drain } from "../lib/diagnostics/progress.ts";
import { printRules } from "../lib/rules/notation.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { defineRules } from "../lib/pipeline/generate.ts";
import { settle } from "../lib/pipeline/options.ts";
import { bestTexts } from "../lib/pipeline/pipeline.ts";

export const USAGE = "";

interface Construction {
  /** Its pairs are in testdata/pairs, under this name. */
  readonly name: string;
  /** The words that show it. */
  readonly mark: RegExp;
  /** New plans, each with the text that it should give. */
  readonly right: readonly (readonly [string, string])[];
  /** Plans of which it would be false. */
  readonly wrong: readonly string[];
}

const OTHER_SUBJECT = 'infer("The museum opens early.", "The library lends films.")';
const INDEFINITE = 'infer("A man opened the door.", "A man closed the window.")';
const RELATED = ["contrast", "result", "concession"]
  .map((relation) => `${relation}("The museum shows maps.", "The museum shows coins.")`);

const CONSTRUCTIONS: readonly Construction[] = [
  {
    name: "not-only",
    mark: /not only/i,
    right: [
      [
        'infer("The museum opens early.", "The museum lends films.")',
        "The museum not only opens early but also lends films.",
      ],
      [
        'infer("Costa painted the hall.", "Costa repaired the roof.")',
        "Costa not only painted the hall but also repaired the roof.",
      ],
    ],
    wrong: [
      OTHER_SUBJECT,
      INDEFINITE,
      ...RELATED,
      'infer("Costa sings.", "Costa sings.")',
      'infer("Costa does not sing.", "Costa dances.")',
    ],
  },
  {
    name: "not-only-inverted",
    mark: /not only/i,
    right: [
      [
        'infer("The museum opens early.", "The museum lends films.")',
        "Not only does the museum open early, but it also lends films.",
      ],
      [
        'infer("The storm closed the port.", "The storm flooded the road.")',
        "Not only did the storm close the port, but it also flooded the road.",
      ],
    ],
    wrong: [
      OTHER_SUBJECT,
      INDEFINITE,
      ...RELATED,
      'infer("The museum does not open early.", "The museum lends films.")',
    ],
  },
  {
    name: "in-addition-to",
    mark: /in addition to/i,
    right: [
      [
        'infer("The museum shows maps.", "The museum shows coins.")',
        "In addition to maps, the museum shows coins.",
      ],
      [
        'infer("Costa repaired a roof.", "Costa repaired a fence.")',
        "In addition to a roof, Costa repaired a fence.",
      ],
    ],
    wrong: [
      'infer("The museum shows maps.", "The library shows coins.")',
      'infer("The museum shows maps.", "The museum sells coins.")',
      'infer("The museum shows maps.", "The museum showed coins.")',
      'infer("The museum shows maps.", "The museum does not show coins.")',
      'infer("The museum does not show maps.", "The museum does not show coins.")',
      'infer("The museum rarely shows maps.", "The museum shows coins.")',
      'infer("The museum is old.", "The museum is large.")',
      ...RELATED,
    ],
  },
  {
    name: "besides",
    mark: /besides/i,
    right: [
      [
        'infer("The museum shows maps.", "The museum lends films.")',
        "Besides showing maps, the museum lends films.",
      ],
      [
        'infer("Costa painted the hall.", "Costa repaired the roof.")',
        "Besides painting the hall, Costa repaired the roof.",
      ],
    ],
    wrong: [
      OTHER_SUBJECT,
      INDEFINITE,
      'infer("The museum showed maps.", "The museum lends films.")',
      'infer("The museum may show maps.", "The museum may lend films.")',
      'infer("The museum does not show maps.", "The museum does not lend films.")',
      ...RELATED,
    ],
  },
  {
    name: "likewise",
    mark: /likewise/i,
    right: [
      [
        'similarity("The museum shows maps.", "The library shows maps.")',
        "The museum shows maps. Likewise, the library shows maps.",
      ],
      [
        'similarity("Costa repaired a roof.", "Novak repaired a fence.")',
        "Costa repaired a roof. Likewise, Novak repaired a fence.",
      ],
    ],
    wrong: [
      OTHER_SUBJECT,
      'infer("The museum shows maps.", "The library shows maps.")',
      'similarity("The museum shows maps.", "The library closed.")',
      'similarity("The museum shows maps.", "The library does not show maps.")',
      ...RELATED,
    ],
  },
  {
    name: "flip-side",
    mark: /flip side/i,
    right: [
      [
        'contrast("The museum opens early.", "The library lends films.")',
        "The museum opens early. On the flip side, the library lends films.",
      ],
      [
        'contrast("Costa sings.", "Novak does not dance.")',
        "Costa sings. On the flip side, Novak does not dance.",
      ],
    ],
    wrong: [OTHER_SUBJECT, ...RELATED.slice(1), 'similarity("Costa sings.", "Novak sings.")'],
  },
];

/** How many of a plan's texts are searched for a false one. */
const SEARCHED = 100;

export interface Outcome {
  readonly name: string;
  readonly trials: { readonly right: number; readonly wrong: number };
  /** The texts that should not have been given, and the wanted ones that did not come first. */
  readonly faults: readonly string[];
}

/** Each plan is tried with the learned rules alone, and with the built-in ones beside them. */
export function tryConstructions(): Outcome[] {
  return CONSTRUCTIONS.map(({ name, mark, right, wrong }) => {
    const file = new URL(`../testdata/pairs/${name}.jsonl`, import.meta.url);
    const pairs = readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line));
    const source = printRules(drain(inducing(pairs)).learned);
    const faults = [[source], ["builtin", source]].flatMap((files) => {
      const settings = settle({ rules: defineRules(...files) }, BUILTIN);
      const textsOf = (plan: string, n: number): string[] =>
        bestTexts(plan, settings, n).map(({ text }) => text.text);
      return [
        ...right.flatMap(([plan, text]) =>
          textsOf(plan, 1)[0] === text ? [] : `not first: ${text}`
        ),
        ...wrong.flatMap((plan) => textsOf(plan, SEARCHED).find((text) => mark.test(text)) ?? []),
      ];
    });
    return { name, trials: { right: 2 * right.length, wrong: 2 * wrong.length }, faults };
  });
}

export function run(): void {
  for (const { name, trials: { right, wrong }, faults } of tryConstructions()) {
    const missed = faults.filter((fault) => fault.startsWith("not first")).length;
    console.log(
      `${name.padEnd(18)} first for ${right - missed} of ${right} new plans; ` +
        `kept out of ${wrong - faults.length + missed} of ${wrong} where it is false`,
    );
    for (const fault of faults) console.log(`  ${fault}`);
  }
}
