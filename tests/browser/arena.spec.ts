import { expect, PHONE, test } from "./support/arcade.ts";
import { fakeGamepads, hold, press, unplug } from "./support/gamepads.ts";
import { passSteps, passUntilResult, quickPlay, SHORT_RUN, tile } from "./support/runs.ts";
import { followSharedLink } from "./support/sharing.ts";

const FOUR = "#/snake?mode=arena&players=4&snakes=4&seed=1";
const LEFT_OF = { up: "left", left: "down", down: "right", right: "up" };
const STEPS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
const KEYS = {
  arrows: { up: "ArrowUp", left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight" },
  wasd: { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" },
  ijkl: { up: "KeyI", left: "KeyJ", down: "KeyK", right: "KeyL" },
  tfgh: { up: "KeyT", left: "KeyF", down: "KeyG", right: "KeyH" },
};

const headings = (run) => run.snakes.map(({ heading }) => heading);
const cards = (page) => page.locator(".place.card");

/** Has `steer` turn the first snakes to their left, and expects just that of the next step. */
async function expectLeftTurns(arcade, count, steer) {
  const ways = headings(await arcade.snapshot())
    .slice(0, count)
    .map((heading) => LEFT_OF[heading]);
  await steer(ways);
  expect(headings(await passSteps(arcade, 1)).slice(0, count)).toEqual(ways);
}

/** Each seat's device is the name of a set of keys, or the index of a gamepad. */
function expectSteering(arcade, ...devices) {
  return expectLeftTurns(arcade, devices.length, async (ways) => {
    for (const [seat, device] of devices.entries()) {
      if (device in KEYS) await arcade.page.keyboard.press(KEYS[device][ways[seat]]);
      else await press(arcade, ways[seat], { index: device });
    }
  });
}

function expectSwipes(arcade, points, reach = 45) {
  return expectLeftTurns(arcade, points.length, async (ways) => {
    const fingers = (moved) =>
      points.map(({ x, y }, id) => ({
        id,
        x: x + STEPS[ways[id]][0] * moved,
        y: y + STEPS[ways[id]][1] * moved,
      }));
    await arcade.touch("touchStart", ...fingers(0));
    for (const moved of [reach / 2, reach]) await arcade.touch("touchMove", ...fingers(moved));
    await arcade.touch("touchEnd");
  });
}

async function openLobby(arcade) {
  await arcade.open("#/snake?mode=arena");
  await arcade.page.getByRole("link", { name: "Play together" }).click();
  await expect(arcade.page.locator(".place.empty")).toHaveCount(4);
  await arcade.pass(500);
}

test.use({ viewport: { width: 640, height: 400 } });
test.beforeEach(async ({ arcade, page }) => {
  await arcade.freezeTime();
  await page.addInitScript(fakeGamepads);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });

  test("four touches at once join four people, and steer four snakes", async ({ arcade, page }) => {
    const corners = [
      { x: 90, y: 220 },
      { x: 300, y: 220 },
      { x: 90, y: 680 },
      { x: 300, y: 680 },
    ];
    await openLobby(arcade);
    for (const _ of ["a tap", "and its double"]) {
      await arcade.touch("touchStart", ...corners.map((point, id) => ({ ...point, id })));
      await arcade.touch("touchEnd");
      await expect(cards(page)).toHaveText([/Player 2/, /Player 4/, /Player 3/, /Player 1/]);
    }
    await arcade.button("Start").tap();
    await arcade.untilPhase("countdown");
    await expect(page.getByText("swipe in this corner")).toHaveCount(4);
    await expectSwipes(
      arcade,
      [3, 0, 2, 1].map((corner) => corners[corner]),
    );
  });

  test("one tap from Home plays five rivals to a podium, and leaves a waiting run alone", async ({
    arcade,
    page,
  }) => {
    await arcade.start(SHORT_RUN);
    await page.keyboard.press("ArrowRight");
    await passSteps(arcade, 1);
    await page.keyboard.press("p");
    await arcade.open("#/");
    await expect(quickPlay(page)).toContainText("Continue");
    await arcade.pass(500);
    await tile(page, "Arena").tap();
    const { snakes } = await arcade.untilPhase("countdown");
    expect(snakes.map(({ alive }) => alive)).toEqual(Array(6).fill(true));
    await expect(page.locator(".roster li")).toHaveCount(6);
    await page.keyboard.press(KEYS.arrows[LEFT_OF[snakes[0].heading]]);
    await passUntilResult(arcade);
    await expect(page.locator(".podium li")).toHaveCount(6);
    await expect(page.getByRole("dialog")).not.toContainText(/Place|Rank/);
    const place = Number.parseInt(await page.getByRole("dialog").getByRole("heading").textContent(), 10);
    await expect(page.locator(".podium .person p")).toHaveText(`${place} You`);
    const parts = await page.locator(".breakdown dd").allTextContents();
    expect(parts.reduce((sum, part) => sum + Number(part.split("=")[1]), 0)).toBe(
      (await arcade.snapshot()).score,
    );
    await page.setViewportSize({ width: 360, height: 640 });
    await expect.poll(async () => (await page.locator(".podium").boundingBox()).height).toBeGreaterThan(170);
    await arcade.button("Exit").tap();
    await expect(quickPlay(page)).toContainText(/Continue.*Classic/);
  });

  test("no body shows ahead of a head that is gliding onto its meal @matrix", async ({ arcade, page }) => {
    await arcade.start("#/snake?mode=arena&snakes=3&board=16x16&speed=1&seed=1");
    const { heading } = (await arcade.snapshot()).snakes[0];
    await page.keyboard.press(KEYS.arrows[heading]);
    while ((await arcade.snapshot()).score === 0) await arcade.pass(32);
    const { snakes, stepMs } = await arcade.snapshot();
    const [head, neck] = snakes[0].cells;
    await arcade.pass(Math.round(0.56 * stepMs));
    const isTealAt = (share) =>
      page.getByRole("img", { name: "Playfield" }).evaluate(
        (canvas, [x, y]) => {
          const [field, box] = [canvas.parentElement.getBoundingClientRect(), canvas.getBoundingClientRect()];
          const pixel = (start, edge, cells) =>
            (start - edge + (cells * field.width) / 16) * devicePixelRatio;
          const place = [pixel(field.x, box.x, x), pixel(field.y, box.y, y)];
          const [red, green, blue] = canvas.getContext("2d").getImageData(...place, 1, 1).data;
          return red < 90 && green > 140 && blue > 140;
        },
        // To one side, clear of the motif and the gloss.
        head.map((place, axis) => place + 0.5 + (share * (place - neck[axis]) || 0.2)),
      );
    expect([await isTealAt(-2), await isTealAt(0.45)]).toEqual([true, false]);
  });

  test("a new player's Play still opens the Journey after an Arena from its tile", async ({
    arcade,
    page,
  }) => {
    await arcade.open("#/arena?play");
    const { snakes } = await arcade.untilPhase("countdown");
    await page.keyboard.press(KEYS.arrows[LEFT_OF[snakes[0].heading]]);
    await passUntilResult(arcade);
    await arcade.button("Exit").tap();
    await expect(quickPlay(page)).toContainText(/Play.*Journey.*Level 1/);
  });

  test("a stroke stays with the corner where it began @matrix", async ({ arcade }) => {
    await arcade.start(FOUR);
    await expect(arcade.page.locator(".zone")).toHaveCount(4);
    const { x, y } = await arcade.centreOf(arcade.page.locator(".field"));
    const near = (dx, dy) => ({ x: x + 6 * dx, y: y + 6 * dy });
    await expectSwipes(arcade, [near(1, 1), near(-1, -1), near(-1, 1), near(1, -1)], 80);
  });

  test("sideways, the field lies midway between the people @matrix", async ({ arcade, page }) => {
    await arcade.start(FOUR);
    for (const size of [
      { width: 667, height: 375 },
      { width: 844, height: 390 },
      { width: 1180, height: 820 },
    ]) {
      await page.setViewportSize(size);
      const offCentre = async () =>
        Math.abs((await arcade.centreOf(page.locator(".field"))).x - size.width / 2);
      await expect.poll(offCentre).toBeLessThan(2);
    }
  });

  test("the lobby's board turns with the phone @matrix", async ({ arcade, page }) => {
    await arcade.open("#/snake");
    await page.getByRole("radio", { name: "Arena" }).check();
    await page.getByRole("link", { name: "Play together" }).click();
    await expect(page.locator(".place.empty")).toHaveCount(4);
    for (const key of ["ArrowUp", "KeyW"]) await page.keyboard.press(key);
    await expect(page.getByText("24×36")).toBeVisible();
    await page.setViewportSize({ width: 1180, height: 820 });
    await expect(page.getByText("36×24")).toBeVisible();
  });

  test("one who leaves is not put back by a double tap @matrix", async ({ arcade, page }) => {
    await openLobby(arcade);
    await page.locator(".place").first().tap();
    const cross = await arcade.centreOf(arcade.button("Remove Player 1 ◆"));
    await page.touchscreen.tap(cross.x, cross.y);
    await expect(cards(page)).toHaveCount(1);
    await expect(arcade.button("Start")).toBeDisabled();
    await arcade.pass(700);
    for (const _ of [1, 2]) await page.touchscreen.tap(cross.x, cross.y);
    await expect(cards(page)).toHaveCount(0);
  });
});

