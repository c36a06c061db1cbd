import { at, type Context, fill, line } from "../../../render/brush.ts";
import { fontOf } from "../../../render/lettering.ts";
import { box, poly, SIDES } from "./kit/forms.ts";
import type { Piece } from "./kit/piece.ts";
import { slab } from "./kit/shading.ts";

function letter(c: Context, text: string, size: number, color: string, edge?: string): void {
  c.font = fontOf(size);
  c.textAlign = "center";
  c.lineJoin = "round";
  c.lineWidth = size * 0.28;
  const baseline = size * 0.35;
  if (edge) {
    c.strokeStyle = edge;
    for (const y of [baseline, baseline + size * 0.07]) c.strokeText(text, 0, y);
  }
  c.fillStyle = color;
  c.fillText(text, 0, baseline);
}

export function pointsPiece(points: number): Piece {
  const [text, isLarge] = [`+${points}`, points >= 500];
  const size = isLarge ? 36 : 22;
  return {
    reach: [size * (0.33 * text.length + 0.2), size * 0.85],
    draw: (c, m) =>
      at(c, 0, 0, 1, -0.1, () => letter(c, text, size, isLarge ? m.brass.base : m.white, m.ink)),
  };
}

export function seatTag(text: string, color: string): Piece {
  return {
    reach: [21, 13],
    draw(c, m) {
      const pill = box(0, 0, 37, 21, 10.5);
      line(c, pill, m.white, 3);
      fill(c, pill, color);
      letter(c, text, 15, m.white);
    },
  };
}

/** A ribbon with figures on it, such as a wave's number. */
export function ribbonPiece(text: string, isBoss: boolean): Piece {
  const half = 24 + 11 * text.length;
  return {
    reach: [half + 36, 46],
    outline: 1.7,
    draw(c, m) {
      const cloth = isBoss ? m.violet : m.brass;
      const ends = { ...cloth, light: cloth.wall, base: cloth.wall, shine: cloth.base };
      for (const side of SIDES) {
        const [inner, outer] = [side * (half - 14), side * (half + 34)];
        slab(
          c,
          poly(3, [inner, -12], [outer, -12], [outer - side * 14, 11], [outer, 34], [inner, 34]),
          ends,
          2,
        );
      }
      slab(c, box(0, -3, 2 * half, 54, 10), cloth, 5, { rim: 2.4 });
      at(c, 0, -4, 1, 0, () => letter(c, text, 38, m.white, m.ink));
    },
  };
}

export function healthBar(share: number, isElite: boolean): Piece {
  const width = isElite ? 48 : 30;
  return {
    reach: [width / 2 + 2, 5],
    draw(c, m) {
      const left = Math.max(4, width * share);
      fill(c, box(0, 0, width + 3.5, 8, 4), m.ink);
      fill(c, box(0, 0, width, 4.5, 2.2), m.rubber.base);
      fill(c, box((left - width) / 2, 0, left, 4.5, 2.2), isElite ? m.brass.base : m.white);
    },
  };
}
