import { expect } from "./arcade.ts";

/** Going straight on, the snake eats on its fifth step and meets the edge on its eighth. A step is 50 ms. */
export const SHORT_RUN = "#/snake?board=10x10&speed=25&seed=42";

/** This, and the two after it, need frozen time. */
export async function passSteps(arcade, steps) {
  const { tick, stepMs } = await arcade.snapshot();
  for (;;) {
    await arcade.pass(stepMs / 2);
    const run = await arcade.snapshot();
    if (run.tick >= tick + steps || run.phase !== "running") return run;
  }
}

export async function passUntilResult(arcade) {
  while ((await arcade.snapshot()).phase !== "over") await arcade.pass(500);
  await arcade.page.clock.fastForward(1000);
  await expect(arcade.button("Play again")).toBeVisible();
}

export async function playStraight(arcade, link = SHORT_RUN) {
  await arcade.start(link);
  await arcade.page.keyboard.press("ArrowRight");
  await passUntilResult(arcade);
}

export const headingOf = (run) => run.snakes[0].heading;

/** The number under a label of the HUD or of the result. */
export const figure = (scope, label) => scope.locator(`dt:text-is("${label}") + dd`);

/** Home's large button, with the line that says what it plays. */
export const quickPlay = (page) => page.locator(".quick-play");

export const tile = (page, name) => page.locator(".home-tiles").getByRole("link", { name });

/** The key for the board, the maze or the fruit on Snake's set-up screen. */
export const picker = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });

/** Opens a picker's sheet and taps a choice, which closes it. */
export async function pick(page, title, name) {
  await picker(page, title).click();
  await page.getByRole("dialog").getByRole("radio", { name }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

export const disclose = (page, title = "More") =>
  page.locator("details:not([open]) > summary", { hasText: title }).click();

/** Chooses a radio button, by its label, in one of the groups of Settings. */
export function choose(page, group, name) {
  return page
    .getByRole("group", { name: group, exact: true })
    .locator("label", { has: page.getByRole("radio", { name, exact: true }) })
    .click();
}

/** Waits until a setting is stored, so that a reload cannot lose it. */
export function untilStored(page, key, value) {
  const read = async (key) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await done(indexedDB.open(name));
    const records = await done(database.transaction("settings").objectStore("settings").getAll());
    database.close();
    return records.find((record) => record.key === key)?.value;
  };
  return expect.poll(() => page.evaluate(read, key)).toEqual(value);
}

/** Starts a countdown, and lets the shield over the Start button go. */
export async function startSettled(arcade, link) {
  await arcade.start(link);
  await arcade.pass(500);
}
