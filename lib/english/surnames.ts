/** The shorter name by which a person is mentioned again. */
import { listedPersonhood } from "./words/nouns.ts";
import { wordSet } from "./words/table.ts";

const WORD = "\\p{Lu}[\\p{L}'’-]*\\p{Ll}";
const PARTICLES = "(?:(?:van|von|der|den|de|del|della|di|da|du|la|le|al|ten) )*";
const FULL_NAME = new RegExp(
  `^(?:((?:Mrs?|Ms|Mx|Miss|Dr|Prof|Professor)\\.?) )?(${WORD})(?: \\p{Lu}\\.?)? (${PARTICLES}${WORD})$`,
  "u",
);
/** Family names that usually come first, and words that make a title or a team of a name. */
const keepsWhole = wordSet(
  `li wang zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo lin he gao luo zheng xi mao deng
  kim lee park choi jung kang cho yoon son moon nguyen tran le pham hoang vu
  the mr mrs ms mx miss dr prof professor sir dame lord lady saint st pope team jr sr`,
);

/**
 * "Voss" for Ana Voss, and "Dr Voss" for Dr Ana Voss. Of three full words it cannot be told which are
 * the surname, so such a name has none.
 */
export function surnameOf(name: string): string | undefined {
  const [, title, given, surname] = FULL_NAME.exec(name) ?? [];
  if (surname === undefined || /^(Jr|Sr|Junior|Senior)$/.test(surname)) return undefined;
  const word = given.toLowerCase();
  if (keepsWhole(word) || listedPersonhood(word)) return undefined;
  return title ? `${title} ${surname}` : surname;
}
