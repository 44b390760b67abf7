/** Builds the tables of parts of speech and of irregular forms from npm packages. See NOTICES.md. */
import { createRequire } from "node:module";
import { frontCoded, isPlainWord, writeTables } from "./tables.ts";

interface Wink {
  readonly lexicon: Record<string, string[]>;
  readonly wnWords: Record<string, number>;
  readonly wnWordSenses: number[][];
  readonly wnSenses: string[];
  readonly wnVerbExceptions: Record<string, string>;
}

const require = createRequire(import.meta.url);
const wink: Wink = require("wink-lexicon");
const verbs: Record<string, string[][]> = require("english-verbs-irregular/dist/verbs.json");

const sensesOf = (word: string): string[] =>
  Object.hasOwn(wink.wnWords, word)
    ? wink.wnWordSenses[wink.wnWords[word]].map((at) => wink.wnSenses[at])
    : [];

// Capitals come from the frequency-ordered lexicon, the commonest first; lower case from WordNet.
const LETTERS: Record<string, string> = {
  NN: "N",
  NNS: "S",
  VB: "V",
  VBP: "V",
  VBZ: "Z",
  VBD: "D",
  VBN: "P",
  VBG: "G",
  JJ: "J",
  JJR: "C",
  JJS: "T",
  RB: "R",
};
const codes = new Map<string, string>();
for (
  const word of new Set(
    [...Object.keys(wink.lexicon), ...Object.keys(wink.wnWords)].filter(isPlainWord),
  )
) {
  const tags = Object.hasOwn(wink.lexicon, word) ? wink.lexicon[word] : [];
  // The source tags a few plurals as adjectives or participles.
  const stray = (tag: string): boolean =>
    /[^usai]s$|^has$/.test(word) && /^(JJ|VBN|VBD)$/.test(tag);
  const common = [...new Set(tags.map((tag) => stray(tag) ? "" : LETTERS[tag] ?? ""))].join("");
  const senses = sensesOf(word);
  const nouns = senses.filter((sense) => sense.startsWith("noun"));
  // WordNet lists names in lower case, so a noun that could be one is left out.
  const mayBeName = nouns.some((sense) => /person|location|object|group/.test(sense));
  const obscure = word.length > 11 || nouns.every((sense) => /plant|animal|body/.test(sense));
  const rare = [
    nouns.length > 0 && (common !== "" || !(mayBeName || obscure)) ? "n" : "",
    senses.some((sense) => sense.startsWith("verb")) ? "v" : "",
    senses.includes("adj.all") && !/(ous|ive|able|ible|less|ful|ical|ed)$/.test(word) ? "j" : "",
    senses.includes("adv.all") && !word.endsWith("ly") ? "r" : "",
  ].filter((letter) => !common.includes(letter.toUpperCase())).join("");
  if (common + rare !== "") codes.set(word, common + rare);
}
writeTables("tags_data.ts", "Words and their parts of speech, front-coded.", {
  TAGGED: frontCoded(codes, "n"),
});

const regular = (verb: string, past: string): boolean =>
  [verb.replace(/e?$/, "ed"), verb + verb.at(-1) + "ed", verb.slice(0, -1) + "ied"].includes(past);
const strong = Object.entries(verbs)
  .filter(([verb, [[past, participle]]]) =>
    isPlainWord(verb) && !(regular(verb, past) && past === participle)
  )
  .map(([verb, [[past, participle]]]) =>
    [verb, past, ...past === participle ? [] : [participle]].join(",")
  );
const doubling = Object.entries(wink.wnVerbExceptions)
  .filter(([form, verb]) =>
    isPlainWord(verb) && [`${verb}${verb.at(-1)}ed`, `${verb}${verb.at(-1)}ing`].includes(form)
  )
  .map(([, verb]) => verb)
  .filter((verb) => /[aeiou][^aeiou]+[aeiou]/.test(verb) && !/[ls]$/.test(verb));
writeTables("forms_data.ts", "Irregular forms.", {
  STRONG_VERBS: strong.join(" "),
  DOUBLING_VERBS: [...new Set(doubling)].join(" "),
});
