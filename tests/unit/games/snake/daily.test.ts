import { expect, test } from "vitest";
import { checksum } from "../../../../src/engine/checksum.ts";
import { dailyChallenge } from "../../../../src/games/snake/rules/daily.ts";
import { addDays } from "../../../../src/games/snake/screens/daily/dates.ts";
import { daysOf, streakOf } from "../../../../src/games/snake/screens/daily/days.ts";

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

const played = (...runs) => daysOf(runs.map(([day, score]) => ({ score, category: { day } })));

test("a day keeps its best score", () => {
  expect(
    played(["2027-01-01", 20], ["2027-01-01", 50], ["2027-01-01", 30], [undefined, 90]).get("2027-01-01")
      .score,
  ).toBe(50);
});

test("a streak counts days that scored, across a new year, and lives until a whole day is missed", () => {
  const days = played(
    ["2026-12-28", 10],
    ["2026-12-29", 0],
    ["2026-12-30", 10],
    ["2026-12-31", 10],
    ["2027-01-01", 10],
  );
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streakOf(days, today))).toEqual([3, 3, 0]);
});
