import assert from "node:assert/strict";
import { printForm, printInline, readForm } from "../lf/notation.ts";
import { parseSentence } from "../parse/parse.ts";
import { realizeForm } from "../realize/realize.ts";
import { writtenOrder } from "./write/order.ts";
import { readingEnglish } from "./read/reader.ts";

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
      const printed = printInline(form).replace(/ \[num=sg\]|mood=dcl | mood=dcl/g, "");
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
  Acme paid £5 to buy nails. | buy [form=inf] (Arg1 nail
  The flat is close to train stations. | Mod train
  Silva scored twice. | score [tense=past] (Arg0 Silva, Mod twice)
  The team has not been playing well. | play [neg=+ perf=+ prog=+ tense=pres]
  The striker has scored 14 goals this season. | score [perf=+ tense=pres]
  Aromi has a high rating and is moderately priced. | Next be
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

analyses(
  "connectives as nodes of their own",
  `
  Not only does Aromi serve pasta, but it also sells wine. | but [comma=+ paired=+] (First serve [inv=+
  Not only is Aromi cheap, it is also quiet. | not_only [mood=dcl] (First be [inv=+
  Aromi is not only cheap but also quiet. | but_also [paired=+] (First cheap, Next quiet)
  Aromi is not just cheap, but also quiet. | but_also [comma=+ paired=just] (First cheap
  Aromi not only serves pasta, but also sells wine. | but_also [comma=+ paired=+] (Arg0 Aromi
  Aromi serves not only pasta, but also wine. | Arg1 but_also [comma=+ paired=+]
  As well as serving pasta, Aromi sells wine. | as_well_as [emph-intro=+] (Arg1 serve
  As well as good decor, Aromi has good service. | as_well_as [emph-intro=+] (Arg1 decor
  In addition to pasta, Aromi serves wine. | in_addition_to [emph-intro=+]
  Besides being cheap, Aromi is quiet. | besides [emph-intro=+] (Arg1 be
  In spite of its decor, Aromi is popular. | in_spite_of [emph-intro=+]
  What is more, it is quiet. | Mod what_is_more [emph-intro=+]
  Just like Aromi, Zizzi is cheap. | like [emph-intro=+] (Arg1 Aromi, Mod just)
  Aromi is cheap, whereas Zizzi is dear. | whereas [emph-final=+]
  Aromi is cheap, though. | Mod though [emph-final=+]
  Aromi is cheap, which is why it is full. | which_is_why [comma=+] (First be
  Aromi serves pasta, and so does Zizzi. | Next do [inv=echo tense=pres] (Arg0 Zizzi, Mod so)
  Aromi is cheap, as is Zizzi. | as [emph-final=+] (Arg1 be [elided=+ inv=echo
  Like the inn you saw, it is old and it is small. | and [mood=dcl] (First be | GenRel see
  It is old and it is small; it is cheap. | semicolon [mood=dcl] (First and
`,
);

analyses(
  "words as their neighbours suggest",
  `
  The server has been down for an hour. | Arg1 down
  Leeds beat York 2-1. | Arg1 York, Mod 2-1
  The plan costs £5 a month. | Mod month (Det a
  The node restarted 3 times. | Mod time
  The node was last seen 5 minutes ago. | see [tense=past voice=pass] | Mod ago (Extent minute
  Latency rose from 5 ms to 9 ms. | rise [tense=past] | Mod to (Arg1
  The laptop has 8 GB of RAM and 2 TB of storage. | Arg1 and (First GB
  The desk measures 120 x 60 cm. | Num x (First 120, Next 60)
  It has a 3 out of 5 rating. | Num out_of (First 3, Next 5)
  The sun rises at six and sets at nine. | Next set [tense=pres]
  The flat is available to rent. | rent [form=inf]
  Aromi is a pub offering Thai food. | Mod offer [form=ing]
  Aromi is moderately priced. | Arg1 priced (Mod moderately)
  The flat comes fully furnished. | Arg1 furnished (Mod fully)
  The shop opens daily. | Mod daily
  You can get a refund. | get [modal=can
  The lamp ships free. | ship [tense=pres]
  The house sits on a two acre plot. | sit [tense=pres]
  The side defeated Leeds by 5 runs. | defeat [tense=past]
  A total of 5 people have signed up. | sign [perf=+
  Warning: the disk is full. | colon [mood=dcl] (First warning
  Colour: red. | colon [mood=frag]
  Aromi — a pub — opened in May. | Paren pub [dashed=dash
  It is by far the best. | Pre by_far
  It suits children aged 5 or over. | 5 (Post or_over)
  The screen is 13" wide. | wide (Extent
  It costs 5 €. | Num 5
  The team are unbeaten. | team [collective=+
  There are a total of 5 floors. | Arg0 there, Arg1 total [collective=+
  It has a price of £5 and a good rating. | Arg1 and (First price
  Made in Italy. | make [mood=frag voice=pass]
  Located near the river is a pub. | locate [inv=pred
`,
);

Deno.test("an author's own article and spelling stand", () => {
  for (
    const sentence of [
      "It is an historic inn.",
      "Ana learnt Spanish.",
      "It isn’t cheap.",
      "James' dog won.",
    ]
  ) {
    assert.equal(say(parseSentence(grammar, sentence).next().value.form), sentence);
  }
});

Deno.test("the parser refuses what is not English", () => {
  for (const sentence of ["The of the and.", "Is is the.", "Aromi of is and."]) {
    assert.equal(parseSentence(grammar, sentence).next().value, undefined, sentence);
  }
});

analyses(
  "what a treebank is full of",
  `
  Mangia is a tavern costing £9. | tavern (Det a, Mod cost [form=ing]
  We keep everything that you send. | everything (GenRel send [rel=that
  Everything we sell is local. | everything (GenRel sell [rel=nil
  Aromi, which we like, is cheap. | Aromi (WhRel like [rel=which
  The flat is cheap and in town. | Arg1 and (First cheap, Next in
  She is a chef and proud of it. | Next proud (Mod of
  Nobody knows how deep it is. | Topic | deep (Mod how)
  The price rose (it had fallen in May). | Paren fall [perf=+
`,
);
