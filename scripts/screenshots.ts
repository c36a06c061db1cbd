// Takes the pictures in public/screenshots, which the install dialog and the README show: npm run screenshots

import { chromium } from "@playwright/test";
import { readReplayFile } from "../src/engine/replay-file.ts";
import { allRules } from "../src/games/headless.ts";
import { openSituation } from "../tests/bench/app/situations.ts";
import { drive, expect, PHONE } from "../tests/browser/support/arcade.ts";
import { launchOptions } from "../tests/browser/support/chromium.mjs";
import { levelsUpTo, openHaving } from "../tests/browser/support/journey.ts";
import { startServer } from "../tests/browser/support/server.ts";
import { TOUR_TIME } from "../tests/browser/support/tour.ts";
import { GOLDEN } from "../tests/unit/golden.ts";

/** Time for the typeface and every picture to come. */
const PAINTING_MS = 3000;
const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Plays on for a moment from a tick of a golden replay. */
const playing = (golden, tick) => async (arcade) => {
  const { replay } = readReplayFile(GOLDEN.find(({ name }) => name === golden).text, allRules);
  await openSituation(arcade, { replay, tick });
  await arcade.button("Continue").click();
  await arcade.pass(3040);
  await arcade.page.locator("canvas.scenery, .terrain canvas").first().waitFor();
};

async function home(arcade) {
  // Home shows the day's challenge.
  await arcade.page.clock.setFixedTime(TOUR_TIME);
  await arcade.open();
  await arcade.stored();
  await arcade.page.reload();
}

async function freePlay(arcade) {
  await arcade.open("#/snake?board=16x26&twists=portals,keys,ice");
}

async function journey(arcade) {
  await openHaving(arcade, "#/journey", [
    ...levelsUpTo(6),
    "1:golden",
    "1:par",
    "2:golden",
    "3:golden",
    "3:par",
    "5:par",
  ]);
  await expect(arcade.page.locator(".region > canvas")).toHaveCount(2);
}

const SHOTS = [
  ["home", PHONE, home],
  ["journey", PHONE, journey],
  ["free-play", PHONE, freePlay],
  ["snake", PHONE, playing("snake-orchard-1-tall", 345)],
  ["tanks", PHONE, playing("tanks-waves-2-general", 36_975)],
  ["desktop", DESKTOP, playing("snake-orchard-1-maze", 110)],
];

const server = await startServer();
const browser = await chromium.launch(launchOptions());
for (const [name, device, prepare] of SHOTS) {
  const arcade = drive(await browser.newPage({ ...device, locale: "en-US" }), server.url);
  if (prepare !== home && prepare !== journey) await arcade.freezeTime();
  await prepare(arcade);
  await arcade.page.waitForTimeout(PAINTING_MS);
  await arcade.page.screenshot({ path: `public/screenshots/${name}.png`, animations: "disabled" });
}
await browser.close();
server.stop();
