import { expect, PHONE, test } from "./support/arcade.ts";

test.use(PHONE);

const flick = (arcade) => arcade.swipe({ x: 60, y: 300 }, [120, 0], [120, 0]);

test("Pause takes the first tap after a quick swipe", async ({ arcade }) => {
  await arcade.freezeTime();
  await arcade.start("#/snake");
  await flick(arcade);
  await arcade.button("Pause").tap();
  await arcade.untilPhase("paused");
});

test("Pause takes the first tap after a quick slide over the D-pad", async ({ arcade }) => {
  await arcade.start("#/snake?speed=1&twists=wrap");
  await arcade.button("Down").hover();
  await arcade.swipe(await arcade.centreOf(arcade.button("Down")), [0, -122]);
  await arcade.button("Pause").tap();
  await arcade.untilPhase("paused");
});

test("Undo takes the first tap after a quick stroke in the editor", async ({ arcade }) => {
  await arcade.open("#/editor");
  await expect(arcade.button("Maze grid")).toBeVisible();
  await flick(arcade);
  await arcade.button("Undo").tap();
  await expect(arcade.button("Undo")).toBeDisabled();
});
