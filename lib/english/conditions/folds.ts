/** Phrases that a rule has folded onto the noun or the verb of another fact. */
import { childOf, featureOf, type Link, type Node, someNode } from "../../lf/form.ts";
import {
  isBare,
  isConcrete,
  isEnclosing,
  isIdentifiable,
  isMeasure,
  isOfClass,
  isPerson,
  isTime,
  namesOnlyPeople,
  namesPerson,
  sensesOf,
} from "../semantics.ts";
import { isComparing } from "../connectives.ts";
import { isExpletive } from "../function_words.ts";
import { conjunctsOf, isConjunction, sortOf } from "../sorts.ts";
import {
  isAside,
  isCapitalized,
  isDefining,
  isFronted,
  isIndefinite,
  isPlural,
  isPositive,
  isPostmodifier,
  isPronoun,
  isScopeWord,
  isVerb,
} from "../syntax.ts";
import { isIdiom } from "../words/pairs.ts";
import {
  adjectiveRank,
  describesPerson,
  isAttributiveWord,
  looksNational,
} from "../words/adjectives.ts";
import { isAttributeNoun, placeRank } from "../words/classes.ts";
import { listedPersonhood } from "../words/nouns.ts";
import { isFactiveVerb, isLocatingVerb, isMakingVerb } from "../words/verbs.ts";
import {
  bearerAt,
  isAdded,
  listSite,
  type Objection,
  shareFact,
  type Site,
  subjectAt,
} from "./provenance.ts";
import { innerHeadOf, settingOf } from "./scope.ts";
import { isSimple } from "./verb_lists.ts";

/** Whether a phrase is an adjective that is known to mean the same before a noun. */
export function isAttributive(node: Node): boolean {
  if (isConjunction(node)) return node.pred === "and" && conjunctsOf(node).every(isAttributive);
  if (node.features.length > 0 || sortOf(node, "Mod") !== "quality") return false;
  if (node.hint?.family === "compound-adjective") return node.links.length === 1;
  const graded = node.links.every(({ rel, node }) =>
    rel === "Mod" && node.links.length === 0 && sortOf(node, rel) === "quality" &&
    !isScopeWord(node.pred) && !/^(too|so|as|more|most|less|least|quite|enough)$/.test(node.pred)
  );
  // Of a value nothing is known but its spelling.
  const word = /^(?:very |fairly |\p{Ll}+ly )?([\p{L}-]+)$/u.exec(node.pred)?.[1];
  if (!graded || word === undefined) return false;
  if (/^\p{Lu}/u.test(word)) return looksNational(word);
  return isAttributiveWord(word) || isOfClass(node, "qualifying") ||
    (node.links.length > 0 && /^(priced|rated)$/.test(word));
}

/** Whether a noun, said of `bearer`, is known to name a kind of thing, and no role or idea. */
function namesThing(noun: Node, bearer: Node): boolean {
  return isConcrete(noun) || (isPerson(bearer) === false && !isOfClass(noun, "person"));
}

function makesIdiom(adjective: string, noun: Node): boolean {
  return noun.classes.includes(`after:${adjective}`) ||
    (noun.kind === "literal" &&
      noun.pred.split(" ").some((word) => isIdiom(adjective, word)));
}

/** "A small animal hospital", "a blue cheese shop". */
function describesModifier(adjective: string, noun: Node): boolean {
  const rank = adjectiveRank(adjective) ?? 0;
  if (noun.kind === "literal" && noun.pred.includes(" ") && (rank === 2 || rank === 6)) return true;
  return noun.links.some(({ rel, node }) =>
    rel === "Mod" &&
    (makesIdiom(adjective, node) ||
      (rank >= 2 && rank <= 6 && isConcrete(node) && node.classes[0] !== "work"))
  );
}

/** One who is civil and an engineer is no civil engineer, nor is a chair that is high a high chair. */
function keepsSense(adjective: Node, noun: Node, bearer: Node): boolean {
  return conjunctsOf(adjective).every(({ pred }) =>
    !makesIdiom(pred, noun) && !describesModifier(pred, noun) &&
    (namesThing(noun, bearer) || describesPerson(pred))
  );
}

