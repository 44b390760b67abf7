/** `lexicon.xml` and `morph.xml`: families and word forms, joined into words on demand. */
import { LEX } from "../../ccg/category.ts";
import type { Entry, Lattice, Lexicon, Licence, Word } from "../../ccg/grammar.ts";
import type { Predication } from "../../lf/flatten.ts";
import { groupBy } from "../../diagnostics/grouping.ts";
import { CATEGORY_ELEMENTS, DEFAULT, Draft } from "./draft.ts";
import { Sharing } from "./sharing.ts";
import { placeholderOf, withoutAccent } from "./tokens.ts";
import type { Values } from "./values.ts";
import type { Element, XmlSchema } from "./xml.ts";

export const LEXICON_ELEMENTS: XmlSchema = {
  ...CATEGORY_ELEMENTS,
  "ccg-lexicon": ["name", "family distributive-features licensing-features relation-sorting"],
  "distributive-features": ["attrs!", ""],
  "licensing-features": ["", "feat"],
  "relation-sorting": ["order", ""],
  feat: [
    "attr! val also-licensed-by location license-empty-cats license-marked-cats instantiate",
    "featvar lf",
  ],
  family: ["name! pos! closed indexRel coartRel", "entry member"],
  entry: ["name! stem indexRel coartRel active", "atomcat complexcat"],
  member: ["stem! pred", ""],
};

export const MORPH_ELEMENTS: XmlSchema = {
  ...CATEGORY_ELEMENTS,
  morph: ["name", "entry macro"],
  entry: ["word! pos! stem class macros excluded coart", ""],
  macro: ["name!", "fs lf"],
};

const NO_MEANING = "*NoSem*";
const NONE: readonly never[] = [];

/** An entry of a family. */
interface Frame {
  readonly family: string;
  readonly pos: string;
  readonly element: Element;
  /** The feature or relation that calls it up, if any does. */
  readonly indexRel: string | undefined;
  /** Words with the same macros and class share one entry. */
  readonly built: Map<string, Entry>;
}

/** A frame as one stem has it. */
interface Use {
  readonly frame: Frame;
  readonly stem: string;
  readonly pred: string;
}

function stemOf(morph: Element): string {
  return morph.attributes.stem ?? withoutAccent(morph.get("word"));
}

export function distributiveOf(lexicon: Element): string[] {
  return lexicon.all("distributive-features").flatMap((one) => one.words("attrs"));
}

export function licencesOf(lexicon: Element): Licence[] {
  const feats = lexicon.all("licensing-features").flatMap(({ children }) => children);
  const licences = feats.map((feat): Licence => {
    const marked = feat.flag("license-marked-cats", false);
    const places = ["target-only", "args-only", "both"];
    const place = feat.choice("location", places, marked ? "target-only" : "both");
    return {
      attribute: feat.get("attr"),
      value: feat.attributes.val,
      alsoBy: feat.words("also-licensed-by"),
      location: place === "both" ? place : place === "args-only" ? "arguments" : "target",
      empty: feat.flag("license-empty-cats", !marked),
      marked,
      instantiate: feat.flag("instantiate", !marked),
    };
  });
  if (licences.some(({ attribute }) => attribute === LEX)) return licences;
  const usual = { alsoBy: [], empty: true, marked: false, instantiate: true };
  return [...licences, { ...usual, attribute: LEX, location: "both" }];
}

export class OpenLexicon implements Lexicon {
  readonly sharing: Sharing;
  readonly empty: readonly Word[];
  readonly #types: Values;
  readonly #macros: ReadonlyMap<string, readonly Element[]>;
  readonly #morphsByStem: ReadonlyMap<string, readonly Element[]>;
  readonly #morphsByWord: ReadonlyMap<string, readonly Element[]>;
  readonly #open: Frame[] = [];
  readonly #usesByStem: ReadonlyMap<string, readonly Use[]>;
  readonly #usesByPred: ReadonlyMap<string, readonly Use[]>;
  readonly #usesByRel: ReadonlyMap<string | undefined, readonly Use[]>;
  /** These keep only what the grammar lists, so they are bounded by its size. */
  readonly #wordsByPred = new Map<string, readonly Word[]>();
  readonly #wordsByRel = new Map<string, readonly Word[]>();

