import assert from "node:assert/strict";
import { printInline } from "../lf/notation.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { settle } from "../pipeline/options.ts";
import { bestTexts } from "../pipeline/pipeline.ts";
import { compileDomain } from "./compile.ts";

/** A domain whose one fact, `f`, takes the wording's slots in order. `x` and `y` are entities. */
function domainOf(wording) {
  const slots = new Set([...wording.matchAll(/\{(\w+)/g)].map(([, name]) => name));
  return compileDomain({ kinds: { x: {}, y: {} }, facts: { [`f(${[...slots]})`]: wording } });
}

const rowsOf = (rows) => rows.trim().split("\n").map((row) => row.trim().split(" | "));

/** Each row is a wording, a plan and its text. */
function table(name, rows) {
  Deno.test(`a wording gets right ${name}`, () => {
    for (const [wording, plan, wanted] of rowsOf(rows)) {
      const [{ text }] = bestTexts(plan, settle({ domain: domainOf(wording) }, BUILTIN));
      assert.deepEqual([text.text, text.status], [wanted, "complete"]);
    }
  });
}

table(
  "a and an before a value",
  `
  {x} has a {size}-inch screen. | f(Nova, 8) | Nova has an 8-inch screen.
  {x} has an {size}-inch screen. | f(Nova, 10) | Nova has a 10-inch screen.
  It is a {quality} room. | f(unusually quiet) | It is an unusually quiet room.
  {x} has an {port} port. | f(Nova, USB) | Nova has a USB port.
  {x} got a {fee:money(USD)} fine. | f(Nova, 80) | Nova got an $80 fine.
  {x} won an {n:ordinal} title. | f(Nova, 2) | Nova won a 2nd title.
  A {thing} is included. | f(umbrella) | An umbrella is included.
`,
);

table(
  "counts",
  `
  {x} scored {n} goals. | f(Silva, 1) | Silva scored 1 goal.
  {x} scored {n} goals. | f(Silva, 0) | Silva scored 0 goals.
  {n} minutes is the wait. | f(12) | 12 minutes is the wait.
  {x} scored {n} goal. | f(Silva, 2) | Silva scored 2 goals.
  {x} is {distance} miles away. | f(Aromi, 1.5) | Aromi is 1.5 miles away.
  {x} is {distance} miles away. | f(Aromi, 1) | Aromi is 1 mile away.
  {x} has {n} sisters-in-law. | f(Ana, 1) | Ana has 1 sister-in-law.
  {x} has {n} DVDs. | f(Ana, 1) | Ana has 1 DVD.
  {x} has {n} pairs of trousers. | f(Ana, 1) | Ana has 1 pair of trousers.
  {x} has {unread} new messages. | f(Ana, 1) | Ana has 1 new message.
  {x} weighs {weight} kg. | f(Nova, 2) | Nova weighs 2 kg.
  {x} costs {n} USD. | f(Nova, 5) | Nova costs 5 USD.
  {x} has {n} GB left. | f(Nova, 5) | Nova has 5 GB left.
  {x} has {n} GB storage. | f(Nova, 5) | Nova has 5 GB storage.
  {x} takes {n} TB drives. | f(Nova, 1) | Nova takes 1 TB drives.
  {x} offers {n} hour support. | f(Acme, 24) | Acme offers 24 hour support.
  {x} scored {n} last season. | f(Silva, 2) | Silva scored 2 last season.
  {x} has {n} active. | f(Nova, 2) | Nova has 2 active.
  {x} has {n} horsepower. | f(Nova, 90) | Nova has 90 horsepower.
  {x} employs {n} staff. | f(Acme, 5) | Acme employs 5 staff.
  {x} is a {n} year old horse. | f(Star, 8) | Star is an 8 year old horse.
  {x} is {n} minutes' walk away. | f(Aromi, 1) | Aromi is 1 minute's walk away.
`,
);

table(
  "possessives",
  `
  {x}'s owner left. | f(James) | James's owner left.
  {x}' owner left. | f(James) | James' owner left.
  {x}' owner left. | f(Acme) | Acme's owner left.
  {x}'s owner left. | f(Carmine's) | Carmine's owner left.
  {x}'s owner left. | f(entity(Rangers, plural=true)) | Rangers' owner left.
`,
);

table(
  "agreement",
  `
  {x} is open. | f([Aromi, Zizzi]) | Aromi and Zizzi are open.
  {x:or} is open. | f([Aromi, Zizzi]) | Aromi or Zizzi is open.
  {x} is a pub. | f([Aromi, Zizzi]) | Aromi and Zizzi are pubs.
  {x} doesn't open. | f([Aromi, Zizzi]) | Aromi and Zizzi don't open.
  Why has {x} not opened? | f([Aromi, Zizzi]) | Why have Aromi and Zizzi not opened?
  There are {n} rooms. | f(1) | There is 1 room.
  There is {n} room. | f(3) | There are 3 rooms.
  These {n} rooms are free. | f(1) | This 1 room is free.
  {n} of {total} checks have failed. | f(1, 5) | 1 of 5 checks has failed.
  {x} play in red. | f(Arsenal) | Arsenal play in red.
  The colours are {colours}. | f(muted) | The colours are muted.
`,
);

table(
  "stops and spellings",
  `
  {x} is owned by {y}. | f(Nova, Acme Inc.) | Nova is owned by Acme Inc.
  {x} is owned by {y}. | f(Nova, "Acme (UK)") | Nova is owned by Acme (UK).
  {x} is at {url}. | f(iPhone, https://example.com/a?b=1) | iPhone is at https://example.com/a?b=1.
  {x} responds in {delay} ms. | f(api, 1.5) | Api responds in 1.5 ms.
  {x} costs {price:money(USD)}. | f(Nova, 1234.5) | Nova costs $1,234.50.
`,
);

table(
  "merged phrases",
  `
  {x} sells {goods}. | infer(f(Ikea, lamps), f(Ikea, desks), f(Ikea, rugs)) | Ikea sells lamps, desks and rugs.
  {x} does not sell {goods}. | infer(f(Ikea, cars), f(Ikea, boats)) | Ikea does not sell cars or boats.
  {x} does not sell {goods}. | infer(f(Ikea, cars), f(Lidl, cars)) | Neither Ikea nor Lidl sells cars.
  {x} never sells {goods:or}. | f(Ikea, [cars, boats]) | Ikea never sells cars or boats.
`,
);

Deno.test("a slot's place and name settle its part of speech", () => {
  const rows = `
    {x} beat {y} {score}. | beat [mood=dcl tense=past] (Arg0 _, Arg1 _, Mod _)
    {x} drew {a}-{b} with {y}. | (Arg0 _, Mod _, Mod with (Arg1 _))
    {x} has {goals} goals. | goal [det=nil num=pl] (Num _)
    {x} weighs {weight} kg. | (Num _)
    {x} hosts {y} next {day}. | Arg1 _, Mod _ (Det next)
    {x} leaves from gate {gate}. | (Name _)
    {x} is a {beds} bedroom {type}. | Arg1 _ (Det a
    {x} is a pub serving {food} food. | Mod serve [form=ing]`;
  for (const [wording, part] of rowsOf(rows)) {
    const [{ wordings: [{ forms: [form] }] }] = domainOf(wording).entries.get("f");
    const printed = printInline(form).replace(/"[^"]*"( \[num=sg\])?/g, "_");
    assert.ok(printed.includes(part), `${wording}\n${printed}`);
  }
});

Deno.test("a wording that does not parse stays as written, with a warning", () => {
  const domain = domainOf("{x} of is the and.");
  const [{ text }] = bestTexts("f(Aromi)", settle({ domain }, BUILTIN));
  assert.deepEqual([text.text, text.status], ["Aromi of is the and.", "glued"]);
  assert.match(domain.warnings[0].message, /cannot parse/);
});
