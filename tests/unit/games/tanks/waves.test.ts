import { describe, expect, it } from "vitest";
import { tanksRules } from "../../../../src/games/tanks/rules/index.ts";
import { multiplier } from "../../../../src/games/tanks/rules/waves/chain.ts";
import { addEnemy } from "../../../../src/games/tanks/rules/waves/enemy.ts";
import { BOSSES, KINDS } from "../../../../src/games/tanks/rules/waves/kinds.ts";
import { pressure } from "../../../../src/games/tanks/rules/waves/state.ts";
import { bulletAt, emptyWaves, steps } from "./staging.ts";

function shoot(state, { x, y }) {
  state.bullets.push(bulletAt(x, y + 18));
  return steps(state);
}

function posted(state, kind, x = 100) {
  return Object.assign(addEnemy(state, kind, { x, y: 150 }), { post: 150 });
}

function collect(state, pickupKind) {
  state.pickups.push({ ...state.tank, size: 36, pickupKind });
  return steps(state);
}

describe("the tank", () => {
  it("moves while a direction is held and stops when it is let go", () => {
    const state = emptyWaves();
    tanksRules.applyCommand(state, ["left"]);
    steps(state, 10);
    tanksRules.applyCommand(state, ["hold", 0, 0]);
    steps(state, 10);
    expect(state.tank).toMatchObject({ x: 180, y: 680 });
  });

  it("is no faster on a diagonal", () => {
    const state = emptyWaves();
    tanksRules.applyCommand(state, ["hold", 1, -1]);
    steps(state, 10);
    expect(Math.hypot(state.tank.x - 240, state.tank.y - 680)).toBeCloseTo(60);
  });

  it("follows a drag one to one, once", () => {
    const state = emptyWaves();
    tanksRules.applyCommand(state, ["drag", -150, 33]);
    steps(state, 3);
    expect(state.tank).toMatchObject({ x: 90, y: 713 });
  });

  it("leaves a command that changes nothing out of the log", () => {
    const state = emptyWaves();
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
    const state = emptyWaves();
    const block = addEnemy(state, "block", { x: 100, y: 100 });
    const events = Array.from({ length: 5 }, () => shoot(state, block)[0].type);
    expect(events).toEqual(["dented", "dented", "dented", "dented", "destroyed"]);
  });

  it("one that comes straight into the tank's fire is in full view before it is hit", () => {
    const state = { ...emptyWaves(), reload: 1 };
    steps(state, 60);
    addEnemy(state, "pebble", { x: 240, y: -15 });
    const [{ enemy }] = steps(state, 60);
    expect(enemy.y).toBeGreaterThan(enemy.size);
  });

  it("a blob splits into three pebbles that cannot hurt at first", () => {
    const state = emptyWaves();
    shoot(state, Object.assign(addEnemy(state, "blob", { x: 240, y: 660 }), { health: 1 }));
    steps(state, 30);
    expect(state.enemies.map(({ kind }) => kind)).toEqual(["pebble", "pebble", "pebble"]);
    expect(state.lives).toBe(3);
  });

  it.each(["dart", "gunner", "lancer"])(
    "a %s hits a tank that stays put, and misses one that heeds its warning",
    (kind) => {
      const livesAfter = (drag) => {
        const state = emptyWaves();
        posted(state, kind, 240);
        expect(steps(state)).toMatchObject([{ type: "warned" }]);
        tanksRules.applyCommand(state, ["drag", drag, 0]);
        steps(state, 140);
        return state.lives;
      };
      expect([0, 60].map(livesAfter)).toEqual([2, 3]);
    },
  );

  it("an attack dies with the enemy that announced it", () => {
    const state = emptyWaves();
    const gunner = Object.assign(posted(state, "gunner"), { health: 1 });
    steps(state, 10);
    shoot(state, gunner);
    steps(state, 40);
    expect(state.shots).toEqual([]);
  });

  it.each(["dart", "gunner", "mine", "lancer"])(
    "a %s that is never shot leaves, and so do its shots",
    (kind) => {
      const state = { ...emptyWaves(), shieldedUntil: 1e9 };
      posted(state, kind);
      steps(state, 800);
      expect(state).toMatchObject({ enemies: [], shots: [], beams: [] });
    },
  );

  it.each(BOSSES)("the %s stays until it is destroyed, and changes its attacks at half health", (kind) => {
    const state = { ...emptyWaves(), shieldedUntil: 1e9 };
    const boss = posted(state, kind, 240);
    const attacksMade = () =>
      new Set(steps(state, 900).flatMap(({ attack }) => (attack && attack !== "dive" ? attack : [])));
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
    state.reload = 1;
    steps(state, count);
    return state.lastId - before;
  };

  it("fall from the enemy that carried them", () => {
    const state = emptyWaves();
    shoot(state, Object.assign(addEnemy(state, "pebble", { x: 240, y: 400 }), { pickupKind: "shield" }));
    expect(steps(state, 100)).toEqual([{ type: "collected", pickupKind: "shield" }]);
  });

  it.each([
    ["spread", 30],
    ["rapid", 20],
  ])("%s makes 10 bullets into %i for twelve seconds", (pickupKind, bullets) => {
    const state = emptyWaves();
    collect(state, pickupKind);
    steps(state, 520);
    expect([firedIn(state, 80), firedIn(state, 80)]).toEqual([bullets, 10]);
  });

  it("a shield lasts eight seconds", () => {
    const state = emptyWaves();
    collect(state, "shield");
    state.beams.push({ x: 240, y: 0, until: 1000 });
    expect(steps(state, 400)).toEqual([]);
    expect(steps(state)).toEqual([{ type: "hit", lives: 2 }]);
  });

  it("a bomb clears the field of shots and enemies, and only dents a boss", () => {
    const state = emptyWaves();
    for (const kind of ["blob", "block", "fortress"]) addEnemy(state, kind, { x: 100, y: 100 });
    state.shots.push({ x: 9, y: 9, dx: 0, dy: 1, size: 14 });
    collect(state, "bomb");
    expect(state).toMatchObject({ shots: [], enemies: [{ kind: "fortress", health: 98 }] });
  });

  it("extra lives stop at five", () => {
    const state = emptyWaves();
    const lives = [1, 2, 3].map(() => {
      collect(state, "life");
      return state.lives;
    });
    expect(lives).toEqual([4, 5, 5]);
  });
});

describe("the chain", () => {
  const chained = (kills) => {
    const state = emptyWaves();
    for (let n = 0; n < kills; n++) shoot(state, addEnemy(state, "pebble", { x: 100, y: 100 }));
    return state;
  };

  it("raises the multiplier with every fifth kill, up to 8", () => {
    expect([4, 5, 10, 60].map((kills) => multiplier(chained(kills)))).toEqual([1, 2, 3, 8]);
    expect(chained(11).score).toBe(5 * 10 + 5 * 20 + 30);
  });

  it("ends after two seconds without a kill, not counting those with nothing to shoot", () => {
    const state = chained(5);
    steps(state, 500);
    addEnemy(state, "block", { x: 100, y: 0 });
    steps(state, 100);
    expect(multiplier(state)).toBe(2);
    steps(state);
    expect(multiplier(state)).toBe(1);
  });

  it("ends when the tank is hit", () => {
    const state = chained(5);
    addEnemy(state, "pebble", state.tank);
    steps(state);
    expect([state.lives, multiplier(state)]).toEqual([2, 1]);
  });
});

it("endless waves grow harder with the square root of time", () => {
  const extra = (minutes) => pressure({ endlessSteps: minutes * 3000 }) - 1;
  expect([0, 1, 4, 16].map(extra)).toEqual([0, 0.25, 0.5, 1]);
  const block = addEnemy({ ...emptyWaves(), endlessSteps: 16 * 3000 }, "block", { x: 0, y: 0 });
  expect(block).toMatchObject({ health: 10, v: 170 });
});
