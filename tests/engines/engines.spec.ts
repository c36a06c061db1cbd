import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { isListed, listOf } from "../../src/storage/records.ts";
import { DIST, startServer } from "../browser/support/server.ts";
import { BACKUP_1 } from "../released/version-1.ts";
import { GOLDEN } from "../unit/golden.ts";
import { ENGINES } from "./engines.ts";

/** What the tests do in any engine. */
function drive(browser, url) {
  const texts = (selector) =>
    browser.run((all) => Array.from(document.querySelectorAll(all), (node) => node.textContent), selector);
  const shown = (selector) =>
    expect.poll(async () => (await texts(selector)).length, selector).toBeGreaterThan(0);
  const snapshot = async () =>
    JSON.parse(await browser.run(() => JSON.stringify(window.arcade?.snapshot() ?? null)));
  async function start(key) {
    await shown("footer .primary:enabled");
    // Not by its place on the screen, which changes as the rest of the set-up arrives.
    await browser.run(() => document.querySelector("footer .primary").click());
    await shown(".countdown b");
    await browser.press(key);
  }
  return {
    texts,
    values: (selector) =>
      browser.run((all) => Array.from(document.querySelectorAll(all), (node) => node.value), selector),
    shown,
    snapshot,
    /** Loads the app afresh, and not just another screen of it. */
    async load(hash) {
      await browser.goto("about:blank");
      await browser.goto(url + hash);
    },
    async choose(selector, name, bytes) {
      await shown(selector);
      const give = (input, fileName, base64) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName));
        document.querySelector(input).files = transfer.files;
        document.querySelector(input).dispatchEvent(new Event("change", { bubbles: true }));
      };
      await browser.run(give, selector, name, bytes.toString("base64"));
    },
    /** Clicks the first match that has this text in it, once there is one. */
    async click(selector, text = "") {
      const press = (all, wanted) => {
        const found = [...document.querySelectorAll(all)].find((node) => node.textContent.includes(wanted));
        found?.click();
        return found !== undefined;
      };
      await expect.poll(() => browser.run(press, selector, text), selector).toBe(true);
    },
    async seekToTheEnd() {
      await shown(".playback-bar input");
      await browser.run(() => {
        const scrubBar = document.querySelector(".playback-bar input");
        scrubBar.value = scrubBar.max;
        scrubBar.dispatchEvent(new Event("input", { bubbles: true }));
      });
      return snapshot();
    },
    start,
    async playToTheEnd(key) {
      await start(key);
      await shown("dialog .figures");
      return snapshot();
    },
  };
}

for (const [engine, open] of Object.entries(ENGINES)) {
  test(`${engine} plays both games offline, keeps scores and a picture, and agrees on every golden replay`, async () => {
    const server = await startServer();
    const browser = await open();
    const app = drive(browser, server.url);
    try {
      await test.step("one visit stores the app", async () => {
        await app.load("#/");
        await expect
          .poll(() => browser.run(() => navigator.serviceWorker.controller?.state))
          .toBe("activated");
        server.stop();
      });

      await test.step("a run that is left in the middle waits, and its frozen page holds up no other", async () => {
        await app.load("#/snake?twists=wrap&seed=1");
        await app.start("ArrowUp");
        await expect.poll(async () => (await app.snapshot()).tick).toBeGreaterThan(6);
        await app.load("#/snake/play");
        await expect.poll(app.snapshot).toMatchObject({ phase: "paused", snakes: [{ heading: "up" }] });
      });

      for (const [link, key] of [
        ["#/snake?board=10x10&speed=25&seed=5", "ArrowRight"],
        ["#/tanks?mode=original&seed=3443", "ArrowUp"],
      ]) {
        await test.step(`${link} is played and listed`, async () => {
          await app.load(link);
          const { score, outcome } = await app.playToTheEnd(key);
          expect([outcome, score > 0]).toEqual(["lost", true]);
          await app.load("#/scores");
          await expect.poll(() => app.texts("td.score")).toEqual([String(score)]);
        });
      }

      await test.step("a picture is kept", async () => {
        await app.load("#/settings");
        await app.choose(
          "[aria-label='Background picture']",
          "icon.png",
          readFileSync(`${DIST}/apple-touch-icon.png`),
        );
        await app.shown(".line img");
        await app.load("#/settings");
        await expect
          .poll(() => browser.run(() => document.querySelector(".line img")?.naturalWidth))
          .toBe(180);
      });

      for (const { name, text, final } of GOLDEN) {
        await test.step(name, async () => {
          await app.load("#/scores");
          await app.choose("[aria-label='Open replay']", "replay.json", Buffer.from(text));
          expect(await app.seekToTheEnd()).toEqual({ ...final, phase: final.outcome ? "over" : "paused" });
        });
      }
    } finally {
      server.stop();
      await browser.close();
    }
  });

  test(`${engine} opens the released backup whole`, async () => {
    const server = await startServer();
    const browser = await open();
    const app = drive(browser, server.url);
    const { results, waiting } = JSON.parse(BACKUP_1);
    try {
      await test.step("its settings and its picture", async () => {
        await app.load("#/settings");
        await app.choose("[aria-label='Import backup']", "backup.json", Buffer.from(BACKUP_1));
        await expect
          .poll(async () => String(await app.texts(".import-report")))
          .toContain("10 runs were added");
        await app.click(".conflict button", "D-pad");
        await expect.poll(() => app.texts("label:has(:checked)")).toContain("Left");
        await app.load("#/settings");
        await expect.poll(() => app.values("input")).toContain("玩家 A");
        expect(await app.texts("label:has(:checked)")).toContain("Dark");
        await expect
          .poll(() => browser.run(() => document.querySelector(".line img")?.naturalWidth))
          .toBeGreaterThan(0);
      });

      for (const result of results.filter(isListed)) {
        await test.step(`the score and the replay of ${listOf(result)}`, async () => {
          await app.load(`#/scores?${new URLSearchParams({ list: listOf(result) })}`);
          await app.shown("td.score");
          if (result.countsAs === "score")
            expect(await app.texts("td.score")).toEqual([String(result.score)]);
          await app.click("td.watch a");
          expect(await app.seekToTheEnd()).toMatchObject({ tick: result.ticks, score: result.score });
        });
      }

      for (const { slot, ticks, score } of waiting) {
        await test.step(`the run that waits in ${slot}`, async () => {
          await app.load(`#/${slot}/play`);
          await expect.poll(app.snapshot).toMatchObject({ phase: "paused", tick: ticks, score });
        });
      }

      await test.step("its days, its star, its maze and its drawing", async () => {
        await app.load("#/daily");
        await expect.poll(() => app.texts(".streak-card .figures div")).toContain("Best streak4");
        await app.load("#/editor");
        await expect.poll(() => app.texts(".own-maze h3")).toEqual(["Yard"]);
        await app.click("summary", "As text");
        await expect
          .poll(() => app.values("textarea"))
          .toEqual([expect.stringContaining("##..............")]);
        await app.load("#/snake");
        await app.click(".picker-key", "Maze");
        await app.shown("dialog [aria-label='1 of 3 stars']");
      });
    } finally {
      server.stop();
      await browser.close();
    }
  });
}
