/** Writes the generated word tables. */
import { writeFileSync } from "node:fs";

export function writeTables(file: string, about: string, tables: Record<string, string>): void {
  const body = Object.entries(tables).map(([name, text]) =>
    `export const ${name}: string =\n  ${JSON.stringify(text)};\n`
  );
  const head = `/** ${about} Made by \`deno task build:words\`; see NOTICES.md. */\n`;
  writeFileSync(`lib/english/words/${file}`, head + body.join(""));
}

/** Words with their codes, as `codedTable` reads them. The codes `usual` are left unwritten. */
export function frontCoded(codes: ReadonlyMap<string, string>, usual: string): string {
  let previous = "";
  return [...codes.keys()].sort().map((word) => {
    let shared = 0;
    while (shared < 9 && word[shared] === previous[shared]) shared++;
    previous = word;
    return `${shared}${word.slice(shared)}${
      codes.get(word) === usual ? "" : " " + codes.get(word)
    }`;
  }).join("");
}

export function isPlainWord(word: string): boolean {
  return /^[a-z]{2,}$/.test(word);
}
