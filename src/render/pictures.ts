import { BadInput, tooLarge } from "../engine/bad-input.ts";
import { checkSize } from "../platform/files.ts";
import type { PictureSlot } from "./surface.ts";

const LIMIT = { kind: "picture", maxBytes: 40_000_000 } as const;
/** Above the largest phone camera. A small file can unpack to more memory than a phone has. */
const MAX_PIXELS = 250_000_000;
const JPEG_QUALITY = 0.88;

interface Fit {
  /** The longest side that the screen needs, in device pixels. */
  readonly side: number;
  /** The longer side is at most this many times the shorter. */
  readonly aspect: number;
}

function fitFor(slot: PictureSlot): Fit {
  const screenSide = Math.min(2560, Math.ceil(Math.max(screen.width, screen.height) * devicePixelRatio));
  if (slot === "background") return { side: screenSide, aspect: 2 };
  return slot === "gameOver" ? { side: Math.min(screenSide, 1000), aspect: 4 } : { side: 256, aspect: 1 };
}

/** Draws the image centred in a frame of the given size, in its own pixels, scaled by `scale`. */
function paint(
  image: HTMLImageElement,
  width: number,
  height: number,
  scale: number,
): CanvasRenderingContext2D | null {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const [drawnWidth, drawnHeight] = [image.naturalWidth * scale, image.naturalHeight * scale];
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(
    image,
    (canvas.width - drawnWidth) / 2,
    (canvas.height - drawnHeight) / 2,
    drawnWidth,
    drawnHeight,
  );
  return context;
}

/** The shares of the pixels that show at all, and that hide what is behind them. */
function coverage(context: CanvasRenderingContext2D): { visible: number; opaque: number } {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [visible, opaque] = [0, 0];
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] !== 0) visible += 1;
    if (data[alpha] === 255) opaque += 1;
  }
  return { visible: (4 * visible) / data.length, opaque: (4 * opaque) / data.length };
}

async function shrink(
  image: HTMLImageElement,
  { side, aspect }: Fit,
  isVector: boolean,
): Promise<Blob | null> {
  const { naturalWidth, naturalHeight } = image;
  if (naturalWidth * naturalHeight > MAX_PIXELS && !isVector)
    throw tooLarge(LIMIT.kind, `${MAX_PIXELS / 1e6} MP`);
  const frame = (width: number, height: number): CanvasRenderingContext2D | null => {
    const scale = side / Math.max(width, height);
    return paint(image, width, height, isVector ? scale : Math.min(1, scale));
  };
  const cropped = frame(
    Math.min(naturalWidth, naturalHeight * aspect),
    Math.min(naturalHeight, naturalWidth * aspect),
  );
  if (!cropped) return null;
  const { visible, opaque } = coverage(cropped);
  if (visible === 0) return null;
  // A photo can spare its edges, but a cut-out is kept whole.
  const longer = Math.max(naturalWidth, naturalHeight);
  const { canvas } = (aspect === 1 && opaque < 0.9 && frame(longer, longer)) || cropped;
  const type = opaque === 1 && aspect > 1 ? "image/jpeg" : "image/png";
  return new Promise((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
}

/** Turns a file that the player picked into what is stored: upright, unstretched, and no larger than needed. */
export async function preparePicture(file: Blob, slot: PictureSlot): Promise<Blob> {
  checkSize(file, LIMIT);
  // A name can lie. Without a type the browser tells a raster format by its bytes, but SVG must be named.
  const raster = await loadImage(file.slice(0, file.size, "image/png"));
  const image = raster ?? (await loadImage(file.slice(0, file.size, "image/svg+xml")));
  try {
    const picture = image && (await shrink(image, fitFor(slot), !raster));
    if (picture) return picture;
  } catch (error) {
    // The browser will not hand back the pixels of an SVG that embeds a web page.
    if (!(error instanceof DOMException)) throw error;
  } finally {
    if (image) URL.revokeObjectURL(image.src);
  }
  throw new BadInput("error.badPicture");
}

/** Gives `undefined` if the browser cannot decode it. The caller revokes the image's `src`. */
export function loadImage(blob: Blob): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    // `decode()` refuses large photos that load and draw well.
    image.onload = () => resolve(image);
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(undefined);
    };
    image.src = URL.createObjectURL(blob);
  });
}
