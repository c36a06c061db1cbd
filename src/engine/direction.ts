export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** y grows downwards. */
export const VECTORS: Readonly<Record<Direction, readonly [x: number, y: number]>> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  right: "left",
  down: "up",
  left: "right",
};

/** The two ways at a right angle to each. */
export const SIDEWAYS: Readonly<
  Record<Direction, readonly [clockwise: Direction, anticlockwise: Direction]>
> = {
  up: ["right", "left"],
  right: ["down", "up"],
  down: ["left", "right"],
  left: ["up", "down"],
};

export function isHorizontal(direction: Direction): boolean {
  return direction === "left" || direction === "right";
}

export function isDirection(name: string): name is Direction {
  return Object.hasOwn(VECTORS, name);
}
