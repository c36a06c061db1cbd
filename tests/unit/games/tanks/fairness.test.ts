import { describe, expect, it } from "vitest";
import { REVISIONS, tablesOf } from "../../../../src/games/tanks/rules/revisions.ts";
import { BOSSES } from "../../../../src/games/tanks/rules/waves/enemies/kind.ts";
import { raysOf } from "../../../../src/games/tanks/rules/waves/rays.ts";
import { dodger, PERFECT, playWaves, startWavesRun } from "../../../bench/tank-players.ts";
import { emptyWaves, give, NEVER, openSteps, posted, shoot, steps } from "./staging.ts";

const attacksOf = ({ attacks = [], enraged = [] }) => [...new Set([...attacks, ...enraged])];

it.each(REVISIONS.map((_, index) => index + 1))(
  "revision %i warns of every attack for at least 0.7 s",
  (revision) => {
    const attacks = Object.values(tablesOf({ revision }).kinds).flatMap(Object.values).flatMap(attacksOf);
    expect(Math.min(...attacks.map(({ warn }) => warn * 20))).toBeGreaterThanOrEqual(700);
  },
);

describe("on General, at the Foundry's speeds, two tanks that are 300 ms late have a way through", () => {
  const { kinds, tankBounds } = tablesOf({ revision: REVISIONS.length });
  const { left, right, top, bottom } = tankBounds;
  /** Each attack aims at one tank and then at the other. */
  const PLACES = [
    [
      [left, top],
      [right, top],
    ],
    [
      [left, bottom],
      [right, bottom],
    ],
    [
      [240, top],
      [240, bottom],
    ],
  ];
  const KEYS = [
    [0, 0],
    [-1, 0],
    [1, 0],
    [-1, 1],
    [1, 1],
    [0, 1],
    [0, -1],
    [-1, -1],
    [1, -1],
  ];
  const PLANS = [6, 12, 20, 30, 45, 60].flatMap((length) => KEYS.map((keys) => ({ keys, length })));

  function announce(kind, attack, x, places, turn) {
    const state = emptyWaves(2, { difficulty: "general", players: 2 }, x + turn);
    state.wave = 40;
    for (const [seat, [x, y]] of places.entries()) Object.assign(state.tanks[seat], { x, y });
    // The lowest post that any enemy takes.
    const y = BOSSES.includes(kind) ? 150 : 240;
    const enemy = posted(state, kind, x, { y, post: y, attacksMade: turn });
    const once = { ...attack, rest: NEVER };
    enemy.warning = { attack: once, rays: raysOf(state, enemy, attack), left: attack.warn, fired: 0 };
    enemy.v = 0;
    openSteps(state, 15);
    return state;
  }

  function survives(announced, seat, { keys, length }) {
    const state = structuredClone(announced);
    state.tanks[1 - seat].shieldedUntil = NEVER;
    give(state, "hold", ...keys, seat);
    const [enemy] = state.enemies;
    const isOver = () =>
      !enemy.warning &&
      [...state.shots, ...state.beams, ...state.bursts].length === 0 &&
      !(enemy.diving && state.enemies.length > 0);
    for (let step = 0; !isOver(); step++) {
      if (step === length) give(state, "hold", 0, 0, seat);
      openSteps(state);
      if (state.tanks[seat].lives < 3) return false;
    }
    return true;
  }

  const cases = Object.entries(kinds.general).flatMap(([kind, design]) =>
    attacksOf(design).flatMap((attack) =>
      attack.sends === "brood" ? [] : [[kind, attack.aim, attack.sends, attack]],
    ),
  );
  it.each(cases)("the %s's attack (%s, %s), by one press of the keys", (kind, _aim, _sends, attack) => {
    const trapped = PLACES.flatMap((places, index) =>
      [0, 1].flatMap((turn) => {
        const state = announce(kind, attack, [80, 400, 240][index], places, turn);
        return places.filter((_, seat) => !PLANS.some((plan) => survives(state, seat, plan)));
      }),
    );
    expect(trapped).toEqual([]);
  });
});

it("in the Foundry on General every attack follows its warning, and nothing appears on a tank", () => {
  const known = new WeakSet();
  const isNew = (thing) => !known.has(thing) && known.add(thing);
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const unfair = [];
  let due = [];
  const run = startWavesRun({ difficulty: "general", region: 4 }, 1);
  playWaves(run, [dodger(PERFECT)], ({ clock, tanks: [tank], enemies, shots, beams, bursts }) => {
    const arrivals = enemies.filter(isNew).filter(({ harmlessUntil }) => harmlessUntil < clock + 35);
    const attacks = [...shots, ...beams, ...bursts].filter(isNew);
    const startOf = ({ x, y, dx = 0, dy = 0 }) => ({ x: x - dx, y: y - dy });
    unfair.push(
      ...attacks.filter((attack) => !due.some((ray) => gap(ray, startOf(attack)) < 1e-6)),
      ...[...attacks, ...arrivals].filter((each) => !bursts.includes(each) && gap(each, tank) < 60),
    );
    due = enemies.flatMap(({ warning }) => (warning?.left === 1 ? warning.rays : []));
  });
  expect(run.state.outcome).toBe("won");
  expect(unfair).toEqual([]);
});

it.each(["arrowhead", "hive"])("the %s's brood, and its pieces, are worth nothing", (kind) => {
  const state = emptyWaves();
  state.tanks[0].shieldedUntil = NEVER;
  const boss = posted(state, kind, 240, { health: 100 });
  let kills = 0;
  while (state.clock < 900) {
    const enemy = state.enemies.find(
      (each) => each !== boss && each.y > 130 && Math.hypot(each.x - boss.x, each.y - boss.y) > 90,
    );
    if (enemy) enemy.health = 1;
    kills += (enemy ? shoot(state, enemy) : steps(state)).filter(({ type }) => type === "destroyed").length;
    boss.health = 100;
  }
  expect([kills > 0, state.score]).toEqual([true, 0]);
});
