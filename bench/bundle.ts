/** Bundles for a browser or an edge host. */
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export interface Bundle {
  readonly code: string;
  /** The files that gave it code, with how many bytes each gave. */
  readonly inputs: ReadonlyMap<string, number>;
}

export const WORKER = "docs/examples/edge/worker.ts";
const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** `compiled` replaces the compiled domain that the entry imports. */
export async function bundle(entry: string, compiled?: string): Promise<Bundle> {
  const { outputFiles: [{ text }], metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "browser",
    alias: { "syndeton/edge": "./lib/edge.ts" },
    plugins: compiled === undefined ? [] : [{
      name: "domain",
      setup: (hooks) =>
        hooks.onLoad({ filter: /\.json$/ }, () => ({ contents: compiled, loader: "json" })),
    }],
  });
  const sizes = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .map(([file, { bytesInOutput }]) => [file, bytesInOutput] as const);
  return { code: text, inputs: new Map(sizes.filter(([, bytes]) => bytes > 0)) };
}
