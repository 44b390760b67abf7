/** Wordings guessed from a fact's name: `birthPlace`, `numberOfPages`, `price_eur`. */
import { personhoodOf } from "../read/annotation.ts";
import { article } from "../words/article.ts";
import { isAttributeNoun } from "../words/classes.ts";
import { numberOfPhrase } from "../words/countability.ts";
import { lemmaOf, verbOfAgent } from "../words/derivation.ts";
import { inflect } from "../words/inflect.ts";
import { nounClasses, verbClasses } from "../words/lexicon.ts";
import { isPluralOnly, plural } from "../words/plural.ts";
import { wordSet, wordTable } from "../words/table.ts";
import { isCommonWord, readings } from "../words/tags.ts";
import {
  type Attribute,
  type Guess,
  hasAdjectives,
  hasMeasures,
  hasNames,
  type Pattern,
} from "./attribute.ts";
import { withArticle } from "./conditions.ts";
import { event, isOwnDoing, isParticiple, isPast, isTemporal, when } from "./events.ts";
import {
  costAs,
  isAdjectival,
  isDegreeWord,
  isFunctionWord,
  isPreposition,
  tagOf,
} from "./words.ts";

/** Everyday attributes that English says by a verb or a phrase of their own (model-labelled). */
const idioms = wordTable(
  `spouse,is,married,to nationality,is,from citizenship,is,a,citizen,of origin,is,from hometown,is,from
  residence,lives,in employer,works,for material,is,made,of ingredient,contains headquarters,is,based,in
  headquarter,is,based,in party,is,a,member,of membership,is,a,member,of affiliation,is,affiliated,with
  award,received nickname,is,nicknamed alias,is,also,known,as instrument,plays brand,is,made,by
  maker,is,made,by make,is,made,by parent_company,is,owned,by alma_mater,studied,at alternative_name,is,also,known,as
  country_of_origin,is,from`,
);
/** The same, of people only. */
const personalIdioms = wordTable(
  `team,plays,for club,plays,for current_team,plays,for former_team,played,for former_club,played,for
  college,attended school,attended university,attended education,studied,at company,works,for
  department,works,in battle,fought,in military_branch,served,in child,is,a,parent,of`,
);
/** Where a thing stands. The wider of these may only be where it comes from. */
const isLocality = wordSet(
  "location city town village district borough neighbourhood neighborhood suburb municipality area",
);
const isTerritory = wordSet("country region state province county continent");
const isSortWord = wordSet("type kind sort occupation profession job role");
/** Verbs of a role that someone still has. */
const isOngoing = wordSet(
  "own operate manage lead run govern sponsor coach supply distribute represent maintain host chair head",
);
const LINKS: Readonly<Record<string, string>> = {
  related: "to",
  similar: "to",
  associated: "with",
  affiliated: "with",
};
const EXTENTS: Readonly<Record<string, string>> = {
  length: "long",
  width: "wide",
  depth: "deep",
  height: "high",
};

const idiom: Pattern = (attribute) => {
  const { words, type, person } = attribute;
  const keys = [words, words.with(-1, lemmaOf(words.at(-1)!))].map((one) => one.join("_"));
  const said = keys.map((key) =>
    idioms().get(key) ?? (person ? personalIdioms().get(key) : undefined)
  ).find(Boolean);
  // "Related model" says only that the two are related.
  if (
    words.length > 1 && !isPreposition(words[1]) && Object.hasOwn(LINKS, words[0]) &&
    type === "text"
  ) {
    return [`{0} is ${words[0]} ${LINKS[words[0]]} {1}.`];
  }
  if (!said || type !== "text") return undefined;
  const adjectives = /^(from|of)$/.test(said.at(-1)!) && said[1] !== "made"
    ? attribute.values.filter(isAdjectival).length / attribute.values.length
    : 0;
  if (adjectives === 1 && said.at(-1) === "from" && attribute.single) return ["{0} is {1}."];
  return adjectives < 0.25 && [`{0} ${said.join(" ")} {1}.`];
};

