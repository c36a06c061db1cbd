import { addDays } from "../../src/engine/days.ts";
import { targetsOfDay } from "../../src/games/snake/rules/daily/targets.ts";
import { expect, PHONE, SMALL_PHONE, test } from "./support/arcade.ts";
import { endRun, openWithDays, playDay } from "./support/daily.ts";
import { countLines, layoutFaults } from "./support/layout.ts";
import { figure, passUntilResult, quickPlay, tile } from "./support/runs.ts";

test.use({ ...PHONE, deviceScaleFactor: 1, timezoneId: "Pacific/Auckland", reducedMotion: "reduce" });
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const MONDAY = "2027-01-11";
/** In UTC, a morning in Auckland is still the day before. */
const at = (day, time = "09:00:00") => Date.parse(`${day}T${time}+13:00`);
const bronzeOf = (day) => targetsOfDay(day)[0];
const heading = (page, name) => page.getByRole("heading", { name });
const cell = (page, date) => page.locator(".calendar").getByRole("button", { name: `January ${date}, 2027` });

async function comeBackOn(page, day) {
  await page.clock.setSystemTime(at(day));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

test("bronze is a moment in the HUD, keeps the streak, and shows on the result and on Home @matrix", async ({
  arcade,
  page,
}) => {
  const day = "2027-01-15";
  const [bronze, silver] = targetsOfDay(day);
  await arcade.freezeTime(at(day));
  await openWithDays(arcade, { "2027-01-12": 10, "2027-01-13": 10 }, "#/daily");
  await expect(page.locator(".day-card")).toContainText(/Friday, January 15.*Cavern.*Tricky/);
  await expect(cell(page, 14)).toHaveAccessibleName(/Forgiven/);
  await expect(cell(page, 16)).toBeDisabled();
  await playDay(arcade, day, bronze);
  await expect(page.locator(".target")).toContainText("Bronze medal!");
  await endRun(arcade);
  await expect(heading(page, "Bronze medal!")).toBeVisible();
  await expect(page.locator(".daily-result")).toContainText(`3-day streak Next: silver at ${silver}`);
  await expect(page.locator(".prize-strip")).toContainText("Sweetheart");
  for (const size of [SMALL_PHONE.viewport, PHONE.viewport]) {
    await page.setViewportSize(size);
    await expect(arcade.button("Replay")).toBeInViewport({ ratio: 1 });
    expect(await layoutFaults(page)).toEqual([]);
  }
  await arcade.button("Daily challenge").click();
  await expect(cell(page, 15)).toHaveAccessibleName(/Bronze · Counted/);
  await arcade.button("Share").click();
  await expect(page.locator(".picture-card img")).toBeVisible();
  await arcade.button("Copy link").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/points in Daily challenge Jan 15, 2027 .*Fog · Keys.*\n.*#\/challenge\?/);
  await arcade.open();
  await expect(tile(page, "Daily")).toHaveAccessibleName(/3-day streak.*Bronze.*Done/);
  await expect(page.locator(".daily-sign")).toHaveText("Tomorrow: Volcano 3-day streak");
  await expect(quickPlay(page)).toContainText("Journey");

  await comeBackOn(page, "2027-01-16");
  await page.goto((await page.evaluate(() => navigator.clipboard.readText())).split("\n")[1]);
  await expect(page.locator(".invitation")).toContainText("Daily challenge Jan 15, 2027");
  const land = await page.locator(".invitation").evaluate(({ style }) => style.getPropertyValue("--land"));
  await arcade.button("Race").click();
  await expect(page.locator(".play-layout"), "it is in the day's world").toHaveCSS("--land", land);
});

test("the day is the device's over midnight, and a clock set back loses no day", async ({ arcade, page }) => {
  await arcade.freezeTime(at("2027-01-12", "23:59:00"));
  await openWithDays(arcade, { [MONDAY]: 10, "2027-01-12": 10 }, "#/");
  await expect(tile(page, "Daily")).toContainText(/Pond.*Done/);
  await page.clock.fastForward(60_000);
  await expect(tile(page, "Daily")).toContainText(/Desert.*New/);
  await arcade.open("#/daily?day=2027-01-14");
  await expect(heading(page, "Wednesday, January 13")).toBeVisible();
  await comeBackOn(page, "2027-01-10");
  await expect(heading(page, "Sunday, January 10")).toBeVisible();
  await expect(figure(page, "Streak")).toHaveText("2");
});

test("pressing only Start keeps no streak @matrix", async ({ arcade, page }) => {
  await arcade.freezeTime(at(MONDAY));
  await arcade.start("#/daily");
  await expect(page.locator(".target")).toContainText(`Bronze ${bronzeOf(MONDAY)}`);
  await passUntilResult(arcade);
  await expect(page.locator(".daily-result")).toContainText("No streak yet Next: bronze");
});

test("a past day earns its medal and no streak, and leaves today's run waiting @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime(at("2027-01-16"));
  await arcade.start("#/daily");
  await arcade.open("#/daily");
  await cell(page, 15).tap();
  await expect(heading(page, "Friday, January 15")).toBeInViewport();
  await playDay(arcade, "2027-01-15", bronzeOf("2027-01-15"));
  await endRun(arcade);
  const land = await page.locator(".play-layout").evaluate(({ style }) => style.getPropertyValue("--land"));
  await arcade.button("Replay").click();
  await expect(page.locator(".replay-player"), "it is in the day's world").toHaveCSS("--land", land);
  await page.goBack();
  await arcade.button("Daily challenge").click();
  await expect(cell(page, 15)).toHaveAccessibleName("January 15, 2027 · Bronze");
  await expect(figure(page, "Streak")).toHaveText("0");
  await arcade.link("Scores").click();
  await expect(page.locator("td.score")).toHaveText([`${bronzeOf("2027-01-15")}`]);
  await arcade.open("#/daily");
  await expect(arcade.button("Continue")).toBeVisible();
});

