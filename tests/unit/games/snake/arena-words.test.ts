import { expect, test } from "vitest";
import { loadTranslator } from "../../../../src/app/language.ts";
import { arenaEnding, matchWinner } from "../../../../src/games/snake/definition/arena-words.ts";
import { feedback } from "../../../../src/games/snake/definition/feedback.ts";
import { figures } from "../../../../src/games/snake/definition/hud.ts";
import { music } from "../../../../src/games/snake/definition/music.ts";
import { snakeName } from "../../../../src/games/snake/definition/names.ts";
import { begin } from "./support.ts";

const { t } = await loadTranslator("en");
const arena = (players = 1) => begin({ mode: "arena", players }).state;

function told(state, ...falls) {
  state.arena.fallen = falls.map(([seat, cause, by = null]) => ({ seat, cause, by, tick: 1 }));
  const { notice, sound } = feedback({ type: "knockedOut", ...state.arena.fallen[0] }, state);
  return [
    t(notice)
      .replace(t(snakeName(state, 4)), "X")
      .replace(t(snakeName(state, 5)), "Y"),
    sound,
  ];
}

test("a knock-out says who got whom, and a person's sounds worse", () => {
  expect(told(arena(), [4, "rival", 5])).toEqual(["Y knocked out X.", "knockOut"]);
  expect(told(arena(), [4, "rival", 0])).toEqual(["You knocked out X!", "knockOut"]);
  expect(told(arena(), [0, "rival", 4])).toEqual(["X knocked you out.", "crash"]);
  expect(told(arena(2), [1, "rival", 0])).toEqual(["Player 1 knocked out Player 2.", "crash"]);
});

test("all who fall on one step are named, and a head-on meeting once", () => {
  const [said] = told(arena(), [0, "headOn", 4], [4, "headOn", 0], [5, "closing"]);
  expect(said).toBe("You and X met head-on. The wall caught Y.");
});

test("the music turns when the wall has begun to close", () => {
  const state = arena();
  expect(music(state, "pond")).toEqual({ tune: "pond", layers: 2 });
  state.arena.closed = 1;
  expect(music(state, "pond").tune).toBe("boss");
});

test("a lone run that is ended early is listed behind every snake that is still in", () => {
  const { state, step } = begin({ mode: "arena" });
  const place = () => figures(state.config)[0].listed(state);
  expect(place()).toBe(6);
  while (state.outcome === null) step();
  expect(place()).toBe(7 - state.arena.fallen.length);
});

test("a listed match names the person who won it", () => {
  const { config } = arena(3);
  expect(t(matchWinner(config, "won", { wins0: 1, wins1: 0, wins2: 3 }))).toBe("Player 3 won");
  expect(t(matchWinner(config, "won"))).toBe("A player won");
  expect(t(matchWinner(config, "lost", { wins0: 2 }))).toBe("No player won");
});

test("a match that nobody has won three rounds of says why it is over", () => {
  const state = arena(3);
  Object.assign(state.match, { round: 9, draws: 4 });
  expect(t(arenaEnding(state, state.arena).cause)).toBe("After 9 rounds.");
  state.match.draws = 5;
  expect(t(arenaEnding(state, state.arena).cause)).toBe("Five drawn rounds end the match.");
});
