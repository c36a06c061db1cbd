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

const press = (page, turn) => page.keyboard.press(`Arrow${turn[0].toUpperCase()}${turn.slice(1)}`);

/** Plays 48 steps from the end of a countdown, and compares the field in the middle of every fourth. */
async function expectNoTraces(arcade, turnAt) {
  await arcade.pass(3000 + 60);
  const { tick } = await arcade.snapshot();
  for (let step = 0; step < 48; step++) {
    const turn = step > 0 && turnAt(await arcade.snapshot());
    if (turn) await press(arcade.page, turn);
    await arcade.pass(200);
    if (step % 4 === 3) expect(await pixelsOffFromWhole(arcade.page)).toBe(0);
  }
  expect(await arcade.snapshot()).toMatchObject({ phase: "running", tick: tick + 48 });
}

/** A way towards the first fruit, unless that is straight back. */
function towardsFruit({ snakes: [{ cells, heading }], fruit: [[x, y]] }) {
  const [dx, dy] = [x - cells[0][0], y - cells[0][1]];
  const sideways = heading === "left" || heading === "right";
  if (sideways) return dy !== 0 && (dy < 0 ? "up" : "down");
  return dx !== 0 && (dx < 0 ? "left" : "right");
}

test.use({ viewport: { width: 500, height: 600 } });

for (const [name, prepare] of [
  ["a plain ground", async () => {}],
  ["a picture", chooseBackground],
]) {
  test(`on ${name}, drawing only what moves leaves the same field as drawing all of it`, async ({
    arcade,
  }) => {
    await arcade.freezeTime();
    await prepare(arcade);
    await openSituation(arcade, { replay, tick: 200 });
    await arcade.button("Continue").click();
    const turns = new Map(replay.commands);
    await expectNoTraces(arcade, ({ tick }) => turns.get(tick));
  });
}

for (const twists of ["portals", "twin"]) {
  test(`drawing only what moves leaves no traces with ${twists}, over a picture and across edges`, async ({
    arcade,
  }) => {
    await arcade.freezeTime();
    await chooseBackground(arcade);
    await arcade.start(`#/snake?board=12x12&seed=3&twists=wrap,peaceful,${twists}`);
    await expectNoTraces(arcade, (run) => run.tick < 30 && towardsFruit(run));
    expect((await arcade.snapshot()).score).toBeGreaterThan(10);
  });
}
