/** The entities of one plan, and what is known of each. */
import { isPersonNoun, isPersonVerb, isTimeNoun, nounGender } from "../english/words/classes.ts";
import { senseOf } from "../english/words/senses.ts";
import { digest } from "../lf/equivalence.ts";
import {
  childOf,
  featureOf,
  type Link,
  makeNode,
  type Node,
  type Referent,
  revise,
  someNode,
} from "../lf/form.ts";
import type { DomainOf } from "../plan/domain.ts";
import { type Argument, isList, type Leaf, textOf, type Traits } from "../plan/plan.ts";
import { type Fault, type Place, PlanError } from "../diagnostics/errors.ts";
import { isIndefinite, isName, isPronoun } from "../english/syntax.ts";

type Known = { -readonly [Trait in keyof Referent]: Referent[Trait] };

/** Where a name is a label, as in "French food", and stands for no entity. */
const LABELS = ["Mod", "Name", "Post", "Num", "ApposRel", "Paren"];

/** Marks the noun that tells an entity from another of its name. */
export const NAMESAKE = "namesake";

export class Entities {
  readonly #domain: DomainOf<unknown>;
  /** What `entity(…)` says, by name and by id. */
  readonly #declared = new Map<string, Traits>();
  readonly #referents = new Map<string, Known>();
  /** For each name, the noun of each id that bears it. */
  readonly #nouns = new Map<string, Map<string, string | undefined>>();
  /** The phrases that are entities wherever they stand, and the first verb of each other object. */
  readonly #topics = new Set<number>();
  readonly #verbs = new Map<number, string>();
  /** The names that facts have given to entities. */
  readonly names: Set<string> = new Set();

  constructor(domain: DomainOf<unknown>, leaves: readonly Leaf[]) {
    this.#domain = domain;
    const declare = (argument: Argument, place: Place | undefined): void => {
      if (isList(argument)) return argument.forEach((item) => declare(item, place));
      if (typeof argument !== "object") return;
      const { entity, ...traits } = argument;
      const known = this.#declared.get(entity);
      const earlier = traits.id === undefined ? known : this.#declared.get(`#${traits.id}`);
      if (traits.gender && earlier?.gender && traits.gender !== earlier.gender) {
        const message =
          `${entity} is both ${earlier.gender} and ${traits.gender}; if they are two, give each an id`;
        throw new PlanError({ message, ...place });
      }
      if (traits.id !== undefined) {
        this.#declared.set(`#${traits.id}`, { ...this.#declared.get(`#${traits.id}`), ...traits });
      }
      // A name that two ids share says nothing of which is meant.
      const shared = known?.id !== undefined && traits.id !== undefined && known.id !== traits.id;
      this.#declared.set(entity, shared ? { id: `?${entity}` } : { ...known, ...traits });
    };
    for (const leaf of leaves) if ("fact" in leaf) declare(leaf.args, leaf.place);
  }

  /** The entity that an argument names, if it names one. */
  readonly referentOf = (argument: Argument, kind: string | undefined): Referent | undefined => {
    const name = textOf(argument).trim();
    if (!kind && !this.#declared.has(name) && !this.#domain.entities.has(name)) return undefined;
    this.names.add(name);
    return this.#named(
      name,
      typeof argument === "object" && "id" in argument ? argument.id : undefined,
      kind,
    );
  };

  #named(name: string, ownId: string | undefined, kind: string | undefined): Known {
    const [listed, declared] = [this.#domain.entities.get(name), this.#declared.get(name)];
    const given = ownId ?? declared?.id ?? listed?.id;
    const id = given === undefined ? name : `#${given}`;
    let known = this.#referents.get(id);
    if (known && (known.kind || !kind)) return known;
    const ofKind = kind === undefined ? undefined : this.#domain.kinds.get(kind);
    const traits: Traits = listed || declared
      ? {
        ...ofKind,
        ...listed,
        ...declared?.id === given ? declared : {},
        ...this.#declared.get(id),
      }
      : ofKind ?? {};
    const { noun, short, gender, plural } = traits;
    const person = traits.person ??
      (gender ? true : noun ? isPersonNoun(noun) : kind ? isPersonNoun(kind) : undefined);
    const referent: Known = { id, kind, noun, short, gender, person, plural };
    if (given !== undefined) {
      this.#nouns.set(name, (this.#nouns.get(name) ?? new Map()).set(id, noun));
    }
    if (known) return Object.assign(known, referent);
    this.#referents.set(id, known = referent);
    return known;
  }

