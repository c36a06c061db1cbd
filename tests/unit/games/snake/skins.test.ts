import { expect, test } from "vitest";
import { parse } from "../../../../src/engine/bad-input.ts";
import { BOSS_SKINS, skinsOf } from "../../../../src/games/snake/art/seat-skins.ts";
import { SKINS } from "../../../../src/games/snake/art/skins.ts";
import { snakeRules } from "../../../../src/games/snake/rules/index.ts";

function started(choices, seed = 1) {
  const config = parse(snakeRules.config, choices, "config");
  return snakeRules.start(config, seed, snakeRules.revision(config));
}

const SET_UPS = [
  ...[1, 2, 3, 4].flatMap((players) =>
    [1, 2, 3].map((seed) => started({ mode: "arena", snakes: 8, players }, seed)),
  ),
  ...[10, 20, 30, 40, 50, 60].map((level) => started({ mode: "journey", level })),
  started({ mode: "duel" }),
];

test("the player wears the chosen skin, and no two snakes share a hue or a body colour", () => {
  for (const state of SET_UPS) {
    for (const chosen of Object.keys(SKINS)) {
      const skins = skinsOf(state, chosen);
      expect(skins[0]).toBe(SKINS[chosen]);
      for (const key of ["id", "hue", "body"])
        expect(new Set(skins.map((skin) => skin[key])).size).toBe(state.snakes.length);
    }
  }
});

test.each([
  ["coral", ["pink", "orange"]],
  ["bumble", ["orange"]],
  ["tango", ["yellow", "red"]],
  ["starry", ["purple", "blue"]],
])("no rival passes for a lone player in %s", (chosen, lookalikes) => {
  for (const seed of [1, 2, 3]) {
    const skins = skinsOf(started({ mode: "arena", snakes: 8 }, seed), chosen);
    expect(skins.filter(({ hue }) => lookalikes.includes(hue))).toEqual([]);
  }
});

test("a boss whose skin the player wears keeps its hat and motif", () => {
  const [, boss] = skinsOf(started({ mode: "journey", level: 10 }), "bumble");
  expect(boss).toMatchObject({ hat: BOSS_SKINS.bumble.hat, motif: BOSS_SKINS.bumble.motif });
});

test("only rivals have a habit in their face, and it is their own", () => {
  const state = started({ mode: "arena", snakes: 8, players: 2 });
  expect(skinsOf(state, "dragon").map(({ habit }) => habit)).toEqual(
    state.arena.contestants.map(({ character }) => character?.habit),
  );
});