/** The name is the verb phrase already: "is part of", "competes in", "founded by". */
const phrasal: Pattern = (attribute) => {
  const { words, unit } = attribute;
  const [first, last] = [words[0], words.at(-1)!];
  const open = isPreposition(last);
  const tail = open
    ? `{1}${unit}`
    : isTemporal(attribute)
    ? `${when(attribute)} {1}`
    : `{1}${unit}`;
  const all =
    (open && /^(at|on|in)$/.test(last) && isTemporal(attribute)
      ? [...words.slice(0, -1), when(attribute)]
      : words).join(" ");
  if (/^(is|was|has|had|can)$/.test(first) && words.length > 1) {
    const owned = first === "has" && !open && !words.some(isInnerFunctionWord);
    return owned ? guessWordings({ ...attribute, words: words.slice(1) }) : [`{0} ${all} ${tail}.`];
  }
  const verb = words.slice(0, 2).find((word, at) =>
    isParticiple(word) && (at === 0 || costAs(first, /^RB$/) < 1 || /^(first|last)$/.test(first))
  );
  if (
    verb &&
    (open || isPreposition(words[words.indexOf(verb) + 1] ?? "") ||
      (isTemporal(attribute) && verb === last))
  ) {
    const lemma = readings(verb).find(({ tag }) => /^VB[ND]$/.test(tag))!.lemma;
    const acting = isOwnDoing(lemma) || verbClasses(lemma).includes("intransitive") ||
      /^(work|serve|play|live|study)$/.test(lemma);
    const active = inflect("past", lemma) === verb &&
      (costAs(verb, /^VBN$/) > 3 || (acting && last !== "by"));
    const past = isPast(lemma) || isTemporal(attribute);
    return [`{0} ${active ? "" : past ? "was " : "is "}${all} ${tail}.`];
  }
  if (
    words.length === 1 && tagOf(first) === "VBG" && hasNames(attribute) &&
    nounClasses(first).length === 0
  ) {
    return [`{0} ${inflect("third-singular", lemmaOf(first))} {1}.`];
  }
  // "City served", "awards won".
  if (
    words.length === 2 && isParticiple(last) && attribute.type === "text" &&
    costAs(first, /^NNS?$/) < 1
  ) {
    const lemma = readings(last).find(({ tag }) => /^VB[ND]$/.test(tag))!.lemma;
    return [
      `{0} ${
        inflect(
          /^(serve|speak|use|offer|accept|support)$/.test(lemma) ? "third-singular" : "past",
          lemma,
        )
      } {1}.`,
    ];
  }
  if (words.length === 1 && verb && hasNames(attribute)) return [`{0} ${verb} {1}.`];
  if (isPreposition(first) && words.at(-2) === "while") {
    return [`{0} was ${words.slice(0, -1).join(" ")} {1} was ${last}.`];
  }
  if (isPreposition(first) && (open || words.length === 1)) return [`{0} is ${all} ${tail}.`];
  const third = costAs(first, /^VBZ$/) <= Math.min(3, open ? 3 : costAs(first, /^NNS$/) - 0.1);
  if (third && (open || words.length === 1)) return [`{0} ${all} ${tail}.`];
  if (!open || isTemporal(attribute)) return undefined;
  if (words.length === 2 && tagOf(first) === "VB") {
    return [`{0} ${inflect("third-singular", first)} ${last} ${tail}.`];
  }
  const head = words.slice(0, -1).join(" ");
  return [
    `{0} is ${
      costAs(words.at(-2) ?? "", /^JJ$/) < 1 || head === "part" ? head : withArticle(head)
    } ${last} ${tail}.`,
  ];
};

function isInnerFunctionWord(word: string, at: number): boolean {
  return at > 0 && isFunctionWord(word);
}

/** Who did or does it: `creator`, `owner`. */
const agent: Pattern = (attribute) => {
  const { words } = attribute;
  const verb = words.length === 1 && hasNames(attribute) && verbOfAgent(lemmaOf(words[0]));
  if (!verb || !(isPast(verb) || isOngoing(verb))) return undefined;
  return [`{0} ${isPast(verb) ? "was" : "is"} ${inflect("past-participle", verb)} by {1}.`];
};

/** "Fees" and "odds" are no things to be counted. */
function namesAmount(noun: string): boolean {
  return isPluralOnly(noun) || /^(money|time)$/.test(nounClasses(lemmaOf(noun))[0] ?? "");
}

