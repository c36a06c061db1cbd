import { expect, PHONE, test } from "./support/arcade.ts";
import { headingOf, quickPlay, tile } from "./support/runs.ts";
import { firstPlayFiles, gzippedBytes, heaviestHome, homeFiles, wholeVisitFiles } from "./support/weight.ts";

test("Home needs at most 80 kB gzipped in any language, and Snake then plays with nothing more than its own code and screen", async ({
  arcade,
  page,
  server,
}) => {
  const allow = (files) => server.refuse(new RegExp(`^(?!.*/(${files.join("|")}|)$)`));
  const release = server.hold(new RegExp(`^(?!.*/(${homeFiles().join("|")}|)$)`));
  await page.goto(server.url, { waitUntil: "commit" });
  await expect(arcade.button("Play")).toBeVisible();
  await expect(tile(page, "Daily")).toBeVisible();
  expect(heaviestHome()).toBeLessThanOrEqual(80_000);

  allow(firstPlayFiles());
  release();
  await page.reload();
  await arcade.button("Play").click();
  await arcade.untilPhase("running");
  await page.keyboard.press("ArrowRight");
  await arcade.until((run) => run.score > 0);

  await arcade.open("#/settings");
  await expect(page.getByRole("alert")).toContainText("has not been downloaded");
  server.refuse(null);
  await arcade.button("Reload").click();
  await expect(page.getByLabel("Player name")).toBeVisible();
});

test("the whole app comes to at most 600 kB gzipped", () => {
  expect(gzippedBytes(wholeVisitFiles())).toBeLessThanOrEqual(600_000);
});

test("Home's files are asked for first, then a first run's, and only then the other game and the sounds", async ({
  page,
  server,
}) => {
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url().slice(server.url.length)));
  const scripts = (files) => [...files].filter((file) => file.endsWith(".js")).sort();
  const later = () => scripts(asked).filter((file) => /\/(tanks|sound|workbox)-/.test(file));
  const [releaseLanguage, releaseShell, releasePlay] = ["en", "index", "play-screen"].map((name) =>
    server.hold(new RegExp(`/${name}-.*js`)),
  );
  await page.goto(server.url, { waitUntil: "commit" });
  await expect.poll(() => scripts(asked)).toEqual(scripts(homeFiles()));
  releaseLanguage();
  await expect
    .poll(() => scripts(asked).filter((file) => /\/(snake|play-screen)-/.test(file)))
    .toHaveLength(2);
  releaseShell();
  await expect(quickPlay(page)).toContainText("Level 1");
  expect(scripts(asked)).toEqual(expect.arrayContaining(scripts(firstPlayFiles())));
  expect(later()).toEqual([]);
  releasePlay();
  await expect.poll(later).toHaveLength(3);
});

test("the installed app's first frame has Continue on it, and comes before any other code is asked for @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?twists=wrap");
  await arcade.stored();
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main")) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        window.firstFrame = {
          button: document.querySelector(".primary").textContent,
          code: Array.from(
            document.querySelectorAll("link[rel=modulepreload]"),
            ({ href }) => /assets\/(\w+)/.exec(href)[1],
          ),
        };
      });
    }).observe(document, { childList: true, subtree: true });
  });
  await arcade.open();
  await page.reload();
  await expect
    .poll(() => page.evaluate(() => window.firstFrame))
    .toEqual({ button: "Continue", code: ["en"] });
});

test.describe("after Home's Play button, while code is on its way", () => {
  test.use(PHONE);

  const start = { x: 200, y: 400 };
  const TURNS = {
    "a key": { before: ({ page }) => page.keyboard.press("ArrowUp") },
    "a swipe": { before: (arcade) => arcade.swipe(start, [0, -60]) },
    "a swipe that ends after it has come": {
      before: (arcade) => arcade.touch("touchStart", start),
      async after(arcade) {
        await arcade.touch("touchMove", { ...start, y: start.y - 60 });
        await arcade.touch("touchEnd");
      },
    },
  };

  const cases = Object.entries(TURNS).flatMap((turn) =>
    ["play-screen", "snake"].map((late) => [late, ...turn]),
  );
  for (const [late, name, { before, after }] of cases) {
    test(`the snake turns for ${name}, with ${late} late`, async ({ arcade, page, server }) => {
      const release = server.hold(new RegExp(`${late}-.*js`));
      await arcade.freezeTime();
      await page.goto(server.url, { waitUntil: "commit" });
      await arcade.button("Play").tap();
      await expect(page.locator("main")).toHaveCount(0);
      await before(arcade);
      release();
      await expect(page.locator("main")).toBeVisible();
      await after?.(arcade);
      await arcade.untilPhase("running");
      await arcade.pass(400);
      expect(headingOf(await arcade.snapshot())).toBe("up");
    });
  }
});
