import { expect, test } from "./support/arcade.ts";
import { choose, quickPlay, untilStored } from "./support/runs.ts";

const PAGES = { light: "#74402a", dark: "#2c2233", pocket: "#a9bf7b" };
const rgb = (hex) => `rgb(${[...Buffer.from(hex.slice(1), "hex")].join(", ")})`;
const expectPage = (page, theme) =>
  expect(page.locator("html")).toHaveCSS("background-color", rgb(PAGES[theme]));

test("by default the theme follows the system, even as it changes", async ({ arcade, page }) => {
  await arcade.open();
  await expect(quickPlay(page)).toBeVisible();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectPage(page, colorScheme);
  }
});

test.describe("before the app's script has run", () => {
  test.use({ serviceWorkers: "block", colorScheme: "dark" });

  test("the page already has the chosen theme's colour", async ({ arcade, page, server }) => {
    const themes = { Pocket: "pocket", System: "system" };
    for (const [name, theme] of Object.entries(themes)) {
      server.refuse(null);
      await page.goto("about:blank");
      await arcade.open("#/settings");
      await choose(page, "Theme", name);
      await untilStored(page, "theme", theme);
      server.refuse(/\.js$/);
      await page.reload();
      await expect(page.locator("#app")).toBeEmpty();
      await expectPage(page, theme === "system" ? "dark" : theme);
    }
  });
});

test("no other theme is put on the page while the app starts", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await choose(page, "Theme", "Beads");
  await untilStored(page, "theme", "beads");
  await page.addInitScript(() => {
    window.themes = new Set();
    const note = () => window.themes.add(document.documentElement.dataset.theme);
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-theme"] });
  });
  await page.reload();
  await expect(page.getByRole("radio", { name: "Beads" })).toBeChecked();
  expect(await page.evaluate(() => [...window.themes])).toEqual(["beads"]);
});
