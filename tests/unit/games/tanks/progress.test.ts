import { describe, expect, test } from "vitest";
import { parse } from "../../../../src/engine/bad-input.ts";
import { joined, message } from "../../../../src/engine/message.ts";
import { ending } from "../../../../src/games/tanks/definition/ending.ts";
import { narrate } from "../../../../src/games/tanks/definition/narration.ts";
import { category, describe as inWords } from "../../../../src/games/tanks/definition/options.ts";
import { earned, isReached, medalsIn, stageAfter } from "../../../../src/games/tanks/definition/progress.ts";
import { tanksRules } from "../../../../src/games/tanks/rules/index.ts";
import { startOriginal } from "../../../../src/games/tanks/rules/original.ts";
import { fitUpgrade } from "../../../../src/games/tanks/rules/waves/offers.ts";
import { sequel } from "../../../../src/games/tanks/screens/result/sequel.ts";
import { startWavesRun } from "../../../bench/tank-players.ts";

const stateOf = (config, changes = {}, revision = 2) =>
  Object.assign(startWavesRun(config, 1, revision).state, changes);

describe("medals", () => {
  test("a run earns one for each boss that it has beaten, from the region where it began", () => {
    expect(earned(stateOf({ region: 2 }))).toEqual({});
    expect(
      earned(stateOf({ region: 2, difficulty: "general" }, { bossesBeaten: 2, outcome: "lost" })),
    ).toEqual({
      "medal:harbour:general": 1,
      "medal:snowfield:general": 1,
    });
  });

  test("endless play, revision 1 and Original earn none", () => {
    expect(earned(stateOf({ endless: "yes" }, { bossesBeaten: 3 }))).toEqual({});
    expect(earned(stateOf({}, { bossesBeaten: 3 }, 1))).toEqual({});
    expect(earned(startOriginal(1))).toEqual({});
  });

  test.each([
    [[], [1]],
    [["dunes:cadet"], [1, 2]],
    [["snowfield:general"], [1, 3, 4]],
    [["foundry:captain"], [1, 4, 5]],
    [["dunes:admiral", "moon:cadet"], [1]],
  ])("%j opens the stages %j", (keys, stages) => {
    const medals = medalsIn(new Map(keys.map((key) => [`medal:${key}`, 1])));
    expect([1, 2, 3, 4, 5].filter((stage) => isReached(medals, stage))).toEqual(stages);
  });

  test("the stage to offer follows the furthest", () => {
    expect(stageAfter(["medal:snowfield:cadet", "medal:dunes:general"])).toBe(4);
  });
});

describe("top 10s", () => {
  test("each set-up has its own, whatever parts it brings", () => {
    const setup = { mode: "waves", difficulty: "cadet", players: 2 };
    expect(category(stateOf({ ...setup, region: 3 }, { wave: 35 }))).toEqual({ ...setup, region: 3 });
    expect(category(stateOf({ ...setup, endless: "yes", parts: ["twin"] }))).toEqual({
      ...setup,
      endless: "yes",
    });
  });

  test("revision 1 keeps the one that it was released with, which has no difficulty to name", () => {
    expect(category(stateOf({}, {}, 1))).toEqual({ mode: "waves" });
    expect(inWords({ mode: "waves" })).toEqual([]);
  });
});

describe("going on", () => {
  test("is offered from the region reached, once a boss is beaten", () => {
    expect(sequel(stateOf({ region: 2 }))).toBeUndefined();
    expect(sequel(stateOf({ endless: "yes" }, { bossesBeaten: 1 }))).toBeUndefined();
    expect(sequel(stateOf({ region: 2 }, { bossesBeaten: 1 })).config).toMatchObject({ region: 3 });
  });

  test("takes each player's tank into endless play", () => {
    const state = stateOf({ players: 2 }, { bossesBeaten: 4 });
    for (const name of ["twin", "twin", "drone"] as const) fitUpgrade(state, state.tanks[0], name);
    fitUpgrade(state, state.tanks[1], "armour");
    const next = stateOf(parse(tanksRules.config, sequel(state).config, "config"));
    expect(next.firstWave).toBe(41);
    expect(next.tanks.map(({ upgrades }) => upgrades)).toEqual([{ twin: 2, drone: 1 }, { armour: 1 }]);
  });
});

describe("words", () => {
  test("a loss by two is shown where the second of them fell", () => {
    const state = stateOf({ players: 2 }, { outcome: "lost", wave: 7 });
    state.tanks[1].shieldedUntil = 900;
    expect(ending(state)).toEqual({
      cause: message("tanks.result.bothOut", { wave: 7 }),
      place: state.tanks[1],
    });
  });

  test("endless play counts the waves that were cleared", () => {
    const { cause } = ending(stateOf({ endless: "yes" }, { outcome: "lost", wave: 44 }));
    expect(cause).toEqual(message("tanks.result.heldOut", { waves: 3 }));
  });

  test("a pause tells of a player who is out, and of an offer that waits", () => {
    const state = stateOf({ players: 2 });
    state.tanks[0].lives = 0;
    expect(narrate(state)).toMatchObject({
      parts: [{ key: "tanks.narration.out" }, { values: { number: 2 } }, { values: { enemies: 0 } }],
    });
    state.tanks[1].offer = ["rate"];
    expect(narrate(state)).toMatchObject({
      parts: [message("tanks.narration.offerTo", { number: 2, names: joined(["tanks.upgrade.rate.name"]) })],
    });
  });
});
