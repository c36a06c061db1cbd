import { expect, test } from "./support/arcade.ts";
import { playStraight, untilStored } from "./support/runs.ts";

for (const [locale, lang, title] of [
  ["zh-CN", "zh-Hans", "口袋街机"],
  ["fr-FR", "en", "Pocket Arcade"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets the app in ${lang}`, async ({ arcade, page }) => {
      await arcade.open();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page).toHaveTitle(title);
    });
  });
}

test("a language chosen in Settings applies at once, to dates too, and is remembered", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime(new Date(2031, 2, 4, 12).getTime());
  await playStraight(arcade);
  await arcade.open("#/settings");
  await page.getByRole("radio", { name: "简体中文" }).check();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("设置");
  await untilStored(page, "language", "zh-Hans");
  await arcade.open("#/scores");
  await page.reload();
  await expect(page.locator("time")).toContainText("2031年3月4日");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  expect(await page.locator("main").innerText()).not.toMatch(/[a-z]{3}/i);
});

test("a player's page loads one language", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await page.getByLabel("Player name").waitFor();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.flatMap((url) => /assets\/(en|zh-Hans)-/.exec(url)?.[1] ?? [])).toEqual(["en"]);
});
