import { daysBetween, weekdayOf } from "../../../../engine/days.ts";

/** The first day that has targets of its own, and that the calendar offers. */
export const FIRST_DAY = "2026-12-21";
/** From this Monday on a day has a designed set-up. Earlier ones are drawn by lot. */
export const FIRST_DESIGNED_DAY = "2027-01-11";

/** As `weekdayOf` counts them, from Monday. */
export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

/** The daily's own count, which a new world must not change. */
const WORLDS = 6;
/** In so many days, each world has had each weekday once. */
const ROUND = 7 * WORLDS;
/** The designed set-ups come round again after so many days, with new seeds. */
export const CYCLE = 2 * ROUND;

/** From 0 to `CYCLE` − 1. */
export function placeInCycle(day: string): number {
  return ((daysBetween(FIRST_DESIGNED_DAY, day) % CYCLE) + CYCLE) % CYCLE;
}

export function worldOfDay(day: string): number {
  return placeInCycle(day) % WORLDS;
}

/** Which of its world's set-ups a day has. */
export function setUpOfDay(day: string): number {
  return 7 * Math.floor(placeInCycle(day) / ROUND) + weekdayOf(day);
}
