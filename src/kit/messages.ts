import type { Text } from "../engine/text.ts";

/** What the shell and the games both call the person in a seat. */
export function playerOf(seat: number): Text {
  return { en: `Player ${seat + 1}`, zh: `玩家 ${seat + 1}` };
}
