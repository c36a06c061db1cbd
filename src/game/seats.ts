import { type Message, message, nested } from "../engine/message.ts";
import type { Config } from "../engine/rules.ts";
import type { Game } from "./game.ts";

export function seatCount(game: Game, config: Config): number {
  return game.seats?.(config) ?? 1;
}

/** The pattern that each seat's piece wears: diamonds, bands, triangles and spots. */
export const SEAT_MARKS = ["◆", "■", "▲", "●"] as const;

export function marked(name: Message, seat: number): Message {
  return message("app.markedPlayer", { name: nested(name), mark: SEAT_MARKS[seat] ?? "" });
}

export function markedPlayer(seat: number): Message {
  return marked(message("app.player", { number: seat + 1 }), seat);
}
