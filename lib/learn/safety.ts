/** Which constraints a rule needs, by what it does to each node. */
import {
  classOfRelative,
  isListAdverb,
  isReducedPossession,
  needsPositiveClause,
} from "../english/combining_words.ts";
import { isCopula } from "../english/function_words.ts";
import { isConjunction, sortOf } from "../english/sorts.ts";
import { equivalent } from "../lf/equivalence.ts";
import { featureOf, isReference } from "../lf/form.ts";
import { isLoose } from "../combine/round.ts";
import { classTest } from "../rules/declarations.ts";
import { isAside, isFronted, isVerb } from "../english/syntax.ts";
import type { Relation } from "../plan/plan.ts";
import { below, childAt, isConjunct, type Vertex } from "./align.ts";
import { type Edits, isCount } from "./edits.ts";
import { guardFactored, guardFused, guardSort } from "./factoring.ts";
import { Guards } from "./guards.ts";

/** Whether commas, or its place at the front, keep a phrase out of the scope of its verb. */
function isDetached({ rel, node }: Vertex): boolean {
  return rel === "Arg0" || isAside({ rel, node }) || isFronted(node) ||
    node.features.some(({ name }) => name.startsWith("emph-"));
}

/** A noun changes its number only when it is said for two. */
function guardPlural(guards: Guards, noun: Vertex): void {
  const twinned = [...guards.edits.twins.values()].some(({ vertex }) => vertex === noun);
  if (twinned && guards.edits.changesOf(noun).includes("num")) guards.need(noun, "inflecting");
  else guards.refuse(`it would change the number of "${noun.node.pred}"`);
}

/** A phrase whose head is gone, or has let it go. */
function guardMoved(guards: Guards, vertex: Vertex): void {
  const image = guards.edits.image(vertex)!;
  if (
    vertex.rel === "Arg0" || isConjunct(image) ||
    vertex.parent === guards.edits.origin(image.parent)
  ) return;
  if (image.rel === "ApposRel") return guards.need(vertex, "description");
  const sort = guardSort(guards, vertex);
  if (sort === "noun" && !guards.names.has(vertex.parent!)) {
    guards.need(vertex, "positive");
    guards.note(vertex, "simple");
  }
}

/** An item that has given its phrase to its list. With other words, it would not be seen to. */
function guardLifted(guards: Guards, item: Vertex, phrase: Vertex): void {
  const { source } = guards.edits;
  const clause = item.parent === source;
  // Two events in a row may share their time, even one with a figure in it.
  const dated = clause && source.node.pred === "sequence-rel" && classTest("temporal")(phrase.node);
  if (
    dated &&
    !source.children.every(({ node }) =>
      classTest("unadorned")(node) && classTest("unmeasured")(node)
    )
  ) {
    guards.need(item, "plain simple !transitive");
    return guards.need(phrase, "temporal anchored");
  }
  guards.need(item, clause ? "unadorned unmeasured" : "adjective uncompounded");
  guards.need(phrase, "anchored");
}

/** Only the verb of the later of two parallel clauses is left out. The engine tests what remains. */
function guardGap(guards: Guards, vertex: Vertex, relation: Relation): void {
  const [a, b] = guards.edits.source.children;
  const gapping = vertex === b && guards.edits.image(b)!.rel === "Next" &&
    guards.compare(guards.required, "parallel", a, b) &&
    guards.compare(guards.required, "opposed", a, b);
  if (!gapping) return guards.refuse(`nothing would stand for "${vertex.node.pred}"`);
  guards.need(a, "unlinked");
  guards.need(b, "clause verb gappable unlinked");
  // With one verb for both, only their times tell the order of two events.
  if (relation === "sequence") { for (const clause of [a, b]) guards.need(clause, "timed"); }
}

/** A thing that the first clause introduces, which must take all that the second says of it. */
function guardIntroduced(guards: Guards, noun: Vertex): void {
  const { edits } = guards;
  const [host, clause] = edits.source.children;
  const phrase = below(edits.image(noun)!);
  if (below(clause).some((one) => edits.image(one) && !phrase.includes(edits.image(one)!))) {
    return guards.refuse(`it would say of something else what is said of "${noun.node.pred}"`);
  }
  const head = noun.parent!;
  if (noun.rel !== "Arg1" || (head !== host && head.parent !== host)) {
    return guards.refuse(`it would narrow "${noun.node.pred}" down`);
  }
  if (head !== host) guards.need(head, "preposition !fronted");
  for (const gain of edits.gainsOf(noun)) {
    const quality = edits.origin(gain);
    if (isAside(gain)) {
      guards.need(noun, "light");
      guards.need(host, head === host ? "introducing" : "final-object");
    } else if (
      quality && head === host && guards.compare(guards.required, "combines", quality, noun)
    ) {
      guards.need(quality, "attributive");
      guards.need(noun, "indefinite");
      guards.need(host, "plain");
    } else guards.refuse(`it would narrow "${noun.node.pred}" down`);
  }
}

