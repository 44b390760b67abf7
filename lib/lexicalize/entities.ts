/** The entities of one plan, and what is known of each. */
import { speakerOf } from "../english/agreement/pronouns.ts";
import {
  definingNoun,
  type Evidence,
  evidenceOfClause,
  evidenceOfPhrase,
  evidenceOfPossession,
  evidenceOfPronoun,
  type Sign,
  verdictOn,
} from "../english/personhood.ts";
import { isOfClass } from "../english/semantics.ts";
import { surnameOf } from "../english/surnames.ts";
import { isName, isPlural, subjectOf } from "../english/syntax.ts";
import { isTimeNoun } from "../english/words/classes.ts";
import { type Link, makeNode, type Node, type Referent, revise } from "../lf/form.ts";
import type { IsOfKind } from "../plan/entries.ts";
import { distinctNames } from "../plan/names.ts";
import {
  type Argument,
  type FactPlan,
  isList,
  itemsOf,
  type Leaf,
  textOf,
  type Traits,
} from "../plan/plan.ts";
import { type Fault, type Place, PlanError } from "../diagnostics/errors.ts";
import { Descriptions } from "./descriptions.ts";
import { isPersonBy, isPersonIn, kindsIn } from "./kinds.ts";
import type { Domain } from "./wording.ts";

type Known = { -readonly [Trait in keyof Referent]: Referent[Trait] };

/** Where a name is a label, as in "French food", and stands for no entity. */
const LABELS = ["Mod", "Name", "Post", "Num", "ApposRel", "Paren"];

/** Marks the noun that tells an entity from another of its name. */
export const NAMESAKE = "namesake";

export class Entities {
  readonly #domain: Domain;
  /** What `entity(…)` says, by name and by id. */
  readonly #declared = new Map<string, Traits>();
  readonly #referents = new Map<string, Known>();
  /** For each name, the noun of each id that bears it. */
  readonly #nouns = new Map<string, Map<string, string | undefined>>();
  /** What the plan shows of each entity that nobody has said to be a person or a thing. */
  readonly #signs = new Map<Referent, Sign[]>();
  /** Mentions, each with the clause that it is the subject of. */
  readonly #mentions: (readonly [Node, Node | undefined])[] = [];
  readonly #subjects = new Set<string>();
  readonly descriptions: Descriptions = new Descriptions();
  /** The names that facts have given to entities. */
  readonly names: Set<string> = new Set();
  /** The plan's values that the domain writes in another way. */
  readonly written: ReadonlyMap<string, string> | undefined;
  readonly #facts: readonly FactPlan[];
  #kinds: ReadonlyMap<string, readonly string[]> | undefined;

  constructor(domain: Domain, leaves: readonly Leaf[]) {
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
    this.#facts = leaves.filter((leaf) => "fact" in leaf);
    for (const { args, place } of this.#facts) declare(args, place);
    this.written = domain.nameOf && distinctNames(
      this.#facts.flatMap(({ args }) => args.flatMap(itemsOf).map((one) => textOf(one).trim())),
      domain.nameOf,
    );
  }

  /** The kinds of the slots that a name fills in the plan. */
  #kindsOf(name: string): readonly string[] {
    return (this.#kinds ??= kindsIn(this.#domain, this.#facts)).get(name) ?? [];
  }

  #ownKind(name: string): string | undefined {
    return this.#declared.get(name)?.kind ?? this.#domain.entities.get(name)?.kind;
  }

  readonly isOfKind: IsOfKind = (argument, kind) => {
    const name = textOf(argument).trim();
    const own = this.#ownKind(name);
    return own === undefined ? this.#kindsOf(name).includes(kind) : own === kind;
  };

