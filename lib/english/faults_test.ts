import assert from "node:assert/strict";
import { readForm } from "../lf/notation.ts";
import { realizeForm } from "../realize/realize.ts";
import { english } from "./grammar.ts";
import { writtenOrder } from "./write/order.ts";

const texts = (form, n) =>
  realizeForm(english(), readForm(form), { scoring: writtenOrder, fallback: "none", n })
    .realizations.map(({ text }) => text);

/** Each row is a logical form, then its text. SG, PL, BARE and NOW stand for common features. */
function table(name, rows) {
  Deno.test(`English gets right ${name}`, () => {
    for (const row of rows.trim().split("\n")) {
      const [form, text] = row.split(" | ").map((cell) => cell.trim());
      const full = form.replaceAll("SG", "[num=sg]").replaceAll("PL", "[num=pl]")
        .replaceAll("BARE", "[det=nil num=pl]").replaceAll("NOW", "mood=dcl tense=pres");
      assert.equal(texts(full, 1)[0], text, form);
      assert.equal(texts(full, 1)[0], text, "the same input gives the same text");
    }
  });
}

table(
  "a and an",
  `
  room SG (Det a, Mod quiet (Mod unusually)) | an unusually quiet room
  coin SG (Det a, Mod euro SG) | a euro coin
  tablet SG (Det a, Mod "8-inch") | an 8-inch tablet
  cable SG (Det a, Mod USB SG) | a USB cable
  scan SG (Det a, Mod MRI SG) | an MRI scan
  hour SG (Det such_a) | such an hour
  inn SG (Det a, Mod old [quoted=straight]) | an "old" inn
`,
);

table(
  "plurals and possessives",
  `
  mother-in-law BARE | mothers-in-law
  trousers PL (Det this) | these trousers
  goal [det=nil num=sg] (Num 1) | 1 goal
  goal BARE (Num 0) | 0 goals
  mile BARE (Num 1.5) | 1.5 miles
  dog SG (GenOwn James SG) | James's dog
  room SG (GenOwn twin PL (Det the)) | the twins' room
  room SG (GenOwn child PL (Det the)) | the children's room
  office SG (GenOwn "Acme Inc." SG) | Acme Inc.'s office
  price SG (GenOwn "Carmine's" SG) | Carmine's price
  DVD BARE (Num 2) | 2 DVDs
  price SG (GenOwn it SG) | its price
`,
);

table(
  "agreement",
  `
  be [NOW] (Arg0 and (First Ana SG, Next Luis SG), Arg1 late) | Ana and Luis are late.
  be [NOW] (Arg0 or (First Ana SG, Next Luis SG), Arg1 late) | Ana or Luis is late.
  be [NOW] (Arg0 or (First Ana SG, Next twin PL (Det the)), Arg1 late) | Ana or the twins are late.
  be [NOW] (Arg0 there, Arg1 pool SG (Det a)) | There is a pool.
  be [NOW] (Arg0 there, Arg1 pool BARE (Num two)) | There are two pools.
  be [NOW] (Arg0 there, Arg1 and (First bar SG (Det a), Next pool BARE)) | There is a bar and pools.
  work [NOW] (Arg0 lamp PL (Det this)) | These lamps work.
  work [NOW] (Arg0 lamp SG (Det this)) | This lamp works.
  work [NOW] (Arg0 lamp PL (Det that)) | Those lamps work.
  be [mood=dcl tense=past] (Arg0 I SG, Arg1 late) | I was late.
  like [NOW] (Arg0 they PL, Arg1 she SG) | They like her.
  n(0) pub PL (Det the, GenRel close [rel=that tense=pres] (Arg0 -> n(0))) | the pubs that close
`,
);

