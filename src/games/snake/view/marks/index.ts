import type { TwistName } from "../../rules/choices.ts";
import type { SnakeState } from "../../rules/state.ts";
import type { Mark } from "../places.ts";
import { bonus } from "./bonus.ts";
import { crates } from "./crates.ts";
import { fog } from "./fog.ts";
import { hints } from "./hints.ts";
import { magnet } from "./magnet.ts";
import { mirror } from "./mirror.ts";
import { peaceful } from "./peaceful.ts";
import { portals } from "./portals.ts";
import { runaway } from "./runaway.ts";
import { shed } from "./shed.ts";
import { sour } from "./sour.ts";
import { wrap } from "./wrap.ts";

/** Fog comes first, so that it hides the others. The other twists show as pieces, or as part of the snake. */
const MARKS: Partial<Record<TwistName, Mark>> = {
  fog,
  wrap,
  mirror,
  shed,
  portals,
  crates,
  runaway,
  magnet,
  bonus,
  sour,
  peaceful,
};

/** A level may have lemons and a halo without their twists. */
export function marksOf({ mode, level }: SnakeState): Mark[] {
  const names = new Set<string>([...mode.twists, ...(level ? ["sour", "peaceful"] : [])]);
  const marks = Object.entries(MARKS).flatMap(([name, mark]) => (names.has(name) ? [mark] : []));
  return level ? [...marks, hints] : marks;
}
