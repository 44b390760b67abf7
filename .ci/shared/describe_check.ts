import { deepStrictEqual, match } from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import { faultsOfFile } from "../../bench/describe.ts";

/** What a person notices first in each. */
const OPENINGS = {
  "co2-concentration": /^CO2 rose 31% between April 1958 and April 2020/,
  "global-temp": /^The temperature rose from -0\.17 in 1880/,
  "iowa-electricity": /^Net generation rose 39%.* Renewables drove the rise/,
  "population_engineers_hurricanes": /^California has the highest population/,
  "seattle-weather": /^The maximum temperature follows a yearly cycle/,
};

for (const [name, opening] of Object.entries(OPENINGS)) {
  Deno.test(`describe ${name}: every claim recomputes`, async () => {
    const { text, faults } = await faultsOfFile(
      join(process.env.SHARED, `corpora/tables/${name}.csv`),
    );
    deepStrictEqual(faults, []);
    match(text, opening);
  });
}
