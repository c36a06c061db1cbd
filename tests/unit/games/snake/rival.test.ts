import { describe, expect, test } from "vitest";
import { playOut, replayOf } from "../../../../src/engine/playback.ts";
import { seedRandom } from "../../../../src/engine/random.ts";
import { giveCommand } from "../../../../src/engine/run.ts";
import { controller } from "../../../../src/games/snake/definition/controller.ts";
import { MAZES } from "../../../../src/games/snake/rules/mazes.ts";
import { createRival } from "../../../../src/games/snake/rules/rival/index.ts";
import { playMatch } from "../../../bench/rival-match.ts";
import { duel } from "./duelling.ts";

const STRENGTHS = ["easy", "medium", "hard"];
const SMALL = { board: "8x8" };

/** The ways that the second seat takes from one position, over enough ticks to see its dice and its moods. */
function choicesOf(strength, { state }) {
  const rival = createRival(state.config, strength, 1);
  return Array.from({ length: 200 }, (_, tick) => rival({ ...state, tick }));
}

function waysOf(strength, game) {
  return [...new Set(choicesOf(strength, game))].sort();
}

describe("through the controller", () => {
  /** The first seat is played by a fixed script. `controllerFor` is asked before each step. */
  function play(rival, controllerFor) {
    const game = duel({ ...SMALL, rival }, 5);
    while (game.state.outcome === null) {
      game.give(["up", "left", "down", "right"][(game.state.tick >> 1) % 4]);
      for (const command of controllerFor(game.state.config).beforeStep(game.state))
        giveCommand(game.run, command);
      game.step();
    }
    return game.run;
  }

  test.each(STRENGTHS)("%s is recorded as commands, which replay without it", (strength) => {
    const run = play(strength, controller);
    expect(run.commands.filter(([, , seat]) => seat === 1).length).toBeGreaterThan(3);
    expect(playOut(replayOf(run)).state).toEqual(run.state);
  });

  test.each(STRENGTHS)("%s plays the same game however often it is paused", (strength) => {
    const kept = controller(duel({ ...SMALL, rival: strength }).state.config);
    expect(play(strength, controller).commands).toEqual(play(strength, () => kept).commands);
  });

  test("it keeps out of a duel between people, and out of the rests", () => {
    const commands = ({ state }) => controller(state.config).beforeStep(state);
    expect(commands(duel())).toEqual([]);
    expect(commands(duel({ rival: "hard" }).lay("0,2 1,2 2,2", "5,6 6,6 7,6").step())).toEqual([]);
  });
});

describe("what it sees", () => {
  test.each(STRENGTHS)("%s changes nothing, and ignores queued turns and the run's generator", (strength) => {
    const watch = (rival, seat) => (state) => {
      const altered = { ...structuredClone(state), random: seedRandom(0) };
      altered.snakes[1 - seat].turns.splice(0, 2, "up", "left");
      const before = JSON.stringify(altered);
      const way = rival(altered);
      expect([way, JSON.stringify(altered)]).toEqual([rival(state), before]);
      return way;
    };
    expect(playMatch(SMALL, 3, ["easy", strength], watch).run.state.outcome).not.toBeNull();
  });

  describe("of a body that lies across its way to the fruit, far from every light", () => {
    const across = (twists, tail) =>
      duel({ board: "24x24", twists })
        .lay(`12,0 12,1 12,2 12,3 12,4${tail}`, "6,12 5,12 4,12")
        .fruitAt([14, 12]);
    const wall = Array.from({ length: 19 }, (_, index) => ` 12,${index + 5}`).join("");
    const long = `${wall} 11,23 10,23 9,23`;

    test.each(STRENGTHS)("%s knows nothing in fog", (strength) => {
      expect(choicesOf(strength, across(["fog"], long))).toEqual(choicesOf(strength, across(["fog"], "")));
    });

    test("Medium takes account without fog", () => {
      expect(choicesOf("medium", across([], long))).not.toEqual(choicesOf("medium", across([], "")));
    });
  });
});

