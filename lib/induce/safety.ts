/** Which constraints a rule needs, by what it does to each node. */
import { isConjunction, sortOf } from "../english/sorts.ts";
import { wordSet } from "../english/words/table.ts";
import { featureOf, isReference } from "../lf/form.ts";
import { CLASSES } from "../microplan/rules/classes.ts";
import { isAside, isFronted, isVerb } from "../microplan/syntax.ts";
import type { Relation } from "../plan/plan.ts";
import { below, childAt, isConjunct, type Vertex } from "./align.ts";
import { isLoose } from "./connectives.ts";
import { Guards } from "./guards.ts";
import { type Edits, isCount } from "./edits.ts";

/** The classes by which a moved phrase is known, in the order that they are tried. */
const SORTS = ["attributive", "place", "preposition", "noun"];

/** Words that say that the second clause is like the first. */
const isLikening = wordSet("also too as_well likewise similarly equally but_also not_only");

/** Whether commas, or its place at the front, keep a phrase out of the scope of its verb. */
function isDetached({ rel, node }: Vertex): boolean {
  return rel === "Arg0" || isAside({ rel, node }) || isFronted(node) ||
    node.features.some(({ name }) => name.startsWith("emph-"));
}

class Survey extends Guards {
  readonly #edits: Edits;
  readonly #added: ReadonlySet<string>;

  constructor(edits: Edits, names: ReadonlyMap<Vertex, string>, relation: Relation) {
    super(names);
    this.#edits = edits;
    this.#added = new Set(edits.inserted().map(({ node }) => node.pred));
    for (const [vertex, { vertex: twin, test }] of edits.twins) {
      this.add(this.required, { test, name: names.get(twin)!, others: [names.get(vertex)!] });
      if (test === "equiv") this.#factored(twin, vertex);
    }
    for (const vertex of names.keys()) {
      if (isCount(vertex)) this.need(vertex, "count");
      if (!edits.image(vertex)) continue;
      if (vertex.parent === edits.source) this.#clause(vertex);
      else if (edits.isMoved(vertex)) this.#moved(vertex);
      if (edits.changesOf(vertex).some((name) => name === "num" || name === "det")) {
        this.#plural(vertex);
      }
      for (const gain of edits.gainsOf(vertex)) this.#hosts(vertex, gain);
    }
    this.#between(relation);
    // Two subjects that share their verb must share all the rest, unless a word pairs them off.
    const parted = [...names.keys()].filter((one) =>
      edits.image(one) && edits.twins.get(one.parent!)?.test === "equiv"
    );
    const subjects = parted.some(({ rel }) => rel === "Arg0");
    if (subjects && parted.length > 1 && !this.#added.has("respectively")) {
      this.fault ??= "it would not tell which subject has which value";
    }
  }

  /** A noun changes its number only when it is said for two. */
  #plural(noun: Vertex): void {
    const twinned = [...this.#edits.twins.values()].some(({ vertex }) => vertex === noun);
    if (twinned && this.#edits.changesOf(noun).includes("num")) this.need(noun, "inflecting");
    else this.fault ??= `it would change the number of "${noun.node.pred}"`;
  }

  /** A negative clause takes in other words only as a subject, or by way of "or". */
  #polarity(clause: Vertex): void {
    if (!this.#edits.sharesNegation || !featureOf(clause.node, "neg")) {
      this.need(clause, "positive");
    }
  }

