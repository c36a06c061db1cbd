import { VECTORS } from "../../../engine/direction.ts";
import { addStar, drawHighlight, fillOutlined, sharpRect } from "../../../kit/paint.ts";
import { createParticles } from "../../../kit/particles.ts";
import type { Surface, View } from "../../../kit/view.ts";
import { type Cell, stepsBetween } from "../rules/grid.ts";
import { cellsOf, facing, headOf, type Snake } from "../rules/snake.ts";
import type { SnakeEvent, SnakeState } from "../rules/state.ts";
import { DIGESTION, drawBody, OUTLINE } from "./body.ts";
import { drawFace, type Mood } from "./face.ts";
import { drawFruit, drawPoison } from "./items.ts";
import { centreOf, spineOf } from "./spine.ts";

const RIPEN_MS = 180;
const CRUMBS = { count: 8, reach: 1.3, radius: 0.13, color: "prize", lifeMs: 420 } as const;
const SCALES = { count: 3, reach: 2.6, radius: 0.26, color: "player", lifeMs: 850 } as const;
/** A long snake scatters from this many of its cells, evenly spread. */
const SCATTERED_CELLS = 60;

function drawGround(surface: Surface, { width, height }: SnakeState): void {
  const { context, look } = surface;
  if (look.pictures.background) return;
  context.beginPath();
  for (let y = 0; y < height; y++) for (let x = y % 2; x < width; x += 2) sharpRect(surface, x, y, 1, 1);
  context.fillStyle = look.theme.field.groundAlt;
  context.fill();
}

/** A star on the edge between the head and what it ran into. */
function drawCrashMark(surface: Surface, state: SnakeState, snake: Snake): void {
  const [[x, y], [dx, dy]] = [centreOf(state, headOf(snake)), VECTORS[snake.heading]];
  surface.context.beginPath();
  addStar(surface, x + dx * 0.6, y + dy * 0.6, 7, 0.6, 0.26);
  fillOutlined(surface, surface.look.theme.field.prize, OUTLINE);
}

function moodOf(state: SnakeState, snake: Snake): Mood {
  if (state.outcome === "lost") return "dazed";
  return state.fruit.some((fruit) => stepsBetween(state, headOf(snake), fruit) <= 2) ? "hungry" : "calm";
}

export function createView(): View<SnakeState, SnakeEvent> {
  const particles = createParticles();
  let meals: { readonly cell: Cell; readonly tick: number; readonly time: number }[] = [];

  return {
    drawGround,

    draw(surface, state, { glide, time, highlight }) {
      const { player, playerLight, groundAlt } = surface.look.theme.field;
      const lost = state.outcome === "lost";
      const meal = meals.at(-1);
      const midGlide = meal?.tick === state.tick && glide < 1;
      for (const cell of state.poison) drawPoison(surface, centreOf(state, cell));
      for (const cell of state.fruit) {
        const newest = meal && cell === state.fruit.at(-1) && glide < 1;
        drawFruit(
          surface,
          centreOf(state, cell),
          newest ? Math.min(1, 0.3 + (time - meal.time) / RIPEN_MS) : 1,
        );
      }
      if (midGlide) drawFruit(surface, centreOf(state, meal.cell), 1 - glide);
      for (const snake of state.snakes) {
        const spine = spineOf(state, snake, glide);
        const bulges = meals
          .map(({ tick }) => state.tick - tick - 1 + glide)
          .filter((distance) => distance > 0 && distance < DIGESTION);
        if (lost) drawCrashMark(surface, state, snake);
        drawBody(surface, {
          spine,
          bulges,
          color: lost ? playerLight : player,
          markings: lost ? groundAlt : playerLight,
        });
        drawFace(surface, spine.at(0), lost ? snake.heading : facing(snake), moodOf(state, snake));
        if (highlight) drawHighlight(surface, ...spine.at(0), 1.1);
      }
      particles.draw(surface, time);
    },

    notice(event, state, time) {
      if (event.type === "ate") {
        meals = [...meals.slice(-DIGESTION), { cell: event.cell, tick: state.tick, time }];
        const [x, y] = centreOf(state, event.cell);
        particles.scatter({ x, y, ...CRUMBS }, time);
        return;
      }
      const cells = cellsOf(state.snakes[0]);
      const stride = Math.ceil(cells.length / SCATTERED_CELLS);
      for (const cell of cells.filter((_, index) => index % stride === 0)) {
        const [x, y] = centreOf(state, cell);
        particles.scatter({ x, y, ...SCALES, color: event.type === "won" ? "prize" : "player" }, time);
      }
    },
  };
}
