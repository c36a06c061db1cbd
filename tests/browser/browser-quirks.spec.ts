import { devices } from "@playwright/test";
import { MAZES } from "../../src/games/snake/rules/mazes.ts";
import { pack } from "../../src/platform/packing.ts";
import { GOLDEN } from "../unit/golden.ts";
import { expect, PHONE, test } from "./support/arcade.ts";
import { secondTab, upload } from "./support/keeping.ts";
import { disclose, figure, passSteps, passUntilResult, SHORT_RUN } from "./support/runs.ts";

// Where only a device could show something, a stand-in behaves as the browser's documentation says.

test.use({ viewport: { width: 480, height: 640 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

test("a canvas that is lost pauses the run, and is drawn again when it is restored", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?board=10x10");
  await page.keyboard.press("ArrowUp");
  const canvas = page.locator(".field canvas").first();
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  await canvas.dispatchEvent("contextlost", { bubbles: false });
  await arcade.untilPhase("paused");
  const before = await picture();
  await canvas.evaluate((element) => element.getContext("2d").reset());
  expect(await picture()).not.toBe(before);
  await canvas.dispatchEvent("contextrestored", { bubbles: false });
  await expect.poll(picture).toBe(before);
});

test("while no bitmap can be made, Home and a run go without their pictures, and do not crash", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    OffscreenCanvas.prototype.transferToImageBitmap = () => {
      window.refused = (window.refused ?? 0) + 1;
      throw new DOMException("The context is lost", "InvalidStateError");
    };
  });
  await arcade.open();
  await expect.poll(() => page.evaluate(() => window.refused)).toBeGreaterThan(0);
  await arcade.button("Play").click();
  await arcade.untilPhase("running");
  await page.keyboard.press("ArrowUp");
  expect(await passSteps(arcade, 2)).toMatchObject({ phase: "running", tick: 2 });
});

/** As Chrome does, it puts a `font` element in the place of each text node that may be translated. */
function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (texts.nextNode()) nodes.push(texts.currentNode);
  for (const node of nodes.filter(({ data, parentElement }) => data.trim() && parentElement.translate)) {
    node.before(Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }));
    node.remove();
  }
}

test("on a translated page, figures and words still change", async ({ arcade, page }) => {
  await arcade.start(SHORT_RUN);
  await page.evaluate(translate);
  await page.keyboard.press("ArrowRight");
  await passSteps(arcade, 5);
  await expect(page.locator(".hud dd").first()).toHaveText("10");
  await arcade.open("#/snake");
  await page.getByRole("slider").waitFor();
  await page.evaluate(translate);
  await page.getByRole("slider").fill("7");
  await expect(page.locator(".slider")).toHaveText("«Speed»7");
});

for (const [name, spoil] of Object.entries({
  "cannot be made": () => {
    window.AudioContext = class {
      constructor() {
        throw new DOMException("", "NotSupportedError");
      }
    };
  },
  "will not suspend": () => {
    AudioContext.prototype.suspend = () => Promise.reject(new DOMException("", "InvalidStateError"));
  },
})) {
  test(`a run and the menus go on when audio ${name} @matrix`, async ({ arcade, page }) => {
    await page.addInitScript(spoil);
    await arcade.open();
    await arcade.stored();
    await arcade.start(SHORT_RUN);
    await passUntilResult(arcade);
    await arcade.button("Scores").click();
    await arcade.pass(3000);
    await expect(page.locator("td.score")).toHaveText(["10"]);
  });
}

test("an error that is not the game's does not stop a run", async ({ arcade, server }) => {
  const tab = await secondTab(arcade, server);
  await tab.start("#/snake");
  await tab.page.keyboard.press("ArrowUp");
  await tab.page.evaluate(
    () => reportError(new Error("An extension's")) ?? void Promise.reject(new Error("Another")),
  );
  expect(await passSteps(tab, 2)).toMatchObject({ phase: "running", tick: 2 });
});

test("the service worker leaves the site's other pages alone, and opens a link with a query offline", async ({
  arcade,
  page,
  server,
}) => {
  await arcade.open();
  await arcade.stored();
  const other = await page.context().newPage();
  await expect(other.goto(`${server.url}blog/`).then((response) => response.status())).resolves.toBe(404);
  server.stop();
  for (const link of ["?ref=chat#/daily.", "index.html?a=1&b=2#/daily)"]) {
    await arcade.open(link);
    await expect(figure(page, "Streak")).toBeVisible();
  }
});

/** The share sheet takes text files, as Android's does, and JSON too unless `picky`. */
function shareSheet(picky) {
  window.sheet = { files: [], expired: false };
  navigator.share = async ({ files: [file] = [] }) => {
    if (window.sheet.expired || (picky && !file?.name.endsWith(".txt")))
      throw new DOMException("", "NotAllowedError");
    window.sheet.files.push({ name: file.name, text: await file.text() });
  };
}
const shared = (page) => page.evaluate(() => window.sheet.files);

test("a run too long for a link reaches Android's share sheet, as a file that opens again", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(shareSheet, true);
  await arcade.open("#/scores");
  await upload(page, "Open replay", GOLDEN.find(({ name }) => name === "tanks-waves-1").text);
  await arcade.button("Share").click();
  await arcade.button("Replay file").click();
  await expect.poll(() => shared(page)).toHaveLength(1);
  const [{ name, text }] = await shared(page);
  await arcade.open("#/scores");
  await upload(page, "Open replay", text, name);
  expect((await arcade.untilPhase("running")).game).toBe("tanks");
});

test.describe("in the iOS home-screen app", () => {
  test.use({ ...PHONE, userAgent: devices["iPhone 13"].userAgent });
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(shareSheet, false);
    await page.addInitScript("navigator.standalone = true");
  });

  test("files go through the share sheet, which asks for another tap if the backup took too long", async ({
    arcade,
    page,
  }) => {
    await arcade.open("#/editor");
    await disclose(page, "As text");
    await arcade.button("Save maze file").tap();
    await expect.poll(() => shared(page)).toMatchObject([{ name: "maze.txt" }]);
    await page.evaluate("window.sheet.expired = true");
    await arcade.open("#/settings");
    await arcade.button("Export backup").tap();
    await expect(page.getByText("not saved yet")).toBeVisible();
    await page.evaluate("window.sheet.expired = false");
    await arcade.button("Save backup").tap();
    await expect(page.getByText("Backup exported.")).toBeVisible();
    expect(JSON.parse((await shared(page))[1].text).format).toBe("pocket-arcade-backup");
  });

  test("Home has no steps to install, and opens a link that is pasted with its message", async ({
    arcade,
    page,
  }) => {
    await arcade.open();
    await page.getByText("Open a link").tap();
    await expect(page.getByText("Add to Home Screen", { exact: true })).toBeHidden();
    const link = `https://example.org/arcade/#/maze?${await pack(MAZES[0].maze)}`;
    for (const text of ["hello", `Try this: ${link.replace(/.{60}/, "$& ")} and tell me`]) {
      await page.getByLabel("Paste a link").fill(text);
      await arcade.button("Open").tap();
      if (text === "hello") await expect(page.getByRole("alert")).toContainText("not a Pocket Arcade link");
    }
    await expect(page.getByRole("heading", { name: "Pillars" })).toBeVisible();
  });
});

test.describe("on a first visit that loses its connection", () => {
  test.use({ serviceWorkers: "block" });

  test("the page says so if no language file arrives", async ({ arcade, page }) => {
    await page.route(/assets\/en-.*\.js/, (route) => route.abort());
    await arcade.open();
    await expect(page.getByRole("alert")).toContainText("did not load");
  });
});