  /** Two nodes that become one, and the children in which they differ. */
  #factored(kept: Vertex, gone: Vertex): void {
    const edits = this.#edits;
    const survivors = gone.children.filter((child) => edits.image(child));
    const recounted = ["num", "det"].some((name) =>
      featureOf(kept.node, name) !== featureOf(gone.node, name)
    );
    const counted = kept.rel === "Arg1" && kept.parent!.node.pred === "be" ||
      kept.children.some(({ node }) => CLASSES.get("ordinal")!(node));
    if (recounted && !counted) this.fault ??= `it would change the number of "${gone.node.pred}"`;
    if (isVerb(kept.node)) {
      const repeated = edits.inserted().length === 0 && survivors.length === 0;
      if (!repeated) { for (const clause of [kept, gone]) this.#polarity(clause); }
      if (this.#added.has("twice") || this.#added.has("time")) {
        if (!kept.children.some(isCount)) this.need(kept, "plain repeatable !counted");
      } else if (!below(gone).some((one) => edits.image(one)) && kept.parent === edits.source) {
        if (featureOf(kept.node, "tense") !== "pres") this.fault ??= "it would lose an event";
      }
    }
    if (survivors.some((one) => edits.isClustered(one))) return this.#clusters(kept, gone);
    for (const second of survivors) {
      const first = kept.children.find((one) => one.rel === second.rel && this.names.has(one));
      const place = edits.image(second)!;
      if (place.parent === edits.image(kept)) this.#fused(kept, second);
      if (!first || !edits.image(first)) continue;
      if (!this.compare(this.required, "differ", first, second)) {
        this.fault ??= "it repeats itself";
      }
      if (second.rel === "Arg0") this.#subjects(edits.clauseOf(kept), first, second);
      else if (place.parent !== edits.image(kept)) this.#listed(kept, first, second);
      if (
        isConjunct(place) && featureOf(place.parent!.node, "comma") &&
        place.parent!.node.pred === "and"
      ) {
        this.classes(this.required, first, "list");
      }
    }
  }

  /** A list of objects, each with its own phrase. */
  #clusters(first: Vertex, second: Vertex): void {
    const [p, q] = [first, second].map(({ children }) =>
      children.find((one) => this.#edits.isClustered(one))
    );
    const [x, y] = [first, second].map((clause) => childAt(clause, "Arg1")!);
    this.need(second, "single");
    this.need(q!, "preposition");
    this.need(y, "noun light !list");
    if (!p) return this.need(x, "clustered");
    this.need(first, "single final-phrase");
    this.need(x, "noun light !list");
    this.compare(this.required, "differ", x, y);
    if (!this.compare(this.required, "parallel", p, q!)) {
      this.fault ??= "its phrases are not alike";
    }
  }

