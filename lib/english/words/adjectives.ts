/**
 * What is known of common adjectives (model-labelled). A value may be one, so these lists go
 * wherever texts are generated. An adjective that is in none of them is treated with caution.
 */
import { listedAs, wordSet, wordTable } from "./table.ts";

const OPINIONS =
  `good bad great nice excellent lovely beautiful ugly decent superb mediocre poor fine wonderful
  terrible delicious tasty famous popular charming elegant stylish cheap expensive affordable
  comfortable friendly pleasant amazing pretty reliable useful handsome perfect awful outstanding
  inexpensive pricey cosy cozy luxurious attractive unreliable unpopular convenient dull boring
  exciting impressive disappointing safe unsafe dangerous risky`;

/** From the outermost to the nearest to the noun. */
const ORDER: readonly string[] = [
  `first second third last next other same only main many several few overall free complimentary
  unlimited limited discounted extra additional optional former alleged possible`,
  OPINIONS,
  "big small large little huge tiny tall short long wide narrow high low enormous compact spacious deep vast giant slim roomy",
  `heavy light soft hard hot cold warm cool quiet loud fast slow clean dirty dry wet thick thin strong
  bright dark smooth rough sharp fresh busy sturdy noisy lightweight sunny spicy mild sweet simple`,
  "old new young ancient modern antique vintage recent elderly",
  "round square oval flat rectangular circular triangular curved",
  "red blue green yellow black white grey gray brown pink purple orange golden navy beige",
  "",
  "wooden metal plastic cotton leather silk woollen woolen wool steel glass stone ceramic paper silver gold oak linen",
  "electric digital medical electronic wireless mechanical solar public private national local mobile vegan vegetarian",
];
const ranks = wordTable(
  ORDER.flatMap((words, rank) => words.split(/\s+/).map((word) => `${word},${rank}`)).join(" "),
);

/** The rank of any word with a capital. */
export const ORIGIN_RANK = 7;

/** How near its noun an adjective stands: limiting 0, opinion 1, size 2, ... origin 7, material 8, type 9. */
export function adjectiveRank(adjective: string): number | undefined {
  const word = adjective.slice(adjective.lastIndexOf(" ") + 1);
  if (/^\d+(st|nd|rd|th)$/.test(word)) return 0;
  const rank = ranks().get(listedAs(word))?.[0];
  if (rank !== undefined) return Number(rank);
  return /^\p{Lu}/u.test(word)
    ? ORIGIN_RANK
    : /..(ic|ical|ial|ural|onal)$/.test(word)
    ? 9
    : undefined;
}

const isOpinion = wordSet(OPINIONS);

/** These sum a thing up, so that the evidence for them is their reason too. "Dangerous" only describes. */
export const isVerdictWord: (adjective: string) => boolean = wordSet(
  `good great excellent superb outstanding perfect decent mediocre bad terrible awful best worst better
  worse top ideal suitable unsuitable worthwhile worth eligible ineligible recommended`,
);

/** Endings that make a description of any stem: "waterproof", "sugar-free". */
const DESCRIBING =
  /..(proof|resistant|free|friendly|less|priced|rated|sized|made|powered|[^f]ful|[^r]ious)$/;

/** Whether it means the same before a noun for a thing as it does after "be". */
export function isAttributiveWord(word: string): boolean {
  const rank = Number(ranks().get(listedAs(word))?.[0] ?? 0);
  return (rank > 0 && !/^(fine|public|private|local|national)$/.test(word)) ||
    DESCRIBING.test(word) ||
    (/....able$/.test(word) && !/(avail|^un|li|compar|cap)able$/.test(word));
}

/** Whether a word with a capital has the ending of a nationality. */
export function looksNational(word: string): boolean {
  return /(ish|ese|ian|ican|ench)$/.test(word);
}

/** These mean the same before a noun for a person: a tall chef is tall, but a good one need not be good. */
export const describesPerson: (adjective: string) => boolean = wordSet(
  "tall famous friendly handsome charming young elderly retired popular wealthy",
);

/** States that one thing is in by itself, and for a time. */
const isState = wordSet(
  `healthy unhealthy down up offline online open closed shut full empty available unavailable ready
  late early overdue due broken faulty damaged missing sick ill injured fit tired hungry absent
  present vacant occupied active inactive idle unreachable valid invalid complete incomplete
  optional mandatory compulsory free included delayed cancelled canceled unbeaten cloudy rainy windy
  foggy normal abnormal negative positive elevated stable unstable degraded operational pending`,
);
const isLasting = wordSet(
  "scarce plentiful rare common dear nutritious toxic loyal popular healthy unhealthy important",
);

/** Whether it says what a kind of thing is like: "rooms are small", but not "rooms are vacant". */
export function isCharacteristic(word: string): boolean {
  return isLasting(word) || isOpinion(word) || (isAttributiveWord(word) && !isState(word));
}

/** Whether "A and B are …" can only mean that each is. It cannot with "compatible" or "similar". */
export function holdsOfEach(word: string): boolean {
  const listed = ranks().has(listedAs(word)) && adjectiveRank(word)! > 0 || isState(word) ||
    isLasting(word);
  return listed && word !== "friendly" || DESCRIBING.test(word);
}

/** Whether the first word of a value looks like an adjective, where nothing else can tell. */
export function looksAdjectival(word: string): boolean {
  return adjectiveRank(word) !== undefined || isState(word) || isLasting(word) ||
    isAttributiveWord(word) || /..ed$|...(ous|ive|ible|ish|ly|al|ary|ant|ent)$|-/.test(word);
}
