import { newId } from "../../platform/device.ts";
import { isFurther, positionOf } from "../records.ts";
import type { FiledResult, FiledWaiting } from "./file.ts";

// A run that travels in a backup has a copy on each device. One may lead to another, or they may have gone different ways.

export type Copy = FiledResult | FiledWaiting;

export function isWaiting(copy: Copy): copy is FiledWaiting {
  return "slot" in copy;
}

/** Copies that went different ways are stored under ids of their own: the run's, a tilde and a number. */
export function originalId({ id }: Copy): string {
  return id.split("~")[0] ?? id;
}

export function forkId(copy: Copy): string {
  return `${originalId(copy)}~${newId()}`;
}

function sameCommand(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return false;
  return one.length === other.length && one.every((part, index) => part === other[index]);
}

/** Whether `later` is `earlier`, or was played on from it. */
function leadsTo(earlier: Copy, later: Copy): boolean {
  if (isFurther(earlier, later)) return false;
  const { commands } = later;
  if (!earlier.commands || !commands) {
    return [positionOf(later), ...(later.resumedAt ?? [])].includes(positionOf(earlier));
  }
  const next = commands[earlier.commandCount];
  if (Array.isArray(next) && next[0] < earlier.ticks) return false;
  return earlier.commands.every((command, index) => sameCommand(command, commands[index]));
}

/** Whether `later` went on from `earlier` and is now behind it, which only Undo can do. */
function undoes(later: Copy, earlier: Copy): boolean {
  const wentOn = later.playedAt > earlier.playedAt && later.resumedAt?.includes(positionOf(earlier));
  return isWaiting(earlier) && wentOn === true && isFurther(earlier, later);
}

/** Whether a player who has `copy` loses nothing by not having `other` too. */
export function covers(copy: Copy, other: Copy): boolean {
  if (undoes(copy, other)) return true;
  if (!leadsTo(other, copy)) return false;
  if (other.outcome !== null) return copy.outcome !== null && positionOf(copy) === positionOf(other);
  // A lemon takes points away, so a run that was cut short may have listed a higher score than it went on to.
  return isWaiting(other) || copy.score >= other.score;
}
