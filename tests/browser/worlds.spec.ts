import { expect, PHONE, test } from "./support/arcade.ts";
import { levelsUpTo, openHaving } from "./support/journey.ts";
import { SHORT_RUN } from "./support/keeping.ts";

const [DUNES, POND_LAND] = ["rgb(247, 211, 139)", "rgb(43, 159, 196)"];

test.use({ ...PHONE, deviceScaleFactor: 1 });

test("Free play offers the worlds that are reached, and a run and its replay are in the one chosen", async ({
  arcade,
  page,
}) => {
  const land = page.locator(".play-layout");
  await openHaving(arcade, SHORT_RUN, levelsUpTo(10));
  await arcade.button("World Garden").tap();
  await expect(page.getByRole("radio", { name: "Desert Locked" })).toBeDisabled();
  await expect(page.getByText("Reach a world in the Journey")).toBeVisible();
  await page.getByRole("radio", { name: "Pond", exact: true }).tap();
  await expect(arcade.button("World Pond")).toBeVisible();

  await arcade.button("Start").tap();
  await expect(land).toHaveCSS("background-color", POND_LAND);
  await page.keyboard.press("ArrowRight");
  await arcade.button("Replay").click();
  await expect(page.locator(".replay-player")).toHaveCSS("background-color", POND_LAND);

  await arcade.start("#/tanks?mode=waves&seed=1");
  await expect(land).toHaveCSS("background-color", DUNES);
});

test("ice is blue on the dark Volcano's red ground @matrix", async ({ arcade, page }) => {
  const blueShare = (canvas) => {
    const context = new OffscreenCanvas(100, 100).getContext("2d");
    context.drawImage(canvas, 0, 0, 100, 100);
    const { data } = context.getImageData(0, 0, 100, 100);
    return data.filter((red, at) => at % 4 === 0 && data[at + 2] - red > 90).length / 10_000;
  };
  await page.emulateMedia({ colorScheme: "dark" });
  await arcade.start("#/snake?mode=journey&level=57");
  // A seventh of the board is ice.
  await expect.poll(() => page.locator(".field .ground").evaluate(blueShare)).toBeGreaterThan(0.07);
});
