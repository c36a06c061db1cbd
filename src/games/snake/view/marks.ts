import { VECTORS } from "../../../engine/direction.ts";
import { addDisc, fillOutlined, sharpRect, stroke, strokeOutlined, TURN } from "../../../render/paint.ts";
import type { Surface } from "../../../render/surface.ts";
import { PORTAL_PINK } from "../art/pieces.ts";
import type { TwistName } from "../rules/choices.ts";
import type { Point } from "../rules/grid.ts";
import { extrasOf } from "../rules/items.ts";
import type { Fruit, SnakeState } from "../rules/state.ts";
import { BEETLE_STEPS, stepsLeft } from "../rules/twists/bonus.ts";
import { FRUIT_LIGHT, HEAD_LIGHT } from "../rules/twists/fog.ts";
import { partnerOf } from "../rules/twists/portals.ts";
import type { Item } from "./effects.ts";
import type { Figure } from "./figure.ts";
import { ahead, centreOf } from "./links.ts";
import type { Painter } from "./painter.ts";

/** Where things are in this frame. */
export interface Places {
  readonly state: SnakeState;
  readonly painter: Painter;
  readonly figures: readonly Figure[];
  readonly fruit: readonly { readonly fruit: Fruit; readonly at: Point }[];
  /** 1 once it has popped in. */
  sizeOf(item: Item): number;
}

/** How a twist shows on the board: on the ground, under the pieces, or over them. */
export interface Mark {
  ground?(surface: Surface, state: SnakeState): void;
  under?(surface: Surface, places: Places): void;
  over?(surface: Surface, places: Places): void;
}

const OUTLINE = 0.045;

function addChevron({ context }: Surface, [x, y]: Point, [dx, dy]: Point, size: number): void {
  context.moveTo(x + (dy - dx) * size, y + (dx - dy) * size);
  context.lineTo(x, y);
  context.lineTo(x - (dy + dx) * size, y - (dx + dy) * size);
}

/** Arrows that point out through each edge. */
const wrap: Mark = {
  ground(surface, { width, height }) {
    const { world, field } = surface.look.theme;
    surface.context.beginPath();
    for (const share of [0.25, 0.5, 0.75]) {
      addChevron(surface, [0.2, height * share], VECTORS.left, 0.24);
      addChevron(surface, [width - 0.2, height * share], VECTORS.right, 0.24);
      addChevron(surface, [width * share, 0.2], VECTORS.up, 0.24);
      addChevron(surface, [width * share, height - 0.2], VECTORS.down, 0.24);
    }
    // On a lawn they are painted on the grass, since only pieces have a dark outline.
    if (world) stroke(surface, 0.24, world.wall);
    if (world) stroke(surface, 0.13, field.paper);
    else strokeOutlined(surface, 0.08, field.paper, OUTLINE);
  },
};

/** A portal round each fruit of a pair, and a dotted line between the two. */
const portals: Mark = {
  under(surface, { state, painter, fruit, sizeOf }) {
    const { world, field } = surface.look.theme;
    const paired = fruit.flatMap(({ fruit: one, at }) => {
      const far = fruit.find((other) => other.fruit === partnerOf(state, one))?.at;
      return far ? [{ one, at, far }] : [];
    });
    surface.context.beginPath();
    for (const { at, far } of paired) {
      const [dx, dy] = [far[0] - at[0], far[1] - at[1]];
      const dots = Math.ceil(Math.hypot(dx, dy) * 1.5);
      for (let dot = 1; dot <= dots / 2; dot++)
        addDisc(surface, at[0] + (dx * dot) / dots, at[1] + (dy * dot) / dots, 0.065);
    }
    fillOutlined(surface, world ? PORTAL_PINK : field.rival, 0.018);
    for (const { one, at } of paired) painter.drawPiece(surface, "portal", at, sizeOf(one));
  },
};

