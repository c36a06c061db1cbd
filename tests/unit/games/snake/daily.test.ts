import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checksum } from "../../../../src/engine/checksum.ts";
import { addDays } from "../../../../src/engine/days.ts";
import {
  bestStreak,
  dailyMedals,
  dailyProgressOf,
  earnedInDaily,
} from "../../../../src/games/snake/definition/daily-progress.ts";
import { streaksOf } from "../../../../src/games/snake/definition/streak.ts";
import { worldOfDaily } from "../../../../src/games/snake/definition/world.ts";
import { TWIST_NAMES } from "../../../../src/games/snake/rules/choices.ts";
import { dailyChallenge } from "../../../../src/games/snake/rules/daily/challenge.ts";
import { CYCLE } from "../../../../src/games/snake/rules/daily/schedule.ts";
import { targetsOfDay } from "../../../../src/games/snake/rules/daily/targets.ts";
import { unsteeredScore, winMedal } from "../../../bench/daily-players.ts";

const daysFrom = (first, length) => Array.from({ length }, (_, day) => addDays(first, day));
const digest = (value) => checksum(JSON.stringify(value));
const cycle = daysFrom("2027-01-11", CYCLE);

describe("a date's challenge", () => {
  test("is that of the first release until 10 January 2027", () => {
    // The figure comes from that release's own code.
    expect(digest(daysFrom("2026-01-01", 375).map(dailyChallenge))).toBe(3585362557);
  });

  test("never changes after that, and nor do its targets or its world", () => {
    const days = [...daysFrom("2026-12-01", 41 + 2 * CYCLE), "1999-12-31", "2400-02-29"];
    expect(
      digest(days.map((day) => [dailyChallenge(day), targetsOfDay(day), worldOfDaily(day)])),
    ).toMatchInlineSnapshot(`1955547311`);
  });

  test("has a set-up of its own for twelve weeks, with a new twist, and a seed of its own after that", () => {
    const configs = cycle.map((day) => dailyChallenge(day).config);
    const newTwists = TWIST_NAMES.slice(TWIST_NAMES.indexOf("keys"), TWIST_NAMES.indexOf("shells") + 1);
    expect(new Set(configs.map(digest)).size).toBe(CYCLE);
    // An older version's runs of these days have none, so they are in another top 10.
    expect(configs.filter(({ twists }) => !twists.some((twist) => newTwists.includes(twist)))).toEqual([]);
    expect(newTwists.filter((twist) => !configs.some(({ twists }) => twists.includes(twist)))).toEqual([]);
    expect(dailyChallenge("2027-04-05").config).toEqual(configs[0]);
    expect(dailyChallenge("2027-04-05").seed).not.toBe(dailyChallenge("2027-01-11").seed);
  });

  test("gets faster from Monday to Sunday, in a week that visits every world", () => {
    const week = daysFrom("2031-03-03", 7);
    expect(week.map((day) => dailyChallenge(day).config.speed)).toEqual([13, 14, 15, 16, 17, 18, 19]);
    expect(new Set(week.map(worldOfDaily)).size).toBe(6);
  });

  test("gives a snake that is never turned less than bronze", () => {
    const days = [...daysFrom("2026-12-21", 21), ...cycle];
    expect(days.filter((day) => unsteeredScore(day) >= targetsOfDay(day)[0])).toEqual([]);
  });

  test.each(["2027-01-06", "2027-02-21"])("has a gold that a script wins on %s", (day) => {
    expect(winMedal(day, 3)).toBeDefined();
  });
});

describe("a run's earnings", () => {
  const day = "2027-01-12";
  const [bronze, , gold] = targetsOfDay(day);
  function standingAfter(attempt) {
    const earned = earnedInDaily({ day, isLate: false, isSteered: true, isSuperseded: false, ...attempt });
    const { counted, medalOf } = dailyProgressOf(new Map(Object.entries(earned)));
    return [counted.has(day), medalOf(day)];
  }

  test.each([
    ["below bronze", { score: bronze - 10 }, false, 0],
    ["at bronze", { score: bronze }, true, 1],
    ["at gold", { score: gold }, true, 3],
    ["of a past day", { score: gold, isLate: true }, false, 3],
    ["without steering, whatever it scores", { score: gold, isSteered: false }, false, 0],
    ["on an older version's board", { score: gold, isSuperseded: true }, true, 0],
  ])("%s", (_, attempt, counts, medal) => expect(standingAfter(attempt)).toEqual([counts, medal]));

  test("an older version's days stay counted, and have medals only where the board was the same", () => {
    const progress = new Map(
      Object.entries({
        "day:2027-01-09": 10,
        "day:2027-01-10": 5000,
        "day:2027-01-11": 5000,
        "day:never": 10,
      }),
    );
    expect([bestStreak(progress), dailyMedals(progress, 1), dailyMedals(progress, 3)]).toEqual([3, 1, 1]);
  });
});

describe("a streak", () => {
  const FIRST = "2026-12-28";
  /** A character is a day: `x` counted, `.` missed and `w` waiting. Today is the capital or the `?`. */
  function streaksIn(text) {
    const days = (marks) => daysFrom(FIRST, text.length).filter((_, index) => marks.includes(text[index]));
    return streaksOf(new Set(days("xX")), days("X?")[0], days("w"));
  }

  test.each([
    ["?", 0, 0],
    ["xxxxX", 5, 5],
    ["xxx?", 3, 3],
    ["xxx.?", 3, 3],
    ["xxx..?", 0, 3],
    ["xxx..X", 1, 3],
    ["x.xxxxxx.X", 8, 8],
    ["xxx.xxxxx.X", 6, 8],
    ["xxxxx.x.?", 1, 6],
    ["xx..x.x.X", 2, 2],
    ["xxw.?", 2, 2],
    ["xx?xx", 4, 4],
    ["?....xxx", 3, 3],
    ["xxX.......x", 3, 3],
  ])("%s is %i days, and at best %i", (text, length, most) => {
    const { current, best } = streaksIn(text);
    expect([current.length, best.length]).toEqual([length, most]);
  });

  test("is not earned for a day by a clock that is set back into a gap", () => {
    vi.setSystemTime(new Date(2027, 0, 3, 12));
    onTestFinished(() => vi.useRealTimers());
    const progress = new Map(["01", "02", "05"].map((date) => [`day:2027-01-${date}`, 100]));
    expect(bestStreak(progress)).toBe(2);
  });

  test("names the days that it forgives", () => {
    expect(streaksIn("x.xxxxxx.?").current.forgiven).toEqual(["2026-12-29", "2027-01-05"]);
  });

  test("is never shortened by one more counted day, as an import may bring", () => {
    const marks = fc.array(fc.constantFrom(..."xxx."), { minLength: 1, maxLength: 30 });
    const property = fc.property(marks, fc.nat(), (days, index) => {
      const [before, after] = [days, days.with(index % days.length, "x")].map((all) =>
        streaksIn(`${all.join("")}?`),
      );
      expect(after.current.length).toBeGreaterThanOrEqual(before.current.length);
      expect(after.best.length).toBeGreaterThanOrEqual(before.best.length);
    });
    fc.assert(property, { seed: 1 });
  });
});
