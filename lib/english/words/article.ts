/** "A" or "an", by the sound that follows. */
import { wordSet } from "./table.ts";

/** Letters whose names begin with a vowel. */
const VOWEL_LETTER = /^[aefhilmnorsx]/i;
const SILENT_H = /^(hour(?!i)|honest|hono|heir|hors\b|hommage)/;
/** A written vowel that is said as "y" or "w". */
const GLIDE = new RegExp(
  "^(eu(?!ler)|ew|one(?!r|i)|once|ou[ia]|ukr|ugand|uigh|uyg|u(?:ro|ru|ra|re|ri)|unani|unary|" +
    "uni(?!n|mp|ma|mm|mb|de|ss|ro|gn|ll)|(?!uber)u[bfkstv][aeiouy]|oax|ulys|ulul)",
);
/** Capitals that are spelled out although they could be said as a word. */
const isSpelled = wordSet(
  "FAQ FAA FIA FOIA HIV HOA LED LAX LA MA MIT MOT MOU MIA NIH NYU RAF ROI RIP ROC SAT SEC SEO SOS SUV SAS SOA SIU SOP SAP SUS HUV REM UNESCO UNHCR UNCTAD",
);

function numberSound(digits: string): "a" | "an" {
  if (digits.startsWith("8")) return "an";
  const whole = digits.replaceAll(",", "");
  // "Eleven hundred" and "eighteen ninety" are how four digits with no comma are read.
  const pair = whole.length % 3 === 2 || (digits.length === 4 && whole.length === 4);
  return pair && /^1[18]/.test(whole) ? "an" : "a";
}

function isSaidAsLetters(capitals: string): boolean {
  if (capitals.length <= 2 || isSpelled(capitals)) return true;
  if (/^[AEIOU]/.test(capitals)) {
    return capitals.length <= 4 && !/^(ONE|EURO|UGLY|UBER)$/.test(capitals);
  }
  if (/^(HOUR|HEIR)/.test(capitals)) return true;
  if (capitals.length === 3) {
    return !/^[^AEIOU][AEIOU][^AEIOU]$|^(FEE|SEA|SKY|SPA|FLY|SKI)$/.test(capitals);
  }
  const onset = /^[^AEIOUY]*/.exec(capitals)![0];
  return onset === capitals ||
    !/^(.|[BCFGPS]L|[BCDFGPT]R|[CPSTW]H|S[CKMNPTWQ]|S[CPT]R|SPL|SCH|THR)$/.test(onset) ||
    /^.[^AEIOU]{2,}[AEIOU]$/.test(capitals);
}

export function article(following: string): "a" | "an" {
  const bare = /^[a-zA-Z]/.test(following) && !/[^ -~]/.test(following)
    ? following
    : following.normalize("NFD").replace(/\p{M}|^[^\p{L}\p{N}\-−#@]+/gu, "");
  if (/^([-−]\d|#)/.test(bare)) return "a";
  if (bare.startsWith("@")) return "an";
  const digits = /^\d+(,\d{3})*/.exec(bare)?.[0];
  if (digits) return numberSound(digits);
  const word = /^[A-Z]{2,}(?=s\b)|^[A-Z]+(?![a-z])|^[A-Za-z][a-z]*/.exec(bare)?.[0] ?? "";
  const spelled = word.length === 1 || /^(usb|url|ui|ux|uv)$/.test(word) ||
    (word === word.toUpperCase()
      ? isSaidAsLetters(word)
      : !/[aeiouy]/i.test(word) && !/^(Mrs?|Ms|St|Mt|Mc|Sgt|Lt)$/.test(word));
  if (spelled) return VOWEL_LETTER.test(word) ? "an" : "a";
  const lower = word.toLowerCase();
  if (SILENT_H.test(lower) && !lower.startsWith("honol")) return "an";
  return /^([aeiou]|x[^aeiouy]|y[^aeiou])/.test(lower) && !GLIDE.test(lower) ? "an" : "a";
}