  /** One for each name that entities share with nothing to tell a reader which is meant. */
  warnings(): Fault[] {
    return [...this.#nouns].filter(([, nouns]) => new Set(nouns.values()).size < nouns.size).map((
      [name],
    ) => ({
      message: `several entities are named ${name}; give each its own noun, to tell them apart`,
    }));
  }

  /** "The door" is an entity where it is an object, if it is also a subject or another verb's object. */
  survey(form: Node): void {
    const [subject, object] = [childOf(form, "Arg0"), childOf(form, "Arg1")];
    if (subject && !subject.referent) this.#topics.add(digest(subject));
    if (!object || childOf(object, "Det")?.pred !== "the" || /^(be|have)$/.test(form.pred)) return;
    if (senseOf(form.pred, object.pred) !== "") return;
    const key = digest(object);
    if ((this.#verbs.get(key) ?? form.pred) !== form.pred) this.#topics.add(key);
    else this.#verbs.set(key, form.pred);
  }

  /** Gives referents to the names and definite subjects that an author wrote out. */
  recognize(node: Node, rel: string = "", parent?: Node): Node {
    let links: Link[] | undefined;
    for (let i = 0; i < node.links.length; i++) {
      const link = node.links[i];
      const joined = link.rel === "First" || link.rel === "Next";
      const child = this.recognize(link.node, joined ? rel : link.rel, joined ? parent : node);
      if (child !== link.node) (links ??= node.links.slice())[i] = { rel: link.rel, node: child };
    }
    if (links) node = revise(node, { links });
    const referent = node.referent ? undefined : this.#recognized(node, rel, parent);
    if (referent) node = revise(node, { referent });
    if (node.referent && rel !== "GenOwn") node = this.#distinguished(node, node.referent);
    if (rel === "Arg0" && node.referent && node.referent.person === undefined) {
      this.#learn(this.#referents.get(node.referent.id)!, parent!);
    }
    return node;
  }

  /** "Silva, the striker", where the plan has another Silva. */
  #distinguished(node: Node, { noun }: Referent): Node {
    const nouns = this.#nouns.get(node.pred);
    if (
      !noun || !nouns || new Set(nouns.values()).size < 2 || !node.hint || node.links.length > 0
    ) return node;
    const { facts } = node;
    const aside = makeNode({
      kind: "literal",
      pred: noun,
      facts,
      features: node.features.filter(({ name }) => name === "num"),
      links: [{ rel: "Det", node: makeNode({ pred: "the", facts }) }],
      hint: {
        ...node.hint,
        source: -1,
        family: NAMESAKE,
        attachment: NAMESAKE,
        form: noun,
        tag: "NN",
      },
    });
    return revise(node, { links: [{ rel: "ApposRel", node: aside }] });
  }

  #recognized(node: Node, rel: string, parent: Node | undefined): Referent | undefined {
    if (isName(node) && !LABELS.includes(rel) && !isTimeNoun(node.pred)) {
      // A value is an entity only where it is a subject, or is one elsewhere in the plan.
      const value = node.hint!.form !== node.pred ||
        /^(in|on|at|from|since)$/.test(parent?.pred ?? "");
      const known = this.#referents.has(node.pred) || this.#declared.has(node.pred);
      if (value && rel !== "Arg0" && !known) return undefined;
      const referent = this.#named(node.pred, undefined, undefined);
      if (featureOf(node, "num") === "pl") referent.plural ??= true;
      return referent;
    }
    const definite = childOf(node, "Det")?.pred === "the" &&
      (rel === "Arg0" || (rel === "Arg1" && this.#topics.has(digest(node)))) &&
      !someNode(node, (one) => one.referent !== undefined || isPronoun(one));
    if (!definite) return undefined;
    const referent = this.#named(`the ${digest(node)}`, undefined, undefined);
    referent.plural = featureOf(node, "num") === "pl";
    referent.person = node.kind === "word" && /^\p{Ll}/u.test(node.pred) && isPersonNoun(node.pred);
    return referent;
  }

  /** What a clause shows of its subject: "is a striker", "was born", "is located". */
  #learn(referent: Known, clause: Node): void {
    const noun = clause.pred === "be" ? childOf(clause, "Arg1") : undefined;
    if (noun && isIndefinite(noun)) {
      referent.person = isPersonNoun(noun.pred) ||
        (/(er|or|ent|ant)$/.test(noun.pred) && !THING.test(noun.pred) ? undefined : false);
      if (referent.person) referent.gender ??= nounGender(noun.pred);
    } else if (
      /^(locate|situate|cost|contain|build|found|manufacture|publish|release)$/.test(clause.pred)
    ) {
      const passive = featureOf(clause, "voice") !== undefined;
      if (passive !== /^(cost|contain)$/.test(clause.pred)) referent.person = false;
    } else if (
      isPersonVerb(clause.pred) &&
      (clause.pred === "bear") === (featureOf(clause, "voice") !== undefined)
    ) {
      referent.person = true;
    }
  }
}

/** Nouns for things that end as nouns for people do. */
const THING =
  /(restaurant|plant|monument|ment|event|cent(er|re)|theater|diner|river|tower|computer|server|printer|paper|monitor|motor|ator|cooker|charger|router|speaker|flower|beer|burger)$/;
