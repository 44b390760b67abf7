/** A fact's own clause, taken out of a sentence that says several: clause combining, undone. */
import { isAdjectival, isDegreeWord, isPreposition } from "../english/guess/words.ts";
import { isFronted, isPostmodifier, isPronoun } from "../english/syntax.ts";
import { isAttributeNoun, placeRank } from "../english/words/classes.ts";
import {
  featureOf,
  isReference,
  makeNode,
  type Node,
  revise,
  setFeature,
  withFeature,
} from "../lf/form.ts";
import { mark, MARKS } from "../lexicalize/wording.ts";
import { type Statement, typeOf, unquoted } from "./corpus.ts";
import {
  describedBy,
  isDescription,
  isFinite,
  isNoun,
  isProform,
  isVerbal,
  mayDescribe,
  nameOf,
  names,
} from "./reference.ts";
import { below, childAt, lineOf, type Site } from "./sites.ts";

/** A word of a clause. Its node has no links: those are its `children`. */
export interface Part {
  readonly node: Node;
  readonly rel: string;
  readonly children: readonly Part[];
  /** Whether the clause would not be whole without it. */
  readonly needed: boolean;
  /** The argument that it stands for, and where the text has that. */
  readonly slot?: { readonly at: number; readonly site?: Site };
}

/** A clause whose verb has no tense was a participle. */
export interface Clause {
  readonly verb: Part;
  /** The phrase that stood for the fact's subject, if one did. */
  readonly subject: Site | undefined;
  /** Whether it can only be about that subject: it names it, or the example has no other. */
  readonly sure: boolean;
  /** Whether its verb is not the writer's, who said the fact in a phrase: "a pub near the river". */
  readonly supplied?: boolean;
}

const ARGUMENT = /^(Arg\d|Prt|Num|Det|GenOwn|Extent)$/;
const ASIDE = /^(WhRel|GenRel|ApposRel|Paren|Punct|Quote|Topic)$/;
const GRAMMATICAL = /^(tense|modal|voice|perf|prog|neg|form|num|det|degree)$/;

function word(pred: string, rel: string, children: readonly Part[] = []): Part {
  return { node: makeNode({ pred }), rel, children, needed: true };
}

function subjectSlot(rel: string, site?: Site): Part {
  const node = makeNode({
    kind: "literal",
    pred: mark(0),
    features: [{ name: "num", value: "sg" }],
  });
  return { node, rel, children: [], needed: true, slot: { at: 0, site } };
}

function isPrepositional(site: Site): boolean {
  return !isVerbal(site) && !isNoun(site) && childAt(site, "Arg1") !== undefined &&
    isPreposition(site.node.pred.split("_").at(-1)!);
}

function isDenied(site: Site): boolean {
  const line = lineOf(site);
  return line.slice(0, line.findIndex(isFinite) + 1).some(({ node }) => featureOf(node, "neg"));
}

class Extractor {
  readonly #statement: Statement;
  readonly #subject: string | undefined;
  readonly #target: Site;
  /** Whether the target is a word that stands for the value, and no mention of it. */
  readonly #anchored: boolean;
  /** Whether all the example's facts have one subject. */
  readonly #alone: boolean;

