import { fill, line } from "../../../../render/brush.ts";
import { addStar, fillOutlined, stroke } from "../../../../render/paint.ts";
import { roundRect } from "../../../../render/shapes.ts";
import { cachedSprite, drawSprite } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import { HUSK } from "../../art/board-pieces.ts";
import { piecesOf } from "../../rules/board.ts";
import { neighbour } from "../../rules/grid.ts";
import type { SnakeState } from "../../rules/state.ts";
import { type Scale, SKIN_STEPS, softSkinOf } from "../../rules/twists/shed.ts";
import { ahead, centreOf } from "../links.ts";
import type { Mark } from "../places.ts";

const WIDTH = 0.74;
/** A skin is whole, then cracked, then in pieces, then crumbs. */
const STAGES = 4;
const IN_PIECES = 2;
const CRACKS = "M-6-37L4-18L-8-4L6 12L-2 37M-37 4L-22-2L-8-4M6 12L22 2L37 8";
/** Each is a place and a size, in cells. */
const SHARDS = [
  [-0.2, -0.19, 0.27],
  [0.22, -0.14, 0.22],
  [-0.14, 0.22, 0.23],
  [0.22, 0.23, 0.2],
] as const;

function colorsOf({ look: { theme } }: Surface): Readonly<Record<keyof typeof HUSK, string>> {
  return theme.world ? HUSK : { coat: theme.field.paper, edge: theme.field.ink, scale: theme.field.ink };
}

/** Begins a path through the cells, joined wherever one points at another. */
function traceSkin({ context }: Surface, state: SnakeState, scales: readonly Scale[]): void {
  const cells = new Set(scales.map(({ cell }) => cell));
  context.beginPath();
  for (const { cell, way } of scales) {
    const centre = centreOf(state, cell);
    const next = neighbour({ width: state.width, height: state.height }, cell, way);
    context.moveTo(...centre);
    context.lineTo(...ahead(centre, way, next !== null && cells.has(next) ? 1 : 0.01));
  }
}

function stageSprite(surface: Surface, stage: number): ImageBitmap {
  const { coat, edge, scale } = colorsOf(surface);
  return cachedSprite(surface, `skin ${stage}`, () => ({
    reach: { x: 0.6, y: 0.6 },
    paint(sprite) {
      const { context } = sprite;
      if (stage >= IN_PIECES) {
        for (const [x, y, size] of SHARDS)
          addStar(
            sprite,
            x,
            y,
            3,
            size * (stage > IN_PIECES ? 0.72 : 1.1),
            size * (stage > IN_PIECES ? 0.5 : 0.8),
            x * 9 + y * 5,
          );
        fillOutlined(sprite, coat, 0.04);
      } else if (stage > 0) {
        context.scale(0.01, 0.01);
        line(context, CRACKS, edge, 6);
      } else {
        addStar(sprite, 0, 0, 2, 0.2, 0.2);
        stroke(sprite, 0.06, scale);
      }
    },
  }));
}

function softSprite(surface: Surface): ImageBitmap {
  return cachedSprite(surface, "soft skin", () => ({
    reach: { x: 0.5, y: 0.5 },
    paint({ context, look: { theme } }) {
      const shape = roundRect(-0.38, -0.38, 0.76, 0.76, 0.24);
      if (theme.world) fill(context, shape, `${HUSK.coat}80`);
      line(
        context,
        shape,
        theme.world && !theme.world.night ? HUSK.edge : theme.field.player,
        0.05,
        [0.12, 0.14],
      );
    },
  }));
}

/** Soft skin is dashed. Once it is a wall it is solid, and then it cracks and falls apart. */
export const shed: Mark = {
  under(surface, { state }) {
    const { coat, edge } = colorsOf(surface);
    for (const { cell } of softSkinOf(state))
      drawSprite(surface, softSprite(surface), ...centreOf(state, cell));
    const skins = piecesOf(state, "skin").map(({ cell, way = "up", due = 0 }) => ({
      cell,
      way,
      stage: Math.min(STAGES - 1, Math.floor(((SKIN_STEPS - due + state.tick) / SKIN_STEPS) ** 1.6 * STAGES)),
    }));
    if (skins.length === 0) return;
    traceSkin(
      surface,
      state,
      skins.filter(({ stage }) => stage < IN_PIECES),
    );
    stroke(surface, WIDTH + 0.13, edge);
    stroke(surface, WIDTH, coat);
    for (const { cell, stage } of skins)
      drawSprite(surface, stageSprite(surface, stage), ...centreOf(state, cell));
  },
};
