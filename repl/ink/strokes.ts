/** Ink's key events as the editor's strokes. */
import type { Key } from "ink";
import type { Stroke } from "../editor/editor.ts";

const NAMED: readonly (readonly [keyof Key, string])[] = [
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["home", "home"],
  ["end", "end"],
  ["return", "enter"],
  ["escape", "escape"],
  ["tab", "tab"],
  ["backspace", "backspace"],
  ["delete", "delete"],
];

function controlKey(character: string): Stroke {
  const code = character.charCodeAt(0);
  const letter = String.fromCharCode(code + (code <= 26 ? 96 : 64));
  return {
    key: /[\r\n]/.test(character) ? "enter" : character === "\t" ? "tab" : `ctrl-${letter}`,
  };
}

/** Fast typing arrives as one string, with its Enter, Tab and control keys still in it. */
export function strokesOf(input: string, key: Key): Stroke[] {
  const name = NAMED.find(([flag]) => key[flag])?.[1];
  const modifier = key.ctrl ? "ctrl-" : key.meta ? "alt-" : key.shift && key.tab ? "shift-" : "";
  if (name || modifier) return [{ key: modifier + (name ?? input) }];
  return (input.replaceAll("\r\n", "\r").match(/[ -\uFFFF]+|[^]/g) ?? [])
    .map((text) => text < " " ? controlKey(text) : { text });
}

/** A terminal sends the line ends of a paste as carriage returns. */
export function strokeOfPaste(pasted: string): Stroke {
  return {
    text: pasted.replace(/\r\n?/g, "\n").replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length)),
  };
}
