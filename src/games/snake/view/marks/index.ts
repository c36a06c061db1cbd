import type { TwistName } from "../../rules/choices.ts";
import type { SnakeState } from "../../rules/state.ts";
import type { Mark } from "../places.ts";
import { bonus } from "./bonus.ts";
import { crates } from "./crates.ts";
import { fog } from "./fog.ts";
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

export function marksOf({ config }: SnakeState): Mark[] {
  return Object.entries(MARKS).flatMap(([name, mark]) =>
    config.twists.some((twist) => twist === name) ? [mark] : [],
  );
}
