import { addDisc, fillOutlined } from "../../../render/paint.ts";
import type { Surface } from "../../../render/surface.ts";
import type { OriginalState } from "../rules/original.ts";
import { ART_SIZE, SHAPE_ART } from "./art.ts";
import { drawSprite, glided, OUTLINE } from "./sprites.ts";

/** Fixed by the rules, whatever the theme. */
const BULLET_COLOR = "rgb(120, 160, 200)";

export function drawOriginalEnemies(surface: Surface, { enemies }: OriginalState, glide: number): void {
  for (const enemy of enemies)
    drawSprite(surface, SHAPE_ART[enemy.shape], glided(enemy, glide), enemy.size / ART_SIZE);
}

export function drawOriginalBullets(surface: Surface, { bullets }: OriginalState, glide: number): void {
  surface.context.beginPath();
  for (const bullet of bullets) {
    const { x, y } = glided(bullet, glide);
    addDisc(surface, x, y, bullet.size / 2);
  }
  fillOutlined(surface, BULLET_COLOR, OUTLINE);
}