/** A guard who is in prison is no guard in prison, nor is a report on the server about it. */
function isSetting(phrase: Node, noun: Node, bearer: Node): boolean {
  const object = childOf(phrase, "Arg1");
  if (!object || isTime(object) || isBare(object)) return false;
  if (phrase.pred === "from") return isCapitalized(object);
  const topical = /^(on|by)$/.test(phrase.pred) && /^(work|message)$/.test(sensesOf(noun)[0] ?? "");
  return placeRank(phrase.pred) !== undefined && namesThing(noun, bearer) && !topical;
}

/** The nouns that end a phrase, any of which could take the next one. */
function lastNouns(phrase: Node, preposition: string = ""): [noun: Node, preposition: string][] {
  const own = featureOf(phrase, "num") !== undefined && !isMeasure(phrase) && !isTime(phrase);
  const after = phrase.links.filter((link) =>
    /^(Arg[12]|Next)$/.test(link.rel) || (isPostmodifier(link) && link.rel !== "Name")
  );
  const governor = isConjunction(phrase) ? preposition : phrase.pred;
  const inner = after.flatMap(({ node }) => lastNouns(node, governor));
  // A value's own last noun may be no district.
  if (own && innerHeadOf(phrase)) return [[phrase, ""]];
  return own ? [[phrase, preposition], ...inner] : inner;
}

/** A town or a district, which a phrase after it would not be taken to describe. */
function isDistrict([noun, preposition]: [Node, string]): boolean {
  if (preposition !== "in" && preposition !== "from") return false;
  const named = isCapitalized(noun) && !isIndefinite(noun);
  return named ||
    (childOf(noun, "Det")?.pred === "the" &&
      (noun.kind === "literal" || noun.classes[0] === "place"));
}

/** The order of a noun's later phrases: places, other prepositions, participles, clauses. */
export function turnOf({ rel, node }: Link): number {
  if (rel !== "Mod") return 5;
  return node.pred === "of"
    ? 0
    : isVerb(node) || isConjunction(node)
    ? 4
    : 1 + (placeRank(node.pred) ?? 2);
}

/** "A studio in a mill built in 2019": the later phrase fits the nearer noun as well. */
function objectionToAttachment(noun: Node): Objection {
  if (innerHeadOf(noun)) return `the phrase would seem to describe the last word of "${noun.pred}"`;
  const phrases = noun.links.filter((link) =>
    isPostmodifier(link) && link.rel !== "Name" && !isAside(link)
  )
    .sort((a, b) => turnOf(a) - turnOf(b));
  for (let at = 1; at < phrases.length; at++) {
    const [{ node: earlier }, { node: later }] = [phrases[at - 1], phrases[at]];
    if (shareFact(earlier, later)) continue;
    if (turnOf(phrases[at - 1]) >= 4 && turnOf(phrases[at]) >= 4) {
      return "two clauses would be stacked";
    }
    // What is in a place that is near the station is itself near the station.
    const stacked = placeRank(earlier.pred) === 0 && placeRank(later.pred) === 1;
    const rival = lastNouns(earlier).find((one) => !stacked && !isDistrict(one));
    if (rival) return `"${later.pred}" would seem to describe "${rival[0].pred}"`;
  }
  return undefined;
}

