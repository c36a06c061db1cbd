import { RECIPES } from "../../src/audio/recipes.ts";
import { parse } from "../../src/engine/bad-input.ts";
import { replayOf } from "../../src/engine/playback.ts";
import { advance, giveCommand, startRun } from "../../src/engine/run.ts";
import { allRules } from "../../src/games/headless.ts";
import { MAZES } from "../../src/games/snake/rules/mazes.ts";
import { createRival } from "../../src/games/snake/rules/rival/index.ts";
import { openSituation } from "../bench/app/situations.ts";
import { expect, PHONE, test } from "./support/arcade.ts";
import { putEarlierScore } from "./support/keeping.ts";
import { passSteps, passUntilResult, playStraight, SHORT_RUN, startSettled } from "./support/runs.ts";

/** A step is 410 ms, and nothing lies in the way of the first few. */
const SLOW_RUN = "#/snake?speed=1&seed=42";

/** Audio is real and only watched. Headless Chromium has no motor or screen, so those two are stand-ins. */
function watchDevices() {
  const devices = { contexts: [], tones: 0, buzzes: [], locks: 0, skipped: 0 };
  window.devices = devices;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      devices.contexts.push(this);
    }
    get state() {
      return devices.inCall ? "interrupted" : super.state;
    }
    get currentTime() {
      return super.currentTime + devices.skipped;
    }
    createOscillator() {
      devices.tones++;
      return super.createOscillator();
    }
    createBufferSource() {
      devices.tones++;
      return super.createBufferSource();
    }
  };
  navigator.vibrate = (pattern) => devices.buzzes.push(pattern);
  navigator.wakeLock.request = async () => {
    devices.locks++;
    return { release: async () => devices.locks-- };
  };
}

const device = (page, name) => page.evaluate((name) => window.devices[name], name);
const expectAudio = (page, ...states) =>
  expect.poll(() => page.evaluate(() => window.devices.contexts.map(({ state }) => state))).toEqual(states);
const tonesIn = (...sounds) => sounds.flatMap((sound) => RECIPES[sound].tones).length;
const checkbox = (page, name) => page.getByRole("checkbox", { name });

async function tonesDuring(page, action) {
  const before = await device(page, "tones");
  await action();
  return (await device(page, "tones")) - before;
}

async function turnMusicOff(arcade) {
  await arcade.open("#/settings");
  await checkbox(arcade.page, "Music").uncheck();
}

/** Music follows the audio clock, which is real. So this moves that clock on, as well as the page's. */
function musicThatFollows(arcade) {
  return tonesDuring(arcade.page, async () => {
    await arcade.page.evaluate(() => (window.devices.skipped += 2));
    await arcade.pass(500);
  });
}

test.use(PHONE);
test.beforeEach(async ({ arcade, page }) => {
  await arcade.freezeTime();
  await page.addInitScript(watchDevices);
  await arcade.open();
  await arcade.stored();
});

test("sound waits for a gesture, marks each moment of a run, rests, and comes back @matrix", async ({
  arcade,
  page,
}) => {
  await putEarlierScore(page, 5);
  await expectAudio(page);
  await turnMusicOff(arcade);
  await arcade.start(SHORT_RUN);
  await expectAudio(page, "running");
  await passUntilResult(arcade);
  expect(await device(page, "tones")).toBe(
    tonesIn("button", "button", "count", "count", "count", "go", "eat", "crash", "record"),
  );
  expect(await device(page, "buzzes")).toEqual(
    ["eat", "crash", "record"].map((sound) => RECIPES[sound].buzz),
  );
  await arcade.pass(3000);
  await expectAudio(page, "suspended");
  await arcade.button("Play again").tap();
  await expectAudio(page, "running");
});

test("each control sounds once, and the D-pad only by its turn", async ({ arcade, page }) => {
  const button = tonesIn("button");
  expect(await tonesDuring(page, () => arcade.link("Settings").tap())).toBe(button);
  expect(await tonesDuring(page, () => page.locator("label", { hasText: "Music" }).tap())).toBe(button);
  expect(await tonesDuring(page, () => page.getByRole("heading", { level: 1 }).tap())).toBe(0);
  await startSettled(arcade, SLOW_RUN);
  expect(await tonesDuring(page, () => arcade.button("Up").tap())).toBe(tonesIn("go"));
  expect(await tonesDuring(page, () => passSteps(arcade, 1))).toBe(tonesIn("turn"));
});