test("a run begun before midnight counts for its day, and Play again shows the new one @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime(at("2027-01-15", "23:59:57"));
  await arcade.open("#/daily");
  await playDay(arcade, "2027-01-15", bronzeOf("2027-01-15"));
  await endRun(arcade);
  await expect(page.locator(".daily-result time")).toHaveText("Friday, January 15");
  await arcade.button("Play again").click();
  await expect(heading(page, "Saturday, January 16")).toBeVisible();
  await expect(cell(page, 15)).toHaveAccessibleName(/Counted/);
});

test("Home invites to something else on days 1, 2 and 7 of a week that is played @matrix", async ({
  arcade,
  page,
}, info) => {
  const INVITATIONS = {
    1: /^Daily Garden · Hedgehogs New$/,
    2: /^1-day streak Daily Pond · Currents New$/,
    7: /^6-day streak Daily Garden · Runaway · Hedgehogs · Shed New$/,
  };
  const SIGNS = {
    1: "Today: Garden Start a streak!",
    2: "Today: Pond Make it 2 days!",
    7: "Today: Garden Make it 7 days!",
  };
  const boards = new Set();
  await arcade.freezeTime(at(MONDAY));
  await arcade.open();
  for (let number = 1; number <= 7; number++) {
    const day = addDays(MONDAY, number - 1);
    await comeBackOn(page, day);
    if (INVITATIONS[number]) {
      await expect(tile(page, "Daily")).toHaveAccessibleName(INVITATIONS[number]);
      await expect(arcade.link(SIGNS[number]).locator(".flame.lit")).toHaveCount(number - 1);
      await expect(arcade.link(SIGNS[number]).locator(".art")).toBeVisible();
      await expect(page.locator(".daily-tile .art")).toBeVisible();
      await page.screenshot({ path: info.outputPath(`home-day-${number}.png`) });
      boards.add(await page.locator(".daily-tile .picture").evaluate((canvas) => canvas.toDataURL()));
    }
    if (number === 7) break;
    await tile(page, "Daily").click();
    await playDay(arcade, day, bronzeOf(day));
    await endRun(arcade);
    await arcade.button("Exit").click();
    await expect(tile(page, "Daily")).toContainText("Done");
  }
  expect(boards.size).toBe(3);
});

test.describe("in Portuguese on the smallest phone", { tag: "@matrix" }, () => {
  test.use({ ...SMALL_PHONE, locale: "pt" });

  test("the date keeps to one line, and the streak's figures to one row", async ({ arcade, page }) => {
    await arcade.freezeTime(at("2027-11-29"));
    await arcade.open("#/daily");
    await expect(heading(page, "segunda-feira, 29 de novembro")).toBeVisible();
    expect(await page.getByText("29 de novembro", { exact: true }).evaluate(countLines)).toBe(1);
    const tops = await page
      .locator(".streak-card dd")
      .evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
    expect(tops).toEqual([tops[0], tops[0], tops[0]]);
  });
});

test("on a day with Fog, the tile shows the board and not the dark @matrix", async ({ arcade, page }) => {
  await arcade.freezeTime(at("2027-01-01"));
  await arcade.open();
  await expect(tile(page, "Daily")).toContainText("Fog");
  const brightShare = () =>
    page.locator(".daily-tile .land .picture").evaluate((canvas) => {
      const sheet = new OffscreenCanvas(20, 20).getContext("2d");
      sheet.drawImage(canvas, 0, 0, 20, 20);
      const reds = sheet.getImageData(0, 0, 20, 20).data.filter((_, index) => index % 4 === 0);
      return reds.filter((red) => red > 150).length / reds.length;
    });
  await expect.poll(brightShare).toBeGreaterThan(0.8);
});
