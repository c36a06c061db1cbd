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

/** Such a key belongs to the browser. */
export function hasModifier({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}

/** A layout in another script has no Latin letters, but its keycaps show them in the QWERTY places. */
export function latinKey({ code, key }: KeyboardEvent): string {
  return key > "\u036f" ? keyName(code) : key;
}

/** More than one on a layout that has P or R in a WASD position. */
export function controlsOf(keys: KeyMap, event: KeyboardEvent): Control[] {
  const { code, key } = event;
  const names = [code, key.toLowerCase(), latinKey(event).toLowerCase()];
  return CONTROLS.filter((control) => FIXED_KEYS[key] === control || names.includes(keys[control]));
}

export function keyName(key: string): string {
  return key.length === 1 ? key.toUpperCase() : key.replace(/^Key|^Digit/, "");
}

const STEERING = ["up", "left", "down", "right"] as const;

/** For a third and a fourth player, in the order of `STEERING`. */
const SPARE_SETS = [
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
  ["KeyT", "KeyF", "KeyG", "KeyH"],
  ["Numpad8", "Numpad4", "Numpad5", "Numpad6"],
  ["Digit2", "Digit1", "Digit3", "Digit4"],
  ["Digit8", "Digit7", "Digit9", "Digit0"],
] as const;

/** The first two in which the player has chosen no key for something else. */
function spareSets(keys: KeyMap): (readonly string[])[] {
  const chosen = Object.values(keys).map(keyName);
  const clashes = (set: readonly string[]): number =>
    Number(set.some((key) => chosen.includes(keyName(key))));
  return SPARE_SETS.toSorted((one, other) => clashes(one) - clashes(other)).slice(0, 2);
}

/** What a key does, and which of the four sets it is in: the arrows, the player's own, and two spare ones. */
export function readKey(keys: KeyMap, event: KeyboardEvent): { set: number; controls: Control[] } {
  const controls = controlsOf(keys, event);
  if (controls.length > 0) return { set: event.key in FIXED_KEYS ? 0 : 1, controls };
  const spare = spareSets(keys);
  const index = spare.findIndex((set) => set.includes(event.code));
  return { set: 2 + index, controls: STEERING.filter((_, place) => spare[index]?.[place] === event.code) };
}

/** The keys that steer, set by set. */
export function steeringKeys(keys: KeyMap): (readonly string[])[] {
  return [["↑", "←", "↓", "→"], STEERING.map((control) => keys[control]), ...spareSets(keys)];
}
