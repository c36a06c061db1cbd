import { isDirection, VECTORS } from "../../../engine/direction.ts";
import type { Command } from "../../../engine/rules.ts";
import type { Controller, Shortcut } from "../../../game/game.ts";
import { type Held, type Intent, noteHeld } from "../../../game/intent.ts";
import type { TanksConfig } from "../rules/config.ts";
import { clamp, type Point } from "../rules/geometry.ts";
import type { TanksState } from "../rules/index.ts";
import { tablesOf } from "../rules/revisions.ts";
import { isOffering } from "../rules/waves/offers.ts";
import { FIELD } from "../rules/waves/state.ts";

/** The controls that take an offer's first, second and third upgrade. */
export const CHOICES: readonly [string, ...string[]] = ["choose-0", "choose-1", "choose-2"];

const SPECIAL = { control: "special", label: "tanks.special", gamepad: "confirm" } as const;
const FIRST_SPECIAL: Shortcut = { ...SPECIAL, keys: ["Enter", "x", "X"] };
/** E is the one that is named, since on some keyboards Q steers. */
const SECOND_SPECIAL: Shortcut = { ...SPECIAL, keys: ["E", "e", "Q", "q"], seat: 1 };

export function shortcuts(state: TanksState): Shortcut[] {
  const hasSpecial = state.mode === "waves" && tablesOf(state).killsACharge !== null;
  return hasSpecial ? [FIRST_SPECIAL, SECOND_SPECIAL] : [];
}

export function isChoosing(state: TanksState): boolean {
  return state.mode === "waves" && isOffering(state);
}

/** Of two opposite directions, the later one wins. */
function along(axis: 0 | 1, controls: readonly string[]): number {
  const parts = controls.filter(isDirection).map((direction) => VECTORS[direction][axis]);
  return parts.findLast((part) => part !== 0) ?? 0;
}

/** Fingers that go the same way move the tank as far as the furthest of them, and not by their sum. */
function combined(distances: readonly number[]): number {
  return Math.max(0, ...distances) + Math.min(0, ...distances);
}

interface Driver {
  hear(intent: Intent): void;
  /** At most one `hold` and one `drag`, for all that it has heard since the last step. */
  gather(): Command[];
}

function createDriver(): Driver {
  const held: Held = new Map();
  /** Pressed since the last step, so that even the shortest tap moves the tank. */
  let tapped: string[] = [];
  /** How far each finger has gone since the last step. */
  const fingers = new Map<number, Point>();
  let [dragX, dragY] = [0, 0];
  return {
    hear(intent) {
      noteHeld(held, intent);
      if (intent.kind === "press") tapped.push(intent.control);
      if (intent.kind !== "drag") return;
      const { x = 0, y = 0 } = fingers.get(intent.finger) ?? {};
      fingers.set(intent.finger, { x: x + intent.dx, y: y + intent.dy });
    },

    gather() {
      const controls = [...tapped, ...[...held.values()].map(({ control }) => control)];
      dragX += combined([...fingers.values()].map((moved) => moved.x));
      dragY += combined([...fingers.values()].map((moved) => moved.y));
      fingers.clear();
      const [x, y] = [dragX - (dragX % 1), dragY - (dragY % 1)];
      tapped = [];
      dragX -= x;
      dragY -= y;
      // Only a change is logged. The first `hold` also stops a tank that was paused on the move.
      return [
        ["hold", along(0, controls), along(1, controls)],
        ["drag", clamp(x, -FIELD.width, FIELD.width), clamp(y, -FIELD.height, FIELD.height)],
      ];
    },
  };
}

/** The first seat goes without saying, which keeps a replay short. */
function seated(command: Command, seat: number): Command {
  return seat > 0 ? [...command, seat] : command;
}

function holdAndDrag(players: number): Controller<TanksState> {
  const drivers = Array.from({ length: players }, createDriver);
  return {
    onIntent(intent, state) {
      const seat = Math.min(intent.seat ?? 0, players - 1);
      if (intent.kind === "drag") {
        // A finger that slides on under an offer must not throw the tank afterwards.
        if (!isChoosing(state)) drivers[seat]?.hear(intent);
        return [];
      }
      drivers[seat]?.hear(intent);
      if (intent.kind !== "press") return [];
      if (intent.control === SPECIAL.control) return [seated(["special"], seat)];
      const choice = CHOICES.indexOf(intent.control);
      return choice < 0 ? [] : [seated(["choose", choice], seat)];
    },

    beforeStep: () =>
      drivers.flatMap((driver, seat) => driver.gather().map((command) => seated(command, seat))),
  };
}

export function seats(config: TanksConfig): number {
  return config.mode === "waves" ? (config.players ?? 1) : 1;
}

export function createController(config: TanksConfig): Controller<TanksState> {
  if (config.mode === "waves") return holdAndDrag(seats(config));
  return { onIntent: (intent) => (intent.kind === "press" ? [[intent.control]] : []) };
}
