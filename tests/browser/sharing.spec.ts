import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeChallenge } from "../../src/engine/challenge.ts";
import { replayOf } from "../../src/engine/playback.ts";
import { SKINS } from "../../src/games/snake/art/skins.ts";
import { pack } from "../../src/platform/packing.ts";
import { begin } from "../unit/games/snake/support.ts";
import { GOLDEN } from "../unit/golden.ts";
import { drive, expect, SMALL_PHONE, test } from "./support/arcade.ts";
import { readDatabase } from "./support/keeping.ts";
import { layoutFaults } from "./support/layout.ts";
import { figure } from "./support/runs.ts";
import { DIST } from "./support/server.ts";
import { mockShareSheet, scoreTen, sent } from "./support/sharing.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ arcade }) => arcade.freezeTime());

const SETUP = "Snake (Classic · Small 10×10 · Speed 20 · Fog)";
const nameField = (page) => page.getByLabel("Your name");
const heading = (page) => page.locator(".invitation h2");
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** A challenge in which the snake goes straight on, along row 5. */
async function challengeFrom(sender) {
  const { run } = begin({ board: "10x10", speed: 20 }, 5).step(8);
  return `#/challenge?${await pack(writeChallenge(replayOf(run), sender))}`;
}

/** How many of a canvas's pixels pass a test of their red, green, blue and alpha. */
function countPixels(canvas, check) {
  return canvas.evaluate((element, source) => {
    const { width, height } = element;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(element, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const passes = new Function(`return ${source}`)();
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += passes(...data.subarray(at, at + 4));
    return count;
  }, String(check));
}

test("a card goes to the share sheet, and a friend races it and answers back", async ({
  arcade,
  page,
  server,
  browser,
}) => {
  await page.addInitScript(mockShareSheet);
  await scoreTen(arcade);
  await arcade.button("Share").click();
  expect(await sent(page)).toMatchObject({
    file: { name: "snake-10.png", type: "image/png", width: 1080, height: 1350 },
    line: `10 points in ${SETUP}. Can you beat it?`,
  });
  await nameField(page).fill("Ann");
  await arcade.button("Send").click();
  const challenge = await sent(page, 2);
  expect(challenge.line).toBe(`Ann scored 10 points in ${SETUP}. Can you beat it?`);

  const friend = drive(await browser.newPage(), server.url);
  await friend.page.addInitScript(mockShareSheet, { takesFiles: false });
  await friend.freezeTime();
  await friend.page.goto(`${challenge.link}).`);
  await expect(heading(friend.page)).toHaveText("Ann challenges you!");
  await expect(friend.page.locator(".invitation small")).toHaveText(/watch it first\.$/);
  await friend.page.keyboard.press("Enter");
  await expect(figure(friend.page, "Ann")).toHaveText("10");
  await friend.page.keyboard.press("ArrowUp");
  await friend.pass(2000);
  await expect(friend.page.getByText("Ann wins by 10 points.")).toBeVisible();
  await friend.button("Answer").click();
  await sent(friend.page);
  await nameField(friend.page).fill("Bo");
  await friend.button("Send").click();
  const answer = await sent(friend.page, 2);
  expect(answer).toMatchObject({
    text: `Bo 0, Ann 10 in ${SETUP}. Ann wins by 10 points. Your turn!`,
    url: answer.link,
  });
  await friend.page.close();

  await page.goto(answer.link);
  await expect(heading(page)).toHaveText("Bo answers back!");
  await expect(page.getByText("Raced against Ann, who scored 10.")).toBeVisible();
  await arcade.button("Race").click();
  await arcade.untilPhase("countdown");
  await page.keyboard.press("ArrowRight");
  await arcade.pass(2000);
  await expect(page.getByRole("dialog", { name: "You win the race!" })).toContainText(
    "You win by 10 points!",
  );
  await expect(arcade.button("Answer")).toBeFocused();
});

test("without a share sheet, the line, the link and the card are copied or saved", async ({
  arcade,
  page,
}) => {
  await scoreTen(arcade);
  await arcade.button("Share").click();
  // Its letters are also the keys that restart and pause.
  await nameField(page).pressSequentially("r p");
  await arcade.button("Copy link").click();
  await expect.poll(() => copied(page)).toMatch(/^r p scored 10 points .*\nhttp.*#\/challenge\?[\w-]+z$/);
  await nameField(page).clear();
  await arcade.button("Copy link").click();
  await expect.poll(() => copied(page)).toMatch(/^10 points/);

  await arcade.button("Copy picture").click();
  await expect(page.getByText("The picture is on the clipboard.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  const download = page.waitForEvent("download");
  await arcade.button("Save picture").click();
  expect((await download).suggestedFilename()).toBe("snake-10.png");
  expect(readFileSync(await (await download).path()).toString("latin1", 1, 4)).toBe("PNG");
  await arcade.button("Done").click();
  await expect(arcade.button("Share")).toBeFocused();
});

test("cancelling the share sheet is no error, and a tap that has expired can be made again @matrix", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(mockShareSheet);
  await scoreTen(arcade);
  await page.evaluate('window.refusal = "NotAllowedError"');
  await arcade.button("Share").click();
  await expect(page.getByText("The share sheet did not open.")).toBeVisible();
  await page.evaluate('window.refusal = "AbortError"');
  await arcade.button("Send").click();
  await expect(page.locator(".share .notice")).toHaveCount(0);
  await page.evaluate("window.refusal = undefined");
  await arcade.button("Send").click();
  expect((await sent(page)).file.type).toBe("image/png");
});

test("without a clipboard, the line and the link are there to select @matrix", async ({ arcade, page }) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await scoreTen(arcade);
  await arcade.button("Share").click();
  await arcade.button("Copy link").click();
  await expect(page.locator(".share textarea")).toHaveValue(/^10 points.*\n.*#\/challenge\?/);
  await expect(arcade.button("Copy picture")).toHaveCount(0);
});

test("a run too long for a link shares its card, its start, and a file that can be raced @matrix", async ({
  arcade,
  page,
}) => {
  const golden = GOLDEN.find(({ name }) => name === "tanks-waves-1");
  const { seed, score } = JSON.parse(golden.text);
  await arcade.open("#/scores");
  await page.getByLabel("Open replay").setInputFiles(golden.path);
  await arcade.button("Share").click();
  await nameField(page).fill("Ann");
  await expect(page.locator(".picture-card img")).toBeVisible();
  const download = page.waitForEvent("download");
  await arcade.button("Replay file").click();
  const file = await (await download).path();
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject(JSON.parse(golden.text));
  await arcade.button("Copy link").click();
  await expect.poll(() => copied(page)).toMatch(new RegExp(`#/tanks\\?mode=waves.*&seed=${seed}$`));
  await page.goto((await copied(page)).split("\n")[1]);
  await expect(arcade.button("Start")).toBeVisible();

  await arcade.open("#/scores");
  await page.getByLabel("Open replay").setInputFiles(file);
  await arcade.button("Race").click();
  await expect(figure(page, "Ann")).toHaveText(score.toLocaleString("en"));
});

test("the challenge and its ghost wear the sender's skin, through a reload, and the player keeps their own @matrix", async ({
  arcade,
  page,
}) => {
  const isCoral = (red, green, blue) => red > 200 && green < 130 && blue < 130;
  expect(isCoral(...SKINS.coral.body.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16)))).toBe(true);
  const scene = page.locator(".invitation canvas");
  await arcade.open(await challengeFrom({ name: "Al", outfit: { skin: "constructor" } }));
  // The picture is painted a frame after its screen. Its apple is as red as coral.
  await expect.poll(() => countPixels(scene, isCoral)).toBeGreaterThan(0);
  const inSprout = await countPixels(scene, isCoral);
  await arcade.open(await challengeFrom({ name: "Ann", outfit: { skin: "coral" } }));
  await expect(heading(page)).toHaveText("Ann challenges you!");
  await expect.poll(() => countPixels(scene, isCoral)).toBeGreaterThan(inSprout + 3000);

  await arcade.button("Race").click();
  await arcade.untilPhase("countdown");
  await page.keyboard.press("ArrowUp");
  await arcade.pass(450);
  await page.keyboard.press("p");
  await arcade.pass(1);
  await page.reload();
  await arcade.untilPhase("paused");
  await expect(figure(page, "Ann")).toBeVisible();
  const field = page.locator(".field canvas").first();
  const isCoralGhost = (red, green, _blue, alpha) => alpha === 115 && red > 200 && green < 150;
  expect(await countPixels(field, isCoralGhost)).toBeGreaterThan(500);
  expect(await countPixels(field, (...color) => String(color) === "15,179,174,255")).toBeGreaterThan(500);
  expect(JSON.stringify((await readDatabase(page)).settings)).not.toContain("coral");
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  const NAMES = [
    ["<img src=x onerror=f()>", "<img src=x onerror=f()>"],
    ["{score} '{' # $& %s", "{score} '{' # $& %s"],
    ["\u202eevil\u0000\r\nline", "evil line"],
    ["محمد 7", "\u2068محمد 7\u2069"],
    ["🐍".repeat(500), "🐍".repeat(24)],
    ["W".repeat(500), "W".repeat(24)],
  ];

  for (const [index, [name, shown]] of NAMES.entries()) {
    test(`odd name ${index + 1} stays text ${index > 0 ? "@matrix" : ""}`, async ({ arcade, page }) => {
      const faults = async () => (await layoutFaults(page)).filter((fault) => !fault.includes("is broken"));
      await page.addInitScript(mockShareSheet);
      await arcade.open(await challengeFrom({ name, outfit: {} }));
      await expect(heading(page)).toHaveJSProperty("textContent", `${shown} challenges you!`);
      expect(await faults()).toEqual([]);
      await arcade.button("Race").click();
      await arcade.untilPhase("countdown");
      await page.keyboard.press("ArrowUp");
      await arcade.pass(2000);
      await expect(page.locator(".race-result")).toHaveJSProperty(
        "textContent",
        `${shown} wins by 10 points.`,
      );
      expect(await faults()).toEqual([]);
      await arcade.button("Answer").click();
      const { line, link, file } = await sent(page);
      expect([line, file.name]).toEqual([expect.stringContaining(`Me 0, ${shown} 10 in`), "snake-0.png"]);
      expect(link).toMatch(/#\/challenge\?[\w-]+z$/);
      await expect(page.locator("main img")).toHaveCount(1);
    });
  }
});

test("the roster of a friend's Arena shows the friend's skin", async ({ arcade, page }) => {
  const { run } = begin({ mode: "arena", snakes: 2 }).step(3);
  const sender = { name: "Ann", outfit: { skin: "coral" } };
  await arcade.open(`#/challenge?${await pack(writeChallenge(replayOf(run), sender))}`);
  await arcade.button("Watch").click();
  await expect(page.locator(".roster .portrait").first()).toHaveCSS("--coat", SKINS.coral.body);
});

test("a friend's run that is passed on keeps their name @matrix", async ({ arcade, page }) => {
  await page.addInitScript(mockShareSheet);
  await arcade.open("#/settings");
  await page.getByLabel("Player name").fill("Bo");
  await arcade.open(await challengeFrom({ name: "Ann", outfit: {} }));
  await arcade.button("Watch").click();
  await arcade.button("Share").click();
  expect((await sent(page)).line).toMatch(/^Ann scored/);
  await expect(nameField(page)).toHaveCount(0);
});

test("released links open, from nobody in particular @matrix", async ({ arcade, page }) => {
  for (const version of [1, 2]) {
    const path = new URL(`../released/challenges-${version}.json`, import.meta.url);
    for (const packed of Object.values(JSON.parse(readFileSync(path, "utf8")))) {
      await arcade.open();
      await arcade.open(`#/challenge?${packed}`);
      await expect(heading(page)).toHaveText(/^(Can you beat this\?|Watch this match)$/);
      await expect(page.locator(".invitation canvas")).toBeVisible();
    }
  }
});

test("the page names a picture of 1200 by 630 for chat apps, which the app does not store", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const size = await page.locator("[property='og:image']").evaluate(async ({ content }) => {
    const { width, height } = await createImageBitmap(await (await fetch(content)).blob());
    return [width, height];
  });
  expect(size).toEqual([1200, 630]);
  expect(readFileSync(join(DIST, "sw.js"), "utf8")).not.toContain("link-preview");
});