test("music plays while a run does, and not in a countdown, a pause or after muting", async ({
  arcade,
  page,
}) => {
  await arcade.start(SLOW_RUN);
  expect(await musicThatFollows(arcade)).toBe(0);
  await page.keyboard.press("ArrowRight");
  expect(await musicThatFollows(arcade)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  expect(await musicThatFollows(arcade)).toBe(0);
  await arcade.pass(2000);
  await expectAudio(page, "suspended");
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowRight");
  expect(await musicThatFollows(arcade)).toBeGreaterThan(0);
  await arcade.pass(500);
  await arcade.button("Sound").tap();
  expect(await musicThatFollows(arcade)).toBe(0);
});

test("a battle is quiet while an upgrade is on offer, and has music once it goes on", {
  tag: "@matrix",
}, async ({ arcade, page }) => {
  await arcade.start("#/tanks?mode=waves&region=2&seed=1");
  await arcade.pass(4000);
  await expect(page.locator(".part-card")).toHaveCount(3);
  expect(await musicThatFollows(arcade)).toBe(0);
  await arcade.pass(2000);
  await expectAudio(page, "suspended");
  while ((await arcade.snapshot()).offer) {
    await page.locator(".part-card").first().tap();
    await arcade.pass(20);
  }
  await arcade.untilPhase("running");
  await arcade.pass(100);
  expect(await musicThatFollows(arcade)).toBeGreaterThan(0);
});

test("a run that is watched has music only at its own pace", async ({ arcade, page }) => {
  await arcade.open("#/autopilot?board=10x10&seed=1");
  await arcade.untilPhase("running");
  await page.keyboard.press("x");
  expect(await musicThatFollows(arcade)).toBe(0);
  await page.getByRole("combobox").selectOption("1");
  expect(await musicThatFollows(arcade)).toBeGreaterThan(0);
});

test("after an interruption a gesture brings sound back, without the sounds it missed", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake");
  await expectAudio(page, "running");
  await page.evaluate(async () => {
    const [context] = window.devices.contexts;
    window.devices.inCall = true;
    await Promise.all([
      context.suspend(),
      new Promise((resolve) => context.addEventListener("statechange", resolve)),
    ]);
    context.resume = async () => {};
  });
  const before = await device(page, "tones");
  await arcade.pass(2000);
  expect(await device(page, "tones")).toBe(before);
  await page.evaluate(() => {
    window.devices.inCall = false;
    delete window.devices.contexts[0].resume;
  });
  await arcade.button("Pause").tap();
  await expectAudio(page, "running");
});

test("the mute on the play screen silences the run without pausing it, and Settings agrees", async ({
  arcade,
  page,
}) => {
  await arcade.start(SHORT_RUN);
  await arcade.button("Sound").tap();
  const before = await device(page, "tones");
  await passUntilResult(arcade);
  expect(await device(page, "tones")).toBe(before);
  await arcade.open("#/settings");
  await expect(page.getByRole("checkbox", { name: "Sound" })).not.toBeChecked();
});

test("with sound and vibration off, neither device is touched", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await checkbox(page, "Sound").uncheck();
  await checkbox(page, "Vibration").uncheck();
  await playStraight(arcade);
  expect([await device(page, "tones"), await device(page, "buzzes")]).toEqual([0, []]);
});

test("the screen is kept awake during a run, and only then", async ({ arcade, page }) => {
  const expectLocks = (count) => expect.poll(() => device(page, "locks")).toBe(count);
  await arcade.start(SHORT_RUN);
  await page.keyboard.press("ArrowRight");
  await expectLocks(1);
  await arcade.button("Pause").tap();
  await expectLocks(0);
  await arcade.button("Continue").tap();
  await page.keyboard.press("ArrowRight");
  await expectLocks(1);
  await passUntilResult(arcade);
  await expectLocks(0);
});

test("the screen stays on while the computer plays, and not while it is paused", async ({ arcade, page }) => {
  await arcade.open("#/autopilot?board=10x10&seed=1");
  await expect.poll(() => device(page, "locks")).toBe(1);
  await arcade.button("Pause").tap();
  await expect.poll(() => device(page, "locks")).toBe(0);
});

test("a result sounds each star that its run has earned", async ({ arcade, page }) => {
  const [{ maze }] = MAZES;
  const rules = allRules.find(({ game }) => game === "snake");
  const run = startRun(rules, { config: parse(rules.config, { maze }, "config"), seed: 1, revision: 1 });
  const rival = createRival(run.config, "hard", 0);
  while (run.state.score < MAZES[0].stars[0]) {
    giveCommand(run, [rival(run.state)]);
    advance(rules, run.state);
  }
  await turnMusicOff(arcade);
  await openSituation(arcade, { replay: replayOf(run), tick: run.state.tick });
  const end = async () => {
    await arcade.button("End run").tap();
    await expect(page.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();
  };
  expect(await tonesDuring(page, end)).toBe(tonesIn("button", "star"));
});
