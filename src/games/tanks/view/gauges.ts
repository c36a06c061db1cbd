import { stroke } from "../../../kit/paint.ts";
import type { FieldColors } from "../../../kit/theme.ts";
import type { Surface } from "../../../kit/view.ts";
import type { Point } from "../rules/geometry.ts";
import { CHAIN_STEPS, multiplier } from "../rules/waves/chain.ts";
import { isBoss } from "../rules/waves/kinds.ts";
import { WEAPON_STEPS } from "../rules/waves/pickups.ts";
import { isEnraged } from "../rules/waves/raider.ts";
import { LULL } from "../rules/waves/schedule.ts";
import type { WavesState } from "../rules/waves/state.ts";
import { GIFT_ART } from "./art.ts";
import { drawLabel } from "./label.ts";
import { drawSprites, glided } from "./sprites.ts";

/** About its centre. `share` is how much of it is full. */
interface Bar extends Point {
  readonly length: number;
  readonly share: number;
}

function drawBars(surface: Surface, bars: readonly Bar[], thickness: number, color: keyof FieldColors): void {
  if (bars.length === 0) return;
  const { context, look } = surface;
  const trace = (whole: boolean): void => {
    context.beginPath();
    for (const { x, y, length, share } of bars) {
      context.moveTo(x - length / 2, y);
      context.lineTo(x - length / 2 + length * (whole ? 1 : share), y);
    }
  };
  trace(true);
  stroke(surface, thickness + 3, look.theme.page.text);
  stroke(surface, thickness, look.theme.field.ground);
  trace(false);
  stroke(surface, thickness, look.theme.field[color]);
}

function drawHealth(surface: Surface, { enemies, width }: WavesState, glide: number): void {
  const dented = enemies.filter((raider) => raider.health < raider.fullHealth && !isBoss(raider));
  const bars = dented.map((raider): Bar => {
    const { x, y } = glided(raider, glide);
    return {
      x,
      y: y - raider.size / 2 - 9,
      length: raider.size * 0.7,
      share: raider.health / raider.fullHealth,
    };
  });
  drawBars(surface, bars, 4, "prize");
  const boss = enemies.find(isBoss);
  if (!boss) return;
  // One bar a phase: the right one empties first.
  const length = width / 2 - 34;
  const phases = [0, 1].map(
    (phase): Bar => ({
      x: width / 2 + (phase - 0.5) * (length + 20),
      y: 20,
      length,
      share: Math.min(1, (2 * boss.health) / boss.fullHealth - phase),
    }),
  );
  drawBars(surface, phases.slice(0, isEnraged(boss) ? 1 : 2), 11, "prize");
}

/** The multiplier and the weapons, each over the time that it has left, in the bottom corners. */
function drawTimers(surface: Surface, state: WavesState): void {
  const { width, height, tick } = state;
  const [y, bar] = [height - 38, { y: height - 14, length: 30 }];
  const weapons = (["spread", "rapid"] as const)
    .map((gift) => ({ sprite: GIFT_ART[gift], share: (state[`${gift}Until`] - tick) / WEAPON_STEPS }))
    .filter(({ share }) => share > 0)
    .map((weapon, index) => ({ ...weapon, x: width - 28 - index * 44, y, scale: 0.28 }));
  const bars = weapons.map(({ x, share }): Bar => ({ ...bar, x, share }));
  drawSprites(surface, weapons);
  if (multiplier(state) > 1) {
    drawLabel(surface, `×${multiplier(state)}`, 32, y, 30);
    bars.push({ ...bar, x: 32, share: state.chainLeft / CHAIN_STEPS });
  }
  drawBars(surface, bars, 4, "player");
}

function drawWaveNumber(surface: Surface, { wave, lullUntil, tick, width }: WavesState): void {
  const left = lullUntil - tick;
  if (left <= 0) return;
  surface.context.globalAlpha = Math.min(1, left / 15, (LULL - left) / 10);
  drawLabel(surface, String(wave), width / 2, 170, 110);
  surface.context.globalAlpha = 1;
}

export function drawGauges(surface: Surface, state: WavesState, glide: number): void {
  drawHealth(surface, state, glide);
  drawTimers(surface, state);
  drawWaveNumber(surface, state);
}
