import { SECOND } from "../../src/games/tanks/rules/battle.ts";
import { BEAM_WIDTH, BURST_SIZE, SHOT_SIZE } from "../../src/games/tanks/rules/waves/attacks.ts";
import { BEAM_STEPS, BURST_STEPS } from "../../src/games/tanks/rules/waves/enemy-attacks.ts";
import { speedFactor } from "../../src/games/tanks/rules/waves/progress.ts";
import type { WavesState } from "../../src/games/tanks/rules/waves/state.ts";

/** Something that hurts from `from` to `until` steps after it was seen, and moves in that time. */
function piece({ x, y }, dx, dy, size, from = 0, until = 1000, isBeam = false) {
  return { x, y, dx, dy, size, from, until, isBeam };
}
export type Piece = ReturnType<typeof piece>;

const moving = (disc) => piece(disc, disc.dx, disc.dy, disc.size);
const beam = (place, from, until) => piece(place, 0, 0, BEAM_WIDTH, from, until, true);
const burst = (place, from, until) => piece(place, 0, 0, BURST_SIZE, from, until);

function announced(state, { size, warning: { attack, rays, left } }): Piece[] {
  if (attack.sends === "brood") return [];
  if (attack.sends === "beams") return rays.map((ray) => beam(ray, left, left + BEAM_STEPS));
  if (attack.sends === "bombs") return rays.map((ray) => burst(ray, left, left + BURST_STEPS));
  const pace = (attack.speed * speedFactor(state)) / SECOND;
  const width = attack.sends === "shots" ? SHOT_SIZE : size;
  return rays.map((ray) => piece(ray, ray.ux * pace, ray.uy * pace, width, left));
}

/** Pieces that come down abreast, such as a curtain, are seen as one wall. */
function walls(pieces: Piece[]): Piece[][] {
  const groups: Piece[][] = [];
  for (const each of pieces) {
    const last = groups.at(-1)?.[0];
    if (last && last.dx === 0 && each.dx === 0 && last.y === each.y) groups.at(-1).push(each);
    else groups.push([each]);
  }
  return groups;
}

/** What the screen shows: places, motion and warnings. Nothing of the schedule or the generator. */
export function look(state: WavesState) {
  const { clock, shots, beams, bursts, pickups } = state;
  const visible = state.enemies.filter(({ y, size }) => y > -size / 2);
  const enemies = visible.map(moving);
  const threats = [
    ...walls(enemies),
    ...walls(shots.map(moving)),
    ...walls(beams.map((each) => beam(each, 0, each.until - clock))),
    ...bursts.map((each) => [burst(each, 0, each.until - clock)]),
    ...visible.filter(({ warning }) => warning).map((enemy) => announced(state, enemy)),
  ];
  return { clock, threats, enemies, pickups: pickups.map(moving) };
}
export type Sight = ReturnType<typeof look>;

/** Where a piece will be `steps` after it was seen, having moved for the last `span` of them. */
export function foresee({ x, y, dx, dy, from }: Piece, steps: number, span = 0) {
  const moved = Math.max(0, steps - from);
  const last = Math.min(moved, span);
  return { x: x + dx * moved, y: y + dy * moved, dx: dx * last, dy: dy * last };
}

/** An attack that has yet to start is as near as the line that announces it. One that has passed is no threat. */
function distanceTo(tank, each: Piece, age: number): number {
  if (each.isBeam) return Math.abs(each.x - tank.x);
  const { x, y } = foresee(each, age);
  const [aside, ahead] = [tank.x - x, tank.y - y];
  const distance = Math.sqrt(aside * aside + ahead * ahead) - each.size / 2;
  const pace = Math.sqrt(each.dx * each.dx + each.dy * each.dy);
  if (aside * each.dx + ahead * each.dy < 0 && distance > 60) return Number.POSITIVE_INFINITY;
  return each.from > 0 && pace > 0 ? Math.abs(aside * each.dy - ahead * each.dx) / pace + 100 : distance;
}

/** The `count` threats that are nearest to the tank. */
export function heeded({ threats }: Sight, tank, age: number, count: number): Piece[][] {
  if (threats.length <= count) return threats;
  return threats
    .map((pieces) => ({
      pieces,
      distance: pieces.reduce((least, each) => Math.min(least, distanceTo(tank, each, age)), 1e9),
    }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ pieces }) => pieces);
}
