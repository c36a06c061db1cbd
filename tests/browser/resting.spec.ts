import { expect, test } from "./support/arcade.ts";
import { passUntilResult, quickPlay, SHORT_RUN } from "./support/runs.ts";

/** Counts the page's frames, timers and drawings. It goes in after the frozen clock, which it wraps. */
function countWork() {
  window.work = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0, drawings: 0 };
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) =>
      schedule(
        (...given) => {
          window.work[name]++;
          callback(...given);
        },
        ...rest,
      );
  }
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    window.work.drawings++;
    clearRect.apply(this, area);
  };
}

async function workDuring(arcade, ms) {
  const read = () => arcade.page.evaluate(() => window.work);
  const before = await read();
  await arcade.pass(ms);
  return Object.fromEntries(
    Object.entries(await read()).map(([name, count]) => [name, count - before[name]]),
  );
}

/** A toast or a sound may leave one timer behind. A loop would show in every minute. Idle motion must end within seconds. */
async function expectRest(arcade, screen) {
  const inAMinute = async () => Object.values(await workDuring(arcade, 60_000));
  await expect.poll(inAMinute, { message: screen, intervals: [0] }).toEqual([0, 0, 0, 0]);
  expect(
    await arcade.page.evaluate(
      () => document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime > 5000).length,
    ),
    screen,
  ).toBe(0);
}

test.beforeEach(async ({ arcade, page }) => {
  await arcade.freezeTime();
  await page.addInitScript(countWork);
});

test("no frame or timer runs on a menu, while paused, or on the result", { tag: "@matrix" }, async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await expect(quickPlay(page)).toBeVisible();
  await arcade.stored();
  await expectRest(arcade, "Home");
  for (const [path, name] of Object.entries({
    snake: "Free play",
    journey: "Journey Garden",
    scores: "Scores",
    help: "Help",
    settings: "Settings",
  })) {
    await arcade.open(`#/${path}`);
    await expect(page.getByRole("heading", { name, exact: true, level: 1 })).toBeVisible();
    await expectRest(arcade, name);
  }
  await arcade.start(SHORT_RUN);
  await page.keyboard.press("ArrowRight");
  expect((await workDuring(arcade, 160)).drawings).toBe(10);
  await page.keyboard.press("p");
  await expectRest(arcade, "paused");
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowRight");
  await passUntilResult(arcade);
  await expectRest(arcade, "result");
  await arcade.button("Play again").click();
  await page.keyboard.press("ArrowRight");
  await arcade.open();
  await expect(quickPlay(page)).toBeVisible();
  await expectRest(arcade, "Home after leaving a run");
});

test("with Smooth motion off, the field is drawn once a step and once a turn", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await page.getByRole("checkbox", { name: "Smooth motion" }).uncheck();
  await arcade.start("#/snake");
  await page.keyboard.press("ArrowRight");
  const { drawings, requestAnimationFrame } = await workDuring(arcade, 1100);
  expect([drawings, (await arcade.snapshot()).tick]).toEqual([5, 5]);
  expect(requestAnimationFrame).toBeLessThanOrEqual(drawings);
  const before = await page.evaluate(() => window.work.drawings);
  await page.keyboard.press("ArrowUp");
  expect(await page.evaluate(() => window.work.drawings)).toBe(before + 1);
});

test("a snake's bends and turning head are painted in the countdown, and not in play @matrix", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      window.work.sprites = (window.work.sprites ?? 0) + 1;
      return transferToImageBitmap.call(this);
    };
  });
  await arcade.start("#/snake?twists=wrap&seed=1");
  await arcade.pass(3100);
  let painted = 0;
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
    await page.keyboard.press(key);
    painted += (await workDuring(arcade, 300)).sprites;
  }
  // The tail, the tongue and a breathing fruit are painted as they come.
  expect(painted).toBeLessThan(25);
});
