import { fillDisc, TURN } from "./paint.ts";
import type { Surface } from "./surface.ts";
import type { FieldColors } from "./theme.ts";

export interface Burst {
  readonly x: number;
  readonly y: number;
  readonly count: number;
  /** How far the fastest piece flies, and each piece's radius, in the field's units. */
  readonly reach: number;
  readonly radius: number;
  readonly color: keyof FieldColors;
  readonly lifeMs: number;
}

interface Piece {
  readonly burst: Burst;
  readonly born: number;
  readonly dx: number;
  readonly dy: number;
}

export interface Particles {
  /** `time` may lie ahead. */
  scatter(burst: Burst, time: number): void;
  draw(surface: Surface, time: number): void;
}

/** Pieces that fly apart, slow down and shrink. They draw on their own randomness, never the run's. */
export function createParticles(): Particles {
  let pieces: Piece[] = [];
  return {
    scatter(burst, time) {
      for (let n = 0; n < burst.count; n++) {
        const angle = Math.random() * TURN;
        const reach = burst.reach * (0.4 + 0.6 * Math.random());
        pieces.push({ burst, born: time, dx: Math.cos(angle) * reach, dy: Math.sin(angle) * reach });
      }
    },
    draw(surface, time) {
      pieces = surface.look.reducedMotion
        ? []
        : pieces.filter(({ burst, born }) => time - born < burst.lifeMs);
      for (const { burst, born, dx, dy } of pieces) {
        if (time < born) continue;
        const left = 1 - (time - born) / burst.lifeMs;
        const flown = 1 - left ** 3;
        const color = surface.look.theme.field[burst.color];
        fillDisc(surface, burst.x + dx * flown, burst.y + dy * flown, burst.radius * Math.sqrt(left), color);
      }
    },
  };
}
