import { BadInput } from "../../../../engine/bad-input.ts";
import type { Direction } from "../../../../engine/direction.ts";
import { type Grid, pointOf, wayBetween } from "../grid.ts";
import { cellsOf, headOf } from "../snake.ts";
import type { SnakeState } from "../state.ts";
import { makePlan, type Plan } from "./plan.ts";
import { layStreets } from "./streets.ts";
import { tourAlong } from "./tour.ts";

/** Gives the direction for the coming step. Ask before every step; asking twice changes nothing. */
export type Autopilot = (state: SnakeState) => Direction;

function refuseOddSides({ width, height }: Grid): void {
  if (width % 2 === 0 && height % 2 === 0) return;
  throw new BadInput("error.autopilotBoard", { width, height });
}

/** Plays Classic, with one fruit on an empty board, from tick 0 until the board is full. */
export function createAutopilot(start: SnakeState): Autopilot {
  refuseOddSides(start);
  const [snake] = start.snakes;
  const [, startingRow] = pointOf(start, headOf(snake));
  const streets = layStreets(start, startingRow);
  const tour = tourAlong(streets, cellsOf(snake));
  if (!tour) throw new Error("the autopilot must begin from Classic's start");

  let plan: Plan = { route: [headOf(snake)], tour, steps: 0 };
  let plannedAt = start.tick;

  return (state) => {
    const [snake] = state.snakes;
    const fruit = state.fruit[0]?.cell;
    const head = headOf(snake);
    let taken = state.tick - plannedAt;
    if (taken > plan.steps || plan.route[taken] !== head) throw new Error("the snake has left its route");
    if (taken === plan.steps && fruit !== undefined) {
      plan = makePlan(streets, plan.tour, cellsOf(snake), fruit);
      plannedAt = state.tick;
      taken = 0;
    }
    const ahead = plan.route[taken + 1];
    return wayBetween(state, head, ahead ?? head) ?? snake.heading;
  };
}
