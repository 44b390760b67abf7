import { deepStrictEqual } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** A folder may import from those on later lines only. */
const LAYERS = [
  ["edge.ts", "effects.ts", "ccg.ts", "describe.ts"],
  ["describe", "draft"],
  ["store", "standalone"],
  ["learn", "treebank", "check"],
  ["pipeline"],
  ["refer"],
  ["combine"],
  ["lexicalize"],
  ["rules"],
  ["records"],
  ["plan"],
  ["english"],
  ["formats"],
  ["values"],
  ["parse", "realize"],
  ["ccg", "rank"],
  ["lf"],
  ["diagnostics"],
];
const PACKAGES = /^(effect\/\w+|nanoid|simple-statistics|jsep|big\.js|@rgrove\/parse-xml)$/;

const lib = import.meta.dirname;
const sources = readdirSync(lib, { recursive: true })
  .filter((file) => file.endsWith(".ts") && !file.endsWith("_test.ts"))
  .map((file) => {
    const code = readFileSync(join(lib, file), "utf8").replace(/\/\*\*[^]*?\*\//g, "");
    const imports = [...code.matchAll(/^(?:import|export)\b[^;=(]*? from "(.+?)"/gm)];
    return { file, code, imports: imports.map(([, path]) => path) };
  });
const folderOf = (file) => file.split(sep)[0];
const depthOf = (file) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));

Deno.test("imports point down", () => {
  const upward = sources.flatMap(({ file, imports }) =>
    imports.filter((path) => {
      if (!path.startsWith(".")) return !PACKAGES.test(path);
      const target = relative(lib, join(lib, dirname(file), path));
      return depthOf(file) < 0 ||
        (folderOf(target) !== folderOf(file) && depthOf(target) <= depthOf(file));
    }).map((path) => `${file} imports ${path}`)
  );
  deepStrictEqual(upward, []);
});

Deno.test("no file imports itself, by any way round", () => {
  const targets = new Map(sources.map(({ file, imports }) => [
    file,
    imports.filter((path) => path.startsWith(".")).map((path) => join(dirname(file), path)),
  ]));
  const circular = [...targets.keys()].filter((file) => {
    const reached = new Set(targets.get(file));
    for (const one of reached) targets.get(one)?.forEach((next) => reached.add(next));
    return reached.has(file);
  });
  deepStrictEqual(circular, []);
});

Deno.test("the library has no I/O, clock, eval or WebAssembly", () => {
  const impure =
    /\b(Deno\.|process\.\w|console\.|Date\.now|new Date\(\)|performance\.|Math\.random|fetch\(|setTimeout|eval\(|new Function|WebAssembly)/;
  deepStrictEqual(sources.filter(({ code }) => impure.test(code)).map(({ file }) => file), []);
});
