import { advance, giveCommand, startRun } from "../../src/engine/run.ts";
import { cameWithin, clamp } from "../../src/games/tanks/rules/geometry.ts";
import { tanksRules } from "../../src/games/tanks/rules/index.ts";
import { ATTACKS, BEAM_WIDTH, SHOT_SIZE } from "../../src/games/tanks/rules/waves/attacks.ts";
import { TANK_BOUNDS, TANK_RADIUS, type WavesState } from "../../src/games/tanks/rules/waves/state.ts";
import { TANK_PACE } from "../../src/games/tanks/rules/waves/tank.ts";

/** Steps that a player looks ahead, in legs along which everything moves in a straight line. */
const LEGS = [3, 4, 6, 8, 12];
const KEYS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => [x, y]));
const HOME_Y = 660;

/** What the screen shows: places, motion and warnings. Nothing of the schedule or the generator. */
function look({ tick, enemies, shots, beams, pickups }: WavesState) {
  const seen = ({ x, y, dx, dy, size }, from = 0) => ({ x, y, dx, dy, size, from });
  const visible = enemies.filter(({ y, size }) => y > -size / 2);
  const discs = [...visible, ...shots].map((disc) => seen(disc));
  const lanes = beams.map(({ x }) => ({ x, from: 0 }));
  for (const { warning, size } of visible) {
    if (!warning) continue;
    const attack = ATTACKS[warning.attack];
    for (const { x, y, ux, uy } of warning.rays) {
      if (attack.sends === "beams") lanes.push({ x, from: warning.left });
      if (!("speed" in attack)) continue;
      const [dx, dy] = [(ux * attack.speed) / 50, (uy * attack.speed) / 50];
      discs.push(seen({ x, y, dx, dy, size: attack.sends === "shots" ? SHOT_SIZE : size }, warning.left));
    }
  }
  return { tick, discs, lanes, enemies: visible.map((r) => seen(r)), pickups: pickups.map((p) => seen(p)) };
}
type Sight = ReturnType<typeof look>;

/** Where a disc will be `steps` after it was seen, having moved for the last `span` of them. */
function foresee({ x, y, dx, dy, from }, steps, span) {
  const moved = Math.max(0, steps - from);
  const last = Math.min(moved, span);
  return { x: x + dx * moved, y: y + dy * moved, dx: dx * last, dy: dy * last };
}

function goalOf({ pickups, enemies }: Sight, tank, age) {
  const pickup = pickups.map((p) => foresee(p, age, 0)).find(({ y }) => y > 350 && y < tank.y + 40);
  if (pickup) return { x: pickup.x, y: HOME_Y };
  const marks = enemies
    .filter((enemy) => foresee(enemy, age, 0).y < tank.y - 90)
    .map((enemy) => foresee(enemy, age + (tank.y - enemy.y) / 22, 0).x)
    .sort((a, b) => Math.abs(a - tank.x) - Math.abs(b - tank.x));
  return { x: marks[0] ?? 240, y: HOME_Y };
}

/** For each leg, the discs and beams that the tank could meet in it. */
function dangersOf({ discs, lanes }: Sight, tank, age) {
  let steps = 0;
  return LEGS.map((span) => {
    steps += span;
    const still = { x: tank.x, y: tank.y, dx: 0, dy: 0 };
    return {
      span,
      steps,
      lanes: lanes.filter(({ from }) => from <= age + steps),
      discs: discs
        .map((disc) => ({ path: foresee(disc, age + steps, span), reach: disc.size / 2 + TANK_RADIUS }))
        .filter(({ path, reach }) => cameWithin(path, still, reach + 16 + steps * TANK_PACE)),
    };
  });
}

/** The cost of holding keys for some legs and then letting go. */
function costOf(dangers, tank, goal, [keyX, keyY], legsHeld) {
  const pace = keyX && keyY ? TANK_PACE * Math.SQRT1_2 : TANK_PACE;
  const at = { x: tank.x, y: tank.y, dx: 0, dy: 0 };
  let cost = 0;
  for (const [leg, { span, steps, discs, lanes }] of dangers.entries()) {
    const way = leg < legsHeld ? pace * span : 0;
    at.dx = clamp(at.x + keyX * way, TANK_BOUNDS.left, TANK_BOUNDS.right) - at.x;
    at.dy = clamp(at.y + keyY * way, TANK_BOUNDS.top, TANK_BOUNDS.bottom) - at.y;
    at.x += at.dx;
    at.y += at.dy;
    for (const { path, reach } of discs) {
      if (cameWithin(path, at, reach + 16))
        cost += (cameWithin(path, at, reach + 3) ? 100_000 : 1500) / steps;
    }
    for (const { x } of lanes) {
      const gap = Math.abs(at.x - at.dx / 2 - x) - Math.abs(at.dx) / 2;
      if (gap < BEAM_WIDTH / 2 + TANK_RADIUS + 4) cost += 100_000 / steps;
    }
    if (leg === 0) cost += Math.abs(at.x - goal.x) + Math.abs(at.y - goal.y) / 2;
  }
  return cost;
}

/**
 * Plays with the eight directions of the keys, on what the screen showed `delay` steps ago. It knows
 * where its own keys have taken the tank since, and supposes that all else went straight on.
 */
export function dodger(delay: number) {
  const sights: Sight[] = [];
  return (state: WavesState) => {
    sights.push(look(state));
    if (sights.length <= delay) return [0, 0];
    const [sight] = sights.splice(0, 1);
    const { tank } = state;
    const goal = goalOf(sight, tank, delay);
    const dangers = dangersOf(sight, tank, delay);
    const costs = KEYS.map((keys) =>
      Math.min(...[1, 2, 3, 4].map((n) => costOf(dangers, tank, goal, keys, n))),
    );
    return KEYS[costs.indexOf(Math.min(...costs))];
  };
}

export const standingStill = () => [0, 0];

/** Plays Waves until the run is lost or `lastWave` is finished. `watch` sees the state after each step. */
export function playWaves(player, seed: number, lastWave: number, watch = (_state, _events) => {}) {
  const run = startRun(tanksRules, { config: { mode: "waves" }, seed, revision: 1 });
  const state = run.state as WavesState;
  while (state.outcome === null && state.wave <= lastWave) {
    giveCommand(run, ["hold", ...player(state)]);
    watch(state, advance(tanksRules, state));
  }
  return { run, state };
}
