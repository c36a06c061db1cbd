import { expect } from "@playwright/test";

const BUTTONS = { confirm: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** An init script, which also counts how often the page asks for them. */
export function fakeGamepads() {
  window.polls = 0;
  window.pads = [];
  navigator.getGamepads = () => {
    window.polls++;
    return Array.from(window.pads, (pad) => pad ?? null);
  };
}

/** Holds one button, or with `null` none, for a frame of frozen time and onwards. The first call connects the pad. */
export async function hold(arcade, button, { axes = [0, 0], index = 0 } = {}) {
  const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === BUTTONS[button] }));
  // The app looks for gamepads as soon as their code has come.
  await expect.poll(() => arcade.page.evaluate(() => window.polls)).toBeGreaterThan(0);
  await arcade.page.evaluate(
    (pad) => {
      const isNew = !window.pads[pad.index];
      window.pads[pad.index] = pad;
      if (isNew) dispatchEvent(new Event("gamepadconnected"));
    },
    { index, buttons, axes },
  );
  await arcade.pass(16);
}

export async function press(arcade, button, pad = {}) {
  await hold(arcade, button, pad);
  await hold(arcade, null, pad);
}

export async function unplug(arcade, index) {
  await arcade.page.evaluate((gone) => delete window.pads[gone], index);
  await arcade.pass(16);
}
