/** Small classes of nouns, adverbs and prepositions that bear on order and reference. */
import { wordSet, wordTable } from "./table.ts";

const genders = wordTable(
  `man,male boy,male father,male son,male brother,male husband,male uncle,male king,male
  prince,male woman,female girl,female mother,female daughter,female sister,female wife,female aunt,female
  queen,female princess,female actress,female waitress,female
  Mr,male Sir,male Lord,male Mrs,female Ms,female Miss,female Dame,female Lady,female`,
);

/** The gender that a noun or a title gives. */
export function nounGender(noun: string): "male" | "female" | undefined {
  const gender = genders().get(noun)?.[0];
  return gender === "male" || gender === "female" ? gender : undefined;
}

export const isTimeNoun: (noun: string) => boolean = wordSet(
  `second minute hour day week weekend month quarter
  year decade century season morning afternoon evening night time term spring summer autumn winter weekday
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday`,
);

/** Adverbs that stand before the main verb unless an author put them elsewhere. */
export const isMedialAdverb: (adverb: string) => boolean = wordSet(
  `also never always often still already just
  likewise similarly therefore thus nevertheless consequently subsequently
  only even ever both each all usually sometimes rarely seldom currently now then probably certainly really
  almost nearly no_longer recently originally previously formerly mainly mostly generally finally first
  normally typically commonly occasionally frequently hardly barely actually simply merely further last
  otherwise therefore thus`,
);

/** Prepositions that put a thing in a place, and beside one. */
export const ENCLOSING = "in at on inside within";
export const ADJACENT =
  "near by beside opposite behind outside next_to close_to along alongside off";
const [isEnclosing, isAdjacent] = [wordSet(ENCLOSING), wordSet(ADJACENT)];

/** Of two places after a noun, the enclosing one comes first. */
export function placeRank(preposition: string): number | undefined {
  return isEnclosing(preposition) ? 0 : isAdjacent(preposition) ? 1 : undefined;
}

/** Nouns for a property of a thing, which "it" is not taken to mean. */
export const isAttributeNoun: (noun: string) => boolean = wordSet(
  `rating price range score quality value cost size weight length height width depth area volume
  capacity population rate speed level colour color shape age reputation name status atmosphere
  total average median high low peak number share lifespan life uptime latency`,
);