  /** "Played for Porto" and "played in 2010" need not be "played for Porto in 2010". */
  #fused(head: Vertex, modifier: Vertex): void {
    this.fix(head);
    const phrase = this.#edits.image(modifier)!.parent === this.#edits.image(head);
    // After "is a pub", the phrase belongs to the noun.
    if (head.node.pred === "be") this.need(head, "!defining");
    if (phrase && !isVerb(modifier.node)) {
      this.need(modifier, "preposition");
      // "Is cheap near the river" and "has a garden in town" say where something else holds.
      if (CLASSES.get("copular")!(head.node)) this.need(head, "situated");
    }
    for (const one of head.children) {
      if (one.rel === "Mod" && this.names.has(one)) this.#sort(one);
    }
    if (!this.compare(this.required, "combines", modifier, head)) {
      this.fault ??= `"${modifier.node.pred}" would clash with what is there`;
    }
  }

  #subjects(clause: Vertex, first: Vertex, second: Vertex): void {
    const edits = this.#edits;
    for (const subject of [first, second]) {
      this.need(subject, "definite");
      this.note(subject, "bare");
    }
    const list = edits.image(second)!.parent!;
    if (!isConjunction(list.node)) return;
    const apart = featureOf(list.node, "paired") || this.#added.has("respectively") ||
      below(edits.target).some(({ rel, node }) => rel === "Mod" && /^(each|both)$/.test(node.pred));
    if (
      featureOf(list.node, "paired") === "+" && list.node.pred === "and" ||
      this.#added.has("both") || this.#added.has("respectively")
    ) {
      for (const subject of [first, second]) this.need(subject, "!list");
    }
    const noun = clause.node.pred === "be" ? childAt(clause, "Arg1") : undefined;
    if (
      noun && featureOf(edits.image(noun)?.node ?? noun.node, "num") === "pl" &&
      this.names.has(noun)
    ) {
      this.fix(clause);
      this.need(noun, "!mutual");
      this.note(noun, "unclaused");
      if (!edits.changesOf(noun).includes("num")) this.need(first, "list");
    } else if (list.node.pred !== "nor" && !this.#added.has("respectively")) {
      this.need(clause, apart ? "shareable" : "distributive");
    }
  }

  /** Two phrases that come to share their head. */
  #listed(head: Vertex, first: Vertex, second: Vertex): void {
    const clause = this.#edits.clauseOf(head);
    this.compare(this.required, "alike", first, second);
    for (const one of this.#edits.source.children) this.note(one, "simple");
    if (this.#added.has("or")) { for (const one of [first, second]) this.need(one, "positive"); }
    else if (this.#added.has("respectively")) {
      for (const one of [first, second]) this.need(one, "!list");
    } else if (head === clause) {
      this.need(clause, "unmeasured");
      this.note(first, "bare");
    } else if (
      below(clause).some((one) => one.rel === "Mod" && one.parent === clause && this.names.has(one))
    ) {
      this.need(clause, "!counting");
    }
    if (sortOf(head.node, head.rel) !== "thing") return;
    // "A red door" and "a blue door" are not "a red and blue door".
    if (this.#edits.changesOf(head).includes("num") || CLASSES.get("ordinal")!(second.node)) {
      for (const one of [first, second]) this.need(one, "ordinal");
    } else this.need(head, "mass uncompounded");
    this.note(first, "!preposition");
  }

  #sort(vertex: Vertex): string | undefined {
    const sort = SORTS.find((one) => CLASSES.get(one)!(vertex.node));
    if (sort) this.need(vertex, sort);
    else this.fix(vertex);
    return sort;
  }

  /** A phrase whose head is gone, or has let it go. */
  #moved(vertex: Vertex): void {
    const image = this.#edits.image(vertex)!;
    if (
      vertex.rel === "Arg0" || isConjunct(image) ||
      vertex.parent === this.#edits.origin(image.parent)
    ) return;
    if (image.rel === "ApposRel") return this.need(vertex, "description");
    const sort = this.#sort(vertex);
    if (sort === "noun" && !this.names.has(vertex.parent!)) {
      this.need(vertex, "positive");
      this.note(vertex, "simple");
    }
  }

  /** A clause that stays, by where it comes to stand. */
  #clause(clause: Vertex): void {
    const edits = this.#edits;
    const image = edits.image(clause)!;
    const changes = edits.changesOf(clause);
    if (changes.includes("tense")) {
      this.need(clause, "plain");
      const host = edits.source.children.find((one) => one !== clause)!;
      const tense = featureOf(clause.node, "tense");
      if (tense !== "pres" && tense !== featureOf(host.node, "tense")) this.need(clause, "origin");
      if (image.rel === "Mod") this.note(clause, "simple complete !copular");
    }
    const subjectless = childAt(clause, "Arg0") && !childAt(image, "Arg0");
    if (image.rel === "First") {
      this.note(clause, subjectless ? "simple unlinked !finished" : "clause simple");
    } else if (image.rel === "WhRel" || image.rel === "GenRel") {
      this.note(clause, "simple unlinked");
    } else if (image.parent && image.parent.node.pred !== "infer-rel") {
      this.note(clause, "clause unlinked");
    }
    if (image.rel === "GenRel") this.note(clause, "positive !copular");
  }

  /** A node that stays, and one of its new children. */
  #hosts(host: Vertex, gain: Vertex): void {
    const edits = this.#edits;
    if (isReference(gain.node) || gain.rel === "Arg0") return;
    if (
      !/^(Mod|Arg1|ApposRel|WhRel|GenRel|Paren)$/.test(gain.rel) ||
      (gain.rel === "Arg1" && !isConjunction(gain.node))
    ) {
      this.fault ??= `it would give "${gain.node.pred}" another role`;
    }
    const first = below(gain).map((one) => edits.origin(one)).find(Boolean);
    const own = first && below(gain).some((one) => edits.origin(one)?.parent === host);
    if ((own && isConjunction(gain.node)) || (first && edits.isClustered(first))) return;
    const relative = featureOf(gain.node, "rel");
    if (relative) this.need(this.#bearer(host), relative === "who" ? "person" : "thing");
    if (sortOf(host.node, host.rel) === "thing") return this.#noun(host, gain, first);
    if (host.parent !== edits.source && !isVerb(host.node)) {
      return void (this.fault ??= `it would change what "${host.node.pred}" says`);
    }
    const final = first !== undefined && !isFronted(gain.node) ||
      featureOf(gain.node, "emph-final");
    this.note(host, final ? "simple !finished" : "unlinked");
    if (!first) this.note(host, isFronted(gain.node) ? "unlinked" : "unlinked verb");
    if (!isDetached(gain) || gain.node.pred === "with" || gain.node.pred === "too") {
      this.need(host, "positive");
    }
    if (gain.node.pred === "with") this.note(host, "verb alone");
    // A bare adjunct is taken to be part of the event, which only some verbs allow.
    const bare = edits.origin(gain) !== undefined || gain.node.pred === "with";
    if (bare && !isDetached(gain) && !this.fixed.includes(host)) this.#fused(host, first!);
    else if (edits.origin(gain) && sortOf(gain.node, "Mod") === "place") this.fix(host);
  }

  /** The entity that a relative pronoun stands for. */
  #bearer(noun: Vertex): Vertex {
    const subject = noun.rel === "Arg1" && noun.parent!.node.pred === "be" && !noun.node.referent;
    return (subject && childAt(noun.parent, "Arg0")) || noun;
  }

  #noun(noun: Vertex, gain: Vertex, first: Vertex | undefined): void {
    const clause = this.#edits.clauseOf(noun);
    const twinned = [...this.#edits.twins.values()].some(({ vertex }) => vertex === noun);
    if (twinned || noun.rel === "Arg0") {
      // Without commas, a phrase would pick one of several things that have the name.
      if (!isAside(gain)) this.fault ??= `it would narrow "${noun.node.pred}" down`;
      this.note(noun, "named");
      if (noun.rel !== "Arg0" && noun.parent === clause) this.note(clause, "final-object");
      return;
    }
    if (!first || noun.parent !== clause) {
      return void (this.fault ??= `it would change what "${noun.node.pred}" says`);
    }
    this.fix(clause);
    this.need(clause, "plain");
    this.need(noun, "indefinite");
    const place = CLASSES.get("place")!(first.node) && this.#edits.origin(gain) === first;
    if (
      this.#edits.origin(gain) !== first || isVerb(first.node) ||
      isConjunction(first.node) && gain.rel !== "Mod"
    ) {
      return this.need(noun, "open");
    }
    if (place) this.need(noun, "unclaused");
    if (!this.compare(this.required, "combines", first, noun)) {
      this.fault ??= `"${first.node.pred}" would change its sense on "${noun.node.pred}"`;
    }
  }

  /** What held between the two clauses, and between the entities that stay. */
  #between(relation: Relation): void {
    const edits = this.#edits;
    const [a, b] = edits.source.children;
    const entities = [...this.names.keys()].filter((one) => one.rel === "Arg0" && edits.image(one));
    entities.forEach((one, at) => {
      for (const other of entities.slice(at + 1)) this.compare(this.required, "same", one, other);
    });
    if (!edits.image(a) || !edits.image(b)) return;
    if (isLoose(relation)) this.compare(this.observed, "differ", a, b);
    const likening = [...this.#added].some(isLikening);
    if (likening) { for (const clause of [a, b]) this.note(clause, "affirmative"); }
    if (edits.twins.size > 0) return;
    if (likening) this.compare(this.observed, "parallel", a, b);
    const pointed = edits.inserted().some(({ node }) => featureOf(node, "emph-mid"));
    if (likening && isLoose(relation)) this.compare(this.observed, "continues", a, b);
    if (pointed || (likening && isLoose(relation))) this.compare(this.observed, "opposed", a, b);
  }
}

/** The constraints of the rule that makes some edits, or why it would not be safe. */
export function guardsOf(
  edits: Edits,
  names: ReadonlyMap<Vertex, string>,
  relation: Relation,
): Guards | string {
  const survey = new Survey(edits, names, relation);
  return survey.fault ?? survey;
}
