import { deepStrictEqual, equal, match } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { readDefinition } from "../../lib/plan/definition.ts";
import { leavesOf } from "../../lib/plan/plan.ts";
import { LOOKAHEAD } from "../../lib/records/columns.ts";
import { formatValue } from "../../lib/values/format.ts";
import { itemsIn } from "./batch.ts";

/** Each row's name and value as a slot says them, with errors after "!" and remarks after "~". */
async function read(content, { slot = "v", file = "a.csv", columns, record, ...options } = {}) {
  const domain = readDefinition({
    facts: { "f(a, v)": `{a} has {${slot}}.` },
    record: record ?? "f({name}, {v})",
    columns,
  });
  const { format } = domain.entries.get("f")[0].parameters[1];
  const setting = { dialect: "british", currency: format?.currency };
  const show = ({ args: [a, v] }) => `${a}=${format ? formatValue(v, format, setting) : v}`;
  const folder = mkdtempSync(join(tmpdir(), "syndeton-"));
  writeFileSync(join(folder, file), content);
  const results = [];
  const warn = ({ line, message }) => results.push(`~${line}: ${message}`);
  const failed = ({ line, column, message }) => results.push(`!${line}:${column}: ${message}`);
  try {
    for await (const item of itemsIn(join(folder, file), domain, { ...options, warn })) {
      try {
        const plan = item.plan();
        results.push(plan ? leavesOf(plan).map(show).join(" ") : "-");
      } catch (error) {
        failed(error);
      }
    }
  } catch (error) {
    failed(error);
  } finally {
    rmSync(folder, { recursive: true });
  }
  return results.join(" | ");
}

/** In a table, " / " stands for a line's end. */
async function check(rows, shared = {}) {
  for (const [content, wanted, options] of rows) {
    const bytes = typeof content === "string" ? content.replaceAll(" / ", "\n") : content;
    const result = await read(bytes, { ...shared, ...options });
    (typeof wanted === "string" ? equal : match)(result, wanted, `${content}\n${result}`);
  }
}

