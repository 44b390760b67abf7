/** What the names of its facts, and its own name, show of a subject (model-labelled). */
import { personhoodOf } from "../read/annotation.ts";
import { isKnownGivenName, nounClasses } from "../words/lexicon.ts";
import { wordSet } from "../words/table.ts";
import { isCommonWord } from "../words/tags.ts";

const isOfPeople = wordSet(
  `birth born death died nationality citizenship occupation profession spouse married alma salary wage
  gender sex job hire hired employer residence surname`,
);
const isOfThings = wordSet(
  `price cost stock sku material colour color population area capital founded established built
  manufacturer builder publisher ingredient ingredients floor floors bedrooms rooms pages isbn length width
  depth capacity headquarters opened cuisine brand released release launch owner operator location`,
);
const isOfPlaces = wordSet(
  "address postcode zip city town village district location population elevation floors rooms bedrooms latitude near",
);

/** Whether a name could be a person's: two or three words with capitals, and none a noun for a thing. */
export function mayBePersonal(name: string): boolean {
  const words = name.replace(/ \(.*\)$/, "").split(" ");
  const last = words.at(-1)!.toLowerCase();
  return words.length > 1 && words.length < 5 && /^\p{Lu}\D*$/u.test(name) && words[0] !== "The" &&
    (isKnownGivenName(words[0].toLowerCase()) ||
      !words.some((word) => isCommonWord(word.toLowerCase())) || !isCommonWord(last));
}

export function hasGivenName(name: string): boolean {
  return mayBePersonal(name) && isKnownGivenName(name.split(" ")[0].toLowerCase());
}

/** Whether some subjects are people; undefined if nothing shows it. `words` are those of their facts' names. */
export function guessPersonhood(
  names: readonly string[],
  words: readonly string[],
  noun?: string,
): boolean | undefined {
  const known = noun === undefined ? undefined : personhoodOf(noun);
  if (known !== undefined) return known;
  const [human, inanimate] = [isOfPeople, isOfThings].map((test) => words.filter(test).length);
  const share = (test: (name: string) => boolean): number =>
    names.filter(test).length / names.length;
  if (human > inanimate || (share(hasGivenName) >= 0.5 && inanimate === 0)) return true;
  return (inanimate > human && share(hasGivenName) < 0.5) || share(mayBePersonal) < 0.3
    ? false
    : undefined;
}

/** Whether subjects with such facts, or of such a noun, stand in one place. */
export function isPlaced(words: readonly string[], noun?: string): boolean {
  return words.some(isOfPlaces) || /^(building|place|room)$/.test(nounClasses(noun ?? "")[0] ?? "");
}

/** Whether the values of a fact of this name are places. */
export function namesPlace(words: readonly string[]): boolean {
  return /^(place|location|city|town|country|state|region|district|county|capital|site)$/i.test(
    words.at(-1) ?? "",
  );
}

/** Whether a name takes "the" by its form: "the Bank of Wales", "the Trade Union League". */
export function takesArticle(name: string): boolean {
  const words = name.split(/,? /);
  if (words.length < 2 || !/^\p{Lu}\p{Ll}/u.test(name) || /^(The|An?) /.test(name)) return false;
  const head = words[1] === "of" ? words[0] : words.at(-1)!;
  return words[1] === "of" && isCommonWord(head.toLowerCase()) && nounClasses(head).length > 0 &&
      /^(organization|place|group|event|building)$/.test(nounClasses(head)[0]) ||
    /^(States|Kingdom|Republic|Islands|Empire|Union|League|Party|Army|Navy|Force|Corps|Council|Association|Society|Institute|Company|Corporation|War|River|Sea|Ocean|Medal|Award|Prize|Church)$/
      .test(head);
}
