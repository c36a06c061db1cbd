import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIRECTIONS, OPPOSITE } from "../../../../src/engine/direction.ts";
import { giveCommand } from "../../../../src/engine/run.ts";
import { controller, graceMs } from "../../../../src/games/snake/definition/controller.ts";
import { MAZES } from "../../../../src/games/snake/rules/mazes.ts";
import { createRival } from "../../../../src/games/snake/rules/rival/index.ts";
import { TWISTS } from "../../../../src/games/snake/rules/twists/index.ts";
import { duel } from "./duelling.ts";
import { begin, configOf, maze, SEEDED } from "./support.ts";

const CORNER = [11, 11];
/** At the default speed, each half of a rest is this many steps. */
const HALF_REST = 6;

function turnedRound({ width, height }, points) {
  return points.map(([x, y]) => [width - 1 - x, height - 1 - y]);
}

/** Ends a round by driving one seat, or both, over the edge. */
function crash(game, ...seats) {
  const [first, second] = [0, 1].map((seat) => {
    const y = 4 * seat + 2;
    return seats.includes(seat) ? `0,${y} 1,${y} 2,${y}` : `3,${y} 4,${y} 5,${y}`;
  });
  return game.lay(first, second).fruitAt([7, 7]).step();
}

describe("a step", () => {
  test("moves both snakes, each by its own commands", () => {
    const game = duel().fruitAt(CORNER);
    expect(game.heads()).toEqual([
      [8, 7],
      [3, 4],
    ]);
    expect(game.both("dl", "ur").heads()).toEqual([
      [7, 8],
      [4, 3],
    ]);
  });

  test.each([
    ["enter one cell", "4,5 3,5 2,5", "6,5 7,5 8,5"],
    ["enter one cell from the side", "4,5 3,5 2,5", "5,4 5,3 5,2"],
    ["would pass through each other", "4,5 3,5 2,5", "5,5 6,5 7,5"],
    ["hit different things", "0,5 1,5 2,5", "1,4 1,3 1,2"],
  ])("is a draw when the heads %s", (_, first, second) => {
    const game = duel().lay(first, second).fruitAt(CORNER).step();
    expect(game.crashed()).toEqual([true, true]);
    expect(game.now()).toMatchObject({ wins: [0, 0], outcome: null });
  });

  test("gives a fruit that both reach at once to neither", () => {
    const game = duel().lay("4,5 3,5 2,5", "6,5 7,5 8,5").fruitAt([5, 5]).step();
    expect(game.now()).toMatchObject({ wins: [0, 0], fruit: [[5, 5]] });
  });

  describe.each([0, 1])("lets seat %i", (seat) => {
    const chasing = () => {
      const bodies = ["4,5 3,5 2,5", "5,3 5,4 5,5"];
      return duel().lay(bodies[seat], bodies[1 - seat]);
    };

    test("enter the cell that the other's tail leaves", () => {
      expect(chasing().fruitAt(CORNER).step().heads()[seat]).toEqual([5, 5]);
    });

    test("crash into a tail that stays because its snake eats", () => {
      expect(chasing().fruitAt([5, 2]).step().crashed()).toEqual([seat === 0, seat === 1]);
    });
  });

  test("lets both eat, for length and no points", () => {
    const game = duel({ fruit: 3 }).fruitAt([7, 7], [4, 4], CORNER).step();
    expect(game.state.snakes.map(({ length }) => length)).toEqual([4, 4]);
    expect(game.now().score).toBe(0);
    expect(game.now().fruit).toHaveLength(3);
  });
});

describe("the starts", () => {
  const expectHalfTurn = (game) => {
    const [first, second] = game.now().snakes;
    expect(second).toEqual({ cells: turnedRound(game.state, first.cells), heading: OPPOSITE[first.heading] });
    expect(first.cells[0][1]).toBeGreaterThan(second.cells[0][1]);
  };

  test("are half a turn apart on every board, with the first seat's the lower", () => {
    const side = fc.integer({ min: 8, max: 64 });
    const property = fc.property(side, side, (w, h) => expectHalfTurn(duel({ board: `${w}x${h}` })));
    fc.assert(property, {
      ...SEEDED,
      numRuns: 30,
      examples: [
        [8, 8],
        [9, 9],
      ],
    });
  });

  test("are half a turn apart in every built-in maze", () => {
    for (const { maze } of MAZES) expectHalfTurn(duel({ maze }));
  });

  test("face each other in a maze that is only the same from left to right", () => {
    const game = duel({ maze: maze(`#......# ..>..... ${"........ ".repeat(6)}`) });
    expect(game.heads()).toEqual([
      [5, 1],
      [2, 1],
    ]);
  });

  test("are swapped each round in a lopsided maze, and the seed decides who has which first", () => {
    const lopsided = { maze: maze(`#....... ..>..... ${"........ ".repeat(6)}`) };
    const game = duel(lopsided);
    const heads = game.heads();
    expect(crash(game, 0, 1).step(HALF_REST).heads()).toEqual([...heads].reverse());
    const firsts = Array.from({ length: 12 }, (_, seed) => String(duel(lopsided, seed).heads()[0]));
    expect(new Set(firsts).size).toBe(2);
  });

  test("must both fit, or the maze is refused", () => {
    const cramped = maze(`........ ..>..### ........ ${"######## ".repeat(5)}`);
    expect(() => duel({ maze: cramped })).toThrow("no room for a second snake");
  });
});

