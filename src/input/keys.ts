export const CONTROLS = ["up", "down", "left", "right", "pause", "restart"] as const;
export type Control = (typeof CONTROLS)[number];

/**
 * The key of the player's choice for each control. A single character means the key that types it,
 * and anything longer is a `KeyboardEvent.code`: a position, whatever the layout.
 */
export type KeyMap = Readonly<Record<Control, string>>;

export const DEFAULT_KEYS: KeyMap = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  pause: "p",
  restart: "r",
};

/** These work whatever the player has chosen. */
export const FIXED_KEYS: Readonly<Record<string, Control>> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  " ": "pause",
  Escape: "pause",
};

/** More than one on a layout that has P or R in a WASD position. */
export function controlsOf(keys: KeyMap, { code, key }: KeyboardEvent): Control[] {
  // A layout in another script has no P or R, but its keycaps show them in the QWERTY places.
  const latin = key > "\u036f" ? keyName(code) : key;
  const names = [code, key.toLowerCase(), latin.toLowerCase()];
  return CONTROLS.filter((control) => FIXED_KEYS[key] === control || names.includes(keys[control]));
}

export function keyName(key: string): string {
  return key.length === 1 ? key.toUpperCase() : key.replace(/^Key|^Digit/, "");
}

/** The names of the keys that steer: the first player's, and the second's. */
export function steeringKeys({ up, left, down, right }: KeyMap): string[][] {
  return [["↑", "←", "↓", "→"], [up, left, down, right].map(keyName)];
}
