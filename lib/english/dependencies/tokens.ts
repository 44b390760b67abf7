/** The tokens of a word, as a treebank has them: "can't" is "ca" and "n't". */
export function treebankTokensOf(form: string): string[] {
  const plain = form.toLowerCase().replaceAll("’", "'").replace(/[“”]/g, '"');
  return plain === "cannot" ? ["can", "not"] : plain.split(/ |(?<=.)(?=n't$)/);
}
