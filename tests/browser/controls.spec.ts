import { expect, PHONE, test } from "./support/arcade.ts";
import { choose, disclose, headingOf, passSteps, startSettled } from "./support/runs.ts";

test.beforeEach(({ arcade }) => arcade.freezeTime());

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the D-pad sits left, centre or right, or is hidden", async ({ arcade, page }) => {
    for (const [third, place] of ["Left", "Centre", "Right", "Hidden"].entries()) {
      await arcade.open("#/settings");
      await choose(page, "D-pad", place);
      await arcade.start("#/snake");
      if (place === "Hidden") await expect(arcade.button("Up")).toBeHidden();
      else expect(Math.floor((await arcade.centreOf(arcade.button("Up"))).x / 130), place).toBe(third);
    }
  });

  test("swipe sensitivity sets how far a finger must go, even from the HUD", async ({ arcade, page }) => {
    for (const [level, reach] of Object.entries({ Low: 32, High: 12 })) {
      await arcade.open("#/settings");
      await disclose(page);
      await choose(page, "Swipe sensitivity", level);
      await arcade.start("#/snake");
      await arcade.swipe({ x: 100, y: 20 }, [0, reach - 2]);
      expect((await arcade.snapshot()).phase).toBe("countdown");
      await arcade.swipe({ x: 100, y: 20 }, [0, reach + 2]);
      expect(headingOf(await passSteps(arcade, 1))).toBe("down");
    }
  });
});

test("a remapped key steers, a key in use is swapped, and Reset keys undoes both", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/settings");
  await disclose(page);
  for (const [button, key] of Object.entries({ "Up W": "i", "Left A": "d", "Down S": "Escape" })) {
    await arcade.button(button).click();
    await page.keyboard.press(key);
  }
  for (const name of ["Up I", "Left D", "Right A", "Down S"]) await expect(arcade.button(name)).toBeVisible();
  await arcade.start("#/snake");
  await expect(arcade.button("Up"), "a desktop has no D-pad").toBeHidden();
  await page.keyboard.press("w");
  expect((await arcade.snapshot()).phase).toBe("countdown");
  for (const [key, heading] of Object.entries({ i: "up", d: "left", ArrowDown: "down", a: "right" })) {
    await page.keyboard.press(key);
    expect(headingOf(await passSteps(arcade, 1))).toBe(heading);
  }
  await arcade.open("#/settings");
  await disclose(page);
  await arcade.button("Reset keys").click();
  for (const name of ["Up W", "Left A", "Right D"]) await expect(arcade.button(name)).toBeVisible();
});

test.describe("on a short screen, where the D-pad's keys meet", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("every corner of a key presses that key", async ({ arcade, page }) => {
    await startSettled(arcade, "#/snake");
    for (const name of ["Up", "Left", "Down", "Right"]) {
      const { x, y, width, height } = await arcade.button(name).boundingBox();
      for (const [across, down] of [
        [8, 8],
        [width - 8, 8],
        [8, height - 8],
        [width - 8, height - 8],
      ]) {
        await arcade.touch("touchStart", { x: x + across, y: y + down });
        await expect(page.locator(".held")).toHaveAccessibleName(name);
        await arcade.touch("touchEnd");
        await expect(page.locator(".held")).toHaveCount(0);
      }
    }
  });
});
