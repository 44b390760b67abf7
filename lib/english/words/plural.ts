/** Plurals of nouns and of the phrases that they head. */
import { wordSet, wordTable } from "./table.ts";

const listed = wordTable(
  `go,goes ox,oxen die,dice penny,pennies quiz,quizzes fez,fezzes whiz,whizzes
  criterion,criteria phenomenon,phenomena automaton,automata datum,data bacterium,bacteria stratum,strata
  curriculum,curricula erratum,errata addendum,addenda ovum,ova quantum,quanta spectrum,spectra medium,media
  memorandum,memoranda millennium,millennia symposium,symposia alumnus,alumni cactus,cacti fungus,fungi
  nucleus,nuclei radius,radii stimulus,stimuli locus,loci bacillus,bacilli bronchus,bronchi genus,genera
  corpus,corpora alga,algae larva,larvae alumna,alumnae vertebra,vertebrae nebula,nebulae matrix,matrices
  vertex,vertices vortex,vortices codex,codices appendix,appendices axis,axes testis,testes louse,lice
  chateau,chateaux tableau,tableaux gateau,gateaux kibbutz,kibbutzim graffito,graffiti paparazzo,paparazzi
  this,these that,those passerby,passersby dice,dice madam,madams hoof,hooves`,
);

/** Endings that keep their plural inside a compound: "grandchild", "penknife". */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(child)$/, "$1ren"],
  [/person$/, "people"],
  [
    /(?<!^hu|^nonhu|^superhu|^subhu|^ger|^ro|sha|talis|cai|cay|otto|^nor|dober|walk|pull|^dol|^brah)man$/,
    "men",
  ],
  [/foot$/, "feet"],
  [/tooth$/, "teeth"],
  [/(?<!mon)goose$/, "geese"],
  [/mouse$/, "mice"],
  [/(kni|wi|(?<!low|mid)li)fe$/, "$1ves"],
  [/(shel|sel|^el|hal|cal|wol|lea|loa|shea|thie|scar|whar)f$/, "$1ves"],
  [/(?<=.[^s])sis$/, "ses"],
  [/(potat|tomat|her|ech|vet|torped|embarg|volcan|mosquit|domin|buffal|tornad|carg)o$/, "$1oes"],
  [/(stomach|monarch|iarch|garch|epoch|eunuch|loch|tech|czech|ptych|psych)$/, "$1s"],
  [/(s|x|z|ch|sh)$/, "$1es"],
  [/(^|stand|lay|fly|drive)by$/, "$&s"],
  [/([^aeiou]|qu)y$/, "$1ies"],
];
const UNCHANGED =
  /(sheep|deer|fish|(air|space|hover|water)craft|ware|^moose|^swine|^bison|^salmon|^trout|^cod|offspring|series|species|hertz|^chassis|^corps|^means|^news|[^ec]ese|^swiss|^yen|^yuan|^elk|^precis|rendezvous|^pas)$/;

/** Whether a noun has only a plural, or is already an irregular one. */
export const isPluralOnly: (noun: string) => boolean = wordSet(
  `trousers jeans pants shorts tights leggings pyjamas
  pajamas scissors pliers tongs tweezers shears glasses sunglasses goggles binoculars headphones earphones
  clothes goods thanks earnings savings belongings surroundings outskirts premises headquarters crossroads
  barracks police cattle people children men women feet teeth mice geese data media criteria personnel
  odds riches remains proceeds congratulations overalls dungarees`,
);

export const isInvariant = wordSet(
  `information equipment furniture luggage baggage advice feedback homework
  knowledge research evidence traffic music rice physics mathematics economics politics athletics
  staff livestock poultry machinery jewellery jewelry clothing scenery garbage rubbish
  horsepower pence mi deg kcal`,
);
/** Singular nouns that look plural. */
export const isSingular: (noun: string) => boolean = wordSet(
  "lens gas atlas canvas bias alias pancreas cosmos thermos rhinoceros summons yes pos",
);
const isLink = wordSet("of in at on to de du for by with");
const isParticle = wordSet("by up on off out in down through over back about");
const isPostposed = wordSet(
  "general martial laureate elect apparent public designate errant royal",
);

function pluralOfWord(word: string): string {
  if (/[A-Z\d.]$/.test(word) && word.length > 1) {
    return word + (/[A-Z]{4}(S|X|CH|SH)$/.test(word) ? "es" : "s");
  }
  const lower = word.toLowerCase();
  const named = word !== lower;
  if (isPluralOnly(lower) || isInvariant(lower) || UNCHANGED.test(lower)) return word;
  if (/[^suia]s$/.test(lower) && !named && !isSingular(lower)) return word;
  // "The Kennedys", but "Cities".
  if (
    named && /[^aeiou]y$/.test(lower) &&
    !/(ty|[aoe]ry|try|cy|gy|pany|mily|lady|body|demy|bly|sy)$/.test(lower)
  ) {
    return word + "s";
  }
  const [pattern, ending] = ENDINGS.find(([pattern]) => pattern.test(lower)) ?? [/$/, "s"];
  const plural = listed().get(lower)?.[0] ?? lower.replace(pattern, ending);
  let kept = 0;
  while (kept < lower.length && lower[kept] === plural[kept]) kept++;
  return word.slice(0, kept) + plural.slice(kept);
}

/** Which word of a compound takes the ending. */
export function headOf(words: readonly string[]): number {
  const last = words.length - 1;
  if (
    /^(jack|will|stick|good|free|know|back|face|one|merry|forget|hand|pick)$/.test(words[0]) &&
    last > 1
  ) {
    if (words[1] !== "of") return last;
  }
  const link = words.findIndex((word, at) => at > 0 && at < last && isLink(word.toLowerCase()));
  if (link > 0) return link - 1;
  if (last === 0) return 0;
  const before = words[last - 1].toLowerCase();
  if (isParticle(words[last])) {
    if (/^(day|night|evening|afternoon|morning|week|weekend)$/.test(before)) return last - 1;
    return /(er|ing)$/.test(before) && !/^(cover|lay|take|hover|higher|power|pepper)$/.test(before)
      ? last - 1
      : last;
  }
  const rank = /^(major|lieutenant|brigadier|star)$/.test(before);
  return isPostposed(words[last].toLowerCase()) && !rank ? last - 1 : last;
}

export function plural(phrase: string): string {
  const [, core, aside] = /^(.*?)(\s*\([^()]*\))?$/s.exec(phrase)!;
  if (/\bstill life$/.test(core)) return `${core}s${aside ?? ""}`;
  if (/^woman \S+$/.test(core)) return `women ${plural(phrase.slice(6))}`;
  const spaced = core.split(/(\s+)/);
  const at = 2 * headOf(spaced.filter((_, i) => i % 2 === 0));
  const hyphenated = spaced[at].split("-");
  const head = headOf(hyphenated);
  hyphenated[head] = pluralOfWord(hyphenated[head]);
  spaced[at] = hyphenated.join("-");
  return spaced.join("") + (aside ?? "");
}
