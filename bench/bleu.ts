/** Corpus BLEU-4 (Papineni et al. 2002), lower-cased, on the tokens of mteval-v13a. */

export function tokenize(text: string): string[] {
  return ` ${text.toLowerCase()} `
    .replace(/([{-~[-` -&(-+:-@/])/g, " $1 ")
    .replace(/([^0-9])([.,])/g, "$1 $2 ")
    .replace(/([.,])([^0-9])/g, " $1 $2")
    .replace(/([0-9])(-)/g, "$1 $2 ")
    .match(/\S+/g) ?? [];
}

function countGrams(tokens: readonly string[], n: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let i = 0; i + n <= tokens.length; i++) {
    const gram = tokens.slice(i, i + n).join(" ");
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

/** From 0 to 100. `references[i]` holds every reference for `texts[i]`. */
export function bleu(
  texts: readonly string[],
  references: readonly (readonly string[])[],
  tokensOf: (text: string) => string[] = tokenize,
): number {
  const [matched, total] = [[0, 0, 0, 0], [0, 0, 0, 0]];
  let [length, closest] = [0, 0];
  texts.forEach((text, at) => {
    const tokens = tokensOf(text);
    const others = references[at].map((other) => tokensOf(other));
    const gap = (other: number): number => Math.abs(other - tokens.length);
    length += tokens.length;
    closest += others.map(({ length }) => length).sort((a, b) => gap(a) - gap(b) || a - b)[0];
    for (let n = 1; n <= 4; n++) {
      const allowed = others.map((other) => countGrams(other, n));
      for (const [gram, count] of countGrams(tokens, n)) {
        matched[n - 1] += Math.min(count, Math.max(...allowed.map((one) => one.get(gram) ?? 0)));
        total[n - 1] += count;
      }
    }
  });
  if (matched.includes(0)) return 0;
  const precision = matched.reduce((sum, count, i) => sum + Math.log(count / total[i]), 0) / 4;
  return 100 * Math.exp(precision + Math.min(0, 1 - closest / length));
}
