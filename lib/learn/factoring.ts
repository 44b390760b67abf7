/** The constraints that a rule needs when it merges two equivalent nodes into one. */
import {
  isConjunctive,
  isCopula,
  isDistributor,
  isNegativeList,
  isPossessionVerb,
} from "../english/function_words.ts";
import { isConjunction, sortOf } from "../english/sorts.ts";
import { featureOf } from "../lf/form.ts";
import { classTest } from "../rules/declarations.ts";
import { isVerb } from "../english/syntax.ts";
import { below, childAt, isConjunct, type Vertex } from "./align.ts";
import { isCount } from "./edits.ts";
import type { Guards } from "./guards.ts";

/** The classes by which a moved phrase is known, in the order that they are tried. */
const SORTS = ["attributive", "place", "preposition", "noun"];

function isLast(guards: Guards, item: Vertex): boolean {
  const { rel, parent } = guards.edits.image(item)!;
  return rel === "Next" && isConjunctive(parent!.node);
}

/** A negative clause takes in other words only as a subject, or by way of "or". */
function guardPolarity(guards: Guards, clause: Vertex): void {
  const objects = guards.edits.source.children.map((one) => childAt(one, "Arg1"));
  const denied = objects.map((one) =>
    one && guards.names.has(one) && guards.edits.image(one) && classTest("denied")(one.node)
  );
  const own = childAt(clause, "Arg1");
  if (denied.every(Boolean)) {
    // "No garden and no parking"
    guards.need(clause, "affirmative");
    for (const object of objects) guards.need(object!, "denied");
  } else if (
    isPossessionVerb(clause.node) && denied[objects.indexOf(own)] && isLast(guards, own!)
  ) {
    // "A garden and no parking"
    guards.fix(clause);
    guards.need(clause, "affirmative");
    guards.need(own!, "denied");
  } else if (!guards.edits.sharesNegation || !featureOf(clause.node, "neg")) {
    guards.need(clause, "positive");
  }
}

/** Two nodes that become one, and the children in which they differ. */
export function guardFactored(guards: Guards, kept: Vertex, gone: Vertex): void {
  const { edits } = guards;
  const survivors = gone.children.filter((child) => edits.image(child));
  const recounted = ["num", "det"].some((name) =>
    featureOf(kept.node, name) !== featureOf(gone.node, name)
  );
  const counted = kept.rel === "Arg1" && isCopula(kept.parent!.node) ||
    kept.children.some(({ node }) => classTest("ordinal")(node));
  if (recounted && !counted) guards.refuse(`it would change the number of "${gone.node.pred}"`);
  if (isVerb(kept.node)) {
    const repeated = edits.inserted().length === 0 && survivors.length === 0;
    for (const clause of repeated ? [] : [kept, gone]) guardPolarity(guards, clause);
    if (guards.adds("count")) {
      // A sequence says in itself that there were two events.
      const event = edits.source.node.pred === "sequence-rel"
        ? "single unmeasured !copular"
        : "repeatable";
      if (!kept.children.some(isCount)) guards.need(kept, `plain !counted ${event}`);
    } else if (!below(gone).some((one) => edits.image(one)) && kept.parent === edits.source) {
      if (featureOf(kept.node, "tense") !== "pres") guards.refuse("it would lose an event");
    }
  }
  if (survivors.some((one) => edits.hostOf(one))) return guardPhraseSeries(guards, kept, gone);
  if (survivors.some((one) => edits.isClustered(one))) return guardClusters(guards, kept, gone);
  for (const second of survivors) {
    const first = kept.children.find((one) => one.rel === second.rel && guards.names.has(one));
    const place = edits.image(second)!;
    if (place.parent === edits.image(kept)) guardFused(guards, kept, second);
    if (!first || !edits.image(first)) continue;
    if (!guards.compare(guards.required, "differ", first, second)) {
      guards.refuse("it repeats itself");
    }
    if (second.rel === "Arg0") guardSubjects(guards, edits.clauseOf(kept), first, second);
    else if (place.parent !== edits.image(kept)) guardListed(guards, kept, first, second);
    if (
      isConjunct(place) && featureOf(place.parent!.node, "comma") &&
      isConjunctive(place.parent!.node)
    ) {
      guards.classes(guards.required, first, "list");
    }
  }
}

/** A list of objects, each with its own phrase. */
function guardClusters(guards: Guards, first: Vertex, second: Vertex): void {
  const [p, q] = [first, second].map(({ children }) =>
    children.find((one) => guards.edits.isClustered(one))
  );
  const [x, y] = [first, second].map((clause) => childAt(clause, "Arg1"));
  if (!x || !y || !q) return guards.refuse("its phrases are not alike");
  guards.need(second, "single");
  guards.need(q, "preposition");
  guards.need(y, "noun light !list");
  if (!p) return guards.need(x, "clustered");
  if (isCopula(first.node)) {
    // After "be", only figures that each have a time make a series.
    guards.need(first, "single three-dependents");
    for (const entry of [x, y]) guards.need(entry, "entry");
    return guardTimes(guards, p, q);
  }
  guards.need(first, "single final-phrase");
  guards.need(x, "noun light !list");
  guards.compare(guards.required, "differ", x, y);
  if (!guards.compare(guards.required, "parallel", p, q)) {
    guards.refuse("its phrases are not alike");
  }
}

