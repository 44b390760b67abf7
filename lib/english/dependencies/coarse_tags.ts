/** The parts of speech that the features of a treebank model are built from. */
import type { Nominal } from "../../lf/flatten.ts";
import { childOf, featureOf } from "../../lf/form.ts";

const CLOSED = /^(I|you|he|she|it|we|they|this|that|there)$/;
const ASKS = /^(wh(at|o|om|ose|ich|en|ere|y)(ever)?|how)$/;

function orthographyOf(word: string): string {
  if (!/[\p{L}\d]/u.test(word)) return "mark";
  if (/^(19|20)\d\d$/.test(word)) return "year";
  if (/^[\d\W]+$/.test(word)) return word.replace(/\d+/g, "0").slice(0, 4);
  if (/^\p{Lu}\.?$/u.test(word)) return "initial";
  if (/@|www\.|:\/\//.test(word)) return "address";
  if (/^\p{Lu}/u.test(word)) return /\p{Ll}/u.test(word) ? "capital" : "capitals";
  return /(ly|ing|ed)$/.exec(word)?.[0] ?? "";
}

/** A part of speech, told from the form alone so that every derivation agrees on it. */
export function coarseTagOf({ node, sort }: Nominal): string {
  const has = (name: string): string => featureOf(node, name) ?? "";
  if (ASKS.test(node.pred) || node.links.some((link) => ASKS.test(link.node.pred))) {
    return `${sort} wh`;
  }
  if (sort === "event") {
    const tense = has("tense") || has("modal") ? "finite" : has("form");
    const subject = childOf(node, "Arg0") !== undefined;
    return `event ${tense} ${has("voice")} ${has("comp")} ${subject} ${node.pred === ""}`;
  }
  if (sort !== "thing") return `${sort} ${orthographyOf(node.pred)} ${has("degree")}`;
  if (CLOSED.test(node.pred)) return "pronoun";
  const orthography = orthographyOf(node.pred);
  return `thing ${/^(ly|ing|ed)$/.test(orthography) ? "" : orthography} ${has("num")}`;
}
