import { expect, test } from "vitest";
import { giveCommand } from "../../../../../src/engine/run.ts";
import { MAZES } from "../../../../../src/games/snake/rules/mazes.ts";
import { begin, configOf, inYard, maze } from "../support.ts";

const twists = ["mirror"];
const mirrored = () => begin({ twists, board: "12x12" }).fruitAt([0, 0]);
const image = (game) => game.now().snakes[1].cells;

test("a second snake starts on another row, and copies the first, turned half round", () => {
  const game = mirrored();
  expect([game.head(), image(game)[0]]).toEqual([
    [3, 4],
    [8, 7],
  ]);
  expect(image(game.give("up", "left").step(2))).toEqual([
    [9, 8],
    [8, 8],
    [8, 7],
  ]);
});

test("it takes no commands of its own", () => {
  expect(giveCommand(mirrored().run, ["up", 1])).toBe(false);
});

test("either eats, and both grow", () => {
  for (const cell of [
    [4, 4],
    [7, 7],
  ]) {
    const game = mirrored().fruitAt(cell).step();
    expect([game.now().score, game.cells().length, image(game).length]).toEqual([10, 4, 4]);
  }
  const game = mirrored().fruitAt([4, 4], [7, 7]).step();
  expect([game.now().score, game.cells().length, image(game).length]).toEqual([20, 4, 4]);
});

test("a crash of either ends the run", () => {
  const game = mirrored().piecesAt("mine", [7, 7]).step();
  expect([game.now().outcome, ...game.state.snakes.map(({ crash }) => crash)]).toEqual([
    "lost",
    null,
    "mine",
  ]);
});

test("no fruit appears in the middle cell of an odd board, where the heads would meet", () => {
  expect(begin({ twists, board: "9x9" }).state.fruitCells.indexOf(0)).toBe(40);
});

test("every built-in maze has its symmetry, and one without is refused with the place", () => {
  for (const { maze } of MAZES) expect(begin({ twists, maze }).now().snakes).toHaveLength(2);
  expect(() => inYard("..> ....#", { twists })).toThrow("line 2, column 5: Mirror needs a maze");
  const flowing = (mark) => maze(`..>..... ...r.... ${"........ ".repeat(4)} ....${mark}... ........`);
  expect(() => configOf({ twists, maze: flowing("r") })).toThrow("line 2, column 4");
  expect(configOf({ twists, maze: flowing("l") }).twists).toEqual(twists);
});

test("nor in a corridor in the middle, where they would meet nose to nose", () => {
  const { fruitCells } = inYard("..> . . ....#### . ....####", { twists }).state;
  expect([3, 4, 5, 6, 7, 8].map((x) => fruitCells[4 * 12 + x])).toEqual([1, 0, 0, 0, 0, 1]);
});
