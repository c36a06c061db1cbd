import { describe, expect, it } from "vitest";
import { tanksRules } from "../../../../src/games/tanks/rules/index.ts";
import { multiplier } from "../../../../src/games/tanks/rules/waves/chain.ts";
import { BOSSES } from "../../../../src/games/tanks/rules/waves/enemies/kind.ts";
import { endlessFactor } from "../../../../src/games/tanks/rules/waves/progress.ts";
import { KINDS } from "../../../../src/games/tanks/rules/waves/revision-1/kinds.ts";
import { collect, emptyWaves, enemyAt, NEVER, posted, shoot, steps } from "./staging.ts";

// What both revisions share, with the numbers of revision 1.

describe("the tank", () => {
  it("moves while a direction is held and stops when it is let go", () => {
    const state = emptyWaves(1);
    tanksRules.applyCommand(state, ["left"]);
    steps(state, 10);
    tanksRules.applyCommand(state, ["hold", 0, 0]);
    steps(state, 10);
    expect(state.tanks[0]).toMatchObject({ x: 180, y: 680 });
  });

  it("is no faster on a diagonal", () => {
    const state = emptyWaves(1);
    tanksRules.applyCommand(state, ["hold", 1, -1]);
    steps(state, 10);
    expect(Math.hypot(state.tanks[0].x - 240, state.tanks[0].y - 680)).toBeCloseTo(60);
  });

  it("follows a drag one to one, once", () => {
    const state = emptyWaves(1);
    tanksRules.applyCommand(state, ["drag", -150, 33]);
    steps(state, 3);
    expect(state.tanks[0]).toMatchObject({ x: 90, y: 713 });
  });

  it("leaves a command that changes nothing out of the log", () => {
    const state = emptyWaves(1);
    const commands = [["hold", 0, 0], ["drag", 0, 0], ["up"], ["hold", 0, -1]];
    expect(commands.map((command) => tanksRules.applyCommand(state, command))).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });
});

describe("enemies", () => {
  it("a block takes five bullets", () => {
    const state = emptyWaves(1);
    const block = enemyAt(state, "block", 100, 100);
    const events = Array.from({ length: 5 }, () => shoot(state, block)[0].type);
    expect(events).toEqual(["dented", "dented", "dented", "dented", "destroyed"]);
  });

  it("one that comes straight into the tank's fire is in full view before it is hit", () => {
    const state = emptyWaves(1);
    state.tanks[0].reload = 1;
    steps(state, 60);
    enemyAt(state, "pebble", 240, -15);
    const [{ enemy }] = steps(state, 60);
    expect(enemy.y).toBeGreaterThan(enemy.size);
  });

  it("a blob splits into three pebbles that cannot hurt at first", () => {
    const state = emptyWaves(1);
    shoot(state, Object.assign(enemyAt(state, "blob", 240, 660), { health: 1 }));
    steps(state, 30);
    expect(state.enemies.map(({ kind }) => kind)).toEqual(["pebble", "pebble", "pebble"]);
    expect(state.tanks[0].lives).toBe(3);
  });

  it.each(["dart", "gunner", "lancer"])(
    "a %s hits a tank that stays put, and misses one that heeds its warning",
    (kind) => {
      const livesAfter = (drag) => {
        const state = emptyWaves(1);
        posted(state, kind, 240);
        expect(steps(state)).toMatchObject([{ type: "warned" }]);
        tanksRules.applyCommand(state, ["drag", drag, 0]);
        steps(state, 140);
        return state.tanks[0].lives;
      };
      expect([0, 60].map(livesAfter)).toEqual([2, 3]);
    },
  );

  it("an attack dies with the enemy that announced it", () => {
    const state = emptyWaves(1);
    const gunner = Object.assign(posted(state, "gunner"), { health: 1 });
    steps(state, 10);
    shoot(state, gunner);
    steps(state, 40);
    expect(state.shots).toEqual([]);
  });

  it.each(["dart", "gunner", "mine", "lancer"])(
    "a %s that is never shot leaves, and so do its shots",
    (kind) => {
      const state = emptyWaves(1);
      state.tanks[0].shieldedUntil = NEVER;
      posted(state, kind);
      steps(state, 800);
      expect(state).toMatchObject({ enemies: [], shots: [], beams: [] });
    },
  );

  it.each(BOSSES)("the %s stays until it is destroyed, and changes its attacks at half health", (kind) => {
    const state = emptyWaves(1);
    state.tanks[0].shieldedUntil = NEVER;
    const boss = posted(state, kind, 240);
    const attacksMade = () =>
      new Set(
        Array.from({ length: 900 }, () =>
          steps(state).some(({ type, id }) => type === "warned" && id === boss.id)
            ? [boss.warning.attack]
            : [],
        ).flat(),
      );
    expect(attacksMade()).toEqual(new Set(KINDS[kind].attacks));
    Object.assign(boss, { y: 150, health: boss.fullHealth / 2 + 1 });
    expect(shoot(state, boss).map(({ type }) => type)).toContain("enraged");
    expect(attacksMade()).toEqual(new Set(KINDS[kind].enraged));
    Object.assign(boss, { y: 150, health: 1 });
    expect(shoot(state, boss).map(({ type }) => type)).toContain("defeated");
    expect(state).toMatchObject({ shots: [], beams: [] });
  });
});

