import fc from "fast-check";
import { expect, test } from "vitest";
import { createRibbon, GIRTH, swelling, TAPER, TIP } from "../../../../../src/games/snake/art/ribbon.ts";
import { roundedRoute } from "../../../../../src/games/snake/art/rounded-route.ts";
import { SEEDED } from "../support.ts";

const gap = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** Corner cells, with legs that go across and down in turn. */
const routes = fc.array(fc.constantFrom(-4, -2, -1, 1, 2, 4), { minLength: 2, maxLength: 9 }).map((legs) => {
  const corners = [[0, 0]];
  for (const [index, leg] of legs.entries()) {
    const [x, y] = corners.at(-1);
    corners.push(index % 2 ? [x, y + leg] : [x + leg, y]);
  }
  return corners;
});

const forAllRoutes = (check) =>
  fc.assert(
    fc.property(routes, (corners) => void check(createRibbon(roundedRoute(corners)), corners)),
    SEEDED,
  );

test("each bend is a quarter circle, which shortens the way by 1 − π/4", () => {
  forAllRoutes((ribbon, corners) => {
    const straight = corners.slice(1).reduce((sum, corner, index) => sum + gap(corner, corners[index]), TIP);
    expect(ribbon.length).toBeCloseTo(straight - (corners.length - 2) * (1 - Math.PI / 4), 1);
  });
});

test("both edges stay within the cells that the snake is in", () => {
  forAllRoutes((ribbon, corners) => {
    const isOnLeg = (place, from, to) =>
      [0, 1].every(
        (axis) =>
          place[axis] >= Math.min(from[axis], to[axis]) && place[axis] <= Math.max(from[axis], to[axis]) + 1,
      );
    const edges = ribbon.stops.flatMap((distance) => [ribbon.place(distance, -1), ribbon.place(distance, 1)]);
    expect(
      edges.filter((place) => !corners.slice(1).some((to, index) => isOnLeg(place, corners[index], to))),
    ).toEqual([]);
  });
});

test("a place does not depend on what was looked up before it", () => {
  forAllRoutes((ribbon) => {
    const forwards = ribbon.stops.map((distance) => ribbon.place(distance, 1));
    const backwards = ribbon.stops.toReversed().map((distance) => ribbon.place(distance, 1));
    expect(Math.max(...backwards.reverse().map((place, index) => gap(place, forwards[index])))).toBeLessThan(
      1e-9,
    );
  });
});

test("a body is 0.79 cells wide, swells by nearly half at a bulge, and narrows all the way to its tip", () => {
  const ribbon = createRibbon(
    roundedRoute([
      [12, 0],
      [0, 0],
    ]),
  );
  const width = (distance) => gap(ribbon.place(distance, -1), ribbon.place(distance, 1));
  for (const distance of [0, ribbon.length - TAPER]) expect(width(distance)).toBeCloseTo(2 * GIRTH);
  expect(swelling(0) / GIRTH).toBeCloseTo(0.45, 1);
  expect([-0.5, 0.5].map(swelling)).toEqual([0, 0]);
  const tail = ribbon.stops.filter((distance) => distance > ribbon.length - TAPER).map(width);
  expect(tail).toEqual(tail.toSorted((a, b) => b - a));
  expect(tail.at(-1)).toBeCloseTo(0.23);
});
