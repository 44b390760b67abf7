// Random facts as plain sentences, each with what a test needs to know of its meaning.
import * as fc from "fast-check";
import { inflect } from "../lib/english/words/inflect.ts";
import { RELATIONS } from "../lib/plan/plan.ts";

export const PEOPLE = ["Ana Voss", "Mr Okoro", "Kerr", "Price", "the tenant", "the surgeon"];
export const THINGS = ["Norcom", "Velta Ltd", "Truck 4", "The Anvil", "the hotel", "the lorry"];

/** Each verb with its objects, and the phrases that may end its clause. */
const PLACES = ["in Leeds", "in York", "in 2019", "on Monday", "near the station"];
const PREDICATES = [
  ["sell", ["maps", "old books", "cases for phones", "12 lamps", "a tractor", "Zeta's shares"], PLACES],
  ["buy", ["a tractor", "a trailer", "tools from Italy", "40 pallets", "cheap timber"], PLACES],
  ["offer", ["free parking", "airport transfers", "a discount", "advice on pensions"], []],
  ["owe", ["£50", "£75"], ["to Moss", "to Vann"]],
  ["employ", ["300 people", "40 engineers", "a gardener"], PLACES],
  ["have", ["a garden", "no garage", "a view of the sea", "3 bedrooms", "good insurance"], []],
  ["hit", ["Devon", "90 mph", "the barrier"], []],
  ["need", ["a permit", "a new roof", "repairs"], []],
  ["win", ["a medal", "a prize", "the contract"], PLACES],
  ["arrive", [""], ["on Monday", "on Tuesday", "in Leeds", "by ferry"]],
  ["resign", [""], ["in May"]],
  ["be", ["cheap", "quiet", "civil", "a pub", "a guard", "in talks", "a studio in a mill", "near the river"], []],
];
const MANNERS = ["pres", "pres", "pres", "past", "past", "will", "may", "must", "can"];

function verbGroup(verb, manner, denied) {
  if (manner !== "pres" && manner !== "past") {
    return `${manner}${!denied ? "" : manner === "can" ? "not" : " not"} ${verb}`;
  }
  const past = manner === "past";
  if (verb === "be") return (past ? "was" : "is") + (denied ? " not" : "");
  if (denied) return `${past ? "did" : "does"} not ${verb}`;
  return inflect(past ? "past" : "third-singular", verb);
}

function factOf({ subject, verb, manner, denied, object, phrase }) {
  denied &&= !object.startsWith("no ");
  const words = [subject, verbGroup(verb, manner, denied), object, phrase].filter(Boolean).join(" ");
  const sentence = `${words[0].toUpperCase()}${words.slice(1)}.`;
  return { sentence, subject, verb, manner, denied, object, phrase };
}

const draw = fc.record({
  subject: fc.constantFrom(...PEOPLE, ...THINGS),
  predicate: fc.constantFrom(...PREDICATES),
  manner: fc.constantFrom(...MANNERS),
  denied: fc.constantFrom(false, false, false, true),
  object: fc.nat(),
  phrase: fc.nat(),
  kept: fc.subarray(["subject", "predicate", "manner", "denied", "object", "phrase"], { minLength: 3 }),
});

/** Two to four facts. Each keeps most of the one before, so that rules find much to merge. */
export const facts = fc.array(draw, { minLength: 2, maxLength: 4 }).map((draws) => {
  let last;
  const all = draws.map((own) => {
    last = { ...own, ...last && Object.fromEntries(own.kept.map((part) => [part, last[part]])) };
    const [verb, objects, phrases] = last.predicate;
    const [object, phrase] = [objects[last.object % objects.length], ["", ...phrases][last.phrase % (phrases.length + 1)]];
    // What is called a pub or a guard is one, whatever its name.
    const absurd = /pub|studio/.test(object) ? PEOPLE : object === "a guard" ? THINGS : [];
    return factOf({ ...last, verb, object: absurd.includes(last.subject) ? "quiet" : object, phrase });
  });
  return [...new Map(all.map((fact) => [fact.sentence, fact])).values()];
}).filter(({ length }) => length > 1);

export const relations = fc.constantFrom("infer", "infer", "infer", "infer", ...Object.keys(RELATIONS));

/** A relation that takes only two children has the later facts as its second. */
export function planOf(relation, facts) {
  const [first, ...rest] = facts.map(({ sentence }) => ({ sentence }));
  const grouped = rest.length >= RELATIONS[relation][1];
  return { relation, children: [first, ...grouped ? [{ relation: "infer", children: rest }] : rest] };
}
