/** Forced decoding: the generator's own search, guided toward one text. */
import { memoize, memoizeWeakly } from "../diagnostics/cache.ts";
import { PERSON_PRONOUNS } from "../english/combining_words.ts";
import { inDialect } from "../english/dialects.ts";
import { recoverableIn } from "../english/parallels.ts";
import { FEATURE_TOKEN } from "../english/read/token_classes.ts";
import { isReference, type Link, type Node, nodesOf, revise } from "../lf/form.ts";
import { Combiner, type Guide } from "../combine/combine.ts";
import { Joiner } from "../combine/joining.ts";
import type { Joining } from "../combine/memory.ts";
import type { LexicalTree } from "../lexicalize/lexicalize.ts";
import { type Passage, sentencesOf } from "../combine/passage.ts";
import { readRules } from "../rules/notation.ts";
import { applyRule } from "../rules/rewrite.ts";
import {
  isEliding,
  patternsOf,
  relationsOf,
  type Rule,
  type RuleSet,
  ruleSet,
} from "../rules/rule.ts";
import { type Sentence, stepsOf, withMood } from "../combine/sentence.ts";
import { isFixed } from "../lexicalize/wording.ts";
import type { Settings } from "../pipeline/options.ts";
import { grammarOf } from "../pipeline/stages/realize.ts";
import type { Relation } from "../plan/plan.ts";
import { realizeForm } from "../realize/realize.ts";
import { MOST_LINES } from "./episodes.ts";
import { fits, JOINTS, misplacements, wordsOf } from "./fit.ts";
import type { Line } from "./lines.ts";
import { drain } from "../diagnostics/progress.ts";

/** The mentions that a text does not give by name and the phrases that it leaves out, each with the rule that says it. */
type Anaphors = ReadonlyMap<Node, Rule>;

export interface Derivation {
  readonly passage: Passage;
  readonly sentences: readonly Sentence[];
  readonly anaphors: Anaphors;
  /** Each rule, as often as it applied. */
  readonly rules: readonly Rule[];
}

/** Two sentences that the search tried to join. */
export interface Attempt {
  readonly relation: Relation;
  readonly left: Sentence;
  readonly right: Sentence;
}

const WIDTH = 16;
/** What one misplaced phrase costs, against the model's score. */
const MISPLACED = 20;
/** And two sentences that have yet to become one, which would else crowd out a rule on trial. */
const UNJOINED = 15;
const MOST_VARIANTS = 64;
/** How many word orders of one logical form may be the wanted one. */
const ORDERS = 6;

/** Whether each form that was realized for a line gave its text. */
const verdictsOn = memoizeWeakly((_: Line): Map<string, boolean> => new Map());

export function comparable(text: string): string {
  return text.toLowerCase().replace(/\s+/g, "").replaceAll("’", "'");
}

/** Unlike a signature, it tells a name from another name of the same entity. */
function spellingOf({ pred, features, links }: Node): string {
  const below = links.map(({ rel, node }) => rel + spellingOf(node));
  return `${JSON.stringify(pred)}[${
    features.map(({ name, value }) => `${name}=${value}`)
  }](${below})`;
}

let guesses: readonly Rule[] | undefined;

/**
 * Pronouns for an entity whose gender the plan does not give. The generator never uses them, but a
 * text that does can still teach how its clauses are combined.
 */
function guessedPronouns(): readonly Rule[] {
  return guesses ??= PERSON_PRONOUNS.flatMap((pronoun) =>
    readRules(`rule ?\n from $it\n where isnt $it male female neutral plural\n to ${pronoun}`)
  );
}

