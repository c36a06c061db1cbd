import { expect, test } from "./support/arcade.ts";
import { tile } from "./support/runs.ts";

const LINK = "#/snake?board=10x10&speed=25&seed=5";

/** Changes every record of a store behind the app's back. */
function spoil(page, store, change) {
  return page.evaluate(
    async ([name, fields]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const records = (await done(indexedDB.open("pocket-arcade")))
        .transaction(name, "readwrite")
        .objectStore(name);
      const all = await done(records.getAll());
      for (const record of all) await done(records.put({ ...record, ...fields }));
      return all.length;
    },
    [store, change],
  );
}

async function pauseAtTen(arcade) {
  await arcade.freezeTime();
  await arcade.start(LINK);
  await arcade.page.keyboard.press("ArrowRight");
  await arcade.pass(280);
  await arcade.page.keyboard.press("p");
  expect(await arcade.untilPhase("paused")).toMatchObject({ score: 10 });
}

test("a run that Start has just replaced is the new run's Best", async ({ arcade, page }) => {
  await pauseAtTen(arcade);
  await arcade.start(LINK);
  await expect(page.locator('dt:text-is("Best") + dd')).toHaveText("10");
});

test("records whose maze is nonsense break neither Home nor the scores", async ({ arcade, page }) => {
  await pauseAtTen(arcade);
  await arcade.start(LINK);
  await arcade.open();
  await expect.poll(() => spoil(page, "results", { category: { maze: "x" } })).toBe(1);
  await expect(arcade.button("Continue")).toBeVisible();
  await spoil(page, "waiting", { config: { maze: "x" } });
  await page.reload();
  await arcade.button("Continue").click();
  await expect(page.getByRole("alert")).toContainText("maze line 1");
  await arcade.expectScores([]);
});

test("when one game has not been downloaded, its card says so and the other keeps all it has", async ({
  arcade,
  page,
  server,
}) => {
  server.refuse(/tanks-/);
  await arcade.open();
  await expect(page.getByText("has not been downloaded")).toBeVisible();
  await tile(page, "Daily").click();
  await expect(arcade.button("Start")).toBeVisible();
});
