/** Clauses: a verb or a copula with its subject, complements and modifiers, or a headline. */
import { featureOf, type Link, makeNode, type Node, revise } from "../../lf/form.ts";
import { extractionOf, isAsked, leavesGap, withGap } from "./extraction.ts";
import { type Converter, markLink, node, reference, type Role, strayLink } from "./nodes.ts";
import { all, find, is, isBare, isVerb, isVerbal, lower, type Phrase } from "./trees.ts";
import { replace, subjectOf, without } from "./trees.ts";
import { isElliptical, type VerbGroup, verbGroupOf } from "./verb_group.ts";
import { markOf } from "./words.ts";

/** Adverbs that grade the predicate after a copula. Any other modifies the clause. */
const DEGREE =
  /^(very|so|too|as|how|more|most|less|least|quite|pretty|extremely|fairly|enough|much|far|super)$/;
/** Predicates and verbs that often come before their subject. */
const PRESENTING = /^(here|there|below|above|attach|enclose|include|follow|come|among)$/;
const UNTENSED: ReadonlyMap<string, readonly [string, string]> = new Map([
  ["inf", ["form", "inf"]],
  ["imp", ["form", "imp"]],
  ["ing", ["form", "ing"]],
  ["base", ["form", "bare"]],
  ["en", ["voice", "pass"]],
  ["pass", ["voice", "pass"]],
]);

function groupOf(clause: Phrase): VerbGroup {
  return verbGroupOf(clause, isVerb(clause) ? clause : find(clause, "cop") ?? clause);
}

/** Whether a phrase is a clause that needs nothing of a conjunct before it. */
export function standsAlone(phrase: Phrase): boolean {
  return subjectOf(phrase) !== undefined || (isVerbal(phrase) && groupOf(phrase).form === "imp");
}

/** Whether a dependent of a verbless head belongs to a clause around it. */
export function isClausal(one: Phrase, head: Phrase): boolean {
  if (is(one, "conj")) {
    return standsAlone(one) || (isVerbal(one) && /^(fin|inf|base)$/.test(groupOf(one).form));
  }
  if (is(one, "obl")) return head.upos !== "ADJ" || !find(head, "xcomp", "ccomp");
  return is(
    one,
    "nsubj",
    "csubj",
    "expl",
    "aux",
    "cop",
    "mark",
    "advcl",
    "parataxis",
    "vocative",
  ) ||
    is(one, "discourse", "list", "dislocated", "reparandum") || one.relation === "cc";
}

function staysWithPredicate(one: Phrase, head: Phrase): boolean {
  if (is(one, "punct")) return markOf(one) === "hyphen";
  if (is(one, "advmod")) return DEGREE.test(lower(one)) || one.features.PronType === "Int";
  if (is(one, "obl:unmarked")) return head.upos !== "NOUN" && !find(one, "case", "det");
  return !isClausal(one, head);
}

function adjunctLink(one: Phrase, verbless: boolean, converter: Converter): Link {
  const link = (rel: string, role: Role): Link => ({ rel, node: converter.convert(one, role) });
  if (is(one, "punct") && isBare(one)) return markLink(one);
  if (is(one, "conj")) {
    const shares = !verbless && isVerbal(one) && !standsAlone(one);
    return converter.conjoin(one, shares ? "conjunct" : "clause");
  }
  if (is(one, "parataxis") || (is(one, "appos") && isVerbal(one))) return link("Beside", "clause");
  if (is(one, "advmod", "discourse", "cc", "compound:prt", "mark", "case") && !isVerbal(one)) {
    return link("FreeMod", "adverb");
  }
  if (one.gap && find(one, "case")) return link("Mod", "adjunct");
  if (is(one, "csubj", "ccomp", "xcomp")) return link("Comp", "complement");
  return is(one, "obl", "advcl", "vocative", "discourse", "advmod", "dislocated", "nmod", "appos")
    ? link("FreeMod", "adjunct")
    : strayLink(one, converter);
}

