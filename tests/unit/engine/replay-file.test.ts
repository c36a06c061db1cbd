import fc from "fast-check";
import { expect, test } from "vitest";
import { BadInput, orBadInput } from "../../../src/engine/bad-input.ts";
import { playOut, replayOf } from "../../../src/engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../../../src/engine/replay-file.ts";
import { allRules } from "../../../src/games/headless.ts";
import { damagedText } from "../support/damage.ts";
import { runAt, wonReplay } from "../support/runs.ts";

const FILE = {
  format: "pocket-arcade-replay",
  version: 1,
  game: "snake",
  config: { mode: "classic", board: "10x10" },
  seed: 42,
  commands: [
    [0, "up"],
    [0, "right"],
    [6, "down"],
  ],
  ticks: 7,
  score: 10,
};
const read = (changes) => readReplayFile(JSON.stringify({ ...FILE, ...changes }), allRules);

test("a replay that is written and read again is the same replay", () => {
  expect(readReplayFile(writeReplayFile(wonReplay(), 970), allRules)).toEqual({
    replay: wonReplay(),
    claimedScore: 970,
  });
});

test("a file may leave out its score and its rules, and carry notes of its own", () => {
  const { replay, claimedScore } = read({ score: undefined, note: `"${"[".repeat(100)}` });
  expect([replay.revision, claimedScore, playOut(replay).state.tick]).toEqual([1, undefined, 7]);
});

test.each([
  [{ format: "other" }, "not a Pocket Arcade replay"],
  [{ version: 2 }, "newer version"],
  [{ rules: 99 }, "newer version"],
  [{ game: "chess" }, 'game cannot be "chess"'],
  [{ config: { colour: "red" } }, 'unknown key "colour"'],
  [{ config: [] }, "config cannot be"],
  [{ config: undefined, Config: FILE.config }, '"Config" must be spelt "config"'],
  [{ seed: 2 ** 32 }, "seed cannot be"],
  [{ commands: [[0, "jump"]] }, 'unknown command "jump"'],
  [
    {
      commands: [
        [3, "up"],
        [2, "left"],
      ],
    },
    "out of order",
  ],
  [{ ticks: undefined }, "ticks is missing"],
  [{ ticks: 5_000_001 }, "5,000,000 ticks"],
])("a file with %j is refused: %s", (changes, cause) => {
  expect(() => read(changes)).toThrow(cause);
});

test("a file of nothing but opening brackets is refused before it is parsed", () => {
  expect(() => readReplayFile("[".repeat(1e6), allRules)).toThrow("nested");
});

test("a damaged file is refused in one line as bad input, or else plays", () => {
  fc.assert(
    fc.property(damagedText(writeReplayFile(replayOf(runAt(20)), 10)), (text) => {
      const opened = orBadInput(() => readReplayFile(text, allRules));
      if (opened instanceof BadInput) expect(opened.message).toMatch(/^.{10,200}$/);
      else expect(playOut(opened.replay).state.tick).toBeLessThanOrEqual(opened.replay.ticks);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
