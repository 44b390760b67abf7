// The page that `describe` writes, in Chromium.
import { deepStrictEqual, equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import process from "node:process";
import { chromium } from "playwright-core";

const FLAGS =
  "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";

Deno.test("pointing at a claim, or tabbing to it, lights up its points and no others", async () => {
  const call = [
    "task",
    "--quiet",
    "cli",
    "describe",
    "docs/examples/library.csv",
    "--format",
    "html",
  ];
  const html = execFileSync(process.execPath, call, { encoding: "utf8" });
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" })
    .trim();
  const browser = await chromium.launch({ executablePath, args: FLAGS.split(" ") });
  try {
    const page = await browser.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setContent(html);
    const lit = () =>
      page.$$eval(
        "[data-points]",
        (all) =>
          all.filter((one) => getComputedStyle(one).opacity === "1").map((one) => one.textContent),
      );
    deepStrictEqual(await lit(), []);
    await page.keyboard.press("Tab");
    deepStrictEqual(await lit(), ["2020: 52700", "2023: 67100"]);
    await page.evaluate(() => document.activeElement.blur());
    await page.getByText("drove the rise").hover();
    deepStrictEqual(await lit(), ["2020: 3100", "2023: 18300"]);
    equal(requests.length, 0);
  } finally {
    await browser.close();
  }
});
