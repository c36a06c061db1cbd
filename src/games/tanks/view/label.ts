import type { Surface } from "../../../kit/view.ts";

/** Figures centred on a point, outlined so that they read on any ground. */
export function drawLabel(
  { context, look }: Surface,
  text: string,
  x: number,
  y: number,
  size: number,
): void {
  const { ink, paper } = look.theme.field;
  const [fill, outline] = look.theme.scheme === "dark" ? [paper, ink] : [ink, paper];
  context.font = `800 ${size}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = size / 5;
  context.strokeStyle = outline;
  context.strokeText(text, x, y);
  context.fillStyle = fill;
  context.fillText(text, x, y);
}
