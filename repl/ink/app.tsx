/** The REPL on a terminal: a transcript that scrolls away, and the prompt below it. */
import { Static, useApp, useInput, usePaste, useStdout, useWindowSize } from "ink";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import type { Controller } from "../editor/controller.ts";
import type { Size } from "../editor/frame.ts";
import type { Block } from "../view/block.ts";
import { layOut } from "../view/layout.ts";
import { Prompt } from "./prompt.tsx";
import { Rows } from "./rows.tsx";
import { strokeOfPaste, strokesOf } from "./strokes.ts";

interface Props {
  readonly controller: Controller;
  readonly colour: boolean;
}

/** The part of the transcript that is on the screen, and the width that it was laid out for. */
interface Sheet {
  readonly page: number;
  readonly columns: number;
  readonly from: number;
}

const CLEAR_SCREEN = "\x1b[H\x1b[2J";
/** In milliseconds: how long a new width must hold, and how often loaded files are looked at. */
const SETTLING = 100;
const WATCHING = 300;

/** Where the last screenful of a transcript begins. */
function lastScreenful(transcript: readonly Block[], { columns, rows }: Size): number {
  let from = transcript.length;
  while (from > 0 && rows > 0) rows -= layOut([transcript[--from]], columns).length;
  return from;
}

export function App({ controller, colour }: Props): ReactElement {
  const screen = useSyncExternalStore(controller.subscribe, controller.screen);
  const size = useWindowSize();
  const { exit } = useApp();
  const { write } = useStdout();
  const [sheet, setSheet] = useState<Sheet>({ page: 0, columns: size.columns, from: 0 });

  useInput((input, key) => strokesOf(input, key).forEach((stroke) => controller.press(stroke)));
  usePaste((pasted) => controller.press(strokeOfPaste(pasted)));
  useEffect(() => void (screen.finished && exit()), [screen.finished, exit]);
  useEffect(() => {
    const timer = setInterval(() => controller.refresh(), WATCHING);
    return () => clearInterval(timer);
  }, [controller]);

  // A terminal breaks old rows anywhere when it narrows, so what is in sight is laid out anew.
  useEffect(() => {
    if (screen.page === sheet.page && size.columns === sheet.columns) return;
    const timer = setTimeout(() => {
      const { page, transcript } = controller.screen();
      write(CLEAR_SCREEN);
      setSheet({ page, columns: size.columns, from: lastScreenful(transcript, size) });
    }, screen.page === sheet.page ? SETTLING : 0);
    return () => clearTimeout(timer);
  }, [controller, screen.page, sheet, size, write]);

  const blocks = screen.page === sheet.page ? screen.transcript.slice(sheet.from) : [];
  return (
    <>
      <Static key={`${sheet.page} ${sheet.columns}`} items={blocks}>
        {(block, at) => <Rows key={at} rows={layOut([block], size.columns)} colour={colour} />}
      </Static>
      {!screen.finished && <Prompt screen={screen} size={size} colour={colour} />}
    </>
  );
}
