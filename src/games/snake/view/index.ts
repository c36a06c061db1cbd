import { VECTORS } from "../../../engine/direction.ts";
import { addStar, drawHighlight, fillOutlined } from "../../../kit/paint.ts";
import { createParticles } from "../../../kit/particles.ts";
import type { Box, Surface, View } from "../../../kit/view.ts";
import { isTwoPlayer } from "../rules/choices.ts";
import { type Cell, type Point, stepsBetween } from "../rules/grid.ts";
import { cellsOf, facing, headOf, type Snake } from "../rules/snake.ts";
import type { Fruit, SnakeEvent, SnakeState } from "../rules/state.ts";
import { DIGESTION, drawBody, drawShadow, OUTLINE, SPOTTED } from "./body.ts";
import { drawFace, type Mood } from "./face.ts";
import { drawChequers, drawWalls } from "./ground.ts";
import { drawFruit, drawPoison } from "./items.ts";
import { marksOf } from "./marks.ts";
import { movingEnds, shows } from "./moving.ts";
import { centreOf, type Spine, spineOf, type Track, trackOf } from "./spine.ts";

const CRUMBS = { count: 8, reach: 1.4, radius: 0.13, lifeMs: 420 } as const;
const SCALES = { count: 3, reach: 2.6, radius: 0.26, lifeMs: 850 } as const;
/** A long snake scatters from this many of its cells, evenly spread. */
const SCATTERED_CELLS = 60;

interface Meal {
  readonly seat: number;
  readonly cell: Cell;
  readonly tick: number;
}

/** A star on the edge between the head and what it ran into. */
function drawCrashMark(surface: Surface, state: SnakeState, snake: Snake): void {
  const [[x, y], [dx, dy]] = [centreOf(state, headOf(snake)), VECTORS[snake.heading]];
  surface.context.beginPath();
  addStar(surface, x + dx * 0.4, y + dy * 0.4, 9, 1.15, 0.65);
  fillOutlined(surface, surface.look.theme.field.prize, OUTLINE);
}

function moodOf(state: SnakeState, snake: Snake): Mood {
  if (snake.crashed) return "dazed";
  return state.fruit.some(({ cell }) => stepsBetween(state, headOf(snake), cell) <= 2) ? "hungry" : "calm";
}

function placeOf(state: SnakeState, { cell, drift, moved }: Fruit, glide: number): Point {
  const [x, y] = centreOf(state, cell);
  const [dx, dy] = moved && drift ? VECTORS[drift] : [0, 0];
  return [x - dx * (1 - glide), y - dy * (1 - glide)];
}

