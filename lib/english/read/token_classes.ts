/** What can be told of a token without parsing its sentence. */
import { memoize } from "../../diagnostics/cache.ts";
import { wordSet } from "../words/table.ts";
import { readings } from "../words/tags.ts";
import { writtenEnglish } from "../written.ts";

export const isFunctionToken: (token: string) => boolean = wordSet(
  `a an the this these that which who whom and with both each all also neither either not n't twice
  times am is are was were be been being has have had having do does did will to its his him her
  their them 's ’s ' ’ , . ; : ? ! ( ) — – -`,
);

/** Tokens that features can give, and that no node need stand for. */
export const FEATURE_TOKEN =
  /^(?!;$)\P{L}+$|^(is|are|was|were|am|be|been|being|ha(s|ve|d|ving)|do|does|did|will|to|not|n['’]t|['’]s|that|both|n?either|only)$/u;

/** Tokens that may begin a reference to an entity named before. */
export const isAnaphoric: (token: string) => boolean = wordSet(
  "it its he him his she her they them their this these the",
);

/** Every lemma that a lower-case token may be a form of. */
export const lemmasOf = memoize(20_000, (form: string): readonly string[] => {
  const listed = writtenEnglish().byForm(form === "i" ? "I" : form)
    .flatMap(({ pred, entry }) => entry.name === "marker" ? [] : pred);
  const open = /^\p{Ll}/u.test(form) ? readings(form).map(({ lemma }) => lemma) : [];
  return [
    ...new Set(
      [form, form.replace(/(?<=...)ing$/, ""), ...listed, ...open].map((word) =>
        word.toLowerCase()
      ),
    ),
  ];
});
