/** Plans from outside, as objects: their structure, and the limits on their size. */
import { type Place, PlanError } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { isObject, type Locate, type Path, printPath } from "../diagnostics/objects.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { type Argument, BLOCKS, isBlock, isRelation, type Plan, RELATIONS } from "./plan.ts";
import { readTraits } from "./traits.ts";

const KEYS = { relation: "children", fact: "args", sentence: "sentence" } as const;
const KINDS = ["relation", "fact", "sentence"] as const;

/** Whether an object is meant as a plan, and not as a row of data. */
export function looksLikePlan(value: unknown): boolean {
  return isObject(value) &&
    (("relation" in value && "children" in value) || ("fact" in value && "args" in value) ||
      (Object.keys(value).length === 1 && KINDS.some((kind) => kind in value)));
}

function placeIn(value: unknown): Place | undefined {
  const place = isObject(value) ? value.place : undefined;
  return isObject(place) ? place : undefined;
}

/** Gives the plan back if it is one. Each part gets its place from `locate`, if it has none. */
export function checkPlan(root: unknown, locate?: Locate): Plan {
  const path: (string | number)[] = [];
  let leaves = 0;
  const fail = (message: string, place: Place | undefined, below: Path = []): PlanError => {
    const at = place || path.length + below.length === 0
      ? ""
      : ` (at ${printPath([...path, ...below])})`;
    return new PlanError({ message: message + at, ...place });
  };

  const argument = (value: unknown, place: Place | undefined, what: () => string): Argument => {
    if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) {
      return value;
    }
    if (typeof value === "string") {
      checkLimit("characters", value.length, place);
      if (value.trim() === "") throw fail(`${what()} is empty`, place);
      return value;
    }
    if (!isObject(value) || typeof value.entity !== "string") {
      const found = Array.isArray(value)
        ? "a list within a list"
        : isObject(value)
        ? "an object"
        : value;
      throw fail(
        `${what()} must be text, a number, a list or an entity, not ${String(found)}`,
        place,
      );
    }
    const { entity, ...given } = value;
    const traits = readTraits(Object.entries(given), (message) => fail(message, place));
    for (const text of [entity, ...Object.values(traits)]) argument(text, place, what);
    return { entity, ...traits };
  };

  // `host` is the nearest part above that cannot hold a block.
  const plan = (value: unknown, depth: number, host: string | undefined): Plan => {
    const place = locate ? locate([...path]) : placeIn(value);
    const kind = isObject(value) ? KINDS.find((one) => one in value) : undefined;
    if (!isObject(value) || !kind) {
      const hint = Object.keys(isObject(value) ? value : {}).map((key) => didYouMean(key, KINDS));
      const message = 'a plan is an object with "relation", "fact" or "sentence"';
      throw fail(message + (hint.find(Boolean) ?? ""), place);
    }
    for (const key in value) {
      if (key === kind || key === KEYS[kind] || key === "place" || key === "$schema") continue;
      throw fail(`unknown key "${key}" in a ${kind}${didYouMean(key, [KEYS[kind]])}`, place);
    }
    const [name, items] = [value[kind], value[KEYS[kind]] ?? []];
    if (typeof name !== "string") throw fail(`"${kind}" must be text`, place);
    checkLimit("levels", depth - (kind === "relation" ? 0 : 1), place);
    if (kind !== "relation") checkLimit("facts", ++leaves, place);
    if (kind === "sentence") {
      return { sentence: String(argument(name, place, () => "a sentence")), place };
    }
    if (!Array.isArray(items)) throw fail(`"${KEYS[kind]}" must be a list`, place);
    if (kind === "fact") {
      const args = items.map((item, at): Argument => {
        const what = (): string => `argument ${at + 1} of ${name}`;
        if (!Array.isArray(item)) return argument(item, place, what);
        if (item.length === 0) throw fail(`${what()} is an empty list`, place);
        checkLimit("nodes", 2 * item.length, place);
        return item.map((one) => argument(one, place, () => `an item of ${what()}`));
      });
      return { fact: name, args, place };
    }
    if (!isRelation(name) && !isBlock(name)) {
      const hint = didYouMean(name, [...Object.keys(RELATIONS), ...BLOCKS]);
      throw fail(`unknown relation "${name}"${hint}`, place);
    }
    if (isBlock(name) && name !== "optional" && host !== undefined) {
      throw fail(`${name} cannot stand inside ${host}; make it a child of document(…)`, place);
    }
    const [least, most] = isBlock(name) ? [1, Infinity] : RELATIONS[name];
    if (items.length < least || items.length > most) {
      const wanted = `${least === 1 ? "one" : "two"}${most === least ? "" : " or more"} children`;
      const hint = items.length > most ? "; group them with infer(…)" : "";
      throw fail(`${name} takes ${wanted}, not ${items.length}${hint}`, place);
    }
    const children = items.map((item, at) => {
      path.push("children", at);
      const child = plan(item, depth + 1, name === "document" || name === "optional" ? host : name);
      path.length -= 2;
      return child;
    });
    return { relation: name, children, place };
  };
  return plan(root, 1, undefined);
}
