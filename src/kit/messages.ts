import type { Text } from "../engine/text.ts";

/** What the shell and the games both call the person in a seat. */
export function playerOf(seat: number): Text {
  return { en: `Player ${seat + 1}`, zh: `玩家 ${seat + 1}` };
}

/** A name with the pattern that its seat's piece wears: spots for the first, diamonds for the second. */
export function marked({ en, zh }: Text, seat: number): Text {
  const mark = seat === 0 ? "●" : "◆";
  return { en: `${en} ${mark}`, zh: `${zh} ${mark}` };
}
