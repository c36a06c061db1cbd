import { describe, expect, test } from "vitest";
import { nearestOf } from "../../../src/app/prizes.ts";
import { SIDEWAYS } from "../../../src/engine/direction.ts";
import { readSetupLink } from "../../../src/engine/link.ts";
import { readReplayFile } from "../../../src/engine/replay-file.ts";
import { advance, giveCommand, startRun } from "../../../src/engine/run.ts";
import { allRules, autopilotRun, solvedRun } from "../../../src/games/headless.ts";
import { PICTURES as SNAKE_PICTURES } from "../../../src/games/snake/art/collection.ts";
import { LEVEL_NUMBERS } from "../../../src/games/snake/definition/journey-progress.ts";
import { snake } from "../../../src/games/snake/index.ts";
import { dailyChallenge } from "../../../src/games/snake/rules/daily/challenge.ts";
import { neighbour, stepsBetween } from "../../../src/games/snake/rules/grid.ts";
import { MAZES } from "../../../src/games/snake/rules/mazes.ts";
import { headOf } from "../../../src/games/snake/rules/snake.ts";
import { PICTURES as TANK_PICTURES } from "../../../src/games/tanks/art/collection.ts";
import { PAINTS, paintOf } from "../../../src/games/tanks/art/tank/paints.ts";
import { tanks } from "../../../src/games/tanks/index.ts";
import { THEMES } from "../../../src/render/theme.ts";
import { newTally, runFeatsOf, tallyStep } from "../../../src/session/tally.ts";
import { highest, recordsOf } from "../../../src/storage/progress.ts";
import { PEOPLE, playAs } from "../../bench/arena-players.ts";
import { NEWCOMERS } from "../../bench/newcomers.ts";
import { playMatch } from "../../bench/rival-match.ts";
import { playAlone } from "../../bench/snake-player.ts";
import { startWavesRun } from "../../bench/tank-players.ts";
import { begin, configOf } from "../games/snake/support.ts";
import { GOLDEN } from "../golden.ts";
import { allPrizes, earnedIn, earnedKeys, GAMES } from "./support.ts";

const golden = (name) => readReplayFile(GOLDEN.find((one) => one.name === name).text, allRules).replay;
const progressOf = (...earned) => highest(earned.flatMap(recordsOf));
const alone = (choices, fruit, seed = 1) =>
  earnedIn(playAlone({ board: "16x16", ...choices }, seed, fruit).run);

function daily(day, fruit) {
  const { config, seed } = dailyChallenge(day);
  return earnedIn(playAlone(config, seed, fruit).run, { type: "daily", day });
}

/** What the first Arena earns in which a scripted person does this feat. */
function inArena(feat) {
  for (let seed = 0; seed < 100; seed++) {
    const earned = earnedIn(playAs(PEOPLE.practised, { rival: "easy", board: "16x16" }, seed));
    if (earnedKeys(progressOf(earned)).includes(feat)) return earned;
  }
}

/** Heads straight for a beetle, or else for the fruit. Nothing can hurt it. */
function chaseBeetles(seed, steps) {
  const config = configOf({ board: "10x10", twists: ["bonus", "peaceful", "wrap"] });
  const run = startRun(snake.rules, { config, seed, revision: snake.rules.revision(config) });
  const { state } = run;
  while (state.tick < steps) {
    const [[own], [{ cell }]] = [state.snakes, [...state.extras, ...state.fruit]];
    const distance = (way) => stepsBetween(state, neighbour(state, headOf(own), way), cell);
    giveCommand(
      run,
      [own.heading, ...SIDEWAYS[own.heading]].sort((a, b) => distance(a) - distance(b)).slice(0, 1),
    );
    advance(snake.rules, state);
  }
  return run;
}

/** Stays under the lowest enemy that is still far away, and rolls aside from one that is near. */
function playOriginal(seed, steps) {
  const run = startRun(tanks.rules, { config: { mode: "original" }, seed, revision: 1 });
  const { state } = run;
  while (state.outcome === null && state.tick < steps) {
    const [{ x, y }] = state.tanks;
    const threat = state.enemies.find(
      (one) => Math.abs(one.y - y) < 170 && Math.abs(one.x - x) < one.size / 2 + 55,
    );
    const target = state.enemies.find((one) => one.y < y - 250);
    if (threat) giveCommand(run, [threat.x > x ? "left" : "right"]);
    else if (state.tick % 5 === 0) giveCommand(run, [(target?.x ?? 400) < x ? "left" : "right"]);
    advance(tanks.rules, state);
  }
  return run;
}

