import { describe, expect, it } from "vitest";
import { REVISIONS, tablesOf } from "../../../../src/games/tanks/rules/revisions.ts";
import { DIFFICULTIES, PICKUP_KINDS } from "../../../../src/games/tanks/rules/waves/choices.ts";
import { BOSSES, ENEMY_NAMES, isBoss } from "../../../../src/games/tanks/rules/waves/enemies/kind.ts";
import { placesOf } from "../../../../src/games/tanks/rules/waves/formations.ts";
import { squadsOf } from "../../../../src/games/tanks/rules/waves/squads.ts";
import { dodger, ERRING, playWaves, standingStill, startWavesRun } from "../../../bench/tank-players.ts";
import {
  emptyWaves,
  enemyAt,
  give,
  lastMoments,
  NEVER,
  posted,
  shoot,
  shotAt,
  steps,
  typesOf,
} from "./staging.ts";

describe.each([
  [1, 5],
  [2, 10],
])("the campaign of revision %i", (revision, length) => {
  const { campaign, reserves, tankBounds } = tablesOf({ revision });

  it(`has four regions of ${length} waves, each ending with its own boss`, () => {
    const bosses = campaign.flatMap((wave, index) =>
      wave.filter(isBoss).map(({ kind }) => [index + 1, kind]),
    );
    expect(campaign).toHaveLength(4 * length);
    expect(bosses).toEqual(BOSSES.map((kind, index) => [length * (index + 1), kind]));
  });

  it("gives every pick-up", () => {
    const pickups = campaign.flat().flatMap(({ pickupKind }) => pickupKind ?? []);
    expect(new Set(pickups)).toEqual(new Set(PICKUP_KINDS));
  });

  it("starts every enemy where a tank can get under it", () => {
    const offsets = [...campaign, ...reserves.map(({ squads }) => squads)]
      .flat()
      .flatMap((squad) => placesOf(squad.formation).map(({ x }) => Math.abs(x + (squad.x ?? 0))));
    expect(Math.max(...offsets)).toBeLessThanOrEqual(tankBounds.right - 240 + 15);
  });
});

describe("the newest revision's waves", () => {
  const { campaign } = tablesOf({ revision: REVISIONS.length });

  it("bring each kind of enemy first at the head of a wave", () => {
    const firsts = ENEMY_NAMES.map((name) => campaign.find((wave) => wave.some(({ kind }) => kind === name)));
    expect(firsts.map(([{ kind }]) => kind)).toEqual(ENEMY_NAMES);
  });

  it("have elites in each region's fifth", () => {
    const waves = campaign.flatMap((wave, index) => (wave.some(({ elite }) => elite) ? index + 1 : []));
    expect(waves).toEqual([5, 15, 25, 35]);
  });

  it("send more squads on each harder difficulty", () => {
    const [cadet, captain, general] = DIFFICULTIES.map(
      (difficulty) => squadsOf(lastMoments(19, { difficulty })).length,
    );
    expect([cadet < captain, captain < general]).toEqual([true, true]);
  });

  it("time every squad but the first, so that reserves cannot be farmed by sparing an enemy", () => {
    expect(campaign.flatMap((wave) => wave.slice(1)).filter(({ after }) => after === undefined)).toEqual([]);
  });

  it("send reserves into a thin field, but not in wave 1 or after the last squad", () => {
    const sent = (wave, squads) => {
      const state = Object.assign(lastMoments(wave), { squads });
      enemyAt(state, "block", 100, 100);
      steps(state);
      return state.enemies.length > 1;
    };
    const later = [{ kind: "pebble", formation: "one", after: 9 }];
    expect([sent(2, later), sent(1, later), sent(2, [])]).toEqual([true, false, false]);
  });
});

describe("the end of a wave", () => {
  it("spares a tank that a shot meets in the step in which the last enemy falls", () => {
    const livesAfter = (health) => {
      const state = lastMoments(1);
      shotAt(state, state.tanks[0]);
      shoot(state, enemyAt(state, "block", 100, 100, { health }));
      steps(state, 5);
      return state.tanks[0].lives;
    };
    expect([1, 50].map(livesAfter)).toEqual([3, 2]);
  });

  it("takes a boss's brood, shots and beams with it, and holds still for a moment", () => {
    const state = lastMoments(10);
    const boss = posted(state, "fortress", 240, { health: 1 });
    enemyAt(state, "pebble", 240, 680);
    shotAt(state, state.tanks[0]);
    state.beams.push({ x: 240, y: 0, until: NEVER });
    shoot(state, boss);
    expect(state).toMatchObject({ enemies: [], shots: [], beams: [], score: 1000, tanks: [{ lives: 3 }] });
    steps(state, 5);
    expect(state).toMatchObject({ clock: 1, wreck: { boss } });
  });

  it("leaves a boss's extra life within reach, wherever the boss falls", () => {
    const state = lastMoments(20);
    shoot(state, enemyAt(state, "arrowhead", 470, 790, { health: 1, pickupKind: "life" }));
    expect(state.pickups).toMatchObject([{ x: 432, y: 480 }]);
  });

  it("wins the run after Eclipse, without another offer", () => {
    const state = lastMoments(40);
    shoot(state, posted(state, "eclipse", 240, { health: 1 }));
    const events = [];
    while (state.outcome === null && state.tick < 500) events.push(...steps(state));
    expect(state.outcome).toBe("won");
    expect(typesOf(events)).toEqual(["cleared"]);
  });
});

describe("endless play", () => {
  it("begins at wave 41 with the parts brought, and the picks that they leave", () => {
    const parts = ["twin", "twin", "armour"];
    const { state } = startWavesRun({ endless: "yes", parts });
    expect(state.tanks[0]).toMatchObject({ upgrades: { twin: 2, armour: 1 }, lives: 4 });
    let picks = 0;
    while (give(state, "choose", 0)) picks += 1;
    expect(picks).toBe(17);
    expect(steps(state)).toContainEqual({ type: "wave", wave: 41 });
  });

  it("goes on past its bosses, and past the last upgrade", () => {
    const state = lastMoments(80, { endless: "yes" });
    for (let n = 0; n < 200; n++) if (!give(state, "choose", 0)) steps(state);
    expect(state).toMatchObject({ wave: 81, outcome: null });
  });

  it("follows wave 20 at once in revision 1", () => {
    const state = Object.assign(emptyWaves(1), { wave: 20, squads: [], lullUntil: 0 });
    expect(steps(state)).toEqual([{ type: "wave", wave: 21 }]);
  });
});

describe("scripted players", () => {
  it.each([[1, {}], ...DIFFICULTIES.map((difficulty) => [2, { difficulty }])])(
    "one that stands still in revision %i %j is safe in wave 1 and loses in the first region",
    (revision, config) => {
      for (let seed = 0; seed < 2; seed++) {
        const run = startWavesRun(config, seed, revision);
        const players = [standingStill(0, seed)];
        const { state } = playWaves(run, players, ({ wave }) => wave > 1);
        expect([state.score > 0, state.tanks[0].lives]).toEqual([true, 3]);
        playWaves(run, players);
        expect([state.outcome, state.bossesBeaten]).toEqual(["lost", 0]);
      }
    },
  );

  it("the erring one keeps its keys up for 300 ms", () => {
    const state = emptyWaves();
    const player = dodger(ERRING);
    const waited = Array.from({ length: 16 }, () => {
      const commands = player(state);
      steps(state);
      return commands.length;
    });
    expect(waited.indexOf(1)).toBe(15);
  });
});