  /** The entity that an argument names, if it names one. */
  readonly referentOf = (argument: Argument, kind: string | undefined): Referent | undefined => {
    const name = textOf(argument).trim();
    // A name that is written as it was given is recognized later, by its spelling.
    kind = this.#ownKind(name) ?? kind ?? (this.written?.has(name) ? this.#kindsOf(name)[0] : kind);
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
    // A kind that says nothing of its members gives way to any other.
    const settled = known?.kind &&
      (known.kind === kind || known.person !== undefined || known.noun);
    if (known && (settled || !kind)) return known;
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
    const person = isPersonBy(this.#domain, traits, kind);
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

  /** Notes the subject of a sentence, so that its name is an entity's wherever it stands. */
  survey(form: Node, leaf: number): void {
    const subject = subjectOf(form);
    if (subject && isName(subject)) this.#subjects.add(subject.pred);
    this.descriptions.survey(form, leaf);
  }

  /** Gives referents to the names and descriptions that an author wrote out. */
  recognize(written: Node, rel: string = "", parent?: Node): Node {
    const speaker = speakerOf(written);
    if (speaker) return speaker;
    let links: Link[] | undefined;
    for (let i = 0; i < written.links.length; i++) {
      const link = written.links[i];
      const joined = link.rel === "First" || link.rel === "Next";
      const child = this.recognize(link.node, joined ? rel : link.rel, joined ? parent : written);
      if (child !== link.node) {
        (links ??= written.links.slice())[i] = { rel: link.rel, node: child };
      }
    }
    let node = links ? revise(written, { links }) : written;
    // Two facts may come to share a sentence, and must not share an id.
    if (node.id !== "") node = revise(node, { id: `${node.id}-${node.facts[0]}` });
    const referent = node.referent ?? this.#recognized(written, rel, parent);
    if (!referent) return node;
    if (!node.referent) node = revise(node, { referent });
    if (referent.person === undefined || this.#signs.has(referent)) {
      this.#learn(node, rel, parent);
    }
    if (referent.person !== false || !referent.noun) {
      this.#mentions.push([node, rel === "Arg0" ? parent : undefined]);
    }
    return rel === "GenOwn" ? node : this.#distinguished(node, referent);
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
        source: NAMESAKE,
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
      const known = this.#referents.has(node.pred) || this.#declared.has(node.pred) ||
        this.#subjects.has(node.pred);
      if (value && rel !== "Arg0" && !known) return undefined;
      const referent = this.#named(node.pred, undefined, undefined);
      if (isPlural(node)) referent.plural ??= true;
      return referent;
    }
    const id = this.descriptions.idOf(node);
    const referent = id === undefined ? undefined : this.#named(id, undefined, undefined);
    if (referent && isPlural(node)) referent.plural = true;
    return referent;
  }

  /** Whether nobody else has been named, whom an author's "he" or "she" could mean. */
  #alone(referent: Referent): boolean {
    for (const other of this.#referents.values()) {
      if (other !== referent && other.person !== false) return false;
    }
    return true;
  }

  /** Once all is recognized, notes the shorter ways to mention an entity that its author has not given. */
  shorten(): void {
    for (const [mention, clause] of this.#mentions) {
      const referent = this.#referents.get(mention.referent!.id);
      if (!referent || !isName(mention)) continue;
      if (referent.person) {
        // That Desert Orchid was born does not make "Orchid" a surname.
        const named = !this.#signs.has(referent) || !isOfClass(mention, "impersonal-name");
        if (named) referent.short ??= surnameOf(mention.pred);
        referent.gender ??= evidenceOfPhrase(mention)?.gender;
        if (clause && !referent.gender && this.#alone(referent)) {
          referent.gender = evidenceOfPronoun(clause, mention)?.gender;
        }
      } else if (clause && referent.person === false) referent.noun ??= definingNoun(clause);
    }
  }

  /** Weighs what a mention shows, and the clause that it is the subject of. */
  #learn(mention: Node, rel: string, head: Node | undefined): void {
    const clause = rel === "Arg0" ? head : undefined;
    const referent = this.#referents.get(mention.referent!.id)!;
    const signs = this.#signs.get(referent) ?? [];
    this.#signs.set(referent, signs);
    const person = clause && isPersonIn(this.#domain, clause);
    const found: (Evidence | undefined)[] = [
      evidenceOfPhrase(mention),
      clause && evidenceOfClause(clause, mention),
      rel === "GenOwn" ? evidenceOfPossession(head!) : undefined,
      clause && this.#alone(referent) ? evidenceOfPronoun(clause, mention) : undefined,
      person === undefined ? undefined : { sign: person ? "person" : "thing" },
    ];
    for (const { sign, gender } of found.filter((one) => one !== undefined)) {
      if (!signs.includes(sign)) signs.push(sign);
      referent.gender ??= gender;
    }
    referent.person = verdictOn(signs);
    if (!referent.person) referent.gender = undefined;
  }
}