/** The relation of each argument. Arg0 is the grammatical subject, as "there" may be. */
function argumentsOf(clause: Phrase): Map<Phrase, string> {
  const subject = find(clause, "expl") ?? subjectOf(clause);
  const [notional, particle] = [find(clause, "nsubj"), find(clause, "compound:prt")];
  const [object, indirect] = [find(clause, "obj"), find(clause, "iobj")];
  const complement = find(clause, "xcomp") ?? find(clause, "ccomp");
  const quoted = complement && is(complement, "ccomp") && !find(complement, "mark") &&
    find(complement, "punct");
  const named = complement && !isVerbal(complement) && /NOUN|PROPN/.test(complement.upos);
  const ordered = notional !== subject
    ? [notional ?? object, complement]
    : object && indirect
    ? [object, indirect]
    : named
    ? [complement, object ?? indirect]
    : [object ?? indirect, complement];
  const relations = new Map<Phrase, string>();
  ordered.filter((one) => one !== undefined).filter((one) => !quoted || one !== complement)
    .slice(0, particle ? 1 : 2).forEach((one, at) => relations.set(one, `Arg${at + 1}`));
  if (quoted) relations.set(complement, "Quote");
  if (subject) relations.set(subject, "Arg0");
  if (particle && isBare(particle)) relations.set(particle, "Prt");
  return relations;
}

/** The `inv` feature that a clause may have, though its tree does not tell whether it does. */
function inversionOf(clause: Phrase, group: VerbGroup, asks: boolean): string | undefined {
  if (group.form !== "fin" || !subjectOf(clause)) return undefined;
  const marked = all(clause, "punct").some(({ lemma }) => lemma.includes("?"));
  const negative = all(clause, "cc", "advmod").some((one) => /^(nor|neither)$/.test(lower(one)));
  if (group.inverts && (marked || asks || negative || group.features.has("stressed"))) return "+";
  if (!PRESENTING.test(lower(find(clause, "case") ?? clause)) || find(clause, "obj")) {
    return undefined;
  }
  return group.inverts ? "pred" : "verb";
}

/** Moves a wh-phrase that leaves a gap to the front, and one that modifies to the clause it opens. */
function front(clause: Phrase, converter: Converter): readonly [Phrase, Link[]] {
  const found = extractionOf(clause, "Int");
  if (!found || is(found.phrase, "nsubj")) return [clause, []];
  const { phrase } = found;
  if (!leavesGap(found)) {
    const rest = replace(clause, phrase);
    return [{ ...rest, dependents: [...rest.dependents, phrase] }, []];
  }
  const id = converter.name();
  const moved = converter.convert(without(phrase, all(phrase, "case")), "nominal");
  const topic = { rel: "Topic", node: revise(moved, { id: moved.id || id }) };
  return [withGap(clause, phrase, reference(topic.node.id)), [topic]];
}

function predicateLinks(predicate: Phrase, converter: Converter): Link[] {
  const made = converter.convert(predicate, "complement");
  if (made.sort === "event") {
    const marked = featureOf(made, "comp") || featureOf(made, "form") === "inf";
    return [{ rel: marked ? "Arg1" : "Content", node: made }];
  }
  if (!isAsked(predicate)) return [{ rel: "Arg1", node: made }];
  const id = made.id || converter.name();
  return [{ rel: "Topic", node: revise(made, { id }) }, { rel: "Arg1", node: reference(id) }];
}

function agreementOf(clause: Phrase): Phrase["features"] {
  return [clause, ...all(clause, "aux", "cop")].find((one) => one.features.Mood)?.features ?? {};
}

/** A subject such as "what" or "60" has the number that its verb shows. */
function numbered(subject: Phrase, clause: Phrase): Phrase {
  const { Number } = agreementOf(clause);
  if (!Number || find(subject, "conj") || /^(any|each|either|none)$/.test(lower(subject))) {
    return subject;
  }
  return { ...subject, features: { Number, ...subject.features } };
}

