/** Referring expressions. Rules propose them; this decides where each is safe, and what it costs. */
import {
  childOf,
  featureOf,
  type Link,
  mapNodes,
  type Node,
  nodesOf,
  revise,
  someNode,
} from "../lf/form.ts";
import { equivalent } from "../lf/equivalence.ts";
import type { Block } from "../plan/documents.ts";
import { Heap } from "../rank/heap.ts";
import { count, sum, type Tally, ZERO } from "../rank/tally.ts";
import { nudge, type Planning } from "../combine/context.ts";
import { NAMESAKE } from "../lexicalize/entities.ts";
import {
  answersTo,
  isContested,
  isNamedThing,
  isNewThing,
  isOfAttribute,
  type Mention,
  mentionsOf,
  ownsNothing,
  sharesDescription,
} from "../english/mentions.ts";
import { isSpeaker } from "../english/function_words.ts";
import { isSubjectsInjury, isSubjectsOwn } from "../english/personhood.ts";
import { withPossessor } from "../english/possession.ts";
import { recoverableIn } from "../english/parallels.ts";
import { ellipsesOf } from "./ellipsis.ts";
import type { Expression } from "./expression.ts";
import { applyRule } from "../rules/rewrite.ts";
import { isEliding, type Rule } from "../rules/rule.ts";
import type { Sentence } from "../combine/sentence.ts";
import { isFronted, isPlural, isPronoun, pronounOf } from "../english/syntax.ts";
import { isFixed } from "../lexicalize/wording.ts";

/** In a document, the block of each sentence. */
type Blocks = readonly (Block | undefined)[];

export interface Reference {
  /** Each sentence's form, with the expressions in place. */
  readonly forms: readonly Node[];
  readonly expressions: readonly Expression[];
  readonly tally: Tally;
}

/** What a reader has in mind on coming to a mention. */
interface Setting {
  readonly mention: Mention;
  readonly form: Node;
  /** The entity's last mention, if that is in this sentence or the one before. */
  readonly antecedent: Mention | undefined;
  readonly sameSentence: boolean;
  /** Whether a break between paragraphs stands after the antecedent. */
  readonly distant: boolean;
  /** Whether the sentence goes on to set another entity against it. */
  readonly contrasted: boolean;
  /** The other noun phrases since the start of the antecedent's sentence. */
  readonly others: readonly Mention[];
  /** Those of them that come after the antecedent. */
  readonly between: readonly Mention[];
}

/** In "Like Aromi, Cotto is cheap", what the subject is compared with. It is not the topic. */
function isStandard({ head }: Mention): boolean {
  return head !== undefined && /^(un)?like$/.test(head.pred) && isFronted(head);
}

function isTopical({ role }: Mention): boolean {
  return role === "subject" || role === "possessor";
}

/** Why a pronoun cannot stand here, or undefined if it can. */
function againstPronoun(
  { mention, antecedent, distant, others, between }: Setting,
  pronoun: string,
): string | undefined {
  const { node, role, head, listed, clauseSubject } = mention;
  if (!antecedent) return "it was not just mentioned";
  if (distant) return "a paragraph does not open with a pronoun";
  if (pronoun !== pronounOf(node)) return "no pronoun is known for it";
  if (isPlural(node) !== isPlural(antecedent.node)) return "it was last said in another number";
  if (
    role === "label" || listed || antecedent.listed ||
    (role === "oblique" &&
      (head!.pred === "of" || (pronoun === "it" && /^(in|at)$/.test(head!.pred))))
  ) {
    return "a pronoun would not read well here";
  }
  if (role !== "possessor" && clauseSubject?.referent?.id === node.referent!.id) {
    return "a pronoun would mean someone else";
  }
  // After "its price is low", another "its" is as clear as the first. After "its rival", it is not.
  const parallel = role === "possessor" && antecedent.role === "possessor";
  // In "Acme bought Zeta and sold it", Acme would be "itself".
  const excluded = role === "object" && featureOf(head!, "tense") ? clauseSubject : undefined;
  const topic = isTopical(mention) && isTopical(antecedent);
  const rival = others.find((other) =>
    answersTo(pronoun, other, !topic || isContested(mention, other)) &&
    other.node !== excluded &&
    !(excluded?.referent && other.node.referent?.id === excluded.referent.id) &&
    !(parallel &&
      (other.node === antecedent.head && ownsNothing(other.node) ||
        isOfAttribute(other, node, others))) &&
    !(role === "possessor" && other.node === head) &&
    !(other.role === "possessor" && other.clauseSubject?.referent?.id === node.referent!.id &&
      isPronoun(other.node) &&
      (isSubjectsOwn(other.head!) || isSubjectsInjury(other.head!, other.verb))) &&
    !(role === "subject" && antecedent.role === "subject" && isStandard(other))
  );
  // What was only named in passing gives way to any later name, even that of a place.
  const later = pronoun === "it" && !isTopical(antecedent) ? between.find(isNamedThing) : undefined;
  const other = rival ?? later;
  return other && `"${pronoun}" could mean ${other.node.pred}`;
}

