import { describe, expect, onTestFinished, test, vi } from "vitest";
import { playOut, replayOf } from "../../../src/engine/playback.ts";
import { snapshot } from "../../../src/engine/run.ts";
import { snake } from "../../../src/games/snake/index.ts";
import { tanks } from "../../../src/games/tanks/index.ts";
import { newRun } from "../../../src/session/active-run.ts";
import { configOf } from "../games/snake/support.ts";
import { frameAfter, frames, pass, playing, useFakeFrames } from "./support.ts";

useFakeFrames();

function countingDown(choices, smooth = true) {
  const draw = vi.fn();
  const { play, take } = playing(newRun(snake, configOf(choices), 1), smooth);
  play.subscribe(({ type }) => type === "frame" && draw());
  play.resume();
  const { run } = play.active;
  return {
    play,
    run,
    draw,
    press: (control) => take({ kind: "press", control, seat: 0 }),
    now: () => snapshot(run.rules, run.state),
  };
}

function running(choices, smooth) {
  const started = countingDown(choices, smooth);
  started.press("right");
  return started;
}

const pending = () => frames.size + vi.getTimerCount();

describe.each(["restart", "end"])("giving up by %s", (how) => {
  function pausedAfter(ms) {
    const started = running({});
    const { play, run, press } = started;
    const given = vi.fn();
    play.pause();
    run.state.elapsedMs = ms;
    play.subscribe(({ type, phase }) => (type === "restart" || phase === "over") && given());
    if (how === "end") play.giveUp(how);
    else press("restart");
    return { play, given };
  }

  test("is at once in a run of two minutes", () => {
    const { play, given } = pausedAfter(120_000);
    expect([play.doubt.value, given.mock.calls.length]).toEqual([null, 1]);
  });

  test("waits for the player to be sure in a longer one", () => {
    const { play, given } = pausedAfter(120_001);
    expect([play.doubt.value, given.mock.calls.length]).toEqual([how, 0]);
    play.giveUp(how, true);
    expect(given).toHaveBeenCalledOnce();
  });

  test("is forgotten when the run goes on", () => {
    const { play } = pausedAfter(120_001);
    play.resume();
    expect(play.doubt.value).toBeNull();
  });
});

describe("the countdown", () => {
  test("shows 3, 2 and 1 with the snake highlighted and still, and then the run goes", () => {
    const { play, now } = countingDown({});
    for (const second of [3, 2, 1]) {
      expect([play.count.value, play.frame().highlight, frames.size]).toEqual([second, true, 0]);
      pass(1000);
    }
    expect([play.phase.value, play.count.value, now().tick]).toEqual(["running", 0, 0]);
  });

  test("ends at once on a direction, which counts as a command", () => {
    const { play, press, now } = countingDown({});
    press("up");
    expect(play.phase.value).toBe("running");
    pass(200);
    expect(now()).toMatchObject({ tick: 1, snakes: [{ heading: "up" }] });
  });

  test("goes on through a change of speed, and through the release of a key", () => {
    const { play, press, now } = countingDown({});
    press("faster");
    play.take({ kind: "release", control: "up", seat: 0 });
    expect([play.phase.value, now().stepMs]).toEqual(["countdown", 185]);
  });

  test("is called off by a pause", () => {
    const { play } = countingDown({});
    play.pause();
    expect([play.phase.value, play.count.value, pending()]).toEqual(["paused", 0, 0]);
  });
});