test("keys and gamepads join, and keep their seats through a drop-out, Restart and a reload @matrix", async ({
  arcade,
  page,
}) => {
  await openLobby(arcade);
  for (const index of [0, 1]) await hold(arcade, null, { index });
  await press(arcade, "confirm", { index: 1 });
  for (const key of ["KeyJ", "KeyI", "ArrowUp"]) await page.keyboard.press(key);
  await press(arcade, "confirm", { index: 0 });
  await press(arcade, "confirm", { index: 0 });
  await expect(cards(page)).toHaveCount(4);
  await press(arcade, "start", { index: 0 });
  await arcade.untilPhase("countdown");
  await expect(page.locator(".seat small")).toHaveText(["Gamepad 2", "↑←↓→", "IJKL", "Gamepad 1"]);
  await expectSteering(arcade, 1, "arrows", "ijkl", 0);

  await unplug(arcade, 1);
  await arcade.untilPhase("paused");
  await expect(page.getByRole("dialog")).toContainText("Player 1 ◆ has lost their gamepad.");
  await hold(arcade, null, { index: 2 });
  await expect(page.locator(".missing-pads")).toBeEmpty();
  await arcade.button("Restart").click();
  await arcade.until((run) => run.phase === "countdown" && run.tick === 0);
  await expectSteering(arcade, 2, "arrows", "ijkl", 0);

  // A reload hides the gamepads until each is pressed, so their seats fall back on keys.
  await page.keyboard.press("p");
  const paused = await arcade.untilPhase("paused");
  await arcade.pass(100);
  await page.reload();
  expect(await arcade.untilPhase("paused")).toEqual(paused);
  await expect(page.locator(".missing-pads p")).toHaveText([/Player 1.*WASD/, /Player 4.*TFGH/]);
  await hold(arcade, null, { index: 0 });
  await arcade.button("Continue").click();
  await expectSteering(arcade, "wasd", "arrows", "ijkl", 0);
});

