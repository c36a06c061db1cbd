import { playOut, replayOf } from "../../src/engine/playback.ts";
import { snapshot } from "../../src/engine/run.ts";
import { openSituation } from "../bench/app/situations.ts";
import { playAlone } from "../bench/snake-player.ts";
import { expect, PHONE, test } from "./support/arcade.ts";
import { choose, disclose, passSteps, passUntilResult, pick } from "./support/runs.ts";

const twist = (page, name) => page.getByRole("checkbox", { name, exact: true });
const openGroup = (page, name) => page.getByRole("radio", { name }).check();
const mazeLink = (rows) =>
  `#/snake?${new URLSearchParams({ maze: [...rows, ...Array(8 - rows.length).fill("")].map((row) => row.padEnd(16, ".")).join("\n") })}`;

test.describe("on the set-up screen", () => {
  test.use(PHONE);

  test("the speed and Start stay in sight and in place, whichever group or twist is in hand", async ({
    arcade,
    page,
  }) => {
    await arcade.open("#/snake");
    await page.evaluate(() => document.fonts.ready);
    const speed = page.getByRole("slider");
    const place = await speed.boundingBox();
    expect(place.y + place.height).toBeLessThanOrEqual((await arcade.button("Start").boundingBox()).y);
    for (const [group, name] of [
      ["Ground", "Mines"],
      ["Body", "Shed"],
      ["Food", "Bonus"],
    ]) {
      await openGroup(page, group);
      await twist(page, name).tap();
      expect(await speed.boundingBox()).toEqual(place);
    }
    await openGroup(page, "Body");
    await expect(page.locator(".choice-note").last()).toHaveText("On now: Bonus, Mines, Shed.");
  });

  test("on a small phone a tapped twist's sentence comes into view, and a surprise has one for each", async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await arcade.open("#/snake");
    const sentences = page.locator(".twists-note .choice-note > span");
    await page.touchscreen.tap(...Object.values(await arcade.centreOf(twist(page, "Portals"))));
    await expect(sentences).toContainText("Portals");
    const { y: top } = await arcade.button("Start").boundingBox();
    await expect.poll(() => sentences.boundingBox().then(({ y, height }) => y + height)).toBeLessThan(top);
    await arcade.button("Surprise me").tap();
    const counts = await page.locator(".twist-groups .count").allTextContents();
    await expect(sentences).toHaveCount(counts.reduce((sum, count) => sum + Number(count), 0));
  });

  test("a second tap goes to the same twist, though the first has scrolled the page @matrix", async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await arcade.freezeTime();
    await arcade.open("#/snake");
    const { x, y } = await arcade.centreOf(twist(page, "Portals"));
    const chosen = page.locator("label:has([type=checkbox]:checked) b");
    await page.touchscreen.tap(x, y);
    await expect(chosen).toHaveText(["Portals"]);
    await arcade.pass(300);
    expect((await arcade.centreOf(twist(page, "Portals"))).y).toBeLessThan(y - 50);
    async function tapKeysOnTheSameSpot() {
      const keys = await arcade.centreOf(twist(page, "Keys"));
      await page.evaluate((down) => scrollBy(0, down), keys.y - y);
      await page.touchscreen.tap(x, y);
    }
    await tapKeysOnTheSameSpot();
    await expect(chosen).toHaveCount(0);
    await arcade.pass(500);
    await tapKeysOnTheSameSpot();
    await expect(chosen).toHaveText(["Keys"]);
  });

  test("twists that clash say so, and the one that is tapped takes the other's place", async ({
    arcade,
    page,
  }) => {
    await arcade.open("#/snake?twists=mirror,gaps");
    await twist(page, "Twin").focus();
    await expect(twist(page, "Twin")).toHaveAccessibleDescription(/Not with Mirror\./);
    await twist(page, "Twin").tap();
    await expect(page.locator("label:has([type=checkbox]:checked) b")).toHaveText(["Twin", "Gaps"]);
    await expect(twist(page, "Twin")).toHaveAccessibleDescription(/In place of Mirror\./);
    await arcade.open("#/snake?twists=mirror,twin");
    await expect(page.getByRole("alert")).toContainText("the twists twin and mirror do not combine");
  });

  test("Mirror is not to be had in a maze without its symmetry", async ({ arcade, page }) => {
    await arcade.open(mazeLink(["..>", "#"]));
    await openGroup(page, "Body");
    await twist(page, "Mirror").tap({ force: true });
    await expect(twist(page, "Mirror")).not.toBeChecked();
    await expect(twist(page, "Mirror")).toHaveAccessibleDescription(/Not in this maze\./);
    await pick(page, "Maze", "Pillars");
    await twist(page, "Mirror").check();
  });
});

