/** Phrases with no verb: nouns, adjectives, adverbs and numbers, with their modifiers. */
import { type Link, type Node, revise, withFeature } from "../../lf/form.ts";
import { relativize } from "./extraction.ts";
import { type Converter, markLink, node, reference, type Role, strayLink } from "./nodes.ts";
import { all, find, is, isBare, isVerbal, lower, type Phrase, replace, without } from "./trees.ts";
import { grouped, inflected, isClitic, staysWithNoun } from "./words.ts";

const OWNERS: ReadonlyMap<string, readonly [pronoun: string, num: string]> = new Map([
  ["my", ["I", "sg"]],
  ["your", ["you", "pl"]],
  ["his", ["he", "sg"]],
  ["her", ["she", "sg"]],
  ["its", ["it", "sg"]],
  ["our", ["we", "pl"]],
  ["their", ["they", "pl"]],
]);
const PLURAL = /^(we|they|both|many|several|few|most|some|each_other|one_another|\w+selves)$/;
const MONEY = /^\p{Lu}{0,2}\p{Sc}$|^(#|No\.)$/u;

function numberOf(head: Phrase): string {
  if (head.features.Poss) return "sg";
  if (lower(head) === "you") return "pl";
  if (head.features.Number) return head.features.Number === "Sing" ? "sg" : "pl";
  if (head.upos === "NUM") return /^(one|1|\d{4})$/.test(lower(head)) ? "sg" : "pl";
  return PLURAL.test(lower(head)) ? "pl" : "sg";
}

function ownerOf(owner: Phrase, converter: Converter): Node {
  const [pronoun, num] = OWNERS.get(lower(owner)) ?? [];
  if (pronoun && num && isBare(owner)) return node("thing", pronoun, [], [["num", num]]);
  return converter.convert(without(owner, all(owner, "case").filter(isClitic)), "nominal");
}

/** The marks around a relative clause stand outside its pronoun, so they hang from the noun. */
function relativeLinks(clause: Phrase, id: string, converter: Converter): Link[] {
  const marks = all(clause, "punct").filter((mark) => !staysWithNoun(mark) && isBare(mark));
  const [rest, rel] = relativize(without(clause, marks), reference(id));
  const relative = withFeature(converter.convert(rest, "clause"), "rel", rel);
  return [{ rel: "GenRel", node: relative }, ...marks.map(markLink)];
}

/** The relation and role of what may depend on any verbless phrase. */
function looseLink(one: Phrase, role: Role, converter: Converter): Link {
  if (is(one, "punct") && isBare(one)) return markLink(one);
  if (is(one, "conj")) return converter.conjoin(one, role);
  if (is(one, "parataxis")) return { rel: "Beside", node: converter.convert(one, "clause") };
  if (is(one, "advmod", "discourse", "cc") && !find(one, "case")) {
    return { rel: "Focus", node: converter.convert(one, "adverb") };
  }
  if (is(one, "obl", "nmod", "advmod", "advcl", "acl", "ccomp", "xcomp", "obj", "appos")) {
    return { rel: "Comp", node: converter.convert(one, "adjunct") };
  }
  return strayLink(one, converter);
}

/** "A few" is one determiner, and the "a" of "a master's degree" goes with the owner. */
function regroup(noun: Phrase): Phrase {
  const article = noun.dependents.find((one) => one.relation === "det" && isBare(one));
  const few = all(noun, "amod").find((one) => lower(one) === "few" && isBare(one));
  const owner = all(noun, "nmod:poss").find((one) => one.upos !== "PRON" && !find(one, "det"));
  if (article && few && lower(article) === "a") {
    return replace(without(noun, [few]), article, { ...article, lemma: "a_few" });
  }
  if (!article || !owner) return noun;
  const dependents = [...owner.dependents, article];
  return replace(without(noun, [article]), owner, { ...owner, dependents });
}

/** Whether a number counts its noun, as against "$30", "May 4" and "a 5 day trip". */
function counts(number: Phrase, noun: Phrase): boolean {
  return !MONEY.test(noun.lemma) && (numberOf(noun) === "pl" || /^(one|1)$/.test(lower(number)));
}

export function nounPhrase(whole: Phrase, role: Role, converter: Converter): Node {
  if (is(whole, "expl") && lower(whole) === "there" && isBare(whole)) return node("thing", "there");
  const head = regroup(whole);
  const pronoun = head.upos === "PRON" && !find(head, "det", "compound", "nummod", "nmod:poss");
  const id = find(head, "acl:relcl") ? converter.name() : "";
  const determiner = find(head, "nmod:poss") ??
    head.dependents.find(({ relation }) => relation === "det") ?? find(head, "det");
  const count = find(head, "nummod");
  const built = find(head, "nummod", "compound") || (!pronoun && find(head, "amod"));
  const proper = !determiner && !built && (head.upos !== "NOUN" || is(head, "flat"));
  const links = head.dependents.flatMap((one): Link | Link[] => {
    const link = (rel: string, role: Role): Link => ({ rel, node: converter.convert(one, role) });
    const determines = is(one, "det") || (one.upos === "PRON" && !OWNERS.has(lower(one)));
    if (one === determiner && determines && !one.gap && !find(one, "case")) {
      return link("Det", "adverb");
    }
    if (one === determiner) return { rel: "GenOwn", node: ownerOf(one, converter) };
    if (is(one, "det")) return link("Pre", "adverb");
    if (is(one, "amod") && pronoun) return link("Post", "adjective");
    if (one === count) return link(counts(one, head) ? "Num" : "Amount", "number");
    if (is(one, "amod")) return link("Mod", "adjective");
    if (is(one, "compound", "nummod")) {
      const plain = one.dependents.every((part) => is(part, "compound", "amod", "punct", "nummod"));
      return plain ? link("Mod", "stem") : link("Stem", "nominal");
    }
    if (is(one, "flat")) {
      const plain = one.dependents.every((part) => is(part, "punct"));
      return link(
        plain && (proper || all(head, "flat").length === 1) ? "Name" : "Appos",
        "nominal",
      );
    }
    if (is(one, "nmod:desc")) return link("Title", "nominal");
    if (is(one, "acl:relcl")) return relativeLinks(one, id, converter);
    if (is(one, "nmod", "obl") && find(one, "case")) return link("Mod", "adjunct");
    if (is(one, "appos", "nmod", "obl") && !isVerbal(one) && !find(one, "case")) {
      return link("Appos", "nominal");
    }
    return looseLink(one, role === "stem" ? role : "nominal", converter);
  });
  const features: [string, string][] = [["num", numberOf(head)]];
  if (!determiner && !proper && role !== "stem") features.push(["det", "nil"]);
  const owner = head.features.Poss && OWNERS.has(lower(head)) && lower(head);
  const inflects = head.upos === "NOUN" && head.features.Number !== "Ptan" &&
    /^\p{Ll}[\p{Ll}-]*$/u.test(head.lemma);
  const pred = owner
    ? owner.replace(/^my$/, "mine").replace(/r$/, "rs")
    : inflects
    ? head.lemma
    : inflected(head).replaceAll(/(?<=[a-z])_(?=[a-z])/g, head.features.Number ? "_" : " ");
  const listed = pronoun || (head.upos === "DET" && !built && !determiner);
  const kind = inflects || listed ? "word" : "literal";
  return revise(node("thing", pred, links, features), { id, kind });
}

/** An adjective, an adverb or a number. */
export function qualityPhrase(head: Phrase, role: Role, converter: Converter): Node {
  const links = head.dependents.map((one): Link => {
    const measures = is(one, "compound", "nummod", "obl:unmarked", "nmod:unmarked", "obl:npmod");
    if (is(one, "compound:prt", "det", "amod")) {
      return { rel: "Focus", node: converter.convert(one, "adverb") };
    }
    if (measures && !find(one, "case")) {
      return { rel: "Measure", node: converter.convert(one, "nominal") };
    }
    if (is(one, "flat")) return { rel: "Comp", node: converter.convert(one, "nominal") };
    return looseLink(one, role, converter);
  });
  const graded = role === "adjective" && head.upos === "ADJ" && inflected(head) !== head.lemma &&
    /^\p{Ll}/u.test(head.lemma) && head.features.Degree;
  if (graded) return node("quality", head.lemma, links, [["degree", graded.toLowerCase()]]);
  return node("quality", role === "number" ? grouped(head.lemma) : inflected(head), links);
}
