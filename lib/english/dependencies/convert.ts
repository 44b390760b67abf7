/** Universal Dependencies trees as logical forms of the English grammar. */
import type { Tree } from "../../formats/conllu.ts";
import { childOf, featureOf, type Link, type Node, revise, withFeature } from "../../lf/form.ts";
import { groupWords, isClausal, isFor, joinsAs, standsAlone } from "./clauses.ts";
import { outerCopula, verbalClause, verblessClause } from "./clauses.ts";
import { type Converter, markLink, node, type Role, withLinks } from "./nodes.ts";
import { nounPhrase, qualityPhrase } from "./nominals.ts";
import { all, find, is, isBare, isVerb, isVerbal, lower, type Phrase } from "./trees.ts";
import { subjectOf, without } from "./trees.ts";
import {
  inflected,
  joinWords,
  listedOrder,
  markOf,
  outermostFirst,
  staysWithNoun,
} from "./words.ts";

/** Adverbs that stand inside a preposition: "for about a week". Any other goes outside it. */
const INSIDE = /^(about|approximately|around|nearly|almost|over|roughly|at_least|very|too|so|how)$/;
const MOODS: ReadonlyMap<string, string> = new Map([[".", "dcl"], ["!", "excl"]]);

function isComplementizer(mark: Phrase, clause: Phrase): boolean {
  if (!isBare(mark)) return false;
  return lower(mark) === "that" ||
    (/^(if|whether)$/.test(lower(mark)) && is(clause, "ccomp", "csubj") && standsAlone(clause));
}

/** The prepositions or subordinators of a phrase. A copula's predicate keeps its own. */
function governorsOf(phrase: Phrase): Phrase[] {
  const group = groupWords(phrase);
  const infinitive = group.some((word) => lower(word) === "to") && subjectOf(phrase);
  return phrase.dependents.filter((one) => {
    if (is(one, "advmod")) {
      return phrase.relation === "advcl" && isBare(one) && /^(when|whenever)$/.test(lower(one));
    }
    if (is(one, "case")) return isVerb(phrase) || (!find(phrase, "cop") && !subjectOf(phrase));
    return is(one, "mark") && !group.includes(one) && !isComplementizer(one, phrase) &&
      !(infinitive && isFor(one)) && !(outerCopula(phrase) && !is(phrase, "advcl"));
  });
}

function isNominal(phrase: Phrase, role: Role): boolean {
  if (role === "nominal" || role === "stem") return true;
  if (role === "number") return false;
  if (role === "adjective") return false;
  if (find(phrase, "nmod:poss") || (find(phrase, "det") && phrase.upos !== "ADV")) return true;
  if (role === "adverb") return /NOUN|PROPN/.test(phrase.upos) && !isBare(phrase);
  return !/^(ADJ|ADV|ADP|INTJ|PART|SCONJ|CCONJ)$/.test(phrase.upos) ||
    find(phrase, "flat", "appos", "acl") !== undefined;
}

class Conversion implements Converter {
  #ids = 0;

  name = (): string => `x${++this.#ids}`;

  convert = (phrase: Phrase, role: Role): Node => {
    const governors = governorsOf(phrase);
    const alone = role === "root" || role === "clause";
    const clausal = !isVerbal(phrase) && (
      subjectOf(phrase) !== undefined || role === "clause" ||
      (alone && phrase.dependents.some((one) => isClausal(one, phrase) && !is(one, "mark")))
    );
    if (governors.length > 0 && !(clausal && alone && !subjectOf(phrase))) {
      const place = this.#governed(phrase, governors);
      if (role !== "clause" && role !== "conjunct") return place;
      return node("event", "", [{ rel: "Arg1", node: place }], [["headline", "+"]]);
    }
    if (phrase.gap) return phrase.gap;
    if (clausal || (isVerbal(phrase) && !/^(adjective|stem|adverb|number)$/.test(role))) {
      return this.#clause(phrase, role);
    }
    if (phrase.upos === "PUNCT") return revise(qualityPhrase(phrase, role, this), { sort: "mark" });
    if (isNominal(phrase, role)) return nounPhrase(phrase, role, this);
    const graded = phrase.upos === "ADJ" && /^(root|complement|adjunct)$/.test(role);
    return qualityPhrase(phrase, graded ? "adjective" : role, this);
  };