test("a turn on ice waits, a pause says where the pieces are, and a crash names its piece", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await arcade.start(mazeLink(["..>k~~~", ".......g", "", ".......*"]));
  await page.keyboard.press("p");
  await expect(page.getByRole("dialog")).toContainText("Key at column 4, row 1. Ice at column 5, row 1.");
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowRight");
  await passSteps(arcade, 2);
  await expect(page.getByRole("log")).toHaveText("The gate is open.");
  await page.keyboard.press("ArrowDown");
  expect((await passSteps(arcade, 4)).snakes[0].cells[0]).toEqual([7, 1]);
  await passUntilResult(arcade);
  await expect(page.getByRole("dialog")).toContainText("You ran into a mine.");
});

const MIXES = {
  Dark: ["keys", "crates", "shells", "currents", "ice", "bridges", "hedgehogs", "mines", "shed"],
  Pocket: [
    "keys",
    "crates",
    "currents",
    "ice",
    "bridges",
    "hedgehogs",
    "mines",
    "mirror",
    "gaps",
    "shed",
    "magnet",
    "fog",
  ],
};

for (const [theme, twists] of Object.entries(MIXES)) {
  test(`a run among ${twists.length} twists is resumed, drawn in ${theme} and steered as the rules have it`, {
    tag: "@matrix",
  }, async ({ arcade, page }) => {
    const replay = replayOf(playAlone({ board: "16x26", speed: 25, fruit: 3, twists }, 2, 9).run);
    const from = replay.ticks - 25;
    await arcade.freezeTime();
    await arcade.open("#/settings");
    await choose(page, "Theme", theme);
    await openSituation(arcade, { replay, tick: from });
    await arcade.button("Continue").click();
    await arcade.pass(3000);
    for (
      let tick = (await passSteps(arcade, 1)).tick;
      tick < replay.ticks;
      tick = (await passSteps(arcade, 1)).tick
    ) {
      for (const [, way] of replay.commands.filter(([given]) => given === tick)) {
        await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
      }
    }
    expect(await arcade.snapshot()).toMatchObject(snapshot(replay.rules, playOut(replay).state));
  });
}

test("the editor paints pieces, names a gate that cannot open, and plays what was painted", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/editor");
  const { x, y, width } = await arcade.button("Maze grid").boundingBox();
  const at = (column, row) => [x + ((column + 0.5) * width) / 16, y + ((row + 0.5) * width) / 16];
  async function paint(tool, from, to = from) {
    await page.getByRole("radio", { name: tool, exact: true }).check();
    await page.mouse.move(...at(...from));
    await page.mouse.down();
    await page.mouse.move(...at(...to));
    await page.mouse.up();
  }
  await paint("Ice", [3, 0], [12, 0]);
  await paint("Gate", [10, 3]);
  await expect(page.getByText("Column 11, row 4: The ringed gate needs a key.")).toBeVisible();
  await paint("Key", [2, 3]);
  await paint("Current", [12, 13], [12, 12]);
  await paint("Poison", [1, 14]);
  await disclose(page, "As text");
  await expect(page.getByLabel("Maze text")).toHaveValue(/^\.{3}~{10}\.{3}\n/);
  await arcade.button("Try it").click();
  const { pieces, poison, height } = await arcade.untilPhase("countdown");
  expect([height, poison, pieces.length]).toEqual([16, [[1, 14]], 14]);
  expect(pieces.at(-1)).toEqual({ kind: "current", cell: [12, 13], way: "up" });
});
