import { describe, expect, it } from "vitest";
import { readChallenge, writeChallenge } from "../../../../src/engine/challenge.ts";
import { readSetupLink } from "../../../../src/engine/link.ts";
import { playOut, replayOf } from "../../../../src/engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../../../../src/engine/replay-file.ts";
import { REPLAY_FILE } from "../../../../src/engine/replay-parts.ts";
import { giveCommand } from "../../../../src/engine/run.ts";
import { allRules } from "../../../../src/games/headless.ts";
import { tanksRules } from "../../../../src/games/tanks/rules/index.ts";
import { dodger, ERRING, playWaves, startWavesRun } from "../../../bench/tank-players.ts";

const configOf = (query) => readSetupLink(tanksRules, new URLSearchParams(query)).config;
const CAPTAIN = { mode: "waves", difficulty: "captain", region: 1, players: 1 };

describe("a set-up link", () => {
  it.each([
    ["", { mode: "original" }],
    ["difficulty=general&players=2", { mode: "original" }],
    ["mode=waves", CAPTAIN],
    ["mode=waves&parts=twin", CAPTAIN],
    [
      "mode=Waves&difficulty=Cadet&region=3&players=2",
      { mode: "waves", difficulty: "cadet", region: 3, players: 2 },
    ],
    [
      "mode=waves&endless=yes&region=2&parts=twin,blast,twin&parts2=rate",
      { mode: "waves", difficulty: "captain", players: 1, endless: "yes", parts: ["blast", "twin", "twin"] },
    ],
  ])("%j gives %j", (query, config) => {
    expect(configOf(query)).toEqual(config);
  });

  it.each([
    "difficulty=major",
    "region=0",
    "region=5",
    "players=3",
    "parts=laser",
    "parts=twin,twin,twin,twin",
  ])("with %s is refused by name", (query) => {
    expect(() => configOf(`mode=waves&endless=yes&${query}`)).toThrow(query.split("=")[0]);
  });

  it("plays the newest revision", () => {
    expect(["", "mode=waves"].map((query) => tanksRules.revision(configOf(query)))).toEqual([
      1,
      tanksRules.revisions.length,
    ]);
  });
});

describe("a replay file", () => {
  const read = (fields) =>
    readReplayFile(
      JSON.stringify({
        format: REPLAY_FILE.format,
        version: 1,
        game: "tanks",
        config: { mode: "waves" },
        seed: 1,
        commands: [],
        ticks: 1,
        ...fields,
      }),
      allRules,
    ).replay;

  it("without `rules` is revision 1, which has no other key than the mode", () => {
    expect(read({})).toMatchObject({ revision: 1, config: { mode: "waves" } });
    expect(() => read({ config: CAPTAIN })).toThrow("difficulty");
  });

  it.each([[["choose", 3]], [["choose"]], [["special", 2]], [["drag", 1, 1, 2]], [["hold", 1, 1, 0, 0]]])(
    "with the command %j is refused",
    (command) => {
      expect(() => read({ rules: 2, commands: [[0, ...command]] })).toThrow("commands.0");
    },
  );

  it.each([1, 2])(
    "holds an hour in which %i fingers each drag as far as they can on every step",
    (players) => {
      const run = startWavesRun({ players });
      const ticks = 180_000;
      for (; run.state.tick < ticks; run.state.tick++) {
        giveCommand(run, ["drag", -480, -800]);
        giveCommand(run, ["drag", -480, -800, 1]);
      }
      expect(run.commands).toHaveLength(players * ticks);
      const text = writeReplayFile(replayOf(run), 0);
      expect(text.length).toBeLessThan(REPLAY_FILE.maxBytes);
      expect(readReplayFile(text, allRules).replay.commands).toHaveLength(players * ticks);
    },
  );
});

it("a challenge carries the config's lists, picks, specials and seats", () => {
  const run = startWavesRun({ endless: "yes", players: 2, parts: ["charge"], parts2: ["charge", "twin"] }, 3);
  const players = [0, 1].map((seat) => dodger(ERRING, seat));
  playWaves(run, players, ({ clock }) => clock === 400);
  giveCommand(run, ["drag", -30, 7, 1]);
  const kinds = new Set(run.commands.map(([, name, ...numbers]) => name + numbers.length));
  expect(kinds).toEqual(new Set(["choose1", "choose2", "hold2", "hold3", "special0", "special1", "drag3"]));
  const { replay } = readChallenge(writeChallenge(replayOf(run)), allRules);
  expect(replay).toEqual(replayOf(run));
  expect(playOut(replay).state.score).toBe(run.state.score);
});
