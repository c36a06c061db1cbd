import { type SnakeConfig, TWIST_NAMES, type TwistName } from "../choices.ts";
import { bonus } from "./bonus.ts";
import { fog } from "./fog.ts";
import { peaceful } from "./peaceful.ts";
import { portals } from "./portals.ts";
import { runaway } from "./runaway.ts";
import { sour } from "./sour.ts";
import { twin } from "./twin.ts";
import type { Twist } from "./twist.ts";
import { wrap } from "./wrap.ts";

export const TWISTS: Readonly<Record<TwistName, Twist>> = {
  wrap,
  portals,
  twin,
  runaway,
  fog,
  bonus,
  sour,
  peaceful,
};

export function twistsOf({ twists }: SnakeConfig): Twist[] {
  return twists.map((name) => TWISTS[name]);
}

/** The twists that a mode can have. */
export function twistsFor(mode: SnakeConfig["mode"]): TwistName[] {
  return TWIST_NAMES.filter((name) => mode !== "duel" || !TWISTS[name].soloOnly);
}
