import { describe, expect, it } from "vitest";
import { giveCommand, startRun } from "../../../../src/engine/run.ts";
import { createController } from "../../../../src/games/tanks/definition/controller.ts";
import { tanksRules } from "../../../../src/games/tanks/rules/index.ts";
import { steps } from "./staging.ts";

const press = (control) => ({ kind: "press", control });
const release = (control) => ({ kind: "release", control });
const drag = (dx, dy, finger = 0) => ({ kind: "drag", finger, dx, dy });

/** Gives each list of intents before a step of its own, to a new controller. */
function steer(run, ...intentsByStep) {
  const controller = createController(run.config);
  for (const intents of intentsByStep) {
    const commands = intents.flatMap((intent) => controller.onIntent(intent, run.state));
    for (const command of [...commands, ...(controller.beforeStep?.(run.state) ?? [])])
      giveCommand(run, command);
    steps(run.state);
  }
  return run;
}

const newRun = (mode) => startRun(tanksRules, { config: { mode }, seed: 1, revision: 1 });
const logOf = (...intentsByStep) => steer(newRun("waves"), ...intentsByStep).commands;

it("in Original a direction outlasts its key", () => {
  const { commands, state } = steer(newRun("original"), [press("left"), release("left")], []);
  expect(commands).toEqual([[0, "left"]]);
  expect(state.tank.x).toBe(395.2);
});

describe("in Waves", () => {
  it("two keys make a diagonal, and only changes are logged", () => {
    expect(logOf([press("left"), press("up")], [], [release("left")], [release("up")], [])).toEqual([
      [0, "hold", -1, -1],
      [2, "hold", 0, -1],
      [3, "hold", 0, 0],
    ]);
  });

  it("the later of two opposite keys wins, until it is let go", () => {
    expect(logOf([press("left")], [press("right")], [release("right")]).map(([, , x]) => x)).toEqual([
      -1, 1, -1,
    ]);
  });

  it("a tap between two steps moves the tank for one", () => {
    expect(steer(newRun("waves"), [press("right"), release("right")], [], []).state.tank.x).toBe(246);
  });

  it("drags are logged once a step in whole numbers, with the fractions carried over", () => {
    expect(logOf([drag(1.25, -0.5), drag(1.25, 0)], [drag(0.25, 0)], [drag(0.25, -0.5)])).toEqual([
      [0, "drag", 2, 0],
      [2, "drag", 1, -1],
    ]);
  });

  it("two fingers that go the same way move it once, and a resting one holds nothing back", () => {
    expect(
      logOf([drag(5, 0), drag(6, 0, 1), drag(5, 0), drag(6, 0, 1)], [drag(0, -8), drag(0, 0, 1)]),
    ).toEqual([
      [0, "drag", 12, 0],
      [1, "drag", 0, -8],
    ]);
  });

  it("a drag longer than the field is logged as one that a replay accepts", () => {
    expect(logOf([drag(-5000, 5000)])).toEqual([[0, "drag", -480, 800]]);
  });

  it("a tank that was paused on the move stands still afterwards", () => {
    const run = steer(newRun("waves"), [press("left")]);
    expect(steer(run, [], []).state.tank.x).toBe(234);
  });
});