/** "Who" needs a person, and "which" a thing. "That" suits either. */
function objectionToRelative(clause: Node, { node: noun, up }: Site, bearer: Node): Objection {
  // People's names have capitals, and a noun for one person needs its article.
  const uncounted = bearer.kind === "literal" && bearer.links.every(isAside) &&
    /^\p{Ll}\S*[^s]$/u.test(bearer.pred) &&
    !listedPersonhood(bearer.pred);
  const impersonal = uncounted || (up !== undefined && isEnclosing(up.node, up.up?.node));
  const [word, person] = [
    featureOf(clause, "rel"),
    isPerson(bearer) ?? (impersonal ? false : undefined),
  ];
  // "The police" and "the team are" speak of people.
  const members = isPlural(bearer) &&
    (isOfClass(bearer, "organization") || isOfClass(bearer, "group") ||
      /^(club|team|band|side)$/.test(bearer.referent?.noun ?? bearer.referent?.kind ?? ""));
  // "A painter that" is said of no person, and "who" needs one.
  const wrong = word === "that"
    ? person === undefined && namesOnlyPeople(noun)
    : word === "which"
    ? person !== false || members || featureOf(bearer, "collective")
    : (word === "who" || word === "whom") &&
      (person !== true || (noun !== bearer && namesPerson(noun) === false));
  return wrong ? `nothing shows that "${word}" suits ${bearer.pred}` : undefined;
}

/** Whether a clause over a site opens with a phrase such as "according to Moss". */
function isQualified({ up }: Site): boolean {
  return up !== undefined && (isQualified(up) ||
    up.node.links.some(({ node }) =>
      isFronted(node) && !isAdded(node) && settingOf(node) === "condition"
    ));
}

/** "With" says only the having of a possession: not "had lunch", nor "had a baby". */
function isPossession(phrase: Node, owner: Node | undefined, verb: Node | undefined): boolean {
  if (owner && isPerson(owner) === false) return true;
  const meal = someNode(phrase, (one) => one.classes[0] === "food" && isBare(one));
  // "A lawyer with a small firm" works for it.
  const employer = someNode(phrase, (one) => one.classes[0] === "organization");
  return !meal && !employer && !(verb && featureOf(verb, "tense") === "past" && verb.pred !== "be");
}

function isPlainVerb(verb: Node): boolean {
  return !verb.features.some(({ name }) => /^(modal|neg|perf|prog)$/.test(name));
}

/** Whether "a safe" here is one safe that exists: not under "every room has", nor "must fit". */
function isParticular({ up }: Site, phrase: Node): boolean {
  if (!up) return true;
  const { node: verb } = up;
  const subject = childOf(verb, "Arg0");
  const modality = (one: Node): string =>
    featureOf(one, "modal") ?? (featureOf(one, "tense") === "fut" ? "will" : "");
  // "Will build a school, which will open in May"
  const actual = modality(verb) === "" ||
    conjunctsOf(phrase).concat(phrase).some((one) => modality(one) === modality(verb));
  const single = !subject || isExpletive(subject) || isPronoun(subject) ||
    (isIdentifiable(subject) && !isPlural(subject) && !isConjunction(subject));
  return actual && single && (!isVerb(verb) || isFactiveVerb(verb.pred)) &&
    !featureOf(verb, "form") &&
    isParticular(up, phrase);
}

/** In "opened a shop in Leeds, which is large", the noun before the preposition could bear the aside. */
function rivalForAside({ node: noun, rel, up }: Site, aside: string): Node | undefined {
  if (rel !== "Arg1" || !up || sortOf(up.node, up.rel) !== "place") return undefined;
  let clause = up;
  while (clause.up && !isVerb(clause.node)) clause = clause.up;
  const isRival = (one: Node): boolean =>
    one !== noun && featureOf(one, "num") !== undefined && shareFact(one, up.node) &&
    !isMeasure(one) && !isTime(one) && !(isBare(one) && !isPlural(one) && !isConcrete(one)) &&
    (aside === "WhRel" || one.kind !== "word" || one.classes[0] !== "event");
  const before = (one: Node): Node[] =>
    one === noun ? [] : [one, ...one.links.flatMap(({ node }) => before(node))];
  return clause.node.links.flatMap(({ rel, node }) =>
    rel === "Arg0" || isFronted(node) ? [] : before(node)
  )
    .find(isRival);
}

