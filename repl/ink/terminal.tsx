/** Hands the terminal to Ink until the user leaves. */
import process from "node:process";
import { render } from "ink";
import type { Controller } from "../editor/controller.ts";
import { wantsColour } from "../view/paint.ts";
import { App } from "./app.tsx";

export async function converse(controller: Controller): Promise<void> {
  const app = <App controller={controller} colour={wantsColour(process.stdout)} />;
  // Keys that were typed during start-up have been echoed, and are about to be read.
  process.stdout.write("\r\x1b[K");
  // Unless it is told, Ink draws no prompt where CI is set.
  await render(app, { interactive: true, exitOnCtrlC: false, maxFps: 120 }).waitUntilExit();
}
