/** OpenCCG's testbeds, and its logical forms in both kinds of XML: graphs and hybrid logic. */
import { ALSO, type Choice, type Feature, type Link, makeNode } from "../../lf/form.ts";
import { type Node, type Part, sortFeatures } from "../../lf/form.ts";
import { type Fault, FormError } from "../../diagnostics/errors.ts";
import { groupBy } from "../../diagnostics/grouping.ts";
import { checkLimit, LIMITS } from "../../diagnostics/limits.ts";
import { type Element, readXml } from "./xml.ts";

export interface TestItem {
  /** The sentence that it stands for, or "". */
  readonly sentence: string;
  /** False where it declares no parses. */
  readonly grammatical: boolean;
  /** Whether it is known to fail. */
  readonly known: boolean;
  /** For its place, and any other attributes. */
  readonly element: Element;
  /** Reads its logical form, so that a fault in one item stops no other. Absent if it has none. */
  readonly form: (() => Node) | undefined;
}

interface OpenPart extends Part {
  pred: string;
  readonly features: Feature[];
  readonly links: Link[];
  readonly choices: Choice[];
}

const NOT_FEATURES = ["id", "idref", "pred", "shared", "chunk"];

function blank(): OpenPart {
  return { pred: "", features: [], links: [], choices: [] };
}

function unsupported(element: Element, within: Element): Error {
  return element.fail(`<${element.name}> is not supported inside <${within.name}>`);
}

class FormReader {
  /** The ids that have content somewhere, and those whose node has been made. */
  readonly #described = new Set<string>();
  readonly #made = new Set<string>();
  /** What the outermost `satop`s say of each nominal. A flat form has one for each predication. */
  readonly #outermost: ReadonlyMap<string, readonly Element[]>;
  readonly #lf: Element;
  #count = 0;