export function objectionToNounFold(site: Site, link: Link): Objection {
  const [{ node: noun }, { rel, node: phrase }] = [site, link];
  const bearer = bearerAt(site);
  const relative = objectionToRelative(phrase, site, bearer);
  if (relative) return relative;
  if (isAside(link)) {
    if (isQualified(site)) return "the aside would fall under the opening phrase";
    if (isBare(noun) && isPlural(noun)) return `it would seem to pick out some of "${noun.pred}"`;
    const introduced = rel === "WhRel" && site.rel === "Arg1" && !noun.referent &&
      (childOf(noun, "Det")?.pred === "a" || childOf(noun, "Num") !== undefined) &&
      isParticular(site, phrase);
    if (!isIdentifiable(noun) && !introduced) return `two of "${noun.pred}" need not be the same`;
    const crowded = noun.links.some((other) =>
      other !== link && isPostmodifier(other) && other.rel !== "Name"
    );
    if (crowded) return "the aside would seem to describe a nearer noun";
    const rival = rivalForAside(site, rel);
    return rival && `the aside could describe "${rival.pred}"`;
  }
  // "A cyst" that is then called "the cyst" is one cyst, which an adjective cannot narrow down.
  const particular = noun.facts.length > 1 && shareFact(noun, phrase) && !isPostmodifier(link) &&
    isParticular(site, phrase);
  if ((bearer === noun && !particular) || !isIndefinite(noun)) {
    return `it would narrow "${noun.pred}" down`;
  }
  const { rel: role, up } = listSite(site);
  const own = (other: Link): boolean => other.rel === "Mod" && isScopeWord(other.node.pred);
  if (role === "Arg1" && (!isPlainVerb(up!.node) || up!.node.links.some(own))) {
    return "it would fall under a denial or a doubt";
  }
  if (rel === "GenRel" && isPlural(bearer) !== isPlural(noun)) {
    return "its verb would agree with one of two numbers";
  }
  // "Was a school that hosts weddings"
  const time = role === "Arg1" ? featureOf(up!.node, "tense") : undefined;
  const timed = conjunctsOf(phrase).map((verb) =>
    featureOf(verb, "tense") ?? featureOf(phrase, "tense")
  );
  if (rel === "GenRel" && time && time !== "pres" && timed.some((one) => one !== time)) {
    return "what holds at two times would seem to hold at one";
  }
  if (!isPostmodifier(link)) {
    return isAttributive(phrase) && keepsSense(phrase, noun, bearer)
      ? undefined
      : `"${phrase.pred}" could mean something else before "${noun.pred}"`;
  }
  if (rel === "Mod" && sortOf(phrase, rel) === "event") {
    if (!conjunctsOf(phrase).every(isPlainVerb)) return "a participle cannot keep its auxiliary";
  } else if (rel === "Mod" && !isConjunction(phrase)) {
    const fits = isAdded(phrase)
      ? phrase.pred === "with" && isPossession(phrase, bearer, undefined)
      : isSetting(phrase, noun, bearer);
    if (!fits) return `"${phrase.pred}" could say what sort of "${noun.pred}" it is`;
  }
  return objectionToAttachment(noun);
}

/** "Has good decor, with good service" is clear. "Has a garage, with a balcony" is not. */
function objectionToWith(site: Site, phrase: Node): Objection {
  const { node: verb } = site;
  if (site.rel.endsWith("Rel")) return '"with" would seem to belong to the main verb';
  if (!isPositive(verb, phrase) || !isPlainVerb(verb)) {
    return "it would fall under a denial or a doubt";
  }
  if (!isPossession(phrase, subjectAt(site), verb)) return '"with" says only what is possessed';
  const object = childOf(verb, "Arg1");
  // "Is furious, with a lawyer"
  const felt = verb.pred === "be" && object && sortOf(object, "Arg1") === "quality";
  if (felt && isPerson(subjectAt(site) ?? verb) !== false) {
    return '"with" would seem to complete the adjective';
  }
  const nouns = verb.links.flatMap((link) =>
    link.node !== phrase && link.rel !== "Arg0" ? lastNouns(link.node) : []
  );
  const isQuality = (noun: Node): boolean =>
    isAttributeNoun(noun.pred) || (isBare(noun) && featureOf(noun, "num") === "sg");
  const clear = verb.pred === "have"
    ? isPossession(object ?? verb, subjectAt(site), verb) &&
      conjunctsOf(object ?? verb).every(isQuality) &&
      !nouns.some(([noun]) => isIndefinite(noun) && !isQuality(noun))
    : (verb.pred === "be" || isLocatingVerb(verb.pred)) &&
      nouns.every((one) => isDistrict(one) || (one[0] === object && isDefining(verb)));
  return clear ? undefined : '"with" would seem to describe a nearer noun';
}

