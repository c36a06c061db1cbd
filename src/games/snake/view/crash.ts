import { at, line } from "../../../render/brush.ts";
import { addStar, fillOutlined, TURN } from "../../../render/paint.ts";
import { roundRect } from "../../../render/shapes.ts";
import { cachedSprite, drawSprite } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import { drawDizzyStar } from "../art/head.ts";
import { neighbour, type Point } from "../rules/grid.ts";
import { headOf } from "../rules/snake.ts";
import type { SnakeState } from "../rules/state.ts";
import { turnOf } from "./expression.ts";
import type { Figure } from "./figure.ts";
import { ahead, centreOf } from "./links.ts";
import type { Painter } from "./painter.ts";

const RECOIL_MS = 140;
const CIRCLING_MS = 900;
/** Where a head comes to rest, short of the middle of its cell, so that what it hit is in full view. */
const KNOCKED_BACK = 0.2;

/** How far ahead of its cell's middle a head is, this long after a crash. */
export function recoil(ageMs: number): number {
  return 0.45 * (1 - Math.min(1, ageMs / RECOIL_MS)) ** 2 - KNOCKED_BACK;
}

function drawAlarm({ context, look }: Surface, shape: Path2D | string, width: number): void {
  const { ink, paper, prize } = look.theme.field;
  line(context, shape, ink, width + 0.19);
  line(context, shape, paper, width + 0.11);
  line(context, shape, prize, width);
}

/** A ring round what was hit, or a bar along the edge of the board. */
export function drawCrashSite(
  surface: Surface,
  painter: Painter,
  state: SnakeState,
  { snake }: Figure,
): void {
  const { context } = surface;
  const head = centreOf(state, headOf(snake));
  const cell = neighbour(state, headOf(snake), snake.heading);
  const ring = ([x, y]: Point): void =>
    drawAlarm(surface, roundRect(x - 0.62, y - 0.62, 1.24, 1.24, 0.34), 0.11);
  // A blast leaves a mark of its own.
  if (snake.crash === "blast") return;
  if (snake.crash === "lemon") {
    // It is spat out again.
    const spat = ahead(head, snake.heading, cell === null ? 0.4 : 1);
    painter.drawPiece(surface, "lemon", spat, 1);
    ring(spat);
  } else if (cell === null) {
    at(context, ...head, 1, turnOf(snake.heading), () => drawAlarm(surface, "M-1.1 .64H1.1", 0.2));
  } else {
    ring(centreOf(state, cell));
  }
}

/** Stars that circle the head and come to rest behind it. */
export function drawDaze(surface: Surface, { head, facing }: Figure, ageMs: number): void {
  const { world, field } = surface.look.theme;
  const star = cachedSprite(surface, "dizzy star", () => ({
    reach: { x: 0.35, y: 0.35 },
    paint(sprite) {
      if (world) {
        sprite.context.scale(0.0125, 0.0125);
        drawDizzyStar(sprite.context, 0, 0, 17);
      } else {
        addStar(sprite, 0, 0, 5, 0.21, 0.1);
        fillOutlined(sprite, field.treat, 0.04);
      }
    },
  }));
  const toGo = 1.5 * TURN * (1 - Math.min(1, ageMs / CIRCLING_MS)) ** 2;
  for (const spread of [-0.95, 0, 0.95]) {
    const angle = turnOf(facing) - TURN / 4 + spread * (1 + Math.min(1.2, toGo)) - toGo;
    drawSprite(surface, star, head[0] + Math.cos(angle) * 0.88, head[1] + Math.sin(angle) * 0.88);
  }
}