test("the lobby's Continue seats those who have just joined, if the match has room for them", async ({
  arcade,
  page,
}) => {
  const join = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await expect(cards(page)).toHaveCount(keys.length);
  };
  await openLobby(arcade);
  await join("ArrowUp", "KeyW");
  await arcade.button("Start").click();
  await arcade.untilPhase("countdown");
  await page.goBack();
  await expect(arcade.button("Continue")).toBeEnabled();
  await join("KeyI", "KeyT", "KeyW");
  await expect(arcade.button("Continue")).toBeDisabled();
  await page.keyboard.press("Backspace");
  await arcade.pass(500);
  await arcade.button("Continue").click();
  await expect(page.locator(".seat small")).toHaveText(["TFGH", "IJKL"]);
});

test("a link deals four sets of keys, and gamepads to the last seats @matrix", async ({ arcade, page }) => {
  await arcade.start(FOUR);
  await expectSteering(arcade, "arrows", "wasd", "ijkl", "tfgh");
  for (const index of [0, 1]) await hold(arcade, null, { index });
  await expectSteering(arcade, "arrows", "wasd", 0, 1);
  await expect(page.locator(".seat small")).toHaveText(["↑←↓→", "WASD", "Gamepad 1", "Gamepad 2"]);
});

for (const link of ["#/snake?mode=duel&rival=human", "#/tanks?mode=waves&players=2"]) {
  test(`the other gamepad keeps its seat when one drops out of ${link} @matrix`, async ({ arcade, page }) => {
    await arcade.start(link);
    for (const index of [0, 1]) await hold(arcade, null, { index });
    await unplug(arcade, 0);
    await arcade.untilPhase("paused");
    await expect(page.locator(".missing-pads p")).toHaveText([/Player 1/]);
    await unplug(arcade, 1);
    await hold(arcade, null, { index: 0 });
    await expect(page.locator(".missing-pads p")).toHaveText([/Player 2/]);
  });
}

test("a lone run pauses for the gamepad in use, and not for an idle one @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?mode=arena&seed=1");
  for (const index of [0, 1]) await hold(arcade, null, { index });
  await expectSteering(arcade, 1);
  await unplug(arcade, 0);
  expect((await arcade.snapshot()).phase).toBe("running");
  await unplug(arcade, 1);
  await arcade.untilPhase("paused");
  await expect(page.locator(".missing-pads p")).toHaveText([/The gamepad has dropped out/]);
});

