import { describe, expect, it } from "vitest";
import { ATTACKS } from "../../../../src/games/tanks/rules/waves/attacks.ts";
import { CAMPAIGN } from "../../../../src/games/tanks/rules/waves/campaign.ts";
import { placesOf } from "../../../../src/games/tanks/rules/waves/formations.ts";
import { BOSSES, isBoss, KINDS } from "../../../../src/games/tanks/rules/waves/kinds.ts";
import { dodger, playWaves, standingStill } from "../../../bench/tank-players.ts";

const squads = CAMPAIGN.flat();

describe("the campaign", () => {
  it("has twenty waves, with a different boss in every fifth", () => {
    const bosses = CAMPAIGN.flatMap((wave, index) =>
      wave.filter(isBoss).map(({ kind }) => [index + 1, kind]),
    );
    expect(CAMPAIGN).toHaveLength(20);
    expect(bosses).toEqual(BOSSES.map((kind, index) => [5 * index + 5, kind]));
  });

  it.each(Object.keys(KINDS))("brings the first %s alone", (kind) => {
    const first = squads.findIndex((squad) => squad.kind === kind);
    expect([squads[first].after, squads[first + 1]?.after]).toEqual([undefined, undefined]);
  });

  it("gives every pick-up", () => {
    const pickups = new Set(squads.flatMap(({ pickupKind }) => pickupKind ?? []));
    expect(pickups).toEqual(new Set(["spread", "rapid", "shield", "bomb", "life"]));
  });

  it("starts every enemy where the tank can get under it", () => {
    const offsets = squads.flatMap((squad) => placesOf(squad).map(({ x }) => Math.abs(x + (squad.x ?? 0))));
    expect(Math.max(...offsets)).toBeLessThanOrEqual(218);
  });

  it("warns of every attack for at least 0.7 s", () => {
    expect(Math.min(...Object.values(ATTACKS).map(({ warn }) => warn * 20))).toBeGreaterThanOrEqual(700);
  });
});

describe("scripted players", () => {
  it("one that stands still scores at once, is safe in wave 1 and has lost by wave 4", () => {
    for (let seed = 0; seed < 10; seed++) {
      const first = playWaves(standingStill, seed, 1).state;
      expect(first.score).toBeGreaterThan(0);
      expect(first.lives).toBe(3);
      expect(playWaves(standingStill, seed, 4).state.outcome).toBe("lost");
    }
  });

  it("one that is 250 ms late keeps its keys up until then", () => {
    const { state } = playWaves(standingStill, 1, 1);
    state.tank.x = 30;
    const player = dodger(13);
    const moved = Array.from({ length: 14 }, () => player(state).some((key) => key !== 0));
    expect(moved.indexOf(true)).toBe(13);
  });

  it("one with perfect reactions gets past wave 20, warned of every attack, with nothing appearing on it", () => {
    const known = new WeakSet();
    const unfair = [];
    let due = [];
    const { state } = playWaves(dodger(0), 1, 21, ({ tick, tank, enemies, shots, beams }) => {
      const isNew = (thing) => !known.has(thing) && known.add(thing);
      const arrivals = enemies.filter(isNew);
      const attacks = [...shots, ...beams].filter(isNew);
      const startOf = ({ x, y, dx = 0, dy = 0 }) => ({ x: x - dx, y: y - dy });
      const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
      unfair.push(
        ...attacks.filter((attack) => !due.some((ray) => gap(ray, startOf(attack)) < 1e-6)),
        ...[...attacks, ...arrivals.filter((each) => each.harmlessUntil < tick)].filter(
          (each) => gap(each, tank) < 80,
        ),
      );
      due = enemies.flatMap(({ warning }) => (warning?.left === 1 ? warning.rays : []));
    });
    expect(state).toMatchObject({ wave: 22, outcome: null });
    expect(unfair).toEqual([]);
  });
});
