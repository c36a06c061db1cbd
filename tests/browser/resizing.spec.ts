import { expect, PHONE, test } from "./support/arcade.ts";
import { headingOf, passSteps } from "./support/runs.ts";

const SCREENS = ["844x390", "320x568", "820x1180", "1440x900", "390x844"];

/** What is wrong with the layout, if anything. */
function layoutFaults() {
  const canvas = document.querySelector(".field canvas");
  const [field, room, hud, ...keys] = [".field", ".field-box", ".hud", ".dpad button"].flatMap((selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect()),
  );
  const moving = canvas.getBoundingClientRect();
  const onScreen = (box) =>
    box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  const overlaps = (box) =>
    box.left < field.right && box.right > field.left && box.top < field.bottom && box.bottom > field.top;
  const faults = {
    offScreen: ![field, hud, ...keys].every(onScreen),
    covered: [hud, ...keys].some(overlaps),
    blurred: Math.abs(canvas.width - moving.width * devicePixelRatio) > 0.5,
    offCentre: Math.abs(moving.left + moving.right - field.left - field.right) > 0.1,
    clipsHead: field.left - moving.left < field.width / 16 / 2 - 0.1,
    stretched: Math.abs(field.width / field.height - 16 / 26) > 0.01,
    smallerThanFits: room.width - field.width > 2 && room.height - field.height > 2,
    smallKeys: keys.some((key) => Math.min(key.width, key.height) < 55.9),
    blank: !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    scrolls:
      document.documentElement.scrollHeight > innerHeight ||
      document.documentElement.scrollWidth > innerWidth,
  };
  return Object.keys(faults).filter((name) => faults[name]);
}

test.use(PHONE);

test("a rotation pauses the run, which stays sharp and whole at every size, and the D-pad still steers", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await arcade.start("#/snake?board=16x26");
  await page.keyboard.press("ArrowRight");
  let wasWide = false;
  for (const [index, screen] of SCREENS.entries()) {
    const [width, height] = screen.split("x").map(Number);
    const before = await arcade.snapshot();
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(layoutFaults), screen).toEqual([]);
    const turned = width > height !== wasWide;
    wasWide = width > height;
    expect(await arcade.untilPhase(turned ? "paused" : "running")).toEqual({
      ...before,
      phase: expect.any(String),
    });
    if (turned) await page.keyboard.press("p");
    const key = index % 2 === 0 ? "Up" : "Right";
    await arcade.button(key).tap();
    expect(headingOf(await passSteps(arcade, 1)), screen).toBe(key.toLowerCase());
  }
});
