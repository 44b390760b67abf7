/** Random plans about a town, with the texts that the built-in rules make of them. */
import { fileURLToPath } from "node:url";
import { mix } from "../lib/lf/equivalence.ts";
import { type Step, stepsOf } from "../lib/combine/sentence.ts";
import type { Domain } from "../lib/lexicalize/wording.ts";
import { writtenRules } from "../lib/rules/builtin.ts";
import { originOf } from "../lib/pipeline/alternatives.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { settle } from "../lib/pipeline/options.ts";
import { bestTexts } from "../lib/pipeline/pipeline.ts";
import { printPlan } from "../lib/plan/notation.ts";
import { type FactPlan, type Plan, type Relation, RELATIONS } from "../lib/plan/plan.ts";

export const TOWN_DOMAIN: string = fileURLToPath(
  new URL("../testdata/domains/town.yaml", import.meta.url),
);

/** A pair as plain text, and apart from it, how it was made. */
export interface Made {
  readonly plan: string;
  readonly text: string;
  readonly values: ReadonlySet<string>;
  readonly rules: readonly string[];
  readonly steps: readonly Step[];
}

const VALUES: Readonly<Record<string, string>> = {
  place: "Aromi,Cotto,Zizzi,Strada,Loch Fyne,Sonia Rose,Bienvenue,Mangia,Wildwood,Uva,Babbo,Lupa",
  person: "Ana Ruiz,Eva Costa,Mia Novak,Tom Kane,Leo Silva,Max Berg,Sam Lee,Kit Moor",
  team: "Rovers,Wanderers,Rangers",
  sort: "pub,bistro,coffee shop,tavern",
  trait: "cheap,quiet,spacious,famous,expensive",
  town: "Leeds,Porto,Bath,Ghent,Turin",
  sight: "Clare Hall,Elm Park,Union Square",
  dish: "soup,pasta,wine,tea,steak",
  cuisine: "Thai,Indian,French,Italian",
  price: "4,9,12,21",
  feature: "garden,terrace,piano,fireplace",
  grade: "good,decent,superb",
  year: "1990,1875,2004",
  day: "Monday,Friday,Sunday",
  trade: "chef,teacher,pilot,dentist",
  n: "2,3,4",
  time: "12,31,57,88",
};

/** How the next fact of a relation follows from the one before. */
const TIES = [
  "value",
  "value",
  "fact",
  "fact",
  "fact",
  "verb",
  "subject",
  "subject",
  "both",
  "object",
  "where",
  "again",
  "none",
];
const PLACES = ["inside", "near", "located", "located_near"];
const DEFINITIONS = ["type", "bar", "job"];

export class Town {
  readonly #domain: Domain;
  readonly #facts: ReadonlyMap<string, readonly string[]>;
  #state: number;
  /** The names that the plan being made has used. */
  #used = new Set<string>();

  constructor(domain: Domain, seed: number) {
    [this.#domain, this.#state] = [domain, mix(seed)];
    this.#facts = new Map(
      [...domain.entries].map(([fact, [{ parameters }]]) => [
        fact,
        parameters.map(({ name }) => name!.replace(/\d$/, "")),
      ]),
    );
  }

  #random(): number {
    return (mix(this.#state += 0x9e3779b9) >>> 0) / 2 ** 32;
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)];
  }

  #value(sort: string): string {
    const all = VALUES[sort].split(",");
    const value = this.#pick(all.filter((one) => !this.#used.has(one))) ?? this.#pick(all);
    this.#used.add(value);
    return value;
  }

  #fact(fact: string, given: readonly FactPlan["args"][number][] = []): FactPlan {
    return { fact, args: this.#facts.get(fact)!.map((sort, at) => given[at] ?? this.#value(sort)) };
  }

  /** A fact about some entity. Many rules need one that says what that is, so those are likelier. */
  #about(
    sort: string | undefined,
    subject?: FactPlan["args"][number],
    defined: number = 0.25,
  ): FactPlan {
    const all = [...this.#facts].filter(([, [first]]) => first === (sort ?? first)).map(([fact]) =>
      fact
    );
    const defining = all.filter((fact) => DEFINITIONS.includes(fact));
    const fact = this.#pick(defining.length > 0 && this.#random() < defined ? defining : all);
    return this.#fact(fact, subject ? [subject] : []);
  }

  #next({ fact, args }: FactPlan, tie: string): FactPlan {
    const [own, other] = this.#facts.get(fact)!;
    if (tie === "again") return { fact, args };
    if (tie === "value" && other) return this.#fact(fact, [args[0]]);
    if (tie === "verb") {
      const alike = [...this.#facts].filter(([name, sorts]) =>
        name !== fact && `${sorts}` === `${this.#facts.get(fact)}`
      );
      if (alike.length > 0) return { fact: this.#pick(alike)[0], args };
    }
    if (tie === "subject") return this.#fact(fact, [this.#value(own), ...args.slice(1)]);
    if (tie === "where" && own === "place") return this.#fact(this.#pick(PLACES), [args[0]]);
    if (tie === "both") return this.#fact(fact);
    if (tie === "object" && (other === "place" || other === "person")) {
      return this.#about(other, args[1]);
    }
    return tie === "none" ? this.#about(undefined) : this.#about(own, args[0]);
  }

  /** Two or three facts in some relation. Half are under `infer`. */
  #plan(): Plan {
    const relation = this.#random() < 0.5
      ? "infer"
      : this.#pick(Object.keys(RELATIONS) as Relation[]);
    const size = RELATIONS[relation][1] > 2 && this.#random() < 0.3 ? 3 : 2;
    const repeats = relation === "infer" || relation === "sequence";
    const ties = relation === "similarity"
      ? ["subject", "subject", "both"]
      : TIES.filter((tie) => repeats || tie !== "again");
    const [children, tie] = [[this.#about(undefined)], this.#pick(ties)];
    if (size === 3 && tie === "where") {
      const first = this.#about("place", undefined, 1);
      const places = ["inside", "near"].map((fact) => this.#fact(fact, [first.args[0]]));
      return { relation, children: [first, ...places] };
    }
    if (size === 2 && relation !== "infer" && tie === "none" && this.#random() < 0.5) {
      const [a, b] = [this.#next(children[0], "both"), this.#next(children[0], "both")];
      return { relation, children: [{ relation: "infer", children: [children[0], a] }, b] };
    }
    if (size === 3 && tie === "fact") {
      const [{ fact, args: [subject] }] = children;
      children.push(this.#about(this.#facts.get(fact)![0], subject, 1));
    }
    while (children.length < size) children.push(this.#next(children.at(-1)!, tie));
    return { relation, children };
  }

  /**
   * A plan and its best text. With `evenly`, the rules are given random weights for each plan, so
   * that a rule which would seldom win is seen as often as any.
   */
  make(evenly: boolean): Made {
    this.#used = new Set();
    const plan = this.#plan();
    const weights = writtenRules().all.map((
      { name, from },
    ) => [`rule:${name}`, from.name === "" ? 2.5 * this.#random() - 0.5 : -this.#random()]);
    const ranker = evenly ? { weights: Object.fromEntries(weights) } : undefined;
    const options = { domain: this.#domain, ranker, seed: this.#state };
    const [{ text: { text, rules }, sentences }] = bestTexts(plan, settle(options, BUILTIN));
    return {
      plan: printPlan(plan),
      text,
      rules,
      steps: stepsOf(sentences.map((one) => originOf(one)!.sentence)),
      values: this.#used,
    };
  }
}
