import { expect, PHONE, test } from "./support/arcade.ts";

const KEYS = { down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const LEGS = { down: [0, 30], left: [-30, 0], right: [30, 0] };

const WAYS = {
  async key({ page }, turns) {
    // The second key goes down before the first comes up, as fast fingers have it.
    for (const turn of turns) await page.keyboard.down(KEYS[turn]);
    for (const turn of turns) await page.keyboard.up(KEYS[turn]);
  },
  async swipe(arcade, turns) {
    let [x, y] = [200, 300];
    await arcade.touch("touchStart", { x, y });
    for (const [dx, dy] of turns.map((turn) => LEGS[turn])) {
      [x, y] = [x + dx, y + dy];
      await arcade.touch("touchMove", { x, y });
    }
    await arcade.touch("touchEnd");
  },
};

const MOVES = {
  "U-turns": (index) => (index % 2 === 0 ? "left" : "right"),
  sidesteps: () => "right",
};

test.use(PHONE);

for (const [way, steer] of Object.entries(WAYS)) {
  for (const [move, headingAfter] of Object.entries(MOVES)) {
    test(`25 of 25 ${move} made by ${way} within one step are kept`, async ({ arcade, page }) => {
      await arcade.freezeTime();
      await arcade.start("#/snake?board=64x64&speed=25&seed=1");
      await page.keyboard.press("ArrowRight");
      for (let index = 0; index < 25; index++) {
        const heading = headingAfter(index);
        await steer(arcade, ["down", heading]);
        // Two steps and a frame, so that each try falls at another moment of its step.
        await arcade.pass(117);
        const { outcome, snakes } = await arcade.snapshot();
        expect([outcome, snakes[0].heading, snakes[0].cells[0][1]]).toEqual([null, heading, 33 + index]);
      }
    });
  }
}
