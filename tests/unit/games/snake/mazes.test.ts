import { expect, test } from "vitest";
import { MAZE_NAMES } from "../../../../src/games/snake/messages.ts";
import { category } from "../../../../src/games/snake/options.ts";
import { readMaze } from "../../../../src/games/snake/rules/maze-text.ts";
import { MAZES } from "../../../../src/games/snake/rules/mazes.ts";
import { starsOf } from "../../../../src/games/snake/screens/mazes/stars.ts";
import { begin } from "./support.ts";

const titles = MAZES.map(({ maze }) => readMaze(maze).title);

test("there are twelve mazes, each with a name in both languages", () => {
  expect(titles).toHaveLength(12);
  expect([...titles].sort()).toEqual(Object.keys(MAZE_NAMES).sort());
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

test("stars go by the best score with one fruit and no twists", () => {
  const [built, other] = MAZES;
  const result = (score, choices) => ({
    score,
    category: category(begin({ maze: built.maze, ...choices }).state),
  });
  const [one, two, three] = built.stars;
  expect(starsOf(built, [result(one - 10)])).toBe(0);
  expect(starsOf(built, [result(one), result(two, { mode: "orchard" })])).toBe(2);
  expect(starsOf(built, [result(three)])).toBe(3);
  expect(
    starsOf(built, [
      result(three, { twists: ["peaceful"] }),
      result(three, { fruit: 5 }),
      result(three, { maze: other.maze }),
    ]),
  ).toBe(0);
});
