import type { Frame } from "../../../../game/view.ts";
import type { Surface } from "../../../../render/surface.ts";
import type { Cell } from "../../rules/grid.ts";
import { restOf } from "../../rules/rounds.ts";
import type { SnakeEvent, SnakeState } from "../../rules/state.ts";
import type { Places } from "../places.ts";
import { drawCredit, drawFall, type Fall, KNOCK_OUT_MS, ripensAfterMs } from "./knock-outs.ts";
import { isRoundOver } from "./round-end.ts";
import { drawPlate, drawTags } from "./seats.ts";
import { drawClosingWall } from "./wall.ts";

/** What an arena adds to a board. Outside one it draws nothing. */
export interface ArenaLayers {
  onEvent(event: SnakeEvent, state: SnakeState, time: number): void;
  /** How much later than the step the fruit on a cell pops in, if a snake has just left it there. */
  fruitDelayMs(cell: Cell, tick: number): number;
  drawWall(surface: Surface, places: Places, frame: Frame): void;
  drawUnderPieces(surface: Surface, places: Places): void;
  drawUnderSnakes(surface: Surface, places: Places, frame: Frame): void;
  drawOver(surface: Surface, places: Places, frame: Frame): void;
}

export function isMoving({ look }: Surface, { animated }: Frame): boolean {
  return animated && !look.reducedMotion;
}

export function createArenaLayers(): ArenaLayers {
  let falls: Fall[] = [];
  let closedAt = -Infinity;

  /** They would stay for good in a frame that no other follows. */
  function fallsIn(state: SnakeState, { time, animated, paused }: Frame): Fall[] {
    const isOver = (!animated && (paused || state.outcome !== null)) || restOf(state)?.shows === "start";
    falls = isOver ? [] : falls.filter((fall) => time - fall.time < KNOCK_OUT_MS);
    return falls;
  }

  return {
    onEvent(event, state, time) {
      if (event.type === "closed") closedAt = time;
      if (event.type === "knockedOut" && !isRoundOver(state)) falls.push({ ...event, time });
    },

    fruitDelayMs(cell, now) {
      for (const { cells, tick } of falls) {
        const index = tick === now ? cells.indexOf(cell) : -1;
        if (index >= 0) return ripensAfterMs(index, cells.length);
      }
      return 0;
    },

    drawWall(surface, places, frame) {
      const { arena } = places.state;
      if (arena)
        drawClosingWall(surface, places, arena, isMoving(surface, frame) ? frame.time - closedAt : Infinity);
    },

    drawUnderPieces(surface, { figures }) {
      for (const figure of figures) if (figure.isPerson) drawPlate(surface, figure);
    },

    drawUnderSnakes(surface, places, frame) {
      for (const fall of fallsIn(places.state, frame))
        drawFall(surface, places, fall, frame.time - fall.time, isMoving(surface, frame));
    },

    drawOver(surface, places, frame) {
      const { state } = places;
      if (!state.arena) return;
      for (const fall of falls)
        drawCredit(surface, places, fall, frame.time - fall.time, isMoving(surface, frame));
      const waits = frame.highlight || frame.paused || restOf(state)?.shows === "start";
      if (waits && !isRoundOver(state)) drawTags(surface, places, state.arena, frame.highlight);
    },
  };
}
