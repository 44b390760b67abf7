// White and Howcroft (2015): Table 2, Figures 2 and 3, and the trap of section 4.3.
import { doesNotMatch, equal, ok } from "node:assert/strict";
import { equivalent } from "../lf/equivalence.ts";
import { printForm, readForm } from "../lf/notation.ts";
import { BUILTIN } from "./builtin.ts";
import { settle } from "./options.ts";
import { bestTexts } from "./pipeline.ts";

const all = (plan) => bestTexts(plan, settle({}, BUILTIN), 50);

for (
  const [A, B, good, better, French] of [
    ["Sonia Rose", "Bienvenue", "good", "very good", "French"],
    ["The Old Mill", "Kalahari", "decent", "superb", "Mexican"],
  ]
) {
  const facts = [
    `decor(${A}, ${good})`,
    `service(${A}, ${good})`,
    `service(${B}, ${better})`,
    `cuisine(${B}, ${French})`,
  ];
  const sentences = [
    `${A} has ${good} decor.`,
    `${A} has ${good} service.`,
    `${B} has ${better} service.`,
    `${B} is a ${French} restaurant.`,
  ];
  const OPERATIONS = [
    ["infer", 0, 1, `${A} has ${good} decor and ${good} service.`],
    ["infer", 0, 1, `${A} has ${good} decor, with ${good} service.`],
    ["infer", 0, 1, `${A}, which has ${good} service, has ${good} decor.`],
    ["infer", 0, 1, `${sentences[0]} ${sentences[1]}`],
    ["contrast", 1, 2, `${A} has ${good} service, but ${B} has ${better} service.`],
    ["contrast", 1, 2, `${A} has ${good} service. However, ${B} has ${better} service.`],
    ["contrast", 1, 2, `${sentences[1]} ${sentences[2]}`],
    ["infer", 2, 3, `${B} is a ${French} restaurant and has ${better} service.`],
    ["infer", 2, 3, `${B}, a ${French} restaurant, has ${better} service.`],
  ];
  for (const leaves of [facts, sentences.map((one) => JSON.stringify(one))]) {
    Deno.test(`each clause-combining operation applies to ${leaves[0]} and the rest`, () => {
      for (const [relation, first, second, wanted] of OPERATIONS) {
        const texts = all(`${relation}(${leaves[first]}, ${leaves[second]})`);
        ok(texts.some(({ text }) => text.text === wanted), wanted);
      }
    });
  }
}

const FIGURES = [
  [
    "apposition",
    'infer("Bienvenue has very good service.", "Bienvenue is a French restaurant.")',
    `have [mood=dcl tense=pres]
  Arg0 Bienvenue [num=sg]
    ApposRel restaurant [num=sg] (Det a, Mod French [num=sg])
  Arg1 service [det=nil num=sg] (Mod good (Mod very))`,
  ],
  [
    "with-reduction",
    'infer("Sonia Rose has good decor.", "Sonia Rose has good service.")',
    `have [mood=dcl tense=pres]
  Arg0 "Sonia Rose" [num=sg]
  Arg1 decor [det=nil num=sg] (Mod good)
  Mod with [emph-final=+]
    Arg1 service [det=nil num=sg] (Mod good)`,
  ],
];

for (const [rule, plan, wanted] of FIGURES) {
  Deno.test(`${rule} gives the paper's logical form`, () => {
    const { sentences: [{ form }] } = all(plan).find(({ rules }) => rules.join() === rule);
    ok(equivalent(form, readForm(wanted)), printForm(form));
  });
}

Deno.test("clauses about two restaurants are never folded into one about the first", () => {
  for (const relation of ["infer", "justify", "elaboration", "contrast"]) {
    const texts = all(`${relation}(decor(Sonia Rose, good), service(Bienvenue, superb))`);
    for (const { text: { text } } of texts) {
      equal(text.match(/Bienvenue|Sonia Rose/g).length, 2, text);
      doesNotMatch(text, /with|which|decor and superb/);
    }
  }
});
