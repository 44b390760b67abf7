import { deepStrictEqual, equal, throws } from "node:assert/strict";
import { join } from "node:path";
import ts from "typescript";
import { defineDomain, loadCompiled, say } from "../../mod.ts";
import { printCompiled } from "../store/compiled.ts";

const DEFINITION = {
  facts: {
    "price(product, amount)": "{product} costs {amount:money(GBP)}.",
    "sold-out(product)": "{product} is sold out.",
    " on sale ( product , ) ": "{product} is cheap.",
    "closed()": "The shop is closed.",
    "constructor(team)": "{team} builds cars.",
    "__proto__(team, rival)": "{team} copied {rival}.",
    "won(team)": "{team} won.",
    "won(team, rival)": "{team} beat {rival}.",
    'stock(product, "yes")': "{product} is available.",
    'stock(product, "no")': "{product} is unavailable.",
    'size("big, (very) \\"big, so\\" \\\\", product)': "{product} is huge.",
  },
};
const domain = defineDomain(DEFINITION);

/** Each use of `facts`, with its text. */
const GOOD = [
  ['price("Nimbus", 18)', "Nimbus costs £18."],
  ['price({ entity: "Nimbus" }, "18.5")', "Nimbus costs £18.50."],
  ['["sold-out"]("Nimbus")', "Nimbus is sold out."],
  ['["on sale"]("Nimbus")', "Nimbus is cheap."],
  ["closed()", "The shop is closed."],
  ['constructor("Lotus")', "Lotus builds cars."],
  ['__proto__("Lotus", "Ferrari")', "Lotus copied Ferrari."],
  ['won("Leeds")', "Leeds won."],
  ['won("Leeds", ["Hull", "York"])', "Leeds beat Hull and York."],
  ['stock("Nimbus", "YES")', "Nimbus is available."],
  ['stock("Nimbus", false)', "Nimbus is unavailable."],
  [`size('big, (very) "big, so" \\\\', "Nimbus")`, "Nimbus is huge."],
];

/** Each use of `facts` that must not compile, with the compiler's reason. */
const BAD = [
  ['prise("Nimbus", 18)', /'prise' does not exist.*Did you mean 'price'/],
  ['price("Nimbus")', /Expected 2 arguments, but got 1/],
  ['price("Nimbus", 18, 19)', /Expected 2 arguments, but got 3/],
  ['price("Nimbus", undefined)', /'undefined' is not assignable/],
  ['["sold-out"]()', /Expected 1 arguments, but got 0/],
  ['["sold_out"]("Nimbus")', /sold_out/],
  ['["on sale"]("Nimbus", 1)', /Expected 1 arguments, but got 2/],
  ["closed(1)", /Expected 0 arguments, but got 1/],
  ["constructor()", /Expected 1 arguments, but got 0/],
  ['__proto__("Lotus")', /Expected 2 arguments, but got 1/],
  ['won("Leeds", "Hull", 3)', /Expected 1-2 arguments, but got 3/],
  ['stock("Nimbus")', /Expected 2 arguments, but got 1/],
  ['size("big", "very", "Nimbus")', /Expected 2 arguments, but got 3/],
];

const use = (call) => `domain.facts${call.startsWith("[") ? "" : "."}${call}`;

/** What the type checker says of each line, in a module that has `domain`. */
function complaintsOf(lines) {
  const file = join(import.meta.dirname, "uses.ts").replaceAll("\\", "/");
  const head = 'import * as s from "../../mod.ts"; ' +
    `const domain = s.defineDomain(${JSON.stringify(DEFINITION)});`;
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ESNext,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => name === file ? [head, ...lines].join("\n") : readFile(name);
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);
  const found = [head, ...lines].map(() => "");
  const diagnostics = [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ];
  for (const { start, messageText } of diagnostics) {
    const { line } = source.getLineAndCharacterOfPosition(start);
    found[line] += ts.flattenDiagnosticMessageText(messageText, " ");
  }
  equal(found.shift(), "");
  return found;
}

Deno.test("a builder makes the leaf of its fact, in a defined domain and in a compiled one", () => {
  deepStrictEqual(domain.facts.price("Nimbus", 18), { fact: "price", args: ["Nimbus", 18] });
  for (const one of [domain, loadCompiled(JSON.parse(printCompiled(domain))).domain]) {
    for (const [call, text] of GOOD) {
      equal(say(new Function("domain", `return ${use(call)}`)(one), { domain: one }), text);
    }
  }
});

Deno.test("a domain has builders for its own facts only", () => {
  const { facts } = defineDomain({ facts: { "won(team)": "{team} won." } });
  deepStrictEqual(Object.keys(facts), ["won"]);
  deepStrictEqual([facts.constructor, facts.toString], [undefined, undefined]);
});

Deno.test("without types, a wrong number of arguments is refused when the leaf is said", () => {
  throws(() => say(domain.facts.price("Nimbus"), { domain }), {
    _tag: "PlanError",
    message: "price takes 2 arguments, not 1: price(product, amount)",
  });
});

Deno.test("the type checker takes the good uses and refuses the bad", () => {
  const good = [
    ...GOOD.map(([call]) => `s.say(${use(call)}, { domain });`),
    "const loose: s.Domain = domain; loose.facts.anything(1, 2, 3);",
    's.defineDomain(JSON.parse("")).facts.anything(1);',
    "declare const definition: s.DomainDefinition; s.defineDomain(definition).facts.anything();",
    'declare const key: string; s.defineDomain({ facts: { [key]: "" } }).facts.anything();',
    's.loadCompiled({}).domain.facts["any-thing"]("a", [1]);',
    's.say("", { domain: s.defineDomain({ facts: {} }) });',
    's.defineDomain({ facts: { "f(a)": ["", { lf: "" }], "g(a)": { lf: "" } } }).facts.g(1);',
  ];
  const bad = [
    ...BAD.map(([call, reason]) => [`${use(call)};`, reason]),
    ["s.defineDomain({ facts: {}, kind: {} });", /'kind' does not exist/],
    ["s.loadCompiled({}).domain.facts.price(null);", /'null' is not assignable/],
  ];
  const found = complaintsOf([...good, ...bad.map(([line]) => line)]);
  deepStrictEqual(good.flatMap((line, at) => found[at] ? `${line} ${found[at]}` : []), []);
  const missed = bad.flatMap(([line, reason], at) =>
    reason.test(found[good.length + at]) ? [] : `${line} ${found[good.length + at]}`
  );
  deepStrictEqual(missed, []);
});
