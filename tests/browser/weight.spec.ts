import { expect, test } from "./support/arcade.ts";
import { firstPlayFiles, gzippedBytes, wholeVisitFiles } from "./support/weight.ts";

test("Snake plays with nothing but the first files, which come to at most 80 kB gzipped", async ({
  arcade,
  page,
  server,
}) => {
  const files = firstPlayFiles();
  server.refuse(new RegExp(`^(?!.*/(${files.join("|")}|)$)`));
  await arcade.open();
  await arcade.button("Play").click();
  await arcade.untilPhase("countdown");
  await page.keyboard.press("ArrowUp");
  await expect(arcade.button("Play again")).toBeVisible();
  expect(gzippedBytes(files)).toBeLessThanOrEqual(80_000);

  await arcade.open("#/settings");
  await expect(page.getByRole("alert")).toContainText("has not been downloaded");
  server.refuse(null);
  await arcade.button("Reload").click();
  await expect(page.getByLabel("Player name")).toBeVisible();
});

test("the whole app comes to at most 150 kB gzipped", () => {
  expect(gzippedBytes(wholeVisitFiles())).toBeLessThanOrEqual(150_000);
});
