/** Rows that are already laid out, as Ink text. */
import { Text } from "ink";
import type { ReactElement } from "react";
import type { Line } from "../view/line.ts";
import { paint } from "../view/paint.ts";

interface Props {
  readonly rows: readonly Line[];
  readonly colour: boolean;
}

/** Ink gives an empty text no height, so an empty row is a space. */
export function Rows({ rows, colour }: Props): ReactElement | null {
  if (rows.length === 0) return null;
  return <Text wrap="truncate">{rows.map((row) => paint(row, colour) || " ").join("\n")}</Text>;
}
