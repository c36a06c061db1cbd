import { test as base, chromium, expect } from "@playwright/test";
import { drive } from "../browser/support/arcade.ts";
import { launchOptions } from "../browser/support/chromium.mjs";
import { comeBack, importBackup, upload } from "../browser/support/keeping.ts";
import { DIST, startServer } from "../browser/support/server.ts";
import { RELEASE, releasedBuild } from "../released/build.ts";
import { expectLinks, expectProfile } from "./expect-kept.ts";
import { useRelease } from "./use-release.ts";

const DEVICE = {
  viewport: { width: 480, height: 640 },
  locale: "en-US",
  timezoneId: "UTC",
  reducedMotion: "reduce",
};
const TODAY = Date.parse("2026-12-31T09:00:00Z");

const test = base.extend({
  server: async ({ browserName: _ }, use) => {
    const server = await startServer(releasedBuild());
    await use(server);
    server.stop();
  },

  /** Quits the browser that is open, and opens the app in a profile on disk. The test fails if a page throws. */
  openProfile: async ({ server }, use, testInfo) => {
    const faults = [];
    let context = null;
    await use(async (name) => {
      await context?.close();
      context = await chromium.launchPersistentContext(testInfo.outputPath(name), {
        ...launchOptions(),
        ...DEVICE,
      });
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      const arcade = drive(context.pages()[0], server.url);
      await arcade.freezeTime(TODAY);
      await arcade.open();
      await arcade.stored();
      return arcade;
    });
    await context?.close();
    expect(faults).toEqual([]);
  },
});

const buildOf = ({ page }) => page.locator("script[type=module]").getAttribute("src");

test(`a profile, a backup and links made by ${RELEASE} open whole after the update, offline`, async ({
  server,
  openProfile,
}) => {
  let arcade = await openProfile("player");
  const released = await buildOf(arcade);
  const made = await test.step("the release is played", () => useRelease(arcade));

  await test.step("it offers the update, which is accepted", async () => {
    await arcade.open();
    server.serve(DIST);
    const update = arcade.button("更新");
    await expect
      .poll(() => comeBack(arcade.page).then(() => update.isVisible()), { timeout: 120_000 })
      .toBe(true);
    expect(await buildOf(arcade)).toBe(released);
    await Promise.all([arcade.page.waitForEvent("load"), update.click()]);
    expect(await buildOf(arcade)).not.toBe(released);
    await arcade.button("继续").waitFor();
  });

  await test.step("a fresh profile stores today's build, and the server stops", async () => {
    await openProfile("fresh");
    server.stop();
  });

  await test.step("the updated profile has everything, so the backup adds nothing", async () => {
    arcade = await openProfile("player");
    await expectProfile(arcade, made);
    await expectLinks(arcade, made);
    await importBackup(arcade, made.backup, 0);
  });

  await test.step("the backup gives the fresh profile everything", async () => {
    arcade = await openProfile("fresh");
    await arcade.open("#/settings");
    await upload(arcade.page, "Import backup", made.backup);
    // The release's backup does not say what kind of device it is from, so its D-pad is only offered.
    await arcade.page.locator(".conflict").getByRole("button").click();
    await expectProfile(arcade, made);
    await expectLinks(arcade, made);
  });
});
