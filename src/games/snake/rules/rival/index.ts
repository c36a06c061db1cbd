import type { Direction } from "../../../../engine/direction.ts";
import { randomInt, seedRandom } from "../../../../engine/random.ts";
import type { SnakeConfig } from "../choices.ts";
import { modeOf } from "../modes.ts";
import { headOf } from "../snake.ts";
import { EXTRA, FRUIT, type SnakeState } from "../state.ts";
import { twistsOf } from "../twists/index.ts";
import { DIFFICULTIES, type Strength } from "./difficulties.ts";
import { lead, type Reach, searchOn } from "./reach.ts";
import { type Option, openings, optionsOf, outlook } from "./sight.ts";

/** Gives the direction for the coming step. It remembers nothing, so a pause or a reload changes nothing. */
export type Computer = (state: SnakeState) => Direction;

/** What it would give, in steps nearer to fruit, to avoid each of these. */
const COST = { turn: 0.7, lateTurn: 4, sour: 5, noFruit: 200, headOn: 500, trap: 1000, death: 9000 } as const;
/** It fights and feeds by turns, this many steps each. Two that only fought would never grow, or finish. */
const MOOD_STEPS = 100;
/** Without foresight, a pocket of this many cells looks like room enough. */
const GLANCE = 3;

/** The steps to the nearest fruit that none of the other's replies would reach as soon. */
function hunger({ fruit }: SnakeState, { steps }: Reach, threats: readonly Reach[]): number {
  const ways = fruit.map(({ cell }) => {
    const way = steps[cell] ?? 0;
    return threats.every((threat) => way < (threat.steps[cell] ?? 0)) ? way : COST.noFruit;
  });
  return Math.min(COST.noFruit, ...ways);
}

export function createRival(config: SnakeConfig, strength: Strength, seat: number): Computer {
  const search = searchOn(modeOf(config));
  const { lapses, foresight, fight } = DIFFICULTIES[strength];
  return (state) => {
    const { snakes, holds, fruit, tick } = state;
    const [me = snakes[0], other = me] = [snakes[seat], snakes[1 - seat]];
    // Its dice are seeded from what is in plain sight, and never from the run's own generator.
    const dice = seedRandom(fruit.reduce((sum, { cell }) => sum + cell, tick * 9973 + headOf(me) * 31));
    const percent = (): number => randomInt(dice, 0, 99);
    const lapsed = percent() < lapses;
    // Only rarely, and more often as it grows, does a lapse outlast even a wall ahead.
    if (lapsed && percent() < me.length) return me.heading;

    const opens = openings(state, me);
    const replies = optionsOf(state, other, opens);
    const threats = foresight ? replies.map(({ exit }) => search(exit, opens)) : [];
    const room = foresight ? me.length + 2 : GLANCE;
    const zeal = tick % (2 * MOOD_STEPS) < MOOD_STEPS ? fight : 0;

    function cost(option: Option): number {
      const { way, entry } = option;
      const reach = search(...outlook(state, me, option, opens));
      let sum = percent() / 100;
      if (holds[entry] !== FRUIT) sum += hunger(state, reach, threats);
      if (holds[entry] === EXTRA) sum += COST.sour;
      if (way !== me.heading) sum += lapsed ? COST.lateTurn : COST.turn;
      if (!lapsed && replies.some((reply) => reply.entry === entry)) sum += COST.headOn;
      if (reach.cells.length < room) sum += COST.trap * (2 - reach.cells.length / room);
      if (twistsOf(config).some((twist) => twist.kills?.(state, me, entry))) sum += COST.death;
      return zeal ? sum - zeal * Math.min(1, ...threats.map((threat) => lead(reach, threat))) : sum;
    }

    const costs = optionsOf(state, me, opens).map((option) => [cost(option), option.way] as const);
    return costs.sort(([a], [b]) => a - b)[0]?.[1] ?? me.heading;
  };
}
