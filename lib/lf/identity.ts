/** A form's identity: all that any stage could tell it from another by. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import type { Hint, Node, Referent } from "./form.ts";

const ofHint = memoizeWeakly((hint: Hint): string => {
  const { position, family, attachment, form, tag, after } = hint;
  return `${position} ${family} ${attachment} ${tag} ${JSON.stringify([form, after])}`;
});

const ofReferent = memoizeWeakly((referent: Referent): string => JSON.stringify(referent));

/**
 * A text that only forms share which are the same in every part, order and hint. Facts and sources
 * are numbered as they are met, and the facts are added to `facts` in that order.
 */
export function outlineOf(root: Node, facts: number[] = []): string {
  const sources: string[] = [];
  const numberIn = <Item>(items: Item[], item: Item): number => {
    const at = items.indexOf(item);
    return at < 0 ? items.push(item) - 1 : at;
  };
  const outline = (node: Node): string => {
    const { kind, id, sort, pred, features, links, hint, referent, classes, choices } = node;
    let text = `${kind[0]}${pred.length}:${pred}|${id}|${sort}|${classes}|`;
    for (const { name, value } of features) text += `${name}=${value},`;
    for (const fact of node.facts) text += `#${numberIn(facts, fact)}`;
    if (hint) text += `@${numberIn(sources, hint.source)} ${ofHint(hint)}`;
    if (referent) text += ofReferent(referent);
    if (choices.length > 0) text += JSON.stringify(choices);
    for (const link of links) text += `(${link.rel} ${outline(link.node)})`;
    return text;
  };
  return outline(root);
}
