/** `syndeton compile`: a domain as JSON that loads with no parser. */
import { printCompiled } from "../../lib/store/compiled.ts";
import { readPlanModel } from "../../lib/store/model.ts";
import { readCall } from "../command.ts";
import { loadDomainFiles } from "../input/domain.ts";
import { loadModelJson, loadRules } from "../input/style.ts";
import { nameOf } from "../input/text.ts";
import { ofFormat, outputPath, writeAtomically } from "../output/file.ts";
import { complain, print } from "../output/streams.ts";

export const USAGE: string =
  `syndeton compile DOMAIN  a domain or its folder as JSON, for syndeton/edge
  --rules FILE           rules to go with it; may repeat
  --model FILE           a model to go with it
  --out FILE             where to write it (default: standard output)`;

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["DOMAIN"], {
    rules: { type: "string", multiple: true },
    model: { type: "string" },
    out: { type: "string" },
  });
  if (flags.out !== undefined) {
    const inputs = [path, flags.model, ...flags.rules ?? []];
    outputPath(flags.out, inputs, ofFormat("syndeton-compiled", "a compiled domain"));
  }
  const { domain, rules, model: own } = loadDomainFiles(path);
  const model = flags.model === undefined ? own : loadModelJson(flags.model);
  if (model !== undefined) readPlanModel(model, nameOf(flags.model ?? path));
  for (const warning of domain.warnings) complain(warning, "warning");
  const json = printCompiled(domain, flags.rules ? loadRules(flags.rules) : rules, model);
  if (flags.out === undefined) await print(json);
  else writeAtomically(flags.out, `${json}\n`);
  return 0;
}