/** They stride as the fruit goes from cell to cell. */
function addLegs({ context }: Surface, [x, y]: Point): void {
  const stride = 0.14 * Math.sin((x + y) * TURN);
  for (const side of [-1, 1]) {
    context.moveTo(x + side * 0.14, y + 0.3);
    context.lineTo(x + side * (0.2 + stride), y + 0.62);
    context.lineTo(x + side * (0.32 + stride), y + 0.62);
  }
}

/** Legs, and an arrow in front of each fruit. */
const runaway: Mark = {
  under(surface, { fruit }) {
    surface.context.beginPath();
    for (const { fruit: one, at } of fruit) {
      const way = one.drift ?? "right";
      addChevron(surface, ahead(at, way, 0.84), VECTORS[way], 0.17);
      addLegs(surface, at);
    }
    strokeOutlined(surface, 0.1, surface.look.theme.field.paper, OUTLINE);
  },
};

/** How far inside the edge of a light each ring of it is, and how much of the dark it takes away. */
const SOFT_LIGHT = [
  [0, 0.4],
  [0.18, 0.55],
  [0.36, 1],
] as const;
const HARD_LIGHT = [[0, 1]] as const;

/** Darkness with holes in it, to which all that is drawn after it is clipped. It lifts when the run ends. */
const fog: Mark = {
  under(surface, { state, figures, fruit }) {
    if (state.outcome !== null) return;
    const { context, look } = surface;
    const { ink, ground, wall } = look.theme.field;
    const { width, height, wraps } = state;
    const shifts = wraps ? [-1, 0, 1] : [0];
    const addLight = ([x, y]: Point, reach: number): void => {
      for (const across of shifts)
        for (const down of shifts) addDisc(surface, x + across * width, y + down * height, reach);
    };
    const addLights = (inset: number): void => {
      context.beginPath();
      for (const { head } of figures) addLight(head, HEAD_LIGHT - inset);
      for (const { at } of fruit) addLight(at, FRUIT_LIGHT - inset);
    };
    context.fillStyle = ink === ground ? wall : ink;
    context.beginPath();
    sharpRect(surface, 0, 0, width, height);
    context.fill();
    context.globalCompositeOperation = "destination-out";
    for (const [inset, strength] of look.theme.world ? SOFT_LIGHT : HARD_LIGHT) {
      context.globalAlpha = strength;
      addLights(inset);
      context.fill();
    }
    context.globalCompositeOperation = "source-over";
    addLights(0);
    context.clip();
  },
};

/** A beetle, inside a ring that shrinks as its worth does. */
const bonus: Mark = {
  under(surface, { state, painter, sizeOf }) {
    const { context, look } = surface;
    for (const beetle of extrasOf(state, "bonus")) {
      const at = centreOf(state, beetle.cell);
      context.beginPath();
      context.arc(...at, 0.7, -TURN / 4, TURN * (stepsLeft(state, beetle) / BEETLE_STEPS - 0.25));
      strokeOutlined(surface, 0.09, look.theme.field.treat, 0.035);
      painter.drawPiece(surface, "beetle", at, sizeOf(beetle));
    }
  },
};

const sour: Mark = {
  under(surface, { state, painter, sizeOf }) {
    for (const lemon of extrasOf(state, "sour"))
      painter.drawPiece(surface, "lemon", centreOf(state, lemon.cell), sizeOf(lemon));
  },
};

/** A halo. */
const peaceful: Mark = {
  over(surface, { figures }) {
    const { world, field } = surface.look.theme;
    surface.context.beginPath();
    for (const { head } of figures)
      surface.context.ellipse(head[0], head[1] - (world ? 0.77 : 0.66), 0.36, 0.12, 0, 0, TURN);
    strokeOutlined(surface, 0.09, field.treat, 0.035);
  },
};

/** Fog comes first, so that it hides the others. A twin's second head is part of the snake. */
const MARKS: Readonly<Record<TwistName, Mark>> = {
  fog,
  wrap,
  portals,
  twin: {},
  runaway,
  bonus,
  sour,
  peaceful,
};

export function marksOf({ config }: SnakeState): Mark[] {
  return Object.entries(MARKS).flatMap(([name, mark]) =>
    config.twists.some((twist) => twist === name) ? [mark] : [],
  );
}
