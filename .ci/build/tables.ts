/** Writes the generated word tables. */
import { writeFileSync } from "node:fs";

/** Minifiers keep a comment that begins with "!", so this goes wherever a table does. */
const NOTICE =
  `/*! Syndeton, Copyright (c) 2026 The Syndeton authors, MIT licence. Its word tables are adapted from:
 * wink-lexicon, Copyright (c) 2017-23 GRAYPE Systems Private Limited, MIT licence;
 * fnTBL, copyright by Johns Hopkins University and Radu Florian and Grace Ngai;
 * WordNet 3.0 Copyright 2006, and WordNet 3.1 Copyright 2011, by Princeton University. All rights reserved;
 * english-verbs-irregular, Copyright 2019 Ludan Stoecklé, Apache License 2.0.
 * The licences and their disclaimers are in NOTICES.md, in the syndeton package. */
`;

export function writeTables(file: string, about: string, tables: Record<string, string>): void {
  const body = Object.entries(tables).map(([name, text]) =>
    `export const ${name}: string =\n  ${JSON.stringify(text)};\n`
  );
  const head = `/** ${about} Made by \`deno task build:words\`; see NOTICES.md. */\n`;
  writeFileSync(`lib/english/words/${file}`, NOTICE + head + body.join(""));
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
