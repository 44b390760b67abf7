/** `:describe`: a table's insights become the last plan, to be explained, reworded or taught. */
import { chartsOf } from "../../../lib/describe/charts.ts";
import { insightsDomain } from "../../../lib/describe/domain.ts";
import { type Fault, printFault } from "../../../lib/diagnostics/errors.ts";
import { describeFile } from "../../input/described.ts";
import { INSIGHTS_DOMAIN } from "../../input/domain.ts";
import { sparklinesOf } from "../../output/sparkline.ts";
import { remark, text, warning } from "../../view/block.ts";
import { faint } from "../../view/line.ts";
import { viewWritten } from "../../view/stages.ts";
import { pathOf } from "../home.ts";
import { choiceOf, required } from "../operands.ts";
import type { Session } from "../session.ts";
import { say } from "./say.ts";

export async function describe(session: Session, argument: string): Promise<void> {
  const [path, ...flags] = required(argument, "a table")
    .split(/\s+(--(?:measure|time|by|aggregate|sheet))[\s=]+/).map(pathOf);
  const all = (flag: string): string[] => flags.filter((_, at) => flags[at - 1] === `--${flag}`);
  const [[time], [by], [how], [sheet]] = ["time", "by", "aggregate", "sheet"].map(all);
  const aggregate = how === undefined
    ? undefined
    : choiceOf("aggregate", { text: how, offset: argument.lastIndexOf(how) }, ["sum", "mean"]);
  const warn = (fault: Fault): void => session.print(warning(printFault(fault)));
  const { dialect, domain: { entries } } = session.setup.settings;
  const options = { measure: all("measure"), time, by, aggregate, dialect };
  const description = await describeFile(path, { sheet, warn }, options);
  if (![...insightsDomain().entries.keys()].every((fact) => entries.has(fact))) {
    await session.change({ domain: INSIGHTS_DOMAIN });
    session.print(remark("The domain is now insights."));
  }
  description.warnings.forEach(warn);
  const notes = [...description.guesses, ...sparklinesOf(chartsOf(description))];
  session.print(...notes.map((line) => text([faint(line)])), viewWritten(description.plan));
  await say(session, description.plan);
}
