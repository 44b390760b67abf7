/** What a session knows by name. */
import type { Domain } from "../../lib/lexicalize/wording.ts";
import type { Parameter } from "../../lib/plan/domain.ts";
import type { Vocabulary } from "./protocol.ts";
import type { Session } from "./session.ts";

function valuesOf(domain: Domain, fact: string, { name, kind, matches }: Parameter): string[] {
  if (matches !== undefined) return [matches];
  if (kind !== undefined) return [...domain.entities.keys()];
  const scale = domain.scales.get(`${fact}.${name}`) ?? domain.scales.get(name ?? "");
  return typeof scale === "object" ? [...scale] : [];
}

export function vocabularyOf(
  { setup: { settings: { domain }, rules }, form, workspace }: Session,
): Vocabulary {
  return {
    facts: [...domain.entries.values()].flat().map(({ fact, parameters, wordings }) => ({
      name: fact,
      parameters: parameters.map(({ name, matches }) => name ?? JSON.stringify(matches)),
      wording: wordings[0].text,
      values: parameters.map((parameter) => valuesOf(domain, fact, parameter)),
    })),
    rules: rules.map(({ name }) => name),
    form,
    plan: workspace.plan ?? "",
  };
}
