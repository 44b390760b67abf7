/**
 * Edit analysis (White and Howcroft 2015, section 4.2): what must be done to two clauses under a
 * relation to give a target, and which of their nodes are factored out on the way.
 */
import { isDroppable } from "../english/combining_words.ts";
import { isConjunctive, isDisjunction, isNegativeList } from "../english/function_words.ts";
import { isConjunction } from "../english/sorts.ts";
import { equivalent, sameFeatures, sameHead } from "../lf/equivalence.ts";
import { type Feature, featureOf, type Node } from "../lf/form.ts";
import { classTest } from "../rules/declarations.ts";
import { COMPARISONS } from "../rules/comparisons.ts";
import { isFunctionWord } from "../rules/audit.ts";
import { align, below, childAt, isConjunct, type Vertex, vertexOf } from "./align.ts";
import { AUXILIARIES, isAuxiliary } from "./lifting.ts";
import { affinityWithin } from "./project.ts";

/** The duplicate that stays when a node is factored out. */
interface Twin {
  readonly vertex: Vertex;
  /**
   * The `same` entity, the noun that `introduces` it, or a node that is `equiv` but for the children
   * that the rule names.
   */
  readonly test: "same" | "introduces" | "equiv";
}

/** The features that combining may change. */
const SETTABLE = /^(emph-.*|fronted|comma|paired|inv|rel|form|tense|neg|num|det|gapped)$/;

export function isCount({ rel, node }: Vertex): boolean {
  return rel === "Mod" && classTest("count")(node);
}

/** "A pub" is a duplicate of "pubs". */
function uncounted({ features }: Node): Feature[] {
  return features.filter(({ name }) => name !== "num" && name !== "det");
}

export class Edits {
  /** The relation, and under it the two clauses. */
  readonly source: Vertex;
  /** One sentence, or two under `infer-rel`. */
  readonly target: Vertex;
  /** The nodes of the source that a rule must match. */
  readonly shown: Set<Vertex> = new Set();
  readonly twins: Map<Vertex, Twin> = new Map();
  /** Why no rule can make these edits. */
  fault: string | undefined;
  readonly #images: ReadonlyMap<Vertex, Vertex>;
  readonly #origins: ReadonlyMap<Vertex, Vertex>;