table(
  "verb groups",
  `
  fix [NOW neg=+] (Arg0 he SG, Arg1 it SG) | He does not fix it.
  fix [NOW perf=+ prog=+] (Arg0 he SG, Arg1 it SG) | He has been fixing it.
  take [NOW prog=+ voice=pass] (Arg0 it SG) | It is being taken.
  take [mood=dcl modal=might neg=+ perf=+ prog=+ voice=pass] (Arg0 it SG) | It might not have been being taken.
  take [mood=dcl tense=fut perf=+ voice=pass] (Arg0 it SG, Mod never) | It will never have been taken.
  take [mood=dcl tense=past perf=+ neg=+] (Arg0 he SG, Arg1 it SG) | He had not taken it.
  close [NOW] (Arg0 it SG, Mod never) | It never closes.
  be [NOW] (Arg0 it SG, Arg1 late, Mod never) | It is never late.
  swim [mood=dcl modal=can neg=+] (Arg0 he SG) | He cannot swim.
  swim [mood=dcl modal=can neg=+ contracted=+] (Arg0 he SG) | He can't swim.
  be [NOW neg=+ contracted=+] (Arg0 I SG, Arg1 late) | I'm not late.
  win [mood=int tense=past] (Arg0 she SG) | Did she win?
  take [mood=int tense=pres perf=+ voice=pass] (Arg0 it SG) | Has it been taken?
  take [mood=int neg=+ tense=pres perf=+ voice=pass] (Arg0 it SG, Mod why) | Why has it not been taken?
  win [mood=int neg=+ tense=past] (Arg0 she SG) | Did she not win?
  win [mood=int neg=+ contracted=+ tense=past] (Arg0 she SG) | Didn't she win?
  be [mood=int neg=+ tense=pres] (Arg0 it SG, Arg1 late) | Is it not late?
  be [mood=int neg=+ contracted=+ tense=pres] (Arg0 it SG, Arg1 late) | Isn't it late?
  win [mood=int tense=past] (Arg0 who SG) | Who won?
  want [mood=int tense=pres] (Arg0 she SG, Arg1 what SG) | What does she want?
  leave [mood=int tense=past] (Arg0 she SG, Mod why) | Why did she leave?
  open [mood=imp] (Arg1 it SG) | Open it.
  open [mood=imp neg=+] (Arg1 it SG) | Do not open it.
  be [mood=imp neg=+] (Arg1 late) | Do not be late.
  hope [NOW] (Arg0 he SG, Arg1 see [form=inf voice=pass neg=+]) | He hopes not to be seen.
  be [NOW] (Arg0 it SG, Arg1 big [degree=cmp] (Mod than (Arg1 Rome SG))) | It is bigger than Rome.
  be [NOW] (Arg0 it SG, Arg1 modern [degree=cmp]) | It is more modern.
  bear [mood=dcl tense=past voice=pass] (Arg0 he SG, Mod in (Arg1 Rome SG)) | He was born in Rome.
  bear [NOW perf=+] (Arg0 he SG, Arg1 it SG) | He has borne it.
`,
);

table(
  "punctuation",
  `
  win [NOW] (Arg0 Ana SG (ApposRel chef SG (Det a))) | Ana, a chef, wins.
  see [NOW] (Arg0 he SG, Arg1 Ana SG (ApposRel chef SG (Det a))) | He sees Ana, a chef.
  win [NOW] (Arg0 Ana SG (ApposRel chef SG (Det a)), Mod however [emph-mid=+]) | Ana, a chef, however, wins.
  win [NOW perf=+] (Arg0 Ana SG, Mod in_fact [emph-aux=+]) | Ana has, in fact, won.
  win [NOW] (Arg0 Ana SG, Mod however [emph-intro=+], Mod in [emph-intro=+] (Arg1 Rome SG (ApposRel Italy SG))) | However, in Rome, Italy, Ana wins.
  own [NOW] (Arg0 he SG, Arg1 "Acme Inc." SG) | He owns Acme Inc.
  be [NOW] (Arg0 it SG, Arg1 in (Arg1 London SG (Paren UK SG))) | It is in London (UK).
  be [NOW] (Arg0 it SG, Arg1 in (Arg1 "London (UK)" SG)) | It is in London (UK).
  cost [NOW] (Arg0 "iPhone" SG, Arg1 "£1.50" SG) | iPhone costs £1.50.
  work [NOW] (Arg0 "example.com/a?b=1" SG) | example.com/a?b=1 works.
`,
);

table(
  "the order of adjectives",
  `
  table SG (Det a, Mod wooden, Mod red, Mod old, Mod big, Mod lovely) | a lovely big old red wooden table
  shop SG (Det a, Mod coffee SG, Mod Italian SG, Mod cheap) | a cheap Italian coffee shop
  room BARE (Mod large, Num three) | three large rooms
  pub SG (Det a, Mod near (Arg1 Zizzi SG), Mod in (Arg1 Leeds SG)) | a pub in Leeds near Zizzi
`,
);

table(
  "coordination",
  `
  or (First and (First Ana SG, Next Luis SG), Next Eva SG) | Ana and Luis or Eva
  or [paired=+] (First Ana SG, Next and [paired=+] (First Luis SG, Next Eva SG)) | either Ana or both Luis and Eva
  be [NOW] (Arg0 it SG, Arg1 nor [paired=+] (First cheap, Next good)) | It is neither cheap nor good.
  nor [mood=dcl comma=+] (First win [neg=+ tense=past] (Arg0 he SG), Next score [inv=+ tense=past] (Arg0 he SG)) | He did not win, nor did he score.
  sell [NOW neg=+] (Arg0 it SG, Arg1 or (First lamp BARE, Next desk BARE)) | It does not sell lamps or desks.
  and [mood=dcl] (Arg0 he SG, First comma (First come [tense=past], Next see [tense=past]), Next win [tense=past]) | He came, saw and won.
`,
);

Deno.test("no alternative is contracted unless the form asks for it", () => {
  const form = "be [mood=dcl neg=+ tense=pres] (Arg0 it [num=sg], Arg1 cheap)";
  assert.deepEqual(texts(form, 10), ["It is not cheap."]);
});

Deno.test("a written form may leave out a pronoun's number, and join a name with _", () => {
  for (
    const [form, sentence] of [
      ["see [mood=dcl tense=past] (Arg0 I, Arg1 they)", "I saw them."],
      ["win [mood=dcl tense=past] (Arg0 Sonia_Rose [num=sg])", "Sonia Rose won."],
    ]
  ) {
    assert.deepEqual(texts(form, 1), [sentence]);
  }
});
