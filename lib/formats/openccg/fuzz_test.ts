/** Damaged files of each kind that the realizer reads: each gives a value or a tagged error. */
import assert from "node:assert/strict";
import process from "node:process";
import * as fc from "fast-check";
import { readGrammar } from "../../ccg/notation.ts";
import { english } from "../../english/grammar.ts";
import { printForm, readForm } from "../../lf/notation.ts";
import { bestParses } from "../../parse/parse.ts";
import { realizeForm } from "../../realize/realize.ts";
import { isSyndetonError } from "../../diagnostics/errors.ts";
import { readOpenCcgGrammar } from "./grammar.ts";
import { readTestbed } from "./testbed.ts";

const read = (file) => Deno.readTextFileSync(`testdata/grammars/${file}`);
const runs = (numRuns) => ({ seed: 1, numRuns: numRuns * Number(process.env.FUZZ ?? 1) });
const STRAYS = ["", "__proto__", "constructor", "*", "[*DEFAULT*]", ":", "(", '"', "\n", "\0", "0"];

/** A text with a few of its pieces replaced, by others of its own or by strays. */
function damaged(text, piece) {
  const pieces = [...text.matchAll(piece)];
  const other = fc.oneof(
    fc.constantFrom(...pieces.map(([one]) => one)),
    fc.constantFrom(...STRAYS),
  );
  const edit = fc.tuple(fc.constantFrom(...pieces), other);
  const edits = fc.uniqueArray(edit, {
    selector: ([{ index }]) => index,
    minLength: 1,
    maxLength: 3,
  });
  return edits.map((all) =>
    all.sort(([a], [b]) => b.index - a.index).reduce(
      (whole, [{ 0: old, index }, put]) =>
        whole.slice(0, index) + put + whole.slice(index + old.length),
      text,
    )
  );
}

const TOKENS = /\w+|\n *|\S/g;
/** Values, attributes and empty elements, so that the file is mostly still XML. */
const damagedXml = (text) =>
  fc.oneof(...[/(?<==")[^"]*/g, / \w+="[^"]*"/g, /<[^<>?]*\/>/g].map((one) => damaged(text, one)));

function tolerated(work) {
  try {
    return work();
  } catch (error) {
    if (!isSyndetonError(error)) throw error;
    assert.doesNotMatch(error.message, /undefined|\[object|NaN/);
  }
}

const realize = (grammar, form) => realizeForm(grammar, form, { n: 2, budget: 20_000 });
const roundTrip = (grammar, sentence) =>
  tolerated(() => realize(grammar, readForm(printForm(bestParses(grammar, sentence, 2)[0].form))));
const ferryWith = (changed, text) => {
  const open = (file) => ({ file, text: file === changed ? text : read(`ferry/${file}`) });
  return readOpenCcgGrammar(open("grammar.xml"), open);
};
const FORMS = read("farm.lf").split("\n\n");

Deno.test("damaged logical forms", async () => {
  const farm = readGrammar(read("farm.grammar"));
  const texts = fc.oneof(...FORMS.map((form) => damaged(form, TOKENS)), fc.string());
  const check = (text) => void tolerated(() => realize(farm, readForm(printForm(readForm(text)))));
  await fc.assert(fc.property(texts, check), runs(400));
});

Deno.test("damaged English forms, which are mended and glued", async () => {
  const form = `be [mood=dcl tense=pres] (Arg0 p pub [num=sg] (Det the,
    GenRel serve [rel=that tense=pres] (Arg0 -> p, Arg1 "tea" [det=nil num=sg])),
    one-of (Arg1 and (First cheap, Next small), alt [neg=+] (Arg1 in (Arg1 Rome))), opt (Mod now))`;
  const check = (text) => void tolerated(() => realize(english(), readForm(text)));
  await fc.assert(fc.property(damaged(form.replace(/\n +/g, " "), /\w+/g), check), runs(100));
});

Deno.test("damaged grammars", async () => {
  const check = (text) =>
    void tolerated(() => {
      const grammar = readGrammar(text);
      for (const form of FORMS) realize(grammar, readForm(form));
      roundTrip(grammar, "today the old goat which Ada fed wanted to sleep");
    });
  const text = read("farm.grammar").replace(/^#.*\n/gm, "");
  await fc.assert(fc.property(damaged(text, TOKENS), check), runs(150));
});

Deno.test("damaged OpenCCG testbeds", async () => {
  const ferry = ferryWith();
  const check = (text) =>
    void tolerated(() => {
      for (const { form } of readTestbed(text)) if (form) tolerated(() => realize(ferry, form()));
    });
  await fc.assert(fc.property(damagedXml(read("ferry/testbed.xml")), check), runs(100));
});

Deno.test("damaged OpenCCG grammars", async () => {
  const items = readTestbed(read("ferry/testbed.xml")).filter(({ form }) => form);
  for (const file of ["lexicon.xml", "morph.xml", "rules.xml", "types.xml"]) {
    const check = (text) =>
      void tolerated(() => {
        const grammar = ferryWith(file, text);
        for (const { form } of items) realize(grammar, form());
        for (const { sentence } of items) roundTrip(grammar, sentence);
      });
    await fc.assert(fc.property(damagedXml(read(`ferry/${file}`)), check), runs(20));
  }
});