describe("a match", () => {
  test("rests on the crash, then on the new start, and keeps a turn made there", () => {
    const game = duel();
    const starts = game.now().snakes;
    const wreck = crash(game, 0).now().snakes;
    expect(game.step(HALF_REST - 1).now().snakes).toEqual(wreck);
    expect(game.step().now()).toMatchObject({ snakes: starts, wins: [0, 1] });
    expect(game.give("down").step(HALF_REST).now().snakes).toEqual(starts);
    expect(game.step().heads()).toEqual([
      [8, 8],
      [4, 4],
    ]);
  });

  test.each([
    ["won", 1, [3, 2]],
    ["lost", 0, [2, 3]],
  ])("is %s by the first seat when one has three rounds, draws aside", (outcome, loser, wins) => {
    const game = duel();
    for (const seats of [[0], [1], [0, 1], [1], [0], [0, 1]]) crash(game, ...seats).step(2 * HALF_REST);
    expect(game.now()).toMatchObject({ outcome: null, wins: [2, 2] });
    expect(crash(game, loser).now()).toMatchObject({ outcome, wins });
  });

  test("waits for a saving turn from a person, but not from the computer", () => {
    const grace = (rival) => graceMs(duel({ rival }).lay("3,2 4,2 5,2", "0,6 1,6 2,6").state);
    expect([grace("human"), grace("hard")]).toEqual([80, 0]);
  });

  test("against the computer gives every key to the first seat", () => {
    const press = (rival) =>
      controller(configOf({ mode: "duel", rival }))
        .onIntent({ kind: "press", control: "up", seat: 1 }, begin({ mode: "duel" }).state)
        .at(-1);
    expect([press("human"), press("easy")]).toEqual([["up", 1], ["up"]]);
  });
});

describe("twists", () => {
  test("that are for one player are dropped", () => {
    const kept = (twist) => configOf({ mode: "duel", twists: [twist] }).twists.includes(twist);
    expect(Object.keys(TWISTS).filter((twist) => !kept(twist))).toEqual(["bonus", "peaceful", "mirror"]);
  });

  test("wrap lets heads meet across the edge", () => {
    const game = duel({ twists: ["wrap"] })
      .lay("11,5 10,5 9,5", "1,5 2,5 3,5")
      .fruitAt(CORNER)
      .step();
    expect(game.crashed()).toEqual([true, true]);
  });

  test("portals swap two heads that enter both ends at once", () => {
    const game = duel({ twists: ["portals"] }).fruitAt([7, 7, { pair: 0 }], [4, 4, { pair: 0 }]);
    expect(game.step().heads()).toEqual([
      [4, 4],
      [7, 7],
    ]);
    expect(game.crashed()).toEqual([false, false]);
  });

  test("twin turns round only the snake that eats", () => {
    expect(
      duel({ twists: ["twin"] })
        .fruitAt([4, 4])
        .step()
        .heads(),
    ).toEqual([
      [7, 7],
      [1, 4],
    ]);
  });

  test("sour fruit loses the round for a snake of two", () => {
    const game = duel({ twists: ["sour"] })
      .lay("4,2 3,2 2,2", "4,6 3,6")
      .fruitAt(CORNER)
      .extraAt([5, 6]);
    expect(game.step().now().wins).toEqual([1, 0]);
  });

  test("fog is lit round both heads", () => {
    const { state } = duel({ twists: ["fog"] }).fruitAt(CORNER);
    const lit = ([x, y]) => TWISTS.fog.light(state).has(y * 12 + x);
    expect(
      [
        [8, 10],
        [3, 1],
        [11, 0],
      ].map(lit),
    ).toEqual([true, true, false]);
  });
});

describe("neither seat has an advantage", () => {
  /** Where items appear is chance, so the mirror is dealt the game's own, turned round. */
  function dealMirrored({ state }, mirror) {
    const flip = (item) => ({ ...item, cell: state.holds.length - 1 - item.cell });
    mirror.state.holds.set([...state.holds].reverse());
    Object.assign(mirror.state, { fruit: state.fruit.map(flip), extras: state.extras.map(flip) });
  }

  test("swapping the seats' mirrored commands mirrors every step and the outcome", () => {
    const grounds = fc.constantFrom({ board: "8x8" }, { board: "9x11" }, { maze: MAZES[11].maze });
    const twists = fc.subarray(["wrap", "portals", "twin", "runaway", "fog", "sour"], { maxLength: 1 });
    const slips = fc.array(fc.option(fc.constantFrom(...DIRECTIONS), { freq: 2 }), { minLength: 7 });
    const property = fc.property(grounds, twists, fc.nat(), slips, (ground, twists, seed, slips) => {
      const [game, mirror] = [0, 1].map(() => duel({ ...ground, twists, fruit: 3 }, seed));
      const players = [0, 1].map((seat) => createRival(game.state.config, "easy", seat));
      while (game.state.outcome === null && game.state.tick < 150) {
        dealMirrored(game, mirror);
        for (const [seat, player] of players.entries()) {
          const beat = game.state.tick + 3 * seat;
          const way = (beat % 11 === 0 && slips[beat % slips.length]) || player(game.state);
          giveCommand(game.run, [way, seat]);
          giveCommand(mirror.run, [OPPOSITE[way], 1 - seat]);
        }
        const bodies = game
          .step()
          .now()
          .snakes.map(({ cells }) => turnedRound(game.state, cells));
        const { snakes, wins } = mirror.step().now();
        expect(String([snakes[1].cells, snakes[0].cells, wins[1], wins[0]])).toBe(
          String([...bodies, ...game.state.match.wins]),
        );
      }
      expect(mirror.state.outcome).toBe({ won: "lost", lost: "won" }[game.state.outcome] ?? null);
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });
});
