import { replayOf } from "../../src/engine/playback.ts";
import { dodger, PERFECT, playWaves, startWavesRun } from "../bench/tank-players.ts";
import { expect, PHONE, test } from "./support/arcade.ts";
import { fakeGamepads, hold, press } from "./support/gamepads.ts";
import { openWaitingRun } from "./support/waiting-run.ts";

const HARBOUR = "#/tanks?mode=waves&region=2&seed=1";
const FOR_TWO = "#/tanks?mode=waves&players=2&seed=1";

test.beforeEach(({ arcade }) => arcade.freezeTime());

const cards = (page) => page.getByRole("dialog").locator("[aria-pressed]");
const picksOf = (upgrades) => Object.values(upgrades).reduce((sum, level) => sum + level, 0);

async function runAfter(arcade, ms) {
  await arcade.pass(ms);
  return arcade.snapshot();
}

/** Continues a scripted run from some steps before the first moment that `isDue`. */
async function continueAt(arcade, config, isDue, stepsBefore = 0) {
  const run = startWavesRun({ difficulty: "cadet", ...config }, 1);
  const players = run.state.tanks.map(({ seat }) => {
    const player = dodger(PERFECT, seat);
    return (state) => player(state).filter(([name]) => name !== "special");
  });
  playWaves(run, players, isDue);
  await openWaitingRun(arcade, { replay: replayOf(run), tick: run.state.tick - stepsBefore });
  await arcade.button("Continue").click();
  await arcade.page.keyboard.press("ArrowDown");
  await arcade.pass(500);
}

const allCharged = ({ tanks }) => tanks.every(({ charge }) => charge === 1);

test("a long run's pause says how it stands, and asks before R or End run gives it up @matrix", async ({
  arcade,
  page,
}) => {
  await continueAt(arcade, {}, ({ wave }) => wave === 9);
  await page.keyboard.press("p");
  await expect(page.locator(".run-summary")).toContainText(/Wave 9.*Cadet/);
  await page.keyboard.press("r");
  await expect(arcade.button("Cancel")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".confirm")).toHaveCount(0);
  await arcade.button("End run").press("Enter");
  expect(await arcade.snapshot()).toMatchObject({ phase: "paused", wave: 9 });
  await page.locator(".confirm").getByRole("button", { name: "End run" }).press("Enter");
  await arcade.untilPhase("over");
});

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("an offer stops the battle, and the finger that was dragging neither picks nor throws the tank", async ({
    arcade,
    page,
  }) => {
    await continueAt(arcade, {}, ({ tanks }) => tanks[0].offer, 40);
    await arcade.touch("touchStart", { x: 195, y: 560 });
    const { tick, tank, offer } = await runAfter(arcade, 1000);
    await expect(cards(page)).toHaveCount(3);
    await arcade.touch("touchMove", { x: 60, y: 560 });
    await arcade.touch("touchEnd");
    expect(await runAfter(arcade, 3000)).toMatchObject({ tick, offer, upgrades: {} });
    await expect(arcade.button("Bolt it on")).toBeDisabled();

    await cards(page).nth(0).tap();
    await cards(page).nth(2).tap();
    await arcade.button("Bolt it on").tap();
    const run = await runAfter(arcade, 200);
    expect(run).toMatchObject({ phase: "running", wave: 3, offer: null, tank });
    expect(run.upgrades).toEqual({ [offer[2]]: 1 });
  });

  test("a later region begins with its picks, which outlast a reload and can be left to chance", async ({
    arcade,
    page,
  }) => {
    await arcade.start(HARBOUR);
    await cards(page).first().tap();
    await arcade.button("Bolt it on").tap();
    const { offer } = await runAfter(arcade, 1000);
    await page.reload();
    await arcade.button("Continue").tap();
    await expect(page.getByText("Harbour: 4 picks to go")).toBeVisible();
    expect((await runAfter(arcade, 500)).offer).toEqual(offer);
    await arcade.button("Pick for me").tap();
    const run = await runAfter(arcade, 200);
    expect([run.wave, run.offer, picksOf(run.upgrades)]).toEqual([11, null, 5]);
  });

  test("a second finger fires the special while the first goes on dragging", async ({ arcade, page }) => {
    await continueAt(arcade, {}, allCharged);
    const special = arcade.button("Special");
    await expect(special).toBeEnabled();
    const thumb = { x: 100, y: 600, id: 0 };
    await arcade.touch("touchStart", thumb);
    await arcade.touch("touchStart", thumb, { ...(await arcade.centreOf(special)), id: 1 });
    const { tank, players, lives } = await runAfter(arcade, 40);
    expect(players[0].charge).toBeLessThan(0.2);
    await expect(special).toBeDisabled();
    await arcade.touch("touchMove", { ...thumb, y: 560 });
    expect((await runAfter(arcade, 40)).tank.y).toBeLessThan(tank.y - 40);
    await expect(page.getByRole("img", { name: `${lives} lives left` })).toBeVisible();
  });

  test("two fingers each drag their own tank, even across the middle", async ({ arcade }) => {
    await arcade.start(FOR_TWO);
    await arcade.pass(500);
    await arcade.touch("touchStart", { x: 180, y: 600, id: 0 }, { x: 300, y: 600, id: 1 });
    await arcade.touch("touchMove", { x: 245, y: 600, id: 0 }, { x: 300, y: 535, id: 1 });
    expect((await runAfter(arcade, 100)).tanks).toMatchObject([
      { x: 240, y: 680 },
      { x: 320, y: 600 },
    ]);
  });
});

