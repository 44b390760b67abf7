import { deepStrictEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { sparkline } from "../output/sparkline.ts";
import { shell } from "./shell_test.ts";

const SALES =
  "year,town,sales\n2023,Ayr,10\n2023,Ely,30\n2023,Total,40\n2024,Ayr,50\n2024,Ely,20\n2024,Total,70\n";

Deno.test("a table as people save it gives the clean one's text, and its plan says the same", () => {
  const saved = `\uFEFFSales, by town\r\n\r\n${
    SALES.replaceAll(",", ";").replaceAll("\n", "\r\n")
  }\r\nSource: the tills\r\n`;
  const { stdout } = shell(
    "syndeton describe a.csv; syndeton describe - < b.txt; syndeton describe c.csv; " +
      "syndeton describe a.csv --plan | syndeton generate - --from plan --domain insights",
    {
      "a.csv": SALES,
      "b.txt": saved,
      "c.csv": `Details,,Values\n${
        SALES.replace("Ayr", "Ayr.").replace("2024,Ely", "2024,Ｅｌｙ")
      }`,
    },
  );
  const [clean, ...others] = stdout.trim().split("\n");
  match(clean, /^Sales rose 75% between 2023 and 2024, to 70\./);
  deepStrictEqual(others, [clean, clean, clean]);
});

Deno.test("a claim's rows count the rows of totals too", () => {
  const { claims } = JSON.parse(shell("syndeton describe a.csv --json", { "a.csv": SALES }).stdout);
  deepStrictEqual(claims.filter(({ kind }) => kind === "change").map(({ rows }) => rows), [[3, 6], [
    1,
    4,
  ], [2, 5]]);
});

Deno.test("a table that cannot be read truly is refused, with the place", () => {
  const files = {
    "a.csv": "",
    "b.csv": "year,sales\n2020,4\n2021,1,200\n",
    "c.csv": "year,n,n\n2020,1,2\n",
    "d.csv": "date,sales\n01/02/2024,4\n01/03/2024,8\n",
    "d.yaml": "columns: { date: { dates: dmy } }",
  };
  const line =
    "for f in a b c d; do syndeton describe $f.csv; done; syndeton describe d.csv --domain d.yaml";
  const { stderr, stdout } = shell(line, files);
  match(
    stderr,
    /^a\.csv: .*no rows.*\nb\.csv:3:.*3 cells.*\nc\.csv: two columns.*\nd\.csv:2: .*dates: dmy.*\n$/,
  );
  equal(stdout, "Sales rose from 4 in February to 8 in March 2024.\n");
});

Deno.test("a cell stays text in the page", () => {
  const files = {
    "a.csv": '<i>x</i>,<b>sales</b>\n"<script>a()</script>",4\n"</svg>""><img src=x>",2\n',
  };
  const { stdout } = shell("syndeton describe a.csv --format html", files);
  match(stdout, /&lt;script&gt;a\(\)/);
  doesNotMatch(stdout.replace(/="[^"]*"/g, ""), /<(script|img|i|b)\b/);
});

Deno.test("the REPL describes a table, and rewords it", () => {
  const entries =
    ":describe a.csv\n:fact rose(m, change, from, to, end): {m} leapt {change} from {from} to {end} in {to}.\n";
  const { stdout } = shell("syndeton < in", { "a.csv": SALES, in: entries });
  match(stdout, /time: "year"[^]*Sales rose 75%[^]*Sales leapt 75%/);
});

Deno.test("a sparkline spans its values, at any width", () => {
  deepStrictEqual(
    [sparkline([1, 2, 3, 8], 9), sparkline([0, 0, 7, 7], 2), sparkline([5, 5], 9)],
    ["▁▂▃█", "▁█", "▄▄"],
  );
});
