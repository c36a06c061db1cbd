import { drawCached } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";

/** Figures centred on a point, outlined so that they read on any ground. */
export function drawLabel(surface: Surface, text: string, x: number, y: number, size: number): void {
  drawCached(surface, `${size}px ${text}`, { x, y }, () => ({
    reach: { x: size * (0.42 * text.length + 0.15), y: size * 0.65 },
    paint({ context, look }) {
      const { ink, paper } = look.theme.field;
      const [fill, outline] = look.theme.scheme === "dark" ? [paper, ink] : [ink, paper];
      context.font = `800 ${size}px system-ui, sans-serif`;
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.lineJoin = "round";
      context.lineWidth = size / 5;
      context.strokeStyle = outline;
      context.strokeText(text, 0, 0);
      context.fillStyle = fill;
      context.fillText(text, 0, 0);
    },
  }));
}
