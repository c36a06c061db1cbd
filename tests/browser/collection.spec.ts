import { solvedRun } from "../../src/games/headless.ts";
import { BACKUP_1, DATABASE_1, writeDatabase1 } from "../released/version-1.ts";
import { GOLDEN } from "../unit/golden.ts";
import { runAt, wonReplay } from "../unit/support/runs.ts";
import { expect, SMALL_PHONE, test } from "./support/arcade.ts";
import { lostRun, showResult } from "./support/campaign.ts";
import { keyOf } from "./support/journey.ts";
import {
  download,
  eraseDatabase,
  finish,
  importBackup,
  putRecord,
  readDatabase,
  upload,
} from "./support/keeping.ts";
import { layoutFaults } from "./support/layout.ts";
import { disclose, playStraight, untilStored } from "./support/runs.ts";
import { openWaitingRun } from "./support/waiting-run.ts";

test.use(SMALL_PHONE);
test.beforeEach(({ arcade }) => arcade.freezeTime());

const CORAL = [0xf2, 0x49, 0x3f];
const SPROUT = [0x0f, 0xb3, 0xae];
const BLUEBIRD = [0x2f, 0x9d, 0xf4];

const toy = (page, name) => page.locator(".shelf-toy", { has: page.locator(".name", { hasText: name }) });
const strip = (page) => page.locator(".prize-strip");
const featsStored = async (page) => {
  const { progress, waiting } = await readDatabase(page);
  const keys = [
    ...progress.map(({ key }) => key),
    ...waiting.flatMap(({ earned }) => Object.keys(earned ?? {})),
  ];
  return keys.filter((key) => key.startsWith("feat:"));
};

/** Whether any of some canvases has a patch of this colour. */
function shows(canvases, color, tolerance = 0) {
  return canvases.evaluateAll(
    (all, [wanted, most]) =>
      all.some((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        let found = 0;
        for (let at = 0; at < data.length; at += 4)
          found += wanted.every((part, index) => Math.abs(data[at + index] - part) <= most);
        return found > 20;
      }),
    [color, tolerance],
  );
}

const expectMascot = (page, color) =>
  expect.poll(() => shows(page.locator(".hero-figure canvas"), color)).toBe(true);

test("a first level unlocks a skin, which is celebrated once, put on at once, and kept @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?mode=journey&level=4");
  for (const [, way] of solvedRun(4).commands) await page.keyboard.press(keyOf(way));
  await finish(arcade);
  await expect(strip(page)).toContainText("Unlocked! Coral");
  await expect(arcade.button("Next")).toBeFocused();
  await arcade.button("Wear").click();
  await expect.poll(() => shows(page.locator(".dialog-mascot canvas"), CORAL)).toBe(true);
  await arcade.button("1 more").click();
  await expect(strip(page)).toContainText("Feat done! Flawless");
  await untilStored(page, "wear:skin", "coral");

  await playStraight(arcade);
  await expect(strip(page)).toContainText("Next unlock: Melon");
  expect(await shows(page.locator(".field canvas"), CORAL)).toBe(true);
  await arcade.start("#/snake?mode=arena");
  await expect.poll(() => shows(page.locator(".roster li:first-child canvas"), CORAL, 12)).toBe(true);
  await arcade.open();
  await page.reload();
  await expectMascot(page, CORAL);
  await expect(arcade.link("Collection")).toHaveAccessibleDescription("New");
  await arcade.link("Collection").click();
  await expect(toy(page, "Coral")).toHaveAttribute("aria-pressed", "true");
  await expect(toy(page, "Coral")).toContainText("New");
  await expect(toy(page, "Fern")).toContainText(/Earn 30 stars.*3\/30/);
  await toy(page, "Sprout").click();
  await arcade.button("Back").click();
  await expect(arcade.link("Collection")).toHaveAccessibleDescription("");
  await expectMascot(page, SPROUT);
});

test("the released player's days and replays count", async ({ arcade, page }) => {
  await arcade.open("icon.svg");
  await page.evaluate(writeDatabase1, DATABASE_1);
  await arcade.open();
  await expect(arcade.link("Collection")).toHaveAccessibleDescription("New");
  await arcade.link("Collection").click();
  for (const name of ["Sweetheart", "Cherries"])
    await expect(toy(page, name)).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator(".feat", { hasText: "Just a blur" })).toContainText("Done");
  await expect(page.getByText("Your own picture is shown")).toBeVisible();
});

