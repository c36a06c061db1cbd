import { type Direction, isDirection, VECTORS } from "../../../engine/direction.ts";
import { pick, randomInt } from "../../../engine/random.ts";
import type { Command } from "../../../engine/rules.ts";
import {
  type Battle,
  type BattleEvent,
  CEILING,
  type Enemy,
  isShielded,
  loseLife,
  newId,
  newTank,
  SECOND,
  type Shape,
  startBattle,
} from "./battle.ts";
import { areWithin, type Bounds, moveTo, moveWithin } from "./geometry.ts";
import { buildSpatialGrid } from "./spatial-grid.ts";

export interface OriginalState extends Battle {
  readonly mode: "original";
  heading: Direction | null;
}

interface ShapeRules {
  readonly v: readonly [min: number, max: number];
  readonly size: readonly [min: number, max: number];
  /** It falls at this many times `v`, and its bonus for being small is this many times 100 ÷ `size`. */
  readonly factor: number;
}

const SHAPE_RULES: Readonly<Record<Shape, ShapeRules>> = {
  rectangle: { v: [10, 59], size: [10, 29], factor: 1 },
  triangle: { v: [10, 39], size: [30, 89], factor: 3 },
  circle: { v: [10, 49], size: [20, 59], factor: 2 },
};
const SHAPES: readonly Shape[] = ["rectangle", "triangle", "circle"];
const BULLET = { v: [25, 74], size: [10, 29] } as const;

const TANK_BOUNDS: Bounds = { left: 30, right: 770, top: 111, bottom: 714 };
/** In px/s. */
const TANK_SPEED = 120;
/** From the tank's centre to its muzzle, which is also the radius within which it is hit. */
const MUZZLE = (12 * Math.sqrt(3)) / 2 + 20;

export function startOriginal(seed: number): OriginalState {
  const battle = startBattle({ width: 800, height: 750 }, [newTank(0, { x: 400, y: 650 })], seed);
  return { ...battle, mode: "original", heading: null };
}

export function applyToOriginal(state: OriginalState, [name]: Command): boolean {
  if (!isDirection(name) || name === state.heading) return false;
  state.heading = name;
  return true;
}

/** One step on at a whole number of px/s. Such places are whole fiftieths, so rounding ends all drift. */
function stepOn(place: number, speed: number): number {
  return Math.round(place * SECOND + speed) / SECOND;
}

function move(state: OriginalState): void {
  const { enemies, bullets, heading } = state;
  const [tank] = state.tanks;
  for (const enemy of enemies)
    moveTo(enemy, enemy.x, stepOn(enemy.y, enemy.v * SHAPE_RULES[enemy.shape].factor));
  state.enemies = enemies.filter(({ y }) => y <= state.height);
  for (const bullet of bullets) moveTo(bullet, bullet.x, bullet.y - (2 * bullet.v) / SECOND);
  state.bullets = bullets.filter(({ y }) => y >= CEILING);
  if (heading === null) return;
  const [dx, dy] = VECTORS[heading];
  moveWithin(tank, stepOn(tank.x, dx * TANK_SPEED), stepOn(tank.y, dy * TANK_SPEED), TANK_BOUNDS);
}

/** Each bullet, oldest first, takes the oldest enemy that it touches. */
function hitEnemies(state: OriginalState, events: BattleEvent[]): void {
  const destroyed = new Set<Enemy>();
  const reachOf = ({ size }: Enemy): number => (size + BULLET.size[1]) / 2;
  const search = buildSpatialGrid(state, state.enemies, reachOf, (enemy) => destroyed.has(enemy));
  state.bullets = state.bullets.filter((bullet) => {
    const enemy = search(bullet, (other) => areWithin(bullet, other, (bullet.size + other.size) / 2));
    if (!enemy) return true;
    destroyed.add(enemy);
    state.score += enemy.value;
    events.push({ type: "destroyed", enemy, points: enemy.value });
    return false;
  });
  if (destroyed.size > 0) state.enemies = state.enemies.filter((enemy) => !destroyed.has(enemy));
}

function hitTank(state: OriginalState, events: BattleEvent[]): void {
  const [tank] = state.tanks;
  if (isShielded(state, tank)) return;
  const index = state.enemies.findIndex((enemy) => areWithin(enemy, tank, enemy.size / 2 + MUZZLE));
  if (index < 0) return;
  state.enemies.splice(index, 1);
  events.push(loseLife(state, tank));
}

function addEnemy(state: OriginalState): void {
  const { random } = state;
  const x = randomInt(random, 50, 749);
  const shape = pick(random, SHAPES) ?? "rectangle";
  const rules = SHAPE_RULES[shape];
  const v = randomInt(random, ...rules.v);
  const size = randomInt(random, ...rules.size);
  const value = v + Math.floor((100 * rules.factor) / size);
  state.enemies.push({ id: newId(state), shape, x, y: 0, dx: 0, dy: 0, v, size, value });
}

function addBullet(state: OriginalState): void {
  const { random } = state;
  const [tank] = state.tanks;
  const v = randomInt(random, ...BULLET.v);
  const size = randomInt(random, ...BULLET.size);
  state.bullets.push({ id: newId(state), x: tank.x, y: tank.y - MUZZLE - size / 2, dx: 0, dy: 0, v, size });
}

export function stepOriginal(state: OriginalState): BattleEvent[] {
  const events: BattleEvent[] = [];
  state.clock += 1;
  move(state);
  hitEnemies(state, events);
  hitTank(state, events);
  if (state.clock % SECOND === 0) {
    addEnemy(state);
    addBullet(state);
  }
  return events;
}
