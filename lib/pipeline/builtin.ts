/** The defaults of the full module: the restaurant domain, and the parser for plain sentences. */
import { compileDomain, readPlainSentence } from "../lexicalize/compile.ts";
import type { Domain } from "../lexicalize/wording.ts";
import type { Defaults } from "./options.ts";
import { RESTAURANTS } from "./restaurants.ts";

let restaurants: Domain | undefined;

export const BUILTIN: Defaults = {
  domain: () => restaurants ??= compileDomain(RESTAURANTS),
  readSentence: readPlainSentence,
};
