/** Auxiliaries, "to" and "not", as the features that the grammar gives a verb for them. */
import { all, isBare, isVerb, lower, type Phrase } from "./trees.ts";

const MODAL = /^(can|could|may|might|must|shall|should|would)$/;

export interface VerbGroup {
  readonly features: Map<string, string>;
  /** The dependents that the features say. */
  readonly said: readonly Phrase[];
  /**
   * The form of its first word: `fin`, `imp` or `inf`, or where that is not the clause's own to
   * say, `base`, `ing`, `en` or `pass`.
   */
  readonly form: string;
  /** Whether it has a word that could come before a subject. */
  readonly inverts: boolean;
}

function isIng({ features: { VerbForm, Tense } }: Phrase): boolean {
  return VerbForm === "Ger" || (VerbForm === "Part" && Tense !== "Past");
}

function isParticiple({ features: { VerbForm, Tense } }: Phrase): boolean {
  return VerbForm === "Part" && Tense === "Past";
}

function featureFor(word: Phrase, verb: Phrase): readonly [string, string] | undefined {
  const lemma = lower(word);
  if (lemma === "will") return ["tense", "fut"];
  if (MODAL.test(lemma)) return ["modal", lemma];
  if (word === verb) return undefined;
  if (lemma === "have") return ["perf", "+"];
  if (lemma === "do") return ["stressed", "+"];
  if (lemma === "get") return ["voice", "get"];
  if (lemma !== "be") return undefined;
  return word.relation === "aux:pass" ? ["voice", "pass"] : ["prog", "+"];
}

/** Whether a verb is an auxiliary whose own verb is left out, as in "she can" and "I do not". */
export function isElliptical(verb: Phrase, { features }: VerbGroup): boolean {
  if (verb.upos !== "AUX") return false;
  return featureFor(verb, verb) !== undefined || (lower(verb) === "do" && features.has("neg"));
}

/** `verb` is the head of the clause, or its copula. */
export function verbGroupOf(clause: Phrase, verb: Phrase): VerbGroup {
  const features = new Map<string, string>();
  const helpers = [...all(clause, "aux").filter(isBare), ...verb.upos === "AUX" ? [verb] : []]
    .filter((word) => {
      const [name, value] = featureFor(word, verb) ?? [];
      return name && value && !features.has(name) && features.set(name, value);
    });
  const words = [...helpers, verb].filter(isVerb);
  const finite = words.find(({ features }) => features.VerbForm === "Fin");
  const to = all(clause, "mark").find((mark) => lower(mark) === "to" && isBare(mark));
  let form = "base";
  if (features.has("modal") || features.has("tense")) form = "fin";
  else if (finite) form = finite.features.Mood === "Imp" ? "imp" : "fin";
  else if (to && !(words.length === 1 && isIng(verb))) form = "inf";
  else if (words.some(isIng) && !features.has("prog")) form = "ing";
  else if (words.every(isParticiple)) form = verb.features.Voice === "Pass" ? "pass" : "en";
  if (form === "fin" && !features.has("modal") && !features.has("tense")) {
    features.set("tense", finite?.features.Tense === "Past" ? "past" : "pres");
  }
  const inverts = form === "fin" &&
    (helpers.length > 0 || verb.upos === "AUX" || lower(verb) === "be");
  const negated = form === "imp" ? features.has("stressed") : inverts || /^(inf|ing)$/.test(form);
  const not = all(clause, "advmod").find((one) => negated && lower(one) === "not" && isBare(one));
  if (not) features.set("neg", "+").delete("stressed");
  return {
    features,
    said: [...helpers, ...not ? [not] : [], ...to && form === "inf" ? [to] : []],
    form,
    inverts,
  };
}