  constructor(source: Node, target: Node) {
    this.source = vertexOf(source);
    this.target = vertexOf(target);
    const clauses = this.source.children;
    // When one more event is counted, the old count goes.
    const recounts = clauses[0].node.pred === clauses[1].node.pred && target.pred !== "infer-rel";
    const { images, origins } = align(
      clauses.flatMap(below).filter((one) => !recounts || !(isCount(one) || isCount(one.parent!))),
      below(this.target),
      affinityWithin(clauses.map(({ node }) => node)),
    );
    [this.#images, this.#origins] = [images, origins];
    for (const vertex of clauses.flatMap(below)) {
      if (images.has(vertex) ? this.#isEdited(vertex) : vertex.parent === this.source) {
        this.#show(vertex);
      }
    }
    // A series of phrases that grows is known by its last item.
    if (clauses[1].children.some((one) => this.hostOf(one))) {
      for (const list of clauses[0].children.filter((one) => this.shown.has(one))) {
        const last = childAt(list, "Next");
        if (last) this.#show(last);
      }
    }
    // A duplicate must be matched as deeply as its twin is, which may show more of either.
    for (let size = 0; size < this.shown.size && !this.fault;) {
      size = this.shown.size;
      for (const vertex of clauses.flatMap(below)) {
        const outermost = vertex.parent === this.source || images.has(vertex.parent!);
        if (outermost && !images.has(vertex)) this.#drop(vertex, undefined);
      }
    }
  }

  /** The node of the target that a source node has become. */
  image(vertex: Vertex | undefined): Vertex | undefined {
    return vertex && this.#images.get(vertex);
  }

  origin(vertex: Vertex | undefined): Vertex | undefined {
    return vertex && this.#origins.get(vertex);
  }

  /** The clause that a source node is in. */
  clauseOf(vertex: Vertex): Vertex {
    return vertex.parent === this.source ? vertex : this.clauseOf(vertex.parent!);
  }

  /** Whether a node that stays has another head or another role. */
  isMoved(vertex: Vertex): boolean {
    const image = this.image(vertex)!;
    return image.rel !== vertex.rel || !image.parent || this.origin(image.parent) !== vertex.parent;
  }

  /** The names of the features that differ between a node and its image. */
  changesOf(vertex: Vertex): string[] {
    const [from, to] = [vertex.node, this.image(vertex)!.node];
    // When a list grows, its old conjunction becomes a bare comma.
    if (isConjunction(from) && isConjunct(this.image(vertex)!) && !featureOf(to, "rel")) return [];
    const names = new Set([...from.features, ...to.features].map(({ name }) => name));
    const lifted = vertex.parent === this.source && this.sharesAuxiliary;
    return [...names].filter((name) =>
      featureOf(from, name) !== featureOf(to, name) && !(lifted && isAuxiliary(name))
    );
  }

  /** The children of a node's image that it did not have. */
  gainsOf(vertex: Vertex): Vertex[] {
    return this.image(vertex)!.children.filter((child) => {
      const origin = this.origin(child);
      return !origin || this.isMoved(origin);
    });
  }

  /** The nodes of the target that come from none of the source, parents first. */
  inserted(): Vertex[] {
    return below(this.target).filter((vertex) => !this.#origins.has(vertex));
  }

  /** Whether all that it adds is one list of a kind that keeps its sense under "not". */
  get sharesNegation(): boolean {
    const [list, more] = this.inserted();
    if (!list || more || !isConjunction(list.node)) return false;
    return list.rel === "Arg0"
      ? isNegativeList(list.node) || (isConjunctive(list.node) && !featureOf(list.node, "paired"))
      : isDisjunction(list.node.pred);
  }

  /** Whether the clauses become a list that has their auxiliary: "was built and sold". */
  get sharesAuxiliary(): boolean {
    const { node } = this.target;
    return isConjunctive(node) && node.features.some(({ name }) => isAuxiliary(name)) &&
      this.source.children.every((clause) =>
        this.image(clause)?.parent === this.target &&
        AUXILIARIES.every(({ name }) => featureOf(clause.node, name) === featureOf(node, name))
      );
  }

  /** The phrase that the list of a node's image has taken from its items. */
  liftedFrom(item: Vertex): Vertex | undefined {
    const image = this.image(item);
    if (!image || !isConjunct(image) || this.#origins.has(image.parent!)) return undefined;
    const phrase = this.origin(childAt(image.parent, "Mod"));
    return this.image(phrase?.parent)?.parent === image.parent ? phrase : undefined;
  }

  /** Whether a phrase has gone with its clause's object into a list: "soup for £4 and tea for £2". */
  isClustered(phrase: Vertex): boolean {
    const [place, object] = [this.image(phrase), this.image(childAt(phrase.parent, "Arg1"))];
    return phrase.rel === "Mod" && place?.rel === "Mod" && place.parent === object &&
        isConjunct(object!) && phrase.parent?.parent === this.source ||
      this.hostOf(phrase) !== undefined;
  }

  /** The other phrase of its clause that a phrase has gone into a list with: "by 4% in May". */
  hostOf(phrase: Vertex): Vertex | undefined {
    const place = this.image(phrase);
    if (phrase.rel !== "Mod" || place?.rel !== "Mod" || phrase.parent?.parent !== this.source) {
      return undefined;
    }
    return phrase.parent.children.find((one) => {
      const [item, noun] = [this.image(one), this.image(childAt(one, "Arg1"))];
      return one.rel === "Mod" && item && isConjunct(item) && noun === place.parent &&
        noun?.parent === item;
    });
  }

  #isEdited(vertex: Vertex): boolean {
    const moved = this.isMoved(vertex);
    if (moved && isConjunct(vertex) && this.#images.has(vertex.parent!)) {
      this.fault = "it takes a list apart";
    }
    const changed = this.changesOf(vertex).find((name) => !SETTABLE.test(name));
    if (changed) this.fault = `it would change the ${changed} of "${vertex.node.pred}"`;
    return moved || this.changesOf(vertex).length + this.gainsOf(vertex).length > 0;
  }

  #show(vertex: Vertex): void {
    for (let one = vertex; one !== this.source; one = one.parent!) this.shown.add(one);
  }

  #survives(vertex: Vertex): boolean {
    return this.#images.has(vertex) || vertex.children.some((child) => this.#survives(child));
  }

