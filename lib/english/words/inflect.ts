/** The forms of English words and phrases, by rule and a table of exceptions. */
import { checkWord } from "../../diagnostics/suggest.ts";
import type { Dialect } from "../../values/format.ts";
import { article } from "./article.ts";
import { DOUBLING_VERBS, STRONG_VERBS } from "./forms_data.ts";
import { isSingular, plural } from "./plural.ts";
import { wordSet, wordTable } from "./table.ts";

export const INFLECTIONS = [
  "article",
  "plural",
  "possessive",
  "past",
  "past-participle",
  "present-participle",
  "third-singular",
  "comparative",
  "superlative",
] as const;

export type Inflection = (typeof INFLECTIONS)[number];
export type { Dialect };

/** Each irregular verb with its past, and its participle where that differs. */
export const strongVerbs: () => ReadonlyMap<string, readonly string[]> = wordTable(`${STRONG_VERBS}
  bear,bore,borne get,got lie,lay,lain show,showed,shown prove,proved,proven light,lit fit,fitted
  dive,dived input,input output,output awake,awoke,awoken speed,sped strike,struck cost,cost
  relay,relayed shine,shone spit,spat forgo,forwent,forgone bet,bet slit,slit stink,stank,stunk
  befall,befell,befallen behold,beheld beset,beset bespeak,bespoke,bespoken beget,begot,begotten
  bestride,bestrode,bestridden inset,inset gainsay,gainsaid slink,slunk smite,smote,smitten`);
export const irregularDegrees: () => ReadonlyMap<string, readonly string[]> = wordTable(
  `good,better,best
  well,better,best bad,worse,worst badly,worse,worst far,further,furthest little,less,least many,more,most
  much,more,most pricey,pricier,priciest dicey,dicier,diciest gooey,gooier,gooiest
  cagey,cagier,cagiest homey,homier,homiest shy,shyer,shyest sly,slyer,slyest wry,wryer,wryest`,
);

const isListedDoubler = wordSet(
  `${DOUBLING_VERBS} debug unzip unpin untag retag reblog vlog remap unwrap program format
  compel control patrol propel expel repel rebel excel dispel impel annul extol equip
  fulfil enrol distil instil appal enthral`,
);
const isSingler = wordSet(
  "benefit bayonet ballot target budget market limit visit edit audit ricochet rivet gossip gallop develop offer differ suffer profit pivot pilot carpet debut resin",
);
const isShort = wordSet(
  `quiet clever narrow shallow simple gentle humble noble subtle mellow hollow feeble stable
  able nimble unhappy unlucky unhealthy untidy unfriendly early`,
);
const isPeriphrastic = wordSet(
  "real right wrong fun like just prone ill worth dead apt tired bored used chic worn torn lost known sworn spent bent broke built fake",
);

/** Verbs that keep their own forms at the end of a compound: "ghostwrote", "bootstrapped". */
const STRONG_END =
  /^(.{3,}?)(write|feed|shoot|cast|cut|build|stand|draw|throw|break|think|speak|spend|(?<!thres)hold|sell|ride(?<=(joy|hay)ride)|string|bind|wind|weave|freeze|drive|light(?<=(gas|back|green)light)|see(?<=sightsee)|sit(?<=(baby|house|pet|dog)sit))$/;
const DOUBLING_END =
  /.{2}(strap|[cs]hip|stab|tap|cut|step|map|drop|stop|chat|slap|trap|wrap|plug|scan|snap|flip|clip|zip|spot|tag|shop|crop|swap|skip|plan|pin|log(?<!(cata|dia|ana)log)|put|fit(?<!(bene|pro|com)fit))$/;

function syllables(word: string): number {
  const sounded = word.replace(/(?<=[^aeiouy])e$|(?<=[qg])ue$/, "");
  // The vowels of "giant", "fluid" and "loyal" are two syllables.
  return sounded.replace(/(i(?=[ao])|(?<![qgbrj])u(?=i[dn])|[aeo]y(?=[aeo])|a(?=iv))/g, "$1-")
    .match(/[aeiouy]+/g)?.length ?? 1;
}

/** Whether the last consonant doubles before a vowel, as it does after one stressed vowel. */
function doubles(word: string, dialect: Dialect): boolean {
  if (!/(^|[^aeiou]|qu)[aeiouy][bdfgklmnprstvz]$/.test(word) || isSingler(word)) return false;
  if (syllables(word) === 1 || isListedDoubler(word) || DOUBLING_END.test(word)) return true;
  if (STRONG_END.test(word)) return true;
  const stem = word.replace(/^(re|un|out|over|under|mis|pre|up|de|dis)/, "");
  // "Unban" is stressed as "ban" is. "Render", "reckon" and "debit" only seem to have a prefix.
  const stressed = syllables(stem) === 1 &&
    (strongVerbs().has(stem) || /^[^aeiou]+(?!e[lnrt]|i[lt]|o[nr]|.s)..$/.test(stem));
  if (stem !== word && (stressed || isListedDoubler(stem))) return true;
  return dialect === "british" && word.endsWith("l") && word !== "parallel";
}

/** Adds -ed, -er or -est. */
function suffixed(word: string, ending: string, dialect: Dialect): string {
  if (word.endsWith("e")) return word + ending.slice(1);
  if (/[^aeiou]y$/.test(word)) return word.slice(0, -1) + "i" + ending;
  if (/[ia]c$/.test(word) && /[aeiou]/.test(word.slice(0, -2))) return word + "k" + ending;
  return word + (doubles(word, dialect) ? word.at(-1) : "") + ending;
}

