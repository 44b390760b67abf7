import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Block } from "../view/block.ts";
import { layOut } from "../view/layout.ts";
import { columnsOf } from "../view/line.ts";
import { paint } from "../view/paint.ts";
import { CATALOGUE, COMMAND_NAMES } from "./catalogue.ts";
import { preview } from "./preview.ts";
import { begin, run } from "./run.ts";
import { Session } from "./session.ts";
import { NEW_WORKSPACE } from "./workspace.ts";

const PLAN = "infer(decor(Aromi, good), service(Aromi, good))";
const LONGER = `contrast(infer(${PLAN}, price(Aromi, 30)), service(Cotto, bad))`;
const CAFES = `kinds: { place: { noun: café } }
facts:
  cheap(place): "{place} is cheap."
record: cheap({name})
`;

const shown = (blocks: readonly Block[], width = Infinity) =>
  layOut(blocks, width).map((row) => paint(row, false)).join("\n");

/** A session in a folder of its own. `enter` gives what it shows, with `|` at any place to correct. */
async function opened(home = Deno.makeTempDirSync()) {
  const blocks: Block[] = [];
  const session = new Session(home, (printed) => blocks.push(...printed));
  await begin(session, NEW_WORKSPACE);
  return {
    session,
    home,
    write: (name: string, text: string) => Deno.writeTextFileSync(`${home}/${name}`, text),
    async enter(typed: string, width?: number) {
      const ending = await run(session, typed.replaceAll("$HOME", home));
      const { refused, blocks: fault = [] } = ending.kind === "failed" ? ending.failure : {};
      const place = refused
        ? `${refused.text.slice(0, refused.offset)}|${refused.text.slice(refused.offset)}`
        : "";
      return place + shown([...blocks.splice(0), ...fault], width);
    },
    [Symbol.dispose]: () => Deno.removeSync(home, { recursive: true }),
  };
}

/** The rows are one conversation. */
function converse(name: string, rows: [string, RegExp][]) {
  Deno.test(name, async () => {
    using repl = await opened();
    for (const [typed, wanted] of rows) assert.match(await repl.enter(typed), wanted, typed);
  });
}

converse("a plan gives its alternatives, and more on demand", [
  [":more", /no plan yet/],
  [":set n 2", /n {2}2/],
  [
    PLAN,
    /^ {2}1 {2}Aromi has good decor and good service\. {2}\(merge\)\n {2}2 .*\n.*:more for more/,
  ],
  [":m 1", /^ {2}3 .*\n.*:more/],
  [":more 500", /texts in all/],
  ["best(A) best(B)\n# a comment\n:set n", /1 {2}A has[^]*1 {2}B has[^]*n {2}2/],
  ['"Of of the the."', /glued: the grammar cannot parse "Of of the the\."/],
]);

converse("an alternative opens stage by stage", [
  ["infer(decor(Aromi, good), service(Aromi, good), price(Aromi, 30))", /Its price/],
  [":why plan", /infer\n {2}├─ decor\(Aromi, good\) {2}→ Aromi .*good decor\n.*\n {2}└─ price/],
  [":why forms", /Aromi has good decor\..*\n {2}n\(0\) have \[mood=dcl tense=pres\]/],
  [
    ":why rules",
    /merge under infer\n +before +Aromi has good \w+\.\n.*\n +after +Aromi has good \w+ and good[^]*Arg1 n\(\d\) and/,
  ],
  [":why ref", /sentence 2 {2}Aromi → its {2}\(rule it\)\n +mentioned in the sentence before/],
  [":why derivation", /its +price +is +30 +dollars +\.\n[─ ]+\n +np\/n/],
  [":why 2 score", /^ {2}2 {2}[^]*-\d\.\d\d {2}sentence[^]*total/],
  [":why cost", /lexicalize.* ms {2}3 facts\n.*combine.*\n.*refer.*\n.*realize.* \d+ edges/],
]);