  /** Accounts for a node that goes. `beside` is the twin of its head, if that has one. */
  #drop(vertex: Vertex, beside: Vertex | undefined): void {
    this.#show(vertex);
    if (isCount(vertex) && this.clauseOf(vertex) === this.source.children[0]) return;
    const twin = this.#entityFor(vertex, beside) ?? this.#duplicateOf(vertex, beside);
    if (twin) {
      this.twins.set(vertex, twin);
      this.#show(twin.vertex);
      if (twin.test === "equiv") this.#factor(vertex, twin.vertex);
    } else if (isDroppable(vertex.node)) {
      for (const child of vertex.children) {
        if (!this.#images.has(child)) this.#drop(child, undefined);
      }
    } else this.fault ??= `it would lose "${vertex.node.pred}"`;
  }

  #entityFor(vertex: Vertex, beside: Vertex | undefined): Twin | undefined {
    if (this.#survives(vertex)) return undefined;
    const other = this.source.children.find((clause) => clause !== this.clauseOf(vertex))!;
    const twin = [...beside?.children ?? [], ...other.children, ...below(this.source)]
      .find((one) => this.#images.has(one) && COMPARISONS.same(one.node, vertex.node));
    if (twin) return { vertex: twin, test: "same" };
    if (vertex !== childAt(this.source.children[1], "Arg0")) return undefined;
    const noun = below(other).find((one) =>
      this.#images.has(one) && COMPARISONS.introduces(one.node, vertex.node)
    );
    return noun && { vertex: noun, test: "introduces" };
  }

  #duplicateOf(vertex: Vertex, beside: Vertex | undefined): Twin | undefined {
    if (vertex.rel === "Arg0") return undefined;
    const top = vertex.parent === this.source;
    const lifted = this.liftedFrom(vertex.parent!);
    if (lifted && equivalent(lifted.node, vertex.node)) return { vertex: lifted, test: "equiv" };
    const twin = (top ? this.source.children : beside?.children ?? []).find((one) =>
      this.#images.has(one) && (top || one.rel === vertex.rel) && sameHead(one.node, vertex.node) &&
      sameFeatures(uncounted(one.node), uncounted(vertex.node)) &&
      vertex.children.every((child) => this.#keepsRole(child, this.image(one)!))
    );
    return twin && { vertex: twin, test: "equiv" };
  }

  /** Whether what is left of a factored node is still said of its duplicate, as it was of it. */
  #keepsRole(child: Vertex, head: Vertex): boolean {
    let place = this.image(child);
    if (!place || this.isClustered(child)) return true;
    if (child.rel === "Arg0") return !this.#origins.has(place.parent ?? place);
    let cued = false;
    for (; place.parent !== head; place = place.parent) {
      if (!place.parent || this.#origins.has(place.parent)) return false;
      cued ||= !isConjunction(place.parent.node) && !isFunctionWord(place.parent.node.pred);
    }
    return cued || place.rel === child.rel;
  }

  /** Shows the children in which a node and its duplicate differ. */
  #factor(vertex: Vertex, twin: Vertex): void {
    const spare = new Set(twin.children);
    const differing = vertex.children.filter((child) => {
      const equal = child.rel !== "Arg0" && !this.#survives(child) &&
        [...spare].find((one) =>
          one.rel === child.rel && !this.shown.has(one) && equivalent(one.node, child.node)
        );
      return !(equal && spare.delete(equal));
    });
    for (const child of differing) if (!this.#images.has(child)) this.#drop(child, twin);
    for (const one of spare) {
      this.#show(one);
      const at = differing.findIndex(({ rel }) => rel === one.rel);
      if (at >= 0) differing.splice(at, 1);
      // What only one of them had would come to be said of both.
      else if (one.node.hint) this.fault ??= `it would say "${one.node.pred}" of both facts`;
    }
    if (differing.some((child) => this.#images.has(child)) && childAt(vertex, "Arg0")) {
      const subjects = [vertex, twin].map((clause) => childAt(clause, "Arg0")?.node);
      if (!subjects[1] || !COMPARISONS.same(subjects[0]!, subjects[1])) {
        this.fault ??= "it would say one fact's words of the other's subject";
      }
    }
  }
}