  conjoin = (conjunct: Phrase, role: Role): Link => {
    const marks = all(conjunct, "punct").filter((mark) => isBare(mark) && !staysWithNoun(mark));
    const word = conjunct.dependents.find((one) => one.relation === "cc" && isBare(one)) ??
      marks.find(({ lemma }) => /^([,;/:]|-+|\.\.+)$/.test(lemma));
    const next = this.convert(
      without(conjunct, [word, ...marks]),
      role === "nominal" && isVerbal(conjunct) ? "complement" : role,
    );
    if (!word) return { rel: "Asyndeton", node: withLinks(next, marks.map(markLink)) };
    const links = [
      { rel: "Next", node: next },
      ...marks.filter((one) => one !== word).map(markLink),
    ];
    const joins = role === "conjunct" && next.sort === "event" && next.pred !== "";
    const features = joins ? [["joins", joinsAs(conjunct)] as const] : [];
    return { rel: "Conj", node: node(next.sort, markOf(word), links, features) };
  };

  #clause(phrase: Phrase, role: Role): Node {
    const embedded = outerCopula(phrase);
    const mark = all(phrase, "mark").find((one) => !embedded && isComplementizer(one, phrase));
    const rest = without(phrase, [mark]);
    const clause = isVerbal(phrase)
      ? verbalClause(rest, mark ? "clause" : role, this)
      : verblessClause(rest, this);
    return mark ? withFeature(clause, "comp", lower(mark)) : clause;
  }

  /** A preposition or a subordinator heads its phrase, and takes what stands around the whole. */
  #governed(phrase: Phrase, governors: readonly Phrase[]): Node {
    const outside = phrase.dependents.filter((one) => {
      if (is(one, "punct")) return isBare(one) && !staysWithNoun(one);
      if (is(one, "conj")) return governorsOf(one).length > 0;
      if (!is(one, "advmod") || governors.includes(one)) return false;
      return isVerbal(phrase)
        ? /^(even|especially|only)$/.test(lower(one)) && !is(phrase, "acl")
        : !INSIDE.test(lower(one)) && !/^(ADJ|ADV|NUM)$/.test(phrase.upos);
    });
    const rest = without(phrase, [...governors, ...outside]);
    const adjectival = rest.upos === "ADJ" && !find(rest, "det") && is(governors[0], "mark");
    let inner = this.convert(rest, isVerbal(rest) || adjectival ? "complement" : "nominal");
    const words = outermostFirst(governors).map((one) => inflected(one).toLowerCase());
    const joined = words.length > 1 && listedOrder([], words);
    for (const pred of joined ? [joined] : words.toReversed()) {
      inner = node("place", pred, [{ rel: "Arg1", node: inner }]);
    }
    const around = [...outside, ...governors.flatMap(({ dependents }) => dependents)];
    return withLinks(
      inner,
      qualityPhrase({ ...phrase, dependents: around }, "adjunct", this).links,
    );
  }
}

/** A statement's stop is its mood, unless something may follow the stop. */
function withMood(root: Node): Node {
  const marks = root.links.filter(({ rel }) => rel === "Punct");
  const stop = marks.find(({ node }) => MOODS.has(node.pred));
  const finite = featureOf(root, "tense") ?? featureOf(root, "modal");
  const plain = marks.every((mark) => mark === stop || mark.node.pred === ",") &&
    !root.links.some(({ node }) => !/\w/.test(node.pred) && node.pred.length > 1);
  if (!stop || !plain || !finite || !childOf(root, "Arg0") || root.choices.length > 0) return root;
  if (featureOf(root, "comp")) return root;
  const links = root.links.filter((link) => link !== stop);
  return withFeature(revise(root, { links }), "mood", MOODS.get(stop.node.pred));
}

export function formOfTree(tree: Tree): Node {
  return withMood(new Conversion().convert(joinWords(tree), "root"));
}