Deno.test("a column has one decimal mark", () =>
  check([
    ["name;v / A;4.000 / B;53,90", "A=4,000 | B=53.9"],
    ["name;v / A;1,659 / B;1,72", "A=1.659 | B=1.72"],
    ["name;v / A;1.200 / B;1.234.567", "A=1,200 | B=1,234,567"],
    ["name;v;rate / A;45.000;2,5", "A=45,000"],
    ["name;v;rate / A;45.000;2.5", "A=45"],
    ["name;v / A;1 234,5 / B;(2.000)", "A=1,234.5 | B=-2,000"],
    ['name,v / A,"1,200" / B,3.125', "A=1,200 | B=3.125"],
    ['name,v / A,"1,200" / B,"1,5"', "A=1.2 | B=1.5"],
    ["name;v / A;45.000", /^!2:3: "45.000" is ambiguous.*columns: \{ v: \{ decimal: "," \} \}/],
    ["name\tv / A\t1,200", /ambiguous/],
    ["name\tv / A\t£1,200", "A=£1,200", { slot: "v:money(GBP)" }],
    ["name;v;x;y / A;1.200;1,5;2.5", /ambiguous/],
    ['name,v,sizes / A,"1,200","8,10"', /ambiguous/],
    ["name;v / A;45.000", "A=45,000", { columns: { V: { decimal: "," } } }],
    ["name;v / A;1.5", /contradicts.*the domain's columns/, { columns: { v: { decimal: "," } } }],
    ["name;v / A;1,5 / B;1,200 / C;2.5", /^A=1.5 \| !3.*ambiguous.*!4:3: "2.5" contradicts.*"1,5"/],
    ["name;v / A;1.234,50 € / B;4.000", "A=€1,234.50 | B=4,000", { slot: "v" }],
    ['name,v / A,"8,10"', "A=8,10", { slot: "v" }],
    ["name;v / A;1.001", "A=1.001", { slot: "v", columns: { v: { type: "text" } } }],
    ['{"name":"A","v":"1.200"} / {"name":"B","v":"7,25"}', "A=1,200 | B=7.25", { file: "a.jsonl" }],
    ['{"name":"A","v":1.125} / {"name":"B","v":"7,25"}', "A=1.125 | B=7.25", { file: "a.jsonl" }],
  ], { slot: "v:number" }));

Deno.test("a cell past the rows in view may not change its column's reading", async () => {
  const rows = `name,v\nA,"1,200"\n${"B,5\n".repeat(LOOKAHEAD + 5)}C,"1,5"`;
  const results = (await read(rows, { slot: "v:number" })).split(" | ");
  equal(results[0], "A=1,200");
  match(results.at(-1), new RegExp(`^!${LOOKAHEAD + 8}:4: "1,5" contradicts.*"1,200"`));
});

Deno.test("a column has one order of day and month", () =>
  check([
    ["name,v / A,01/02/2024 / B,25/12/2025", "A=1 February 2024 | B=25 December 2025"],
    ["name,v / A,1/2/2024 / B,12/25/2025 3:30 PM", "A=2 January 2024 | B=25 December 2025"],
    ["name,v,w / A,01/02/2024,13/02/2024", "A=1 February 2024"],
    ["name,v / A,01.02.2024 / B,3/3/2024", "A=1 February 2024 | B=3 March 2024"],
    ["name,v / A,01/02/2024", /ambiguous.*columns: \{ v: \{ dates: dmy \} \} or mdy/],
    ["name,v / A,01/02/2024", "A=2 January 2024", { columns: { v: { dates: "mdy" } } }],
    ["name,v / A,25/12/25", /does not say its century.*\{ since: 2000 \}/],
    ["name,v / A,1/2/29 / B,25/12/30", "A=1 February 2029 | B=25 December 1930", {
      columns: { v: { since: 1930 } },
    }],
    ["name,v / A,45352", "A=1 March 2024", { columns: { v: { dates: "excel" } } }],
    ["name,v / A,13/01/2024 / B,01/13/2024", /^A=13 January 2024 \| !3:3: .* contradicts/],
    ["name,v / A,01/02/2024", "A=01/02/2024", { slot: "v" }],
  ], { slot: "v:date" }));

Deno.test("what marks a gap depends on the column", () =>
  check([
    ["name,v / A,NA / B,12 / C,- / D,#REF! / E,none / F,\\N", "- | B=12 | - | - | - | -"],
    ["name,v / A,NA", "-", { slot: "v:number" }],
    ["name,v / A,NA / B,EU", "A=NA | B=EU"],
    ["name,v / A,NA / B,Leeds / C,?", "- | B=Leeds | -"],
    ["name,v / A,Null / B,Lee / C,NULL / D,nan", "A=Null | B=Lee | - | -"],
    ["name,v / A,nan / B,dal", "A=nan | B=dal"],
    ["name,v,n / A,None,None / B,Lee,3", "- | B=Lee"],
    ["name,v / A,- / B,+", "A=- | B=+"],
    ["name,v / A,N/A / B,Nil", "A=N/A | -", { columns: { v: { gaps: ["nil"] } } }],
  ]));

Deno.test("a row of totals is known by its label and its sums", () =>
  check([
    ["name,v / A,5 / B,6 / Total,11", 'A=5 | B=6 | ~4: left out a row of totals: "Total"'],
    ["name,v,rate / A,5,2 / B,6,4 / All shops,11,3.1 /  / Source: ONS", /B=6 \| ~4.*~6: [^|]*$/],
    ["name;v / A;1.200,5 / B;800 / Summe;2.000,5", /B=800 \| ~4: left out/],
    ["name,v / A,33.3 / B,33.3 / C,33.3 / TOTAL,100.0", /C=33.3 \| ~5: left out/],
    ["name,v / Total,11 / A,5 / B,6", /^~2: left out.* \| A=5 \| B=6$/],
    ["name,v / A,5 / B,6 / ,11", "A=5 | B=6 | ~4: left out a row of totals"],
    ["name,v / A,5 / B,6 / Total,11 / Average,5.5", /B=6 \| ~4.*~5: left out[^|]*$/],
    [
      "name,v / A,1 / B,2 / N Total,3 / C,4 / S Total,4 / Grand Total,7",
      /^A=1 \| B=2 \| ~[^|]*\| C=4 \| ~[^|]*\| ~[^|]*$/,
    ],
    ["name,v / Shell,5 / Total,7 / BP,6", "Shell=5 | Total=7 | BP=6"],
    ["name,v / Shell,5 / Total,5 / BP,6", "Shell=5 | Total=5 | BP=6"],
    ["name,v / Shell,5 / BP,6 / Total,12", /~4: took a row for data.* \| Total=12$/],
    ["name,v,seat / Shell,5,UK / BP,6,UK / Total,11,France", "Shell=5 | BP=6 | Total=11"],
    ["name,v / Anvil,5 / All Bar One,5", "Anvil=5 | All Bar One=5"],
  ]));

Deno.test("units and notes are left out, and rows with gaps are not", () =>
  check([
    ["name,v / ,kg / A,5", '~2: left out a row of units: "kg" | A=5'],
    ["name,v,w / (text),£000,% / A,5,1", /^~2: left out a row of units.* A=5$/],
    ["name,v / Shop,GBP m / A,5", /^~2: left out a row of units.* A=5$/],
    ["name,v / A,about ten / B,5", "A=about ten | B=5"],
    ["name,v / A,5 / Total, /  / Source,ONS", /^A=5 \| ~3.*totals.*~5: left out a note/],
    ["name,v / Anvil,Ely / Source,Bath", "Anvil=Ely | Source=Bath"],
    ["name,v / A,- / B,5", "- | B=5"],
    ["name,v / A,5 / (1 row)", /^A=5 \| ~3: left out a note/],
    [" name | v / ------+--- /  A    | 5 / (1 row)", /^~2.* \| A=5 \| ~4/],
    ["name,v / A,5 / * Provisional, and rounded, as ever / Source: ONS, 2024", /^A=5 \| ~3.*~4/],
    ["name,v / A,5 /  / Prices include tax, / All are in pounds,", /^A=5 \| ~4.*~5[^|]*$/],
    ["name,v / A,5 / The Old Bell Inn,", "A=5 | -"],
    ["name,v / A,5 / Figures are provisional", /^A=5 \| ~3: left out a note/],
    ["name,v / A,5 /  / B,6", "A=5 | B=6"],
  ]));

Deno.test("headers, quotes and spilled cells are read rightly or refused", () =>
  check([
    ['"Ref / no",name,"Order / date",v / 1,A,x,5', "A=5"],
    ['name,v,"Notes / (internal)" / A,5,x', "A=5"],
    ["name;v;size (l, w, h, cm) / A;5;1", "A=5"],
    ["name,Unit Price / A,5", "A=5", { record: "f({name}, {unit_price})" }],
    ['name, v / "A, B" , "say, ""hi"""', 'A, B=say, "hi"'],
    ['name,v / A,="007"', "A=007"],
    ["name,v / A,5, / B,6,", "A=5 | B=6"],
    ["name,v,note / A,1,200, / B,5,", /^!2:\d: this row has 4 cells and the header 3.* \| B=5$/],
    ["name,v,note / A,1,200, / B,2,500,", /^!2.*!3/],
    ["name,v,note / Smith, John,5,", /^!2/],
    ["name,v, / A,1,200 / B,5,", /^!2.* \| B=5$/],
    ["a,b / 1,2", /it has a, b\. Give its own domain/, {
      record: "infer(f({town}, {size}), f({town}, {depth}))",
    }],
    ["nme,v", /^!1:1: the table has no column "name"/],
  ]));

Deno.test("text is UTF-8, UTF-16 or Windows-1252, and no other", () => {
  const western = (text) => Buffer.from(text, "latin1");
  const filler = "A,1\n".repeat(20_000);
  return check([
    [western("name,v\r\nCaf\xe9,\xa339.50\r\n"), "Café=£39.50"],
    [western("name;v\nM\xfcller;12,50 \x80"), "Müller=€12.50"],
    [western(`name,v\n${filler}O\x92Neil,\xe9`), / O’Neil=é$/],
    [`name,v\n${filler.slice(0, 65_528)}éé,1`, / éé=1$/],
    [western("name,v\n\xcc\xee\xf1\xea\xe2\xe0,\xcf\xf0\xe8\xe2\xe5\xf2\n"), /not UTF-8/],
  ]);
});

Deno.test("an item of a list has only its own fields, and a path must lead somewhere", () => {
  const menus = '{"name":"A","v":30,"menu":[{"dish":"stew"}]} / {"name":"B","menu":[{"v":4},{}]}';
  const grouped = { groupBy: "k", file: "a.csv" };
  return check([
    [menus, "- | B=4", { record: "each({menu}, f({name}, {v}))" }],
    [menus, /!1:1: \{menu\} has no field "cost"/, { record: "each({menu}, f({name}, {cost}))" }],
    [menus, /\{name.first\} can have no value/, { record: "f({name.first}, 1)" }],
    [menus, /holds an object; name a field, as in \{dish\}/, { record: "each({menu}, f({.}, 1))" }],
    ['{"name":"A","v":12345678901234567891}', "A=12345678901234567891"],
    ['[ / {"name":"A", / "v":5e-7} / ]', "A=0.0000005"],
    ["k,v / a,1 / a,2", "a=2", { ...grouped, record: "f({k}, {rows.1.v})" }],
    ["k,v / a,1", /no column "w"/, { ...grouped, record: "f({k}, {rows.w})" }],
    ["k;v / a;1.200 / a;7,5", "a=1,200,7.5", { ...grouped, record: "f({k}, {rows.v})" }],
  ], { file: "a.jsonl" });
});

const sheetOf = (name, v, numFmt) => ({
  name,
  columns: [{ header: "name", key: "name" }, { header: "v", key: "v", numFmt }],
  data: [{ name, v }],
});

const SHOWN = [
  [0.125, "0.0%", "12.5%"],
  [1 / 3, "0%", "33%"],
  [1 / 3, "0%", "33.33%", "v:percent(2)"],
  [0.001, "0%", "0.1%"],
  [0.1 + 0.2, undefined, "0.3"],
  [1.125, "0.000", "1.125", "v:number"],
  [2134, "00000", "02134"],
  [5551234, "000-0000", "555-1234"],
  [-1250.5, '"£"#,##0.00;("£"#,##0.00)', "-£1,250.50"],
  [1250.5, "#,##0.00\\ [$€-407]", "€1,250.50"],
  [0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_)', "0"],
  [1250000, "#,##0,", "1250000"],
  [5, '0.0" kg"', "5"],
  [45352, "dd/mm/yyyy", "1 March 2024", "v:date"],
  [45352.75, "m/d/yy h:mm", "2024-03-01T18:00"],
  [45352, "mmm-yy", "March 2024", "v:date"],
  [0.5625, "h:mm AM/PM", "1.30pm", "v:time"],
  [1.5625, "[h]:mm", "37:30"],
  [true, undefined, "TRUE"],
];

Deno.test("a workbook's cells are read as the sheet shows them", async () => {
  for (const [value, code, wanted, slot] of SHOWN) {
    const bytes = await writeXlsx({ sheets: [sheetOf("A", value, code)] });
    deepStrictEqual([code, await read(bytes, { file: "a.xlsx", slot })], [code, `A=${wanted}`]);
  }
});

Deno.test("a workbook's sheet is found, and a bad workbook is refused", async () => {
  const notes = { name: "Notes", rows: [["name"]] };
  const book = await writeXlsx({
    sheets: [notes, { ...sheetOf("Old", 0), hidden: true }, sheetOf("May", 1), sheetOf("June", 2)],
  });
  const merged = await writeXlsx({
    sheets: [{
      name: "A",
      rows: [["name", "v"], ["A", 1], [null, 2], ["Total", 3]],
      merges: [{ startRow: 1, endRow: 2, startCol: 0, endCol: 0 }],
    }],
  });
  // The archive's index says that its one part unpacks to 2 GB.
  const huge = Buffer.from(zipSync({ a: new Uint8Array(9) }));
  huge.writeUInt32LE(2e9, huge.indexOf("PK\x01\x02") + 24);
  await check([
    [book, "May=1"],
    [book, "June=2", { sheet: "june" }],
    [book, /no sheet "Jnue"; did you mean "June"/, { sheet: "Jnue" }],
    [book, /no column "v"/, { sheet: "Notes" }],
    [merged, /^A=1 \| A=2 \| ~4: left out/],
    [huge, /past the limit of \d+ MB/],
    ["name,v", /cannot be read as an Excel workbook/],
    ["", /save it as \.xlsx/, { file: "a.xls" }],
  ], { file: "a.xlsx" });
});
