import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { category } from "../../../src/games/snake/definition/options.ts";
import { listOf } from "../../../src/storage/records.ts";
import { begin } from "../../unit/games/snake/support.ts";
import { savedRun } from "../../unit/support/runs.ts";
import { drive } from "./arcade.ts";

/** Going straight on eats one fruit and hits the wall, in well under a second. */
export const SHORT_RUN = "#/snake?board=10x10&speed=25&seed=1";
/** Going straight on eats a fruit after 1.6 seconds and hits the wall after 2.4. */
export const WIDE_RUN = "#/snake?board=64x8&speed=25&seed=1";

/** The version of the app's database and every record, by store. Bytes are given as lists. */
export async function readDatabase(page) {
  // The page answers in text, since thousands of objects are slow to hand over.
  const text = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, {
          onsuccess: () => resolve(request.result),
          onerror: () => reject(request.error),
        }),
      );
    const database = await done(indexedDB.open("pocket-arcade"));
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names);
    const stores = await Promise.all(
      names.map(async (name) => [name, await done(transaction.objectStore(name).getAll())]),
    );
    database.close();
    const plain = (_, value) => (value instanceof ArrayBuffer ? [...new Uint8Array(value)] : value);
    return JSON.stringify({ version: database.version, ...Object.fromEntries(stores) }, plain);
  });
  return JSON.parse(text);
}

/** The same, once the review of stored runs has written its list of feats. That goes on in the background of a menu. */
export async function readReviewedDatabase(page) {
  await expect
    .poll(async () => (await readDatabase(page)).totals)
    .toContainEqual(expect.stringContaining("snack"));
  return readDatabase(page);
}

export function putRecord(page, store, record, key = undefined) {
  return page.evaluate(
    ([store, record, key]) =>
      new Promise((resolve) => {
        indexedDB.open("pocket-arcade").onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(store, "readwrite");
          transaction.objectStore(store).put(record, key);
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    [store, record, key],
  );
}

/** Erases the database as the browser's settings do, which also cuts every connection to it. */
export async function eraseDatabase(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", {
    origin: new URL(page.url()).origin,
    storageTypes: "indexeddb",
  });
}

/** Another tab on the same data and the same clock. Its `until` needs no frame to pass. */
export async function secondTab({ page }, server) {
  const tab = drive(await page.context().newPage(), server.url);
  tab.until = async (check, argument) => {
    const holds = (run) => Boolean(run && check(run, argument));
    await expect.poll(() => tab.page.evaluate(() => window.arcade?.snapshot()).then(holds)).toBe(true);
    return tab.snapshot();
  };
  return tab;
}

/** Lets frozen time pass, a little at a time, until `check` gives something true. */
export function passUntil(arcade, check) {
  const checkLater = () => arcade.pass(250).then(check).then(Boolean);
  return expect.poll(checkLater, { intervals: [0], timeout: 60_000 }).toBe(true);
}

export async function playFor(arcade, link, ms) {
  await arcade.start(link);
  await arcade.page.keyboard.press("ArrowRight");
  await arcade.pass(ms);
}

export async function finish(arcade) {
  await passUntil(arcade, () => arcade.button("Play again").isVisible());
  return arcade.snapshot();
}

export async function playToEnd(arcade, link = SHORT_RUN) {
  await playFor(arcade, link, 0);
  return finish(arcade);
}

export function untilSaved(page, { game, tick }) {
  const ticks = async () => (await readDatabase(page)).waiting.find(({ slot }) => slot === game)?.ticks;
  return expect.poll(ticks).toBe(tick);
}

/** Pauses, waits for the save, and gives the snapshot. */
export async function pause(arcade) {
  await arcade.page.keyboard.press("Space");
  const run = await arcade.untilPhase("paused");
  await untilSaved(arcade.page, run);
  return run;
}

/** What a browser does when the player comes back to the app. */
export function comeBack(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

export function upload(page, label, content, name = "file.json") {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return page.getByLabel(label, { exact: true }).setInputFiles(file);
}

export async function download(arcade, button) {
  const [file] = await Promise.all([arcade.page.waitForEvent("download"), arcade.button(button).click()]);
  return readFile(await file.path(), "utf8");
}

/** A backup with nothing in it but these parts. */
export function backupWith(parts) {
  const lists = { settings: [], pictures: [], progress: [], results: [], waiting: [] };
  return JSON.stringify({ format: "pocket-arcade-backup", version: 2, ...lists, ...parts });
}

/** A result of a set-up, as a backup holds it. */
export function resultIn(choices, changes) {
  const { run, state } = begin(choices);
  return savedRun(run, { category: category(state), ticks: 9, outcome: "lost", ...changes }).record;
}

/** Gives `SHORT_RUN`, or its board at another speed, a score to beat, without a gesture. */
export function putEarlierScore(page, score, speed = 25) {
  const result = resultIn({ board: "10x10", speed }, { score });
  return putRecord(page, "results", { ...result, list: listOf(result) });
}

export async function importBackup(arcade, text, added) {
  await arcade.open("#/settings");
  await upload(arcade.page, "Import backup", text);
  await expect(
    arcade.page.getByText(new RegExp(`Backup imported. ${added || "No"} (run was|runs were) added`)),
  ).toBeVisible();
}
