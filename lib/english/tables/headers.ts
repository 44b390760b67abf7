/** What a column's header says: its name in prose, its unit, and whether its numbers add up. */
import { currencyOf, signOf } from "../../values/currencies.ts";
import { isMassNoun, mayBeMassNoun, numberOfPhrase } from "../words/countability.ts";
import { isAlsoName, isKnownGivenName, nounClasses } from "../words/lexicon.ts";
import { isLikelyName } from "../words/names.ts";
import { headOf, plural } from "../words/plural.ts";
import { wordSet, wordTable } from "../words/table.ts";
import { isCommonWord, readings } from "../words/tags.ts";

export interface Unit {
  /** What stands before and after the digits: "£" and " million", or "" and "%". */
  readonly before: string;
  readonly after: string;
  /** The table's numbers are in so many units, as under "£000". */
  readonly scale: number;
}

/** A flow adds up over time and across categories, a stock only across categories, and a level never. */
export type Nature = "flow" | "stock" | "level";

export interface Header {
  /** Its words, without its unit, in the case that they have in mid-sentence. */
  readonly words: readonly string[];
  readonly unit: Unit;
}

export const NO_UNIT: Unit = { before: "", after: "", scale: 1 };

const expansions = wordTable(
  `temp,temperature avg,average max,maximum min,minimum qty,quantity amt,amount pop,population
  rev,revenue vol,volume precip,precipitation prcp,precipitation adj,adjusted tot,total cnt,count
  tmax,maximum,temperature tmin,minimum,temperature tavg,average,temperature est,estimated
  dept,department gdp,GDP co2,CO2 cpi,CPI cpu,CPU bmi,BMI mrr,MRR arr,ARR nps,NPS ctr,CTR aqi,AQI
  ebitda,EBITDA eps,EPS no2,NO2 pm25,PM2.5 pm10,PM10 ph,pH roi,ROI gpa,GPA`,
);
const units = wordTable(
  `kg,kg g,g mg,mg km,km cm,cm mm,mm ml,ml mi,miles ft,ft lb,lb lbs,lb kwh,kWh mwh,MWh gwh,GWh twh,TWh kw,kW
  mw,MW gw,GW ms,ms mb,MB gb,GB tb,TB ppm,ppm ppb,ppb mph,mph kph,km/h kmh,km/h hpa,hPa db,dB bpm,bpm ha,ha
  m2,m² m3,m³ km2,km² sqft,sq,ft sqm,m² tonnes,tonnes tons,tons litres,litres liters,liters secs,seconds
  sec,seconds seconds,seconds mins,minutes minutes,minutes hrs,hours hours,hours days,days years,years
  metres,metres meters,meters feet,feet miles,miles inches,inches kilometres,kilometres kilometers,kilometers
  grams,grams kcal,kcal mah,mAh watts,watts hp,hp bhp,bhp cc,cc oz,oz rpm,rpm psi,psi ghz,GHz mhz,MHz acres,acres months,months weeks,weeks`,
);
const SCALES: Readonly<Record<string, RegExp>> = {
  thousand: /^(k|'?000s?|thousands?)$/,
  million: /^(m|mn|mm|mio|millions?)$/,
  billion: /^(b|bn|billions?)$/,
};

/** Wherever one of these stands in a header, its numbers are not amounts. */
const isLevelWord = wordSet(
  `rate ratio price index temperature average mean median maximum minimum per percent percentage share
  score rating age speed level growth change margin yield density pressure humidity latency duration
  time expectancy anomaly concentration probability utilization utilisation occupancy rank close open
  high low salary wage rent fare cumulative running ytd height depth size grade inflation`,
);
/** Levels with no true zero, or that are shares already, so that a change in percent would mislead. */
const isIntervalWord = wordSet(
  `rate ratio temperature percent percentage share score rating growth change margin yield humidity
  anomaly probability utilization utilisation occupancy rank age expectancy grade ph inflation
  unemployment pressure`,
);
const isFlowWord = wordSet(
  `sales revenue revenues turnover profit profits spend spending expenditure expenses costs cost amount
  quantity units sold volume generation production output consumption usage emissions exports imports
  precipitation rainfall snowfall rain orders visits visitors views pageviews clicks impressions sessions
  downloads installs signups registrations bookings transactions payments donations refunds shipments
  deliveries births deaths admissions arrivals departures passengers trips rides calls tickets requests
  errors incidents accidents complaints goals attendance footfall harvest loans receipts takings funding
  conversions leads cases waste`,
);
const isStockWord = wordSet(
  `population headcount staff balance inventory stock capacity assets debt budget count number total
  employment gdp mrr arr votes seats area enrolment enrollment membership unemployed employed`,
);
/** These are the weather of a place, which adds up over days but not across places. */
const isLocalWord = wordSet("precipitation rainfall snowfall rain");
const isIdWord = wordSet(
  `id ids uuid guid key code zip zipcode postcode postal phone tel fax sku isbn ean upc fips iso lat
  latitude lon long lng longitude ref reference rank ranking position pos row unnamed`,
);
/** Headers whose cells are sorts of thing, and so common nouns whatever their capitals. */
const isSortWord = wordSet(
  `source type category sector kind fuel species cause mode channel status reason weather condition
  industry crop material method class segment item activity expense gender sex genre metric indicator
  variable measure`,
);
const isPlaceWord = wordSet(
  `region country state city town county province district area location territory continent nation
  market borough department sector industry`,
);

/** Headers whose cells are names that take a singular verb, whatever their endings. */
const isFirmWord = wordSet("name company firm brand title film book country state city town");
const ARTICLED =
  /^(United (States|Kingdom|Arab)|(District|Republic|Isle) of )|^(UK|USA?|EU|Netherlands|Philippines|Bahamas)$|^\p{L}+ (Republic|Islands)$/u;

/** Where a name in camel case parts: "dateOfBirth", "UTCOffset", but not "iPhone" or "kWh". */
const WORD_BREAK =
  /(?<=\p{Ll}{2}|\p{Ll}(?:Of|In|To|At|By|On))(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{3})|(?<=\p{L})(?=%)/gu;

function unitOf(text: string, bracketed: boolean): Unit | undefined {
  const tokens = text.replace(/^in /i, "").split(/\s+|(?<=\p{Sc})/u).filter(Boolean);
  let [before, after, scale] = ["", "", 1];
  for (const token of tokens) {
    const lower = token.toLowerCase();
    const currency = /^\p{Sc}$|^(usd|eur|gbp|jpy|chf|cad|aud|inr|cny|sek|nok|dkk)$/iu.test(token);
    // Alone, "m" may be metres.
    const size = Object.keys(SCALES).find((name) =>
      SCALES[name].test(lower) && (lower.length > 2 || before !== "" || lower === "bn")
    );
    if (currency) before = signOf(currencyOf(token) ?? token);
    else if (size === "thousand") scale = 1000;
    else if (size) after += ` ${size}`;
    else if (/^(%|pct|percent)$/.test(lower)) after += "%";
    else if (/^(°|deg)[cf]$|^(celsius|fahrenheit)$/.test(lower)) {
      after += `°${/f/.test(lower) ? "F" : "C"}`;
    } else if (units().has(lower)) after += ` ${units().get(lower)!.join(" ")}`;
    else if (bracketed && /^(m|s|h|t|[lL]|V|W|A|in|\p{L}{1,4}\/[\p{L}²³\d]{1,3})$/u.test(token)) {
      after += ` ${token}`;
    } else return undefined;
  }
  return tokens.length > 0 ? { before, after, scale } : undefined;
}

function lemmaOf(word: string): string {
  return readings(word).find(({ tag }) => tag === "NNS")?.lemma ?? word;
}

function isMeasureWord(word: string): boolean {
  const lower = word.toLowerCase();
  return [lower, lemmaOf(lower)].some(isLevelWord) || isFlowWord(lower) || isStockWord(lower);
}

/** A word that is no name, where its column holds sorts of thing. */
function isCommon(word: string): boolean {
  const lower = word.toLowerCase();
  return word === "&" ||
    (isOrdinary(word) || /^\p{L}\p{Ll}+ables$/u.test(word)) && !isLikelyName(lower) &&
      !isKnownGivenName(lower);
}

function isOrdinary(word: string): boolean {
  return /^(\p{L}[\p{Ll}-]+|[\p{Lu}-]{5,})$/u.test(word) &&
    (isCommonWord(word.toLowerCase()) || nounClasses(word).length > 0 ||
      /^(of|per|and|in|to)$/i.test(word));
}

export function readHeader(header: string): Header {
  const [, rest = header, inside] = /^(.+?)\s*[([]([^()[\]]+)[)\]]\s*$/.exec(header) ?? [];
  let unit = inside === undefined ? undefined : unitOf(inside.trim(), true);
  const given = (unit ? rest : header).replace(WORD_BREAK, " ")
    .split(/[\s_]+|(?<=\p{L})\.(?=\p{L})/u).filter(Boolean);
  for (let taken = Math.min(3, given.length - 1); taken > 0 && !unit; taken--) {
    const [last, tail] = [given.at(-taken - 1)!, given.slice(-taken).join(" ")];
    const heat = /^[cf]$/i.test(tail) && /temp/i.test(header);
    if (/^(per|of|in)$/i.test(last)) continue;
    const metres = tail === "m" && /height|length|depth|width|distance|elevation/i.test(header);
    unit = unitOf(heat ? `°${tail}` : tail, metres);
    if (unit) given.splice(-taken);
  }
  if (!unit && /^(sq ?ft|sq ?m|m2)$/i.test(given.join(" "))) {
    unit = unitOf(given.splice(0, 2, "area").join(""), false);
  }
  if (/^(%|pct|percent(age)?)$/i.test(given[0] ?? "")) {
    const noun = given.length === 1 || /^of$/i.test(given[1]) ? ["share"] : ["share", "of"];
    given.splice(0, 1, ...given.slice(1).some(isMeasureWord) ? [] : noun);
    unit = { ...NO_UNIT, after: "%" };
  }
  if (given.length > 1 && /^(n|num|no\.?|#)$/i.test(given[0])) {
    given.splice(0, given[1] === "of" ? 2 : 1, "number", "of");
  }
  const words = given.flatMap((word) => expansions().get(word.toLowerCase()) ?? word);
  // "temp_max" is the maximum temperature.
  if (/^(maximum|minimum|average|mean|median|total)$/i.test(words.at(-1) ?? "")) {
    words.unshift(words.pop()!);
  }
  // "North" and "Apple" keep their capitals, but "Net Sales" and "Visitors" do not.
  const common = words.some((word) =>
    isMeasureWord(word) ||
    (isOrdinary(word) && !isAlsoName(word.toLowerCase()) &&
      !nounClasses(word).includes("place"))
  );
  const lowered = words.map((word) =>
    isMeasureWord(word) && !/^\p{Lu}{2,3}$/u.test(word) ||
      common && isOrdinary(word) && !isAlsoName(word.toLowerCase())
      ? word.toLowerCase()
      : word
  );
  return { words: lowered, unit: unit ?? NO_UNIT };
}

function lowerWords({ words }: Header): string[] {
  return words.map((word) => word.toLowerCase());
}

function headWordOf({ words }: Header): string {
  // "Units sold" and "miles per gallon" are headed by their first words.
  const last = words.findIndex((word, at) =>
    at > 0 &&
    (/^(per|\(.*)$/.test(word) ||
      at === words.length - 1 &&
        /^VB[ND]$/.test(readings(word).find(({ cost }) => cost === 0)?.tag ?? ""))
  );
  const phrase = last < 0 ? words : words.slice(0, last);
  return phrase[headOf(phrase)] ?? "";
}

/** Whether it names a code, a position or a coordinate. */
export function namesCode(header: Header): boolean {
  const words = lowerWords(header);
  return words.length === 0 || isIdWord(words.at(-1)!) ||
    /^(id|unnamed:?|#|no\.?)$/.test(words[0]) ||
    (words.length > 1 && /^(no\.?|num|number|#)$/.test(words.at(-1)!)) ||
    /^(year|quarter|month|week|day|hour|weekday)$/.test(words[0]) && words.length === 1 ||
    words.includes("year") && !words.includes("per") && !words.some(isMeasureWord);
}

/** Whether it is the plural of something that can be counted: "visitors", but not "sales" or "years". */
export function namesThings(header: Header): boolean {
  const head = headWordOf(header);
  if (!/^\p{Ll}/u.test(head) || numberOfPhrase(head) !== "several") return false;
  const [first] = nounClasses(lemmaOf(head));
  return !isLevelWord(lemmaOf(head)) && header.unit.before === "" &&
    !/^(money|quantity|time|attribute)$/.test(first ?? "") &&
    !/^(sales|costs|expenses|emissions|earnings|takings|receipts|assets|points|stars)$/.test(head);
}

/** `counts` says that its numbers are whole and none is negative. Without evidence, it is a level. */
export function natureOf(header: Header, counts: boolean): Nature {
  const words = lowerWords(header);
  if (/%|°/.test(header.unit.after) || words.some((word) => isLevelWord(lemmaOf(word)))) {
    return "level";
  }
  if (words.includes("unit") || words.includes("each")) return "level";
  const running = words[0] === "total" && /^(cases|deaths|downloads|views)$/.test(words[1]);
  if (words.some(isFlowWord) && !running && (counts || !namesThings(header))) return "flow";
  return words.some(isStockWord) || (counts && namesThings(header)) ? "stock" : "level";
}

export function isOfOnePlace(header: Header): boolean {
  return lowerWords(header).some(isLocalWord);
}

/** Whether twice the number is twice as much, as far as the header tells. */
export function hasTrueZero(header: Header): boolean {
  return !/%|°/.test(header.unit.after) && !lowerWords(header).map(lemmaOf).some(isIntervalWord);
}

/** Whether its cells name what the numbers beside them are, so that those are of different things. */
export function namesMeasures(header: Header): boolean {
  return /^(metric|indicator|variable|measure|statistic|kpi|parameter|element|line item)( name)?$/
    .test(lowerWords(header).join(" "));
}

/** Whether its cells give the numbers beside them different units, or different versions. */
export function namesFooting(header: Header): boolean {
  return /^(currency|units?|uom|scenario|version|basis)$/.test(lowerWords(header).join(" "));
}

/** How likely it is to be what a table is about: 2 for money taken, and 0 for a price per item. */
export function prominenceOf(header: Header): number {
  const words = lowerWords(header);
  if (words.some((word) => /^(total|revenue|sales|amount|turnover|close)$/.test(word))) return 2;
  return words.some((word) => /^(unit|discount|tax|open|high|low|minimum)$/.test(word)) ? 0 : 1;
}

/** A measure as a sentence names it. */
export interface MeasureName {
  /** After "the highest": "unemployment rate". */
  readonly noun: string;
  /** As a subject: "the unemployment rate". */
  readonly subject: string;
  readonly plural: boolean;
  /** Whether "the most" goes before it, in place of "the highest". */
  readonly counted: boolean;
}

/** `qualifier` is a word such as "average" or "monthly". */
export function nameOfMeasure(header: Header, adds: boolean, qualifier?: string): MeasureName {
  const [words, head] = [header.words.join(" ") || "value", headWordOf(header) || "value"];
  const lead = qualifier && !header.words.includes(qualifier) ? `${qualifier} ` : "";
  const known = lowerWords(header).some(isMeasureWord);
  const things = namesThings(header);
  const nominal = !/^\p{Ll}+$/u.test(head) || known ||
    readings(head).some(({ tag, cost }) => tag.startsWith("NN") && cost < 1.5);
  if (things && adds && !/^(monthly|weekly|daily|annual) $/.test(lead)) {
    const noun = lead ? `${lead}number of ${words}` : words;
    return { noun, subject: `the ${lead}number of ${words}`, plural: false, counted: !lead };
  }
  if (!nominal || (things && !adds && !known)) {
    const noun = `${lead}figure for ${words}`;
    return { noun, subject: `the ${noun}`, plural: false, counted: false };
  }
  const several = /^\p{Ll}/u.test(head) && numberOfPhrase(head) === "several";
  const bare = several || !/^\p{Ll}+$/u.test(head) || isMassNoun(head) ||
    (isFlowWord(head) ? !/^(amount|quantity|cost|harvest)$/.test(head) : mayBeMassNoun(head)) ||
    /^(growth|usage|capacity|inventory|stock|debt|headcount|occupancy|latency|expectancy|uptime)$/
      .test(head);
  const noun = lead + words;
  return {
    noun,
    subject: bare ? noun : `the ${noun}`,
    plural: several,
    counted: adds && several && head === "units",
  };
}

/** The noun for one of a column's categories: "region" for "Region Name". */
export function nounOfCategories(header: Header): string {
  const words = header.words.map((word) => isOrdinary(word) ? word.toLowerCase() : word)
    .filter((word) => !/^(name|id|code|label|title)$/i.test(word));
  return words.length === 0 || plural(words.join(" ")) === words.join(" ") ||
      numberOfPhrase(words.join(" ")) !== "one"
    ? "entry"
    : words.join(" ");
}

/** A category as a sentence names it. */
export interface CategoryName {
  readonly name: string;
  readonly plural: boolean;
  /** "in Leeds", or "for tea". */
  readonly where: string;
}

/** Gives the name of each of a column's categories. */
export function namerOfCategories(
  header: Header,
  labels: readonly string[],
): (label: string) => CategoryName {
  const words = lowerWords(header);
  const sample = labels.slice(0, 50).flatMap((label) => label.split(/[ /]+/));
  const common = sample.filter(isCommon).length >= 0.75 * sample.length;
  const sorts = common && words.some(isSortWord);
  const preposition = words.some(isPlaceWord) ? "in" : "for";
  return (label) => {
    const coded = /^([-+]?[\d.,]+|\p{L}|yes|no|true|false)$/iu.test(label);
    const noun = nounOfCategories(header).replace(/^entry$/, header.words.join(" "));
    const own = label.split(/[ /]+/);
    const plain = isCommon(own.at(-1)!) &&
      own.every((word) =>
        isCommon(word) || /^\p{L}\p{Ll}+$/u.test(word) && !isAlsoName(word.toLowerCase())
      );
    const lowered = sorts && plain ? label.toLowerCase() : label;
    const name = coded
      ? `${noun} ${label}`.trim()
      : ARTICLED.test(label)
      ? `the ${label}`
      : lowered;
    const nouns = /^\p{Ll}/u.test(lowered) || (common && !words.some(isFirmWord));
    const several = !coded && nouns && numberOfPhrase(lowered.toLowerCase()) === "several";
    return { name, plural: several, where: `${preposition} ${name}` };
  };
}

export function changeInPoints(digits: string): string {
  return `${digits} percentage point${digits === "1" ? "" : "s"}`;
}
