/** `:why cells`: the computed values of the row or report that is taken up, and the cells behind them. */
import { type Source, workingsOf } from "../../../lib/check/formulas.ts";
import { type Block, hint, text } from "../../view/block.ts";
import { counted, faint, span } from "../../view/line.ts";
import type { Session } from "../session.ts";
import { pickedItem } from "./tables.ts";

function viewSource({ column, count, first }: Source): Block {
  const cells = first.map(({ text, place }) =>
    (text || "a gap") + (place?.line ? ` (line ${place.line})` : "")
  );
  const more = count > first.length ? ", …" : "";
  return text([faint(`${column}, ${counted(count, "cell")}: `), span(cells.join(", ") + more)], [
    span("    "),
  ]);
}

/** It gives nothing for a plan with no computed value, unless it was asked for by name. */
export async function viewCells(session: Session, alone: boolean): Promise<Block[]> {
  const item = await pickedItem(session);
  const workings = item ? workingsOf(session.setup.settings.domain, item, false) : [];
  const blocks: Block[] = [];
  for (const { computed, value, sources } of workings) {
    blocks.push(
      text([span(`${computed.name} = `), span(value, "strong"), faint(`  ${computed.text}`)]),
      ...sources().map(viewSource),
    );
    await session.pause();
  }
  if (blocks.length > 0 || !alone) return blocks;
  return [
    hint(
      item
        ? "It uses no computed value."
        : "This plan is from no table; `:load` one, and `:pick` a row.",
    ),
  ];
}