  constructor(lf: Element) {
    this.#lf = lf;
    const all = [lf];
    for (const element of all) for (const child of element.children) all.push(child);
    for (const { name, attributes: { id, nom }, children } of all) {
      const inner = name === "diamond" && children.length > 1 && children[0].attributes.name;
      const written = name === "node" ? id : name === "satop" ? nom : inner;
      if (written) this.#described.add(written.split(":")[0]);
    }
    this.#outermost = groupBy(
      conjuncts(lf).filter(({ name }) => name === "satop"),
      (satop) => satop.get("nom").split(":")[0],
    );
  }

  read(): Node {
    const targets = new Set(
      [...this.#outermost.values()].flat().flatMap(conjuncts)
        .map(({ children }) => children[0]?.attributes.name?.split(":")[0]),
    );
    const isTarget = ({ attributes }: Element): number =>
      Number(attributes.nom !== undefined && targets.has(attributes.nom.split(":")[0]));
    const roots = conjuncts(this.#lf).sort((a, b) => isTarget(a) - isTarget(b)).flatMap((root) => {
      if (root.name === "node") return [this.#graphNode(root)];
      if (root.name !== "satop") throw unsupported(root, this.#lf);
      const written = root.get("nom");
      return this.#made.has(written.split(":")[0]) ? [] : [this.#hybridNode(root, written, [])];
    });
    const [root, ...others] = roots;
    if (!root) throw this.#lf.fail("<lf> is empty");
    return makeNode({
      ...root,
      links: [...root.links, ...others.map((node) => ({ rel: ALSO, node }))],
    });
  }

  #tally(element: Element): void {
    if (++this.#count > LIMITS.nodes.most) checkLimit("nodes", this.#count, element.place);
  }

  #node(element: Element, written: string, fill: (part: OpenPart) => void): Node {
    const [id, sort = ""] = written.split(":");
    if (id !== "" && this.#made.has(id)) throw element.fail(`two nodes have the id ${id}`);
    this.#made.add(id);
    return makeNode({ ...this.#part(element, fill), id, sort });
  }

  #part(element: Element, fill: (part: OpenPart) => void): Part {
    this.#tally(element);
    const part = blank();
    fill(part);
    return { ...part, features: sortFeatures(part.features) };
  }

  /** A nominal that nothing describes, such as a bound variable, is made where it is first met. */
  #reference(element: Element, written: string): Node {
    const [id] = written.split(":");
    if (!this.#described.has(id) && !this.#made.has(id)) {
      return this.#node(element, written, () => {});
    }
    return makeNode({ kind: element.flag("shared", false) ? "shared" : "reference", id });
  }

  #choice(
    element: Element,
    optional: boolean,
    add: (part: OpenPart, child: Element) => void,
  ): Choice {
    const partOf = (children: readonly Element[]): Part =>
      this.#part(element, (part) => children.forEach((child) => add(part, child)));
    return optional
      ? { kind: "opt", part: partOf(element.children) }
      : { kind: "one-of", parts: element.children.map((child) => partOf([child])) };
  }

  #graphNode(element: Element): Node {
    const { id = "", idref } = element.attributes;
    if (idref === undefined) return this.#node(element, id, (part) => this.#content(part, element));
    const content = Object.keys(element.attributes).find((name) => !/^(idref|shared)$/.test(name));
    if (content || element.children.length > 0) {
      throw element.fail("a <node> with an idref has no features or relations of its own");
    }
    return this.#reference(element, idref);
  }

  /** The attributes and children of a `node` or an `atts`. */
  #content(part: OpenPart, element: Element): void {
    part.pred = element.attributes.pred ?? part.pred;
    for (const [name, value = ""] of Object.entries(element.attributes)) {
      if (!NOT_FEATURES.includes(name)) part.features.push({ name, value });
    }
    for (const child of element.children) this.#graphPart(part, child, element);
  }

  /** Inside a `rel`, `rel` is its name. */
  #graphPart(part: OpenPart, element: Element, within: Element, rel?: string): void {
    const { name } = element;
    if (name === "one-of" || name === "opt") {
      const add = (inner: OpenPart, child: Element): void =>
        this.#graphPart(inner, child, element, rel);
      part.choices.push(this.#choice(element, name === "opt", add));
    } else if (name === "node") {
      // Outside a relation, it is a shared node that has been raised above its users.
      part.links.push({ rel: rel ?? ALSO, node: this.#graphNode(element) });
    } else if (name === "atts" && rel === undefined && within.name !== name) {
      this.#content(part, element);
    } else if (name === "rel" && rel === undefined) {
      if (element.children.length === 0) throw element.fail("<rel> needs a <node>");
      const label = element.get("name");
      for (const child of element.children) this.#graphPart(part, child, element, label);
    } else throw unsupported(element, within);
  }

  #hybridNode(element: Element, written: string, content: readonly Element[]): Node {
    const satops = this.#outermost.get(written.split(":")[0]) ?? [];
    return this.#node(element, written, (part) => {
      for (const child of [...content, ...satops.flatMap(conjuncts)]) {
        this.#hybridPart(part, child, element);
      }
    });
  }

  #hybridPart(part: OpenPart, element: Element, within: Element): void {
    if (element.name === "prop") {
      if (part.pred !== "") throw element.fail("a nominal has two predicates");
      part.pred = element.get("name");
    } else if (element.name === "diamond") {
      this.#diamond(part, element.get("mode"), conjuncts(element), element);
    } else if (element.name === "op") {
      const add = (inner: OpenPart, child: Element): void =>
        flattened(child).forEach((one) => this.#hybridPart(inner, one, element));
      part.choices.push(this.#choice(element, isOptional(element), add));
    } else throw unsupported(element, within);
  }

  #diamond(part: OpenPart, rel: string, [first, ...rest]: Element[], within: Element): void {
    if (first?.name === "nom") {
      const written = first.get("name");
      const [id] = written.split(":");
      const here = rest.length > 0 || (this.#outermost.has(id) && !this.#made.has(id));
      const node = here ? this.#hybridNode(first, written, rest) : this.#reference(first, written);
      part.links.push({ rel, node });
    } else if (first?.name === "prop" && rest.length === 0) {
      part.features.push({ name: rel, value: first.get("name") });
    } else if (first?.name === "op" && rest.length === 0) {
      const add = (inner: OpenPart, child: Element): void =>
        this.#diamond(inner, rel, flattened(child), first);
      part.choices.push(this.#choice(first, isOptional(first), add));
    } else throw within.fail("<diamond> holds one <prop>, or a <nom> and what is said of it");
  }
}

function isOptional(op: Element): boolean {
  return op.choice("name", ["xor", "opt", "conj"]) === "opt";
}

function flattened(element: Element): Element[] {
  const conjoins = element.name === "op" && element.attributes.name === "conj";
  return conjoins ? conjuncts(element) : [element];
}

function conjuncts({ children }: Element): Element[] {
  return children.flatMap(flattened);
}

/** Reads a testbed, or a file of logical forms as OpenCCG saves them. */
export function readTestbed(text: string, file?: string): TestItem[] {
  const fail = (fault: Fault): Error => new FormError(fault);
  const root = readXml({ text, file, fail }, ["regression", "xml", "lf"]);
  const stray = root.name === "regression" && root.children.find(({ name }) => name !== "item");
  if (stray) throw unsupported(stray, root);
  return (root.name === "regression" ? root.children : [root]).map((element) => {
    const lf = element.name === "lf" ? element : element.first("lf");
    return {
      sentence: element.attributes.string ?? element.first("target")?.text ?? "",
      grammatical: element.attributes.numOfParses !== "0",
      known: element.attributes.known === "true",
      element,
      form: lf && (() => new FormReader(lf).read()),
    };
  });
}