/** The times that tell two entries of a series apart. */
function guardTimes(guards: Guards, first: Vertex, second: Vertex): void {
  for (const time of [first, second]) guards.need(time, "temporal");
  if (!guards.compare(guards.required, "differ", first, second)) guards.refuse("it repeats itself");
}

/** A list of phrases, each with its own time: "by 4% in May and by 6% in June". */
function guardPhraseSeries(guards: Guards, first: Vertex, second: Vertex): void {
  const { edits } = guards;
  const [p, q] = [first, second].map(({ children }) => children.find((one) => edits.hostOf(one)));
  const list = first.children.find((one) => isConjunction(one.node) && guards.names.has(one));
  const [m, n] = [p ? edits.hostOf(p) : childAt(list, "Next"), edits.hostOf(q!)!];
  if (!m || !guards.names.has(m) || !guards.compare(guards.required, "parallel", m, n)) {
    return guards.refuse("its phrases are not alike");
  }
  guards.need(second, "single");
  guards.need(n, "preposition !temporal");
  guards.need(childAt(n, "Arg1")!, "noun light !list");
  if (!p) {
    guards.need(q!, "temporal");
    guards.need(list!, "added");
    return guards.need(m, "tagged");
  }
  guards.need(first, "single three-dependents");
  guards.need(m, "preposition !temporal");
  guards.need(childAt(m, "Arg1")!, "noun light !list");
  guardTimes(guards, p, q!);
}

/** "Played for Porto" and "played in 2010" need not be "played for Porto in 2010". */
export function guardFused(guards: Guards, head: Vertex, modifier: Vertex): void {
  guards.fix(head);
  const phrase = guards.edits.image(modifier)!.parent === guards.edits.image(head);
  // After "is a pub", the phrase belongs to the noun.
  if (isCopula(head.node)) guards.need(head, "!defining");
  if (phrase && !isVerb(modifier.node)) {
    guards.need(modifier, "preposition");
    // "Is cheap near the river" and "has a garden in town" say where something else holds.
    if (classTest("copular")(head.node)) guards.need(head, "situated");
  }
  for (const one of head.children) {
    if (one.rel === "Mod" && guards.names.has(one)) guardSort(guards, one);
  }
  if (!guards.compare(guards.required, "combines", modifier, head)) {
    guards.refuse(`"${modifier.node.pred}" would clash with what is there`);
  }
}

/** Two subjects of one verb. */
function guardSubjects(guards: Guards, clause: Vertex, first: Vertex, second: Vertex): void {
  const { edits } = guards;
  for (const subject of [first, second]) {
    guards.need(subject, "definite");
    guards.note(subject, "bare");
  }
  const list = edits.image(second)!.parent!;
  if (!isConjunction(list.node)) return;
  const apart = featureOf(list.node, "paired") || guards.adds("pairing") ||
    below(edits.target).some(isDistributor);
  if (
    featureOf(list.node, "paired") === "+" && isConjunctive(list.node) ||
    guards.adds("duality") || guards.adds("pairing")
  ) {
    for (const subject of [first, second]) guards.need(subject, "!list");
  }
  const noun = isCopula(clause.node) ? childAt(clause, "Arg1") : undefined;
  if (
    noun && featureOf(edits.image(noun)?.node ?? noun.node, "num") === "pl" &&
    guards.names.has(noun)
  ) {
    guards.fix(clause);
    guards.need(noun, "!mutual");
    guards.note(noun, "unclaused");
    if (!edits.changesOf(noun).includes("num")) guards.need(first, "list");
  } else if (!isNegativeList(list.node) && !guards.adds("pairing")) {
    guards.need(clause, apart ? "shareable" : "distributive");
    if (guards.adds("duality")) guards.note(clause, "unquantified");
  }
}

/** Two phrases that come to share their head. */
function guardListed(guards: Guards, head: Vertex, first: Vertex, second: Vertex): void {
  const clause = guards.edits.clauseOf(head);
  guards.compare(guards.required, "alike", first, second);
  for (const one of guards.edits.source.children) guards.note(one, "simple");
  if (guards.adds("disjunction") || guards.adds("pairing")) {
    for (const one of [first, second]) {
      guards.need(one, guards.adds("disjunction") ? "positive" : "!list");
    }
  } else if (head === clause) {
    guards.need(clause, "unmeasured");
    guards.note(first, "bare");
  } else if (
    clause.children.some((one) => one.rel === "Mod" && guards.names.has(one))
  ) {
    guards.need(clause, "!counting");
  }
  // What is in Leeds and in Bath is not "in Leeds and Bath".
  if (head.rel === "Arg1" && isCopula(clause.node)) guards.note(head, "!containing");
  if (sortOf(head.node, head.rel) !== "thing") return;
  // "A red door" and "a blue door" are not "a red and blue door".
  if (guards.edits.changesOf(head).includes("num") || classTest("ordinal")(second.node)) {
    for (const one of [first, second]) guards.need(one, "ordinal");
  } else guards.need(head, "mass uncompounded");
  guards.note(first, "!preposition");
}

/** Ties a moved phrase to its class, or failing that to its word. */
export function guardSort(guards: Guards, vertex: Vertex): string | undefined {
  const sort = SORTS.find((one) => classTest(one)(vertex.node));
  if (sort) guards.need(vertex, sort);
  else guards.fix(vertex);
  return sort;
}
