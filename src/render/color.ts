// Colours are written #rrggbb. One base colour gives a material its shade, its highlight and its outline.

export const INK = "#2b1a33";
export const SHADOW = "#1c222c38";

function channels(color: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(color.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function blend(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => value + ((target[index] ?? 0) - value) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

function isWarm(color: string): boolean {
  const [red, green, blue] = channels(color);
  return red > green + 8 && red > blue;
}

/** Warm colours darken towards red, and cool ones towards blue. */
export function shade(color: string, share = 0.26): string {
  return blend(color, isWarm(color) ? "#9c1f1a" : "#0b3a66", share);
}

export function tint(color: string, share = 0.35): string {
  return blend(color, "#fffbd6", share);
}

export function outlineOf(color: string): string {
  return blend(color, isWarm(color) ? "#38101c" : "#0a1c33", 0.76);
}
