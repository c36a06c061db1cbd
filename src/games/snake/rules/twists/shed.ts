import type { Direction } from "../../../../engine/direction.ts";
import { type Cell, neighbours, wayBetween } from "../grid.ts";
import { inBothImages, isClearOfHeads, isFree, scatter } from "../placement.ts";
import { cellsOf, headOf } from "../snake.ts";
import { acted, type SnakeState } from "../state.ts";
import { isCramped, isGuarded } from "../surroundings.ts";
import type { Twist } from "./twist.ts";

/** One cell of a skin. It points to the next one towards the head. */
export interface Scale {
  readonly cell: Cell;
  readonly way: Direction;
}

declare module "../state.ts" {
  interface TwistMemory {
    /** Skin that has been shed, and is not yet a wall. */
    softSkin?: readonly Scale[];
  }
}

const EVERY = 3;
export const SKIN_STEPS = 30;

export function softSkinOf({ memory }: SnakeState): readonly Scale[] {
  return memory.softSkin ?? [];
}

/** Skin never closes a corridor, or the way into a shell, or the way off a slide and the turns from there. */
function canHoldSkin(state: SnakeState, cell: Cell): boolean {
  const isRoomy = (image: Cell): boolean =>
    !isCramped(state, image) && ![image, ...neighbours(state, image)].some((near) => isGuarded(state, near));
  return state.pieceAt[cell] === null && inBothImages(state, cell, isRoomy);
}

/** Every third fruit leaves the snake's skin where it lay. Each cell of it hardens once no snake is on it or near. */
export const shed: Twist = {
  ate(state, snake, emit) {
    if (state.eaten % EVERY !== 0) return;
    const cells = cellsOf(snake);
    const skin = cells.map((cell, index) => ({
      cell,
      way: wayBetween(state, cell, cells[index - 1] ?? cell) ?? snake.heading,
    }));
    const byCell = new Map([...softSkinOf(state), ...skin].map((scale) => [scale.cell, scale]));
    state.memory.softSkin = [...byCell.values()].filter(({ cell }) => canHoldSkin(state, cell));
    emit(acted("shed", headOf(snake)));
  },

  afterStep(state) {
    state.memory.softSkin = softSkinOf(state).filter(({ cell, way }) => {
      if (state.bodies[cell] !== 0 || !isClearOfHeads(state, cell)) return true;
      if (isFree(state, cell) && canHoldSkin(state, cell)) {
        scatter(state, { kind: "skin", cell, way, due: state.tick + SKIN_STEPS });
      }
      return false;
    });
  },
};
