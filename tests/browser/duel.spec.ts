import { expect, PHONE, test } from "./support/arcade.ts";
import { quickPlay } from "./support/runs.ts";

// The first seat starts at [7, 6] heading left, and the second at [2, 3] heading right.
const DUEL = "#/snake?mode=duel&board=10x10&seed=1";
const FRIENDS = `${DUEL}&rival=human`;
/** Long enough for one step, and too short for two. */
const ONE_STEP_MS = 300;

test.use({ viewport: { width: 640, height: 400 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

async function expectFirstUpAndSecondDown(arcade) {
  await arcade.untilPhase("running");
  await arcade.pass(ONE_STEP_MS);
  const { snakes } = await arcade.snapshot();
  expect(snakes.map(({ cells }) => cells[0])).toEqual([
    [7, 5],
    [2, 4],
  ]);
}

for (const [held, viewport, first, second] of [
  ["upright", { width: 390, height: 844 }, { x: 195, y: 700 }, { x: 195, y: 200 }],
  ["sideways", { width: 844, height: 390 }, { x: 700, y: 220 }, { x: 60, y: 170 }],
]) {
  test.describe(`on a phone that lies ${held}`, () => {
    test.use({ ...PHONE, viewport, deviceScaleFactor: 1 });

    test("two touches at once steer two snakes", async ({ arcade, page }) => {
      await arcade.start(FRIENDS);
      await expect(page.getByText(/swipe on this half/)).toHaveCount(2);
      const fingers = (moved) => [
        { id: 0, x: first.x, y: first.y - moved },
        { id: 1, x: second.x, y: second.y + moved },
      ];
      await arcade.touch("touchStart", ...fingers(0));
      for (const moved of [20, 40, 60]) await arcade.touch("touchMove", ...fingers(moved));
      await arcade.touch("touchEnd");
      await expectFirstUpAndSecondDown(arcade);
    });
  });
}

test("the arrows steer one snake and WASD the other", async ({ arcade, page }) => {
  await arcade.start(FRIENDS);
  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("KeyS");
  await expectFirstUpAndSecondDown(arcade);
});

test("two gamepads steer a snake each", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.pads = [0, 1].map((index) => ({ index, buttons: [], axes: [0, 0] }));
    navigator.getGamepads = () => {
      window.polled = true;
      return window.pads;
    };
  });
  await arcade.start(FRIENDS);
  await expect.poll(() => page.evaluate(() => window.polled)).toBe(true);
  await page.evaluate(() => {
    window.pads[0].buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 12 }));
    window.pads[1].axes = [0, 1];
  });
  await arcade.pass(32);
  await expectFirstUpAndSecondDown(arcade);
});

test("a match against the computer pauses, survives a reload, is recorded and replays @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.start(`${DUEL}&rival=hard&speed=25`);
  await page.keyboard.press("ArrowLeft");
  await arcade.pass(1000);
  await page.keyboard.press("KeyP");
  const paused = await arcade.untilPhase("paused");
  expect(paused.wins).toEqual([0, 1]);
  await arcade.pass(1000);
  expect(await arcade.snapshot()).toEqual(paused);

  // Home offers to continue only once the run is stored.
  await arcade.button("Exit").click();
  await expect(quickPlay(page)).toContainText("Continue");
  await page.reload();
  await arcade.button("Continue").click();
  expect(await arcade.untilPhase("countdown")).toEqual({ ...paused, phase: "countdown" });
  await page.keyboard.press("ArrowLeft");
  while ((await arcade.snapshot()).phase === "running") await arcade.pass(1000);
  const end = await arcade.snapshot();
  expect(end).toMatchObject({ outcome: "lost", wins: [0, 3] });

  await arcade.pass(1000);
  await arcade.button("Scores").click();
  await expect(page.locator(".record")).toHaveText(/Won\s*0\s*Lost\s*1/);
  await page.locator("td.watch a").click();
  await page.getByLabel("Position").fill(String(end.tick));
  expect(await arcade.untilPhase("over")).toEqual(end);
});

test("the set-up screen offers only the twists that are for two", async ({ arcade, page }) => {
  await arcade.open(DUEL);
  const offered = page.locator("label:has([type=checkbox]) b");
  await expect(offered).toHaveText(["Portals", "Runaway", "Sour", "Keys", "Crates", "Shells"]);
  await page.getByRole("radio", { name: "Body" }).check();
  await expect(offered).toHaveText(["Twin", "Gaps", "Shed", "Magnet"]);
});

test("ticking a twist under Duel keeps those that only Classic has", async ({ arcade, page }) => {
  await arcade.open("#/snake?twists=bonus,peaceful");
  await page.getByRole("radio", { name: /Duel/ }).check();
  await page.getByRole("checkbox", { name: /^Sour/ }).check();
  await page.getByRole("radio", { name: /Classic/ }).check();
  await page.getByRole("radio", { name: "Ground" }).check();
  await expect(page.locator(".twists .choice-note")).toHaveText("On now: Bonus, Sour, Peaceful.");
});
