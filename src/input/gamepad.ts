import { type Emit, fromSeat, type Steering } from "../kit/intent.ts";
import { listen } from "../kit/listen.ts";
import { aim, createHolder } from "./aim.ts";

/** Buttons by their index in the standard layout. */
const BUTTONS: Readonly<Record<number, string>> = {
  0: "confirm",
  1: "back",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

const DEAD_ZONE = 0.5;

function connected(): Gamepad[] {
  // Plain HTTP has no gamepads in some browsers.
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** The first gamepad is the first player's, and any other the second's. */
function seatOf(index: number): number {
  return connected()[0]?.index === index ? 0 : 1;
}

function heldControls({ buttons, axes: [x = 0, y = 0] }: Gamepad, steering: Steering): string[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed && BUTTONS[index]) || []);
  return [...new Set([...pressed, ...(Math.hypot(x, y) > DEAD_ZONE ? aim(x, y, steering) : [])])];
}

/** Emits directions, `confirm`, `back` and `pause`. It polls only while a gamepad is connected. */
export function watchGamepads(steering: () => Steering, emit: Emit): void {
  const holders = new Map<number, ReturnType<typeof createHolder>>();
  let frame = 0;

  function poll(): void {
    cancelAnimationFrame(frame);
    const pads = connected();
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    for (const { index } of pads) {
      if (!holders.has(index))
        holders.set(
          index,
          createHolder((intent) => fromSeat(seatOf(index), emit)(intent)),
        );
    }
    for (const [index, hold] of holders) {
      const pad = pads.find((candidate) => candidate.index === index);
      hold(pad ? heldControls(pad, steering()) : []);
    }
  }

  listen(window, { gamepadconnected: poll });
  poll();
}
