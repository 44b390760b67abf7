/** XML as plain elements that know their place, checked against what we can read. */
import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { type Fault, LimitError, type Place } from "../../diagnostics/errors.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";

/** For each element, its attributes (`!` if required, `*` for any other), then its children. */
export type XmlSchema = Readonly<Record<string, readonly [attributes: string, children: string]>>;

interface Source {
  readonly text: string;
  readonly file: string | undefined;
  readonly fail: (fault: Fault) => Error;
}

export class Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly Element[];
  readonly #node: XmlElement;
  readonly #source: Source;

  constructor(node: XmlElement, source: Source) {
    this.name = node.name;
    this.attributes = node.attributes;
    this.children = node.children.filter((child) => child instanceof XmlElement)
      .map((child) => new Element(child, source));
    this.#node = node;
    this.#source = source;
  }

  get text(): string {
    return this.#node.children.map((one) => one instanceof XmlText ? one.text : "").join("").trim();
  }

  get place(): Place {
    const lines = this.#source.text.slice(0, this.#node.start).split(/\r\n|\r|\n/);
    return { file: this.#source.file, line: lines.length, column: lines.at(-1)!.length + 1 };
  }

  fail(message: string): Error {
    return this.#source.fail({ message, ...this.place });
  }

  all(name: string): Element[] {
    return this.children.filter((child) => child.name === name);
  }

  first(name: string): Element | undefined {
    return this.children.find((child) => child.name === name);
  }

  /** An attribute that must be there. */
  get(attribute: string): string {
    const value = this.attributes[attribute];
    if (value !== undefined) return value;
    throw this.fail(`<${this.name}> needs the attribute "${attribute}"`);
  }

  /** An attribute that is a list. */
  words(attribute: string): string[] {
    return this.attributes[attribute]?.match(/\S+/g) ?? [];
  }

  /** An attribute that takes one of a few values. With no `usual` one, it must be there. */
  choice<Choice extends string>(
    attribute: string,
    choices: readonly Choice[],
    usual?: Choice,
  ): Choice {
    const value = this.attributes[attribute] ?? usual ?? this.get(attribute);
    const choice = choices.find((one) => one === value);
    if (choice !== undefined) return choice;
    throw this.fail(`${attribute}="${value}" is not supported; it is one of ${choices.join(" ")}`);
  }

  flag(attribute: string, usual?: boolean): boolean {
    const fallback = usual === undefined ? undefined : usual ? "true" : "false";
    return this.choice(attribute, ["true", "false"], fallback) === "true";
  }
}

/** Reads a document whose root has one of the names in `roots`. */
export function readXml(source: Source, roots: readonly string[]): Element {
  const { text, file, fail } = source;
  let root: Element;
  try {
    root = new Element(parseXml(text, { includeOffsets: true }).root!, source);
  } catch (error) {
    if (error instanceof RangeError) {
      throw new LimitError({ message: "the XML is nested too deeply", file });
    }
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+, column \d+\)[^]*/, "");
    throw fail({
      message: `this is not XML: ${cause}`,
      file,
      line: error.line,
      column: error.column,
    });
  }
  if (roots.includes(root.name)) return root;
  throw root.fail(`expected <${roots.join("> or <")}>, found <${root.name}>`);
}

const DEEPEST = 100;

/** Refuses, by name and line, any element or attribute that the schema does not list. */
export function check(root: Element, schema: XmlSchema): Element {
  const rules = new Map(
    Object.entries(schema).map(([name, [attributes, children]]) => [name, {
      known: attributes.replaceAll("!", "").split(" "),
      required: attributes.match(/\S+(?=!)/g) ?? [],
      children: children.split(" "),
    }]),
  );
  const visit = (element: Element, depth: number): void => {
    if (depth > DEEPEST) throw element.fail(`<${element.name}> is nested too deeply`);
    const { known, required, children } = rules.get(element.name)!;
    for (const name in element.attributes) {
      if (known.includes(name) || known[0] === "*" || /^xmlns|:/.test(name)) continue;
      const hint = didYouMean(name, known);
      throw element.fail(`the attribute "${name}" of <${element.name}> is not supported${hint}`);
    }
    for (const name of required) element.get(name);
    for (const child of element.children) {
      if (!children.includes(child.name)) {
        const hint = didYouMean(child.name, children);
        throw child.fail(`<${child.name}> is not supported inside <${element.name}>${hint}`);
      }
      visit(child, depth + 1);
    }
  };
  visit(root, 0);
  return root;
}
