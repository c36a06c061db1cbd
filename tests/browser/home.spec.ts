import { drive, expect, PHONE, SIZES, test } from "./support/arcade.ts";
import { playSolution } from "./support/journey.ts";
import { passSteps, quickPlay, SHORT_RUN, tile } from "./support/runs.ts";

test.use({ ...PHONE, serviceWorkers: "block" });

async function playAndLeave(arcade, link, leave) {
  await arcade.start(link);
  await arcade.page.keyboard.press("ArrowRight");
  await passSteps(arcade, 5);
  await arcade.page.keyboard.press("p");
  for (const name of leave) await arcade.button(name).click();
}

test("the large button takes the run that was left last, or else the game that was played last", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await playAndLeave(arcade, SHORT_RUN, ["Exit"]);
  await expect(quickPlay(page)).toContainText(/Continue.*Free play Score 10 · Classic/);
  await playAndLeave(arcade, "#/tanks?mode=waves", ["Exit"]);
  await expect(quickPlay(page)).toContainText(/Continue.*Tank Battle Wave 1 · Captain/);
  await arcade.button("Continue Free play").press("Enter");
  expect(await arcade.untilPhase("countdown")).toMatchObject({ game: "snake", score: 10 });
  await page.keyboard.press("p");
  for (const name of ["End run", "Exit"]) await arcade.button(name).press("Enter");
  await arcade.button("Continue").press("Enter");
  await arcade.untilPhase("countdown");
  await page.keyboard.press("p");
  for (const name of ["End run", "Exit"]) await arcade.button(name).press("Enter");
  await expect(page.getByRole("heading", { name: "Pocket Arcade" })).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await arcade.untilPhase("countdown")).toMatchObject({ game: "tanks", tick: 0 });
});

test("the best score stands beside a waiting run only until the run has reached it @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await playAndLeave(arcade, SHORT_RUN, ["End run", "Exit"]);
  await arcade.start(SHORT_RUN);
  await page.keyboard.press("p");
  await arcade.button("Exit").click();
  await expect(quickPlay(page)).toContainText(/Continue.*Best 10/);
  await playAndLeave(arcade, SHORT_RUN, ["Exit"]);
  await expect(quickPlay(page)).toContainText("Score 10");
  await arcade.pass(16);
  await expect(quickPlay(page)).not.toContainText("Best");
});

test("a tab that was opened in the background has the latest settings when it is first shown @matrix", async ({
  arcade,
  page,
  server,
}) => {
  await arcade.freezeTime();
  // A hidden tab draws no frame, and so its observers hear nothing.
  await page.addInitScript(() => {
    const { observe } = IntersectionObserver.prototype;
    IntersectionObserver.prototype.observe = function (target) {
      document.addEventListener("visibilitychange", () => observe.call(this, target));
    };
  });
  await arcade.open();
  await expect(arcade.button("Play")).toBeVisible();
  const other = await page.context().newPage();
  await other.goto(`${server.url}#/settings`);
  await other.getByRole("radio", { name: "Deutsch" }).check();
  await arcade.pass(16);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("a Play button that is out of date goes on with the run that another tab has left @matrix", async ({
  arcade,
  page,
  server,
}) => {
  await arcade.freezeTime();
  await playAndLeave(arcade, SHORT_RUN, ["End run", "Exit"]);
  await expect(quickPlay(page)).toContainText("Best 10");
  await playAndLeave(drive(await page.context().newPage(), server.url), SHORT_RUN, ["Exit"]);
  await arcade.pass(16);
  await arcade.button("Play").click();
  expect(await arcade.untilPhase("countdown")).toMatchObject({ score: 10 });
});

test("with two runs waiting, Continue stays put as their lines arrive, and the second is in sight @matrix", async ({
  arcade,
  page,
  server,
}) => {
  await arcade.freezeTime();
  await playAndLeave(arcade, "#/tanks?mode=waves", ["Exit"]);
  await playAndLeave(arcade, SHORT_RUN, ["Exit"]);
  await arcade.pass(16);
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const release = server.hold(/(snake|tanks)-.*js/);
    await page.reload({ waitUntil: "commit" });
    const before = await arcade.centreOf(arcade.button("Continue"));
    await expect(quickPlay(page).getByRole("link")).toHaveCount(0);
    release();
    await arcade.button("Continue Tank Battle").waitFor();
    expect((await arcade.centreOf(arcade.button("Continue"))).y).toBe(before.y);
    const { x, y } = await arcade.centreOf(arcade.button("Continue Tank Battle"));
    expect(
      await page.evaluate((point) => document.elementFromPoint(...point)?.textContent, [x, y + 15]),
    ).toBe("Continue Tank Battle");
  }
});

for (const viewport of [PHONE.viewport, { width: 1440, height: 900 }]) {
  test(`at ${viewport.width} px, nothing on Home moves when the type, the pictures, the second game and Install arrive`, async ({
    arcade,
    page,
    server,
  }) => {
    const release = server.hold(/tanks-|woff2|landscape-|mascot-|posters-/);
    const boxes = () =>
      page
        .locator(".hero, .quick-play > *, .tile, .menu-bar")
        .evaluateAll((all) =>
          all.map((part) => part.getBoundingClientRect()).map(({ y, height }) => [y, height]),
        );
    await page.setViewportSize(viewport);
    await page.goto(server.url, { waitUntil: "commit" });
    await expect(arcade.button("Play")).toBeVisible();
    const before = await boxes();
    release();
    await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
    await expect(arcade.button("Install")).toBeVisible();
    await expect(page.locator("canvas.art")).toHaveCount(9);
    await page.evaluate(() => document.fonts.ready);
    expect(await boxes()).toEqual(before);
  });
}

test("at every size, Play and each tile are in view on opening, and a toast covers no control", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  for (const [hash, controls] of [
    ["#/", 12],
    ["#/tanks", 6],
    ["#/tanks?mode=original", 2],
  ]) {
    await arcade.open(hash);
    await expect(page.locator("main .button:not(:empty)")).toHaveCount(controls);
    await page.locator(".toast").evaluate((toast) => toast.append("This run went on in another tab."));
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const faults = await page.locator("main .button").evaluateAll((all) => {
        const toast = document.querySelector(".toast").getBoundingClientRect();
        return all.flatMap((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          const covered =
            left < toast.right && right > toast.left && top < toast.bottom && bottom > toast.top;
          const hit = document.elementFromPoint((left + right) / 2, bottom - 2);
          return covered || !control.contains(hit) ? control.outerHTML.slice(0, 80) : [];
        });
      });
      expect(faults, `${hash} at ${size.width}×${size.height}`).toEqual([]);
    }
  }
});

