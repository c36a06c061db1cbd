import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playOut, replayOf } from "../../../../src/engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../../../../src/engine/replay-file.ts";
import { advance, giveCommand, startRun } from "../../../../src/engine/run.ts";
import { allRules } from "../../../../src/games/headless.ts";
import { tanksRules } from "../../../../src/games/tanks/rules/index.ts";
import { addEnemy } from "../../../../src/games/tanks/rules/waves/enemy.ts";
import { bulletAt, emptyWaves, steps } from "./staging.ts";

const between = (min, max) => fc.integer({ min, max });
const command = fc.oneof(
  fc.constantFrom(["up"], ["down"], ["left"], ["right"]),
  fc.tuple(fc.constant("hold"), between(-1, 1), between(-1, 1)),
  fc.tuple(fc.constant("drag"), between(-480, 480), between(-800, 800)),
);
const scripts = fc.array(fc.tuple(command, between(0, 150)), { minLength: 15, maxLength: 30 });
const seeds = between(0, 2 ** 32 - 1);

function play(run, script, afterStep = () => {}) {
  for (const [given, wait] of script) {
    giveCommand(run, given);
    for (let n = 0; n < wait && run.state.outcome === null; n++) afterStep(advance(tanksRules, run.state));
  }
}

describe.each([
  ["original", { left: 30, right: 770, top: 111, bottom: 714 }],
  ["waves", { left: 22, right: 458, top: 320, bottom: 772 }],
])("in %s", (mode, { left, right, top, bottom }) => {
  const start = (seed) => startRun(tanksRules, { config: { mode }, seed, revision: 1 });
  const forAnyRun = (check) => fc.assert(fc.property(seeds, scripts, check), { seed: 1, numRuns: 15 });

  it("the tank stays on the field, and whatever leaves the field is forgotten", () => {
    forAnyRun((seed, script) => {
      const run = start(seed);
      const { state } = run;
      Object.assign(state, { lives: 1000 }, mode === "waves" && { wave: seed % 25 });
      const strays = [];
      play(run, script, () => {
        const { tank, enemies, bullets, shots = [], pickups = [], width, height } = state;
        if (!(tank.x >= left && tank.x <= right && tank.y >= top && tank.y <= bottom))
          strays.push({ ...tank });
        for (const each of [...enemies, ...bullets, ...shots, ...pickups]) {
          const margin = each.size + 25;
          const across = each.x > -margin && each.x < width + margin;
          if (!(across && each.y < height + margin && each.y > (each.kind ? -450 : -margin)))
            strays.push({ ...each });
        }
      });
      expect(strays).toEqual([]);
    });
  });

  it("the score is the sum of the points announced, and no id is used twice", () => {
    forAnyRun((seed, script) => {
      const run = start(seed);
      let points = 0;
      play(run, script, (events) => {
        for (const event of events) points += event.points ?? 0;
      });
      const ids = [...run.state.enemies, ...run.state.bullets].map(({ id }) => id);
      expect(run.state.score).toBe(points);
      expect(new Set(ids).size).toBe(ids.length);
    });
  });

  it("a replay file gives the same state", () => {
    forAnyRun((seed, script) => {
      const run = start(seed);
      play(run, script);
      const { replay } = readReplayFile(writeReplayFile(replayOf(run), run.state.score), allRules);
      expect(playOut(replay).state).toEqual(run.state);
    });
  });

  it("a stored copy of a state goes on as the state does", () => {
    forAnyRun((seed, script) => {
      const run = start(seed);
      Object.assign(run.state, mode === "waves" && { wave: seed % 25 });
      play(run, script.slice(0, 8));
      // JSON is stricter than a structured clone: it loses Infinity, NaN and shared references too.
      const copy = { ...run, commands: [], state: JSON.parse(JSON.stringify(run.state)) };
      for (const each of [run, copy]) play(each, script.slice(8));
      expect(JSON.stringify(copy.state)).toBe(JSON.stringify(run.state));
    });
  });

  it("the snapshot has the public fields and no others", () => {
    const { state } = start(1);
    steps(state, 100);
    const { enemies, bullets, tank, ...rest } = tanksRules.snapshot(state);
    expect(rest).toEqual({ lives: 3 });
    expect(Object.keys(tank)).toEqual(["x", "y"]);
    expect(Object.keys(enemies[0])).toEqual(["id", "shape", "x", "y", "v", "size", "value"]);
    expect(Object.keys(bullets[0])).toEqual(["id", "x", "y", "v", "size"]);
  });
});

describe("nothing in Waves passes through what it should hit", () => {
  it("a bullet meets an enemy in its line, however fast and however slight the overlap", () => {
    const meets = fc.property(
      between(30, 450),
      between(-19, 19),
      between(0, 60),
      between(400, 450),
      (x, aside, pace, y) => {
        const state = { ...emptyWaves(), shieldedUntil: 1e9, bullets: [bulletAt(x + aside, y)] };
        addEnemy(state, "pebble", { x, y: 80 }).vy = pace;
        steps(state, 25);
        expect(state.score).toBe(10);
      },
    );
    fc.assert(meets, { seed: 1 });
  });

  it("a drag of any length meets an enemy, a shot, a beam or a pick-up on its way", () => {
    const things = fc.constantFrom("enemy", "shot", "beam", "pickup");
    const meets = fc.property(
      things,
      between(120, 430),
      between(-170, 170),
      between(35, 65),
      (thing, dx, dy, share) => {
        const state = emptyWaves();
        Object.assign(state.tank, { x: 25, y: 550 });
        const at = { x: 25 + (dx * share) / 100, y: 550 + (dy * share) / 100, dx: 0, dy: 0 };
        if (thing === "enemy") addEnemy(state, "pebble", at);
        if (thing === "shot") state.shots.push({ ...at, size: 14 });
        if (thing === "beam") state.beams.push({ x: at.x, y: 0, until: 9 });
        if (thing === "pickup") state.pickups.push({ ...at, size: 36, pickupKind: "life" });
        tanksRules.applyCommand(state, ["drag", dx, dy]);
        steps(state);
        expect(state.lives).toBe(thing === "pickup" ? 4 : 2);
      },
    );
    fc.assert(meets, { seed: 1 });
  });
});

it.each([
  [{ mode: "blitz" }, /mode/],
  [{ speed: 3 }, /speed/],
])("a replay with the config %j is refused by name", (config, name) => {
  const file = {
    format: "pocket-arcade-replay",
    version: 1,
    game: "tanks",
    config,
    seed: 1,
    commands: [],
    ticks: 1,
  };
  expect(() => readReplayFile(JSON.stringify(file), allRules)).toThrow(name);
});