/** The features that say how a clause stands: with no subject, no tense, or a shared auxiliary. */
function standing(clause: Phrase, group: VerbGroup, role: Role): (readonly [string, string])[] {
  const { form, features } = group;
  const [subject, alone] = [subjectOf(clause), role === "root" || role === "clause"];
  if (role === "conjunct") return form === "inf" ? [["form", "inf"]] : [];
  if (form === "fin") {
    const { Number, Person } = agreementOf(clause);
    const agreement = Number !== "Sing" || Person === "2" ? "pl" : Person === "1" ? "sg1" : "sg3";
    return subject ? [] : [["dropped", agreement]];
  }
  if (form === "base" && subject && features.size === 0) return [["tense", "pres"]];
  if (form === "base" && alone) return [["form", "imp"]];
  const untensed = UNTENSED.get(form)!;
  if (form === "imp") return [untensed];
  const absolute = subject && !(form === "inf" && all(clause, "mark").some(isFor));
  return [
    untensed,
    ...absolute ? [["absolute", "+"] as const] : [],
    ...alone ? [["headline", "+"] as const] : [],
  ];
}

export function isFor(mark: Phrase): boolean {
  return lower(mark) === "for" && isBare(mark);
}

/** The form in which a verb phrase joins the one before it. */
export function joinsAs(conjunct: Phrase): string {
  return groupOf(conjunct).form;
}

/** The words of its verb group, which are no subordinators. */
export function groupWords(clause: Phrase): readonly Phrase[] {
  return isVerbal(clause) ? groupOf(clause).said : [];
}

/** The copula of "the trouble is that it leaks", whose predicate is a whole clause. */
export function outerCopula(clause: Phrase): Phrase | undefined {
  return all(clause, "cop").at(isVerb(clause) ? 0 : 1);
}

export function verbalClause(whole: Phrase, role: Role, converter: Converter): Node {
  const outer = outerCopula(whole);
  const [clause, topics] = outer ? [whole, []] : front(whole, converter);
  const copula = outer ?? find(clause, "cop");
  const own = copula
    ? clause.dependents.filter((one) =>
      outer
        ? one === copula || one.relation.endsWith(":outer") || is(one, "punct", "cc", "parataxis")
        : !staysWithPredicate(one, clause)
    )
    : clause.dependents;
  const shell = { ...clause, dependents: own };
  const group = verbGroupOf(shell, copula ?? clause);
  const relations = argumentsOf(shell);
  const links = [...topics];
  const features = new Map([...group.features, ...standing(shell, group, role)]);
  if (copula) links.push(...predicateLinks(without(clause, own), converter));
  for (const one of own) {
    const rel = relations.get(one);
    if (one === copula) links.push(...one.dependents.map((part) => strayLink(part, converter)));
    if (one === copula || group.said.includes(one)) continue;
    if (is(one, "mark") && isFor(one) && group.form === "inf") features.set("comp", "for");
    else if (!rel) links.push(adjunctLink(one, false, converter));
    else {
      const nominal = is(one, "nsubj", "expl", "obj", "iobj") && !isVerbal(one);
      const role = rel === "Prt" ? "adverb" : rel === "Quote" ? "clause" : "complement";
      const phrase = is(one, "nsubj") ? numbered(one, shell) : one;
      links.push({ rel, node: converter.convert(phrase, nominal ? "nominal" : role) });
    }
  }
  const elliptical = !copula && isElliptical(clause, group);
  const pred = copula ? "be" : elliptical ? "" : lower(clause);
  if (elliptical) features.set("elided", "vp");
  if (pred === "be" && !links.some(({ rel }) => rel === "Arg1" || rel === "Content")) {
    features.set("elided", "+");
  }
  const asks = is(clause, "root", "parataxis", "conj") &&
    (isAsked(clause) || extractionOf(whole, "Int") !== undefined);
  const inv = inversionOf(clause, group, asks);
  const part = makeNode({ features: [{ name: "inv", value: inv ?? "" }] });
  const choices = inv ? [{ kind: "opt", part } as const] : [];
  return revise(node("event", pred, links, features), { choices });
}

/** "Great service", "Prices low": a clause with no verb, and so no predicate of its own. */
export function verblessClause(clause: Phrase, converter: Converter): Node {
  const own = clause.dependents.filter((one) =>
    is(one, "punct") ? markOf(one) !== "hyphen" : isClausal(one, clause)
  );
  const subject = subjectOf(clause);
  const links = own.map((one) =>
    one === subject
      ? { rel: "Arg0", node: converter.convert(one, "nominal") }
      : adjunctLink(one, true, converter)
  );
  const said = { rel: "Arg1", node: converter.convert(without(clause, own), "complement") };
  return node("event", "", [said, ...links], [["headline", "+"]]);
}
