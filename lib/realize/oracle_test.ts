import * as fc from "fast-check";
import { oracle } from "./oracle.ts";

/** The definition, with no regard for speed. */
function precision(words, reference) {
  const [ours, theirs] = [words, reference].map((one) => ["<s>", ...one, "</s>"]);
  const grams = (all, n) => all.slice(n - 1).map((_, at) => all.slice(at, at + n).join(" "));
  const weights = [3, 7, 13, 25].slice(0, ours.length);
  const parts = weights.map((weight, i) => {
    const [said, known] = [grams(ours, i + 1), grams(theirs, i + 1)];
    return weight * said.filter((gram) => known.includes(gram)).length / said.length;
  });
  return parts.reduce((a, b) => a + b) / weights.reduce((a, b) => a + b);
}

Deno.test("the oracle is n-gram precision, however a string is put together", async () => {
  const words = fc.array(fc.constantFrom("a", "b", "c", "d"), { minLength: 1, maxLength: 9 });
  await fc.assert(
    fc.property(words, words, fc.nat(), (said, reference, cut) => {
      const scorer = oracle(reference.join(" "))({ predications: { length: Infinity } });
      const build = (part) => {
        if (part.length === 1) return scorer.word({ word: { form: part[0] } });
        const at = 1 + cut % (part.length - 1);
        return scorer.step({}, build(part.slice(0, at)), build(part.slice(at)), {
          cell: { size: 0 },
        });
      };
      return Math.abs(scorer.finish(build(said)) - precision(said, reference)) < 1e-9;
    }),
    { seed: 1, numRuns: 300 },
  );
});
