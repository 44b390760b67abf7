/** A wording's logical form as JSON, with the hints that its notation leaves out. */
import { isSlotClass } from "../english/semantics.ts";
import { type Hint, makeNode, type Node, sortFeatures } from "../lf/form.ts";
import { printForm, readForm } from "../lf/notation.ts";
import { symbol } from "../lf/symbol.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { isObject } from "../diagnostics/objects.ts";

const KINDS = ["word", "literal", "reference", "shared"] as const;

function hasChoices({ choices, links }: Node): boolean {
  return choices.length > 0 || links.some(({ node }) => hasChoices(node));
}

/** A form with choices was written by hand and has no hints, so it is kept in its notation. */
export function storedForm(form: Node): unknown {
  if (hasChoices(form)) return printForm(form);
  const { kind, id, sort, pred, features, links, hint, classes } = form;
  // Those of a slot follow from the domain.
  const stated = classes.filter((name) => !isSlotClass(name));
  return {
    pred,
    kind: kind === "word" ? undefined : kind,
    id: id || undefined,
    sort: sort || undefined,
    features: features.length > 0 ? features.map(({ name, value }) => [name, value]) : undefined,
    links: links.length > 0 ? links.map(({ rel, node }) => [rel, storedForm(node)]) : undefined,
    hint: hint && { ...hint, source: undefined },
    classes: stated.length > 0 ? stated : undefined,
  };
}

/**
 * The form again. `source` tells its sentence from others, and `damaged` makes the error for
 * anything that `storedForm` cannot have written.
 */
export function restoredForm(root: unknown, source: string, damaged: () => Error): Node {
  const text = (value: unknown = ""): string => {
    if (typeof value === "string") return symbol(value);
    throw damaged();
  };
  const list = (value: unknown = []): unknown[] => {
    if (Array.isArray(value)) return value;
    throw damaged();
  };
  const pairs = (value: unknown): unknown[][] => list(value).map(list);
  const hintOf = (hint: unknown): Hint | undefined =>
    !isObject(hint) ? undefined : {
      source,
      position: Number(hint.position),
      family: text(hint.family),
      attachment: text(hint.attachment),
      form: text(hint.form),
      tag: text(hint.tag),
      after: text(hint.after),
    };
  let nodes = 0;
  const restore = (stored: unknown): Node => {
    if (!isObject(stored)) throw damaged();
    checkLimit("nodes", ++nodes);
    const features = pairs(stored.features).map(([name, value]) => ({
      name: text(name),
      value: text(value),
    }));
    return makeNode({
      kind: KINDS.find((kind) => kind === stored.kind),
      id: text(stored.id),
      sort: text(stored.sort),
      pred: text(stored.pred),
      features: sortFeatures(features),
      links: pairs(stored.links).map(([rel, node]) => ({ rel: text(rel), node: restore(node) })),
      hint: hintOf(stored.hint),
      classes: list(stored.classes).map((name) => text(name)),
    });
  };
  return typeof root === "string" ? readForm(root) : restore(root);
}
