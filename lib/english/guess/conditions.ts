/** Wordings guessed for a fact that holds or fails: `is_vegan`, `has_garden`, `pets_allowed`. */
import { article } from "../words/article.ts";
import { numberOfPhrase } from "../words/countability.ts";
import { inflect } from "../words/inflect.ts";
import { verbClasses } from "../words/lexicon.ts";
import { readings } from "../words/tags.ts";
import { costAs, isAdjectival, isPreposition, tagOf } from "./words.ts";

/** A noun phrase with "a" if it needs one. */
export function withArticle(phrase: string): string {
  return numberOfPhrase(phrase) === "one" ? `${article(phrase)} ${phrase}` : phrase;
}

function having(phrase: string): [string, string] {
  const counted = numberOfPhrase(phrase) === "one";
  return [
    `has ${withArticle(phrase)}`,
    counted ? `does not have ${withArticle(phrase)}` : `has no ${phrase}`,
  ];
}

function being(words: readonly string[]): [string, string] {
  const last = words.at(-1)!;
  const compound = words.length === 2 && /^(friendly|free|proof|resistant|safe)$/.test(last);
  const phrase = words.join(compound ? "-" : " ");
  const nominal = !compound && !words.some(isPreposition) && !isQuality(last);
  const said = nominal ? withArticle(phrase) : phrase;
  return [`is ${said}`, `is not ${said}`];
}

function isQuality(word: string): boolean {
  return isAdjectival(word) || costAs(word, /^(VBN|JJ)$/) <= costAs(word, /^NN/) ||
    /(able|ible|proof|less|free)$|^(vegan|vegetarian|halal|kosher|organic)$/.test(word);
}

/** Whether 1 and 0 under such a name can only be yes and no. They may count the `rooms`, or the tickets `sold`. */
export function namesCondition(words: readonly string[]): boolean {
  const last = words.at(-1) ?? "";
  if (/^(is|has|can)$/.test(words[0])) return true;
  // "Guests allowed" and "staff required" may be counts.
  if (words.length > 1) {
    return last === "flag" || (isPermitting(last) && /ing$/.test(words.at(-2)!));
  }
  return costAs(last, /^VB[ND]$/) > 3 && isQuality(last) &&
    costAs(last, /^NN/) > costAs(last, /^JJ$/) + 1;
}

function isPermitting(word: string): boolean {
  return /^(allowed|included|required|accepted|provided|offered|supported)$/.test(word);
}

function verbOf(word: string, tag: string): string | undefined {
  return readings(word).find((one) => one.tag === tag && verbClasses(one.lemma).length > 0)?.lemma;
}

function doing(verb: string, rest: readonly string[]): [string, string] {
  const object = rest.some(isPreposition) ? rest.join(" ") : withArticle(rest.join(" "));
  const tail = rest.length > 0 ? ` ${object}` : "";
  return [inflect("third-singular", verb) + tail, `does not ${verb}${tail}`];
}

/** What is said of the subject where it holds, and where it fails. */
export function predicatesOf(words: readonly string[]): [string, string] {
  const [first, ...rest] = words;
  const last = words.at(-1)!;
  if (rest.length > 0) {
    if (last === "flag") return predicatesOf(words.slice(0, -1));
    if (first === "is") return being(rest);
    if (first === "has") {
      return /^(an?|been|no)$/.test(rest[0])
        ? [
          `has ${rest.join(" ")}`,
          `does not have ${rest.join(" ")}`.replace("does not have been", "has not been"),
        ]
        : having(rest.join(" "));
    }
    if (first === "no") return [having(rest.join(" "))[1], having(rest.join(" "))[0]];
    if (/^(was|can|will|must|should)$/.test(first)) {
      const denial = first === "can" ? "cannot" : `${first} not`;
      return [words.join(" "), `${denial} ${rest.join(" ")}`];
    }
    const verb = verbOf(first, "VBZ");
    if (isPermitting(last)) {
      const [own, object] = [verbOf(last, "VBN")!, withArticle(words.slice(0, -1).join(" "))];
      return [`${inflect("third-singular", own)} ${object}`, `does not ${own} ${object}`];
    }
    if (last === "available") return having(words.slice(0, -1).join(" "));
    if (verb && !isQuality(last)) return doing(verb, rest);
  }
  const described = isPreposition(first) || words.some(isPreposition) || isQuality(last) ||
    (rest.length > 0 && tagOf(first) === "VBN" && costAs(last, /^NN/) > 0.5);
  return described ? being(words) : having(words.join(" "));
}
