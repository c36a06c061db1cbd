/** Test pictures have these four colours in their quarters, in reading order. */
export const QUARTERS = ["red", "lime", "blue", "yellow"];

/** Quarters with a black disc in the middle, which any stretching would make an ellipse. */
export async function drawn(page, type, width, height, { clear = false, fill = QUARTERS } = {}) {
  const paint = ({ type, width, height, clear, fill }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    for (const [index, colour] of (clear ? [] : fill).entries()) {
      context.fillStyle = colour;
      context.fillRect(((index % 2) * width) / 2, ((index >> 1) * height) / 2, width / 2, height / 2);
    }
    context.fillStyle = fill[0] !== fill[1] ? "black" : fill[0];
    context.arc(width / 2, height / 2, Math.min(width, height) / 5, 0, 7);
    context.fill();
    return canvas.toDataURL(type).split(",")[1];
  };
  return Buffer.from(await page.evaluate(paint, { type, width, height, clear, fill }), "base64");
}

/** Adds the EXIF orientation of a camera held upright: turn a quarter clockwise to view. */
export function turnedByExif(jpeg) {
  const exif = "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(" ", ""), "hex"), jpeg.subarray(2)]);
}

const SIDE = 40;
const PALETTE = ["ff0000", "00ff00", "0000ff", "ffff00", "000000"].map((hex) => Buffer.from(hex, "hex"));

/** The same design as palette indexes, a row at a time. */
const ROWS = Array.from({ length: SIDE }, (_, y) =>
  Array.from({ length: SIDE }, (_, x) => {
    const [dx, dy] = [x + 0.5 - SIDE / 2, y + 0.5 - SIDE / 2];
    return Math.hypot(dx, dy) < SIDE / 5 ? 4 : Number(dx > 0) + 2 * Number(dy > 0);
  }),
);

export function bmp() {
  const pixels = ROWS.toReversed().flatMap((row) => row.flatMap((index) => [...PALETTE[index]].reverse()));
  const header = Buffer.alloc(54);
  header.write("BM");
  // File size, where the pixels begin, header size, width, height, planes and bits a pixel.
  const fields = { 2: 54 + pixels.length, 10: 54, 14: 40, 18: SIDE, 22: SIDE, 26: 1, 28: 24 };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt16LE(value, Number(offset));
  return Buffer.concat([header, Buffer.from(pixels)]);
}

/** With 128 colours a code is one byte, and a clear code before each row keeps it so. */
export function gif() {
  const [CLEAR, END] = [128, 129];
  return Buffer.concat([
    Buffer.from("GIF89a"),
    Buffer.from([SIDE, 0, SIDE, 0, 0xf6, 0, 0]),
    Buffer.concat(PALETTE, 3 * 128),
    Buffer.from([0x2c, 0, 0, 0, 0, SIDE, 0, SIDE, 0, 0, 7]),
    Buffer.from([...ROWS.flatMap((row) => [SIDE + 1, CLEAR, ...row]), 1, END, 0, 0x3b]),
  ]);
}

/** The design is 200 by 100 units. */
export function svg(attributes) {
  const quarters = QUARTERS.map(
    (colour, index) =>
      `<rect x="${(index % 2) * 100}" y="${(index >> 1) * 50}" width="100" height="50" fill="${colour}"/>`,
  );
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${quarters.join("")}<circle cx="100" cy="50" r="20"/></svg>`,
  );
}
