import { isolated } from "../engine/message.ts";
import { at, type Context } from "./brush.ts";

/** Text that is too wide shrinks as far as this, and is then cut short. */
const SMALLEST = 0.62;

interface Style {
  readonly size: number;
  readonly color: string;
  /** The room that it has. */
  readonly width?: number;
  /** A thick outline with a lip, for words over scenery. */
  readonly edge?: string;
}

export function fontOf(size: number): string {
  return `900 ${size}px Nunito, ui-rounded, system-ui, sans-serif`;
}

/** A canvas does not wait for its typeface, of which each alphabet is a file. Without it, the device's own will do. */
export async function loadTypeface(): Promise<void> {
  await document.fonts.load(fontOf(1), "Aя").catch(() => {});
}

function cutToFit(c: Context, text: string, width: number): string {
  const characters = [...text];
  let shown = text;
  while (c.measureText(shown).width > width + 1 && characters.pop())
    shown = `${characters.join("").trimEnd()}…`;
  return shown;
}

export function widthOf(c: Context, text: string, size: number): number {
  c.font = fontOf(size);
  return c.measureText(text).width;
}

/** Writes one line, with its middle at a point. */
export function write(c: Context, text: string, x: number, y: number, style: Style): void {
  const { color, width = Infinity, edge } = style;
  const size = style.size * Math.max(SMALLEST, Math.min(1, width / widthOf(c, text, style.size)));
  const shown = isolated(widthOf(c, text, size) > width ? cutToFit(c, text, width) : text);
  const baseline = y + size * 0.35;
  Object.assign(c, { textAlign: "center", lineJoin: "round", lineWidth: size * 0.24, fillStyle: color });
  if (edge) {
    c.strokeStyle = edge;
    for (const lip of [0, size * 0.09]) c.strokeText(shown, x, baseline + lip);
  }
  c.fillText(shown, x, baseline);
}

/** The app's name as Home has it, about a point. It is some 3.6 times as wide as `size`. */
export function drawLogo(c: Context, name: string, x: number, y: number, size: number): void {
  const [first = "", ...rest] = name.split(" ");
  const style = { edge: "#0a4a5e", width: size * 3.6 };
  const bright = { ...style, size, color: "#ffd23f" };
  at(c, x, y, 1, -0.09, () => {
    if (rest.length === 0) return write(c, first, 0, 0, bright);
    write(c, first, -size * 0.1, -size * 0.42, { ...style, size: size * 0.75, color: "#ffffff" });
    write(c, rest.join(" "), 0, size * 0.38, bright);
  });
}
