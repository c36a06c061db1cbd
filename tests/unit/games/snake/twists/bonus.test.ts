import { expect, test } from "vitest";
import { growFruit } from "../../../../../src/games/snake/rules/fruit.ts";
import { begin } from "../support.ts";

const bonus = () => begin({ board: "64x64", twists: ["bonus"] });
const beetles = (game) => game.now().extras.length;

test("every fifth fruit brings a beetle", () => {
  const game = bonus();
  expect(Array.from({ length: 10 }, () => beetles(game.feed(1)))).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 1, 2]);
});

test("it stays 20 steps", () => {
  const game = bonus().feed(5).fruitAt([0, 0]).extraAt([1, 1]);
  expect([beetles(game.step(19)), beetles(game.step())]).toEqual([1, 0]);
});

test.each([
  [1, 100],
  [2, 95],
  [20, 5],
])("caught on step %i it is worth %i, and adds no length", (steps, points) => {
  const game = bonus()
    .feed(5)
    .fruitAt([0, 0])
    .extraAt([21 + steps, 32])
    .step(steps);
  expect([game.now().score, game.cells().length, beetles(game)]).toEqual([50 + points, 8, 0]);
});

test("it gives way to fruit when there is no other cell", () => {
  const game = bonus().feed(5).fruitAt().extraAt([1, 1]);
  game.state.bodies.fill(1);
  growFruit(game.state);
  expect(game.now()).toMatchObject({ fruit: [[1, 1]], extras: [] });
});

/** Eats a fruit and then the lemon, over and over, and counts the beetles that this brings. */
function beetlesFarmed(game, rounds) {
  const born = new Set();
  for (let round = 0; round < rounds; round++) {
    game.feed(1).fruitAt([0, 0]);
    for (const { twist, bornAt } of game.state.extras) if (twist === "bonus") born.add(bornAt);
    game.state.extras.sort((a, b) => b.twist.localeCompare(a.twist));
    game.extraAt([game.head()[0] + 1, 32]).step();
  }
  return born.size;
}

const withLemons = (revision) => begin({ board: "64x64", twists: ["bonus", "sour"] }, 1, revision);

test("with lemons, a fruit counts only if it brings a length not reached before", () => {
  const game = withLemons(2);
  expect(beetlesFarmed(game, 15)).toBe(0);
  expect(game.cells()).toHaveLength(3);
  const beetles = () => game.now().extras.filter(({ twist }) => twist === "bonus").length;
  expect([game.feed(4) && beetles(), game.feed(1) && beetles()]).toEqual([0, 1]);
});

test("by revision 1 every fruit counts", () => {
  expect(beetlesFarmed(withLemons(1), 15)).toBe(3);
});

test("only a set-up with both twists plays revision 2", () => {
  const revisions = [[], ["bonus"], ["sour"], ["bonus", "sour"]].map(
    (twists) => begin({ twists }).run.revision,
  );
  expect(revisions).toEqual([1, 1, 1, 2]);
  expect(begin({ mode: "duel", twists: ["bonus", "sour"] }).run.revision).toBe(1);
});
