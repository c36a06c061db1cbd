import { SPEED } from "./choices.ts";
import type { SnakeState } from "./state.ts";

export function stepMs({ mode: { pace }, speed, snakes: [snake] }: SnakeState): number {
  if (typeof pace === "number") return 425 - 15 * speed;
  return pace.find(([length]) => snake.length >= length)?.[1] ?? 0;
}

/** Returns whether the speed changed. Only Classic's can. */
export function setSpeed(state: SnakeState, wanted: number): boolean {
  const speed = Math.min(SPEED.max, Math.max(SPEED.min, wanted));
  if (state.config.mode !== "classic" || speed === state.speed) return false;
  state.speed = speed;
  if (state.tick === 0) state.slowestSpeed = speed;
  return true;
}
