import { DIRECTIONS, type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import type { Surface } from "../../../../render/surface.ts";
import { FRUIT, type Piece, type PieceKind, WALL } from "../../rules/board.ts";
import { neighbour } from "../../rules/grid.ts";
import { ahead } from "../links.ts";
import type { Places } from "../places.ts";
import { drawChevron } from "../signs.ts";
import { bridge } from "./bridge.ts";
import { hedgehog } from "./hedgehog.ts";
import { mine } from "./mine.ts";
import type { PiecePicture } from "./picture.ts";

const FLOW = { ms: 900, frames: 12 } as const;

const current: PiecePicture = {
  isFloor: true,
  sprite: ({ way }, { time }) => [
    "current",
    { way, phase: Math.floor(((time / FLOW.ms) % 1) * FLOW.frames) / FLOW.frames },
  ],
};

/** A fruit looks over it. */
const gate: PiecePicture = {
  sprite: ({ cell }, { state }) => [state.holds[cell] === FRUIT ? "lowGate" : "gate", {}],
  holds: () => [[0, -0.17], 0.82],
};

/** An arrow points in at its open side. */
const shell: PiecePicture = {
  holds: ({ way = "right" }) => [ahead([0, 0], way, 0.17), 0.72],

  under(surface, piece, { at, time }) {
    const { way = "right" } = piece;
    drawChevron(surface, ahead(at(piece), way, 0.92 + 0.06 * Math.sin(time / 130)), OPPOSITE[way]);
  },
};

/** Once it is open, arrows point in from each open side. */
const exit: PiecePicture = {
  isFloor: true,
  sprite: ({ isOpen }) => [isOpen ? "openExit" : "exit", {}],

  under(surface, piece, { state, at, time }) {
    const isWayIn = (way: Direction): boolean => {
      const cell = neighbour(state, piece.cell, way);
      return cell !== null && state.holds[cell] !== WALL;
    };
    for (const way of piece.isOpen ? DIRECTIONS.filter(isWayIn) : [])
      drawChevron(surface, ahead(at(piece), way, 0.8 + 0.1 * Math.sin(time / 130)), OPPOSITE[way]);
  },
};

export const PICTURES: Readonly<Record<PieceKind, PiecePicture>> = {
  gate,
  key: {},
  crate: {},
  pad: { isFloor: true },
  current,
  ice: { isFloor: true },
  bridge,
  hedgehog,
  mine,
  skin: {},
  shell,
  golden: {},
  exit,
};

/** A maze's ice never changes, and there may be a great deal of it, so it is part of the ground. */
export function isGround({ kind, scattered }: Piece): boolean {
  return kind === "ice" && !scattered;
}

export function drawPiece(surface: Surface, piece: Piece, places: Places, size: number): void {
  const { kind, way } = piece;
  // marks/shed.ts draws a skin in one piece.
  if (kind === "skin" || isGround(piece)) return;
  const [name, pose] = PICTURES[kind].sprite?.(piece, places) ?? [kind, { way }];
  places.painter.drawPiece(surface, name, places.at(piece), size, pose);
}
