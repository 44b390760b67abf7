/** `syndeton compile`: a domain as JSON that loads with no parser. */
import { isSyndetonError, type SyndetonError } from "../../lib/diagnostics/errors.ts";
import { drain } from "../../lib/diagnostics/progress.ts";
import type { Domain } from "../../lib/lexicalize/wording.ts";
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { settle } from "../../lib/pipeline/options.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import { BUDGET, madePlans, shapesAhead } from "../../lib/store/ahead.ts";
import { printCompiled, readCompiled } from "../../lib/store/compiled.ts";
import { readPlanModel } from "../../lib/store/model.ts";
import { readCall, wholeNumber } from "../command.ts";
import { type BatchOptions, itemsIn } from "../input/batch.ts";
import { BATCH_FLAGS, batchOptionsOf } from "../input/options.ts";
import { loadDomainFiles } from "../input/domain.ts";
import { loadModelJson, loadRules } from "../input/style.ts";
import { nameOf } from "../input/text.ts";
import { ofFormat, outputPath, writeAtomically } from "../output/file.ts";
import { withProgress } from "../output/progress.ts";
import { complain, print } from "../output/streams.ts";
import { counted } from "../view/line.ts";

/** The rest of a longer sample is not read. */
const MOST_SAMPLED = 50_000;

export const USAGE: string =
  `syndeton compile DOMAIN  a domain or its folder as JSON, for syndeton/edge
  --rules FILE           rules to go with it; may repeat
  --model FILE           a model to go with it
  --sample FILE          rows or plans whose shapes are worked out now (default: made-up rows)
  --budget KB            the most that those shapes may take (default: ${BUDGET})
  --out FILE             where to write it (default: standard output)`;

/** A bad row is passed over with a warning, unless all are bad. */
async function samplePlans(path: string, domain: Domain, options: BatchOptions): Promise<Plan[]> {
  const [plans, faults]: [Plan[], Set<SyndetonError>] = [[], new Set()];
  for await (const item of itemsIn(path, domain, options)) {
    try {
      const plan = item.plan();
      if (plan && plans.push(plan) === MOST_SAMPLED) break;
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      faults.add(error);
    }
  }
  if (plans.length === 0 && faults.size > 0) throw [...faults][0];
  for (const fault of faults) complain(fault, "warning");
  return plans;
}

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["DOMAIN"], {
    rules: { type: "string", multiple: true },
    model: { type: "string" },
    sample: { type: "string" },
    budget: { type: "string" },
    ...BATCH_FLAGS,
    out: { type: "string" },
  });
  const budget = 1_000 * (wholeNumber("--budget", flags.budget, 0) ?? BUDGET);
  if (flags.out !== undefined) {
    const inputs = [path, flags.model, flags.sample, ...flags.rules ?? []];
    outputPath(flags.out, inputs, ofFormat("syndeton-compiled", "a compiled domain"));
  }
  const { domain, rules, model: own } = loadDomainFiles(path);
  const model = flags.model === undefined ? own : loadModelJson(flags.model);
  if (model !== undefined) readPlanModel(model, nameOf(flags.model ?? path));
  for (const warning of domain.warnings) complain(warning, "warning");
  const used = flags.rules ? loadRules(flags.rules) : rules;
  const plans = flags.sample !== undefined
    ? await samplePlans(flags.sample, domain, batchOptionsOf(flags))
    : budget > 0
    ? madePlans(domain)
    : [];
  const settings = settle(readCompiled(JSON.parse(printCompiled(domain, used, model))), BUILTIN);
  const work = shapesAhead(plans, settings, budget);
  const { shapes, covered } = flags.sample === undefined ? drain(work) : withProgress(work);
  if (flags.sample !== undefined) {
    const count = counted(Object.keys(shapes).length, "shape");
    complain({
      message: `${count}, for ${covered} of the sample's ${counted(plans.length, "plan")}`,
    });
  }
  const json = printCompiled(domain, used, model, covered > 0 ? shapes : undefined);
  if (flags.out === undefined) await print(json);
  else writeAtomically(flags.out, `${json}\n`);
  return 0;
}
