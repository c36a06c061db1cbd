import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { test as base, expect } from "./support/arcade.ts";
import { comeBack, pause, playFor, playToEnd, secondTab, WIDE_RUN } from "./support/keeping.ts";

const test = base.extend({
  /** The same sources, built as a later version whose files have other names. */
  nextBuild: [
    async ({ browserName: _ }, use) => {
      const outDir = await mkdtemp(join(tmpdir(), "arcade-build-"));
      await build({
        root: fileURLToPath(new URL("../..", import.meta.url)),
        logLevel: "warn",
        define: { APP_VERSION: '"99.0.0"', RULES_DIGEST: '"next"' },
        build: { outDir, emptyOutDir: true },
      });
      await use(outDir);
      await rm(outDir, { recursive: true });
    },
    { scope: "worker" },
  ],
});

test.describe.configure({ mode: "default" });
test.use({ viewport: { width: 480, height: 400 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

const buildOf = (page) => page.locator("script[type=module]").getAttribute("src");

/** A look that is made while an earlier one is still under way joins it, so the player comes back again. */
function comeBackUntil(page, check) {
  return expect.poll(() => comeBack(page).then(check)).toBeTruthy();
}

test("accepting an update in one tab leaves a run in another going, and the new version resumes it", {
  tag: "@matrix",
}, async ({ arcade, page, server, nextBuild }) => {
  await arcade.open();
  await arcade.stored();
  const oldBuild = await buildOf(page);
  const other = await secondTab(arcade, server);
  await playFor(other, WIDE_RUN, 500);

  server.serve(nextBuild);
  await comeBackUntil(page, () => arcade.button("Update").isVisible());
  await Promise.all([page.waitForEvent("load"), arcade.button("Update").click()]);
  expect(await buildOf(page)).not.toBe(oldBuild);

  await other.pass(1300);
  expect(await other.snapshot()).toMatchObject({ phase: "running", score: 10 });
  const run = await pause(other);
  await other.open("#/help");
  await expect(other.page.getByRole("heading", { name: "Help", exact: true })).toBeVisible();
  await expect(other.button("Update")).toBeVisible();
  // It has not loaded this language, whose file is no longer on the server or in the new version's store.
  await other.open("#/settings");
  await other.page.getByRole("radio", { name: "简体中文" }).check();
  await expect(other.page.getByRole("heading", { level: 1 })).toHaveText("设置");
  await other.page.getByRole("radio", { name: "English" }).check();
  expect(await buildOf(other.page)).toBe(oldBuild);

  await arcade.open("#/snake/play");
  expect(await arcade.untilPhase("paused")).toEqual(run);
});

test("a download that fails halfway leaves the old version working offline @matrix", async ({
  arcade,
  page,
  server,
  nextBuild,
}) => {
  await arcade.open();
  await arcade.stored();
  const oldBuild = await buildOf(page);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.onupdatefound = () => {
      window.download ??= registration.installing;
    };
  });
  server.serve(nextBuild);
  server.refuse(/settings-screen-.*\.js/);
  await comeBackUntil(page, () => page.evaluate(() => window.download?.state === "redundant"));
  await expect(arcade.button("Update")).toBeHidden();

  server.stop();
  await page.reload();
  expect(await buildOf(page)).toBe(oldBuild);
  await arcade.expectScores([(await playToEnd(arcade)).score]);
});

test("a first download that fails is tried again when the player comes back", async ({
  arcade,
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = async function (...given) {
      const registration = await register.apply(this, given);
      window.download ??= registration.installing;
      return registration;
    };
  });
  server.refuse(/icon\.svg/);
  await arcade.open();
  await expect.poll(() => page.evaluate(() => window.download?.state)).toBe("redundant");
  server.refuse(null);
  await comeBackUntil(page, () => page.getByText("Ready to play offline.").isVisible());
});
