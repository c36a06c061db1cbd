import fc from "fast-check";
import { expect, test } from "vitest";
import { asBadInput, BadInput, orBadInput } from "../../../src/engine/bad-input.ts";
import { readChallenge, writeChallenge } from "../../../src/engine/challenge.ts";
import { playOut, replayOf } from "../../../src/engine/playback.ts";
import { allRules } from "../../../src/games/headless.ts";
import { pack, unpack } from "../../../src/kit/packing.ts";
import { begin } from "../games/snake/support.ts";

/** Three minutes of chasing fruit. With Peaceful, the chase cannot end early. */
function threeMinutes(speed) {
  const game = begin({ speed, twists: ["peaceful"] });
  while (game.state.elapsedMs < 180_000) game.chase();
  return game.run;
}

const run = threeMinutes(15);
const text = writeChallenge(replayOf(run));
const link = await pack(text);

test("a link brings back the run", async () => {
  expect(playOut(readChallenge(await unpack(link), allRules)).state).toEqual(run.state);
});

test.each([15, 22])("three minutes at speed %i fit in a link of under 2,000 characters", async (speed) => {
  const played = threeMinutes(speed);
  const address = `https://example.org/games/pocket-arcade/#/challenge?${await pack(writeChallenge(replayOf(played)))}`;
  expect(played.commands.length).toBeGreaterThan(150);
  expect(address.length).toBeLessThan(2000);
  expect(address).toBe(encodeURI(address));
});

test("a link that is cut short anywhere says so", async () => {
  for (let length = 0; length < link.length; length++) {
    expect((await unpack(link.slice(0, length)).catch(asBadInput)).message).toContain("cut short");
  }
});

test("punctuation after a link does no harm", async () => {
  expect(await unpack(`${link}).`)).toBe(text);
});

test("a link is refused past 256 kB unpacked", async () => {
  expect(await unpack(await pack("x".repeat(256_000)))).toHaveLength(256_000);
  await expect(unpack(await pack("x".repeat(256_001)))).rejects.toThrow(
    "the link is over the limit of 256 kB",
  );
  await expect(unpack(await pack("x".repeat(30_000_000)))).rejects.toThrow(
    "the link is over the limit of 256 kB",
  );
});

test("a changed character is a clear error, or changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(link.length - 1),
      fc.string({ minLength: 1, maxLength: 1 }),
      async (at, typed) => {
        const unpacked = await unpack(link.slice(0, at) + typed + link.slice(at + 1)).catch(asBadInput);
        expect(unpacked instanceof BadInput || unpacked === text).toBe(true);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("a challenge with any field spoilt is a clear error, or plays", () => {
  const whole = JSON.parse(text);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(whole)), fc.jsonValue(), (key, value) => {
      const replay = orBadInput(() => readChallenge(JSON.stringify({ ...whole, [key]: value }), allRules));
      expect(replay instanceof BadInput || playOut(replay).state.tick <= replay.ticks).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
