/**
 * Lists and phrases that a reader would misread, as when a word of one item seems to cover the next.
 * No rule may make one, whether it is written or learned.
 */
import { conjunctsOf, sortOf } from "../english/sorts.ts";
import { isIntransitive, isObjectOptional } from "../english/words/classes.ts";
import { inflect } from "../english/words/inflect.ts";
import { senseOf } from "../english/words/senses.ts";
import { wordSet } from "../english/words/table.ts";
import { childOf, featureOf, type Link, type Node } from "../lf/form.ts";
import { isPostmodifier } from "../rules/classes.ts";
import { isIndefinite, isPlural, isScopeWord } from "../english/syntax.ts";

function hasAuxiliary({ pred, features }: Node): boolean {
  return pred === "be" || features.some(({ name }) => /^(modal|neg|perf|prog|voice)$/.test(name));
}

/** "Never smokes and drinks", "may close and cut jobs", "was arrested and killed". */
function capturesVerb(first: Node, next: Node, subject: Node | undefined): boolean {
  if (hasAuxiliary(next) || childOf(next, "Arg0")) return false;
  const leads = ({ rel, node }: Link): boolean =>
    rel === "Mod" && node.links.length === 0 && !!node.hint &&
    node.hint.position < first.hint!.position;
  if (!hasAuxiliary(first)) {
    // In "paid and hired by Acme", the phrase reaches back to a verb that has none of its own.
    if (first.links.length === 0 && !childOf(next, "Arg1") && next.links.some(isPostmodifier)) {
      return true;
    }
    return !!first.hint && first.links.some(leads) && !next.links.some(isAdverb);
  }
  const past = featureOf(next, "tense") === "past";
  const negative = featureOf(first, "neg") !== undefined || first.links.some(isScoping);
  if (featureOf(first, "voice") || featureOf(first, "perf")) {
    // With an object, "was born in Lima and won a prize" can only be active, as can "died".
    const open = featureOf(first, "voice")
      ? !childOf(next, "Arg1") && !isIntransitive(next.pred)
      : negative;
    return past && open && inflect("past", next.pred) === inflect("past-participle", next.pred);
  }
  if (!featureOf(first, "modal") && (first.pred === "be" || featureOf(first, "prog"))) return false;
  if (past) return inflect("past", next.pred) === next.pred;
  return !subject || isPlural(subject) || /^(I|you)$/.test(subject.pred);
}

/** Under a shared "was", the second verb of "was born in Lima and left in Quito" reads as active. */
function losesVoice({ pred, links }: Node, list: Node): boolean {
  return featureOf(list, "voice") !== undefined && isObjectOptional(pred) &&
    inflect("past", pred) === inflect("past-participle", pred) &&
    ![...links, ...list.links].some(({ node }) => node.pred === "by");
}

function isAdverb({ rel, node }: Link): boolean {
  return rel === "Mod" && node.kind === "word" && /^(always|often|sometimes|also)$/.test(node.pred);
}

function isScoping({ node }: Link): boolean {
  return node.kind === "word" && (isScopeWord(node.pred) || node.pred === "too");
}

function isScoped(item: Node): boolean {
  return item.links.some(isScoping) || /^(no|not|never|too|only) /i.test(item.pred);
}

function isBare(item: Node): boolean {
  return featureOf(item, "det") === "nil";
}

/** "No fever and asthma", "too small and clean", "old books and maps". */
function capturesPhrase(first: Node, next: Node): boolean {
  if (isScoped(first)) return !isScoped(next);
  return isBare(first) && isBare(next) && next.links.every(isPostmodifier) &&
    !first.links.every(isPostmodifier);
}

/** These relate the items of their object to each other: "between 2, 4, 6 and 8". */
const relatesItems = wordSet(
  `between among amongst connect link join unite bridge combine mix blend merge fuse pair match
  compare contrast confuse distinguish separate swap exchange alternate reconcile marry`,
);

/** "Caught a cold and a ball". */
function splitsSense({ pred: verb }: Node, objects: readonly Node[]): boolean {
  const sense = senseOf(verb, objects[0].pred);
  return objects.some(({ pred }) => senseOf(verb, pred) !== sense);
}

/** Whether a list that a rule has made would be misread. `parent` is what it hangs from. */
export function isMisleading(list: Node, parent: Node | undefined): boolean {
  // "But" and "then" stand between the items, and keep them apart.
  if (list.pred !== "and" && list.pred !== "or") return false;
  const items = conjunctsOf(list);
  const subject = childOf(list, "Arg0");
  const clauses = sortOf(list, "Arg1") === "event";
  const head = parent && childOf(parent, "Arg1") === list ? parent : undefined;
  if (head && (relatesItems(head.pred) || splitsSense(head, items))) return true;
  // "Is a teacher and French".
  const predicated = head?.pred === "be" && childOf(head, "Arg0")?.pred !== "there";
  if (predicated && items.some(isIndefinite)) {
    if (
      items.some((item) => !isIndefinite(item) && !childOf(item, "Det") && !childOf(item, "GenOwn"))
    ) return true;
  }
  return items.some((item, at) =>
    at > 0 &&
    (clauses
      ? capturesVerb(items[at - 1], item, subject) || losesVoice(item, list)
      : capturesPhrase(items[at - 1], item))
  );
}

/** Whether a "with" that a rule has made stands for, or on, a "have" that is no having: "had lunch". */
export function isMisleadingWith(phrase: Node, head: Node): boolean {
  const isIdiom = (node: Node): boolean => {
    const object = childOf(node, "Arg1");
    return object !== undefined && conjunctsOf(object).some(({ pred }) => senseOf("have", pred));
  };
  return isIdiom(phrase) || (head.pred === "have" && isIdiom(head));
}