test("a match says who is out and who took the round, is listed, and replays @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?mode=arena&players=2&snakes=2&board=16x16&speed=25&seed=1");
  // Nobody but the first player turns, and towards the nearest edge.
  const crashFirst = async () =>
    page.keyboard.press(KEYS.arrows[LEFT_OF[headings(await arcade.snapshot())[0]]]);
  for (const round of [1, 2, 3]) {
    await crashFirst();
    while ((await arcade.snapshot()).wins[1] < round) await arcade.pass(200);
    if (round === 3) break;
    await expect(page.locator(".status")).toHaveText("Player 1 ran into the edge.");
    await expect(page.locator(".seat:has(.out)")).toHaveText([/Player 1/]);
    await expect(page.locator(".round-banner")).toHaveText("Player 2 takes the round!");
    await arcade.pass(2200);
    await expect(page.locator(".round-banner")).toHaveText(`Round ${round + 1}`);
  }
  await passUntilResult(arcade);
  await expect(page.getByRole("dialog", { name: "Player 2 wins!" })).toBeVisible();
  const end = await arcade.snapshot();
  await arcade.button("Scores").click();
  await expect(page.locator("td.score")).toHaveText(["Player 2 won"]);
  await page.locator("td.watch a").click();
  await page.getByLabel("Position").fill(String(end.tick));
  expect(await arcade.untilPhase("over")).toEqual(end);
});

test("Home's tile goes on with the arena that waits, which can then be raced by link @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await tile(page, "Arena").click();
  const { snakes } = await arcade.untilPhase("countdown");
  await expectSteering(arcade, "arrows");
  await page.keyboard.press("p");
  const paused = await arcade.untilPhase("paused");
  await expect(page.getByRole("dialog")).toHaveAccessibleDescription(
    /6 snakes are still in\. The wall closes in 30 seconds/,
  );
  await arcade.button("Exit").click();
  await expect(tile(page, "Arena")).toContainText("Waiting");
  await page.reload();
  await tile(page, "Arena").click();
  expect(await arcade.untilPhase("countdown")).toEqual({ ...paused, phase: "countdown" });
  await passUntilResult(arcade);
  await followSharedLink(page);
  await arcade.button("Share").click();
  await expect(page.locator(".invitation")).toContainText("Arena");
  await arcade.pass(500);
  await arcade.button("Race").click();
  expect(await arcade.untilPhase("countdown")).toMatchObject({ snakes, tick: 0 });
  await expect(page.locator(".race")).toBeVisible();
});

test("Home's tile meets Easy rivals at first, and then those that were met last @matrix", async ({
  arcade,
  page,
}) => {
  const strength = (name) => page.getByRole("group", { name: "Rivals" }).getByRole("radio", { name });
  async function endEarly() {
    await arcade.untilPhase("countdown");
    await expectSteering(arcade, "arrows");
    await page.keyboard.press("p");
    await arcade.button("End run").click();
    await passUntilResult(arcade);
  }
  async function playFromHome() {
    await arcade.pass(500);
    await tile(page, "Arena").click();
    await endEarly();
    await arcade.button("Change rivals").click();
  }
  await page.setViewportSize({ width: 568, height: 320 });
  await arcade.open();
  await playFromHome();
  await expect(strength("Easy")).toBeChecked();
  await expect(strength("Easy")).toBeInViewport({ ratio: 1 });
  await strength("Hard").check();
  await arcade.pass(500);
  await arcade.button("Start").click();
  await endEarly();
  await arcade.button("Exit").click();
  await playFromHome();
  await expect(strength("Hard")).toBeChecked();
});

test("the set-up gives the Arena its own board, and says what does not apply @matrix", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?mode=duel&rival=human&board=10x10");
  await page.getByRole("radio", { name: /Arena/ }).check();
  await expect(page.locator(".pickers")).toContainText("36×24");
  await page.getByRole("checkbox", { name: "Bonus" }).focus();
  await expect(page.locator(".twists .choice-note")).toContainText("Not in the Arena.");
  await page.getByRole("slider", { name: "Snakes" }).fill("2");
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await expect(page.getByRole("slider", { name: "Snakes" })).toHaveValue("4");
  await expect(page.getByRole("group", { name: "Rivals" })).toBeHidden();
  await page.getByRole("radio", { name: /Classic/ }).check();
  await expect(page.locator(".pickers")).toContainText("10×10");
});