test("an old backup earns its feats, and a new one carries them and what is worn @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/settings");
  await upload(page, "Import backup", BACKUP_1);
  await page.getByText("Backup imported").waitFor();
  await arcade.open("#/collection");
  await arcade.button("Cherries New").click();
  await untilStored(page, "wear:fruit", "cherries");
  await arcade.open("#/settings");
  const backup = { ...JSON.parse(await download(arcade, "Export backup")), results: [], waiting: [] };
  await eraseDatabase(page);
  await page.reload();
  await importBackup(arcade, JSON.stringify(backup), 0);
  await arcade.open("#/collection");
  await expect(arcade.button("Cherries")).toHaveAttribute("aria-pressed", "true");
});

test("a skin that is not owned, or not known, falls back @matrix", async ({ arcade, page }) => {
  await arcade.open("#/collection");
  await expect(toy(page, "Sprout")).toBeVisible();
  for (const value of ["coral", "constructor", 7]) {
    await putRecord(page, "settings", { key: "wear:skin", value, changedAt: 1 });
    await arcade.open("#/collection");
    await page.reload();
    await expect(toy(page, "Sprout")).toHaveAttribute("aria-pressed", "true");
    await arcade.open();
    await expectMascot(page, SPROUT);
  }
});

test("a feat that was one fruit short before a reload is done by that fruit @matrix", async ({
  arcade,
  page,
}) => {
  const replay = wonReplay();
  const tick = Array.from({ length: 400 }, (_, ticks) => ticks).find(
    (ticks) => runAt(ticks + 1).state.eaten === 10,
  );
  await openWaitingRun(arcade, { replay, tick });
  await page.reload();
  await arcade.button("Continue").click();
  await finish(arcade);
  await expect(strip(page)).toContainText("Unlocked! Cherries");
});

test("a watched replay, a take-over and a trial earn nothing", async ({ arcade, page }) => {
  await arcade.open("#/scores");
  await page
    .locator("[type=file]")
    .setInputFiles(GOLDEN.find(({ name }) => name === "snake-classic-1-full-board").path);
  await page.locator(".replay-player").waitFor();
  await arcade.pass(3000);
  expect((await arcade.snapshot()).score).toBeGreaterThan(0);

  await arcade.open("#/autopilot?board=10x10&seed=1");
  await page.locator(".playback-bar input").fill("600");
  await arcade.button("Take over").click();
  expect((await finish(arcade)).score).toBeGreaterThanOrEqual(100);
  await expect(strip(page)).toHaveCount(0);

  await arcade.open("#/editor");
  await disclose(page, "As text");
  await page.locator("textarea").fill(["..>ooo..", ...Array(7).fill("........")].join("\n"));
  await arcade.button("Use this text").click();
  await arcade.button("Try it").click();
  expect((await finish(arcade)).score).toBeGreaterThan(0);
  await expect(strip(page)).toHaveCount(0);

  await arcade.open("#/collection");
  await expect(toy(page, "Cherries")).toContainText("0/10");
  expect(await featsStored(page)).toEqual([]);
});

test("an unlock fits the result on the smallest phones, and paints the tank @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/collection");
  await expect(toy(page, "Clover")).toBeVisible();
  await showResult(arcade, lostRun());
  await arcade.button("Wear").click();
  await untilStored(page, "wear:paint", "bluebird");
  for (const size of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    await page.setViewportSize(size);
    await expect(arcade.button("Wear")).toBeInViewport({ ratio: 1 });
    await expect(arcade.button("Replay")).toBeInViewport({ ratio: 1 });
    expect(await layoutFaults(page)).toEqual([]);
  }
  await arcade.open("#/tanks?mode=original");
  await arcade.button("Start").click();
  await arcade.pass(100);
  await expect.poll(() => shows(page.locator(".field canvas"), BLUEBIRD, 24)).toBe(true);
});

test("a skin is put on while a thumb rests on the screen @matrix", async ({ arcade, page }) => {
  await arcade.open("#/collection");
  const berry = toy(page, /^Berry$/);
  await berry.scrollIntoViewIfNeeded();
  const [resting, tapping] = [
    { id: 0, x: 3, y: 500 },
    { id: 1, ...(await arcade.centreOf(berry)) },
  ];
  await arcade.touch("touchStart", resting);
  await arcade.touch("touchStart", resting, tapping);
  await arcade.touch("touchEnd", tapping);
  await expect(berry).toHaveAttribute("aria-pressed", "true");
});