/** A form with each choice of name, referring expression or ellipsis whose words a line has. */
function variantsOf(
  node: Node,
  line: Line,
  rules: readonly Rule[],
  recoverable: readonly Node[],
): [Node, Anaphors][] {
  let variants: [Link[], Anaphors][] = [[[], new Map()]];
  for (const { rel, node: child } of node.links) {
    const options = variantsOf(child, line, rules, recoverable);
    variants = variants.flatMap(([links, before]) =>
      options.map(([one, own]): [Link[], Anaphors] => [
        [...links, { rel, node: one }],
        own.size === 0 ? before : new Map([...before, ...own]),
      ])
    ).slice(0, MOST_VARIANTS);
  }
  const named = variants.map(([links, anaphors]): [Node, Anaphors] => [
    anaphors.size === 0 ? node : revise(node, { links }),
    anaphors,
  ]);
  const [entity, elidable] = [node.referent && !isReference(node), recoverable.includes(node)];
  if (!entity && !elidable) return named;
  const others = rules.filter((rule) => isEliding(rule) ? elidable : entity).flatMap((rule) =>
    applyRule(rule, node).map((made): [Node, Anaphors] => [made, new Map([[node, rule]])])
  );
  return [...named, ...others].filter(([one]) => fits(one, line, true));
}

class Target extends Joiner implements Guide {
  readonly joiner: Joiner = this;
  readonly attempts: Attempt[] = [];
  readonly #lines: readonly Line[];
  readonly #settings: Settings;
  /** As bits, the lines in which a sentence could lie. */
  readonly #masks = new Map<Sentence, number>();
  readonly #strays = new Map<Sentence, number>();
  readonly #said = new Map<Sentence, Map<Line, Anaphors | undefined>>();
  readonly #tried = new Map<Sentence, Set<Sentence>>();

  constructor(lines: readonly Line[], settings: Settings) {
    super(settings);
    [this.#lines, this.#settings] = [lines, settings];
  }

  #mask(sentence: Sentence): number {
    let mask = this.#masks.get(sentence);
    if (mask !== undefined) return mask;
    let least = Infinity;
    mask = 0;
    for (const [at, line] of this.#lines.entries()) {
      if (!fits(sentence.form, line)) continue;
      mask |= 1 << at;
      least = Math.min(least, misplacements(sentence.form, line));
    }
    this.#masks.set(sentence, mask);
    this.#strays.set(sentence, least);
    return mask;
  }

