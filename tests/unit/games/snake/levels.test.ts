import { describe, expect, test } from "vitest";
import { DIRECTIONS } from "../../../../src/engine/direction.ts";
import { playOut, replayOf } from "../../../../src/engine/playback.ts";
import { snapshot } from "../../../../src/engine/run.ts";
import { snakeRules } from "../../../../src/games/snake/rules/index.ts";
import { levelOf } from "../../../../src/games/snake/rules/journey/layout.ts";
import { JOURNEY } from "../../../../src/games/snake/rules/journey/levels/index.ts";
import {
  isBossLevel,
  isPuzzle,
  LEVEL_COUNT,
  LEVELS_PER_WORLD,
} from "../../../../src/games/snake/rules/journey/plan.ts";
import { solvedRun } from "../../../../src/games/snake/rules/journey/solution.ts";
import { WORLD_NAMES } from "../../../../src/render/worlds.ts";
import { greedWins, searchPuzzle } from "../../../journey/puzzle-search.ts";
import { begin } from "./support.ts";

// What every level must be. journey.test.ts has the rules.

const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);
const start = (level) => begin({ mode: "journey", level });

describe.each(LEVELS)("level %i", (level) => {
  const solved = solvedRun(level);
  const end = snapshot(snakeRules, solved.state);
  const { par, pace, boss } = levelOf(level);

  test("its solution earns three stars, whatever the seed", () => {
    expect(end).toMatchObject({ outcome: "won", stars: 3 });
    expect(snapshot(snakeRules, playOut({ ...replayOf(solved), seed: 987_654_321 }).state)).toEqual(end);
    expect(Boolean(boss)).toBe(isBossLevel(level));
  });

  test("it waits for a direction, and no single one wins it", () => {
    const untouched = start(level).step(50).now();
    expect(untouched).toMatchObject({ ...start(level).now(), tick: 50, elapsedMs: 50 * pace });
    for (const way of DIRECTIONS) {
      const game = start(level).give(way);
      while (game.state.outcome === null && game.state.tick < 1000) game.step();
      expect(game.state.outcome).not.toBe("won");
    }
  });

  if (isPuzzle(level))
    test("its par is the fewest moves, and greed fails", () => {
      const { plain, golden } = searchPuzzle(start(level).state);
      expect([golden.length, solved.commands.length]).toEqual([par, par]);
      expect(plain.length).toBeLessThan(par);
      expect(greedWins(start(level).state)).toBe(false);
    });
  else
    test("a thumb can play its solution, and par is 1.2 times that, from 20 to 90 s", () => {
      const ticks = solved.commands.map(([tick]) => tick);
      expect(ticks.filter((tick, index) => ticks[index + 2] - tick < 3)).toEqual([]);
      expect(par).toBe(Math.round(1.2 * end.tick));
      expect(par * pace).toBeGreaterThanOrEqual(20_000);
      expect(par * pace).toBeLessThanOrEqual(90_000);
    });
});

test("no level is another with other fruit", () => {
  const grounds = LEVELS.map((level) => levelOf(level).board.replace(/[A-Z$@]/g, "."));
  expect(new Set(grounds).size).toBe(LEVEL_COUNT);
});

test("the map has a stop in a world for each level in the list", () => {
  expect([JOURNEY.length, WORLD_NAMES.length * LEVELS_PER_WORLD]).toEqual([LEVEL_COUNT, LEVEL_COUNT]);
});