/** A clause that stays, by where it comes to stand. */
function guardClause(guards: Guards, clause: Vertex): void {
  const { edits } = guards;
  const image = edits.image(clause)!;
  const changes = edits.changesOf(clause);
  if (edits.sharesAuxiliary) guards.need(clause, "auxiliary positive unlinked");
  if (changes.includes("tense")) {
    guards.need(clause, "plain");
    const host = edits.source.children.find((one) => one !== clause)!;
    const tense = featureOf(clause.node, "tense");
    if (tense !== "pres" && tense !== featureOf(host.node, "tense")) guards.need(clause, "origin");
    if (image.rel === "Mod") guards.note(clause, "simple complete !copular");
  }
  const subjectless = childAt(clause, "Arg0") && !childAt(image, "Arg0");
  if (image.rel === "First") {
    guards.note(clause, subjectless ? "simple unlinked !finished" : "clause simple");
  } else if (image.rel === "WhRel" || image.rel === "GenRel") {
    guards.note(clause, "simple unlinked");
  } else if (image.parent && image.parent.node.pred !== "infer-rel") {
    guards.note(clause, "clause unlinked");
  }
  if (image.rel === "GenRel") guards.note(clause, "positive !copular");
}

/** A node that stays, and one of its new children. */
function guardHost(guards: Guards, host: Vertex, gain: Vertex): void {
  const { edits } = guards;
  if (isReference(gain.node) || gain.rel === "Arg0") return;
  // "A pool and also a gym"
  if (gain.rel === "Pre" && isListAdverb(gain.node.pred) && gain.parent!.rel === "Next") return;
  if (
    !/^(Mod|Arg1|ApposRel|WhRel|GenRel|Paren)$/.test(gain.rel) ||
    (gain.rel === "Arg1" && !isConjunction(gain.node))
  ) {
    guards.refuse(`it would give "${gain.node.pred}" another role`);
  }
  const first = below(gain).map((one) => edits.origin(one)).find(Boolean);
  const own = first && below(gain).some((one) => edits.origin(one)?.parent === host);
  if ((own && isConjunction(gain.node)) || (first && edits.isClustered(first))) return;
  const relative = featureOf(gain.node, "rel");
  if (relative) guards.need(bearerOf(host), classOfRelative(relative));
  if (sortOf(host.node, host.rel) === "thing") return guardNoun(guards, host, gain, first);
  if (host.parent !== edits.source && !isVerb(host.node)) {
    return guards.refuse(`it would change what "${host.node.pred}" says`);
  }
  const final = first !== undefined && !isFronted(gain.node) ||
    featureOf(gain.node, "emph-final");
  guards.note(host, final ? "simple !finished" : "unlinked");
  if (!first) guards.note(host, isFronted(gain.node) ? "unlinked" : "unlinked verb");
  if (!isDetached(gain) || needsPositiveClause(gain.node)) {
    guards.need(host, "positive");
  }
  if (isReducedPossession(gain.node)) guards.note(host, "verb alone !perfect");
  // A bare adjunct is taken to be part of the event, which only some verbs allow.
  const bare = edits.origin(gain) !== undefined || isReducedPossession(gain.node);
  if (!first) return bare ? guards.refuse(`it would add "${gain.node.pred}"`) : undefined;
  if (bare && !isDetached(gain) && !guards.fixed.includes(host)) guardFused(guards, host, first);
  else if (edits.origin(gain) && sortOf(gain.node, "Mod") === "place") guards.fix(host);
}

/** The entity that a relative pronoun stands for. */
function bearerOf(noun: Vertex): Vertex {
  const subject = noun.rel === "Arg1" && isCopula(noun.parent!.node) && !noun.node.referent;
  return (subject && childAt(noun.parent, "Arg0")) || noun;
}

