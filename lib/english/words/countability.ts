/** Which nouns take "a". */
import { headOf, isInvariant, isPluralOnly, isSingular, plural } from "./plural.ts";
import { wordSet } from "./table.ts";

const isListedMass = wordSet(
  `access accommodation acne advertising agriculture air alcohol aluminium aluminum ammunition anaemia
  anemia anger anxiety applause architecture art artwork asbestos assistance asthma attention bacon
  bandwidth barley beef bluetooth blood bread broadband broccoli butter cardboard care cargo cash
  cashmere cement charm childcare clay coal comfort commerce compost concrete confidence connectivity
  constipation consent copper corn cotton courage coverage crockery cutlery damage dampness decor
  décor denim diarrhea diarrhoea dirt drainage dust education electricity employment energy
  enthusiasm entertainment expertise fame fatigue flour fog foliage food freight fuel fun garlic
  gasoline gear gluten gold golf grass gravel guidance hay health healthcare heat help honey humidity
  hygiene ice inflation infrastructure insomnia insulation insurance internet jazz labor labour land
  laundry leather legislation leisure lettuce linen litter luck lumber mail maintenance marble meat
  merchandise mileage milk moisture money mud nausea nutrition oil overtime oxygen paperwork pasta
  patience peace petrol photography plastic pneumonia poetry pollution polyester pork postage poverty
  power privacy produce progress protection rain recreation refrigeration reliability safety salt
  sand sanitation seafood security sewage shade signage silk silver sleet smoke snow soccer soil
  spinach stationery steam steel storage sugar sunlight sunshine supervision support tennis thunder
  timber tofu tourism transport transportation trash travel tuition turnover upholstery vegetation
  ventilation visibility warmth waste water wealth weather wheat wi-fi wifi wildlife wood wool work
  yoga`,
);
/** Nouns that stand with "a" or without it: "a coffee", "coffee". */
const isEither = wordSet(
  `beer brandy breakfast cake champagne cheese chicken chocolate cider coffee cuisine design dinner
  fashion fruit glass juice lunch music paper pizza port revenue rum service soup space stock style
  tea technology whiskey whisky wine`,
);
/** Most nouns in "-ing" name an activity or a material. These name a thing. */
const isCountedInIng = wordSet(
  `awning bearing beginning being blessing booking briefing building carving casing ceiling clearing
  coating crossing darling drawing dressing duckling dumpling dwelling earring ending engraving evening
  feeling filling finding fitting gathering greeting hearing helping herring holding landing lining
  listing meeting morning mooring offering opening outbuilding outing painting posting pudding ranking
  rating reading recording sapling saving screening seedling serving setting shilling showing sibling
  sighting sitting spelling stocking tasting topping viewing warning wedding`,
);
const MASS_ENDING = /..(ware|wear|(?<!busi|wit|har|ill|weak|like)ness|ology|itis)$/;
const DETERMINED = /^(an?|the|no|some|one|its|his|her|their) /i;
/** Singulars end in "ss", "us", "is" or "as", but so do these plurals. */
const VOWEL_PLURAL =
  /((?<!canv|atl|ali|bi|pancre|^g|christm|tex|dall)as|(menu|guru|emu|eau|taxi|ski|kiwi|bikini|jacuzzi)s)$/;
const IRREGULAR_PLURAL = /((?<!speci|abdo|regi|ra|^[ao]|sta|lu|bitu)men|children|people)$/;

function headWordOf(phrase: string): string {
  const words = phrase.toLowerCase().replace(/\s*\([^()]*\)$/, "").split(/\s+/);
  return words[headOf(words)];
}

/** Whether a phrase names something that is not counted: "underfloor heating", "free Wi-Fi". */
export function isMassNoun(phrase: string): boolean {
  const head = headWordOf(phrase);
  const last = head.slice(head.lastIndexOf("-") + 1);
  return isListedMass(head) || isInvariant(head) || MASS_ENDING.test(last) ||
    (/[aeiouy].*ing$/.test(last) && !isCountedInIng(last));
}

export function mayBeMassNoun(phrase: string): boolean {
  return isEither(headWordOf(phrase)) || isMassNoun(phrase);
}

function isPluralWord(word: string): boolean {
  if (isPluralOnly(word) || IRREGULAR_PLURAL.test(word) || VOWEL_PLURAL.test(word)) return true;
  const either = /(series|species|means|chassis|corps|['’]s)$/.test(word) || isSingular(word);
  return /^\p{L}.+s$/u.test(word) && !either && plural(word) === word;
}

/** Whether a phrase names one thing and needs an article, names several, or needs none. */
export function numberOfPhrase(phrase: string): "one" | "several" | "bare" {
  if (isMassNoun(phrase) || /(^| )news$/.test(phrase)) return "bare";
  return isPluralWord(headWordOf(phrase)) ? "several" : DETERMINED.test(phrase) ? "bare" : "one";
}
