import type { Teardown } from "../platform/listen.ts";
import { listen } from "../platform/listen.ts";
import type { Look, Surface } from "./surface.ts";

/** A background picture shows through this much of the ground's colour, which calms it. */
const PICTURE_VEIL = 0.35;

/** Sizes a canvas to show a field at `scale` device pixels to the unit, with more pixels beyond its sides and its ends. */
export function surfaceOn(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  scale: number,
  look: Look,
  [marginX, marginY]: readonly [number, number] = [0, 0],
): Surface {
  canvas.width = Math.max(1, Math.round(width * scale)) + 2 * marginX;
  canvas.height = Math.max(1, Math.round(height * scale)) + 2 * marginY;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to draw on");
  context.setTransform(scale, 0, 0, scale, marginX, marginY);
  return { context, scale, look };
}

function askForSheet(width: number, height: number): OffscreenCanvasRenderingContext2D | null {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  // It would take the page's, and Arabic would show "+50" as "50+".
  if (context) context.direction = "ltr";
  return context;
}

/** A canvas to paint on, off the screen. */
export function blankSheet(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = askForSheet(width, height);
  if (!context) throw new Error("The browser gave no canvas to draw on");
  return context;
}

/** Covers a field with the player's picture, unstretched, or else with the ground's colour. */
export function paintGround({ context, look }: Surface, width: number, height: number): void {
  const picture = look.pictures.background;
  context.fillStyle = look.theme.field.ground;
  context.fillRect(0, 0, width + 1, height + 1);
  if (!picture) return;
  const cover = Math.max(width / picture.naturalWidth, height / picture.naturalHeight);
  const [wide, high] = [picture.naturalWidth * cover, picture.naturalHeight * cover];
  context.globalAlpha = 1 - PICTURE_VEIL;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, (width - wide) / 2, (height - high) / 2, wide, high);
  context.globalAlpha = 1;
}

/** Calls back at once, and whenever the element's size or the screen's pixel ratio changes. */
export function watchSize(element: Element, callback: () => void): Teardown {
  let last = "";
  const check = (): void => {
    const size = `${element.clientWidth} ${element.clientHeight} ${devicePixelRatio}`;
    if (size !== last) callback();
    last = size;
  };
  const observer = new ResizeObserver(check);
  const stop = listen(window, { resize: check });
  observer.observe(element);
  check();
  return () => {
    observer.disconnect();
    stop();
  };
}

/** While the browser has lost its canvases there is no bitmap to be had. All is drawn again when they are back. */
export function ignoreLostCanvas(error: unknown): void {
  if (!(error instanceof DOMException && ["InvalidStateError", "UnknownError"].includes(error.name)))
    throw error;
}

/** Shows a still picture as a bitmap, because Chromium copies every 2D canvas on each frame, changed or not. */
export function showStill(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
): void {
  // A picture is decoration, so a browser that is short of canvas memory may leave it out.
  const sheet = width > 0 && height > 0 && askForSheet(width, height);
  if (!sheet) return;
  Object.assign(canvas, { width, height });
  try {
    paint(sheet);
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(sheet.canvas.transferToImageBitmap());
  } catch (error) {
    ignoreLostCanvas(error);
  }
}

export function devicePixels(cssPixels: number): number {
  return Math.round(cssPixels * devicePixelRatio);
}

/** Clears a field and has it drawn again. */
export function repaint(surface: Surface, draw: (surface: Surface) => void): void {
  const { context } = surface;
  context.save();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
  context.save();
  try {
    draw(surface);
  } catch (error) {
    ignoreLostCanvas(error);
  }
  context.restore();
}
