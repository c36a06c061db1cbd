import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CORNERS } from "../../../../src/engine/corners.ts";
import { DIRECTIONS } from "../../../../src/engine/direction.ts";
import { readReplayFile } from "../../../../src/engine/replay-file.ts";
import { allRules } from "../../../../src/games/headless.ts";
import { controller, graceMs } from "../../../../src/games/snake/definition/controller.ts";
import { HABITS } from "../../../../src/games/snake/rules/arena/cast.ts";
import { MOST_DRAWS } from "../../../../src/games/snake/rules/arena/settle.ts";
import { matchPlaces } from "../../../../src/games/snake/rules/arena/standings.ts";
import { closingTick } from "../../../../src/games/snake/rules/arena/wall.ts";
import { SPEED, TWIST_NAMES } from "../../../../src/games/snake/rules/choices.ts";
import { MAZES } from "../../../../src/games/snake/rules/mazes.ts";
import { stepMs } from "../../../../src/games/snake/rules/pace.ts";
import { restOf } from "../../../../src/games/snake/rules/rounds.ts";
import { starsOf } from "../../../../src/games/snake/rules/stars.ts";
import { arena } from "./arena-game.ts";
import { begin, configOf, maze } from "./support.ts";

const CORNER = [10, 10];
const [SAFE, ALSO_SAFE] = ["3,8 2,8 1,8", "3,9 2,9 1,9"];

/** Drives these seats over the edge, and the others along their rows. */
function crash(game, ...seats) {
  const bodies = game.state.snakes.map((_, seat) =>
    (seats.includes(seat) ? [0, 1, 2] : [3, 4, 5]).map((x) => `${x},${seat + 1}`).join(" "),
  );
  return game
    .lay(...bodies)
    .fruitAt(CORNER)
    .step();
}

function sitOutRest(game) {
  while (restOf(game.state)) game.step();
  return game;
}

