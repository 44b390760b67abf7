/** Where "of" says whose a thing is, so that "shares of it" can be "its shares". */
import { childOf, featureOf, type Node, revise, setFeature } from "../lf/form.ts";
import { isPronoun } from "./syntax.ts";
import { isAttributeNoun } from "./words/classes.ts";
import { wordSet } from "./words/table.ts";

/** In the plural, these belong to what follows "of". "A share of" and "a sale of" do not. */
export const isHolding: (noun: string) => boolean = wordSet("share sale resident customer owner");
const isPart = wordSet(
  "owner founder author director chairman head captain manager capital roof centre center cause",
);

/** Whether a noun's one phrase is an "of" that names its owner. */
export function isOwnedThroughOf(noun: Node): boolean {
  const others = noun.links.filter(({ rel, node }) => rel !== "Det" && node.pred !== "of");
  if (noun.kind !== "word" || others.length > 0 || noun.links.length > 2) return false;
  return childOf(noun, "Det")?.pred === "the"
    ? isPart(noun.pred) ||
      (isAttributeNoun(noun.pred) && !/^(number|total|share|average|range|name)$/.test(noun.pred))
    : noun.links.length === 1 && featureOf(noun, "num") === "pl" && isHolding(noun.pred);
}

/** A noun whose owner has become a pronoun, with that as its possessor. */
export function withPossessor(noun: Node): Node {
  const phrase = noun.links.find(({ node }) => node.pred === "of")?.node;
  const owner = phrase && childOf(phrase, "Arg1");
  if (!owner || !isPronoun(owner) || owner.hint || !isOwnedThroughOf(noun)) return noun;
  const features = setFeature(noun.features, "det", undefined);
  return revise(noun, { features, links: [{ rel: "GenOwn", node: owner }] });
}
