import { expect, test } from "vitest";
import { parse } from "../../src/engine/bad-input.ts";
import { playOut } from "../../src/engine/playback.ts";
import { readReplayFile } from "../../src/engine/replay-file.ts";
import { snapshot } from "../../src/engine/run.ts";
import { allRules } from "../../src/games/headless.ts";
import { games } from "../../src/games/index.ts";
import { MODES, TWIST_NAMES } from "../../src/games/snake/rules/choices.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";
import { clashesOf } from "../../src/games/snake/rules/twists/index.ts";
import { GOLDEN } from "./golden.ts";

test.each(GOLDEN)("$name ends as it always has", ({ text, final }) => {
  const { rules, state } = playOut(readReplayFile(text, allRules).replay);
  expect(JSON.parse(JSON.stringify(snapshot(rules, state)))).toEqual(final);
});

/** Every mode, and Snake's with each twist and each pair of them, since a twist can decide the revision. */
async function setUps() {
  const loaded = await Promise.all(games.map((entry) => entry.load()));
  const pairs = TWIST_NAMES.flatMap((one) =>
    TWIST_NAMES.filter((other) => clashesOf(one, [other]).length === 0).map((other) => [one, other]),
  );
  return [
    ...loaded.flatMap(({ rules, modes }) => modes.map(({ id }) => [rules, { mode: id }])),
    ...MODES.flatMap((mode) => pairs.map((twists) => [snakeRules, { mode, twists }])),
    [snakeRules, { mode: "journey" }],
  ];
}

test("every revision of every mode has a golden replay, and no revision is left out", async () => {
  const wanted = new Set();
  for (const [rules, choices] of await setUps()) {
    const newest = rules.revision(parse(rules.config, choices, "config"));
    for (let revision = 1; revision <= newest; revision++)
      wanted.add(`${rules.game} ${choices.mode} ${revision}`);
  }
  const files = GOLDEN.map(({ text }) => JSON.parse(text));
  expect(new Set(files.map(({ game, config, rules }) => `${game} ${config.mode} ${rules}`))).toEqual(wanted);
  const numbers = files.map(({ game, rules }) => `${game} ${rules}`);
  for (const { game, revisions } of allRules) expect(numbers).toContain(`${game} ${revisions.length}`);
});
