import { VECTORS } from "../../../engine/direction.ts";
import { addDisc, fillDisc, fillOutlined, stroke, TURN } from "../../../render/paint.ts";
import type { Surface } from "../../../render/surface.ts";
import type { TwistName } from "../rules/choices.ts";
import type { Point } from "../rules/grid.ts";
import { extrasOf } from "../rules/items.ts";
import type { Fruit, SnakeState } from "../rules/state.ts";
import { BEETLE_STEPS, stepsLeft } from "../rules/twists/bonus.ts";
import { FRUIT_LIGHT, HEAD_LIGHT } from "../rules/twists/fog.ts";
import { partnerOf } from "../rules/twists/portals.ts";
import { OUTLINE } from "./body.ts";
import { centreOf, type Spine } from "./spine.ts";

/** Where things are in this frame. */
export interface Places {
  readonly state: SnakeState;
  readonly spines: readonly Spine[];
  readonly fruit: readonly { readonly fruit: Fruit; readonly at: Point }[];
}

/** How a twist shows on the board: on the ground, under the pieces, or over them. */
export interface Mark {
  ground?(surface: Surface, state: SnakeState): void;
  under?(surface: Surface, places: Places): void;
  over?(surface: Surface, places: Places): void;
}

/** Strokes the current path so that it shows on any ground. */
function strokeClearly(surface: Surface, width: number, color: string): void {
  stroke(surface, width + 2 * OUTLINE, surface.look.theme.field.ink);
  stroke(surface, width, color);
}

function addChevron({ context }: Surface, [x, y]: Point, [dx, dy]: Point, size: number): void {
  context.moveTo(x + (dy - dx) * size, y + (dx - dy) * size);
  context.lineTo(x, y);
  context.lineTo(x - (dy + dx) * size, y - (dx + dy) * size);
}

/** Arrows that point out through each edge. */
const wrap: Mark = {
  ground(surface, { width, height }) {
    surface.context.beginPath();
    for (const share of [0.25, 0.5, 0.75]) {
      addChevron(surface, [0.15, height * share], VECTORS.left, 0.28);
      addChevron(surface, [width - 0.15, height * share], VECTORS.right, 0.28);
      addChevron(surface, [width * share, 0.15], VECTORS.up, 0.28);
      addChevron(surface, [width * share, height - 0.15], VECTORS.down, 0.28);
    }
    strokeClearly(surface, 0.08, surface.look.theme.field.paper);
  },
};

/** A ring round each fruit of a pair, and a dotted line between the two. */
const portals: Mark = {
  under(surface, { state, fruit }) {
    const { context, look } = surface;
    const paired = fruit.flatMap(({ fruit: one, at }) => {
      const far = fruit.find((other) => other.fruit === partnerOf(state, one))?.at;
      return far ? [{ at, far }] : [];
    });
    context.beginPath();
    for (const { at, far } of paired) {
      const dots = Math.ceil(Math.hypot(far[0] - at[0], far[1] - at[1]) * 1.5);
      for (let dot = 1; dot <= dots / 2; dot++) {
        addDisc(
          surface,
          at[0] + ((far[0] - at[0]) * dot) / dots,
          at[1] + ((far[1] - at[1]) * dot) / dots,
          0.06,
        );
      }
    }
    fillOutlined(surface, look.theme.field.rival, OUTLINE / 3);
    context.beginPath();
    for (const { at } of paired) addDisc(surface, ...at, 0.62);
    strokeClearly(surface, 0.08, look.theme.field.rival);
  },
};

/** A second, sleeping head on the tail. */
const twin: Mark = {
  over(surface, { spines }) {
    const { context, look } = surface;
    for (const spine of spines) {
      const [x, y] = spine.at(spine.extent);
      context.beginPath();
      addDisc(surface, x, y, 0.33);
      fillOutlined(surface, look.theme.field.paper, OUTLINE);
      context.beginPath();
      for (const side of [-0.15, 0.15]) {
        context.moveTo(x + side + 0.08, y - 0.02);
        context.arc(x + side, y - 0.02, 0.08, 0, TURN / 2);
      }
      stroke(surface, 0.06, look.theme.field.ink);
    }
  },
};