  constructor(statement: Statement, target: Site) {
    const { predicate, values, example } = statement;
    [this.#statement, this.#target, this.#anchored] = [statement, target, !target.mention];
    this.#subject = predicate.hasSubject ? values[0] : undefined;
    this.#alone = example.statements.every((other) => other.values[0] === values[0]);
  }

  /** From the target up to the word that heads all that is said of it. The fullest clause is first. */
  clauses(): Clause[] {
    const path = [this.#target];
    const found: (Clause | undefined)[] = [];
    const result = (...last: (Clause | undefined)[]): Clause[] =>
      [...last, ...found.reverse()].filter((one) => one !== undefined);
    for (let site = this.#target;; path.push(site)) {
      const { parent, rel, conjunction } = site;
      if (/or$/.test(conjunction ?? "")) return result();
      if (isVerbal(site) && (isFinite(site) || !rel.startsWith("Arg"))) {
        return result(this.#verbal(site, path));
      }
      const described = describedBy(site);
      if (described && (rel !== "Arg1" || nameOf(site)) && this.#isSubject(described)) {
        // "Dallas, Texas" does not say that Dallas is Texas.
        const common = nameOf(site) || childAt(site, "Det") || site !== this.#target;
        return result(common ? this.#copular(site, path) : undefined);
      }
      if (!parent || ASIDE.test(rel) || rel === "GenOwn") return result();
      if (rel === "Mod" && isPrepositional(site)) {
        const short = this.#ofPhrase(site, path);
        if (this.#standsApart(site)) {
          const verb = this.#verbAbove(site);
          return result(
            verb && this.#verbal(verb, [...path, verb], verb === parent ? undefined : site),
            short,
          );
        }
        if (describedBy(parent) || parent.node.pred === "be") found.push(short);
      } else if (rel === "Mod" && isNoun(parent)) {
        const taken = parent.mention || nameOf(parent);
        const short = (taken || describedBy(parent) || parent.rel === "Arg0") &&
            this.#isAdjective(site)
          ? this.#copular(site, path)
          : undefined;
        if (taken) return result(short);
        found.push(short);
      } else if (parent.mention) return result();
      site = parent;
    }
  }

  #isSubject(site: Site): boolean {
    return this.#subject !== undefined && (names(site, this.#subject) || isProform(site));
  }

  #isAdjective(site: Site): boolean {
    const value = site.mention && unquoted(site.mention.value);
    return !isNoun(site) && (value === undefined || (isAdjectival(value) && !isDegreeWord(value)));
  }

  /** Whether a phrase's own words hold a value of another fact. A phrase that hangs from it may. */
  #holdsOther(phrase: Site): boolean {
    const own = (site: Site): boolean => !isPostmodifier(site) || site.node.pred === "of";
    return below(phrase, own).some(({ mention }) =>
      mention && !this.#statement.values.includes(mention.value)
    );
  }

  /** Whether a prepositional phrase says something of its own, and not more of the word above it. */
  #standsApart({ node, parent }: Site): boolean {
    if (node.pred === "of") return parent!.mention !== undefined;
    const object = isVerbal(parent!) ? childAt(parent!, "Arg1") : parent;
    return (node.pred === "with" && !featureOf(parent!.node, "voice")) || isFronted(node) ||
      featureOf(node, "emph-final") !== undefined || parent!.mention !== undefined ||
      nameOf(parent!) !== undefined ||
      (object !== undefined && this.#statement.predicate.arity < 3 && this.#holdsOther(object));
  }

  /** "Was born in Lima", of "was born on 3 May in Lima" read with "in Lima" on the date. */
  #verbAbove(phrase: Site): Site | undefined {
    if (/^(with|of)$/.test(phrase.node.pred) || isFronted(phrase.node)) return undefined;
    const line = lineOf(phrase.parent);
    const at = line.findIndex(isVerbal);
    const passed = line.slice(0, at).some((site) => this.#isSubject(site));
    return at < 0 || passed || childAt(line[at], "Arg1") ? undefined : line[at];
  }

  /** "With a garden" is "has a garden", and "near the river" is "is near the river". */
  #ofPhrase(phrase: Site, path: readonly Site[]): Clause | undefined {
    const { pred } = phrase.node;
    if (pred === "with") return this.#copular(path.at(-2) ?? phrase, path, "have");
    // "At high prices" puts nothing in a place.
    const object = childAt(phrase, "Arg1");
    const placing = (placeRank(pred) !== undefined || pred === "from") &&
      (pred !== "at" || !object || !!object.mention || !isAttributeNoun(object.node.pred));
    const timed = /^(year|date|month)$/.test(
      typeOf(unquoted(this.#statement.values[1] ?? "")) ?? "",
    );
    return placing && !timed ? this.#copular(phrase, path) : undefined;
  }

  /** Whether a phrase hangs from nothing but the subject, what describes it, and other values. */
  #isOnSubject(phrase: Site): boolean {
    return lineOf(phrase.parent).filter(isNoun).every((noun) =>
      noun.mention || describedBy(noun) || this.#holdsOther(noun)
    );
  }

  #fits(phrase: Site): boolean {
    return this.#subject !== undefined &&
      (this.#alone || mayDescribe(phrase, this.#subject) ||
        nameOf(phrase)?.mention?.value === this.#subject);
  }

  #copular(phrase: Site, path: readonly Site[], verb: string = "be"): Clause | undefined {
    const denied = isDenied(phrase);
    if (!this.#fits(phrase) || (denied && !this.#anchored)) return undefined;
    const part = this.#phrase(phrase, path, new Map());
    if (!part) return undefined;
    // "The pub Aromi" is a pub.
    const children = nameOf(phrase)
      ? [word("a", "Det"), ...part.children.filter(({ rel }) => rel !== "Det")]
      : part.children;
    const { node, ...clause } = word(verb, "", [subjectSlot("Arg0"), {
      ...moved(part, "Arg1"),
      children,
    }]);
    const tensed = withFeature(withFeature(node, "tense", "pres"), "neg", denied ? "+" : undefined);
    return {
      verb: { ...clause, node: tensed },
      subject: undefined,
      supplied: true,
      sure: this.#alone && this.#isOnSubject(phrase),
    };
  }

  /** `adopted` is a phrase that the parse has lower down. */
  #verbal(verb: Site, path: readonly Site[], adopted?: Site): Clause | undefined {
    const given = childAt(verb, "Arg0");
    const finish = (
      slots: Map<Site, number>,
      subject?: Site,
      own?: boolean,
    ): Clause | undefined => {
      const part = this.#phrase(verb, path, slots, own ? given : undefined);
      const added = adopted && this.#phrase(adopted, path, slots);
      if (!part || (adopted && !added) || (adopted && !own)) return undefined;
      const children = [
        ...own ? [subjectSlot("Arg0", given)] : [],
        ...part.children,
        ...added ? [moved(added, "Mod")] : [],
      ];
      const node = withFeature(
        revise(part.node, { hint: movedHint(part.node) }),
        "form",
        undefined,
      );
      const sure = subject && this.#subject !== undefined && names(subject, this.#subject) ||
        (this.#alone && (subject ? isProform(subject) : !own || this.#isOnSubject(verb)));
      return { verb: { ...part, node, rel: "", children }, subject, sure: sure && !adopted };
    };
    if (featureOf(verb.node, "form") === "inf") return undefined;
    if (this.#subject === undefined) return given && isFinite(verb) ? finish(new Map()) : undefined;
    if (!given || isReference(given.node)) {
      return this.#fits(verb) && verb.parent ? finish(new Map(), undefined, true) : undefined;
    }
    const inner = path.includes(given);
    if (!inner && this.#isSubject(given)) return finish(new Map(), given, true);
    const others = below(verb, (site) => !isFinite(site) && !ASIDE.test(site.rel))
      .filter((site) => !path.includes(site) && !site.parent?.mention);
    const subject = others.find((site) => site.mention?.value === this.#subject) ??
      others.find((site) => isProform(site) && (site.rel !== "GenOwn" || site.parent === given));
    if (subject) return finish(new Map([[subject, 0]]), subject);
    if (inner || !isNoun(given) || isPronoun(given.node) || given.mention) return undefined;
    if (!this.#statement.predicate.isNamedBy(given.node.pred)) {
      const known = isDescription(given) && featureOf(given.node, "num") === "sg" &&
        (verb.node.pred !== "be" || !path.at(-2)!.mention);
      return known ? finish(new Map(), given, true) : undefined;
    }
    // "The price is £4" is said of the subject.
    const clause = finish(new Map());
    const owned = (part: Part): Part => {
      if (part.rel !== "Arg0") return part;
      const children = [subjectSlot("GenOwn"), ...part.children.filter(({ rel }) => rel !== "Det")];
      return { ...part, node: withFeature(part.node, "det", undefined), children };
    };
    return clause &&
      { ...clause, verb: { ...clause.verb, children: clause.verb.children.map(owned) } };
  }

  /** The phrase under `top` with its slots, less `omitted` and whatever other facts put there. */
  #phrase(
    top: Site,
    path: readonly Site[],
    given: ReadonlyMap<Site, number>,
    omitted?: Site,
  ): Part | undefined {
    const { values } = this.#statement;
    const slots = new Map(given);
    for (
      let at = this.#subject === undefined ? 0 : 1;
      at < values.length && !this.#anchored;
      at++
    ) {
      const site = [this.#target, ...below(top)]
        .find((one) => one.mention?.value === values[at] && !slots.has(one));
      if (!site) return undefined;
      slots.set(site, at);
    }
    const own = new Set([...path, ...[...slots.keys()].flatMap(lineOf)]);
    // A phrase that a verb adopts is not there a second time.
    const direct = (site: Site): boolean =>
      path.includes(site) || !lineOf(this.#target).includes(site) || slots.size > given.size + 1;
    let broken = false;
    const build = (site: Site, needed: boolean): Part => {
      const at = slots.get(site);
      if (at === 0 && this.#subject !== undefined) {
        // "Aromi rating" is "Aromi's rating" with a slip.
        broken ||= /^(Mod|Name)$/.test(site.rel);
        // In "is hiring a Data Analyst" the name is a common noun, which an entity's slot is not.
        broken ||= site.rel === "Arg1" && isVerbal(site.parent!) &&
          childAt(site, "Det")?.node.pred === "a";
        return subjectSlot(site.rel, site);
      }
      const children = site.children.flatMap((child): Part[] => {
        if (child === omitted) return [];
        if (own.has(child)) return direct(child) ? [build(child, true)] : [];
        const argument = ARGUMENT.test(child.rel);
        const sibling = child.conjunction !== undefined &&
          site.children.some((one) => one.rel === child.rel && one.conjunction && own.has(one));
        const naming = nameOf(site) !== undefined && below(child).includes(nameOf(site)!);
        if (sibling || naming || ASIDE.test(child.rel) || isFronted(child.node)) return [];
        // "Moored" says nothing without its "at Falmouth".
        const foreign = this.#holdsOther(child) || child.conjunction !== undefined ||
          (!argument && isVerbal(child) && below(child).some((one) => one.mention)) ||
          below(child, (one) => !isPostmodifier(one)).some((one) => one.mention || isFinite(one));
        if (foreign) {
          broken ||= argument && needed;
          return [];
        }
        if (at !== undefined && child.node.pred === "the") return [];
        const tied = this.#anchored && site === this.#target && !isPostmodifier(child);
        return [build(child, argument || tied)];
      });
      const written = site.node.features.filter(({ name }) => GRAMMATICAL.test(name));
      const several = site.parent?.children.some((one) =>
        one !== site && featureOf(one.node, "num") === "pl"
      );
      // Whether a value is plural is for the value to say.
      const features =
        at !== undefined && isNoun(site) && !(several && site.parent!.node.pred === "be")
          ? setFeature(written, "num", "sg")
          : written;
      const pred = site.node.pred.replace(MARKS, mark(at ?? 0));
      broken ||= isReference(site.node) || (site.mention !== undefined && at === undefined);
      const hint = at !== undefined && site.node.hint?.tag === "NAMES" && features !== written
        ? { ...site.node.hint, tag: "NAME" }
        : site.node.hint;
      const node = revise(site.node, { id: "", pred, features, hint, links: [] });
      return { node, rel: site.rel, children, needed, slot: at === undefined ? at : { at, site } };
    };
    const part = build(top, true);
    return broken ? undefined : part;
  }
}

function movedHint({ hint }: Node): Node["hint"] {
  return hint && { ...hint, attachment: "" };
}

function moved(part: Part, rel: string): Part {
  return { ...part, rel, node: revise(part.node, { hint: movedHint(part.node) }) };
}

/** The clauses that might be a fact's own, the fullest first. `target` says its value. */
export function clausesAt(target: Site, statement: Statement): Clause[] {
  return new Extractor(statement, target).clauses();
}

export function partsOf(part: Part): Part[] {
  return [part, ...part.children.flatMap(partsOf)];
}
