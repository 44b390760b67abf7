/** The words that tie one clause to another, and what each claims. */
import { wordSet } from "./words/table.ts";

/**
 * A connective marks one of its two clauses: the one that it opens, or stands in. `reason` and
 * `effect` say which part of a cause that clause is, and `earlier` and `later` when it happened.
 */
export type ConnectiveKind =
  | "additive"
  | "specifying"
  | "adversative"
  | "denying"
  | "reason"
  | "effect"
  | "earlier"
  | "later";

const LISTED: readonly (readonly [ConnectiveKind, (pred: string) => boolean])[] = [
  [
    "additive",
    wordSet(
      `too as_well as_well_as along_with together_with in_addition in_addition_to besides plus apart_from
      aside_from moreover furthermore further additionally but_also not_only and_also like likewise similarly
      equally while whilst meanwhile at_the_same_time semicolon colon dash en-dash hyphen respectively
      in_fact indeed in_particular finally lastly overall or nor again as_with in_common_with`,
    ),
  ],
  ["specifying", wordSet("for_example for_instance specifically namely")],
  [
    "adversative",
    wordSet(
      `but yet and_yet whereas although though even_though unlike despite in_spite_of compared_to
      compared_with however nevertheless nonetheless still even_so by_contrast in_contrast
      on_the_other_hand conversely alternatively regardless admittedly`,
    ),
  ],
  ["denying", wordSet("but_not instead instead_of rather_than")],
  [
    "reason",
    wordSet(
      "because since as for given_that now_that because_of due_to thanks_to as_a_result_of after_all",
    ),
  ],
  [
    "effect",
    wordSet(
      `so and_so so_that as_a_result therefore thus hence consequently accordingly correspondingly
      which_is_why which_means_that that_is_why this_is_why`,
    ),
  ],
  [
    "earlier",
    wordSet("after once when following as_soon_as earlier beforehand previously first firstly"),
  ],
  [
    "later",
    wordSet(
      `then and_then before prior_to afterwards afterward after_that next later subsequently
      thereafter eventually second secondly`,
    ),
  ],
];

/** The content words of which phrases such as "on top of that" and "for that reason" are made. */
const PHRASAL: readonly (readonly [ConnectiveKind, (word: string) => boolean])[] = [
  ["effect", wordSet("reason result consequence case account end")],
  ["later", wordSet("afterwards soon shortly")],
  [
    "adversative",
    wordSet(
      `said saying say having being contrary contrast comparison flip side hand upside downside time
      meantime spite may true`,
    ),
  ],
  [
    "additive",
    wordSet(
      `top more same token vein way manner fashion similar like addition added adding add mention boot
      measure good note related other another things words fact matter part well importantly important
      better worse least last only just not respect regard lines what what's course turn`,
    ),
  ],
];
const isSmall = wordSet(
  "a an the this that these it is 's be of on in by to for at with as all even and along much",
);
/** "Because of this" and "after that" point back, and so mark the other clause. */
const OPPOSITES: Partial<Record<ConnectiveKind, ConnectiveKind>> = {
  reason: "effect",
  earlier: "later",
  later: "earlier",
};

function kindIn(table: typeof LISTED, word: string): ConnectiveKind | undefined {
  return table.find(([, holds]) => holds(word))?.[0];
}

/** The kind of a connective that is listed whole. */
export function listedKind(pred: string): ConnectiveKind | undefined {
  return kindIn(LISTED, pred);
}

function phraseKind(words: readonly string[]): ConnectiveKind | undefined {
  const pointing = words.some((word) => word === "that" || word === "this");
  const scoped = words.some((word) => /^(not|only|just)$/.test(word));
  if (scoped && !pointing && !words.includes("mention")) return undefined;
  if (!pointing && !words.some((word) => kindIn(PHRASAL, word))) return undefined;
  const kinds = words.filter((word) => !isSmall(word)).map((word) => {
    const listed = listedKind(word);
    return kindIn(PHRASAL, word) ?? (listed && pointing ? OPPOSITES[listed] ?? listed : listed);
  });
  if (kinds.includes(undefined)) return undefined;
  return kinds.find((kind) => kind !== "additive") ?? "additive";
}

/** What a word, or several joined by `_`, claims; undefined if it is no connective. */
export function connectiveKind(pred: string): ConnectiveKind | undefined {
  return listedKind(pred) ?? (pred.includes("_") ? phraseKind(pred.split("_")) : undefined);
}

/** The words that set a second clause beside the first, for comparison. */
export const isComparing: (word: string) => boolean = wordSet("while whereas");