/** An arrow in front of each fruit. */
const runaway: Mark = {
  under(surface, { fruit }) {
    surface.context.beginPath();
    for (const {
      fruit: { drift = "right" },
      at,
    } of fruit) {
      const [dx, dy] = VECTORS[drift];
      addChevron(surface, [at[0] + dx * 0.8, at[1] + dy * 0.8], [dx, dy], 0.18);
    }
    strokeClearly(surface, 0.07, surface.look.theme.field.paper);
  },
};

/** Darkness with holes in it, to which all that is drawn after it is clipped. It lifts when the run ends. */
const fog: Mark = {
  under(surface, { state, spines, fruit }) {
    if (state.outcome !== null) return;
    const { context, look } = surface;
    const { width, height, wraps } = state;
    const shifts = wraps ? [-1, 0, 1] : [0];
    const light = ([x, y]: Point, reach: number): void => {
      for (const across of shifts)
        for (const down of shifts) addDisc(surface, x + across * width, y + down * height, reach);
    };
    context.fillStyle =
      look.theme.field.ink === look.theme.field.ground ? look.theme.field.wall : look.theme.field.ink;
    context.fillRect(0, 0, width + 1, height + 1);
    context.beginPath();
    for (const spine of spines) light(spine.at(0), HEAD_LIGHT);
    for (const { at } of fruit) light(at, FRUIT_LIGHT);
    context.clip();
    context.clearRect(0, 0, width + 1, height + 1);
  },
};

/** A beetle, inside a ring that shrinks as its worth does. */
const bonus: Mark = {
  under(surface, { state }) {
    const { context, look } = surface;
    const { treat, ink } = look.theme.field;
    for (const beetle of extrasOf(state, "bonus")) {
      const [x, y] = centreOf(state, beetle.cell);
      context.beginPath();
      context.arc(x, y, 0.66, -TURN / 4, TURN * (stepsLeft(state, beetle) / BEETLE_STEPS - 0.25));
      for (const leg of [-0.22, 0, 0.22]) {
        context.moveTo(x - 0.42, y + leg);
        context.lineTo(x + 0.42, y - leg);
      }
      strokeClearly(surface, 0.06, treat);
      context.beginPath();
      addDisc(surface, x, y - 0.28, 0.14);
      addDisc(surface, x, y + 0.04, 0.27);
      fillOutlined(surface, treat, OUTLINE);
      for (const side of [-0.11, 0.11]) fillDisc(surface, x + side, y + 0.04, 0.06, ink);
    }
  },
};

/** A lemon with a minus sign. */
const sour: Mark = {
  under(surface, { state }) {
    const { context, look } = surface;
    for (const { cell } of extrasOf(state, "sour")) {
      const [x, y] = centreOf(state, cell);
      context.beginPath();
      context.moveTo(x - 0.48, y + 0.12);
      context.bezierCurveTo(x - 0.3, y - 0.42, x + 0.15, y - 0.42, x + 0.48, y - 0.12);
      context.bezierCurveTo(x + 0.3, y + 0.42, x - 0.15, y + 0.42, x - 0.48, y + 0.12);
      fillOutlined(surface, look.theme.field.treat, OUTLINE);
      context.beginPath();
      context.moveTo(x - 0.15, y);
      context.lineTo(x + 0.15, y);
      stroke(surface, 0.1, look.theme.field.ink);
    }
  },
};

/** A halo. */
const peaceful: Mark = {
  over(surface, { spines }) {
    surface.context.beginPath();
    for (const [x, y] of spines.map((spine) => spine.at(0)))
      surface.context.ellipse(x, y - 0.66, 0.34, 0.12, 0, 0, TURN);
    strokeClearly(surface, 0.07, surface.look.theme.field.treat);
  },
};

/** Fog comes first, so that it hides the others. */
const MARKS: Readonly<Record<TwistName, Mark>> = { fog, wrap, portals, twin, runaway, bonus, sour, peaceful };

export function marksOf({ config }: SnakeState): Mark[] {
  return Object.entries(MARKS).flatMap(([name, mark]) =>
    config.twists.some((twist) => twist === name) ? [mark] : [],
  );
}