function past(verb: string, which: 0 | 1, dialect: Dialect): string {
  const [, prefix, stem] = /^(re|un|out|over|under|mis|pre|up|fore|with|off|co)?(.*)$/s.exec(verb)!;
  const built = stem.length > 2 &&
    !/^(recost|reprove|delight|relie|covet|coring|resting|colead)$/.test(verb);
  const own = strongVerbs().get(verb);
  const [, first, last] = STRONG_END.exec(verb) ?? [];
  if (!own && last) return first + past(last, which, dialect);
  const forms = own ?? (prefix && built ? strongVerbs().get(stem) : undefined);
  return forms ? (own ? "" : prefix) + (forms[which] ?? forms[0]) : suffixed(verb, "ed", dialect);
}

function presentParticiple(verb: string, dialect: Dialect): string {
  if (verb.endsWith("ie")) return verb.slice(0, -2) + "ying";
  if (/(^be|ee|oe|ye|^singe|^whinge)$/.test(verb) || verb.endsWith("y")) return verb + "ing";
  return verb.endsWith("e") ? verb.slice(0, -1) + "ing" : suffixed(verb, "ing", dialect);
}

function thirdSingular(verb: string): string {
  if (verb === "be" || verb === "have") return verb === "be" ? "is" : "has";
  if (/[^aeiou]y$/.test(verb)) return verb.slice(0, -1) + "ies";
  if (/^(qu|wh)iz$/.test(verb)) return verb + "zes";
  return verb + (/(s|x|z|sh|(?<!stoma|psy)ch|(d|g|ech|vet)o)$/.test(verb) ? "es" : "s");
}

function degree(phrase: string, which: 0 | 1): string {
  const [first, ...rest] = phrase.split("-");
  const irregular = irregularDegrees().get(first);
  if (irregular && (rest.length === 0 || /^(well|good|bad|badly)$/.test(first))) {
    return [irregular[which], ...rest].join("-");
  }
  const count = syllables(phrase);
  const adverb = /(ful|ous|ive|ent|ant|al|[^aeiou]e|ck|ow|ft|ct)ly$/.test(phrase) &&
    !/^(live|love|lone|like|time|home|state)ly$/.test(phrase);
  const short = isShort(phrase) ||
    (/^[a-z]+$/.test(phrase) && !isPeriphrastic(phrase) && !/[^e]ed$/.test(phrase.slice(1)) &&
      (count === 1
        ? !/[^aeiou]le$/.test(phrase) || isShort(phrase)
        : /[^aeiou]y$/.test(phrase) && !adverb && syllables(phrase.replace(/e(?=ly$)/, "")) <= 2));
  if (!short) return `${which === 0 ? "more" : "most"} ${phrase}`;
  return suffixed(phrase, which === 0 ? "er" : "est", count === 1 ? "british" : "american");
}

const possessivePronouns = wordTable(
  "I,my you,your he,his she,her it,its we,our they,their who,whose",
);
/** Plurals that end as the singulars "virus" and "basis" do. */
const VOWEL_PLURAL =
  /^(menu|guru|emu|tutu|haiku|.*eau|taxi|ski|kiwi|wiki|safari|bikini|alibi|emoji|deli|semi|rabbi|yeti|israeli|saudi|iraqi|pakistani|somali)s$/i;

/** A name that ends in "s" takes "'s"; a plural takes the apostrophe alone. */
function possessive(phrase: string): string {
  const last = phrase.split(/[\s-]/).at(-1)!;
  const pronoun = possessivePronouns().get(phrase)?.[0];
  if (pronoun || /['’]s$/.test(phrase)) return pronoun ?? phrase;
  const singular = (/(ss|us|is|[A-Z])$/.test(last) && !VOWEL_PLURAL.test(last)) || isSingular(last);
  const named = /^[A-Z]/.test(last) && !/^the /i.test(phrase) &&
    !/([^aeiosu]|[eitnv]e)s$/.test(last) && !VOWEL_PLURAL.test(last);
  return phrase + (last.endsWith("s") && !singular && !named ? "'" : "'s");
}

/** Inflects the verb of "log in", or the last part of "double-check", and keeps its capital. */
function conjugate(phrase: string, change: (verb: string) => string): string {
  return phrase.replace(/^(\S*?)([^\s-]+)(?=\s|$)/, (_, before: string, verb: string) => {
    const changed = change(verb.toLowerCase());
    // An initialism keeps its letters: "OKed", "DMing".
    const ending = /^[A-Z]{2,4}$/.test(verb) && /(ed|ing)$/.exec(changed)?.[0];
    if (ending) return before + verb + ending;
    if (changed.startsWith(verb.toLowerCase())) return before + verb + changed.slice(verb.length);
    return before + (/^[A-Z]/.test(verb) ? changed[0].toUpperCase() + changed.slice(1) : changed);
  });
}

/**
 * One form of a word or phrase. For `article` it is "a" or "an".
 *
 * ```ts
 * import { inflect } from "syndeton";
 * inflect("plural", "mother-in-law"); // "mothers-in-law"
 * ```
 */
export function inflect(kind: Inflection, phrase: string, dialect: Dialect = "american"): string {
  checkWord("kind", kind, INFLECTIONS);
  if (phrase === "") return "";
  switch (kind) {
    case "article":
      return article(phrase);
    case "plural":
      return plural(phrase);
    case "possessive":
      return possessive(phrase);
    case "past":
    case "past-participle":
      return conjugate(phrase, (verb) => past(verb, kind === "past" ? 0 : 1, dialect));
    case "present-participle":
      return conjugate(phrase, (verb) => presentParticiple(verb, dialect));
    case "third-singular":
      return conjugate(phrase, thirdSingular);
    case "comparative":
    case "superlative":
      return degree(phrase, kind === "comparative" ? 0 : 1);
  }
}
