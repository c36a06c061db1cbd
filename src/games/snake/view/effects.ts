import type { Frame } from "../../../game/view.ts";
import { createParticles } from "../../../render/particles.ts";
import type { Surface } from "../../../render/surface.ts";
import type { Cell, Point } from "../rules/grid.ts";
import { cellsOf } from "../rules/snake.ts";
import type { Extra, Fruit, SnakeEvent, SnakeState } from "../rules/state.ts";
import { clearOfHead, drawFloatingPoints, type FloatingPoints } from "./floating-points.ts";
import { centreOf } from "./links.ts";
import { biteDelayMs } from "./mood.ts";
import type { PieceName } from "./painter.ts";

const CRUMBS = { count: 7, reach: 1.3, radius: 0.11, lifeMs: 380 } as const;
const SPARKLES = { count: 3, reach: 2.6, radius: 0.2, lifeMs: 850, color: "treat" } as const;
/** A long snake that has won sparkles from this many of its cells, evenly spread. */
const SPARKLING_CELLS = 60;
const MOST_FLOATING = 6;
const POP_MS = 220;

/** A fruit, an extra, or a cell of poison. */
export type Item = Fruit | Extra | Cell;

/** Something that was eaten in the last step, and that the mouth is still gliding up to. */
export interface Morsel {
  readonly name: PieceName;
  readonly at: Point;
  readonly tick: number;
}

/** What the events of a run set going on the board. */
export interface Effects {
  onEvent(event: SnakeEvent, state: SnakeState, time: number): void;
  /** Notes what has appeared since the last call. What is there at the first call does not pop in. */
  noteItems(state: SnakeState, time: number): void;
  /** 1 once it has popped in. */
  sizeOf(item: Item, time: number): number;
  morsels(state: SnakeState): Morsel[];
  /** The milliseconds since the last crash. */
  crashAge(time: number): number;
  drawParticles(surface: Surface, time: number): void;
  drawPoints(surface: Surface, state: SnakeState, frame: Frame): void;
}

/** From 0 to 1, by way of 1.1. */
function overshoot(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
}

export function createEffects(): Effects {
  const particles = createParticles();
  let floating: FloatingPoints[] = [];
  let morsels: Morsel[] = [];
  let births: Map<Item, number> | undefined;
  let crashedAt = -Infinity;

  function bite(state: SnakeState, name: PieceName, cell: Cell, points: number, time: number): void {
    const at = centreOf(state, cell);
    const delayMs = biteDelayMs(state);
    morsels = [...morsels.slice(-1), { name, at, tick: state.tick }];
    particles.scatter(
      { x: at[0], y: at[1], color: name === "fruit" ? "prize" : "treat", ...CRUMBS },
      time + delayMs,
    );
    // A duel is scored in rounds.
    if (points !== 0 && !state.match)
      floating = [
        ...floating.slice(1 - MOST_FLOATING),
        { points, at: clearOfHead(state, at, state.snakes[0].heading), time, delayMs },
      ];
  }

  function celebrate(state: SnakeState, time: number): void {
    const cells = cellsOf(state.snakes[0]);
    const stride = Math.ceil(cells.length / SPARKLING_CELLS);
    for (const cell of cells.filter((_, index) => index % stride === 0)) {
      const [x, y] = centreOf(state, cell);
      particles.scatter({ x, y, ...SPARKLES }, time);
    }
  }

  return {
    onEvent(event, state, time) {
      if (event.type === "ate") bite(state, "fruit", event.cell, state.mode.points, time);
      else if (event.type === "ateExtra")
        bite(state, event.extra.twist === "sour" ? "lemon" : "beetle", event.extra.cell, event.points, time);
      else if (event.type === "crashed") crashedAt = time;
      else if (event.type === "won") celebrate(state, time);
    },

    noteItems({ fruit, extras, poison }, time) {
      const known = births;
      births = new Map(
        [...fruit, ...extras, ...poison].map((item) => [item, known ? (known.get(item) ?? time) : -Infinity]),
      );
    },

    sizeOf(item, time) {
      const share = (time - (births?.get(item) ?? -Infinity)) / POP_MS;
      return share < 1 ? Math.max(0, overshoot(share)) : 1;
    },

    morsels: (state) => morsels.filter(({ tick }) => tick === state.tick),
    crashAge: (time) => time - crashedAt,

    drawParticles: particles.draw,

    drawPoints(surface, state, frame) {
      // They would stay for good in a frame that no other follows.
      if (!frame.animated && (frame.paused || state.outcome !== null)) floating = [];
      for (const points of floating) drawFloatingPoints(surface, points, frame);
    },
  };
}