/** A noun that stays, and a new child of it, whose first old node is `first`. */
function guardNoun(guards: Guards, noun: Vertex, gain: Vertex, first: Vertex | undefined): void {
  const clause = guards.edits.clauseOf(noun);
  const twin = [...guards.edits.twins.values()].find(({ vertex }) => vertex === noun);
  if (twin?.test === "introduces") return;
  if (twin || noun.rel === "Arg0") {
    // Without commas, a phrase would pick one of several things that have the name.
    if (!isAside(gain)) guards.refuse(`it would narrow "${noun.node.pred}" down`);
    guards.note(noun, "named");
    if (noun.rel !== "Arg0" && noun.parent === clause) guards.note(clause, "final-object");
    return;
  }
  if (!first || noun.parent !== clause) {
    return guards.refuse(`it would change what "${noun.node.pred}" says`);
  }
  guards.fix(clause);
  guards.need(clause, "plain");
  guards.need(noun, "indefinite");
  const place = classTest("place")(first.node) && guards.edits.origin(gain) === first;
  if (
    guards.edits.origin(gain) !== first || isVerb(first.node) ||
    isConjunction(first.node) && gain.rel !== "Mod"
  ) {
    return guards.need(noun, "open");
  }
  if (place) guards.need(noun, "unclaused");
  if (!guards.compare(guards.required, "combines", first, noun)) {
    guards.refuse(`"${first.node.pred}" would change its sense on "${noun.node.pred}"`);
  }
}

/** What held between the two clauses, and between the entities that stay. */
function guardPair(guards: Guards, relation: Relation): void {
  const { edits } = guards;
  const [a, b] = edits.source.children;
  const entities = [...guards.names.keys()].filter((one) => one.rel === "Arg0" && edits.image(one));
  entities.forEach((one, at) => {
    for (const other of entities.slice(at + 1)) guards.compare(guards.required, "same", one, other);
  });
  if (!edits.image(a) || !edits.image(b)) return;
  if (isLoose(relation)) guards.compare(guards.observed, "differ", a, b);
  if (guards.adds("repetition")) {
    if (!equivalent(a.node, b.node)) return guards.refuse('"again" would claim a repetition');
    guards.add(guards.required, { test: "equiv", name: "$a", others: ["$b"] });
  }
  const likening = guards.adds("likeness");
  for (const clause of likening ? [a, b] : []) guards.note(clause, "affirmative");
  if (edits.twins.size > 0) return;
  if (likening) guards.compare(guards.observed, "parallel", a, b);
  const pointed = edits.inserted().some(({ node }) => featureOf(node, "emph-mid"));
  if (likening && isLoose(relation)) guards.compare(guards.observed, "continues", a, b);
  if (pointed || (likening && isLoose(relation))) guards.compare(guards.observed, "opposed", a, b);
}

/** Two subjects that share their verb must share all the rest, unless a word pairs them off. */
function guardRespective(guards: Guards): void {
  const { edits, names } = guards;
  const parted = [...names.keys()].filter((one) =>
    edits.image(one) && edits.twins.get(one.parent!)?.test === "equiv"
  );
  if (parted.length > 1 && parted.some(({ rel }) => rel === "Arg0") && !guards.adds("pairing")) {
    guards.refuse("it would not tell which subject has which value");
  }
}

/** The constraints of the rule that makes some edits, or why it would not be safe. */
export function guardsOf(
  edits: Edits,
  names: ReadonlyMap<Vertex, string>,
  relation: Relation,
): Guards | string {
  const guards = new Guards(edits, names);
  for (const [vertex, { vertex: twin, test }] of edits.twins) {
    guards.add(guards.required, { test, name: names.get(twin)!, others: [names.get(vertex)!] });
    if (test === "equiv") guardFactored(guards, twin, vertex);
    if (test === "introduces") guardIntroduced(guards, twin);
  }
  for (const vertex of names.keys()) {
    if (isCount(vertex)) guards.need(vertex, "count");
    if (!edits.image(vertex)) continue;
    if (vertex.parent === edits.source) guardClause(guards, vertex);
    else if (edits.isMoved(vertex)) guardMoved(guards, vertex);
    if (edits.changesOf(vertex).includes("gapped")) guardGap(guards, vertex, relation);
    const phrase = edits.liftedFrom(vertex);
    if (phrase) guardLifted(guards, vertex, phrase);
    if (edits.changesOf(vertex).some((name) => name === "num" || name === "det")) {
      guardPlural(guards, vertex);
    }
    for (const gain of edits.gainsOf(vertex)) guardHost(guards, vertex, gain);
  }
  guardPair(guards, relation);
  guardRespective(guards);
  return guards.fault ?? guards;
}