describe("its strengths", () => {
  test("Easy sometimes turns late for a fruit, and Medium never does", () => {
    const game = duel().lay("3,10 2,10 1,10", "5,3 4,3 3,3").fruitAt([5, 1]);
    expect(waysOf("medium", game)).toEqual(["up"]);
    expect(waysOf("easy", game)).toContain("right");
    expect(choicesOf("easy", game).filter((way) => way === "up").length).toBeGreaterThan(150);
  });

  test("Easy follows a fruit into a pocket, which Medium and Hard keep out of", () => {
    const coil = "0,2 1,2 2,2 2,1 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0";
    const game = duel().lay("8,9 7,9 6,9", coil).fruitAt([0, 1]);
    expect(waysOf("easy", game)).toContain("up");
    expect([waysOf("medium", game), waysOf("hard", game)]).toEqual([["down"], ["down"]]);
  });

  test.each(["medium", "hard"])("%s will not risk a head-on meeting for a fruit", (strength) => {
    const game = duel().lay("4,5 3,5 2,5", "6,5 7,5 8,5").fruitAt([5, 5]);
    expect(waysOf(strength, game)).not.toContain("left");
  });

  test("Hard shuts in a snake that runs along the edge, where Medium goes for the fruit", () => {
    const game = duel().lay("4,0 3,0 2,0", "6,1 5,1 4,1 3,1 2,1 1,1 0,1 0,2 0,3 0,4 0,5 0,6").fruitAt([6, 4]);
    expect(waysOf("medium", game)).toEqual(["down"]);
    expect(choicesOf("hard", game)[0]).toBe("up");
  });

  test.each([
    ["hard", "medium"],
    ["medium", "easy"],
  ])("%s beats %s in most matches, from either seat", (stronger, weaker) => {
    const wins = [0, 1, 2, 3, 4, 5].filter((seed) => {
      const strengths = seed % 2 ? [weaker, stronger] : [stronger, weaker];
      return playMatch({ board: "10x10" }, seed, strengths).run.state.outcome === (seed % 2 ? "lost" : "won");
    });
    expect(wins.length).toBeGreaterThan(3);
  });
});

describe("with twists and mazes", () => {
  const FAR = "3,10 2,10 1,10";

  test("it takes the short way across a wrapping edge", () => {
    const game = duel({ twists: ["wrap"] })
      .lay("6,6 5,6 4,6", "9,0 8,0 7,0")
      .fruitAt([9, 11]);
    expect(waysOf("medium", game)).toEqual(["up"]);
  });

  test("it refuses a portal that comes out in a trap", () => {
    const coil = "0,2 0,1 1,1 1,0 2,0 3,0 4,0 5,0";
    const towards = (exit) =>
      duel({ twists: ["portals"] })
        .lay(coil, "7,7 6,7 5,7")
        .fruitAt([8, 7, { pair: 0 }], [...exit, { pair: 0 }]);
    expect(waysOf("medium", towards([9, 3]))).toEqual(["right"]);
    expect(waysOf("medium", towards([0, 0]))).not.toContain("right");
  });

  test("it refuses a twin fruit while its tail is shut in", () => {
    const facing = (twists) => duel({ twists }).lay(FAR, "0,2 0,1 1,1 1,0 0,0").fruitAt([0, 3]);
    expect(waysOf("medium", facing([]))).toEqual(["down"]);
    expect(waysOf("medium", facing(["twin"]))).toEqual(["right"]);
  });

  test("it goes round a sour fruit", () => {
    const game = duel({ twists: ["sour"] })
      .lay(FAR, "5,3 4,3 3,3")
      .fruitAt([8, 3])
      .extraAt([6, 3]);
    expect(waysOf("medium", game)).toEqual(["down", "up"]);
  });

  test.each([
    ["runaway fruit", { ...SMALL, twists: ["runaway"], fruit: 3 }],
    ["every twist", { ...SMALL, twists: ["wrap", "portals", "twin", "runaway", "fog", "sour"] }],
    ["the narrowest maze", { maze: MAZES.at(-1).maze }],
  ])("equals finish a match with %s", (_, choices) => {
    for (const strength of STRENGTHS)
      expect(playMatch(choices, 2, [strength, strength]).run.state.outcome).not.toBeNull();
  });
});
