import { expect, test } from "./support/arcade.ts";
import {
  comeBack,
  eraseDatabase,
  finish,
  passUntil,
  pause,
  playFor,
  playToEnd,
  putRecord,
  readDatabase,
  secondTab,
  WIDE_RUN,
} from "./support/keeping.ts";

test.use({ viewport: { width: 480, height: 400 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

const warning = (page, cause) => page.getByRole("alert").filter({ hasText: cause });

/** With storage broken a run is played and listed; once `mend` has run, it is stored too. */
async function expectToOutlast(arcade, cause, mend) {
  const { page } = arcade;
  await arcade.open();
  await passUntil(arcade, () => arcade.link("Scores").isVisible());
  const { score } = await playToEnd(arcade);
  await expect(page.locator(".status")).toHaveText("Not being saved");
  await expect(warning(page, "not being saved")).toBeVisible();
  await arcade.expectScores([score]);
  await expect(warning(page, cause)).toBeVisible();
  await mend();
  await passUntil(arcade, () => warning(page, "not being saved").isHidden());
  expect((await readDatabase(page)).results).toMatchObject([{ score }]);
}

test("with storage blocked, the game plays, says so, and saves once it is allowed", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    const factory = indexedDB;
    window.blocked = true;
    Object.defineProperty(window, "indexedDB", {
      get() {
        if (window.blocked) throw new DOMException("Access is denied", "SecurityError");
        return factory;
      },
    });
  });
  await expectToOutlast(arcade, "blocked", () => page.evaluate("window.blocked = false"));
});

test("with storage full, the game plays, says so, and saves once there is space", async ({
  arcade,
  page,
  server,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await expectToOutlast(arcade, "full", () => devtools.send("Storage.overrideQuotaForOrigin", { origin }));
});

test("with storage that never opens, the game plays, says so, and saves once it answers", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  });
  await expectToOutlast(arcade, "not answering", () => page.evaluate("delete indexedDB.open"));
});

/** Keeps the waiting runs locked until `window.storageHeld` is cleared. */
function holdStorage(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("pocket-arcade").onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction("waiting", "readwrite").objectStore("waiting");
          window.storageHeld = true;
          const hold = () => window.storageHeld && Object.assign(store.count(), { onsuccess: hold });
          resolve(void hold());
        };
      }),
  );
}

test("Start waits until storage has said which run it would end", async ({ arcade, page }) => {
  await arcade.open();
  await expect(arcade.button("Play")).toBeVisible();
  await holdStorage(page);
  await arcade.open(WIDE_RUN);
  await expect(arcade.button("Start")).toBeDisabled();
  await page.evaluate("window.storageHeld = false");
  await expect(arcade.button("Start")).toBeEnabled();
});

test("a run that ends while storage hangs is listed once when it answers", async ({ arcade, page }) => {
  await playFor(arcade, WIDE_RUN, 600);
  await holdStorage(page);
  const { score } = await finish(arcade);
  await expect(page.locator(".status")).toHaveText("Not being saved");
  await expect(warning(page, "not being saved")).toBeVisible();
  await page.evaluate("window.storageHeld = false");
  await passUntil(arcade, () => page.getByText("Not being saved", { exact: true }).isHidden());
  expect(await readDatabase(page)).toMatchObject({ results: [{ score }], waiting: [] });
});

test("a run whose storage is cut off and erased is saved again whole", async ({ arcade, page }) => {
  await playFor(arcade, WIDE_RUN, 0);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await arcade.pass(600);
  await eraseDatabase(page);
  await arcade.pass(600);
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  const run = await pause(arcade);
  await page.reload();
  expect(await arcade.untilPhase("paused")).toEqual(run);
});

test("a damaged record hides no other, is pointed out, and is kept", async ({ arcade, page }) => {
  const { score } = await playToEnd(arcade);
  const [good] = (await readDatabase(page)).results;
  await putRecord(page, "results", { ...good, id: "damaged", score: "many" });
  await putRecord(page, "settings", { key: "theme", value: 7 });
  await page.reload();
  await playToEnd(arcade);
  await arcade.expectScores([score, score]);
  await expect(page.getByText("1 damaged record cannot be shown.")).toBeVisible();
  expect((await readDatabase(page)).results.map(({ id }) => id)).toContain("damaged");
});

test("a database from a newer version is left untouched", async ({ arcade, page }) => {
  await playToEnd(arcade);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("pocket-arcade", 99).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  const before = await readDatabase(page);
  await page.reload();
  await arcade.expectScores([(await playToEnd(arcade)).score]);
  await expect(warning(page, "newer version")).toBeVisible();
  expect(await readDatabase(page)).toEqual(before);
});

test("two tabs keep each other's scores and settings", { tag: "@matrix" }, async ({
  arcade,
  page,
  server,
}) => {
  const other = await secondTab(arcade, server);
  await Promise.all([arcade.open("#/settings"), other.open("#/settings")]);
  await page.getByLabel("Player name").fill("玩家");
  await other.page.getByLabel("Sound", { exact: true }).uncheck();
  const { score } = await playToEnd(arcade);
  await playToEnd(other);
  await comeBack(page);
  await arcade.expectScores([score, score]);
  await arcade.open("#/settings");
  await expect(page.getByLabel("Player name")).toHaveValue("玩家");
  await expect(page.getByLabel("Sound", { exact: true })).not.toBeChecked();
});
