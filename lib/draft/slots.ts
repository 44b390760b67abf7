/** The slots of a drafted wording: their names and marks, and whether the wording reads as meant. */
import { orNone } from "../diagnostics/errors.ts";
import { isAdjectival, isFunctionWord } from "../english/guess/words.ts";
import { article as articleOf } from "../english/words/article.ts";
import { nodesOf } from "../lf/form.ts";
import { compileDomain } from "../lexicalize/compile.ts";
import { mark, MARKS, slotIn } from "../lexicalize/wording.ts";
import { type Parameter, printSignature } from "../plan/domain.ts";
import { type Predicate, shareOf, unquoted } from "./corpus.ts";

/** What is needed to write one argument into a wording. */
export interface Filler {
  readonly parameter: Parameter;
  readonly values: readonly string[];
  /** Its format, such as "money(GBP)", or "". */
  readonly format: string;
  readonly articled: boolean;
  /** What stands for a value that the entry matches. */
  readonly words?: string;
}

/** Names for a fact's parameters. One that holds no entity must not be named after a kind. */
export function parametersOf(
  { header, arity, hasSubject }: Predicate,
  kinds: readonly (string | undefined)[],
  isKind: (name: string) => boolean,
): Parameter[] {
  const word = header.words.findLast((one) => /^\p{L}{3,}$/u.test(one) && !isFunctionWord(one))
    ?.toLowerCase();
  const own = word && arity === (hasSubject ? 2 : 1) && !/ed$/.test(word) && !isKind(word)
    ? word
    : "value";
  const stems = kinds.map((kind) => kind ?? (isKind(own) ? "given" : own));
  return stems.map((stem, at) => {
    const earlier = stems.slice(0, at).filter((other) => other === stem).length;
    return { name: earlier > 0 ? `${stem}${earlier + 1}` : stem, kind: kinds[at] };
  });
}

/** A wording with its slots written out. `classes` are marks such as `noun`, by argument. */
export function printWording(
  text: string,
  fillers: readonly Filler[],
  classes: readonly string[] = [],
): string {
  const slotted = text.replace(/[{}]/g, "$&$&").replace(
    new RegExp(`(\\b(?:[Tt]he|[Aa]n?) )?(${MARKS.source})(?=( \\p{L}+)?)`, "gu"),
    (_, article: string = "", one: string, next: string = "") => {
      const { parameter, format, articled, words } = fillers[slotIn(one)];
      const marks = [format, classes[slotIn(one)]].filter(Boolean).map((own) => `:${own}`).join("");
      if (words === undefined) {
        return `${article || (articled ? "the " : "")}{${parameter.name}${marks}}`;
      }
      // The words of a value lose an article where the wording has one, and a noun that it repeats.
      const own = article
        ? words.replace(/^the /, "")
        : articled && !words.startsWith("the ")
        ? `the ${words}`
        : words;
      const said = next && own.toLowerCase().endsWith(next) ? own.slice(0, -next.length) : own;
      return (/^a/i.test(article) ? `${articleOf(said)} ` : article) +
        said.replace(/[{}]/g, "$&$&");
    },
  );
  return slotted.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** The part of speech that a slot's values have, where it stands as the parser has read it. */
function classFor({ values, format, parameter }: Filler, tag: string, articled: boolean): string {
  if (format || parameter.kind || parameter.name === undefined || tag === "CD") return "";
  const adjectives = shareOf(values.map(unquoted), isAdjectival) > 0.5;
  if (articled) return "noun";
  return tag === "JJ" && !adjectives ? "name" : "";
}

/**
 * A wording as a domain has it, from one with a mark for each argument. It is undefined unless the
 * grammar reads it with no doubt.
 */
export function wordingOf(
  text: string,
  fact: string,
  fillers: readonly Filler[],
): string | undefined {
  const parameters = fillers.map(({ parameter }) => parameter);
  const kinds = Object.fromEntries(parameters.flatMap(({ kind }) => kind ? [[kind, {}]] : []));
  const read = (wording: string): ReturnType<typeof compileDomain> | undefined => {
    const facts = { [printSignature({ fact, parameters })]: wording };
    const domain = orNone(() => compileDomain({ kinds, facts }));
    return domain?.warnings.length === 0 ? domain : undefined;
  };
  const plain = printWording(text, fillers);
  const wording = read(plain)?.entries.get(fact)?.[0].wordings[0];
  if (!wording) return undefined;
  const nodes = wording.forms.flatMap(nodesOf);
  const classes = fillers.map((filler, at) => {
    const own = mark(wording.slots.findIndex(({ parameter }) => parameter === at));
    const node = nodes.find(({ pred }) => pred === own);
    const modifies = nodes.some(({ links }) =>
      links.some((link) => link.node === node && link.rel === "Mod")
    );
    const articled = node?.links.some((link) => link.node.pred === "a") ?? false;
    return node && !modifies ? classFor(filler, node.hint?.tag ?? "", articled) : "";
  });
  const marked = printWording(text, fillers, classes);
  return marked === plain || read(marked) ? marked : plain;
}
