/** Where each dependent usually stands in English, relative to its head. */
import type { FlatForm, Nominal } from "../../lf/flatten.ts";
import { childOf, featureOf, type Node } from "../../lf/form.ts";
import { adjectiveRank } from "../words/adjectives.ts";
import { isMedialAdverb } from "../words/classes.ts";

/** A head stands at 0. These are the places of relations, and of the features that words say. */
const PLACES: Readonly<Record<string, number>> = {
  rel: -80,
  comp: -80,
  Topic: -70,
  Arg0: -40,
  Pre: -35,
  Focus: -36,
  Det: -30,
  GenOwn: -30,
  Title: -25,
  form: -25,
  modal: -24,
  tense: -24,
  stressed: -24,
  neg: -23,
  Num: -20,
  perf: -18,
  prog: -16,
  voice: -14,
  Measure: -5,
  Stem: -2,
  Name: 2,
  Post: 3,
  Prt: 3,
  Arg2: 5,
  Arg1: 5,
  Next: 5,
  Mod: 20,
  FreeMod: 20,
  Appos: 15,
  Comp: 25,
  Quote: 30,
  GenRel: 30,
  Conj: 40,
  Beside: 50,
  mood: 95,
};
/** Words that open their clause. */
const OPENING =
  /^(and|but|or|so|yet|however|oh|hi|hey|yes|no|ok|anyway|if|although|once|when|where|why|how)$/i;
const FOLLOWING = /^(here|there|else|ago|enough|too|alone)$/;

function asks({ choices, links }: Node): boolean {
  return choices.length > 0 && links.some(({ node }) => node.pred.startsWith("?"));
}

/** Whether "be" is the first word of its verb group. */
function isCopular(verb: Node): boolean {
  return verb.pred === "be" && /^p/.test(featureOf(verb, "tense") ?? "") &&
    !featureOf(verb, "perf");
}

function markPlace({ node: { pred }, parent }: Nominal, at: number, form: FlatForm): number {
  if (/^([([{<“]+|open-\w+)$/.test(pred)) return -90;
  if (/^([)\]}>”]+|close-\w+)$/.test(pred)) return 90;
  if (/^[.?!]+$/.test(pred)) return 95;
  const { parent: above, predications } = form.nominals[parent];
  // A mark parts its phrase from that phrase's head, and a second of its kind closes the phrase.
  const trails = above < 0 || placeOf(parent, form) < 0;
  const second = predications.some(({ target }) =>
    target >= 0 && target < at && form.nominals[target].node.pred === pred
  );
  if (pred === "," && predications.some(({ name }) => name === "GenRel")) return second ? 92 : 29;
  return trails !== second ? 92 : -92;
}

function placeOf(at: number, form: FlatForm): number {
  const nominal = form.nominals[at];
  const { node, rel, sort, start, end, parent } = nominal;
  if (rel === "Punct") return markPlace(nominal, at, form);
  const head = form.nominals[parent]?.node;
  if (rel === "Arg0" && asks(head)) return isCopular(head) ? 1 : -23.5;
  const length = Math.min(end - start, 99) / 100;
  if (rel === "FreeMod") {
    const parted = node.links.some((link) => link.node.pred === ",");
    if (OPENING.test(node.pred)) return -60 + length;
    if (parted && sort !== "event") return -50;
    if (sort === "quality" && (isMedialAdverb(node.pred) || /ly$|^(not|please)$/.test(node.pred))) {
      return isCopular(head) ? 2 : -13;
    }
  }
  if (rel === "Mod" && sort === "thing") return -3 - length;
  if (rel === "Mod" && sort === "quality") return -19 + (adjectiveRank(node.pred) ?? 3.5);
  if (rel === "Amount") return /^\p{Ll}/u.test(head.pred) ? PLACES.Num : 1;
  if (rel === "Focus" && FOLLOWING.test(node.pred)) return 4;
  if (rel === "Conj") return PLACES.Conj + Number(/\w/.test(node.pred));
  if (rel === "Arg2" && sort !== "thing") return 6;
  if (rel === "Arg1" && sort === "event" && childOf(head, "FreeMod")) {
    return 22;
  }
  return (PLACES[rel] ?? 60) + (node.pred === "of" ? -9 : length);
}

/** The place of each predication: negative before its head, and positive after it. */
export function usualPlaces(form: FlatForm): number[] {
  return form.predications.map(({ kind, name, nominal }) => {
    if (kind !== "pred") {
      return asks(form.nominals[nominal].node) && /^(perf|prog|voice)$/.test(name)
        ? -24
        : PLACES[name] ?? 0;
    }
    const { parent, rel } = form.nominals[nominal];
    const wrapped = rel === "Arg1" && form.nominals[parent].node.pred === "";
    return placeOf(wrapped ? parent : nominal, form);
  });
}
