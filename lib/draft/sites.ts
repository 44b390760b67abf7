/** A text's parses, with its values as single words and its conjunctions undone. */
import { BoundedCache } from "../diagnostics/cache.ts";
import { english } from "../english/grammar.ts";
import { isAdjectival } from "../english/guess/words.ts";
import { readEnglish } from "../english/read/reader.ts";
import { SLOT_TAGS } from "../english/read/slots.ts";
import { sentencesOf } from "../english/read/tokens.ts";
import { isConjunction } from "../english/sorts.ts";
import { featureOf, type Link, type Node, revise, setFeature } from "../lf/form.ts";
import { mark, MARKS, MOST_SLOTS, slotIn } from "../lexicalize/wording.ts";
import { parseLattice } from "../parse/parse.ts";
import { isMoment, isQuantity, readValue } from "../values/value.ts";
import { type Example, unquoted } from "./corpus.ts";
import type { Mention } from "./mentions.ts";

/** A node of a parse, which knows what it hangs from. Each conjunct hangs where its conjunction did. */
export interface Site {
  readonly node: Node;
  readonly rel: string;
  readonly parent: Site | undefined;
  readonly children: Site[];
  /** The value that it is, or that it holds as "3-bed" does. */
  readonly mention: Mention | undefined;
  /** The conjunction that it was part of. */
  readonly conjunction: string | undefined;
}

export interface Sentence {
  readonly text: string;
  /** Parents first. There are none if it was not parsed. */
  readonly sites: readonly Site[];
  /** The sentence in each of its best few parses. */
  alternatives(): Sentence[];
}

/** A longer sentence is slow to parse, and seldom parsed rightly. */
const MOST_TOKENS = 40;
const MOST_PARSES = 8;
const SHARED = /^(tense|modal|voice|perf|prog|neg)$/;

type Reading = keyof typeof SLOT_TAGS;

function readingOf({ value, mark = "" }: Mention, subjects: ReadonlySet<string>): Reading {
  const read = readValue(unquoted(value));
  if (subjects.has(value)) return "entity";
  if (isMoment(read)) return "time";
  if (mark.startsWith("ordinal")) return "ordinal";
  if (isQuantity(read)) {
    return read.type === "number" && !/money|percent/.test(mark) ? "number" : "amount";
  }
  return /^\p{Lu}/u.test(read.text) && !isAdjectival(read.text) ? "entity" : "value";
}

const parses = new BoundedCache<string, readonly Node[]>(600);

/** The best few parses of a sentence that has a mark for each value. */
function parsesOf(marked: string, readings: readonly Reading[]): readonly Node[] {
  const key = `${marked}\n${readings}`;
  const known = parses.get(key);
  if (known) return known;
  const lattice = readEnglish(marked, {
    opaque: (token) =>
      token.search(MARKS) < 0 ? undefined : SLOT_TAGS[readings[slotIn(token)] ?? "value"],
  });
  const forms: Node[] = [];
  const found = lattice.tokens.length > MOST_TOKENS ? [] : parseLattice(english(), lattice);
  for (const { form } of found) if (forms.push(form) === MOST_PARSES) break;
  return parses.set(key, forms);
}

function sitesOf(form: Node, mentions: readonly Mention[]): Site[] {
  const sites: Site[] = [];
  const visit = ({ rel, node }: Link, parent: Site | undefined, conjunction?: string): void => {
    if (!isConjunction(node)) {
      const mention = mentions[slotIn(node.pred.match(MARKS)?.[0] ?? "")];
      const site: Site = { node, rel, parent, children: [], mention, conjunction };
      sites.push(site);
      parent?.children.push(site);
      return node.links.forEach((link) => visit(link, site));
    }
    const isPart = (link: Link): boolean => link.rel === "First" || link.rel === "Next";
    for (const part of node.links.filter(isPart)) {
      // All the conjuncts have the subject and the auxiliaries, the first the article, and the last the rest.
      const own = node.links.filter((link) =>
        !isPart(link) && (link.rel === "Arg0" || (link.rel === "Det") === (part.rel === "First"))
      );
      const features = node.features
        .filter(({ name }) => SHARED.test(name) && !featureOf(part.node, name))
        .reduce((all, { name, value }) => setFeature(all, name, value), part.node.features);
      const whole = revise(part.node, { links: [...part.node.links, ...own], features });
      visit({ rel, node: whole }, parent, node.pred === "comma" ? conjunction ?? "and" : node.pred);
    }
  };
  visit({ rel: "", node: form }, undefined);
  return sites;
}

export function sentencesIn(
  { text = "", statements }: Example,
  all: readonly Mention[],
): Sentence[] {
  if (all.length >= MOST_SLOTS || text.search(MARKS) >= 0) return [];
  const subjects = new Set(
    statements.flatMap(({ predicate, values }) => predicate.hasSubject ? values[0] : []),
  );
  const marked = all.reduceRight(
    (rest, { start, end }, at) => rest.slice(0, start) + mark(at) + rest.slice(end),
    text,
  );
  const lines = marked.split(/\s*\n\s*\n\s*/).map((line) => line.replace(/\s+/g, " "));
  return lines.flatMap(sentencesOf).map((sentence) => {
    // Numbered afresh, sentences that differ only in their values share a parse.
    const mentions: Mention[] = [];
    const own = sentence.replace(MARKS, (one) => mark(mentions.push(all[slotIn(one)]) - 1));
    const readings = mentions.map((one) => readingOf(one, subjects));
    const written = sentence.replace(
      MARKS,
      (one) => text.slice(all[slotIn(one)].start, all[slotIn(one)].end),
    );
    // A long corpus is parsed again, since all its parses would not fit in memory.
    const by = (form: Node | undefined): Sentence => ({
      text: written,
      sites: form ? sitesOf(form, mentions) : [],
      alternatives: () => parsesOf(own, readings).map(by),
    });
    return by(parsesOf(own, readings)[0]);
  });
}

export function childAt({ children }: Site, rel: string): Site | undefined {
  return children.find((child) => child.rel === rel);
}

/** The site and those above it, the nearest first. */
export function lineOf(site: Site | undefined): Site[] {
  return site ? [site, ...lineOf(site.parent)] : [];
}

/** The site and those below it, as far as `enters` lets the search go. */
export function below(site: Site, enters: (site: Site) => boolean = () => true): Site[] {
  return [site, ...site.children.filter(enters).flatMap((child) => below(child, enters))];
}
