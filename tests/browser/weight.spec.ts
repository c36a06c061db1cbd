import { expect, test } from "./support/arcade.ts";
import { firstPlayFiles, gzippedBytes, homeFiles, wholeVisitFiles } from "./support/weight.ts";

test("Home needs at most 80 kB gzipped, and Snake then plays with nothing more than its own screen", async ({
  arcade,
  page,
  server,
}) => {
  const allow = (files) => server.refuse(new RegExp(`^(?!.*/(${files.join("|")}|)$)`));
  allow(homeFiles());
  await arcade.open();
  await expect(arcade.button("Play")).toBeVisible();
  await expect(page.getByText("Daily challenge")).toBeVisible();
  expect(gzippedBytes(homeFiles())).toBeLessThanOrEqual(80_000);

  allow(firstPlayFiles());
  await page.reload();
  await arcade.button("Play").click();
  await arcade.untilPhase("countdown");
  await page.keyboard.press("ArrowUp");
  await expect(arcade.button("Play again")).toBeVisible();

  await arcade.open("#/settings");
  await expect(page.getByRole("alert")).toContainText("has not been downloaded");
  server.refuse(null);
  await arcade.button("Reload").click();
  await expect(page.getByLabel("Player name")).toBeVisible();
});

test("the whole app comes to at most 600 kB gzipped", () => {
  expect(gzippedBytes(wholeVisitFiles())).toBeLessThanOrEqual(600_000);
});
