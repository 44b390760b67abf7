/** The indefinite article in a sentence that could not be parsed. */
import { article } from "../words/article.ts";
import { numberOfPhrase } from "../words/countability.ts";

/** Makes "a" or "an" suit the value of the slot after it, or drops it before a mass or plural noun. */
export function withFittingArticles(
  sentence: string,
  valueOf: (slot: string) => { readonly text: string; readonly isNoun: boolean },
): string {
  return sentence.replace(/\b([aA])n? (?=([\uE000-\uE0FE]))/g, (_, a: string, slot: string) => {
    const { text, isNoun } = valueOf(slot);
    const bare = isNoun && numberOfPhrase(text) !== "one";
    return bare && a === "a" ? "" : `${a}${article(text).slice(1)} `;
  });
}
