import { joined, type Message, message, nested } from "../../../engine/message.ts";
import { wallsOf } from "../rules/board.ts";
import { isGap } from "../rules/entry.ts";
import type { Cell } from "../rules/grid.ts";
import { cellsOf } from "../rules/snake.ts";
import type { SnakeState } from "../rules/state.ts";
import { thingsOn } from "./narration.ts";

/** For each cell that is not empty, all that is in it. */
export function cellWords(state: SnakeState): (Message | undefined)[] {
  const names: Message[][] = Array.from(state.holds, () => []);
  const add = (cell: Cell, name: Message): unknown => names[cell]?.push(name);
  for (const [seat, snake] of state.snakes.entries()) {
    for (const [index, cell] of cellsOf(snake).entries()) {
      if (index === snake.length - 1) add(cell, "journey.cell.tail");
      else if (index > 0) add(cell, isGap(state, snake, index) ? "journey.cell.gap" : "journey.cell.body");
      else if (seat === 0)
        add(
          cell,
          message("journey.cell.facing", { name: message("journey.cell.head"), heading: snake.heading }),
        );
    }
  }
  for (const cell of wallsOf(state)) add(cell, "editor.wall");
  for (const { cell } of state.fruit) add(cell, "snake.fruit");
  for (const { cell, name, way } of thingsOn(state))
    add(cell, way ? message("journey.cell.facing", { name: nested(name), heading: way }) : name);
  return names.map((all) => (all.length > 0 ? joined(all) : undefined));
}