test("every feat and every thing is earned by playing", () => {
  const progress = progressOf(
    ...LEVEL_NUMBERS.map((level) => earnedIn(solvedRun(level))),
    earnedIn(autopilotRun("10x10", 1).run),
    alone({ twists: ["bonus", "sour", "fog"], speed: 25 }, 20),
    earnedIn(chaseBeetles(1, 400)),
    alone({ twists: ["keys"] }, 6),
    alone({ mode: "speed-up" }, 20),
    alone({ mode: "orchard", level: "advanced" }, 10),
    alone({ maze: MAZES[0].maze }, 35),
    daily("2027-01-11", 10),
    daily("2027-01-12", 61),
    daily("2027-01-13", 10),
    earnedIn(playMatch({ board: "10x10", rival: "human" }, 1, ["easy", "easy"]).run),
    earnedIn(playMatch({ board: "10x10", rival: "hard" }, 7, ["hard", "hard"]).run),
    ...["feat:survivor", "feat:roadblock"].map(inArena),
    earnedIn(playOriginal(1, 4000)),
    earnedIn(golden("tanks-waves-2-cadet")),
    earnedIn({ ...golden("tanks-waves-2-captain-co-op"), ticks: 7000 }),
  );
  const locked = allPrizes(progress).filter(({ isEarned }) => !isEarned);
  expect(locked.map(({ key, goal }) => `${key} ${goal.reached}/${goal.target}`)).toEqual([]);
}, 60_000);

test.each(Object.keys(NEWCOMERS))("a newcomer's first unlock comes within three minutes: %s", (way) => {
  expect(NEWCOMERS[way](1)).toBeLessThan(180);
});

test("a new player has the free things and nothing else", () => {
  const owned = allPrizes(new Map()).filter(({ isEarned }) => isEarned);
  expect(owned.map(({ id }) => id)).toEqual(["sprout", "berry", "sky", "plum", "local", "apple", "clover"]);
});

test("every prize has a picture, and a link that its game accepts", () => {
  const prizes = allPrizes(new Map());
  expect(Object.keys({ ...SNAKE_PICTURES, ...TANK_PICTURES }).sort()).toEqual(
    prizes.map(({ key }) => key).sort(),
  );
  for (const { game, goal } of prizes) {
    const [path, query] = goal?.link.slice(2).split("?") ?? [];
    if (path === game.rules.game)
      expect(readSetupLink(game.rules, new URLSearchParams(query)).config).toBeDefined();
    else if (goal) expect(Object.keys(game.screens.routes)).toContain(path);
  }
});

test("the nearest locked thing is one of the game that was played", () => {
  const prizes = allPrizes(
    new Map([
      ["feat:beetles", 2],
      ["feat:feast", 49],
      ["level:1", 100],
    ]),
  );
  expect(GAMES.map((game) => nearestOf(prizes, game).key)).toEqual(["fruit:strawberry", "paint:bluebird"]);
});

test.each(Object.entries(THEMES))("two tanks always differ, in %s", (_, theme) => {
  for (const paint of [...Object.keys(PAINTS), "unknown", "constructor"]) {
    const [first, second] = [0, 1].map((seat) => paintOf(seat, { theme, outfit: { paint } }));
    expect(first.body).not.toBe(second.body);
    expect(first.print).not.toBe(second.print);
  }
});

describe("what is not the player's own doing, or not at full pace, counts for nothing", () => {
  test("a rival's fruit and rounds", () => {
    const { run } = playMatch({ board: "10x10", rival: "hard" }, 3, ["easy", "hard"]);
    const idle = { ...run, commands: run.commands.filter(([, , seat]) => seat === 1) };
    expect(earnedKeys(progressOf(earnedIn(idle)))).toEqual([]);
    const earned = earnedIn(run);
    expect(earned["feat:duellist"] ?? 0).toBe(run.state.match.wins[0]);
    expect(earned["feat:snack"] ?? 0).toBeLessThan(run.state.eaten);
  });

  test("two people earn only the feat for two", () => {
    const duel = playMatch({ board: "10x10", rival: "human" }, 1, ["medium", "medium"]).run;
    expect(earnedIn(duel)).toEqual({ "feat:company": 3 });
    const battle = earnedIn({ ...golden("tanks-waves-2-captain-co-op"), ticks: 1500 });
    expect(Object.keys(battle)).toEqual(["feat:wingmates"]);
  });

  test("top speed that is put on only for the step that eats", () => {
    const blurAfter = (...commands) => {
      const game = begin({ board: "10x10", speed: 25 });
      return earnedIn(
        game
          .give(...commands)
          .step()
          .give("faster")
          .step(4).run,
      )["feat:blur"];
    };
    expect([blurAfter(), blurAfter("slower")]).toEqual([1, undefined]);
  });

  test("Peaceful and the slow pace earn no feat of nerve, and a puzzle's events none at all", () => {
    expect(Object.keys(alone({ twists: ["peaceful", "fog"], speed: 25 }, 5))).toEqual(["feat:snack"]);
    const run = solvedRun(2);
    expect(earnedIn(run)).toHaveProperty("feat:feast");
    expect(earnedIn({ ...run, config: { ...run.config, pace: "slow" } })).not.toHaveProperty("feat:feast");
    expect(runFeatsOf(snake, solvedRun(4).config)).toEqual([]);
  });
});

test("a hit spoils its whole region, even in the first wave, and no other", () => {
  const { config, state } = startWavesRun();
  function untouched(waves, hitIn) {
    const tally = newTally();
    for (let wave = 1; wave <= waves; wave++) {
      const events = ["wave", ...(wave === hitIn ? ["hit"] : []), "cleared"].map((type) => ({ type, wave }));
      tallyStep(tally, runFeatsOf(tanks, config), events, state);
    }
    return tally.best["feat:untouched"] ?? 0;
  }
  expect([untouched(10, 0), untouched(10, 1), untouched(15, 5), untouched(20, 10)]).toEqual([10, 0, 5, 10]);
});
