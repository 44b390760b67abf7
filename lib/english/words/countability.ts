/** Which nouns take "a". */
import { headOf, isInvariant, isPluralOnly, isSingular } from "./plural.ts";
import { wordSet } from "./table.ts";

const isListedMass = wordSet(
  `access accommodation acne advertising agriculture air alcohol aluminium aluminum ammunition
  anaemia anemia anger anxiety applause architecture art asbestos assistance asthma attention
  bacon bait bandwidth barley bedlinen beef blood bluetooth brass bread broadband broccoli butter
  cardboard care cargo cash cashmere cement chalk childcare clay coal commerce compost concrete
  confidence connectivity consent constipation copper corn cotton courage coverage crockery
  cutlery damage dampness decor denim detergent diarrhea diarrhoea dirt drainage dust décor
  education electricity employment energy entertainment enthusiasm expertise fame fatigue
  fertiliser fertilizer flour foam fog foliage food freight fuel fun garlic gasoline glue gluten
  gold golf granite grass gravel grease guidance hay health healthcare heat honey humidity hygiene
  ice inflation infrastructure ink insomnia insulation insurance internet jazz labor labour land
  laundry leather legislation leisure linen litter luck lumber mail maintenance manure meat
  merchandise mileage milk moisture money mortar mud mulch nausea nutrition nylon oil overtime
  oxygen paint paperwork pasta patience peace petrol photography plaster plastic plywood pneumonia
  poetry pollution polyester pork postage poverty power privacy produce progress protection rain
  recreation refrigeration reliability safety salt sand sanitation seafood security sewage shampoo
  signage silk silver sleet smoke snow soap soccer soil spinach stationery steam steel storage
  suede sugar sunlight sunshine supervision support syrup tar tennis thunder timber tinsel tofu
  toothpaste tourism transport transportation trash travel tuition turf turnover upholstery
  varnish vegetation velvet ventilation vinegar visibility wallpaper warmth waste water wax wealth
  weather wheat wi-fi wifi wildlife wool yeast yoga`,
);
/** Nouns that stand with "a" or without it: "a coffee", "coffee". */
const isEither = wordSet(
  `acid adhesive artwork beer brandy breakfast bronze cake champagne charm cheese chicken chocolate
  cider cloth coffee comfort cream cuisine design diesel dinner fashion fiber fibre fleece fruit
  gear glass help juice lace lead lettuce lunch marble music paper pizza port revenue rubber rum
  service shade slate soup space stock straw style tea technology vinyl whiskey whisky wine wood
  work`,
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
/** A noun in "as", "is", "os" or "us" may be a singular, as "atlas" and "kouros" are. These are not. */
const VOWEL_PLURAL =
  /((are|ide|sof|vill|saun|camer|pizz|extr|sp|te|se|banan|pergol|verand|umbrell|cinem|vist|past|tap)as|(di|ti|ri|li|de|re|ot|an|eb|nd|ad|ac|at|ng|in|em|ic|rit|log|ess)os|(menu|guru|emu|eau|taxi|ski|kiwi|bikini|jacuzzi)s)$/;
/** These are one thing as often as several. */
const EITHER_NUMBER =
  /(series|species|means|chassis|corps|^mews|..works|barracks|crossroads|headquarters|ceps|['’]s)$/;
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
  if (EITHER_NUMBER.test(word) || isSingular(word)) return false;
  return isPluralOnly(word) || IRREGULAR_PLURAL.test(word) || VOWEL_PLURAL.test(word) ||
    /^\p{L}.*([^aiosu]|oo)s$/u.test(word);
}

/** Whether a phrase names one thing and needs an article, names several, or needs none. */
export function numberOfPhrase(phrase: string): "one" | "several" | "bare" {
  if (isMassNoun(phrase) || /(^| )news$/.test(phrase)) return "bare";
  return isPluralWord(headWordOf(phrase)) ? "several" : DETERMINED.test(phrase) ? "bare" : "one";
}
