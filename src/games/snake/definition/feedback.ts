import { message, nested } from "../../../engine/message.ts";
import type { Feedback } from "../../../game/feedback.ts";
import type { SnakeEvent, SnakeState } from "../rules/state.ts";
import { seatName } from "./hud.ts";

export function feedback(event: SnakeEvent, { config }: SnakeState): Feedback {
  switch (event.type) {
    case "turned":
      return {};
    case "ate":
      return { sound: "eat" };
    case "ateExtra":
      return { sound: event.extra.twist === "sour" ? "pop" : "power" };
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
