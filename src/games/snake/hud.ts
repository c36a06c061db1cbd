import type { Text } from "../../engine/text.ts";
import type { Action, Feedback, Figure } from "../../kit/game.ts";
import { marked, playerOf } from "../../kit/messages.ts";
import { matchTo, messages, roundTo } from "./messages.ts";
import { isTwoPlayer, type SnakeConfig } from "./rules/choices.ts";
import { type Cell, pointOf } from "./rules/grid.ts";
import { headOf } from "./rules/snake.ts";
import type { SnakeEvent, SnakeState } from "./rules/state.ts";

function figure(
  key: string,
  label: Text,
  live: (state: SnakeState) => number,
  listed: (state: SnakeState) => number = live,
): Figure<SnakeState> {
  return { key, label, live, listed };
}

const LENGTH = figure("length", messages.length, ({ snakes }) => snakes[0].length);
const SPEED = figure(
  "speed",
  messages.speed,
  ({ speed }) => speed,
  ({ slowestSpeed }) => slowestSpeed,
);

export const SPEED_ACTIONS: readonly Action[] = [
  { control: "slower", label: messages.slower, keys: ["-"], face: "−", figure: SPEED.key },
  { control: "normal-speed", label: messages.normalSpeed, keys: ["0"], face: "↺", figure: SPEED.key },
  { control: "faster", label: messages.faster, keys: ["+", "="], face: "+", figure: SPEED.key },
];

function seatName(config: SnakeConfig, seat: number, watched = false): Text {
  if (isTwoPlayer(config)) return playerOf(seat);
  if (seat > 0) return messages.computer;
  return watched ? messages.player : messages.you;
}

export function figures(config: SnakeConfig, watched?: boolean): Figure<SnakeState>[] {
  if (config.mode !== "duel") return config.mode === "classic" ? [LENGTH, SPEED] : [LENGTH];
  return [0, 1].map((seat) =>
    figure(
      `wins${seat}`,
      marked(seatName(config, seat, watched), seat),
      ({ match }) => match?.wins[seat] ?? 0,
    ),
  );
}

export function feedback(event: SnakeEvent, { config }: SnakeState): Feedback {
  switch (event.type) {
    case "ate":
      return { sound: "eat" };
    case "snacked":
      return { sound: event.extra.twist === "sour" ? "pop" : "power" };
    case "crashed":
      return { sound: "crash" };
    case "won":
      return { sound: "win" };
    case "round":
      return { notice: event.winner === null ? messages.draw : roundTo(seatName(config, event.winner)) };
  }
}

export function verdict({ config, outcome }: SnakeState): Text | undefined {
  const named = isTwoPlayer(config) || (config.mode === "duel" && outcome === "lost");
  return named ? matchTo(seatName(config, outcome === "won" ? 0 : 1)) : undefined;
}

/** Columns and rows are read out from 1. */
export function narrate(state: SnakeState): Text {
  const [snake] = state.snakes;
  const place = (cell: Cell): Text => {
    const [x, y] = pointOf(state, cell);
    return { en: `column ${x + 1}, row ${y + 1}`, zh: `第 ${x + 1} 列第 ${y + 1} 行` };
  };
  const [head, fruit] = [place(headOf(snake)), state.fruit.map(({ cell }) => place(cell))];
  const heading = { up: "上", down: "下", left: "左", right: "右" }[snake.heading];
  return {
    en: `Head at ${head.en}, heading ${snake.heading}. Fruit at ${fruit.map(({ en }) => en).join("; ")}.`,
    zh: `蛇头在${head.zh}，朝${heading}。果子在${fruit.map(({ zh }) => zh).join("；")}。`,
  };
}
