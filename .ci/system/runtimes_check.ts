// The edge function in workerd and under `deno serve`, and the module in Node and in Chromium.
import { deepStrictEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { parse } from "yaml";
import { bundle, WORKER } from "../../bench/bundle.ts";

const WORKERD = "workerd@1.20261211.1";
const DOMAIN = "docs/examples/catalogue/domain.yaml";
const { data: records } = Papa.parse(readFileSync("docs/examples/catalogue/products.csv", "utf8"), {
  header: true,
  skipEmptyLines: true,
});
const CALLS = [
  { plan: "contrast(price(Écran 8, 1234.5), price(Nimbus, 18))", n: 5 },
  ...records.flatMap((record) => [{ record }, { record, seed: 7 }, { record, seed: "x", n: 8 }]),
];

function freePort() {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  return listener.addr.port;
}

/** Starts a server, and gives its answers to the calls and to one bad plan. It must refuse a large body. */
async function answersOf(port, command, ...args) {
  const server = spawn(command, args, { stdio: ["ignore", "ignore", "inherit"], detached: true });
  const post = (call) =>
    fetch(`http://127.0.0.1:${port}/`, { method: "POST", body: JSON.stringify(call) });
  try {
    let bad;
    for (let tries = 0; !bad && tries < 600; tries++) {
      bad = await post({ plan: "prise(Nimbus, 18)" })
        .catch(() => new Promise((resolve) => setTimeout(resolve, 200)));
    }
    const refusal = [bad.status, await bad.json()];
    equal((await post({ plan: "x".repeat(17_000) })).status, 413);
    let lines = "";
    for (const call of CALLS) lines += await (await post(call)).text();
    return { lines, refusal };
  } finally {
    process.kill(-server.pid);
  }
}

/** The same calls through the full module, from the domain's source. */
const PROGRAM = `
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { alternatives, defineDomain, fromRecord } from "../mod.ts";
const domain = defineDomain(${JSON.stringify(parse(readFileSync(DOMAIN, "utf8")))});
const lines = ${JSON.stringify(CALLS)}.flatMap(({ plan, record, seed, n = 1 }) => {
  const texts = alternatives(plan ?? fromRecord(record, { domain }), { domain, seed });
  return Effect.runSync(Stream.runCollect(Stream.take(texts, n)));
}).map((text) => JSON.stringify(text) + "\\n").join("");
if (globalThis.document) document.title = encodeURIComponent(lines);
else console.log(encodeURIComponent(lines));
`;

Deno.test("the bundles are small, and the worker's holds only what generates", async () => {
  const [worker, whole] = [await bundle(WORKER), await bundle("mod.ts")];
  const unwanted =
    /^lib\/(parse|formats)\/|reader\.ts|tags_data|node_modules\/.*(yaml|@rgrove|ink|jsep)/;
  deepStrictEqual([...worker.inputs.keys()].filter((file) => unwanted.test(file)), []);
  ok(gzipSync(worker.code, { level: 9 }).length <= 184_000);
  ok(gzipSync(whole.code, { level: 9 }).length <= 510_000);
  doesNotMatch(whole.code, /WebAssembly/);
});

Deno.test("describe bundles with no parser, and adds nothing to the other entry points", async () => {
  const filesOf = async (entry, pattern) =>
    [...(await bundle(entry)).inputs.keys()].filter((file) => pattern.test(file));
  const heavy = /^lib\/(parse\/|learn\/(?!ranker\/(model|features)))|yaml|@rgrove|plot/;
  deepStrictEqual(await filesOf("lib/describe.ts", heavy), []);
  for (const entry of ["mod.ts", "lib/edge.ts", "lib/ccg.ts"]) {
    // The module's `draft` reads headers too.
    const shared = entry === "mod.ts" ? ["lib/english/tables/headers.ts"] : [];
    deepStrictEqual(await filesOf(entry, /describe|statistics|tables\/(headers|insights)/), shared);
  }
});

Deno.test("the notice of the word tables is in every minified bundle, once", async () => {
  for (const entry of [WORKER, "mod.ts", "lib/ccg.ts"]) {
    const notices = (await bundle(entry)).code.match(/\/\*! Syndeton[^]*?\*\//g);
    equal(notices?.length, 1, entry);
    match(notices[0], /GRAYPE[^]*Johns Hopkins[^]*Princeton[^]*Stoecklé[^]*NOTICES\.md/);
  }
});

Deno.test("four runtimes give the same bytes, and the command's message for bad input", async () => {
  const folder = mkdtempSync(join(tmpdir(), "syndeton-"));
  const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  // The program stands in node_modules while it is bundled, so that it finds Effect.
  const entry = "node_modules/.runtimes.js";
  try {
    const [edgePort, denoPort] = [freePort(), freePort()];
    file("worker.js", (await bundle(WORKER)).code);
    const config = file(
      "config.capnp",
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (compatibilityDate = "2025-06-01",
          modules = [(name = "worker.js", esModule = embed "worker.js")]))],
        sockets = [(name = "http", address = "127.0.0.1:${edgePort}", http = (), service = "main")]);`,
    );
    const workerd = await answersOf(edgePort, "npx", "-y", WORKERD, "serve", config);
    const serve = ["serve", "--quiet", "--host=127.0.0.1", `--port=${denoPort}`, WORKER];
    const deno = await answersOf(denoPort, process.execPath, ...serve);

    writeFileSync(entry, PROGRAM);
    const { code } = await bundle(entry);
    const run = (command, ...args) =>
      execFileSync(command, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
    const node = run("node", file("program.mjs", code));
    const page = file("page.html", `<meta charset="utf-8"><script type="module">${code}</script>`);
    const dom = run(
      "chromium",
      ..."--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --dump-dom"
        .split(" "),
      ...process.getuid?.() === 0 ? ["--no-sandbox"] : [],
      `--user-data-dir=${join(folder, "profile")}`,
      `file://${page}`,
    );

    ok(workerd.lines.split("\n").length > 2 * CALLS.length);
    equal(deno.lines, workerd.lines);
    equal(decodeURIComponent(node.trim()), workerd.lines);
    equal(decodeURIComponent(/<title>(%7B.*?)<\/title>/.exec(dom)[1]), workerd.lines);
    const error = { message: 'unknown fact "prise"; did you mean "price"?', line: 1, column: 1 };
    deepStrictEqual([workerd.refusal, deno.refusal], [[400, { error }], [400, { error }]]);
  } finally {
    rmSync(entry, { force: true });
    rmSync(folder, { recursive: true, force: true });
  }
});