/** Whether a verb tells of something that is so only once, so that two facts of it are of one event. */
export function isOneEvent(verb: Node): boolean {
  return verb.pred === "die" ||
    (isMakingVerb(verb.pred) && featureOf(verb, "voice") !== undefined);
}

/** "Played for Porto" and "played in 2010" need not be "played for Porto in 2010". */
function objectionToStacking(verb: Node, phrase: Node): Objection {
  const others = verb.links.filter(({ rel, node }) =>
    node !== phrase && /^(Mod|Arg1)$/.test(rel) && sortOf(node, rel) === "place"
  ).map(({ node }) => node);
  const located = (verb.pred === "be" || isLocatingVerb(verb.pred)) &&
    featureOf(verb, "tense") !== "past" && others.length > 0 &&
    [phrase, ...others].every((one) =>
      placeRank(one.pred) !== undefined && settingOf(one) !== "time"
    );
  const fits = located
    ? others.every(({ pred }) => placeRank(pred) !== placeRank(phrase.pred))
    : isOneEvent(verb) &&
      others.every((one) => (one.pred !== phrase.pred || settingOf(one) !== settingOf(phrase)));
  return fits && isPositive(verb) && isPlainVerb(verb)
    ? undefined
    : "two events would be told as one";
}

export function objectionToVerbFold(site: Site, { node: phrase }: Link): Objection {
  const { node: verb } = site;
  const complement = childOf(phrase, "Arg1");
  const subject = childOf(verb, "Arg0");
  const denies = (node: Node): boolean => node.kind === "word" && isScopeWord(node.pred);
  const denied = subject !== undefined && someNode(subject, denies);
  if (isAdded(phrase) && !complement) {
    const covered = phrase.features.length === 0 &&
      (denied || verb.links.some(({ node }) => denies(node)));
    return covered ? "it would fall under a denial or a doubt" : undefined;
  }
  if (phrase.pred === "with" && isAdded(phrase)) return objectionToWith(site, phrase);
  if (isFronted(phrase) || featureOf(phrase, "emph-mid")) {
    const reduced = [phrase, complement].find((one) => one && isVerb(one) && !childOf(one, "Arg0"));
    return reduced && !(isPlainVerb(reduced) && isPlainVerb(verb))
      ? "a participle cannot keep its auxiliary"
      : undefined;
  }
  const detached = featureOf(phrase, "emph-final") !== undefined;
  if (!isAdded(phrase) && !detached) return objectionToStacking(verb, phrase);
  const host = { ...verb, links: verb.links.filter(({ node }) => node !== phrase) };
  const opens = ({ links }: Node): boolean =>
    links.some(({ node }) => isFronted(node) && !isAdded(node));
  if (complement && opens(host) && !opens(complement)) return "an opening phrase would cover both";
  // A contrast with "growing by 5%" is a contrast with the clause, whose subject it shares.
  const contrasted = detached && isComparing(phrase.pred);
  const links = host.links.filter(({ node }) =>
    !(contrasted && featureOf(node, "emph-final") && featureOf(node, "form") && isSimple(node))
  );
  if (!isSimple({ ...host, links })) return `"${phrase.pred}" could continue an inner clause`;
  // "Did not leave because it rained"
  return detached || (isPositive(host) && !denied)
    ? undefined
    : "it would fall under a denial or a doubt";
}
