import { expect, test } from "vitest";
import { headOf } from "../../../../src/games/snake/rules/snake.ts";
import { sequel } from "../../../../src/games/snake/screens/arena/next-steps.ts";
import { placeTags } from "../../../../src/games/snake/view/arena/tag-places.ts";
import { begin } from "./support.ts";

test("only a lone winner is offered stronger rivals, in the same set-up", () => {
  const offered = (outcome, choices) =>
    sequel({ ...begin({ mode: "arena", ...choices }).state, outcome })?.config;
  expect(offered("won", { rival: "easy", snakes: 8 })).toMatchObject({ rival: "medium", snakes: 8 });
  expect(offered("won", { rival: "medium" })).toMatchObject({ rival: "hard" });
  expect(offered("won", { rival: "hard" })).toBeUndefined();
  expect(offered("lost", { rival: "easy" })).toBeUndefined();
  expect(offered("won", { rival: "easy", players: 2 })).toBeUndefined();
  expect(offered("won", { mode: "duel", rival: "easy" })).toBeUndefined();
});

test.each([
  ["16x16", 8],
  ["24x36", 6],
  ["24x36", 8],
])("on %s, no name tag of %i covers a head, another tag or the countdown", (board, snakes) => {
  const covers = (tag, { x, y, halfWidth = 0, halfHeight = 0 }) =>
    Math.abs(tag.x - x) < tag.halfWidth + halfWidth && Math.abs(tag.y - y) < tag.halfHeight + halfHeight;
  for (let seed = 0; seed < 20; seed++) {
    const { state } = begin({ mode: "arena", board, snakes }, seed);
    const height = Math.sqrt(state.width * state.height) / 19;
    const heads = state.snakes
      .map(headOf)
      .map((cell) => ({ x: (cell % state.width) + 0.5, y: Math.floor(cell / state.width) + 0.5 }));
    const tags = placeTags(
      state,
      heads.map(({ x, y }, seat) => ({
        figure: { head: [x, y], facing: state.snakes[seat].heading, isPerson: seat === 0 },
        halfWidth: 1.7 * height,
        halfHeight: height / 2,
        gap: 0.85 + 0.4 * height,
      })),
    );
    // The digit's size on an upright phone.
    const digit = {
      x: state.width / 2,
      y: state.height / 2,
      halfWidth: state.width / 10,
      halfHeight: state.width / 8,
    };
    for (const tag of tags)
      expect([...heads, ...tags, digit].filter((other) => other !== tag && covers(tag, other))).toEqual([]);
  }
});