describe.each([
  ["with", true],
  ["without", false],
])("%s smooth motion", (_, smooth) => {
  test.each([30, 60, 120, 144])("a second holds the same steps at %i Hz", (hertz) => {
    const ticks = [1, 15, 25].map((speed) => {
      const { play, now } = running({ board: "64x64", speed }, smooth);
      pass(2010, hertz);
      play.close();
      return now().tick;
    });
    expect(ticks).toEqual([4, 10, 40]);
  });

  test("a fatal step waits 80 ms, which are not play time", () => {
    const { play, now } = running({ board: "10x10" }, smooth);
    pass(8 * 200 + 79);
    expect(now()).toMatchObject({ tick: 7, outcome: null });
    pass(1);
    expect(now()).toMatchObject({ tick: 8, outcome: "lost", elapsedMs: 1600 });
    expect(play.phase.value).toBe("over");
  });

  test("a turn in that wait saves the snake at once, and the next step has its full time", () => {
    const { press, now } = running({ board: "10x10" }, smooth);
    pass(8 * 200 + 70);
    press("up");
    pass(1);
    expect(now()).toMatchObject({ tick: 8, outcome: null, snakes: [{ heading: "up" }] });
    pass(198);
    expect(now().tick).toBe(8);
    pass(2);
    expect(now().tick).toBe(9);
  });

  test("a paused run takes no step, hears no direction and keeps no frame or timer", () => {
    const { play, run, press, now } = running({}, smooth);
    pass(450);
    play.pause();
    press("up");
    expect(pending()).toBe(0);
    pass(1000);
    expect([now().tick, run.commands]).toEqual([2, []]);
  });

  test("nothing runs once the ending has played", () => {
    const { play } = running({ board: "10x10" }, smooth);
    pass(3000, 60);
    expect([play.phase.value, pending()]).toEqual(["over", 0]);
  });
});

test.each([1, 15, 25])("a stall of a minute moves the snake one cell at speed %i", (speed) => {
  const { now } = running({ speed });
  frameAfter(60_000);
  frameAfter(1);
  expect(now().tick).toBe(1);
});

test("without smooth motion each step is drawn once, at rest, and no frame is asked for", () => {
  const { play, draw } = running({}, false);
  draw.mockClear();
  pass(1100);
  expect([draw.mock.calls.length, play.frame().glide, frames.size]).toEqual([5, 1, 0]);
});

test("with smooth motion a turn is drawn on the next frame, part way through the glide", () => {
  const { play, draw, press } = running({});
  pass(240);
  draw.mockClear();
  press("up");
  frameAfter(10);
  expect([draw.mock.calls.length, play.frame().glide]).toEqual([1, 0.25]);
});

test.each([
  ["down", ["down", "down"]],
  ["right", ["right", "right"]],
  ["left", ["up", "left"]],
  [undefined, ["up", "up"]],
])("after Up and a pause, %s on Continue makes the next steps %j", (turn, headings) => {
  const { play, run, press, now } = running({});
  press("up");
  play.pause();
  play.resume();
  if (turn) press(turn);
  else pass(3000);
  const taken = headings.map(() => pass(200) ?? now().snakes[0].heading);
  expect(taken).toEqual(headings);
  expect(playOut(replayOf(run)).state).toEqual(run.state);
});

describe("in Waves", () => {
  function waves(smooth = true) {
    const { play, take } = playing(newRun(tanks, { mode: "waves" }, 1), smooth);
    play.resume();
    return { play: { ...play, take }, state: play.state() };
  }

  test("a key that is held through a pause goes on moving the tank, and one let go in it does not", () => {
    const { play, state } = waves();
    for (const control of ["left", "up"]) play.take({ kind: "press", control });
    play.pause();
    play.take({ kind: "release", control: "up" });
    play.resume();
    pass(3100);
    expect(state.tanks[0].held).toEqual({ x: -1, y: 0 });
  });

  test("a trembling finger does not end the countdown, and a drag does, without losing its start", () => {
    const { play, state } = waves();
    const drag = (dx) => play.take({ kind: "drag", finger: 1, dx, dy: 0 });
    for (let tremble = 0; tremble < 40; tremble++) drag(tremble % 2 ? -2 : 2);
    expect(play.phase.value).toBe("countdown");
    for (const dx of [10, 10]) drag(dx);
    pass(20);
    expect(state.tanks[0].x).toBe(260);
  });

  test.each([true, false])(
    "a clock that moves in steps of 100 ms keeps the pace, and a stall is still lost (smooth: %s)",
    (smooth) => {
      const exact = performance.now.bind(performance);
      const coarse = vi.spyOn(performance, "now").mockImplementation(() => Math.floor(exact() / 100) * 100);
      onTestFinished(() => coarse.mockRestore());
      const { play, state } = waves(smooth);
      play.take({ kind: "press", control: "up" });
      pass(5000, 60);
      expect(Math.abs(state.tick - 250)).toBeLessThanOrEqual(5);
      const { tick } = state;
      coarse.mockImplementation(() => Math.floor(exact() / 100) * 100 + 60_000);
      pass(100, 60);
      expect(state.tick - tick).toBeLessThanOrEqual(8);
    },
  );
});
