import { expect, test } from "vitest";
import { checksum } from "../../../../src/engine/checksum.ts";
import { dailyChallenge } from "../../../../src/games/snake/rules/daily.ts";
import { addDays, daysOf, streakOf } from "../../../../src/games/snake/screens/daily/days.ts";

const year = Array.from({ length: 365 }, (_, day) => dailyChallenge(addDays("2027-01-01", day)));

test("a date's challenge never changes", () => {
  expect(dailyChallenge("2027-01-01")).toMatchInlineSnapshot(`
    {
      "config": {
        "fruit": 1,
        "mode": "speed-up",
        "twists": [
          "runaway",
          "fog",
        ],
      },
      "revision": 1,
      "seed": 3213689083,
    }
  `);
  expect(checksum(JSON.stringify(year))).toMatchInlineSnapshot(`1908524560`);
});

test("a year has a new seed each day and many set-ups, none of which is Peaceful or a duel", () => {
  expect(new Set(year.map(({ seed }) => seed)).size).toBe(365);
  expect(new Set(year.map(({ config }) => JSON.stringify(config))).size).toBeGreaterThan(200);
  expect(year.filter(({ config }) => config.mode === "duel" || config.twists.includes("peaceful"))).toEqual(
    [],
  );
});

const played = (...days) => daysOf(new Map(days.map((day) => [`day:${day}`, 10])));

test("a streak counts days that scored, across a new year, and lives until a whole day is missed", () => {
  const days = played("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01");
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streakOf(days, today))).toEqual([3, 3, 0]);
});

test("a day whose run is still waiting has not been missed, even before it has scored", () => {
  const days = played("2026-12-29", "2026-12-30");
  expect(["2027-01-01", "2027-01-02"].map((today) => streakOf(days, today, ["2026-12-31"]))).toEqual([2, 0]);
});
