/** What `draft` makes of the E2E and WebNLG train splits, scored on their dev splits. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { hashText, mix } from "../lib/lf/equivalence.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { fromRecord } from "../lib/pipeline/generate.ts";
import { settle } from "../lib/pipeline/options.ts";
import { bestTexts } from "../lib/pipeline/pipeline.ts";
import type { Text } from "../lib/pipeline/text.ts";
import type { Plan } from "../lib/plan/plan.ts";
import { oneOf, readCall } from "../repl/command.ts";
import { loadDomain } from "../repl/input/domain.ts";
import { bleu } from "./bleu.ts";
import { readE2e } from "./e2e_corpus.ts";
import { inventedIn } from "./invention.ts";
import { measure } from "./measure.ts";
import { challengeTokens, readWebnlg, type WebnlgItem } from "./webnlg_corpus.ts";

export const USAGE = "e2e|webnlg|unseen CORPUS OUT-FOLDER [--pairs N,N…] [--samples N]";

/** Each fold of the categories is unseen in turn. */
const FOLDS = 2;

interface Said {
  readonly plan: Plan;
  readonly text: Text;
  readonly references: readonly string[];
}

/** The same pairs each time for one `sample`. */
function sampled<Pair extends { readonly text: string }>(
  pairs: readonly Pair[],
  size: number,
  sample: number,
): Pair[] {
  if (size >= pairs.length) return [...pairs];
  return pairs.map((pair, at) => ({ pair, rank: mix(hashText(`${sample} ${at}`)) }))
    .sort((a, b) => a.rank - b.rank).slice(0, size).map(({ pair }) => pair);
}

function lines(values: readonly unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join("");
}

/** Runs the command on a file that it writes, and gives the folder. */
function drafted(out: string, name: string, text: string, base?: string): string {
  const [file, folder] = [join(out, name), join(out, name.replace(/\.\w+$/, ""))];
  writeFileSync(file, text);
  measure(`  draft ${name}`, out, [
    "draft",
    file,
    "--out",
    folder,
    "--force",
    ...base ? ["--domain", base] : [],
  ]);
  return folder;
}

function sayAll(folder: string, items: readonly Omit<Said, "text">[]): Said[] {
  const settings = settle(loadDomain(folder), BUILTIN);
  return items.map((item) => ({ ...item, text: bestTexts(item.plan, settings)[0].text }));
}

/** Prints the scores, and writes the texts to a file, for reading. */
function report(label: string, file: string, all: readonly Said[], challenge: boolean): void {
  const texts = all.map(({ text }) => text.text);
  const score = challenge
    ? bleu(texts, all.map(({ references }) => references.slice(0, 3)), challengeTokens)
    : bleu(texts, all.map(({ references }) => references));
  const whole = all.filter(({ text }) => text.omitted.length === 0).length;
  const invented = all.map(({ plan, text }) => inventedIn(text.text, plan));
  const clean = invented.filter(({ length }) => length === 0).length;
  console.log(
    `${label}: BLEU ${
      score.toFixed(1)
    }; of ${all.length} texts, ${whole} say every fact and ${clean} add no name or number`,
  );
  writeFileSync(
    file,
    texts.map((text, at) => [text, ...invented[at].map((word) => `+${word}`)].join(" ") + "\n")
      .join(""),
  );
}

function pairsOf(items: readonly WebnlgItem[]): { plan: Plan; text: string }[] {
  return items.flatMap(({ plan, references }) => references.map((text) => ({ plan, text })));
}

/** Facts that the texts lack are guessed from the plans that are to be said, with no texts. */
function sayWebnlg(
  out: string,
  name: string,
  pairs: readonly unknown[],
  dev: readonly WebnlgItem[],
): Said[] {
  const base = pairs.length > 0 ? drafted(out, `${name}.jsonl`, lines(pairs)) : undefined;
  return sayAll(drafted(out, `${name}-dev.jsonl`, lines(dev.map(({ plan }) => plan)), base), dev);
}

function sayE2e(corpus: string, out: string, name: string, pairs: readonly object[]): Said[] {
  const folder = drafted(out, `${name}.csv`, `${Papa.unparse([...pairs])}\n`);
  const options = loadDomain(folder);
  return sayAll(
    folder,
    readE2e(corpus, "dev").map(({ record, references }) => ({
      plan: fromRecord(record, options)!,
      references,
    })),
  );
}

function runUnseen(corpus: string, out: string): void {
  const [train, dev] = [readWebnlg(corpus, "train"), readWebnlg(corpus, "dev")];
  report("from names alone", join(out, "names.txt"), sayWebnlg(out, "names", [], dev), true);
  const categories = [...new Set(train.map(({ category }) => category))].sort();
  const all = Array.from({ length: FOLDS }, (_, fold) => {
    const isHeld = ({ category }: WebnlgItem): boolean =>
      categories.indexOf(category) % FOLDS === fold;
    return sayWebnlg(
      out,
      `fold-${fold + 1}`,
      pairsOf(train.filter((item) => !isHeld(item))),
      dev.filter(isHeld),
    );
  }).flat();
  report("on a draft of the other categories", join(out, "unseen.txt"), all, true);
}

export function run(args: readonly string[]): void {
  const { flags, operands: [given, corpus, out] } = readCall(
    args,
    ["TEST", "CORPUS", "OUT-FOLDER"],
    {
      pairs: { type: "string", default: "Infinity" },
      samples: { type: "string", default: "1" },
    },
  );
  const test = oneOf("test", given, ["e2e", "webnlg", "unseen"]);
  mkdirSync(out, { recursive: true });
  if (test === "unseen") return runUnseen(corpus, out);
  const all: { readonly text: string }[] = test === "webnlg"
    ? pairsOf(readWebnlg(corpus, "train"))
    : readE2e(corpus, "train").flatMap(({ record, references }) =>
      references.map((text) => ({ ...record, text }))
    );
  for (const size of flags.pairs.split(",").map(Number)) {
    for (let sample = 1; sample <= (size < all.length ? Number(flags.samples) : 1); sample++) {
      const pairs = sampled(all, size, sample);
      const name = `${test}-${pairs.length}-${sample}`;
      const said = test === "webnlg"
        ? sayWebnlg(out, name, pairs, readWebnlg(corpus, "dev"))
        : sayE2e(corpus, out, name, pairs);
      report(
        `${pairs.length} pairs, sample ${sample}`,
        join(out, `${name}.txt`),
        said,
        test === "webnlg",
      );
    }
  }
}
