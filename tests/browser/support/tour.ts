import { solvedRun } from "../../../src/games/snake/rules/journey/solution.ts";
import { MAZES } from "../../../src/games/snake/rules/mazes.ts";
import { pack } from "../../../src/platform/packing.ts";
import { GOLDEN } from "../../unit/golden.ts";
import { expect } from "./arcade.ts";
import { lostRun, showResult, wonRun } from "./campaign.ts";
import { keyOf } from "./journey.ts";
import { backupWith, putRecord } from "./keeping.ts";
import { followSharedLink } from "./sharing.ts";

/** The daily differs from day to day, and the tour must not. */
export const TOUR_TIME = new Date(2026, 11, 31, 12).getTime();

/**
 * Goes through every screen and dialog, in any language, and calls `look` with the name of each.
 * The page's clock must be frozen at `TOUR_TIME`.
 */
export async function tour(arcade, look) {
  const { page } = arcade;
  const shown = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(name);
  };
  const discloseAll = async () => {
    await expect(page.locator("summary").first()).toBeVisible();
    for (const summary of await page.locator("summary").all()) await summary.click();
  };
  const start = async (hash) => {
    await arcade.open(hash);
    await page.locator("footer .primary").click();
    await arcade.untilPhase("countdown");
  };

  await start("#/snake?board=10x10&speed=25&seed=5");
  await shown("countdown", ".countdown b");
  await page.keyboard.press("p");
  await shown("paused", "dialog .adjuster");
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowRight");
  await arcade.pass(2000);
  await expect(page.locator("dialog .button:enabled")).toHaveCount(6);
  await shown("result", "dialog .badge");

  const share = () => page.locator(".result .actions .button").last().click();
  await share();
  await page.locator(".share input").fill("Alex");
  await shown("share", ".picture-card img");
  await page.keyboard.press("Escape");
  await followSharedLink(page);
  await share();
  await shown("challenge", ".invitation canvas");
  await page.locator(".primary").click();
  await shown("race", ".race");
  await page.keyboard.press("ArrowUp");
  await arcade.pass(2000);
  await shown("race result", ".race-result");

  await start("#/snake?mode=arena&snakes=8&players=4&seed=1");
  await shown("arena for four", ".seat");
  await start("#/snake?mode=arena&snakes=8&board=16x16&speed=25&seed=1");
  await page.keyboard.press("ArrowUp");
  await arcade.pass(1600);
  await shown("podium", ".podium");
  await arcade.open("#/snake?mode=arena");
  await shown("arena set-up", ".together");
  await arcade.open("#/together");
  await expect(page.locator(".place")).toHaveCount(4);
  for (const key of ["w", "i"]) await page.keyboard.press(key);
  await shown("joining", ".place.card");
  await start("#/snake?mode=duel&rival=human&board=10x10");
  await shown("duel", ".countdown b");
  await start("#/tanks?mode=waves&seed=1");
  await shown("tanks", ".countdown b");
  await arcade.open("#/tanks?mode=waves&region=4&seed=1");
  await page.locator("footer .primary").click();
  await shown("offer", ".part-card");

  await arcade.open("#/snake?mode=journey&level=50");
  await shown("level set-up", ".level-card");
  await page.locator(".primary").click();
  await shown("boss", ".meter.boss");
  await page.keyboard.press("ArrowDown");
  await arcade.pass(2000);
  await shown("level failed", ".so-far");
  await arcade.open("#/snake?mode=journey&level=4");
  await page.locator(".primary").click();
  await shown("puzzle", ".undo");
  await page.keyboard.press("ArrowLeft");
  await shown("a move refused", ".status.passing");
  for (const [, way] of solvedRun(4).commands) await page.keyboard.press(keyOf(way));
  await arcade.pass(5000);
  await shown("level won", ".star-report");

  await arcade.open("#/");
  await expect(page.locator(".tile:empty")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
  await shown("reminder to install", ".install-reminder");
  await page.locator(".install-reminder .quiet").click();
  await shown("home", ".strip");
  await arcade.open("#/tanks");
  await expect(page.locator(".plate")).toHaveCount(4);
  await shown("campaign map", "footer p");
  await arcade.open("#/tanks?mode=original");
  await shown("tanks set-up", ".modes");
  await arcade.open("#/snake?mode=classic");
  await shown("snake set-up", ".twists");
  for (const index of [1, 2]) {
    await page.locator(".twist-groups .choice").nth(index).click();
    await shown(`twists of group ${index}`, ".twists");
  }
  for (const [index, name] of ["world", "board", "maze", "fruit"].entries()) {
    await page.locator(".picker-key").nth(index).click();
    await shown(`${name} sheet`, ".sheet .choice");
    await page.keyboard.press("Escape");
  }
  await arcade.open("#/snake?speed=99");
  await shown("bad link", ".problem");
  await arcade.open("#/scores");
  await discloseAll();
  await shown("scores", ".top-ten");
  await page.locator("button[aria-haspopup]:not(.picker-key)").click();
  await shown("clearing", "dialog:modal");
  await page.keyboard.press("Escape");
  await page
    .locator("[type=file]")
    .setInputFiles(GOLDEN.find(({ name }) => name === "snake-classic-1-every-twist").path);
  await page.locator(".playback-bar input").fill("120");
  await shown("replay", ".replay-player");
  for (const [name, selector] of [
    ["daily", ".calendar"],
    ["journey", ".stop"],
    ["collection", ".shelf-toy"],
    ["help", ".topic"],
  ]) {
    await arcade.open(`#/${name}`);
    await shown(name, selector);
  }
  await arcade.open("#/settings");
  await discloseAll();
  await shown("settings", ".key");
  await page.getByRole("textbox").fill("Bo");
  await page
    .locator("[type=file]")
    .last()
    .setInputFiles({
      name: "b",
      mimeType: "text/plain",
      buffer: Buffer.from(backupWith({ settings: [{ key: "name", value: "Al", changedAt: 1 }] })),
    });
  await shown("import", ".conflict");
  await arcade.open(`#/maze?${await pack(MAZES[0].maze)}`);
  await shown("shared maze", ".poster");
  await arcade.open("#/editor");
  await discloseAll();
  await page.locator("textarea").fill("#");
  await shown("editor", ".drawing-board");
  await arcade.open("#/autopilot?board=10x10&seed=1");
  await shown("autopilot", ".replay-player");
  await putRecord(page, "progress", { key: "level:60", value: 1 });
  await arcade.open("#/journey?end");
  await shown("ending", ".journey-end");
  await showResult(arcade, lostRun());
  await shown("campaign lost", ".road");
  await arcade.open("#/tanks?mode=waves&endless=yes&players=2");
  await shown("endless set-up", ".plate");
  await showResult(arcade, wonRun());
  await shown("victory", ".parade");
  await arcade.open("#/daily");
  await page.locator(".day-card .primary").click();
  await arcade.untilPhase("countdown");
  await shown("daily run", ".medal-target");
  await page.keyboard.press("p");
  await page.locator(".ways-out > :last-child").click();
  await shown("daily result", ".daily-result .flame");
}

/** Takes the tour, and expects `faultsOf` to find nothing on any screen. */
export async function expectNone(arcade, faultsOf) {
  const faults = [];
  await tour(arcade, async (screen) =>
    faults.push(...(await faultsOf()).map((fault) => `${screen}: ${fault}`)),
  );
  expect(faults).toEqual([]);
}