class Referrer {
  readonly #planning: Planning;
  /** For each entity mentioned so far, what was said with its name: "Quayside's", "(HLVD)". */
  #said = new Map<string, readonly Link[]>();
  /** How many entities answer to each short name. */
  readonly #shorts = new Map<string, Set<string>>();
  /** How the last subject was said, and in how many sentences running. */
  #run = { rule: "", id: "", length: 0 };
  #lastDescription = -Infinity;

  constructor(planning: Planning) {
    this.#planning = planning;
  }

  /** For each mention that repeats an entity, its expressions, the best first. */
  choices(sentences: readonly Sentence[], blocks: Blocks): Expression[][] {
    const all = sentences.map(({ form, doubtful }) => doubtful ? [] : mentionsOf(form));
    for (const { node: { referent, pred } } of all.flat()) {
      if (!referent) continue;
      for (const name of [referent.short ?? pred, pred.slice(pred.lastIndexOf(" ") + 1)]) {
        this.#shorts.set(name, (this.#shorts.get(name) ?? new Set<string>()).add(referent.id));
      }
    }
    const choices: Expression[][] = [];
    const running = this.#said;
    all.forEach((mentions, at) => {
      const opening = blocks[at] !== blocks[at - 1];
      // A heading or a bullet stands alone, and the paragraphs read on from one another.
      const flows = (block: Block | undefined): boolean => !block || block.kind === "paragraph";
      if (opening) this.#said = flows(blocks[at]) ? running : new Map();
      const follows = at > 0 && (!opening || (flows(blocks[at]) && flows(blocks[at - 1])));
      const previous = follows && !isFixed(sentences[at - 1].form) ? all[at - 1] : [];
      const { form, doubtful } = sentences[at];
      const recoverable = doubtful
        ? []
        : recoverableIn(form, opening ? undefined : sentences[at - 1]?.form);
      const ellipses = recoverable.map((node) => ellipsesOf(node, at, this.#planning))
        .filter((expressions) => expressions.length > 1);
      choices.push(...ellipses);
      mentions.forEach((mention, position) => {
        const id = mention.node.referent?.id;
        // A name in quotation marks is the word, and not the thing.
        if (id === undefined || featureOf(mention.node, "quoted")) return;
        if (!this.#said.has(id)) return void this.#said.set(id, mention.node.links);
        if (ellipses.some(([{ mention: phrase }]) => nodesOf(phrase).includes(mention.node))) {
          return;
        }
        const same = ({ node }: Mention): boolean => node.referent?.id === id;
        const earlier = mentions.slice(0, position);
        const near = earlier.findLast(same);
        const antecedent = near ?? previous.findLast(same);
        // An author who names a thing twice in one wording means to.
        if (
          antecedent && mention.node.facts.every((fact) => antecedent.node.facts.includes(fact))
        ) return;
        const parts = antecedent ? nodesOf(antecedent.node) : [];
        const met = near ? earlier : [...previous, ...earlier];
        const others = met.filter((other) =>
          !same(other) && !(other.listed && parts.includes(other.node))
        );
        // The antecedent is the last of its entity's mentions, so none of these is another.
        const between = antecedent
          ? met.slice(met.lastIndexOf(antecedent) + 1).filter(({ node }) => !parts.includes(node))
          : [];
        const setting = {
          mention,
          form: sentences[at].form,
          antecedent,
          sameSentence: near !== undefined,
          distant: opening && !near,
          contrasted: sentences[at].step?.relation === "contrast" &&
            mentions.slice(position).some((other) =>
              other.role === mention.role && other.node.referent && !same(other)
            ),
          others,
          between,
        };
        choices.push(this.#expressions(setting, at));
      });
    });
    return choices;
  }

  #expressions(setting: Setting, sentence: number): Expression[] {
    const { weights } = this.#planning;
    const { mention: { node: mention, role }, antecedent, sameSentence } = setting;
    const topical = antecedent && isTopical(antecedent);
    const feature = sameSentence
      ? "name-twice-in-sentence"
      : topical
      ? "repeated-name"
      : "full-name-again";
    const named = antecedent || mention.referent!.short !== undefined;
    const reason = againstPronoun(setting, pronounOf(mention) ?? "") ??
      "the name reads better here";
    const tally = named ? count(ZERO, weights, feature) : ZERO;
    const expressions: Expression[] = [{
      sentence,
      mention,
      node: mention,
      rule: undefined,
      reason,
      tally,
    }];
    for (const rule of this.#planning.rules.referring) {
      for (const made of isEliding(rule) ? [] : applyRule(rule, mention)) {
        const cost = this.#cost(setting, rule, made, sentence);
        if (!cost) continue;
        const own = count(cost.tally, weights, `rule:${rule.name}`, 1, rule.weight);
        const node = mapNodes(
          made,
          (one) => one.facts.length > 0 ? one : revise(one, { facts: mention.facts }),
        );
        // A seed may trade a pronoun for a description, but no short name for the full one.
        const short = made.pred === mention.referent!.short;
        const tally = short ? own : nudge(own, this.#planning, `${rule.name} ${sentence}`, false);
        expressions.push({ sentence, mention, node, rule, reason: cost.reason, tally });
      }
    }
    const [best] = expressions.sort((a, b) => b.tally.score - a.tally.score);
    if (role === "subject" && !sameSentence) {
      const [rule, id] = [best.rule?.name ?? "", mention.referent!.id];
      this.#run = {
        rule,
        id,
        length: this.#run.rule === rule && this.#run.id === id ? this.#run.length + 1 : 1,
      };
    }
    if (best.rule && childOf(best.node, "Det")) this.#lastDescription = sentence;
    return expressions;
  }

  /** What an expression costs here, and why it is safe; undefined if it is not. */
  #cost(
    setting: Setting,
    rule: Rule,
    made: Node,
    sentence: number,
  ): { tally: Tally; reason: string } | undefined {
    const { weights } = this.#planning;
    const { mention: { node, role, head, listed }, antecedent, sameSentence, others, form } =
      setting;
    // Whatever hangs from the name must go with it.
    const kept = (link: Link): boolean =>
      /^(Det|First|Next)$/.test(link.rel) || link.node.hint?.family === NAMESAKE ||
      this.#said.get(node.referent!.id)!.some((one) =>
        one.rel === link.rel && equivalent(one.node, link.node)
      ) ||
      link.node.facts[0] === node.facts[0] && link.node.hint?.attachment !== "" &&
        node.kind === "word" ||
      someNode(
        made,
        ({ pred, facts }) => pred === link.node.pred && facts[0] === link.node.facts[0],
      );
    // "The club" cannot stand for The Wrestlers, who are plural.
    if (childOf(made, "Det") && isPlural(node) !== isPlural(made)) return undefined;
    if (role === "label" || childOf(node, "Pre") || !node.links.every(kept)) return undefined;
    let tally = ZERO;
    if (setting.contrasted && !sameSentence && made.pred !== node.referent!.short) {
      tally = count(tally, weights, "contrasted-pronoun");
    }
    const where = sameSentence ? "earlier in the sentence" : "in the sentence before";
    if (isPronoun(made)) {
      if (againstPronoun(setting, made.pred) !== undefined) return undefined;
      const { rule: last, id, length } = this.#run;
      if (role === "subject" && !sameSentence && last === rule.name && id === node.referent!.id) {
        tally = count(tally, weights, "pronoun-run", length - 1);
      }
      if (antecedent!.role !== "subject" && antecedent!.role !== role) {
        // After "we recommend Ana", the talk is of Ana.
        const spoken = antecedent!.clauseSubject && isSpeaker(antecedent!.clauseSubject);
        const shift = antecedent!.head?.pred === "of" ? 3 : spoken ? 0.4 : 1;
        tally = count(tally, weights, "shifted-pronoun", shift);
      }
      if (others.some((other) => isStandard(other) && answersTo(made.pred, other))) {
        tally = count(tally, weights, "pronoun-after-comparison");
      }
      if (made.pred === "it" && !sameSentence && others.some(isNewThing)) {
        tally = count(tally, weights, "pronoun-after-object", head?.pred === "have" ? 0.5 : 1);
      }
      return {
        tally,
        reason: `mentioned ${where}, and nothing else there answers to "${made.pred}"`,
      };
    }
    if (!childOf(made, "Det")) {
      if (this.#shorts.get(made.pred)?.size !== 1) return undefined;
      if (antecedent?.role === "subject") {
        tally = count(
          tally,
          weights,
          sameSentence ? "name-twice-in-sentence" : "repeated-name",
          0.4,
        );
      }
      return { tally, reason: "named in full before, and no other has this short name" };
    }
    const noun = made.pred;
    const said = someNode(
      form,
      (one) => one.pred === noun && !isPlural(one) && !node.links.some((link) => link.node === one),
    );
    if (!antecedent || sameSentence || listed || said || isStandard(setting.mention)) {
      return undefined;
    }
    if (others.some((other) => sharesDescription(node, noun, other))) return undefined;
    if (sentence - this.#lastDescription <= 2) {
      tally = count(tally, weights, "repeated-description");
    }
    return { tally, reason: `mentioned ${where}, and nothing else there is a ${noun}` };
  }
}

/** A departure from the best expressions: one choice, after any earlier ones. */
interface Variant {
  readonly score: number;
  readonly choice: number;
  readonly option: number;
  readonly earlier: Variant | undefined;
}

/** For each mention that repeats an entity, the expressions that are safe there, the best first. */
export function referringChoices(
  sentences: readonly Sentence[],
  planning: Planning,
  blocks: Blocks = [],
): Expression[][] {
  return sentences.length + (sentences[0]?.parts.length ?? 0) > 1
    ? new Referrer(planning).choices(sentences, blocks)
    : [];
}

function substituted(node: Node, expressions: readonly Expression[]): Node {
  const expression = expressions.find(({ mention }) => mention === node);
  if (expression?.rule) return expression.node;
  const links = node.links.map(({ rel, node }) => ({ rel, node: substituted(node, expressions) }));
  return links.some((link, at) => link.node !== node.links[at].node)
    ? withPossessor(revise(node, { links }))
    : node;
}

/** Every way to refer in a passage, best first. No choice makes another unsafe. */
export function* references(
  sentences: readonly Sentence[],
  planning: Planning,
  blocks: Blocks = [],
): Generator<Reference> {
  const choices = referringChoices(sentences, planning, blocks);
  const build = (variant: Variant | undefined): Reference => {
    const expressions = choices.map(([best]) => best);
    for (; variant; variant = variant.earlier) {
      expressions[variant.choice] = choices[variant.choice][variant.option];
    }
    const bySentence: Expression[][] = sentences.map(() => []);
    for (const expression of expressions) bySentence[expression.sentence].push(expression);
    return {
      forms: sentences.map(({ form }, at) =>
        bySentence[at].length > 0 ? substituted(form, bySentence[at]) : form
      ),
      expressions,
      tally: expressions.reduce((tally, one) => sum(tally, one.tally), ZERO),
    };
  };
  const frontier = new Heap<Variant>();
  const offer = (earlier: Variant | undefined, choice: number, option: number): void => {
    const [best, other] = [choices[choice][0], choices[choice][option]];
    const score = other && (earlier?.score ?? 0) + other.tally.score - best.tally.score;
    if (other) frontier.push({ score, choice, option, earlier });
  };
  let variant: Variant | undefined;
  do {
    yield build(variant);
    if (variant) offer(variant.earlier, variant.choice, variant.option + 1);
    for (let choice = (variant?.choice ?? -1) + 1; choice < choices.length; choice++) {
      offer(variant, choice, 1);
    }
  } while ((variant = frontier.pop()));
}