describe("pick-ups", () => {
  const firedIn = (state, count) => {
    const before = state.lastId;
    state.tanks[0].reload = 1;
    steps(state, count);
    return state.lastId - before;
  };

  it("fall from the enemy that carried them", () => {
    const state = emptyWaves(1);
    shoot(state, Object.assign(enemyAt(state, "pebble", 240, 400), { pickupKind: "shield" }));
    expect(steps(state, 100)).toEqual([{ type: "collected", seat: 0, pickupKind: "shield" }]);
  });

  it.each([
    ["spread", 30],
    ["rapid", 20],
  ])("%s makes 10 bullets into %i for twelve seconds", (pickupKind, bullets) => {
    const state = emptyWaves(1);
    collect(state, pickupKind);
    steps(state, 520);
    expect([firedIn(state, 80), firedIn(state, 80)]).toEqual([bullets, 10]);
  });

  it("a shield lasts eight seconds", () => {
    const state = emptyWaves(1);
    collect(state, "shield");
    state.beams.push({ x: 240, y: 0, until: 1000 });
    expect(steps(state, 400)).toEqual([]);
    expect(steps(state)).toEqual([{ type: "hit", seat: 0, lives: 2 }]);
  });

  it("a bomb clears the field of shots and enemies, and only dents a boss", () => {
    const state = emptyWaves(1);
    for (const kind of ["blob", "block", "fortress"]) enemyAt(state, kind, 100, 100);
    state.shots.push({ x: 9, y: 9, dx: 0, dy: 1, size: 14 });
    collect(state, "bomb");
    expect(state).toMatchObject({ shots: [], enemies: [{ kind: "fortress", health: 98 }] });
  });

  it("extra lives stop at five", () => {
    const state = emptyWaves(1);
    const lives = [1, 2, 3].map(() => {
      collect(state, "life");
      return state.tanks[0].lives;
    });
    expect(lives).toEqual([4, 5, 5]);
  });
});

describe("the chain", () => {
  const chained = (kills) => {
    const state = emptyWaves(1);
    for (let n = 0; n < kills; n++) shoot(state, enemyAt(state, "pebble", 100, 100));
    return state;
  };

  it("raises the multiplier with every fifth kill, up to 8", () => {
    expect([4, 5, 10, 60].map((kills) => multiplier(chained(kills)))).toEqual([1, 2, 3, 8]);
    expect(chained(11).score).toBe(5 * 10 + 5 * 20 + 30);
  });

  it("ends after two seconds without a kill, not counting those with nothing to shoot", () => {
    const state = chained(5);
    steps(state, 500);
    enemyAt(state, "block", 100, 0);
    steps(state, 100);
    expect(multiplier(state)).toBe(2);
    steps(state);
    expect(multiplier(state)).toBe(1);
  });

  it("ends when the tank is hit", () => {
    const state = chained(5);
    enemyAt(state, "pebble", 240, 680);
    steps(state);
    expect([state.tanks[0].lives, multiplier(state)]).toEqual([2, 1]);
  });
});

it("endless waves grow harder with the square root of time", () => {
  const extra = (minutes) => endlessFactor({ revision: 1, endlessSteps: minutes * 3000 }) - 1;
  expect([0, 1, 4, 16].map(extra)).toEqual([0, 0.25, 0.5, 1]);
  const block = enemyAt({ ...emptyWaves(1), endlessSteps: 16 * 3000 }, "block", 0, 0);
  expect(block).toMatchObject({ health: 10, v: 170 });
});
