import { equal, throws } from "node:assert/strict";
import { loadDomain } from "./domain.ts";

const FACTS = 'facts:\n  f(a): "{a} won."\n';
const load = (text, file = "d.yaml") => loadDomain(file, () => text).domain;

Deno.test("a domain file loses nothing silently", () => {
  for (
    const [text, line, message, file] of [
      [`${FACTS}---\ndialect: american`, 3, /a second YAML document/],
      [`${FACTS}  g(a): A won.\n  f(a): "{a} lost."`, 4, /the key "f\(a\)" is given twice/],
      ['{"facts": {\n"f(a)": "{a} won.",\n"f(a)": "{a} lost."}}', 3, /"f\(a\)" is given/, "d.json"],
      [`${FACTS}  g(a): The {a} is #1.`, 3, /"#" needs quotes/],
      [`${FACTS}  g(a): !new The {a} won.`, 3, /"!" needs quotes/],
      [`${FACTS}  g(a): "It costs {a:money(EUT)}."`, 3, /did you mean "EUR"/],
      [`${FACTS}columns:\n  a: { dates: ymd }`, 4, /dates takes "dmy" or/],
    ]
  ) throws(() => load(text, file), { line, message });
});

Deno.test("marks around one document, and many uses of an anchor, are fine", () => {
  const uses = Array.from({ length: 120 }, (_, at) => `  E${at}: *she\n`).join("");
  const text = `---\n${FACTS}entities:\n  Ann: &she { gender: female } # shared\n${uses}---\n`;
  equal(load(text).entities.size, 121);
});
