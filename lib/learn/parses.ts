/** The parses of a wanted sentence, with the plan's values as single words. */
import { BoundedCache } from "../diagnostics/cache.ts";
import { isListAdverb, isOpeningCoordinator } from "../english/combining_words.ts";
import { english } from "../english/grammar.ts";
import { readEnglish, type Tags } from "../english/read/reader.ts";
import { conjunctsOf } from "../english/sorts.ts";
import { wordSet } from "../english/words/table.ts";
import { makeNode, mapNodes, type Node, nodesOf, revise, withFeature } from "../lf/form.ts";
import { isFormFeature } from "../rules/audit.ts";
import { mark, slotIn } from "../lexicalize/wording.ts";
import { parseLattice } from "../parse/parse.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { cueIn } from "./cues.ts";
import type { Reading } from "./episodes.ts";
import { isAuxiliary } from "./lifting.ts";
import { withSeries } from "./series.ts";

/** How many parses are looked at, and how many of them are learned from. */
const SEEN = 24;
const KEPT = 4;
/** How many arcs fewer than the best a parse may keep. */
const MARGIN = 1;
const CUE: Tags = [["RB", 0]];

const remembered = new BoundedCache<string, readonly Node[]>(300);

function parsed(marked: string, tags: readonly Tags[]): readonly Node[] {
  const key = marked + JSON.stringify(tags);
  const known = remembered.get(key);
  if (known) return known;
  const lattice = readEnglish(marked, { opaque: (token) => tags[slotIn(token)] });
  const found: Node[] = [];
  if (lattice.tokens.length <= LIMITS.words.most) {
    for (const { form } of parseLattice(english(), lattice)) {
      if (found.push(withFeature(form, "mood", undefined)) === SEEN) break;
    }
  }
  return remembered.set(key, found);
}

const isCombining = wordSet("Arg0 Arg1 Det First Next Mod ApposRel WhRel GenRel");

/** The kinds of feature and link in a form that no rule would add. */
function traitsOf(form: Node): string[] {
  return nodesOf(form).flatMap(({ pred, features, links }) => [
    ...features.map(({ name }) => name).filter((name) => !isFormFeature(name)),
    ...links.filter(({ rel, node }) => !isCombining(rel) && !isListAdverb(node.pred)).map((
      { rel },
    ) => rel),
    ...links.length === 0 && isOpeningCoordinator(pred) ? [pred] : [],
  ]);
}

function arcsOf(form: Node): string[] {
  return nodesOf(form).flatMap((head) => [
    ...head.links.flatMap(({ rel, node }) =>
      conjunctsOf(node).map((one) => `${head.pred} ${rel} ${one.pred}`)
    ),
    ...head.features.flatMap(({ name, value }) =>
      (isAuxiliary(name) ? conjunctsOf(head) : [head]).map(({ pred }) => `${pred} ${name}=${value}`)
    ),
    head.pred,
  ]).map((arc) => arc.toLowerCase());
}

/** The parses of one clause or sentence that keep most of the arcs of its facts. */
function bestOf(given: string, { values, forms }: Reading): Node[] {
  const cue = cueIn(given);
  const marked = cue
    ? given.slice(0, cue.start) + mark(values.length) + given.slice(cue.end)
    : given;
  const filled = (node: Node): Node => {
    const slot = slotIn(node.pred);
    if (slot < 0) return node;
    return revise(
      node,
      values[slot] ? { pred: values[slot].text } : { kind: "word", pred: cue!.pred },
    );
  };
  const wanted = [...new Set(forms.flatMap(arcsOf))];
  const known = new Set(forms.flatMap(traitsOf));
  const scored = parsed(marked, [...values.map(({ tags }) => tags), CUE]).map((parse) => {
    const { form, items } = withSeries(mapNodes(parse, filled), forms);
    const arcs = new Set(arcsOf(form));
    const strange = traitsOf(form).filter((name) => !known.has(name));
    // An item of a series keeps the arc from its verb to its phrase, in another form.
    const kept = wanted.filter((arc) => arcs.has(arc)).length + items;
    return { form, score: kept - 2 * strange.length };
  }).sort((a, b) => b.score - a.score);
  return scored.filter(({ score }) => score >= scored[0].score - MARGIN).slice(0, KEPT)
    .map(({ form }) => form);
}

/** The likeliest few parses of a line. A semicolon binds less tightly than any word. */
export function parsesOf(line: Reading): Node[] {
  const clauses = line.marked.split("; ").map((clause) => bestOf(clause, line));
  if (clauses.some(({ length }) => length === 0)) return [];
  return Array.from(
    { length: Math.max(...clauses.map(({ length }) => length)) },
    (_, rank) =>
      clauses.map((forms) => forms[rank] ?? forms[0]).reduce((first, next) =>
        makeNode({
          pred: "semicolon",
          links: [{ rel: "First", node: first }, { rel: "Next", node: next }],
        })
      ),
  );
}
