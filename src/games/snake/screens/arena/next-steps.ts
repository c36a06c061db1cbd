import { message, nested } from "../../../../engine/message.ts";
import type { ResultLink, Sequel } from "../../../../game/screens.ts";
import { ARENA_PATH } from "../../definition/paths.ts";
import { STRENGTHS } from "../../rules/choices.ts";
import type { SnakeState } from "../../rules/state.ts";

/** A lone winner is offered the next strength. */
export function sequel({ config, outcome }: SnakeState): Sequel | undefined {
  if (config.mode !== "arena" || config.players > 1 || outcome !== "won") return undefined;
  const rival = STRENGTHS[STRENGTHS.indexOf(config.rival) + 1];
  return (
    rival && {
      label: message("arena.tryStronger", { strength: nested(`snake.${rival}`) }),
      config: { ...config, rival },
    }
  );
}

/** Home's tile skips the set-up, so its result leads there. */
export function resultLink({ config }: SnakeState, slot: string): ResultLink | undefined {
  if (config.mode !== "arena" || slot !== ARENA_PATH) return undefined;
  const { mode, board = "", rival } = config;
  return { label: "arena.changeRivals", hash: `#/snake?${new URLSearchParams({ mode, board, rival })}` };
}
