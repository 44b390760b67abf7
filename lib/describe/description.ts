/** A table to its description: a plan, its texts, and the claims of the best. */
import { type Fault, RecordError } from "../diagnostics/errors.ts";
import { checkWord } from "../diagnostics/suggest.ts";
import { fixedForm } from "../lexicalize/wording.ts";
import { type Defaults, type Options, settle } from "../pipeline/options.ts";
import { bestTexts } from "../pipeline/pipeline.ts";
import { type Text, wordsIn } from "../pipeline/text.ts";
import type { Plan } from "../plan/plan.ts";
import type { Columns } from "../records/columns.ts";
import type { LocateCell } from "../records/records.ts";
import type { Dialect } from "../values/format.ts";
import type { Claim } from "./claim.ts";
import { INSIGHTS_RANKER, insightsDomain, overlaid } from "./domain.ts";
import { survey } from "./findings/survey.ts";
import { guessesOf } from "./guesses.ts";
import type { Finding } from "./insight.ts";
import { choose, planOf } from "./planning.ts";
import { Column, type Table } from "./table/column.ts";
import { type Overrides, rolesOf } from "./table/roles.ts";
import { topicOfRows, topicsOf } from "./table/topics.ts";

export interface DescribeOptions extends Options, Overrides {
  /** The most distinct texts to give. The default is 1. */
  readonly n?: number;
}

export interface Description {
  /** The best text. */
  readonly text: string;
  readonly texts: readonly Text[];
  /** Those of the best text. */
  readonly claims: readonly Claim[];
  /** In the domain `insights`. */
  readonly plan: Plan;
  /** How the table was understood, a line for each guess. */
  readonly guesses: readonly string[];
  readonly warnings: readonly Fault[];
}

/** A description, with what a chart of it needs. */
export interface Charted extends Description {
  /** One for each claim. */
  readonly findings: readonly Finding[];
  readonly dialect: Dialect;
}

const WORDS = 100;
const DEFAULTS: Defaults = { domain: insightsDomain, readSentence: (text) => [fixedForm(text)] };

function rowsOf({ basis, rows = [] }: Finding, size: number): number[] {
  const cited = new Uint8Array(size);
  for (const row of rows) cited[row] = 1;
  for (const { series: { members }, start, end } of basis) {
    for (let at = start; at < end; at++) cited[members[at] % size] = 1;
  }
  const numbers: number[] = [];
  cited.forEach((is, row) => is && numbers.push(row + 1));
  return numbers;
}

/** `locate` is told a column, and a row's position from 0. */
export function describeTable(
  table: Table,
  reader: Columns,
  locate: LocateCell,
  { measure, time, by, aggregate, n = 1, ...options }: DescribeOptions,
): Charted {
  if (aggregate !== undefined) checkWord("aggregate", aggregate, ["sum", "mean"]);
  const domain = options.domain ? overlaid(settle(options, DEFAULTS).domain) : insightsDomain();
  const { ranker = INSIGHTS_RANKER, maxWords = WORDS } = options;
  const settings = settle({ ...options, domain, ranker, maxWords }, DEFAULTS);
  if (table.size === 0 || table.cells.size === 0) {
    throw new RecordError({ message: "the table has no rows to describe", ...locate() });
  }
  const columns = [...table.cells.keys()].map((name) => new Column(table, name, reader, locate));
  const overrides = { measure, time, by, aggregate };
  const roles = rolesOf(columns, overrides);
  const measured = topicsOf(roles, overrides);
  const { timeline } = roles;
  const logged = measured.length === 0 && timeline && table.size > 20;
  const topics = logged ? [topicOfRows(table.size, timeline)] : measured;
  const { dialect } = settings;
  const insights = choose(
    survey(columns, roles, topics),
    (some) => wordsIn(bestTexts(planOf(some, dialect), settings)[0].text.text) <= maxWords,
  );
  const plan = planOf(insights, dialect);
  const realized = bestTexts(plan, settings, n);
  const texts = realized.map(({ text }) => text);
  const statements = insights.flatMap((one) => one.statements);
  const claims = statements.flatMap(({ findings }, leaf) => {
    const spans = texts[0].spans.filter(({ fact }) => fact === leaf)
      .map(({ start, end }) => ({ start, end }));
    return findings.map((finding) => ({
      ...finding.claim,
      rows: rowsOf(finding, table.size),
      spans,
    }));
  });
  return {
    text: texts[0].text,
    texts,
    claims,
    plan,
    guesses: guessesOf(columns, roles, topics),
    warnings: [...roles.warnings, ...realized[0].warnings],
    findings: statements.flatMap(({ findings }) => findings),
    dialect,
  };
}
