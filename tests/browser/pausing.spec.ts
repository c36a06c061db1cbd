import puppeteer from "puppeteer-core";
import { expect, test } from "./support/arcade.ts";
import { launchOptions } from "./support/chromium.mjs";
import { passSteps } from "./support/runs.ts";

const LONG_RUN = "#/snake?board=64x64&speed=1";

test("Space, P, Escape and the buttons pause and continue, and R restarts only when paused", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await arcade.start("#/snake");
  await page.keyboard.press("ArrowRight");
  await passSteps(arcade, 2);
  for (const key of ["r", "Control+p", "Alt+p"]) await page.keyboard.press(key);
  expect(await arcade.snapshot()).toMatchObject({ phase: "running", tick: 2 });
  for (const key of ["Space", "p", "Escape"]) {
    await page.keyboard.press(key);
    await expect(arcade.button("Continue")).toBeFocused();
    await page.keyboard.press(key);
    await arcade.untilPhase("countdown");
  }
  await arcade.button("Pause").click();
  await arcade.button("Faster").click();
  await page.keyboard.press("+");
  expect(await arcade.snapshot()).toMatchObject({ phase: "paused", tick: 2, stepMs: 170 });
  await page.keyboard.press("r");
  expect(await arcade.untilPhase("countdown")).toMatchObject({ tick: 0, stepMs: 200 });
});

test("a run pauses when the page loses the focus, and stays paused when it returns", async ({
  arcade,
  page,
}) => {
  await arcade.start(LONG_RUN);
  await page.keyboard.press("ArrowRight");
  // Focus in a frame blurs the window for real, while the page stays visible.
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("iframe")).contentWindow.focus(),
  );
  await arcade.untilPhase("paused");
  await page.evaluate(() => window.focus());
  expect((await arcade.snapshot()).phase).toBe("paused");
});

test("a run pauses when its tab is really hidden, even if no blur reaches it", async ({ server }) => {
  const { executablePath, args } = launchOptions();
  const browser = await puppeteer.launch({ executablePath, args: [...args, "--no-sandbox"] });
  try {
    const page = await browser.newPage();
    const state = () => page.evaluate(() => [document.hidden, window.arcade.snapshot()?.phase]);
    await page.evaluateOnNewDocument(() =>
      addEventListener("blur", (event) => event.stopImmediatePropagation()),
    );
    await page.goto(server.url + LONG_RUN);
    await page.locator("footer .primary").click();
    await expect.poll(state).toEqual([false, expect.stringMatching(/countdown|running/)]);
    await page.keyboard.press("ArrowRight");
    await (await browser.newPage()).bringToFront();
    await expect.poll(state).toEqual([true, "paused"]);
    await page.bringToFront();
    await expect.poll(state).toEqual([false, "paused"]);
  } finally {
    await browser.close();
  }
});