  override propose(relation: Relation, left: Sentence, right: Sentence): readonly Joining[] {
    const mask = this.#mask(left);
    const near = mask | mask << 1 | (relation === "infer" ? 0 : mask >> 1);
    if ((near & this.#mask(right)) === 0) return [];
    const tried = this.#tried.get(left) ?? new Set<Sentence>();
    this.#tried.set(left, tried);
    if (tried.size < tried.add(right).size) this.attempts.push({ relation, left, right });
    return super.propose(relation, left, right)
      .filter(({ sentences }) => sentences.every((one) => this.#mask(one) !== 0));
  }

  /** Each sentence lies in the line after that of the one before; the last two may yet be one. */
  distance(passage: Passage, opens: boolean): number {
    const sentences = sentencesOf(passage);
    let [reach, strays, unjoined] = [opens && sentences.length > 1 ? 1 : -1, 0, 0];
    for (const [at, sentence] of sentences.entries()) {
      const [before, last] = [sentences[at - 1], at === sentences.length - 1];
      const mask = this.#mask(sentence);
      if (!before) reach &= mask;
      else {
        let next = 0;
        for (let line = 0; line + 1 < this.#lines.length; line++) {
          if ((reach >> line & mask >> line + 1 & 1) === 0) continue;
          // Only the first sentence of a passage can still be joined from the left.
          if ((at === 1 && (line > 0 || !opens)) || this.says(before, this.#lines[line])) {
            next |= 2 << line;
          }
        }
        if (next === 0 && last) unjoined = UNJOINED;
        reach = next === 0 && last ? reach & mask : next;
      }
      if (reach === 0) return Infinity;
      strays += this.#strays.get(sentence)!;
    }
    return MISPLACED * strays + unjoined;
  }

  /** The referring expressions with which a sentence comes out as a line, if any do. */
  says(sentence: Sentence, line: Line): Anaphors | undefined {
    const said = this.#said.get(sentence) ?? new Map<Line, Anaphors | undefined>();
    this.#said.set(sentence, said);
    if (!said.has(line)) {
      const rules = [...this.#settings.rules.referring, ...guessedPronouns()];
      const recoverable = recoverableIn(sentence.form, line.previous);
      const variants = variantsOf(sentence.form, line, rules, recoverable);
      said.set(line, variants.find(([form]) => this.#gives(withMood(sentence, form), line))?.[1]);
    }
    return said.get(line);
  }

  #gives(form: Node, line: Line): boolean {
    const wanted = comparable(line.text);
    if (isFixed(form)) return comparable(form.pred) === wanted;
    const known = verdictsOn(line);
    const key = spellingOf(form);
    if (known.has(key)) return known.get(key)!;
    const { scoring, dialect } = this.#settings;
    const gives = (n: number): boolean =>
      realizeForm(grammarOf(this.#settings), inDialect(form, dialect), {
        scoring,
        n,
        fallback: "none",
      })
        .realizations.some(({ text }) => comparable(text) === wanted);
    const verdict = fits(form, line, true) && exhausts(form, line) && (gives(1) || gives(ORDERS));
    known.set(key, verdict);
    return verdict;
  }
}

/** Whether a form could account for every word of a line. It saves most realizations. */
function exhausts(form: Node, line: Line): boolean {
  const taken = new Set<number>();
  for (const node of nodesOf(form)) {
    for (const word of [...wordsOf(node, line), ...node.features.map(({ value }) => value)]) {
      const at = line.positions.get(word)?.find((one) => !taken.has(one));
      if (at !== undefined) taken.add(at);
    }
  }
  return line.tokens.every((token, at) => taken.has(at) || FEATURE_TOKEN.test(token));
}

/** The words that a rule adds, as a line would have them. */
const addedBy = memoizeWeakly((rule: Rule): readonly string[] => {
  if (isEliding(rule)) return [];
  return patternsOf(rule.to).filter((node) => node.name === "" && relationsOf(node).length === 0)
    .flatMap(({ preds }) => preds[0].toLowerCase().split(JOINTS)).filter((word) => word[0] !== "{");
});

/** The rules of a set that have a 1 at their place in `flags`. */
const subsetsOf = memoizeWeakly(({ all }: RuleSet): (flags: string) => RuleSet =>
  memoize(500, (flags) => ruleSet(all.filter((_, at) => flags[at] === "1")))
);

/** The rules whose words the text has. */
function usable(rules: RuleSet, lines: readonly Line[]): RuleSet {
  const has = (word: string): boolean => lines.some(({ positions }) => positions.has(word));
  const flags = rules.all.map((rule) => addedBy(rule).every(has) ? 1 : 0);
  return subsetsOf(rules)(flags.join(""));
}

/** The plan with only the wordings whose words the text has. */
export function withMatchingWordings(tree: LexicalTree, lines: readonly Line[]): LexicalTree {
  if (!("leaf" in tree)) {
    return { ...tree, children: tree.children.map((child) => withMatchingWordings(child, lines)) };
  }
  const phrasings = tree.phrasings.filter(({ forms }) =>
    forms.every((form) => lines.some((line) => fits(form, line)))
  );
  return { ...tree, phrasings: phrasings.length > 0 ? phrasings : tree.phrasings };
}

/** The derivations of some lines from a plan, the best first, and the joins that were tried. */
export function forceDecode(
  tree: LexicalTree,
  lines: readonly Line[],
  settings: Settings,
  width: number = WIDTH,
): { readonly derivations: readonly Derivation[]; readonly attempts: readonly Attempt[] } {
  if (lines.length > MOST_LINES) return { derivations: [], attempts: [] };
  const target = new Target(lines, { ...settings, rules: usable(settings.rules, lines) });
  const passages = drain(
    new Combiner(settings, target).search(withMatchingWordings(tree, lines), width),
  );
  const derivations = passages.flatMap((passage): Derivation[] => {
    if (passage.length !== lines.length) return [];
    const sentences = sentencesOf(passage);
    const anaphors = new Map<Node, Rule>();
    for (const [at, sentence] of sentences.entries()) {
      const own = target.says(sentence, lines[at]);
      if (!own) return [];
      for (const [mention, rule] of own) anaphors.set(mention, rule);
    }
    const rules = [...stepsOf(sentences).map(({ rule }) => rule), ...anaphors.values()];
    return [{ passage, sentences, anaphors, rules }];
  });
  return { derivations, attempts: target.attempts };
}