/** How many it has: `numberOfPages`, `floorCount`, `bedrooms`. */
const count: Pattern = ({ words, type, unit, values }) => {
  // "1.5 baths" is a count, but "12.75 sales" is an amount.
  if (
    type !== "number" || unit !== "" || !values.every((value) => /^[\d,]+(\.[05])?$/.test(value))
  ) {
    return undefined;
  }
  if (/^(floor|storey)$/.test(words.join(" "))) return [`{0} is on ${words[0]} {1}.`];
  // "Days on market", "holiday days left".
  const head = words.findIndex((word) => numberOfPhrase(word) === "several" && isCommonWord(word));
  if (head >= 0 && head < 2 && /^(on|in|left|remaining)$/.test(words[head + 1] ?? "")) {
    return [`{0} has {1} ${words.join(" ")}.`];
  }
  const things = words[0] === "number" && words[1] === "of"
    ? words.slice(2)
    : words.at(-1) === "count"
    ? words.slice(0, -1)
    : /^(total )?[^ ]+( [^ ]+)?$/.test(words.join(" ")) &&
        numberOfPhrase(words.join(" ")) === "several" && !words.some(isPreposition) &&
        !namesAmount(words.at(-1)!)
    ? words
    : [];
  const phrase = things.join(" ");
  if (words.length === 2 && numberOfPhrase(words[0]) === "several" && isParticiple(words[1])) {
    return [`{0} has {1} ${words.join(" ")}.`];
  }
  return phrase !== "" &&
    [`{0} has {1} ${numberOfPhrase(phrase) === "one" ? plural(phrase) : phrase}.`];
};

const measure: Pattern = (attribute) => {
  if (!hasMeasures(attribute)) return undefined;
  const { words, unit, type, person } = attribute;
  const [name, amount] = [words.join(" "), `{1}${unit}`];
  const measured = unit !== "" || type === "text";
  if (/^(price|cost)$/.test(name)) return [`{0} costs ${amount}.`];
  if (/^(price|cost) per /.test(name)) return [`{0} costs ${amount} ${words.slice(1).join(" ")}.`];
  if (name === "weight" && measured) return [`{0} weighs ${amount}.`];
  if (
    /^aged?$/.test(name) && (person || name === "age") && type === "number" &&
    /^( years)?$/.test(unit)
  ) {
    return ["{0} is {1} years old."];
  }
  if (words.length === 1 && isParticiple(name) && unit !== "") {
    const lasting = /^ (hour|day|week|month|year)s$/.test(unit);
    return [lasting ? `{0} has been ${name} for ${amount}.` : `{0} has ${amount} ${name}.`];
  }
  if (Object.hasOwn(EXTENTS, name) && measured) {
    return [`{0} is ${amount} ${name === "height" && person ? "tall" : EXTENTS[name]}.`];
  }
  if (/^(stock|in stock|units in stock|stock level)$/.test(name)) {
    return ["{0} has {1} units in stock."];
  }
  return isIdentifier(attribute) ? undefined : [
    `{0} has ${
      numberOfPhrase(name) === "several" ? name : `${article(name)} ${name}`
    } of ${amount}.`,
    `{0}'s ${name} ${be(name)} ${amount}.`,
  ];
};

function isIdentifier({ words }: Attribute): boolean {
  return /^(id|identifier|code|number|no|sku|isbn|ean|postcode|zip|phone|ref|reference)$/i.test(
    words.at(-1)!,
  );
}

const place: Pattern = (attribute) => {
  const { words, placed, person } = attribute;
  const last = words.at(-1)!;
  const alone = words.length === 1 || (words.length === 2 && words[0] === "location");
  if (!alone || attribute.type !== "text" || hasMeasures(attribute)) return undefined;
  if (last === "address") return ["{0} is at {1}."];
  if (isTerritory(last) && !placed) return hasNames(attribute) && ["{0} is from {1}."];
  if (!isLocality(last) && !isTerritory(last)) return undefined;
  return person ? ["{0} is based in {1}."] : ["{0} is in {1}.", "{0} is located in {1}."];
};

/** Whether its values say what the subject is, or what it is like, in common words. */
export function takesCommonWords({ words }: Pick<Attribute, "words">): boolean {
  return isSortWord(words.at(-1)!) ||
    /^(colou?r|material|ingredients?|instrument|genre|category|status|condition|size|style|finish|fuel|title|position|tags)$/
        .test(words.at(-1)!) && words.join(" ") !== "title";
}

