import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BadInput, parse } from "../../../../src/engine/bad-input.ts";
import { playOut, replayOf } from "../../../../src/engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../../../../src/engine/replay-file.ts";
import { advance } from "../../../../src/engine/run.ts";
import { allRules, autopilotRun } from "../../../../src/games/headless.ts";
import { createAutopilot } from "../../../../src/games/snake/rules/autopilot/index.ts";
import { layStreets } from "../../../../src/games/snake/rules/autopilot/streets.ts";
import { followTour, tourAlong } from "../../../../src/games/snake/rules/autopilot/tour.ts";
import { FREE, FRUIT } from "../../../../src/games/snake/rules/board.ts";
import { cellAt, stepsBetween } from "../../../../src/games/snake/rules/grid.ts";
import { snakeRules } from "../../../../src/games/snake/rules/index.ts";
import { headOf } from "../../../../src/games/snake/rules/snake.ts";

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const smallSides = fc.constantFrom(8, 10, 12, 14);

function classic(board, seed = 1) {
  return snakeRules.start(parse(snakeRules.config, { board }, "config"), seed, 1);
}

function step(state, direction) {
  snakeRules.applyCommand(state, [direction]);
  advance(snakeRules, state);
}

/** Plays until a fruit is eaten, and returns the steps that it took. */
function eatOne(state, autopilot) {
  const { score, tick } = state;
  while (state.score === score && state.outcome === null) step(state, autopilot(state));
  return state.tick - tick;
}

describe("the autopilot", () => {
  test("fills the board, whatever the seed and whether it starts on an odd or an even row", () => {
    const fills = fc.property(smallSides, smallSides, seeds, (width, height, seed) => {
      const { state } = autopilotRun(`${width}x${height}`, seed).run;
      expect(state).toMatchObject({ outcome: "won", score: 10 * (width * height - 3) });
    });
    fc.assert(fills, { seed: 1, numRuns: 60 });
  });

  test.each(["8x64", "64x8", "16x26"])("fills a %s board", (board) => {
    expect(autopilotRun(board, 1).run.state.outcome).toBe("won");
  });

  test("fills 30x30 in at most 55,000 steps", () => {
    const { state } = autopilotRun("30x30", 1).run;
    expect(state.outcome).toBe("won");
    expect(state.tick).toBeLessThanOrEqual(55_000);
  });

  test("reaches the first fruit on every board with two even sides", () => {
    for (let width = 8; width <= 64; width += 2) {
      for (let height = 8; height <= 64; height += 2) {
        const state = classic(`${width}x${height}`);
        eatOne(state, createAutopilot(state));
        expect(state.score, `${width}x${height}`).toBe(10);
      }
    }
  });

  test("reaches every fruit within two laps of the board, however near or far it appears", () => {
    const choices = fc.infiniteStream(fc.nat());
    const reaches = fc.property(smallSides, choices, (height, places) => {
      const state = classic(`8x${height}`);
      const autopilot = createAutopilot(state);
      while (state.outcome === null) {
        expect(eatOne(state, autopilot)).toBeLessThan(2 * 8 * height);
        if (state.outcome !== null) break;
        state.holds[state.fruit[0].cell] = FREE;
        const distance = (cell) => stepsBetween(state, headOf(state.snakes[0]), cell);
        const free = [...state.holds.keys()].filter(
          (cell) => state.holds[cell] === FREE && state.bodies[cell] === 0,
        );
        free.sort((one, other) => distance(one) - distance(other));
        // One of the two nearest free cells or of the two farthest.
        state.fruit[0].cell = free.at(((places.next().value % 4) - 2) % free.length);
        state.holds[state.fruit[0].cell] = FRUIT;
      }
      expect(state.outcome).toBe("won");
    });
    fc.assert(reaches, { seed: 1, numRuns: 30 });
  });

  test("reports where the head was at each tick, for the overlay of its route", () => {
    const { run, path } = autopilotRun("8x8", 2);
    expect(path).toHaveLength(run.state.tick + 1);
    expect(path.slice(1).every((cell, tick) => stepsBetween(run.state, path[tick], cell) === 1)).toBe(true);
    expect(path.at(-1)).toBe(headOf(run.state.snakes[0]));
  });

  test("plays the same game when it is asked twice a step, and leaves the state alone", () => {
    const state = classic("8x8", 5);
    const autopilot = createAutopilot(state);
    while (state.outcome === null) {
      autopilot(state);
      step(state, autopilot(state));
    }
    expect(state).toEqual(autopilotRun("8x8", 5).run.state);
  });

  test("will not go on once someone else has steered", () => {
    const state = classic("10x10");
    const autopilot = createAutopilot(state);
    step(state, autopilot(state) === "right" ? "up" : "right");
    expect(() => autopilot(state)).toThrow("left its route");
  });

  test.each(["9x10", "10x9", "63x63"])("refuses a %s board by name", (board) => {
    const create = () => createAutopilot(classic(board));
    expect(create).toThrow(BadInput);
    expect(create).toThrow(board);
  });
});

describe("a tour", () => {
  const grid = { width: 8, height: 8 };
  const streets = layStreets(grid, 0);

  /** A body, head first, from corner points given tail first. */
  function bodyThrough(...corners) {
    const body = [cellAt(grid, corners[0])];
    for (const corner of corners) {
      const end = cellAt(grid, corner);
      const stride = Math.sign(end - body[0]) * (Math.abs(end - body[0]) < grid.width ? 1 : grid.width);
      while (body[0] !== end) body.unshift(body[0] + stride);
    }
    return body;
  }

  test("runs along the body and then through every other cell once", () => {
    const body = bodyThrough([0, 2], [3, 2], [3, 5]);
    const tour = tourAlong(streets, body);
    const there = followTour(streets, tour, body.at(-1), body[0]);
    const back = followTour(streets, tour, body[0], body.at(-1)).slice(1, -1);
    expect(there).toEqual(body.toReversed());
    expect([...there, ...back].sort((one, other) => one - other)).toEqual([...Array(64).keys()]);
  });

  test("does not exist for a body that goes against the traffic", () => {
    expect(tourAlong(streets, bodyThrough([3, 2], [1, 2]))).toBeNull();
  });

  test("does not exist for a body that walls off a corner", () => {
    expect(tourAlong(streets, bodyThrough([1, 2], [2, 2], [2, 0]))).not.toBeNull();
    expect(tourAlong(streets, bodyThrough([0, 2], [2, 2], [2, 0]))).toBeNull();
  });
});

describe("autoplay", () => {
  test("gives a replay that plays back to the same win and score", () => {
    const run = autopilotRun("10x10", 42).run;
    const file = readReplayFile(writeReplayFile(replayOf(run), run.state.score), allRules);
    expect(file.claimedScore).toBe(970);
    expect(playOut(file.replay).state).toEqual(run.state);
  });

  test("plays 24x24 when no board is named", () => {
    expect(autopilotRun(undefined, 1).run.state).toMatchObject({ width: 24, height: 24, outcome: "won" });
  });

  test("refuses a board that Classic does not have", () => {
    expect(() => autopilotRun("6x6", 1)).toThrow('board cannot be "6x6"');
  });
});
