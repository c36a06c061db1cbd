import { expect, PHONE, test } from "./support/arcade.ts";
import { readDatabase } from "./support/keeping.ts";
import {
  disclose,
  headingOf,
  passSteps,
  picker,
  playStraight,
  quickPlay,
  SHORT_RUN,
  startSettled,
} from "./support/runs.ts";

test.beforeEach(async ({ arcade, page }) => {
  await arcade.freezeTime();
  // Style sheets keep real time, which a slow machine would let run out between two taps.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Start presses no key of the D-pad, and a tap on another key acts at once", async ({
    arcade,
    page,
  }) => {
    await arcade.open("#/snake");
    const { x, y } = await arcade.centreOf(arcade.button("Start"));
    await page.touchscreen.tap(x, y);
    await arcade.untilPhase("countdown");
    await arcade.pass(200);
    await page.touchscreen.tap(x, y);
    expect((await arcade.snapshot()).phase).toBe("countdown");
    const up = await arcade.centreOf(arcade.button("Up"));
    await page.touchscreen.tap(up.x, up.y);
    expect(headingOf(await passSteps(arcade, 1))).toBe("up");
  });

  test("a late tap on the D-pad presses nothing on the result, and a later one does", async ({
    arcade,
    page,
  }) => {
    await startSettled(arcade, SHORT_RUN);
    const keys = await Promise.all(
      ["Up", "Left", "Right", "Down"].map((key) => arcade.centreOf(arcade.button(key))),
    );
    await arcade.button("Right").tap();
    await arcade.pass(1250);
    await expect(arcade.button("Share")).toBeEnabled();
    for (const { x, y } of keys) await page.touchscreen.tap(x, y);
    await expect(page.getByRole("dialog", { name: "Game over" })).toBeVisible();
    expect([(await arcade.snapshot()).phase, page.url()]).toEqual(["over", expect.stringMatching(/play$/)]);
    await arcade.pass(500);
    await arcade.button("Play again").tap();
    await arcade.untilPhase("countdown");
  });

  test("a double tap on Exit goes Home and no further", async ({ arcade, page }) => {
    await arcade.open();
    await quickPlay(page).getByRole("button").tap();
    await arcade.pass(1100);
    await page.keyboard.press("p");
    await arcade.pass(500);
    const { x, y } = await arcade.centreOf(arcade.button("Exit"));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await expect(quickPlay(page)).toContainText("Continue");
    await page.touchscreen.tap(x, y);
    await arcade.pass(100);
    await expect(quickPlay(page)).toBeVisible();
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).className, [x, y])).toBe(
      "tap-shield",
    );
  });
});

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 657 } });

  test("a double click on Clear does not answer its own question, and a key does at once", async ({
    arcade,
    page,
  }) => {
    await playStraight(arcade);
    await arcade.expectScores([10]);
    await disclose(page);
    await arcade.pass(1100);
    const question = page.getByRole("dialog");
    // The button is moved to where the dialog's own will be, whatever the fonts make of the layout.
    await arcade.button("Clear").click();
    const place = await question.getByRole("button", { name: "Clear" }).boundingBox();
    await page.keyboard.press("Escape");
    await expect(question).toBeHidden();
    await arcade.pass(1100);
    await arcade
      .button("Clear")
      .evaluate(
        (button, { x, y }) =>
          Object.assign(button.style, { position: "fixed", left: `${x}px`, top: `${y}px` }),
        place,
      );
    await page.mouse.dblclick(place.x + 30, place.y + 20);
    await expect(question.getByRole("button", { name: "Cancel" })).toBeFocused();
    await expect(question.locator(".primary")).toHaveText("Cancel");
    expect((await readDatabase(page)).results).toHaveLength(1);
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByText("No scores yet")).toBeVisible();
  });
});

test.describe("on a phone's set-up screen", () => {
  test.use(PHONE);

  test("a double tap on a picker opens its sheet, and chooses nothing", async ({ arcade, page }) => {
    await arcade.open("#/snake?board=16x26");
    const { x, y } = await arcade.centreOf(picker(page, "Board"));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole("dialog").getByRole("radio", { name: "Tall" })).toBeChecked();
  });
});