export function createView(): View<SnakeState, SnakeEvent> {
  const particles = createParticles();
  let meals: Meal[] = [];
  /** What holds for a whole step is worked out once. */
  let settled:
    | { readonly tick: number; readonly tracks: readonly Track[]; readonly ends: readonly Box[] }
    | undefined;

  const stepsSinceMeal = ({ tick }: SnakeState): number =>
    tick - (meals.at(-1)?.tick ?? Number.NEGATIVE_INFINITY);

  function settle(state: SnakeState): NonNullable<typeof settled> {
    if (settled?.tick === state.tick) return settled;
    const front = stepsSinceMeal(state) <= DIGESTION + 1 ? DIGESTION + 2 : SPOTTED + 1;
    const tracks = state.snakes.map((snake) => trackOf(state, snake));
    settled = { tick: state.tick, tracks, ends: movingEnds(state, state.snakes[0], front) };
    return settled;
  }

  /** Only as much of each snake as lies in the part that is being drawn. */
  function spinesOf(surface: Surface, state: SnakeState, glide: number): Spine[] {
    return settle(state).tracks.map(({ at, pieces }, seat) => {
      const shown = pieces.filter(({ start, end }) => shows(surface, 0.7, start, end));
      return spineOf(state.snakes[seat] ?? state.snakes[0], { at, pieces: shown }, glide);
    });
  }

  function scatter(state: SnakeState, snake: Snake, color: "player" | "rival" | "prize", time: number): void {
    const stride = Math.ceil(snake.length / SCATTERED_CELLS);
    for (const cell of cellsOf(snake).filter((_, index) => index % stride === 0)) {
      const [x, y] = centreOf(state, cell);
      particles.scatter({ x, y, color, ...SCALES }, time);
    }
  }

  return {
    drawGround(surface, state) {
      drawChequers(surface, state);
      drawWalls(surface, state, state.mode.walls);
      for (const mark of marksOf(state)) mark.ground?.(surface, state);
    },

    /** In a plain run between meals, only the two ends of a smooth snake move. */
    moving({ theme }, state, { highlight }) {
      const plain =
        theme.pieces === "smooth" && !state.match && state.config.twists.every((twist) => twist === "wrap");
      return plain && !highlight && stepsSinceMeal(state) > 0 && !particles.active()
        ? settle(state).ends
        : undefined;
    },

    draw(surface, state, frame) {
      const resting = state.match !== null && state.match.rest > 0;
      const glide = resting ? 1 : frame.glide;
      const marks = marksOf(state);
      const spines = spinesOf(surface, state, glide);
      const places = {
        state,
        spines,
        fruit: state.fruit.map((fruit) => ({ fruit, at: placeOf(state, fruit, glide) })),
      };
      const swallowing = meals.filter(({ tick }) => tick === state.tick && glide < 1);

      surface.context.save();
      for (const mark of marks) mark.under?.(surface, places);
      for (const at of state.poison.map((cell) => centreOf(state, cell)))
        if (shows(surface, 1, at)) drawPoison(surface, at);
      for (const [index, { at }] of places.fruit.entries()) {
        const ripening = index >= places.fruit.length - swallowing.length;
        if (shows(surface, 1, at)) drawFruit(surface, at, ripening ? 0.3 + 0.7 * glide : 1);
      }
      for (const { cell } of swallowing) drawFruit(surface, centreOf(state, cell), 1 - glide);
      particles.draw(surface, frame.time);
      for (const snake of state.snakes) if (snake.crashed) drawCrashMark(surface, state, snake);
      for (const [seat, spine] of spines.entries()) {
        const snake = state.snakes[seat] ?? state.snakes[0];
        const bulges = meals
          .filter((meal) => meal.seat === seat)
          .map(({ tick }) => state.tick - tick - 1 + glide)
          .filter((distance) => distance > 0 && distance < DIGESTION);
        drawBody(surface, { spine, bulges, isRival: seat > 0, isPale: snake.crashed });
        if (!shows(surface, 1, spine.at(0))) continue;
        drawFace(surface, spine.at(0), snake.crashed ? snake.heading : facing(snake), moodOf(state, snake));
        const awaited = frame.highlight || (resting && !state.snakes.some(({ crashed }) => crashed));
        if (awaited && (seat === 0 || isTwoPlayer(state.config))) drawHighlight(surface, ...spine.at(0), 1.1);
      }
      for (const mark of marks) mark.over?.(surface, places);
      surface.context.restore();
    },

    drawGhost(surface, state, glide) {
      drawShadow(surface, spineOf(state.snakes[0], trackOf(state, state.snakes[0]), glide));
    },

    notice(event, state, time) {
      if (event.type === "ate") meals = [...meals.slice(-DIGESTION), { ...event, tick: state.tick }];
      if (event.type === "ate" || event.type === "snacked") {
        const [x, y] = centreOf(state, event.type === "ate" ? event.cell : event.extra.cell);
        particles.scatter({ x, y, color: event.type === "ate" ? "prize" : "treat", ...CRUMBS }, time);
      } else if (event.type === "crashed") {
        scatter(
          state,
          state.snakes[event.seat] ?? state.snakes[0],
          event.seat > 0 ? "rival" : "player",
          time,
        );
      } else if (event.type === "won") {
        scatter(state, state.snakes[0], "prize", time);
      }
    },
  };
}
