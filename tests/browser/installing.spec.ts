import { chromium, devices } from "@playwright/test";
import { drive, expect, PHONE, SIZES, test } from "./support/arcade.ts";
import { launchOptions } from "./support/chromium.mjs";
import { passSteps, playStraight, quickPlay, untilStored } from "./support/runs.ts";

test("Chromium finds no installability error, and every icon is the size it claims", async ({ server }) => {
  // Only a context with a profile can install. An empty path asks for a temporary one.
  const context = await chromium.launchPersistentContext("", launchOptions());
  try {
    const page = await context.newPage();
    const arcade = drive(page, server.url);
    await arcade.open();
    await arcade.stored();
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    const { errors, data } = await devtools.send("Page.getAppManifest");
    const { icons } = JSON.parse(data);
    expect([errors, icons.map(({ purpose }) => purpose)]).toEqual([[], expect.arrayContaining(["maskable"])]);
    const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
    for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
      const png = Buffer.from(await (await fetch(new URL(src, server.url))).arrayBuffer());
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
    }
  } finally {
    await context.close();
  }
});

test("the build has the licences of its libraries and of its typeface", async ({ server }) => {
  const read = async (name) => (await fetch(new URL(`licences/${name}.txt`, server.url))).text();
  expect(await read("libraries")).toMatch(/## idb .*## preact .*Permission is hereby granted.*## workbox/s);
  expect(await read("nunito")).toContain("SIL Open Font License");
});

test("Install shows while the browser offers it, and asks the browser once", async ({ arcade, page }) => {
  await arcade.open();
  await expect(quickPlay(page)).toBeVisible();
  await expect(arcade.button("Install")).toBeHidden();
  await page.evaluate(() => {
    window.prompts = 0;
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => window.prompts++ }));
  });
  await arcade.button("Install").click();
  await expect(arcade.button("Install")).toBeHidden();
  await expect(page.getByText("Add to Home Screen", { exact: true })).toBeHidden();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

test("the app says once that it is ready for offline play", async ({ arcade, page }) => {
  const ready = page.getByText("Ready to play offline.");
  await arcade.freezeTime();
  await arcade.open();
  await expect(ready).toBeVisible();
  await arcade.pass(200);
  await arcade.link("Help").click();
  await expect(arcade.button("Back")).toBeVisible();
  await arcade.pass(200);
  await expect(ready).toBeHidden();
  await page.reload();
  await expect(arcade.button("Back")).toBeVisible();
  await arcade.stored();
  await expect(ready).toBeHidden();
});

test.describe("the reminder to install", () => {
  const reminder = (page) => page.getByText("Keep your scores safe");
  async function homeWithScore(arcade) {
    await arcade.freezeTime();
    await playStraight(arcade);
    await arcade.open();
    await expect(quickPlay(arcade.page)).toBeVisible();
  }

  test("waits for a score, installs, and never comes again @matrix", async ({ arcade, page }) => {
    await arcade.freezeTime();
    await arcade.start("#/snake?board=10x10&speed=25&seed=5");
    await page.keyboard.press("ArrowUp");
    await arcade.pass(2000);
    expect(await arcade.untilPhase("over")).toMatchObject({ score: 0 });
    await arcade.button("Exit").click();
    await expect(quickPlay(page)).toBeVisible();
    await page.reload({ waitUntil: "networkidle" });
    await expect(reminder(page)).toBeHidden();

    await playStraight(arcade);
    await page.evaluate(() => {
      window.prompts = 0;
      dispatchEvent(
        Object.assign(new Event("beforeinstallprompt"), { prompt: async () => window.prompts++ }),
      );
    });
    await arcade.open();
    await expect(reminder(page)).toBeVisible();
    await arcade.button("Install").click();
    await expect(reminder(page)).toBeHidden();
    expect(await page.evaluate(() => window.prompts)).toBe(1);

    await playStraight(arcade);
    await untilStored(page, "installReminder", "given");
    await arcade.open();
    await page.reload({ waitUntil: "networkidle" });
    await expect(quickPlay(page)).toBeVisible();
    await expect(reminder(page)).toBeHidden();
  });

  test("tells the way where the browser makes no offer", async ({ arcade, page }) => {
    await homeWithScore(arcade);
    await arcade.button("Install").click();
    await expect(page.getByRole("dialog")).toContainText("in the browser’s menu");
    await arcade.button("Done").click();
    await expect(reminder(page)).toBeHidden();
  });

  const covered = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [...document.querySelectorAll("h1, a, button, .install-reminder")]
      .filter((other) => !element.contains(other) && other.checkVisibility({ opacityProperty: true }))
      .filter((other) => {
        const box = other.getBoundingClientRect();
        return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
      })
      .map((other) => other.textContent);
  };

  test("covers no control, nor the mascot's head", { tag: "@matrix" }, async ({ arcade, page }) => {
    await homeWithScore(arcade);
    const [card, mascot] = [page.locator(".install-reminder"), page.locator(".hero-figure")];
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect.poll(() => card.evaluate(covered), `at ${size.width} px`).toEqual([]);
      if (!(await mascot.evaluate((figure) => figure.checkVisibility({ opacityProperty: true })))) continue;
      const { y, height } = await mascot.boundingBox();
      expect((await card.boundingBox()).y, `at ${size.width} px`).toBeGreaterThan(y + 0.6 * height);
    }
  });

  test("leaves the mascot in a tall garden, though a run waits on a strip @matrix", async ({
    arcade,
    page,
  }) => {
    await arcade.freezeTime();
    for (const link of ["#/tanks?mode=waves", "#/snake?mode=journey&level=1"]) {
      await arcade.start(link);
      await page.keyboard.press("ArrowRight");
      await passSteps(arcade, 2);
    }
    await playStraight(arcade);
    await arcade.open();
    await page.setViewportSize({ width: 1440, height: 900 });
    await expect(reminder(page)).toBeVisible();
    await expect(page.locator(".strip")).toBeVisible();
    await expect(page.locator(".hero-figure")).toHaveCSS("opacity", "1");
  });

  test("leaves a toast a place that is clear of every control", { tag: "@matrix" }, async ({
    arcade,
    page,
  }) => {
    await homeWithScore(arcade);
    await expect(reminder(page)).toBeVisible();
    await arcade.stored();
    const toast = page.getByText("Ready to play offline.");
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect.poll(() => toast.evaluate(covered), `at ${size.width} px`).toEqual([]);
    }
  });

  test("is not given in the installed app", async ({ arcade, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await homeWithScore(arcade);
    await untilStored(page, "installReminder", "due");
    await page.reload({ waitUntil: "networkidle" });
    await expect(quickPlay(page)).toBeVisible();
    await expect(reminder(page)).toBeHidden();
  });
});

test.describe("on an iPhone", () => {
  test.use({ ...PHONE, userAgent: devices["iPhone 13"].userAgent });

  test("Home gives the Add to Home Screen steps", async ({ arcade, page }) => {
    await arcade.open();
    await page.getByText("Add to Home Screen", { exact: true }).tap();
    await expect(page.getByText(/Share button/)).toBeVisible();
  });

  test("the reminder gives them too, with the way to take scores along", async ({ arcade, page }) => {
    await arcade.freezeTime();
    await playStraight(arcade);
    await arcade.open();
    await arcade.button("Install").tap();
    await expect(page.getByRole("dialog")).toContainText(/Share button.*Export backup/);
  });
});
