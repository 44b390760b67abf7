import { equal } from "node:assert/strict";
import { defineDomain, say } from "../../mod.ts";

const ROWS = [
  ["{chef} gave {chef2} a rise.", "Ana gave herself a rise."],
  ["{chef} is proud of {chef2}.", "Ana is proud of herself."],
  ["{chef} sold {chef2}'s old car.", "Ana sold her own old car."],
  ["{chef} told Bo to hire {chef2}.", "Ana told Bo to hire Ana."],
  ["{chef} was hired by {chef2}.", "Ana was hired by Ana."],
  ["{chef} is also called {chef2}.", "Ana is also called Ana."],
];

Deno.test("a subject in a second slot is reflexive, where that keeps the sense", () => {
  for (const [wording, text] of ROWS) {
    const domain = defineDomain({
      kinds: { chef: { gender: "female" } },
      facts: { "fact(chef, chef2)": wording },
    });
    equal(say("fact(Ana, Ana)", { domain }), text);
  }
});

Deno.test("a thing keeps its name where a namesake may be meant", () => {
  for (const wording of ["{a} is the capital of {b}.", "{a} lies in {b}."]) {
    const domain = defineDomain({ kinds: { a: {}, b: {} }, facts: { "fact(a, b)": wording } });
    equal(say("fact(Djibouti, Djibouti)", { domain }), wording.replace(/{.}/g, "Djibouti"));
  }
});
