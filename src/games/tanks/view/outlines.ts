import { TURN } from "../../../render/paint.ts";

// SVG path data. Every outline runs clockwise, so that those that overlap in one path leave no hole.

export function disc(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 0 1`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** A rectangle about its centre. */
export function box(x: number, y: number, width: number, height: number, round: number = 0): string {
  const corner = (dx: number, dy: number): string => `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  const [across, along] = [width - 2 * round, height - 2 * round];
  return `M${x - across / 2} ${y - height / 2}h${across}${corner(1, 1)}v${along}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-along}${corner(1, -1)}z`;
}

/** Corners evenly spread about a point, from straight down, at each of the radii in turn. */
export function star(x: number, y: number, corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, radius = 0] = [(corner * TURN) / corners, radii[corner % radii.length]];
    return `${x - Math.sin(angle) * radius} ${y + Math.cos(angle) * radius}`;
  });
  return `M${points.join("L")}z`;
}

/** An outline on each side of the middle. */
export function bothSides(outline: (side: number) => string): string {
  return outline(-1) + outline(1);
}

/** Outlines evenly spread on a circle. */
export function around(count: number, radius: number, outline: (x: number, y: number) => string): string {
  return Array.from({ length: count }, (_, n) =>
    outline(Math.cos((n * TURN) / count) * radius, Math.sin((n * TURN) / count) * radius),
  ).join("");
}
