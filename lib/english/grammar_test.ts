import assert from "node:assert/strict";
import { printForm, printInline, readForm } from "../lf/notation.ts";
import { parseSentence } from "../parse/parse.ts";
import { realizeForm } from "../realize/realize.ts";
import { writtenOrder } from "./order.ts";
import { readingEnglish } from "./reader.ts";

const grammar = readingEnglish();
const say = (form) =>
  realizeForm(grammar, form, { scoring: writtenOrder, fallback: "none" }).realizations[0]?.text;

/** Each row is a sentence, then parts of its logical form. It must also come back both ways. */
function analyses(name, rows) {
  Deno.test(`English reads and writes ${name}`, () => {
    for (const row of rows.trim().split("\n")) {
      const [sentence, ...parts] = row.split(" | ").map((cell) => cell.trim());
      const form = parseSentence(grammar, sentence).next().value?.form;
      assert.ok(form, `no parse: ${sentence}`);
      const printed = printInline(form).replace(/ \[num=sg\]|mood=dcl /g, "");
      for (const part of parts) assert.ok(printed.includes(part), `${sentence}\n${printed}`);
      assert.equal(say(form), sentence);
      assert.equal(say(readForm(printForm(form))), sentence);
    }
  });
}

analyses(
  "adjectives and their complements",
  `
  Aromi is not family friendly. | Arg1 friendly (Mod family)
  It is a family friendly pub. | Mod friendly (Mod family)
  The runway is 3,000 metres long. | Arg1 long (Extent metre
  The disk is almost full. | full
  It is easy to clean and safe for children. | First easy (Mod clean [form=inf]) | Next safe (Mod for
  The lamp is cheaper than the desk. | cheap [degree=cmp] (Mod than
  The sofa is more comfortable than it looks. | comfortable (Mod more, Mod than (Arg1 look
  The room is a lot bigger than the hall. | Arg1 big [degree=cmp]
  The lamp comes in red, blue and green. | First comma
`,
);

analyses(
  "phrases at their nearest head",
  `
  Superman is a character created by Siegel. | create [voice=pass] (Mod by
  Rice is an ingredient used in paella. | use [voice=pass] (Mod in
  Aarhus is a city which is served by Tirstrup. | voice=pass] (Arg0 -> n(2), Mod by
  Basque is one of the languages spoken in Spain. | Arg1 one (Mod of
  Clark is also known as Superman. | know [tense=pres voice=pass]
  Alan Bean was born in Wheeler, Texas. | bear [tense=past voice=pass] | ApposRel Texas
  Aromi has a customer rating of 5 out of 5. | 5 (Mod out_of
  Leeds is north of Sheffield. | Arg1 north_of
`,
);

analyses(
  "verbs and adverbs",
  `
  Silva scored twice. | score [tense=past] (Arg0 Silva, Mod twice)
  The team has not been playing well. | play [neg=+ perf=+ prog=+ tense=pres]
  The striker has scored 14 goals this season. | score [perf=+ tense=pres]
  Aromi has a high rating and is moderately priced. | Next price
  The kettle holds 1.7 litres and switches off automatically. | Next switch [tense=pres]
  Silva was sent off in the 78th minute. | Prt off
  Customers give it 4.5 stars. | Arg2 it
  Sales fell by 2.5% last year. | Mod year (Det last)
  Demand is expected to grow. | Arg1 grow [form=inf]
  Ana said that the food was great. | be [comp=that
  The hotel doesn't allow pets. | allow [contracted=+ neg=+
  The server hasn't been restarted. | restart
  Comes with a case. | come [dropped=sg3
  It won't fit. | tense=fut
  To the west of the town is the river. | Arg0 river
`,
);

analyses(
  "numbers, dates and names",
  `
  Delivery takes 3 to 5 working days. | Num to (First 3, Next 5)
  The city is home to 2 million people. | Num million (Num 2)
  The store opens at 9 am. | Num 9
  The certificate expires on 3 March 2027. | "3 March 2027"
  Your subscription renews on May 3, 2027. | "May 3, 2027"
  Three of the five nodes are healthy. | Arg0 three
  The battery lasts up to twenty hours. | twenty (Mod up_to)
  The book is called "Dune." | Dune
  The book is called 'Dune'. | Dune
`,
);

analyses(
  "questions and gaps",
  `
  What does the lamp cost? | cost [mood=int tense=pres] (Arg0 lamp (Det the), Arg1 what)
  Who scored the first goal? | Arg0 who
  Where is the station? | Arg1 where
  Is there a lift? | Arg0 there
  How many goals did Silva score? | Det how_many
  I know what you want. | Arg1 -> n(4), Topic n(4) what
  This is the country that it comes from. | Mod from (Arg1 -> n(2))
  The time that Bean spent in space was short. | Arg1 -> n(1), Mod in
`,
);

Deno.test("an author's own article and spelling stand", () => {
  for (const sentence of ["It is an historic inn.", "Ana learnt Spanish.", "It isn’t cheap."]) {
    assert.equal(say(parseSentence(grammar, sentence).next().value.form), sentence);
  }
});

Deno.test("the parser refuses what is not English", () => {
  for (const sentence of ["The of the and.", "Is is the.", "Aromi of is and."]) {
    assert.equal(parseSentence(grammar, sentence).next().value, undefined, sentence);
  }
});
