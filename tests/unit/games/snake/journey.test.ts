import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIRECTIONS } from "../../../../src/engine/direction.ts";
import { playOut, replayOf, undoCommand } from "../../../../src/engine/playback.ts";
import { giveCommand, snapshot } from "../../../../src/engine/run.ts";
import { journeyOf } from "../../../../src/games/snake/definition/journey-progress.ts";
import { earned } from "../../../../src/games/snake/definition/progress.ts";
import { snakeRules } from "../../../../src/games/snake/rules/index.ts";
import { lessonOf } from "../../../../src/games/snake/rules/journey/lesson.ts";
import { isPuzzle, LEVEL_COUNT } from "../../../../src/games/snake/rules/journey/plan.ts";
import { solvedRun } from "../../../../src/games/snake/rules/journey/solution.ts";
import { searchPuzzle } from "../../../journey/puzzle-search.ts";
import { begin, configOf, SEEDED } from "./support.ts";

const start = (level, more = {}) => begin({ mode: "journey", level, ...more });
const exitOf = (game) => game.now().pieces.find(({ kind }) => kind === "exit");

/** Gives a direction, and takes the steps that follow from it. */
function move(game, way) {
  game.give(way).step(Number(game.state.level.isMoving));
  while (isPuzzle(game.run.config.level) && game.state.level.isMoving && game.state.outcome === null)
    game.step();
  return game;
}

describe("a level", () => {
  test("has only its number and its pace, and a puzzle has no pace", () => {
    const extras = { speed: 3, twists: ["fog"], pace: "slow" };
    expect(configOf({ mode: "journey", level: 7, ...extras })).toEqual({
      mode: "journey",
      level: 7,
      pace: "slow",
    });
    expect(configOf({ mode: "journey", level: 8, ...extras })).toEqual({ mode: "journey", level: 8 });
  });

  test("opens its exit with its last fruit, and has earned nothing until the head is in it", () => {
    const solved = replayOf(solvedRun(1));
    const at = (ticks) => playOut({ ...solved, ticks }).state;
    const opened = Array.from({ length: solved.ticks }, (_, ticks) => at(ticks)).find(({ pieces }) =>
      pieces.some(({ isOpen }) => isOpen),
    );
    expect([at(opened.tick - 1).fruit.length, opened.fruit.length]).toEqual([1, 0]);
    expect([snapshot(snakeRules, at(solved.ticks - 1)).stars, earned(at(solved.ticks - 1))]).toEqual([0, {}]);
    const end = at(solved.ticks);
    expect(earned(end)).toEqual({ "level:1": end.score, "level:1:golden": 1, "level:1:par": 1 });
  });

  test("at the slower pace takes 1.4 times as long, and earns only the first star", () => {
    const solved = solvedRun(7);
    const { state } = playOut({ ...replayOf(solved), config: { ...solved.config, pace: "slow" } });
    expect(state.elapsedMs / solved.state.elapsedMs).toBeCloseTo(1.4, 2);
    expect([snapshot(snakeRules, state).stars, Object.keys(earned(state))]).toEqual([1, ["level:7"]]);
  });

  test("the first cannot be lost, and following its hints leads through five fruit", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...DIRECTIONS), { size: "large" }), (ways) => {
        const game = start(1);
        for (const way of ways) if (game.state.outcome === null) game.give(way).step(2);
        expect(game.state.outcome).not.toBe("lost");
      }),
      SEEDED,
    );
    const game = start(1);
    for (let [leg] = lessonOf(game.state); leg; [leg] = lessonOf(game.state)) move(game, leg.way);
    expect(game.state.eaten).toBe(5);
  });
});

describe("a puzzle", () => {
  test("takes a move for each direction, straight on too, and refuses one that is fatal or backwards", () => {
    const game = move(start(4), "right");
    expect([game.head(), game.step(5).head()]).toEqual([
      [4, 5],
      [4, 5],
    ]);
    expect(["right", "left", "up"].map((way) => giveCommand(game.run, [way]))).toEqual([false, false, true]);
    expect(giveCommand(game.run, ["drop-turns"])).toBe(false);
  });

  test("runs a ride to its end in one move", () => {
    const { state, commands } = solvedRun(14);
    expect(state.level.moves).toBe(commands.length);
    expect(state.tick).toBeGreaterThan(2 * commands.length);
  });

  test("has a shut exit that is ground like any other, and a first star without the golden fruit", () => {
    const game = start(4);
    for (const way of ["right", "down"]) move(game, way);
    expect([game.head(), exitOf(game).open, game.state.outcome]).toEqual([exitOf(game).cell, false, null]);
    const plain = start(4);
    for (const way of searchPuzzle(plain.state).plain) move(plain, way);
    expect(Object.keys(earned(plain.state))).toEqual(["level:4", "level:4:par"]);
  });
});

test("whatever is pressed, a level replays to the same state, no puzzle is lost, and Undo is exact", () => {
  const presses = fc.array(fc.constantFrom(...DIRECTIONS, "undo"), { minLength: 20, maxLength: 120 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: LEVEL_COUNT }), presses, (level, pressed) => {
      const game = start(level);
      const before = [];
      for (const press of pressed) {
        if (game.state.outcome !== null) break;
        const now = game.now();
        if (press !== "undo") before[game.run.commands.length] = now;
        if (press !== "undo") move(game, press);
        else if (isPuzzle(level) && undoCommand(game.run))
          expect(game.now()).toEqual(before[game.run.commands.length]);
      }
      expect(isPuzzle(level) && game.state.outcome === "lost").toBe(false);
      expect(snapshot(snakeRules, playOut(replayOf(game.run)).state)).toEqual(game.now());
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

test("the next two unfinished levels are open, and so is the one after any that a link led to", () => {
  const openAfter = (...finished) => {
    const journey = journeyOf(new Map(finished.map((level) => [`level:${level}`, 1])));
    return [
      journey.current,
      Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1).filter(journey.isOpen),
    ];
  };
  expect(openAfter()).toEqual([1, [1, 2]]);
  expect(openAfter(1, 3)).toEqual([4, [1, 2, 3, 4]]);
  expect(openAfter(1, 30)).toEqual([31, [1, 2, 3, 30, 31]]);
});
