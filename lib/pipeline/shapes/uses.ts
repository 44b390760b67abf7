/** What a domain does with the values of each fact, worked out once. */
import { memoizeWeakly } from "../../diagnostics/cache.ts";
import type { Exposure } from "../../english/stand_ins.ts";
import { partnersOf } from "../../english/words/pairs.ts";
import { childOf, featureOf, type Node, nodesOf } from "../../lf/form.ts";
import { isPersonBy } from "../../lexicalize/kinds.ts";
import {
  type Domain,
  isFixed,
  mark,
  MARKS,
  slotIn,
  type Wording,
} from "../../lexicalize/wording.ts";
import { type Entry, fold } from "../../plan/domain.ts";
import { writtenRules } from "../../rules/builtin.ts";
import { declarationsOf, patternsOf, type RuleSet } from "../../rules/rule.ts";
import type { Format } from "../../values/marks.ts";

/** One argument of a fact, over all its entries and wordings. */
export interface Use extends Exposure {
  /** Whether the search must see its values: a currency's code, or a slot among fixed words. */
  readonly opaque: boolean;
  /** Whether some slot says it with no format. */
  readonly plain: boolean;
  readonly formats: readonly Format[];
  /** The values that have entries of their own, and whether any type has. */
  readonly matches: ReadonlySet<string>;
  readonly typed: boolean;
}

export interface Uses {
  /** By the name of a fact, and then by its number of arguments. */
  of(fact: string, arity: number): readonly Use[] | undefined;
  /** The domain's own words, in lower case. A value that is one of them, or ends with one, may be taken for it. */
  readonly words: ReadonlySet<string>;
  /** Those, and the words that would make an idiom with one of them. */
  bearsOn(word: string): boolean;
}

/** The nodes that hold an argument, each with what it hangs from. */
function placesOf({ forms, slots }: Wording, at: number): { node: Node; rel: string }[] {
  const marks = slots.flatMap(({ parameter }, slot) => parameter === at ? mark(slot) : []);
  return forms.flatMap((
    form,
  ) => [{ node: form, rel: "" }, ...nodesOf(form).flatMap(({ links }) => links)])
    .filter(({ node }) => marks.some((one) => node.pred.includes(one)));
}

/** Whether a number, or a slot that may hold one, stands before a noun. */
function isCounted({ links }: Node, { slots }: Wording): boolean {
  return links.some(({ rel, node }) => {
    const slot = slots[slotIn(node.pred)];
    return rel === "Num" ||
      (rel === "Mod" && slot !== undefined && slot.class !== "adj" && slot.class !== "noun");
  });
}

function useOf(domain: Domain, entries: readonly Entry<Wording>[], at: number): Use {
  const wordings = entries.flatMap((entry) => entry.wordings);
  const slots = wordings.flatMap((wording) => wording.slots);
  const own = slots.filter(({ parameter }) => parameter === at);
  const places = wordings.flatMap((wording) => placesOf(wording, at));
  const parameters = entries.map(({ parameters }) => parameters[at]);
  const kinds = parameters.flatMap(({ kind }) => kind ?? []).map((kind) => ({
    kind,
    ...domain.kinds.get(kind),
  }));
  const isThing = kinds.length === parameters.filter(({ name }) => name !== undefined).length &&
    kinds.every((traits) => isPersonBy(domain, traits, traits.kind) === false);
  const determines = (pred: string): boolean =>
    places.some(({ node }) => childOf(node, "Det")?.pred === pred);
  return {
    opaque: slots.some(({ format }) => format?.currency === at) ||
      places.some(({ node }) =>
        isFixed(node) && node.hint === undefined &&
          wordings.some(({ forms }) => forms.includes(node)) ||
        /\p{Co}[-–]\p{Co}|[\p{Sc}%]/u.test(node.pred)
      ),
    plain: own.length === 0 || own.some(({ format }) => !format),
    formats: [
      ...new Map(own.flatMap(({ format }) => format ? [[format.written, format]] : [])).values(),
    ],
    matches: new Set(
      parameters.flatMap(({ matches }) => matches === undefined ? [] : fold(matches)),
    ),
    typed: parameters.some(({ type }) => type),
    inflected: own.some((slot) => slot.class === "noun") || determines("a") ||
      places.some(({ node }) => childOf(node, "Num")),
    counted: wordings.some((wording) =>
      placesOf(wording, at).some(({ node }) => isCounted(node, wording))
    ),
    personal: !isThing &&
      (kinds.length > 0 ||
        places.some(({ rel }) => rel === "Arg0" || rel === "First" || rel === "Next")),
    articled: determines("the"),
    adjectival: places.some(({ node }) => !featureOf(node, "num")),
    sibilant: kinds.some(({ plural }) => plural) ||
      places.some(({ node }) => featureOf(node, "num") === "pl" || featureOf(node, "collective")) ||
      wordings.some(({ text }) => /\}['’](?!s)/.test(text)),
    unstopped: false,
  };
}

export const usesOf = memoizeWeakly((domain: Domain): Uses => {
  const known = new Map<string, (readonly Use[])[]>();
  const forms = [
    ...[...domain.entries.values()].flat().flatMap(({ wordings }) =>
      wordings.flatMap(({ forms }) => forms)
    ),
    ...[...domain.sentences.values()].flat(),
  ];
  const phrases = [
    ...forms.flatMap(nodesOf).flatMap(({ pred, hint }) => [pred, hint?.form ?? ""]),
    ...[...domain.kinds, ...domain.entities].flatMap((
      [name, { noun = "", short = "" }],
    ) => [name, noun, short]),
  ].map((phrase) => phrase.replace(MARKS, "").toLowerCase());
  let related: ReadonlySet<string> | undefined;
  const relatedWords = (): string[] => [
    ...phrases.flatMap((phrase) => phrase.split(" ")).flatMap((
      word,
    ) => [word, ...partnersOf(word)]),
    ...forms.flatMap(nodesOf).flatMap(({ classes }) =>
      classes.flatMap((name) => /^after:(.*)/.exec(name)?.[1] ?? [])
    ),
  ];
  return {
    words: new Set(
      phrases.flatMap((phrase) => [phrase, phrase.slice(phrase.lastIndexOf(" ") + 1)]),
    ),
    bearsOn: (word) => (related ??= new Set(relatedWords())).has(word),
    of(fact, arity): readonly Use[] | undefined {
      const found = known.get(fact)?.[arity];
      if (found) return found;
      const entries = domain.entries.get(fact)?.filter(({ parameters }) =>
        parameters.length === arity
      );
      if (!entries?.length) return undefined;
      const uses = Array.from({ length: arity }, (_, at) => useOf(domain, entries, at));
      return (known.get(fact) ?? known.set(fact, []).get(fact)!)[arity] = uses;
    },
  };
});

/** The words that rules ask for by name. Those of the built-in ones are reserved. */
export const wordsNamedBy = memoizeWeakly((rules: RuleSet): ReadonlySet<string> => {
  if (rules === writtenRules()) return new Set();
  const patterns = [
    ...rules.all.flatMap(({ from, to }) => [from, to]),
    ...declarationsOf(rules.all).flatMap(({ cases }) => cases.map(({ pattern }) => pattern)),
  ];
  return new Set(
    patterns.flatMap(patternsOf).flatMap(({ preds }) => preds.join(" ").split(/[ _]/)),
  );
});