  constructor(lexicon: Element, morph: Element, types: Values, rules: readonly Draft[]) {
    this.#types = types;
    this.#macros = groupBy(morph.all("macro"), (macro) => macro.get("name"));
    // A gesture is made along with a word, and is no word of the text.
    const morphs = morph.all("entry").filter((one) => !one.flag("coart", false));
    this.#morphsByStem = groupBy(morphs, stemOf);
    this.#morphsByWord = groupBy(morphs, (one) => one.get("word"));
    const drafts: Draft[] = [];
    const uses = lexicon.all("family").flatMap((family) => this.#readFamily(family, drafts));
    this.#usesByStem = groupBy(uses, ({ stem }) => stem);
    this.#usesByPred = groupBy(uses, ({ pred }) => pred);
    this.#usesByRel = groupBy(uses, ({ frame }) => frame.indexRel);

    const written = new Map<string, string[]>();
    for (const macro of morph.all("macro")) {
      const draft = new Draft(macro, types);
      draft.addMeaning(macro);
      for (const fs of macro.all("fs")) {
        const atom = draft.atom("", fs.get("id"));
        draft.overwrite(atom, fs);
        written.set(atom.id, [...written.get(atom.id) ?? [], ...atom.features.keys()]);
      }
    }
    this.sharing = new Sharing(distributiveOf(lexicon), drafts, rules, written);
    this.empty = this.#byRel(NO_MEANING).filter(({ entry }) => entry.meaning.length === 0);
  }

  wordsFor({ kind, name, value }: Predication): readonly Word[] {
    if (kind !== "pred") return this.#byRel(name);
    const listed = this.#byPred(value);
    const placeholder = listed.length === 0 ? placeholderOf(value) : undefined;
    if (!placeholder) return listed;
    return this.#byPred(placeholder).map((word) => standingFor(word, placeholder, value));
  }

  predicates(): string[] {
    return [...this.#morphsByStem.keys(), ...this.#usesByPred.keys()];
  }

  spellings(): Iterable<string> {
    return this.#morphsByWord.keys();
  }

  write(words: readonly Word[]): string {
    return words.map(({ form }) => form).join(" ");
  }

  read(sentence: string): Lattice {
    const tokens = sentence.match(/\S+/g) ?? [];
    const readings = tokens.map((token) => {
      const [listed, plain] = [this.#byWord(token), withoutAccent(token)];
      const placeholder = listed.length === 0 ? placeholderOf(plain) : undefined;
      if (!placeholder) return listed;
      return this.#byWord(placeholder + token.slice(plain.length))
        .map((word) => standingFor(word, placeholder, plain));
    });
    const arcs = readings.flatMap((words, from) =>
      words.map((word) => ({ from, to: from + 1, word, position: from }))
    );
    const unknown = tokens.filter((_, at) => readings[at].length === 0);
    return { arcs, end: tokens.length, tokens, unknown };
  }

  /** Each entry is read once now, so that a fault in it shows when the grammar is loaded. */
  #readFamily(family: Element, drafts: Draft[]): Use[] {
    return family.all("entry").flatMap((element) => {
      const draft = new Draft(element, this.#types);
      draft.categoryIn(element);
      drafts.push(draft);
      if (!element.flag("active", true)) return [];
      const frame: Frame = {
        family: family.get("name"),
        pos: family.get("pos"),
        element,
        indexRel: element.attributes.indexRel ?? family.attributes.indexRel,
        built: new Map(),
      };
      const { stem = DEFAULT } = element.attributes;
      if (stem !== DEFAULT) return [{ frame, stem, pred: stem }];
      if (!family.flag("closed", false)) this.#open.push(frame);
      return family.all("member").map((member) => {
        const stem = member.get("stem");
        return { frame, stem, pred: member.attributes.pred ?? stem };
      });
    });
  }

  #usesOf(stem: string): Use[] {
    const listed = this.#usesByStem.get(stem) ?? [];
    const open = this.#open.filter((frame) => !listed.some((use) => use.frame === frame));
    return [...listed, ...open.map((frame) => ({ frame, stem, pred: stem }))];
  }

  #byWord(word: string): Word[] {
    return (this.#morphsByWord.get(word) ?? []).flatMap((morph) =>
      this.#usesOf(stemOf(morph)).flatMap((use) => this.#word(morph, use) ?? [])
    );
  }

  #byPred(pred: string): readonly Word[] {
    let words = this.#wordsByPred.get(pred);
    if (words) return words;
    if (!this.#morphsByStem.has(pred) && !this.#usesByPred.has(pred)) return NONE;
    const uses = new Set([...this.#usesOf(pred), ...this.#usesByPred.get(pred) ?? []]);
    words = this.#wordsOf([...uses].filter((use) => use.pred === pred));
    this.#wordsByPred.set(pred, words);
    return words;
  }

  #byRel(name: string): readonly Word[] {
    const uses = this.#usesByRel.get(name);
    if (!uses) return NONE;
    if (!this.#wordsByRel.has(name)) this.#wordsByRel.set(name, this.#wordsOf(uses));
    return this.#wordsByRel.get(name)!;
  }

  #wordsOf(uses: readonly Use[]): Word[] {
    return uses.flatMap((use) =>
      (this.#morphsByStem.get(use.stem) ?? []).flatMap((morph) => this.#word(morph, use) ?? [])
    );
  }

  #word(morph: Element, { frame, pred }: Use): Word | undefined {
    if (morph.get("pos") !== frame.pos) return undefined;
    const name = frame.element.get("name");
    const names = [frame.family, name, `${frame.family}.${name}`];
    if (morph.words("excluded").some((one) => names.includes(one))) return undefined;
    const key = `${morph.attributes.macros}|${morph.attributes.class}|`;
    let entry = frame.built.get(key) ?? frame.built.get(key + pred);
    if (!entry) {
      const draft = new Draft(frame.element, this.#types, pred);
      const category = draft.categoryIn(frame.element);
      this.#inflect(draft, morph);
      entry = { name: frame.family, category, meaning: draft.meaning, cost: 0 };
      frame.built.set(draft.specific ? key + pred : key, entry);
    }
    return { form: morph.get("word"), pred, entry, cost: 0 };
  }

  #inflect(draft: Draft, morph: Element): void {
    for (const macro of morph.words("macros").flatMap((name) => this.#macros.get(name) ?? [])) {
      for (const fs of macro.all("fs")) {
        for (const atom of draft.atoms) if (atom.id === fs.get("id")) draft.overwrite(atom, fs);
      }
      draft.addMeaning(macro);
    }
    if (morph.attributes.class) draft.narrow(morph.attributes.class);
    this.sharing.expand(draft);
  }
}

function standingFor({ form, entry, cost }: Word, placeholder: string, token: string): Word {
  return { form: form.replace(placeholder, () => token), pred: token, entry, cost };
}
