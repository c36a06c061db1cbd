import { message, nested } from "../../../engine/message.ts";
import type { Feedback, Sound } from "../../../game/feedback.ts";
import { isTwoPlayer } from "../rules/choices.ts";
import { fruitEarnedStar } from "../rules/stars.ts";
import type { SnakeEvent, SnakeState } from "../rules/state.ts";
import { seatName } from "./hud.ts";

function mealSounds(throughPortal: boolean, byHuman: boolean, state: SnakeState): Sound[] {
  const sounds: Sound[] = [byHuman ? "eat" : "rivalEat"];
  if (throughPortal) sounds.push("portal");
  if (fruitEarnedStar(state)) sounds.push("star");
  return sounds;
}

export function feedback(event: SnakeEvent, state: SnakeState): Feedback {
  const { config } = state;
  const isHuman = (seat: number): boolean => seat === 0 || isTwoPlayer(config);
  switch (event.type) {
    case "turned":
      return isHuman(event.seat) ? { sound: event.nearMiss ? "nearMiss" : "turn" } : {};
    case "ate":
      return { sound: mealSounds(event.exit !== event.cell, isHuman(event.seat), state) };
    case "ateExtra":
      return { sound: event.extra.twist === "sour" ? "lemon" : "beetle" };
    case "crashed":
      return { sound: "crash" };
    case "won":
      return { sound: "win" };
    case "round":
      return {
        notice:
          event.winner === null
            ? "snake.draw"
            : message("snake.roundWon", { winner: nested(seatName(config, event.winner)) }),
      };
  }
}
