import { expect, PHONE, SMALL_PHONE, test } from "./support/arcade.ts";
import { takeAnyOffer } from "./support/campaign.ts";
import { layoutFaults } from "./support/layout.ts";
import { picker, tile } from "./support/runs.ts";
import { expectNone, TOUR_TIME } from "./support/tour.ts";

test.setTimeout(300_000);

for (const [name, viewport] of Object.entries({
  upright: PHONE.viewport,
  sideways: { width: 844, height: 390 },
})) {
  test.describe(`with text at 200% on a phone held ${name}`, () => {
    test.use({ ...SMALL_PHONE, viewport });

    test("every screen still fits", { tag: "@matrix" }, async ({ arcade, page }) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      await arcade.freezeTime(TOUR_TIME);
      await expectNone(arcade, () => layoutFaults(page));
      expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("32px");
      await arcade.start("#/snake?mode=classic");
      const score = page.locator(".hud dd").first();
      expect(await score.evaluate((dd) => Number.parseFloat(getComputedStyle(dd).fontSize))).toBeGreaterThan(
        28,
      );
    });
  });
}

test("a run can be set up, played, paused and looked up with the keyboard alone", async ({
  arcade,
  page,
}) => {
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (
      let tabs = 0;
      tabs < 40 && !(await target.evaluate((element) => element.matches(":focus-visible")));
      tabs++
    ) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  }
  await arcade.freezeTime();
  await arcade.open();
  await tabTo(tile(page, "Free play"));
  await page.keyboard.press("Enter");
  await tabTo(picker(page, "Board"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("radio", { name: "Large 24×24" })).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Escape");
  await expect(picker(page, "Board")).toBeFocused();
  await tabTo(arcade.button("Start"));
  await page.keyboard.press("Enter");
  expect(await arcade.untilPhase("countdown")).toMatchObject({ width: 16 });
  await page.keyboard.press("Escape");
  await expect(arcade.button("Continue")).toBeFocused();
  await page.keyboard.press("Space");
  await arcade.pass(8000);
  await expect(arcade.button("Play again")).toBeFocused();
  await tabTo(arcade.button("Scores"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Scores", exact: true })).toBeFocused();
  await expect(page.locator("td.score")).toHaveCount(1);
});

/** Collects what live regions say, as a screen reader would: only an alert is heard as it appears. */
async function listen(page) {
  await page.addInitScript(() => {
    window.heard = [];
    const said = new WeakMap();
    new MutationObserver(() => {
      for (const region of document.querySelectorAll(
        ".play-layout :is([aria-live], [role=status], [role=log], [role=alert])",
      )) {
        const before = said.get(region) ?? (region.role === "alert" ? "" : region.textContent);
        if (region.textContent && region.textContent !== before) window.heard.push(region.textContent);
        said.set(region, region.textContent);
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.heard);
}

test("a screen reader hears the countdown, the score, where things are on a pause, and the result", async ({
  arcade,
  page,
}) => {
  const heard = await listen(page);
  await arcade.freezeTime();
  await arcade.start("#/snake?seed=1");
  for (let second = 0; second < 6; second++) await arcade.pass(1050);
  expect(await heard()).toEqual(["3", "2", "1", "Score 10"]);
  await page.keyboard.press("p");
  const { snakes, fruit } = await arcade.untilPhase("paused");
  await expect(page.getByRole("dialog", { name: "Paused" })).toHaveAccessibleDescription(
    `Head at column ${snakes[0].cells[0][0] + 1}, row 13, heading right. Fruit at column ${fruit[0][0] + 1}, row ${fruit[0][1] + 1}.`,
  );
  await page.keyboard.press("p");
  await arcade.pass(5000);
  await expect(page.getByRole("dialog", { name: "Game over" })).toHaveAccessibleDescription(
    "You ran into the edge. Your first score here Score 10 Length 4 Speed 15 Time 0:03",
  );
});

test("in a battle it hears each life lost, and the score at most every three seconds", {
  tag: "@matrix",
}, async ({ arcade, page }) => {
  const heard = await listen(page);
  await arcade.freezeTime();
  await arcade.start("#/tanks?mode=waves&difficulty=general&seed=34");
  await page.keyboard.down("ArrowUp");
  for (let run = await arcade.snapshot(); run.lives === 3; run = await arcade.snapshot()) {
    await takeAnyOffer(page, run);
    await arcade.pass(1000);
  }
  const { elapsedMs } = await arcade.snapshot();
  const scores = (await heard()).filter((line) => line.startsWith("Score"));
  expect(await heard()).toContain("2 lives left");
  expect(scores.length).toBeGreaterThan(0);
  expect(scores.length).toBeLessThanOrEqual(elapsedMs / 3000);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [667, 375],
  [844, 390],
]) {
  test(`at ${width}×${height} every choice on the set-up screen can be reached, uncovered`, async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await arcade.open("#/snake?mode=classic");
    await expect(page.locator(".picker-key")).toHaveCount(4);
    const covered = await page
      .locator(".choice, legend:not(.twists *), .picker-key, .slider")
      .evaluateAll((all) =>
        all.flatMap((element) => {
          element.scrollIntoView({ block: "center" });
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const tops = [top + 6, bottom - 6].map((y) => document.elementFromPoint((left + right) / 2, y));
          return tops.every((hit) => element.contains(hit)) ? [] : element.textContent;
        }),
      );
    expect(covered).toEqual([]);
  });
}
