import { expect, PHONE, test } from "./support/arcade.ts";
import { passSteps, SHORT_RUN, snakeCard } from "./support/runs.ts";

test.use({ ...PHONE, serviceWorkers: "block" });

test("a card with a waiting run gives its score, and counts it towards the best as the HUD does", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await arcade.start(SHORT_RUN);
  await page.keyboard.press("ArrowRight");
  await passSteps(arcade, 5);
  await page.keyboard.press("p");
  await arcade.button("Exit").click();
  await expect(snakeCard(page)).toContainText(/Best 10.*Score 10 · Classic.*Continue/);
});

for (const viewport of [PHONE.viewport, { width: 1440, height: 900 }]) {
  test(`at ${viewport.width} px, nothing on Home moves when the second game and the offer to install arrive`, async ({
    arcade,
    page,
  }) => {
    const held = new Promise((resolve) => page.route(/tanks-/, resolve));
    const cards = () =>
      page.locator(".game").evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
    await page.setViewportSize(viewport);
    await arcade.open();
    const tanks = await held;
    const before = await cards();
    await tanks.continue();
    await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
    await expect(arcade.button("Install")).toBeVisible();
    await expect(page.locator(".game canvas")).toHaveCount(2);
    expect(await cards()).toEqual(before);
  });
}

test("a daily run that is waiting shows on the one card of the daily challenge", async ({ arcade, page }) => {
  await arcade.freezeTime();
  await arcade.start("#/daily");
  await arcade.open();
  await expect(page.locator(".strip")).toHaveText([/Daily challenge Your run is waiting/]);
  await page.locator(".strip").click();
  await arcade.button("Continue").click();
  await arcade.untilPhase("countdown");
});
