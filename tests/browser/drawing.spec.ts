import { replayOf } from "../../src/engine/playback.ts";
import { fly } from "../../src/games/snake/rules/autopilot/autoplay.ts";
import { chooseBackground, openSituation } from "../bench/app/situations.ts";
import { expect, test } from "./support/arcade.ts";

const replay = replayOf(fly("10x10", 3).run);

/** How many pixels change when the whole field is drawn again, as it is after a change of size. */
function pixelsOffFromWhole(page) {
  return page.getByRole("img", { name: "Playfield" }).evaluate((canvas) => {
    const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const before = pixels();
    const room = canvas.closest(".room");
    for (const margin of ["40px", ""]) {
      room.style.margin = margin;
      dispatchEvent(new Event("resize"));
    }
    const after = pixels();
    // An edge's smoothing may differ a little, and a clear pixel's colour means nothing.
    const shown = (data, index) => (index % 4 === 3 ? data[index] : (data[index] * data[index | 3]) / 255);
    return after.filter((_, index) => Math.abs(shown(after, index) - shown(before, index)) > 80).length;
  });
}

test.use({ viewport: { width: 500, height: 600 } });

for (const [name, prepare] of [
  ["a plain ground", async () => {}],
  ["a picture", chooseBackground],
]) {
  test(`on ${name}, drawing only what moves leaves the same field as drawing all of it`, async ({
    arcade,
    page,
  }) => {
    await arcade.freezeTime();
    await prepare(arcade);
    await openSituation(arcade, { replay, tick: 200 });
    await arcade.button("Continue").click();
    await arcade.pass(3000 + 60);
    const turns = new Map(replay.commands);
    for (let step = 0; step < 48; step++) {
      const turn = step > 0 && turns.get((await arcade.snapshot()).tick);
      if (turn) await page.keyboard.press(`Arrow${turn[0].toUpperCase()}${turn.slice(1)}`);
      await arcade.pass(200);
      if (step % 6 === 5) expect(await pixelsOffFromWhole(page)).toBe(0);
    }
    expect(await arcade.snapshot()).toMatchObject({ phase: "running", tick: 248 });
  });
}