test("a daily run that is waiting shows on its tile that day, and on a strip the next", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await arcade.start("#/daily");
  await arcade.pass(100);
  await playAndLeave(arcade, SHORT_RUN, ["Exit"]);
  await expect(tile(page, "Daily")).toContainText("Your run is waiting");
  await expect(page.locator(".strip")).toHaveCount(0);
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.reload();
  await expect(tile(page, "Daily")).toContainText("New");
  await expect(page.locator(".strip")).toContainText("Daily challenge");
  await tile(page, "Daily").click();
  await expect(arcade.button("Start")).toHaveClass(/primary/);
  await arcade.button("Continue").click();
  await arcade.untilPhase("countdown");
});

test("a daily run left behind gives up the large button once something else has been played", {
  tag: "@matrix",
}, async ({ arcade, page }) => {
  await arcade.freezeTime();
  await playAndLeave(arcade, "#/daily", ["Exit"]);
  await expect(quickPlay(page)).toContainText(/Continue.*Daily challenge/);
  await playAndLeave(arcade, SHORT_RUN, ["End run", "Exit"]);
  await expect(quickPlay(page)).toContainText(/Play.*Free play Classic/);
});

test("after a level the large button plays a level, and a free run waits on its strip @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await playAndLeave(arcade, SHORT_RUN, ["Exit"]);
  await arcade.start("#/snake?mode=journey&level=4");
  await playSolution(arcade, 4);
  await arcade.open();
  await expect(quickPlay(page)).toContainText(/Play.*Journey Level/);
  await arcade.button("Play").click();
  await arcade.untilPhase("running");
  await arcade.open();
  await expect(page.locator(".strip", { hasText: "Free play" })).toContainText("Score 10");
});

test("a level that Play would go on with is on the large button alone @matrix", async ({ arcade, page }) => {
  await arcade.freezeTime();
  await playAndLeave(arcade, "#/snake?mode=journey&level=1", ["Exit"]);
  await playAndLeave(arcade, "#/daily", ["End run", "Exit"]);
  await expect(quickPlay(page)).toContainText(/Continue.*Journey Level 1/);
  await expect(page.locator(".strip")).toHaveCount(0);
});

for (const locale of ["en", "ja", "zh-CN", "zh-TW", "ar"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, reducedMotion: "reduce" });

    test("the daily's sign hangs clear of the app's name @matrix", async ({ arcade, page }) => {
      await arcade.open();
      await page.locator(".daily-sign").waitFor();
      await page.evaluate(() => document.fonts.ready);
      for (const width of [320, 360, 375, 390, 412]) {
        await page.setViewportSize({ width, height: 844 });
        const [name, sign] = await Promise.all(
          ["h1", ".daily-sign"].map((one) => page.locator(one).boundingBox()),
        );
        const gap = Math.max(sign.x - name.x - name.width, name.x - sign.x - sign.width);
        expect(gap, `at ${width} px`).toBeGreaterThan(-4);
      }
    });
  });
}