converse("an error has a place and a near match, and gives back what has not run", [
  ["infer(best(A),\n  servce(A, b))", /^infer\(best\(A\),\n {2}\|servce.*did you mean "service"\?/],
  ["best(A)\nbest(B))\n:why", /^best\(B\)\|\)\n:why {2}1 {2}A has[^]*closes nothing/],
  [":hlep", /^\|:hlep.*did you mean ":help"\?/],
  [":s", /:set or :save/],
  [":why 2 scor3", /^:why 2 \|scor3.*did you mean "score"\?/],
  [":why 9", /^:why \|9.*only 1 text/],
  [":more 0", /^:more \|0.*whole number/],
  [":rules off mrge", /^:rules off \|mrge.*did you mean "merge"\?/],
  [":set dialect amercan", /\|amercan.*did you mean "american"\?/],
  [":fact a(x): It has {y}.", /has \|\{y\}.*unknown slot/],
  [":fact infer(x): {x} wins.", /^:fact \|infer.*another name/],
  [":realize\nwin\n  Arg0 [\n", /\n {2}Arg0 \[\|.*expected a feature/],
  [":load none.plan", /^:load \|none\.plan.*no such file/],
  [":open none", /no workspace "none"/],
  [":pick 1", /no file of plans/],
]);

converse("wordings change on the spot", [
  ["decor(Aromi, good)", /Aromi has good decor/],
  [
    `:fact decor(restaurant, quality): "{restaurant}'s decor is {quality}."`,
    /1 {2}Aromi's decor is good\./,
  ],
  [
    ":fact add decor(restaurant, quality) {restaurant} looks {quality}.",
    /decor is \{quality\}\.\n +\{restaurant\} looks/,
  ],
  [':fact decor(restaurant, "bad"): {restaurant} is ugly.', /looks[^]*ugly/],
  ["decor(Aromi, Bad)", /1 {2}Aromi is ugly\./],
  [":fact decor", /Arg0 n\(1\) "\{restaurant\}"/],
  [":fact drop decor", /1 {2}Aromi has Bad decor\./],
  [":fact free(restaurant): It is free.", /leaves out \{restaurant\}/],
  [
    ":facts dollars",
    /^ {2}price\(restaurant, dollars\) +\{restaurant\}'s price is \{dollars\} dollars\.$/,
  ],
]);

converse("rules are listed, shown and switched", [
  [PLAN, /\(merge\)/],
  [":rules off merge*", /Off: .*\n {2}1 {2}(?!.*merge)/],
  [":rules", /infer +merge.\(off\)[^]*reference +it, /],
  [":rules contrast", /but .*, but /],
  [":rules show but", /^ {2}rule but \[weight=/],
  [":rules save $HOME/my.rules", /Wrote \d+ rules/],
  [":rules on *", /All rules are on\.\n.*\(merge\)/],
  [":load $HOME/my.rules", /there are \d+ rules\.$/],
]);

converse("a taught rule is shown, used from then on, and kept in a workspace", [
  [":teach Aromi is good.", /no plan yet/],
  [PLAN, /\(merge\)/],
  [":teach Aromi is awful.", /^:teach \|Aromi.*nothing was learned/],
  [":teach Aromi has good decor and good service.", /best text already/],
  [
    ":teach Aromi has not only good decor but also good service.",
    /Learned 1 rule:\n {2}rule [^]*1 {2}Aromi has not only/,
  ],
  [
    "infer(food(Cotto, bad), decor(Cotto, bad))",
    /^ {2}1 {2}Cotto has not only bad food quality but also bad decor/,
  ],
  [":save taught\n:rules reset", /1 {2}Cotto has bad food quality and bad decor/],
  [":open taught", /1 rule taught[^]*1 {2}Cotto has not only/],
]);

converse("a wording is taught as a rule is", [
  [PLAN, /\(merge\)/],
  [":teach Aromi offers good decor and has good service.", /Learned 1 wording:[^]*offers/],
  ["decor(Cotto, bad)", /1 {2}Cotto offers bad decor\./],
]);

Deno.test("a table is drafted into a folder, which is loaded with its rows", async () => {
  using repl = await opened();
  repl.write("inns.csv", "name,rooms\nTarn House,12\n");
  assert.match(
    await repl.enter(":draft $HOME/inns.csv"),
    /guessed wordings for rooms[^]*Tarn House has 12 rooms\./,
  );
  assert.match(await repl.enter(":draft $HOME/inns.csv"), /not empty/);
});

converse("the grammar answers by itself", [
  [":parse Dogs bark.", /dogs +bark +\.\n[^]*n\(0\) bark \[mood=dcl tense=pres\]/i],
  [":realize win [mood=dcl tense=past] (\n  Arg0 we [num=pl])", /1 {2}We won\.\n[^]*edges/],
  [":realize\nwin [mood=dcl tense=past]\n  Arg0 we [num=pl]\n", /1 {2}We won\./],
  [
    ":realize win [mood=dcl tense=past] (Arg0 we [num=pl], Foo game (Det the))",
    / ¦ .*\n.*glued: the relation Foo[^]*─G/,
  ],
  [":set fallback none\n:realize win (Foo we)", /no realization/],
  [":word mice", /mouse {2}noun {2}mouse, mice, mouse's\n +noun +n/],
  [":word is", /be {2}listed .*were/],
  [":grammar", /English: \d+ listed words/],
]);

Deno.test("every example in the help runs", async () => {
  using repl = await opened();
  await repl.enter(PLAN);
  const examples = Object.values(CATALOGUE).flatMap(({ examples = [] }) => examples);
  for (const [typed] of examples.filter(([typed]) => !/\.\w+( --.*)?$|^:realize$/.test(typed))) {
    assert.doesNotMatch(await repl.enter(typed), /✗|glued/, typed);
  }
});

Deno.test("everything fits 60 columns", async () => {
  using repl = await opened();
  const typed = [
    LONGER,
    ":why",
    ":why rules",
    ":help",
    ":help fact",
    ":help keys",
    ":facts",
    ":rules",
    ":rules infer",
    ":rules merge",
    ":set",
    ":word saw",
  ];
  for (const row of (await repl.enter(typed.join("\n"), 60)).split("\n")) {
    assert.ok(columnsOf(row) <= 60 && !row.includes("✗"), row);
  }
});

Deno.test("a loaded domain reloads when it is saved, and survives a bad save", async () => {
  using repl = await opened();
  repl.write("cafes.yaml", CAFES);
  repl.write(
    "rows.csv",
    `name\n${Array.from({ length: 11 }, (_, at) => `Café ${at + 1}\n`).join("")}`,
  );
  repl.write("two.plan", "cheap(A)\nchaep(B)\n");
  assert.match(await repl.enter(":load $HOME/cafes.yaml"), /1 fact\. It reloads/);
  assert.match(
    await repl.enter(":load $HOME/two.plan"),
    /1 {2}A is cheap\.\n {2}2 {2}✗ .*two\.plan:2:1: .*"cheap"\?/,
  );
  assert.match(await repl.enter(":load $HOME/rows.csv"), /10 {2}Café 10 is cheap\.\n.*:more/);
  assert.match(await repl.enter(":more"), /^ 11 {2}Café 11 is cheap\.\n {2}11 in all/);
  repl.write("cafes.yaml", CAFES.replace("({name})", "(The {name})"));
  assert.match(await repl.enter(""), /Reloaded .*\n {2}1 {2}The Café 1 is cheap\./);
  repl.write("cafes.yaml", CAFES);
  assert.match(await repl.enter(":pick 3"), /cheap\(Café 3\)\n {2}1 {2}Café 3 is cheap\./);
  repl.write("cafes.yaml", CAFES.replace("is cheap", "costs little"));
  assert.match(await repl.enter(""), /Reloaded .*cafes\.yaml\.\n {2}1 {2}Café 3 costs little\./);
  repl.write("cafes.yaml", CAFES.replace("{place} is", "{plac} is"));
  assert.match(
    await repl.enter("cheap(B)"),
    /3 │ .*\{plac\}.*\n +\^\n.*cafes\.yaml:3:[^]*B costs little/,
  );
});

Deno.test("a workspace opens whole after its files have gone or changed", async () => {
  using first = await opened();
  first.write("cafes.yaml", CAFES);
  await first.enter(
    ":load $HOME/cafes.yaml\n:fact tiny(place): {place} is tiny.\n:rules off merge*\n:set n 7\n:set seed 3",
  );
  const [best] = (await first.enter("infer(cheap(A), tiny(A))")).split("\n");
  const [, name] = /:open (\S+)/.exec(await first.enter(":save"))!;
  assert.match(await first.enter(":save $HOME/cafes.yaml"), /not a workspace/);

  Deno.removeSync(`${first.home}/cafes.yaml`);
  const second = await opened(first.home);
  assert.ok((await second.enter(`:open ${name}`)).endsWith(best));
  assert.deepEqual(second.session.workspace, first.session.workspace);
  assert.match(await second.enter(":set"), /n +7 .*\n.*seed +3 /);
  first.write("cafes.yaml", "facts: {}");
  assert.match(await second.enter(`:open ${name}`), /has changed since[^]*cheap/);

  first.write("later.json", '{"format":"syndeton-workspace","version":3}');
  assert.match(await second.enter(":open $HOME/later.json"), /version 3/);
  first.write("bad.json", '{"format":"syndeton-workspace","version":1,"files":3}');
  assert.match(await second.enter(":load $HOME/bad.json"), /damaged at files/);
});

Deno.test("a half-typed plan previews as far as it goes", async () => {
  using repl = await opened();
  for (
    const [typed, wanted] of [
      ["dec", ""],
      ["infer(decor(Aromi, go", "→ Aromi has go decor."],
      ["infer(decor(Aromi, good), serv", "→ Aromi has good decor."],
      ["contrast(decor(Aromi, good), service(Cotto, ", "→ Aromi has good decor."],
      ['infer("Ana sings.", "Ana dances', "→ Ana sings and dances."],
      ["decr(A, b)", '? unknown fact "decr"; did you mean "decor"?'],
      [":parse a(b)", ""],
    ]
  ) assert.equal(shown(await preview(repl.session, typed)).trim(), wanted, typed);
  assert.equal(repl.session.result, undefined);
});

Deno.test("an interruption ends the entry and leaves the last result", async () => {
  using repl = await opened();
  await repl.enter(LONGER);
  const running = run(repl.session, ":more 100000");
  repl.session.interrupted = true;
  assert.deepEqual(await running, { kind: "interrupted" });
  repl.session.interrupted = false;
  assert.match(await repl.enter(":more 1"), /^ {2}5 {2}/);
});

Deno.test("no entry, however garbled, gets past the errors", async () => {
  using repl = await opened();
  await repl.enter(PLAN);
  const commands = COMMAND_NAMES.filter((name) => name !== "save").map((name) => `:${name} `);
  const bits = fc.constantFrom(
    ...'( ) [ ] { } " , : = * 0 2 - x add drop off n infer decor( __proto__ 語 \\'.split(" "),
    " ",
    "\n",
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("", ...commands),
      fc.string({ unit: bits }),
      async (head, rest) => {
        assert.doesNotMatch(await repl.enter(head + rest, 60), /fault in Syndeton/);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

const TAKINGS = `facts:
  title(shop): "Takings at {shop}"
  took(x): "We took {x:money(GBP)}."
computed:
  days: group({rows}, {day})
  latest: max({days}, {key})
  total: sum({rows}, {amount})
report: document(heading(title({shop})), paragraph(took({total}), took({latest})))
`;

Deno.test("a number shows its cells, and a workspace remembers its table", async () => {
  using first = await opened();
  first.write("d.yaml", TAKINGS);
  first.write("t.csv", "shop,day,amount\nAsh,1,5\nElm,1,7\nElm,2,4\n");
  await first.enter(":load $HOME/d.yaml\n:load $HOME/t.csv --group-by shop\n:pick 2");
  const cells = /total = 11 .*\n +amount, 2 cells: 7 \(line 3\), 4 \(line 4\)/;
  const shown = await first.enter(":why cells");
  assert.match(shown, cells);
  assert.doesNotMatch(shown, /key, /);
  await first.enter(":save takings");

  const second = await opened(first.home);
  assert.match(await second.enter(":open takings"), /Takings at Elm/);
  assert.match(await second.enter(":why cells"), cells);
  assert.match(await second.enter(":pick 1"), /Takings at Ash/);
  assert.match(await second.enter("took(3)\n:why cells"), /from no table/);
  Deno.removeSync(`${first.home}/t.csv`);
  assert.match(await second.enter(":open takings"), /no longer there[^]*Takings at Elm/);
});

Deno.test("a document is previewed a block to a line", async () => {
  using repl = await opened();
  const typed = 'document(heading("News"), paragraph("It rained."))';
  assert.match(shown(await preview(repl.session, typed)), /→ News\n +It rained\./);
});
