import { expect, test } from "vitest";
import { addDays } from "../../../src/engine/days.ts";
import { playOut, replayOf } from "../../../src/engine/playback.ts";
import { today } from "../../../src/game/daily.ts";
import { snake } from "../../../src/games/snake/index.ts";
import { solvedRun } from "../../../src/games/snake/rules/journey/solution.ts";
import { dayOf, dayShownOf, newDaily, newRace } from "../../../src/session/active-run.ts";
import { raceResultOf } from "../../../src/session/race.ts";
import { begin } from "../games/snake/support.ts";

/** The result of one run against another's ghost. */
function race(own, theirs) {
  const ghost = { replay: replayOf(theirs), score: theirs.state.score, sender: undefined, file: "" };
  const { winner, margin } = raceResultOf({ ...newRace(snake, ghost), run: own });
  return [winner, margin.key, margin.values];
}

const cutShort = (run) => playOut({ ...replayOf(run), ticks: run.state.tick - 1 });

test("a race is won on points, and the same score is a draw", () => {
  const after = (steps) => begin({ board: "10x10" }, 5).step(steps).run;
  expect(race(after(7), after(0))).toEqual(["player", "race.byPoints", { points: 10 }]);
  expect(race(after(0), after(7))).toEqual(["ghost", "race.byPoints", { points: 10 }]);
  expect(race(after(1), after(0))[0]).toBeUndefined();
});

test("in a level, finishing comes before points", () => {
  const solved = solvedRun(1);
  const unfinished = cutShort(solved);
  unfinished.state.score = solved.state.score + 50;
  expect(race(unfinished, solved)).toEqual(["ghost", "race.byFinishing", {}]);
  expect(race(solved, cutShort(solved))).toEqual(["player", "race.byFinishing", {}]);
});

test("of two who finish a level with one score, the quicker wins, and a puzzle counts moves", () => {
  const [level, puzzle] = [solvedRun(1), solvedRun(4)];
  const slower = { ...level, state: { ...level.state, elapsedMs: level.state.elapsedMs + 1500 } };
  expect(race(slower, level)).toEqual(["ghost", "race.bySeconds", { seconds: 1.5 }]);
  const shorter = { ...puzzle, commands: puzzle.commands.slice(2) };
  expect(race(shorter, puzzle)).toEqual(["player", "race.byMoves", { moves: 2 }]);
  expect(race(puzzle, puzzle)[0]).toBeUndefined();
});

test("a race against a past day's challenge is shown as that day, and does not count for it", () => {
  const day = addDays(today(), -40);
  const against = (run) => newRace(snake, { replay: replayOf(run), score: 0, sender: undefined, file: "" });
  const late = against(newDaily(snake, snake.daily, day).run);
  expect([dayShownOf(late), dayOf(late)]).toEqual([day, undefined]);
  expect(dayShownOf(against(begin({ board: "10x10" }, late.run.seed).run))).toBeUndefined();
});
