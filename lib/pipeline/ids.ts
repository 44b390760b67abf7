/** Names for traces, workspaces and induced rules. */
import * as Context from "effect/Context";
import { customRandom, urlAlphabet } from "nanoid";
import { hashText, mix } from "../lf/equivalence.ts";

const LENGTH = 10;

/** A source of ids. With a seed they are repeatable, and no secret. */
export function makeIds(seed?: number | string): () => string {
  if (seed === undefined) {
    return customRandom(urlAlphabet, LENGTH, (n) => crypto.getRandomValues(new Uint8Array(n)));
  }
  let state = hashText(String(seed));
  const byte = (): number => mix(state = state + 0x9e3779b9 | 0) >>> 24;
  return customRandom(urlAlphabet, LENGTH, (n) => Uint8Array.from({ length: n }, byte));
}

/** The service that gives ids. `configure` seeds it. */
export const Ids: Context.Reference<() => string> = /* @__PURE__ */ Context.Reference(
  "syndeton/Ids",
  { defaultValue: () => makeIds() },
);
