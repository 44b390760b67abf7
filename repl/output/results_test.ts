import { deepStrictEqual, equal } from "node:assert/strict";
import { shell } from "../cli/shell_test.ts";

Deno.test("a batch that is shared among the cores gives the same lines, in order", () => {
  // A seed makes every row a search, and each hundredth row is bad.
  const rows = Array.from(
    { length: 2_500 },
    (_, at) => `Inn ${at},${at % 100 === 99 ? "many" : at},Oslo`,
  );
  const { stdout } = shell(
    `syndeton generate a.csv --domain a.yaml --seed 1 --json >shared
    syndeton generate - --from csv --domain a.yaml --seed 1 --json <a.csv >alone
    wc -l <shared; grep -c '"error"' shared
    grep -n '"texts"' shared | cksum; grep -n '"texts"' alone | cksum`,
    {
      "a.csv": `name,price,town\n${rows.join("\n")}\n`,
      "a.yaml": `facts:
  price(a, n): "{a} costs {n:money(GBP)}."
  town(a, b): "{a} is in {b}."
record: infer(price({name}, {price}), town({name}, {town}))`,
    },
  );
  const [lines, errors, shared, alone] = stdout.split("\n");
  deepStrictEqual([Number(lines), Number(errors)], [2_500, 25]);
  equal(shared, alone);
});
