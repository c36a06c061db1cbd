import { expect, PHONE, SIZES, test } from "./support/arcade.ts";
import { levelsUpTo, openHaving } from "./support/journey.ts";
import { layoutFaults } from "./support/layout.ts";

test.use({ ...PHONE, deviceScaleFactor: 1 });

test("the map opens on the next level, names each stop, and paints only the worlds that are near", async ({
  arcade,
  page,
}) => {
  await openHaving(arcade, "#/journey", [...levelsUpTo(23), "21:par", "4:golden", "4:par"]);
  await expect(arcade.button("Level 24, puzzle, not finished")).toBeInViewport();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Journey Desert");
  await expect(page.getByRole("img", { name: "4 of 30 stars" })).toBeVisible();
  await expect(arcade.button("Level 25, not finished")).toBeEnabled();
  await expect(arcade.button("Level 30, boss, locked")).toBeDisabled();
  await expect(page.locator(".region > canvas")).toHaveCount(3);

  await arcade.button("Level 4, puzzle, 3 of 3 stars").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Journey Garden");
  await expect(page.locator("footer")).toContainText("Level 4");
  await expect(page.locator(".region > canvas")).toHaveCount(2);

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("footer")).toContainText("Level 5");
  await expect(page.locator("footer .primary")).toBeFocused();
});

test("at every size the map fits, and nothing covers the first stop or the last", async ({
  arcade,
  page,
}) => {
  await openHaving(arcade, "#/journey", [59]);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    // In the frame after a turn of the screen, the map scrolls to the next level.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await layoutFaults(page)).toEqual([]);
    for (const [name, top] of [
      ["Level 1, not finished", 99_999],
      ["Level 60, boss, not finished", 0],
    ]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      const isOnTop = await arcade.button(name).evaluate((stop) => {
        const { x, y, width, height } = stop.getBoundingClientRect();
        return [y + 2, y + height - 4].every((edge) =>
          stop.contains(document.elementFromPoint(x + width / 2, edge)),
        );
      });
      expect(isOnTop, `${name} at ${size.width}`).toBe(true);
    }
  }
});

test("the ending waits for the last boss, counts the stars, and leads back to the map", async ({
  arcade,
  page,
}) => {
  await openHaving(arcade, "#/journey?end", [59]);
  await expect(page.locator(".stop")).toHaveCount(60);
  await openHaving(arcade, "#/journey?end", [60, "60:par"]);
  await expect(page.getByRole("img", { name: "3 of 180 stars" })).toBeVisible();
  await arcade.button("Back to the map").tap();
  await expect(page.locator(".stop")).toHaveCount(60);
});