const sort: Pattern = (attribute) => {
  const { words, values, person } = attribute;
  const last = words.at(-1)!;
  if (attribute.type !== "text") return undefined;
  if (
    /^(colou?r|status|condition|size)$/.test(words.join(" ")) &&
    values.every((one) =>
      !isDegreeWord(one.toLowerCase()) &&
      (hasAdjectives({ ...attribute, values: [one] }) || isParticiple(one.toLowerCase()))
    )
  ) {
    return ["{0} is {1}."];
  }
  const nouns = values.filter((value) =>
    /^["\p{L}][\p{L} "-]+$/u.test(value) && numberOfPhrase(value.toLowerCase()) === "one" &&
    (nounClasses(value.replaceAll('"', "")).length > 0 ||
      /^\p{Ll}+$/u.test(value) && !isCommonWord(value)) &&
    !hasAdjectives({ ...attribute, values: [value] })
  );
  const own = (isSortWord(last) || last === "category" || words.join(" ") === "job title") &&
    (words.length === 1 || /^(product|item|property|job|venue|vehicle|business)$/.test(words[0]));
  const trades = person && /^(position|rank|background|title)$/.test(last) &&
    nouns.every((noun) => personhoodOf(noun.toLowerCase()));
  if (nouns.length > 0.6 * values.length && (own || trades)) return ["{0} is a {1}."];
  // "Has a V8 engine", "has a saloon body style".
  const part =
    values.some((value) => value.endsWith(` ${last}`) && nounClasses(last)[0] === "goods") ||
    (words.length > 1 && /^(style|finish)$/.test(last));
  return part && !person && numberOfPhrase(last) === "one" && !words.some(isPreposition) &&
    words.length < 3 &&
    [`{0} has a {1} ${words.join(" ")}.`];
};

/** Whether some values are adjectives or participles, or are so but for a few words that are no known nouns. */
function mayDescribe(values: readonly string[]): boolean {
  const others = values.filter((one) =>
    !isAdjectival(one) && !(/ed$/.test(one) && isParticiple(one))
  );
  const endings = others.filter((one) => /(y|ed|ful|less|ous)$/.test(one));
  return others.length - endings.length < values.length / 3 &&
    others.every((one) => /^\p{Ll}{4,}$/u.test(one) && nounClasses(one).length === 0);
}

function be(phrase: string): string {
  return numberOfPhrase(phrase) === "several" ? "are" : "is";
}

const plain: Pattern = (attribute) => {
  const { words, several, unit } = attribute;
  const name = words.join(" ");
  if (
    several ||
    (numberOfPhrase(name) === "several" && attribute.type === "text" &&
      !/(headquarters|series)$/.test(name))
  ) {
    const many = numberOfPhrase(name) === "one" ? plural(name) : name;
    return [`{0}'s ${many} include${numberOfPhrase(many) === "several" ? "" : "s"} {1}${unit}.`];
  }
  const said = `${be(name)} {1}${unit}`;
  const phrased = words.some(isPreposition);
  // "Has a rating of 3 out of 5", "has a price range of under £20".
  const scored = isAttributeNoun(words.at(-1)!) && !phrased && !hasNames(attribute) &&
    attribute.values.some((value) => /\d/.test(value)) &&
    words.at(-1) !== "name" && !isIdentifier(attribute);
  const graded = mayDescribe(attribute.values) && !hasNames(attribute) && !phrased;
  return [
    ...graded ? [`{0} has ${numberOfPhrase(name) === "one" ? "a " : ""}{1} ${name}.`] : [],
    ...scored ? [`{0} has ${withArticle(name)} of {1}.`] : [],
    ...isIdentifier(attribute) ? [`{0} has the ${name} {1}.`] : [],
    ...phrased || graded || attribute.single ? [] : [`The ${name} of {0} ${said}.`],
    `{0}'s ${name} ${said}.`,
  ];
};

/** The first pattern that suits decides. The last suits any name. */
export function guessWordings(attribute: Attribute): Guess {
  const [role = "", last] = attribute.words.slice(-2);
  // The "leader name" is the leader.
  if (last === "name" && nounClasses(role)[0] === "person" && !isAdjectival(role)) {
    return guessWordings({ ...attribute, words: attribute.words.slice(0, -1) });
  }
  for (const pattern of [idiom, count, phrasal, event, agent, place, sort, measure]) {
    const guess = pattern(attribute);
    if (guess) return guess;
  }
  return plain(attribute) as Guess;
}

/** The wording that is never false, whatever the name and the value. */
export function plainWordings(attribute: Attribute): Guess {
  return plain(attribute) as Guess;
}
