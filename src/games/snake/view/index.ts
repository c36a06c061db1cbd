import { VECTORS } from "../../../engine/direction.ts";
import type { View } from "../../../game/view.ts";
import { drawHighlight } from "../../../render/paint.ts";
import { createParticles } from "../../../render/particles.ts";
import type { Surface } from "../../../render/surface.ts";
import { isTwoPlayer } from "../rules/choices.ts";
import type { Point } from "../rules/grid.ts";
import { cellsOf, type Snake } from "../rules/snake.ts";
import type { Fruit, SnakeEvent, SnakeState } from "../rules/state.ts";
import { DIGESTION, drawSilhouette } from "./body.ts";
import { drawChequers, drawWalls } from "./ground.ts";
import { drawFruit, drawPoison } from "./items.ts";
import { type Mark, marksOf, type Places } from "./marks.ts";
import { drawCrashMark, drawSnake, type Meal, type Pose, posesOf } from "./pose.ts";
import { centreOf, spineOf, trackOf } from "./spine.ts";

const CRUMBS = { count: 8, reach: 1.4, radius: 0.13, lifeMs: 420 } as const;
const SCALES = { count: 3, reach: 2.6, radius: 0.26, lifeMs: 850 } as const;
/** A long snake scatters from this many of its cells, evenly spread. */
const SCATTERED_CELLS = 60;

function placeOf(state: SnakeState, { cell, drift, moved }: Fruit, glide: number): Point {
  const [x, y] = centreOf(state, cell);
  const [dx, dy] = moved && drift ? VECTORS[drift] : [0, 0];
  return [x - dx * (1 - glide), y - dy * (1 - glide)];
}

/** What holds for a whole step, and so is worked out once. */
interface Settled {
  readonly tick: number;
  readonly marks: readonly Mark[];
  readonly poses: readonly Pose[];
}

/** While fruit is being swallowed, as much new fruit ripens. */
function drawItems(
  surface: Surface,
  { state, fruit }: Places,
  swallowing: readonly Meal[],
  glide: number,
): void {
  for (const cell of state.poison) drawPoison(surface, centreOf(state, cell));
  fruit.forEach(({ at }, index) => {
    const ripening = index >= fruit.length - swallowing.length;
    drawFruit(surface, at, ripening ? 0.3 + 0.7 * glide : 1);
  });
  for (const { cell } of swallowing) drawFruit(surface, centreOf(state, cell), 1 - glide);
}

export function createView(): View<SnakeState, SnakeEvent> {
  const particles = createParticles();
  let meals: Meal[] = [];
  let settled: Settled | undefined;

  function settle(state: SnakeState): Settled {
    if (settled?.tick === state.tick) return settled;
    const marks = settled?.marks ?? marksOf(state);
    settled = { tick: state.tick, marks, poses: posesOf(state, meals) };
    return settled;
  }

  function scatter(state: SnakeState, snake: Snake, color: "player" | "rival" | "treat", time: number): void {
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

    draw(surface, state, frame) {
      const { marks, poses } = settle(state);
      const resting = state.match !== null && state.match.rest > 0;
      const glide = resting ? 1 : frame.glide;
      const awaited = frame.highlight || (resting && !state.snakes.some(({ crashed }) => crashed));
      const spines = poses.map(({ snake, track }) => spineOf(snake, track, glide));
      const fruit = state.fruit.map((fruit) => ({ fruit, at: placeOf(state, fruit, glide) }));
      const places = { state, spines, fruit };
      const swallowing = glide < 1 ? meals.filter(({ tick }) => tick === state.tick) : [];

      for (const mark of marks) mark.under?.(surface, places);
      drawItems(surface, places, swallowing, glide);
      particles.draw(surface, frame.time);
      for (const snake of state.snakes) if (snake.crashed) drawCrashMark(surface, state, snake);
      for (const pose of poses) {
        const spine = spines[pose.seat];
        if (!spine) continue;
        drawSnake(surface, pose, spine, glide);
        if (awaited && (pose.seat === 0 || isTwoPlayer(state.config)))
          drawHighlight(surface, ...spine.at(0), 1.1);
      }
      for (const mark of marks) mark.over?.(surface, places);
    },

    drawGhost(surface, state, glide) {
      drawSilhouette(surface, spineOf(state.snakes[0], trackOf(state, state.snakes[0]), glide));
    },

    onEvent(event, state, time) {
      if (event.type === "ate") meals = [...meals.slice(-DIGESTION), { ...event, tick: state.tick }];
      if (event.type === "ate" || event.type === "ateExtra") {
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
        scatter(state, state.snakes[0], "treat", time);
      }
    },
  };
}
