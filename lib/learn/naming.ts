/** Names that tell what an induced rule does, such as `contrast-however-first`. */
import { COPULA } from "../english/function_words.ts";
import { isEliding, type Pattern, patternsOf, relationsOf, type Rule } from "../rules/rule.ts";

const FEATURES: Readonly<Record<string, string>> = {
  "emph-intro": "first",
  fronted: "first",
  "emph-mid": "aside",
  "emph-aux": "after-auxiliary",
  "emph-final": "last",
  paired: "paired",
  comma: "comma",
  gapped: "gapped",
};
const ROLES: Readonly<Record<string, string>> = {
  Arg0: "subject",
  Arg1: "object",
  Mod: "modifier",
};
const LINKS: Readonly<Record<string, string>> = {
  ApposRel: "apposition",
  WhRel: "relative",
  GenRel: "restrictive",
};

function wordsOf(
  { name, preds, features, links }: Pattern,
  rel: string,
  merging: boolean,
): string[] {
  const list = links.some(({ rel }) => rel === "First");
  const own = name === "" ? preds.filter((pred) => pred !== "infer-rel") : [];
  const marks = features.flatMap(({ name, value }) => {
    if (name === "rel") return value;
    if (features.some((one) => one.name === "prog")) return list ? "auxiliary" : [];
    if (name === "form" || (name === "tense" && !features.some((one) => one.name === "form"))) {
      return "participle";
    }
    return name === "num" && value === "pl" && own.length === 0 ? "plural" : FEATURES[name] ?? [];
  });
  return [
    ...LINKS[rel] ? [LINKS[rel]] : [],
    ...list && name === "" ? [merging ? ROLES[rel] ?? "" : links.length > 2 ? "vp" : ""] : [],
    ...own,
    ...marks,
    ...links.flatMap(({ rel, node }) => wordsOf(node, rel, merging)),
  ];
}

/** Built-in rules have no name that starts with a relation or with `refer`, so none is replaced. */
function stemOf(rule: Rule): string {
  const { from, to, where } = rule;
  const [relation = "refer"] = relationsOf(from);
  const kept = patternsOf(to).map(({ name }) => name);
  const merging = where.some(({ test, name, others }) =>
    test === "equiv" && ![name, ...others].every((one) => kept.includes(one))
  );
  const words = wordsOf(to, "", merging);
  const sort = where.flatMap(({ test, others }) => test === "is" ? others : [])
    .find((one) => one === "attributive" || one === "place");
  const dropped = patternsOf(from).some(({ name, preds }) => name === "" && preds[0] === COPULA);
  if (dropped && sort) words.unshift(sort === "place" ? "place" : "adjective");
  if (isEliding(rule)) return `refer-gapped-${from.name.slice(1)}`;
  if (relation === "refer" && to.name !== "") words.push("description");
  const told = words.filter(Boolean);
  return [relation, ...merging ? ["merge"] : told.length > 0 ? [] : ["fold"], ...new Set(told)]
    .join("-").replace(/[{}']/g, "").replaceAll("_", "-");
}

/** A name for a rule that none of `taken` has. */
export function nameFor(rule: Rule, taken: ReadonlySet<string>): string {
  const stem = stemOf(rule);
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  return name;
}
