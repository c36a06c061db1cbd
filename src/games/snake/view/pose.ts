import { VECTORS } from "../../../engine/direction.ts";
import { addStar, fillOutlined } from "../../../render/paint.ts";
import type { Surface } from "../../../render/surface.ts";
import { type Cell, neighbour, stepsBetween } from "../rules/grid.ts";
import { facing, headOf, type Snake } from "../rules/snake.ts";
import type { SnakeState } from "../rules/state.ts";
import { DIGESTION, drawBody, OUTLINE } from "./body.ts";
import { drawFace, type Mood } from "./face.ts";
import { centreOf, type Spine, type Track, trackOf } from "./spine.ts";

export interface Meal {
  readonly seat: number;
  readonly cell: Cell;
  readonly tick: number;
}

/** How one snake looks for a whole step. */
export interface Pose {
  readonly snake: Snake;
  readonly seat: number;
  readonly track: Track;
  readonly mood: Mood;
  /** How far along the track each fruit that it has swallowed lies. */
  readonly bulges: readonly number[];
}

function moodOf(state: SnakeState, snake: Snake): Mood {
  if (snake.crashed) return "dazed";
  return state.fruit.some(({ cell }) => stepsBetween(state, headOf(snake), cell) <= 2) ? "hungry" : "calm";
}

export function posesOf(state: SnakeState, meals: readonly Meal[]): Pose[] {
  return state.snakes.map((snake, seat) => ({
    snake,
    seat,
    track: trackOf(state, snake),
    mood: moodOf(state, snake),
    bulges: meals
      .filter((meal) => meal.seat === seat && state.tick - meal.tick <= DIGESTION)
      .map((meal) => state.tick - meal.tick),
  }));
}

/** A star on the edge between the head and what it ran into, or round the head if the board's edge would cut it off. */
export function drawCrashMark(surface: Surface, state: SnakeState, snake: Snake): void {
  const [[x, y], [dx, dy]] = [centreOf(state, headOf(snake)), VECTORS[snake.heading]];
  const ahead = neighbour(state, headOf(snake), snake.heading) === null ? 0 : 0.4;
  surface.context.beginPath();
  addStar(surface, x + dx * ahead, y + dy * ahead, 9, 1.15, 0.65);
  fillOutlined(surface, surface.look.theme.field.prize, OUTLINE);
}

export function drawSnake(surface: Surface, pose: Pose, spine: Spine, glide: number): void {
  const { snake, seat, mood } = pose;
  const bulges = pose.bulges.map((bulge) => bulge - 1 + glide).filter((distance) => distance > 0);
  drawBody(surface, { spine, bulges, isRival: seat > 0, isPale: snake.crashed });
  drawFace(surface, spine.at(0), snake.crashed ? snake.heading : facing(snake), mood);
}
