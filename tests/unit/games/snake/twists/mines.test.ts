import { expect, test } from "vitest";
import { showcase } from "../../../../../src/games/snake/definition/showcase.ts";
import { medalAt } from "../../../../../src/games/snake/rules/daily/targets.ts";
import { begin, inYard } from "../support.ts";

test("it is a wall", () => {
  expect(inYard(". ..>*").step().crash()).toBe("mine");
});

test("a head beside it lights it, and it bursts eight steps later", () => {
  expect(inYard(". ..> . ...*").go("rrr").actions()).toEqual([]);
  const game = inYard(". ..> ...*").step();
  expect(game.actions()).toEqual(["fuse"]);
  expect(game.step(7).pieces("mine")).toHaveLength(1);
  expect(game.go("d").now()).toMatchObject({ pieces: [], outcome: null });
  expect(game.cells()).toHaveLength(3);
});

test("the blast kills a head in its square, and spares one beside that, or a peaceful one", () => {
  const after = (path, choices) => inYard(". ..> ...*", choices).go(path).crash();
  expect(after("rrddlluur")).toBe("blast");
  expect(after("rrdddllur")).toBe("blast");
  expect(after("rrdddllul")).toBeNull();
  expect(after("rrddlluur", { twists: ["peaceful"] })).toBeNull();
});

test("it cuts off a body there, with the points of what is lost", () => {
  const game = inYard(". ..> ...*").feed(8).fruitAt([11, 8]);
  expect([game.cells().length, game.now().score]).toEqual([11, 80]);
  game.go("d");
  expect([game.cells().at(-1), game.cells().length, game.now().score]).toEqual([[5, 1], 7, 40]);
  expect(game.events.find(({ type }) => type === "cut")).toMatchObject({ seat: 0, points: -40 });
});

test("a card has the medal of the highest score, which a blast does not take back", () => {
  const { state } = inYard(". ..> ...*").feed(8).fruitAt([11, 8]).go("d");
  const day = "2026-12-25";
  expect([state.score, state.highestScore].map((score) => medalAt(day, score))).toEqual([0, 1]);
  expect(showcase.medal(state, day)).toBeDefined();
});

test("a blast lights the mines in its square", () => {
  const game = inYard(". ..> ...* ..*").step(8).go("d");
  expect(game.actions()).toEqual(["fuse", "blast", "fuse"]);
});

test("there is one more with every second fruit", () => {
  const game = begin({ twists: ["mines"] });
  expect([0, 1, 1, 2].map((count) => game.feed(count).pieces("mine").length)).toEqual([0, 0, 1, 2]);
});

test("with the beetle, only growth counts", () => {
  expect(begin({ twists: ["mines", "bonus"] }).run.revision).toBe(2);
});

test("a blast that opens a way into a trap leaves the fruit where the snake is", () => {
  const game = inYard("..> .....#*## .....#d## .....#..# .....#..# .....####").go("rrrrrrrrrddd");
  expect(game.now()).toMatchObject({ outcome: null, fruit: [[11, 8]] });
  expect(game.actions()).toEqual(["fuse", "blast"]);
});

test("mirrored snakes pay once for the length that both lose", () => {
  const game = begin({ twists: ["mirror"] })
    .piecesAt("mine", [7, 9], [16, 14])
    .feed(8)
    .fruitAt([0, 0])
    .step();
  expect([game.now().score, ...game.now().snakes.map(({ cells }) => cells.length)]).toEqual([40, 7, 7]);
});
