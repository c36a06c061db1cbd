/**
 * Runs in the page. Describes an image or a canvas by the pure colours on it: those near its corners,
 * the number of pixels of each, and the width over the height of all that is black.
 * A channel under `dark` counts as off.
 */
export function describePixels(source, dark = 60) {
  const [width, height] = [source.naturalWidth ?? source.width, source.naturalHeight ?? source.height];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(source, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const names = ["black", "blue", "lime", "cyan", "red", "magenta", "yellow", "white"];
  const bit = (value) => (value > 200 ? 1 : value < dark ? 0 : Number.NaN);
  const colourAt = (x, y) => {
    const at = 4 * (Math.floor(y) * width + Math.floor(x));
    if (data[at + 3] < 128) return "clear";
    return names[4 * bit(data[at]) + 2 * bit(data[at + 1]) + bit(data[at + 2])];
  };
  const counts = {};
  const [columns, rows] = [new Set(), new Set()];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      counts[colour] = (counts[colour] ?? 0) + 1;
      if (colour !== "black") continue;
      columns.add(x);
      rows.add(y);
    }
  }
  const corners = [0.1, 0.9].flatMap((y) => [0.1, 0.9].map((x) => colourAt(x * width, y * height)));
  return { width, height, corners, counts, roundness: columns.size / rows.size };
}
