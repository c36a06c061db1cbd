import { expect, test } from "vitest";
import { readLocale } from "../../../../scripts/locales.ts";
import { earned, targetsOf } from "../../../../src/games/snake/definition/progress.ts";
import { readMaze } from "../../../../src/games/snake/rules/maze-text.ts";
import { MAZES } from "../../../../src/games/snake/rules/mazes.ts";
import { starsAt } from "../../../../src/games/snake/rules/stars.ts";
import { begin } from "./support.ts";

const titles = MAZES.map(({ maze }) => readMaze(maze).title);

test("there are twelve mazes, each with a name to translate", () => {
  expect(titles).toHaveLength(12);
  expect(titles.map((title) => readLocale("en")[`snake.mazeName.${title}`])).toEqual(titles);
});

test.each(MAZES.map((built, index) => [titles[index], built]))(
  "%s has no dead end, and is fair to duel in",
  (_, { maze, stars }) => {
    const { state } = begin({ maze });
    expect(state.room).toBe(state.width * state.height - state.mode.walls.length);
    expect(stars[0] < stars[1] && stars[1] < stars[2]).toBe(true);
    expect(begin({ maze, mode: "duel" }).state.mode).toMatchObject({ seats: 2, swapsStarts: false });
  },
);

test("stars go by the score in a built-in grid under any title, alone, with one fruit and no twists", () => {
  const [{ maze, stars }] = MAZES;
  const [one, two, three] = stars;
  const starsFor = (score, choices) =>
    Object.entries(earned({ ...begin({ maze, ...choices }).state, score })).map(([key, best]) =>
      starsAt(targetsOf(key), best),
    );
  expect([one - 10, one, three].flatMap((score) => starsFor(score))).toEqual([0, 1, 3]);
  expect(starsFor(two, { mode: "orchard", maze: maze.replace("Pillars", "Mine") })).toEqual([2]);
  expect(
    [{ twists: ["peaceful"] }, { fruit: 5 }, { mode: "duel" }].flatMap((choices) => starsFor(three, choices)),
  ).toEqual([]);
});
