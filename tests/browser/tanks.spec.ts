import { expect, PHONE, test } from "./support/arcade.ts";
import { takeAnyOffer } from "./support/campaign.ts";
import { choose } from "./support/runs.ts";

// On these seeds a tank that goes up at once scores, and then loses early.
const ORIGINAL = "#/tanks?mode=original&seed=3443";
const WAVES = "#/tanks?mode=waves&difficulty=general&seed=34";

test.beforeEach(({ arcade }) => arcade.freezeTime());

async function startOffline(arcade, server, link) {
  await arcade.open();
  await arcade.stored();
  server.stop();
  await arcade.page.reload();
  await arcade.start(link);
}

async function tankAfter(arcade, ms) {
  await arcade.pass(ms);
  return (await arcade.snapshot()).tank;
}

async function expectLossToBeListed(arcade) {
  let run = await arcade.snapshot();
  for (; run.phase === "running"; run = await arcade.snapshot()) {
    await takeAnyOffer(arcade.page, run);
    await arcade.pass(2000);
  }
  await expect(arcade.page.locator(".status")).toHaveText("No lives left");
  expect(run).toMatchObject({ phase: "over", outcome: "lost", lives: 0 });
  expect(run.score).toBeGreaterThan(0);
  await arcade.pass(1000);
  await expect(arcade.button("Play again")).toBeVisible();
  await arcade.expectScores([run.score]);
}

test.describe("with keys", () => {
  test.use({ viewport: { width: 640, height: 400 } });

  test("Original is played offline to game over, and the score is listed", async ({
    arcade,
    page,
    server,
  }) => {
    await startOffline(arcade, server, ORIGINAL);
    await page.keyboard.press("ArrowUp");
    expect(await tankAfter(arcade, 5000)).toEqual({ x: 400, y: 111 });
    await expectLossToBeListed(arcade);
  });

  test("Waves is played offline to game over, and the score is listed", { tag: "@matrix" }, async ({
    arcade,
    page,
    server,
  }) => {
    await startOffline(arcade, server, WAVES);
    await page.keyboard.down("KeyW");
    expect(await tankAfter(arcade, 1500)).toEqual({ x: 240, y: 320 });
    await page.keyboard.up("KeyW");
    await expectLossToBeListed(arcade);
  });

  test("a held direction is released when the window loses focus", async ({ arcade, page }) => {
    await arcade.start(WAVES);
    await page.keyboard.down("ArrowLeft");
    const tank = await tankAfter(arcade, 200);
    expect(tank.x).toBeLessThan(240);
    await page.evaluate(() => window.dispatchEvent(new Event("blur")));
    await arcade.button("Continue").click();
    expect(await tankAfter(arcade, 3500)).toEqual(tank);
    expect(await arcade.snapshot()).toMatchObject({ phase: "running" });
  });
});

test.describe("with touches", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("Original is played offline to game over, and the score is listed", async ({ arcade, server }) => {
    await startOffline(arcade, server, ORIGINAL);
    await arcade.swipe({ x: 200, y: 400 }, [0, -60]);
    await arcade.untilPhase("running");
    expect(await tankAfter(arcade, 5000)).toEqual({ x: 400, y: 111 });
    await expectLossToBeListed(arcade);
  });

  test("Waves is played offline to game over, and the score is listed", async ({ arcade, page, server }) => {
    await startOffline(arcade, server, WAVES);
    const { width } = await page.locator(".field").boundingBox();
    await arcade.swipe({ x: 100, y: 500 }, [0, -90]);
    await arcade.untilPhase("running");
    const { y } = await tankAfter(arcade, 100);
    expect(Math.abs(680 - y - (90 * 480) / width)).toBeLessThan(2);
    await arcade.swipe({ x: 100, y: 500 }, [0, -300]);
    expect(await tankAfter(arcade, 100)).toEqual({ x: 240, y: 320 });
    await expectLossToBeListed(arcade);
  });

  test("the score and Pause lie over the shots, and the other figures under them", async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 600 });
    await arcade.start(WAVES);
    await page.addStyleTag({ content: ".play-area * { pointer-events: auto !important }" });
    const isOnTop = (selector) =>
      page.locator(selector).evaluate((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    expect(await Promise.all([".large-score", ".tools", ".wave-pill"].map(isOnTop))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("a direction held on the D-pad is released when the touch is cancelled", async ({ arcade }) => {
    await arcade.open("#/settings");
    await choose(arcade.page, "D-pad", "Centre");
    await arcade.start(WAVES);
    const right = arcade.button("Right");
    await arcade.touch("touchStart", await arcade.centreOf(right));
    await arcade.untilPhase("running");
    const tank = await tankAfter(arcade, 200);
    expect(tank.x).toBeGreaterThan(240);
    await arcade.touch("touchCancel");
    await expect(right).not.toHaveClass(/held/);
    await arcade.untilPhase("paused");
    await arcade.page.keyboard.press("p");
    expect(await tankAfter(arcade, 3300)).toEqual(tank);
    expect(await arcade.snapshot()).toMatchObject({ phase: "running" });
  });
});

test("two at one keyboard are told their keys, a line each @matrix", async ({ arcade, page }) => {
  await arcade.start("#/tanks?mode=waves&players=2");
  const lines = (await page.locator(".status").innerText()).replaceAll("\u00a0", "").split("\n");
  expect(lines).toEqual(["Player 1 ◆ ↑←↓→", "Player 2 ■ WASD"]);
});
