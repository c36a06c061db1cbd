import { writeFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/arcade.ts";
import { bmp, drawn, gif, QUARTERS, svg, turnedByExif } from "./support/picture-files.ts";
import { describePixels } from "./support/pixels.ts";
import { passUntilResult } from "./support/runs.ts";

const [BACKGROUND, FRUIT, POISON, GAME_OVER] = ["Background", "Fruit", "Poison", "Game-over"].map(
  (slot) => `${slot} picture`,
);
/** The phone's longer side, in device pixels. */
const SCREEN = 1688;

const input = (page, slot) => page.getByLabel(slot, { exact: true });
const preview = (page, slot) => page.locator(".line", { has: input(page, slot) }).locator("img");
const offer = (page, slot, name, buffer) => input(page, slot).setInputFiles({ name, mimeType: "", buffer });

/** Chooses a file for an empty slot, and describes what was kept. */
async function pick(page, slot, name, buffer) {
  await offer(page, slot, name, buffer);
  await expect(preview(page, slot), name).toHaveJSProperty("complete", true);
  return preview(page, slot).evaluate(describePixels);
}

test.use({ ...PHONE, screen: PHONE.viewport });
test.beforeEach(async ({ arcade }) => {
  await arcade.freezeTime();
  await arcade.open("#/settings");
});

test("four chosen pictures are on screen after a reload with the server stopped @matrix", async ({
  arcade,
  page,
  server,
}) => {
  const plain = (colour) => drawn(page, "image/png", 90, 60, { fill: Array(4).fill(colour) });
  await pick(page, BACKGROUND, "a.png", await drawn(page, "image/png", 900, 600));
  await pick(page, FRUIT, "b.png", await plain("magenta"));
  await pick(page, POISON, "c.png", await plain("cyan"));
  await pick(page, GAME_OVER, "d.png", await drawn(page, "image/png", 300, 100));
  await arcade.stored();
  server.stop();
  await page.reload();
  await arcade.start("#/snake?mode=orchard&board=10x10&seed=1");
  const pieces = () => page.getByRole("img", { name: "Playfield" }).evaluate(describePixels);
  await expect
    .poll(async () => Math.min((await pieces()).counts.magenta, (await pieces()).counts.cyan))
    .toBeGreaterThan(1000);
  // The field's colour shows through a background picture, and lightens it.
  await expect
    .poll(() => page.locator("canvas.ground").evaluate(describePixels, 125))
    .toMatchObject({ corners: QUARTERS, roundness: expect.closeTo(1, 1) });
  await page.keyboard.press("ArrowRight");
  await passUntilResult(arcade);
  const picture = page.getByRole("dialog").locator("img");
  await expect(picture).toHaveCSS("object-fit", "contain");
  await expect(picture).toHaveJSProperty("complete", true);
  expect(await picture.evaluate(describePixels)).toMatchObject({
    width: 300,
    height: 100,
    corners: QUARTERS,
  });
});

test("a 48-megapixel photo is scaled down to the screen", async ({ page }) => {
  const kept = await pick(page, BACKGROUND, "photo.jpg", await drawn(page, "image/jpeg", 8000, 6000));
  expect(kept).toMatchObject({
    width: SCREEN,
    height: 1266,
    corners: QUARTERS,
    roundness: expect.closeTo(1, 1),
  });
});

test("a portrait JPEG stands as its EXIF says, and stays a JPEG whatever its proportions", async ({
  page,
}) => {
  const file = turnedByExif(await drawn(page, "image/jpeg", 1920, 1080));
  const kept = await pick(page, BACKGROUND, "IMG_0001.JPG", file);
  expect(kept).toMatchObject({ height: SCREEN, corners: ["blue", "red", "yellow", "lime"] });
  expect(kept.roundness).toBeCloseTo(1, 1);
  const type = await preview(page, BACKGROUND).evaluate(
    async ({ src }) => (await (await fetch(src)).blob()).type,
  );
  expect(type).toBe("image/jpeg");
});

test("every common kind of file is kept upright and unstretched, whatever its name", async ({
  arcade,
  page,
}) => {
  const files = {
    "a.webp": await drawn(page, "image/webp", 300, 200),
    "a.gif": gif(),
    "A.BMP": bmp(),
    "sized.svg": svg('width="200" height="100"'),
    "tall.svg": svg('viewBox="75 0 50 100"'),
    "svg-named.png": svg('viewBox="0 0 200 100" width="100%" height="100%"'),
    "png-named.svg": await drawn(page, "image/png", 100, 300),
    "very-wide": await drawn(page, "image/png", 12_000, 100),
  };
  const upright = { corners: QUARTERS, roundness: expect.closeTo(1, 1) };
  for (const [name, file] of Object.entries(files)) {
    expect(await pick(page, GAME_OVER, name, file), name).toMatchObject(upright);
    await arcade.button(`Reset ${GAME_OVER}`).click();
    await expect(preview(page, GAME_OVER)).toBeHidden();
  }
  const fruit = await pick(page, FRUIT, "very-wide", files["very-wide"]);
  expect(fruit).toMatchObject({ ...upright, width: 100, height: 100 });
});

test("a transparent PNG stays transparent, and a single pixel is a picture", async ({ page }) => {
  const cutOut = await pick(page, FRUIT, "a.png", await drawn(page, "image/png", 600, 300, { clear: true }));
  expect(cutOut).toMatchObject({ corners: Array(4).fill("clear"), roundness: expect.closeTo(1, 1) });
  const dot = await pick(
    page,
    BACKGROUND,
    "dot.png",
    await drawn(page, "image/png", 1, 1, { fill: Array(4).fill("red") }),
  );
  expect(dot).toMatchObject({ width: 1, height: 1 });
});

test("a file that cannot be decoded or is over the limit is refused by cause, and the old picture stays", async ({
  page,
}) => {
  const old = await pick(page, FRUIT, "a.gif", gif());
  const refused = [
    ["notes.png", Buffer.from("not a picture"), /cannot decode/],
    ["huge.bmp", Buffer.concat([bmp()], 40_000_001), /40 MB/],
    ["empty.jpg", Buffer.alloc(0), /cannot decode/],
  ];
  for (const [name, file, cause] of refused) {
    const path = test.info().outputPath(name);
    writeFileSync(path, file);
    await input(page, FRUIT).setInputFiles(path);
    await expect(page.getByRole("alert"), name).toContainText(cause);
  }
  await page.reload();
  await expect(preview(page, FRUIT)).toHaveJSProperty("complete", true);
  expect(await preview(page, FRUIT).evaluate(describePixels)).toEqual(old);
});

test("the game-over picture leaves the Arena's podium its room @matrix", async ({ arcade, page }) => {
  await pick(page, GAME_OVER, "a.gif", gif());
  await arcade.start("#/snake?mode=arena&snakes=8&board=16x16&speed=25&seed=1");
  await page.keyboard.press("ArrowUp");
  await passUntilResult(arcade);
  await expect(page.locator(".podium")).toBeVisible();
  await expect(page.locator(".result img")).toHaveCount(0);
});