test.describe("by keys and gamepads", () => {
  test.use({ viewport: { width: 640, height: 400 } });

  test("one player's key lets go of their own tank only", async ({ arcade, page }) => {
    await arcade.start(FOR_TWO);
    await page.keyboard.down("ArrowUp");
    await page.keyboard.down("KeyW");
    await arcade.pass(200);
    await page.keyboard.up("ArrowUp");
    const before = (await runAfter(arcade, 40)).tanks;
    const { tanks } = await runAfter(arcade, 200);
    expect(tanks[0]).toEqual(before[0]);
    expect(before[0].y).toBeLessThan(680);
    expect(tanks[1].y).toBeLessThan(before[1].y);
  });

  test("each of two has their own special, and none is fired from the pause screen", async ({
    arcade,
    page,
  }) => {
    await continueAt(arcade, { players: 2 }, allCharged);
    const ready = async () => (await runAfter(arcade, 40)).players.map(({ charge }) => charge === 1);
    for (const key of ["p", "q", "p", "ArrowDown"]) await page.keyboard.press(key);
    expect(await ready()).toEqual([true, true]);
    await page.keyboard.press("q");
    expect(await ready()).toEqual([true, false]);
    await page.keyboard.press("Enter");
    expect(await ready()).toEqual([false, false]);
  });

  test("two pick in turn, each with their own keys", async ({ arcade, page }) => {
    await continueAt(arcade, { players: 2 }, ({ tanks }) => tanks[0].offer, 10);
    const [first, second] = (await arcade.snapshot()).players;
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByRole("heading", { name: "Player 2, pick!" })).toBeVisible();
    for (const key of ["KeyA", "q"]) await page.keyboard.press(key);
    const { players, offer } = await runAfter(arcade, 100);
    expect(offer).toBeNull();
    expect(players.map(({ upgrades }) => upgrades)).toEqual([
      { [first.offer[1]]: 1 },
      { [second.offer[2]]: 1 },
    ]);
  });

  test("two gamepads steer a tank each, fire its special and pick its upgrade", async ({ arcade, page }) => {
    await page.addInitScript(fakeGamepads);
    await continueAt(arcade, { players: 2 }, allCharged);
    for (const index of [0, 1]) await hold(arcade, null, { index });
    const before = (await arcade.snapshot()).tanks;
    await press(arcade, "confirm", { index: 1 });
    await hold(arcade, "up", { index: 1 });
    const { tanks, players } = await runAfter(arcade, 100);
    expect(players.map(({ charge }) => charge === 1)).toEqual([true, false]);
    expect([tanks[0].y === before[0].y, tanks[1].y < before[1].y]).toEqual([true, true]);
    await hold(arcade, null, { index: 1 });

    await arcade.start(HARBOUR);
    const { offer } = await arcade.untilPhase("running");
    await expect(cards(page)).toHaveCount(3);
    for (const button of ["confirm", "confirm"]) await press(arcade, button);
    expect((await arcade.snapshot()).upgrades, "the special's button takes no card unseen").toEqual({});
    for (const button of ["right", "right", "confirm"]) await press(arcade, button);
    expect((await arcade.snapshot()).upgrades).toEqual({ [offer[1]]: 1 });
  });
});
