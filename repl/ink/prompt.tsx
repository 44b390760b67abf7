/** The live part of the screen: the entry that is running, or the one being typed. */
import { useAnimation, useCursor } from "ink";
import type { ReactElement } from "react";
import type { Screen } from "../editor/controller.ts";
import { drawPrompt, type Size, viewTyped } from "../editor/frame.ts";
import { layOut } from "../view/layout.ts";
import { clipped, faint, type Line } from "../view/line.ts";
import { Rows } from "./rows.tsx";

interface Props {
  readonly screen: Screen;
  readonly size: Size;
  readonly colour: boolean;
}

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
/** Work that is done within so many frames shows no spinner. */
const QUIET_FRAMES = 2;

export function Prompt({ screen, size, colour }: Props): ReactElement {
  const { running, editor, vocabulary } = screen;
  const { frame } = useAnimation({ interval: 100, isActive: running !== undefined });
  const { setCursorPosition } = useCursor();
  const above: Line[] = running && !running.echoed
    ? layOut([viewTyped(running.text.trimEnd(), vocabulary)], size.columns).slice(0, size.rows >> 2)
    : [];
  if (running && frame >= QUIET_FRAMES) {
    above.push(
      clipped([faint(`  ${SPINNER[frame % SPINNER.length]} working · Ctrl-C stops`)], size.columns),
    );
  }
  const prompt = running && editor.draft.text === ""
    ? undefined
    : drawPrompt(screen, { ...size, rows: size.rows - above.length });
  setCursorPosition(prompt && { x: prompt.cursor.x, y: above.length + prompt.cursor.y });
  return <Rows rows={[...above, ...prompt?.rows ?? []]} colour={colour} />;
}
