import { deepStrictEqual, throws } from "node:assert/strict";
import { defineDomain, say } from "../../mod.ts";

const ROWS = `
  {a} has a {b:noun}. | f(Elm, [garden, sea views, parking, a pool]) | Elm has a garden, sea views, parking and a pool.
  {a} has a {b:noun}. | f(Elm, [awning, bus, series]) | Elm has an awning, a bus and a series.
  {a} has a {b:noun}. | f(Elm, [kouros, mews, patios, sofas]) | Elm has a kouros, a mews, patios and sofas.
  {a} has a large {b}. | f(Elm, windows) | Elm has large windows.
  A {b:noun} is included at {a}. | f(Elm, towels) | Towels are included at Elm.
  You ordered {a:words} {b:noun}. | f(3, box of matches) | You ordered three boxes of matches.
  You ordered {a} {b:noun}. | infer(f(2, mug), f(1, cup)) | You ordered 2 mugs and 1 cup.
  {a:number} {b:noun} is in stock. | f(1200, mug) | 1,200 mugs are in stock.
  {a} has {b:words} new message. | f(Ann, 0) | Ann has no new messages.
  {b:words} tests failed in {a}. | f(CI, 0) | No tests failed in CI.
  {a} is {b:words} degrees. | f(Oslo, 0) | Oslo is zero degrees.
  {a} has at least {b:words} errors. | f(CI, 0) | CI has at least zero errors.
  {a} has {b} review. | f(Elm, 3) | Elm has 3 reviews.
  {a} delivered {b} parcels. | f(Ann, 1) | Ann delivered 1 parcel.
  {a} serves {b} dishes. | f(Elm, [Thai, Lao]) | Elm serves Thai and Lao dishes.
  {a} has {b} decor. | f(Elm, 1970) | Elm has 1970 decor.
  {a} sells {b} wine. | f(Elm, 2015) | Elm sells 2015 wine.
  {a} is in {b}. | f(Elm, ["Bath, Maine", "Troy, Ohio", York]) | Elm is in Bath, Maine; Troy, Ohio; and York.
  {a} is in {b}. | f(Elm, ["Bath, Maine", York]) | Elm is in Bath, Maine and York.
  It runs at {a}-{b} degrees. | f(-8, -2) | It runs at -8 to -2 degrees.
  {a} grew by {b}%. | f(Elm, 12%) | Elm grew by 12%.
  We paid {a:money(b)}. | f(4, eur) | We paid €4.
  It cost {a:money(USD)} and sold for {b:money(USD)}. | f(1, 1.01) | It cost $1.00 and sold for $1.01.
  It cost {a:money(USD)} plus {b:money(USD)}. | f(250000, 9.5) | It cost $250,000 plus $9.50.`;

const said = (wording, plan, [a, b] = ["a", "b"], dialect = "british") => {
  const text = wording.replace(/(?<=[{(])[ab](?=[:})])/g, (name) => name === "a" ? a : b);
  return say(plan, { domain: defineDomain({ facts: { [`f(${a}, ${b})`]: text }, dialect }) });
};

Deno.test("a wording agrees with its values, whatever its parameters are called", () => {
  const rows = ROWS.trim().split("\n").map((row) => row.trim().split(" | "));
  for (const names of [["x", "k"], ["count", "n"], ["score", "year"]]) {
    deepStrictEqual(
      rows.map(([wording, plan]) => [wording, plan, said(wording, plan, names)]),
      rows,
    );
  }
});

Deno.test("American dates in a list are parted by semicolons", () => {
  const plan = "f(Pax, [2025-06-21, 2025-07-01, 2025-08-03])";
  deepStrictEqual(
    said("{a} closes on {b:date}.", plan, undefined, "american"),
    "Pax closes on June 21, 2025; July 1, 2025; and August 3, 2025.",
  );
});

Deno.test("a value that does not suit its format is refused", () => {
  throws(() => said("{a} has {b:number} rooms.", "f(Elm, many)"), /\{b:number\} needs a number/);
  throws(() => said("We paid {a:money(b)}.", "f(4, euros)"), /needs a currency code/);
});