describe("the set-up", () => {
  test("is one person and five rivals on 24×36 unless it says otherwise", () => {
    expect(configOf({ mode: "arena", fruit: 5 })).toEqual({
      mode: "arena",
      board: "24x36",
      speed: 15,
      snakes: 6,
      players: 1,
      rival: "medium",
      fruit: 1,
      twists: [],
    });
  });

  test.each([
    [{ snakes: 1 }, "snakes"],
    [{ snakes: 9 }, "snakes"],
    [{ players: 0 }, "players"],
    [{ players: 5 }, "players"],
    [{ snakes: 2, players: 3 }, "players"],
    [{ rival: "human" }, "rival"],
    [{ snakes: 8, maze: maze(`${"######## ".repeat(5)} #..>...# #......# ########`) }, "8"],
  ])("refuses %j by name", (choices, name) => {
    expect(() => configOf({ mode: "arena", ...choices })).toThrow(name);
  });

  test("has one list for people alone, whatever the rivals' strength", () => {
    const people = { mode: "arena", snakes: 3, players: 3 };
    expect(configOf({ ...people, rival: "human" })).toEqual(configOf({ ...people, rival: "hard" }));
  });

  test("leaves out the twists that make no sense in a crowd", () => {
    const left = TWIST_NAMES.filter(
      (name) => configOf({ mode: "arena", twists: [name] }).twists.length === 0,
    );
    expect(left).toEqual(["portals", "twin", "bonus", "peaceful", "keys", "crates", "mirror"]);
  });

  test.each(["8x8", "8x64", "9x9", "64x8"])("has room for any number of snakes on %s", (board) => {
    for (let snakes = 2; snakes <= 8; snakes++) {
      expect(arena({ board, snakes }).step(3).alive()).toEqual(Array(snakes).fill(true));
    }
  });

  test.each(MAZES)("has room for eight in maze %#", ({ maze }) => {
    expect(arena({ maze, snakes: 8 }).step(3).alive()).not.toContain(false);
  });

  test("puts a fruit three cells ahead of each snake", () => {
    const { state } = arena({ board: "24x36", snakes: 6 }).step(3);
    expect(state.arena.contestants.map(({ fruit }) => fruit)).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test("lets the seed pick the starts and the rivals, with every habit among five", () => {
    const games = Array.from({ length: 30 }, (_, seed) => begin({ mode: "arena" }, seed));
    expect(new Set(games.map((game) => String(game.head()))).size).toBe(6);
    for (const { state } of games) {
      const [person, ...rivals] = state.arena.contestants.map(({ character }) => character);
      expect(person).toBeNull();
      expect(new Set(rivals.map(({ id }) => id)).size).toBe(5);
      expect(new Set(rivals.map(({ habit }) => habit))).toEqual(new Set(HABITS));
    }
  });
});

describe("a knock-out", () => {
  test("turns the snake into fruit, says who did it, and lets the others play on", () => {
    const game = arena().lay("6,4 6,5 6,6", "5,5 4,5 3,5", SAFE).fruitAt(CORNER).step();
    expect(game.alive()).toEqual([true, false, true]);
    expect(game.eventsOf("knockedOut")).toMatchObject([{ seat: 1, cause: "rival", by: 0 }]);
    expect(game.now()).toMatchObject({
      snakes: [
        {
          cells: [
            [6, 3],
            [6, 4],
            [6, 5],
          ],
        },
        { cells: [] },
        {},
      ],
      fruit: [CORNER, [5, 5], [4, 5], [3, 5]],
      score: 50,
      outcome: null,
    });
    expect(game.steer("up", 1)).toBe(false);
    expect(game.both("lddl").now()).toMatchObject({ score: 70, outcome: null });
  });

  test("takes both of two heads that meet, and all of three", () => {
    const heads = ["4,5 3,5 2,5", "6,5 7,5 8,5"];
    const two = arena({ snakes: 4 })
      .lay(SAFE, ...heads, ALSO_SAFE)
      .fruitAt(CORNER)
      .step();
    expect(two.eventsOf("knockedOut")).toMatchObject([
      { seat: 1, cause: "headOn", by: 2 },
      { seat: 2, cause: "headOn", by: 1 },
    ]);
    const three = arena({ snakes: 4 })
      .lay(SAFE, ...heads, "5,4 5,3 5,2")
      .fruitAt(CORNER)
      .step();
    expect(three.alive()).toEqual([true, false, false, false]);
  });

  test("leaves no fruit under a head that took the cell of the tail", () => {
    const game = arena().lay("2,4 2,3 2,2", "0,5 1,5 2,5", SAFE).fruitAt(CORNER).step();
    expect(game.now()).toMatchObject({ fruit: [CORNER, [0, 5], [1, 5]], outcome: null });
  });

  test("means one fruit fewer from then on", () => {
    const game = crash(arena({ snakes: 4 }), 3);
    expect(game.fruitAt().step().now().fruit).toHaveLength(3);
  });
});

describe("the wall", () => {
  test("warns for two seconds, and closes at 30 s", () => {
    const game = arena({ snakes: 2 }).lay("4,3 3,3 3,4", "8,8 7,8 7,9");
    const times = {};
    while (!times.closed) {
      const way = "dlur"[game.state.tick % 4];
      game.fruitAt(CORNER, [9, 1]).both(way, way);
      for (const { type } of game.events.splice(0)) times[type] = game.state.elapsedMs;
    }
    expect(times).toMatchObject({ warned: 28_000, closed: 30_000 });
    expect(game.now().walls).toHaveLength(44);
  });

  test("kills a head, trims a body, and takes the fruit under it", () => {
    const game = arena().lay("1,5 0,5 0,6 0,7", "5,0 5,1 5,2 5,3", SAFE).fruitAt([11, 3], CORNER, [9, 9]);
    game.closeIn(1).steer("right", 1);
    expect(game.step().eventsOf("knockedOut")).toMatchObject([{ seat: 1, cause: "closing", by: null }]);
    expect(game.cells()).toEqual([
      [2, 5],
      [1, 5],
    ]);
    expect(game.now().fruit).toEqual([CORNER, [9, 9], [5, 1], [5, 2]]);
  });

  test("spares a head that gets out on the last step, and its neck grows back", () => {
    const game = arena().lay("0,5 0,6 0,7", SAFE, ALSO_SAFE).fruitAt(CORNER, [9, 1], [8, 1]).closeIn(1);
    expect(graceMs(game.state)).toBe(80);
    expect(game.go("r").cells()).toEqual([[1, 5]]);
    expect(game.step(2).cells()).toEqual([
      [3, 5],
      [2, 5],
    ]);
  });

  test("opens a maze's gates when it takes the last key", () => {
    const rows = `....k....... ............ ..>......g.. ${"............ ".repeat(9)}`;
    const game = arena({ maze: maze(rows) }).lay("3,3 2,3 1,3", SAFE, ALSO_SAFE);
    expect(game.pieces("gate")).toHaveLength(1);
    expect(game.closeIn(1).step().now().pieces).toEqual([]);
  });

  test("fills any board within 150 s at any speed", () => {
    const { state } = arena();
    for (let side = 8; side <= 64; side++) {
      for (let speed = SPEED.min; speed <= SPEED.max; speed++) {
        const sized = { ...state, width: side, height: 64, speed };
        const lastTick = closingTick(sized, { startedAt: 0, closed: Math.ceil(side / 2) - 1 });
        expect(lastTick * stepMs(sized)).toBeLessThan(150_000);
      }
    }
  });
});

describe("a lone run", () => {
  test("scores 10 for the player's own fruit", () => {
    const game = arena().lay("3,3 2,3 1,3", SAFE, ALSO_SAFE).fruitAt([4, 3], [4, 8], [4, 9]).step();
    expect(game.now().score).toBe(10);
    expect(game.now()).not.toHaveProperty("wins");
  });

  test.each([
    ["is lost when the player is out", [0], { outcome: "lost", score: 0 }, [3, 1, 1]],
    ["is won by the last snake moving", [1, 2], { outcome: "won", score: 100 }, [1, 2, 2]],
    ["has not outlasted those that fall with it", [0, 1, 2], { outcome: "lost", score: 0 }, [1, 1, 1]],
  ])("%s", (_, seats, end, places) => {
    const { now, state } = crash(arena(), ...seats);
    expect(now()).toMatchObject(end);
    expect(matchPlaces(state, state.arena)).toEqual(places);
  });

  test("earns none of a maze's stars", () => {
    expect(starsOf({ config: configOf({ mode: "arena", maze: MAZES[0].maze }), score: 5000 })).toBe(0);
  });
});

describe("a match", () => {
  const heads = (game) => game.now().snakes.map(({ cells }) => cells[0]);
  const quarters = (game) =>
    heads(game).map(([x, y]) => Number(x >= game.state.width / 2) + 2 * Number(y >= game.state.height / 2));

  test("starts each person in their own quarter in every round, on the spots of a lone run", () => {
    const setUps = fc.record({
      board: fc.constantFrom("24x36", "36x24", "24x24", "14x18"),
      snakes: fc.integer({ min: 4, max: 8 }),
      players: fc.integer({ min: 2, max: 4 }),
    });
    const property = fc.property(setUps, fc.nat(), (choices, seed) => {
      const game = arena(choices, seed);
      const spots = heads(arena({ ...choices, players: 1 })).sort();
      for (let round = 0; round < 3; round++) {
        expect(quarters(game).slice(0, choices.players)).toEqual(CORNERS.slice(0, choices.players));
        expect(heads(game).sort()).toEqual(spots);
        sitOutRest(crash(game, ...spots.keys()));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("gives the first of three people the start on the right, though another is nearer", () => {
    expect(quarters(arena({ board: "36x24", players: 3 }))).toEqual([1, 0, 2]);
  });

  test("lets the seed deal the rivals' starts", () => {
    const games = Array.from({ length: 30 }, (_, seed) => arena({ snakes: 6, players: 2 }, seed));
    expect(new Set(games.map((game) => String(heads(game)[2]))).size).toBe(4);
  });

  test("goes to the first with three rounds, each on a new board", () => {
    const game = arena({ players: 3 });
    sitOutRest(crash(game.closeIn(1), 0, 2));
    expect(game.now()).toMatchObject({ wins: [0, 1, 0], walls: [], outcome: null });
    expect(game.alive()).toEqual([true, true, true]);
    expect(closingTick(game.state, game.state.arena) - game.state.tick).toBe(150);
    for (const seats of [
      [1, 2],
      [0, 1, 2],
      [0, 2],
      [0, 2],
    ])
      crash(sitOutRest(game), ...seats);
    expect(game.now()).toMatchObject({ wins: [1, 3, 0], outcome: "won", score: 0 });
    expect(game.eventsOf("round").map(({ winner }) => winner)).toEqual([1, 0, null, 1, 1]);
  });

  test("gives a round to the longest rival once no person is left, and can be lost to it", () => {
    const game = arena({ snakes: 4, players: 2 });
    for (let round = 0; round < 3; round++) {
      sitOutRest(game).lay("0,1 1,1 2,1", "0,2 1,2 2,2", SAFE, "4,9 3,9 2,9 1,9").fruitAt(CORNER).step();
    }
    expect(game.now()).toMatchObject({ wins: [0, 0, 0, 3], outcome: "lost" });
  });

  test("ends as it stands after five draws", () => {
    const game = crash(arena({ players: 2 }), 0, 2);
    for (let draw = 0; draw < MOST_DRAWS; draw++) crash(sitOutRest(game), 0, 1, 2);
    expect(game.now()).toMatchObject({ wins: [0, 1, 0], outcome: "won" });
  });
});

describe("a seat", () => {
  const replay = (commands) =>
    JSON.stringify({
      format: "pocket-arcade-replay",
      version: 1,
      game: "snake",
      config: { mode: "arena" },
      seed: 1,
      commands,
      ticks: 1,
    });

  test("in a replay is 0 to 7, and is ignored where nobody has it", () => {
    expect(readReplayFile(replay([[0, "up", 7]]), allRules).replay.commands).toEqual([[0, "up", 7]]);
    expect(() => readReplayFile(replay([[0, "up", 8]]), allRules)).toThrow("0…7");
    expect(DIRECTIONS.filter((way) => arena().steer(way, 7))).toEqual([]);
  });

  test("takes a person's presses, and a rival's takes none", () => {
    const { run, state } = arena({ snakes: 6, players: 3 });
    const { beforeStep, onIntent } = controller(run.config);
    expect(beforeStep(state).map(([, seat]) => seat)).toEqual([3, 4, 5]);
    const pressed = [0, 2, 3].map((seat) => onIntent({ kind: "press", control: "up", seat }, state));
    expect(pressed).toEqual([[["up"]], [["up", 2]], []]);
  });
});
