import type { Frame } from "../../../game/view.ts";
import type { Particles } from "../../../render/particles.ts";
import type { Surface } from "../../../render/surface.ts";
import { FRUIT_POINTS } from "../rules/arena/standings.ts";
import type { Piece } from "../rules/board.ts";
import type { Cell, Point } from "../rules/grid.ts";
import { HIT_POINTS } from "../rules/journey/bosses.ts";
import { GOLDEN_POINTS } from "../rules/pieces/prizes.ts";
import { cellsOf } from "../rules/snake.ts";
import { EXTRA_KINDS, type Extra, type Fruit, type SnakeEvent, type SnakeState } from "../rules/state.ts";
import { clearOfHead, drawFloatingPoints, type FloatingPoints } from "./floating-points.ts";
import { centreOf } from "./links.ts";
import { biteDelayMs } from "./mood.ts";
import type { PieceName } from "./painter.ts";

const CRUMBS = { count: 7, reach: 1.3, radius: 0.11, lifeMs: 380 } as const;
const SPARKLES = { count: 3, reach: 2.6, radius: 0.2, lifeMs: 850, color: "treat" } as const;
/** A long snake that has won sparkles from this many of its cells, evenly spread. */
const SPARKLING_CELLS = 60;
const MOST_FLOATING = 6;
const AFTER_BLAST_MS = 300;
const POP_MS = 220;
/** A piece that has gone stays this long, while a head or a key gets there, and then shrinks away. */
const LINGER_MS = 120;

/** A fruit, an extra, a piece, or a cell of poison. */
export type Item = Fruit | Extra | Piece | Cell;

/** Something that was eaten in the last step, and that the mouth is still gliding up to. */
export interface Morsel {
  readonly name: PieceName;
  readonly at: Point;
  readonly tick: number;
}

/** What the events of a run set going on the board. */
export interface Effects {
  onEvent(event: SnakeEvent, state: SnakeState, time: number): void;
  /** Notes what has come and gone since the last step. What is there at the first call does not pop in. */
  noteItems(state: SnakeState, time: number): void;
  /** 1 once it has popped in. */
  sizeOf(item: Item, time: number): number;
  morsels(state: SnakeState): Morsel[];
  /** The pieces that are shrinking away, each with its size. */
  leaving(time: number): (readonly [Piece, number])[];
  /** The milliseconds since the last crash. */
  crashAge(time: number): number;
  drawPoints(surface: Surface, state: SnakeState, frame: Frame): void;
}

/** From 0 to 1, by way of 1.1. */
function overshoot(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
}

/** A fruit has a sprite for each of its sizes, so it is given few. */
export function inTenths(size: number): number {
  return Math.round(size * 10) / 10;
}

function fruitPoints({ arena, snakes, mode }: SnakeState, seat: number): number {
  if (arena) return seat === 0 ? FRUIT_POINTS : 0;
  return snakes[seat]?.isBoss ? 0 : mode.points;
}

export function createEffects(
  particles: Particles,
  fruitDelayMs: (cell: Cell, tick: number) => number,
): Effects {
  let floating: FloatingPoints[] = [];
  let morsels: Morsel[] = [];
  let births: Map<Item, number> | undefined;
  let crashedAt = -Infinity;
  let noted: { readonly tick: number; readonly pieces: readonly Piece[] } | undefined;
  let departures: { readonly piece: Piece; readonly time: number }[] = [];

  function float(state: SnakeState, at: Point, points: number, time: number, delayMs: number): void {
    // A match is scored in rounds.
    if (points === 0 || state.match) return;
    const from = clearOfHead(state, at, state.snakes[0].heading);
    floating = [...floating.slice(1 - MOST_FLOATING), { points, at: from, time, delayMs }];
  }

  function bite(state: SnakeState, name: PieceName, cell: Cell, points: number, time: number): void {
    const at = centreOf(state, cell);
    const delayMs = biteDelayMs(state);
    morsels = [...morsels.filter(({ tick }) => tick === state.tick), { name, at, tick: state.tick }];
    particles.scatter(
      { x: at[0], y: at[1], color: name === "fruit" ? "prize" : "treat", ...CRUMBS },
      time + delayMs,
    );
    float(state, at, points, time, delayMs);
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
      if (event.type === "ate") bite(state, "fruit", event.cell, fruitPoints(state, event.seat), time);
      else if (event.type === "ateExtra")
        bite(state, EXTRA_KINDS[event.extra.twist], event.extra.cell, event.points, time);
      else if (event.type === "acted" && event.action === "golden")
        float(state, centreOf(state, event.cell), GOLDEN_POINTS, time, biteDelayMs(state));
      else if (event.type === "acted" && event.action === "hitBoss")
        float(state, centreOf(state, event.cell), HIT_POINTS, time, 0);
      else if (event.type === "cut")
        float(state, centreOf(state, event.cells[0] ?? 0), event.points, time, AFTER_BLAST_MS);
      else if (event.type === "crashed" || event.type === "knockedOut") crashedAt = time;
      else if (event.type === "won") celebrate(state, time);
    },

    noteItems({ fruit, extras, poison, pieces, pieceAt, tick }, time) {
      if (tick === noted?.tick) return;
      // After a jump in a replay there is nothing to see off. A mine goes with a blast, and the last key flies.
      const before = noted?.tick === tick - 1 ? noted.pieces : [];
      const missing = before.filter((piece) => pieceAt[piece.cell] !== piece);
      const keyFlies = missing.some(({ kind }) => kind === "gate");
      const gone = missing.filter(({ kind }) => kind !== "mine" && !(kind === "key" && keyFlies));
      departures = [
        ...departures.filter((old) => time - old.time < LINGER_MS + POP_MS),
        ...gone.map((piece) => ({ piece, time })),
      ];
      noted = { tick, pieces: [...pieces] };
      const known = births;
      births = new Map(
        [...fruit, ...extras, ...pieces, ...poison].map((item) => [
          item,
          known
            ? (known.get(item) ?? time + (typeof item === "number" ? 0 : fruitDelayMs(item.cell, tick)))
            : -Infinity,
        ]),
      );
    },

    sizeOf(item, time) {
      const share = (time - (births?.get(item) ?? -Infinity)) / POP_MS;
      return share < 1 ? inTenths(Math.max(0, overshoot(share))) : 1;
    },

    morsels: (state) => morsels.filter(({ tick }) => tick === state.tick),
    leaving: (time) =>
      departures.flatMap(({ piece, time: left }) => {
        const share = Math.max(0, time - left - LINGER_MS) / POP_MS;
        return share < 1 ? [[piece, 1 - share ** 2] as const] : [];
      }),
    crashAge: (time) => time - crashedAt,

    drawPoints(surface, state, frame) {
      // They would stay for good in a frame that no other follows.
      if (!frame.animated && (frame.paused || state.outcome !== null)) floating = [];
      for (const points of floating) drawFloatingPoints(surface, points, frame);
    },
  };
}
