import { describe, expect, test } from "vitest";
import { advance } from "../../../../src/engine/run.ts";
import { POISON } from "../../../../src/games/snake/rules/board.ts";
import { cellAt } from "../../../../src/games/snake/rules/grid.ts";
import { duel } from "./duelling.ts";
import { begin, maze } from "./support.ts";

/** The head starts at 3,3, going right, with a wall at 5,3. */
const YARD = maze("........ ........ ........ ...>.#.. ........ ........ ........ ........");
const inYard = (choices = {}) => begin({ maze: YARD, ...choices }).fruitAt([0, 7]);
const next = ({ run, state }) => advance(run.rules, state);
const causes = ({ state }) => state.snakes.map((snake) => snake.crash ?? false);

describe("the cause of a crash", () => {
  test("the edge, a wall, or the snake itself", () => {
    expect(causes(inYard().go("uuuu"))).toEqual(["edge"]);
    expect(causes(inYard().go("rr"))).toEqual(["wall"]);
    expect(causes(inYard().go("dr").feed(2).go("dlu"))).toEqual(["self"]);
  });

  test("poison", () => {
    const game = inYard();
    game.state.holds[cellAt(game.state, [3, 2])] = POISON;
    expect(causes(game.go("u"))).toEqual(["poison"]);
  });

  test("a lemon that leaves too little of the snake", () => {
    const game = inYard({ twists: ["sour"] });
    expect(causes(game.extraAt([3, 2]).go("u").extraAt([3, 1]).go("u"))).toEqual(["lemon"]);
  });

  test("the rival's body", () => {
    const laid = (...bodies) =>
      duel()
        .fruitAt([0, 11])
        .lay(...bodies);
    expect(causes(laid("4,5 3,5 2,5", "5,4 5,5 5,6").step())).toEqual(["rival", false]);
  });
});

describe("a step's events", () => {
  test("a turn is a near miss only if going straight on would have been fatal", () => {
    expect(next(inYard())).toEqual([]);
    expect(next(inYard().give("up"))).toEqual([{ type: "turned", seat: 0, nearMiss: false }]);
    expect(next(inYard().step().give("up"))).toEqual([{ type: "turned", seat: 0, nearMiss: true }]);
    expect(
      next(
        inYard({ twists: ["peaceful"] })
          .step()
          .give("up"),
      ),
    ).toMatchObject([{ nearMiss: false }]);
  });

  test("a turn into something is only a crash", () => {
    expect(next(inYard().go("urr").give("down"))).toEqual([{ type: "crashed", seat: 0 }]);
  });

  test("the head comes out where it ate, or at the other portal", () => {
    expect(next(inYard().fruitAt([4, 3]))).toEqual([{ type: "ate", seat: 0, cell: 28, exit: 28 }]);
    const portals = inYard({ twists: ["portals"] }).fruitAt([4, 3, { pair: 0 }], [1, 1, { pair: 0 }]);
    expect(next(portals)).toEqual([{ type: "ate", seat: 0, cell: 28, exit: 9 }]);
  });

  test("an extra's points are what the score changed by", () => {
    const sour = () => inYard({ twists: ["sour"] });
    expect(next(sour().extraAt([4, 3]))).toMatchObject([{ type: "ateExtra", points: 0 }]);
    expect(next(sour().go("dr").feed(1).extraAt([6, 4]))).toMatchObject([{ type: "ateExtra", points: -10 }]);
    const bonus = begin({ twists: ["bonus"] })
      .feed(5)
      .fruitAt([0, 0]);
    const [x, y] = bonus.head();
    expect(next(bonus.extraAt([x + 1, y]))).toMatchObject([{ type: "ateExtra", points: 100 }]);
  });
});
