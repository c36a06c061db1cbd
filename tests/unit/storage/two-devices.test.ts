import { IDBFactory } from "fake-indexeddb";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playOut } from "../../../src/engine/playback.ts";
import { painted } from "../../../src/games/snake/screens/mazes/drafts.ts";
import {
  BLANK_DRAFT,
  changeEditor,
  drawingOf,
  EDITOR,
  mazeOf,
  relabelled,
  saveDrawing,
  undone,
  withDrawing,
} from "../../../src/games/snake/screens/mazes/editor-state.ts";
import { mazeMerger } from "../../../src/games/snake/screens/mazes/merge.ts";
import { savedMazes } from "../../../src/games/snake/screens/mazes/saved.ts";
import { importBackup } from "../../../src/storage/backup/import.ts";
import { clearList, readHistory } from "../../../src/storage/history.ts";
import { loadSettings } from "../../../src/storage/settings.ts";
import { savedRun, wonReplay } from "../support/runs.ts";
import { exported, LIST, openTab, readBackup, until, useEmptyDevice } from "./device.ts";

useEmptyDevice();

// Two devices play, edit, clear, export and import in any order. Beside the storage, a model notes what each must hold.
// A run's story is the list of its sittings, and one story leads to another that begins with it. So is a maze's.

const leadsTo = (story, other) => story.every((part, index) => part === other[index]);
const furthest = (stories) =>
  stories.filter((story) => !stories.some((other) => other.length > story.length && leadsTo(story, other)));
const spelt = (stories) => [...new Set(stories.map(String))].sort();

/** Each sitting takes steps and presses keys in numbers of its own, which the run's figures then name. */
function recordOf(story, changes) {
  const commands = [];
  let ticks = 0;
  for (const sitting of story) {
    for (let press = 0; press < sitting; press++) commands.push([ticks, press % 2 ? "faster" : "slower"]);
    ticks += sitting * sitting;
  }
  const { record } = savedRun(playOut({ ...wonReplay(), ticks: 0 }));
  const figures = Object.fromEntries(story.map((sitting, index) => [index, sitting]));
  const score = 10 * story.length;
  const earned = { [`day:${story[0] % 4}`]: score };
  return {
    record: { ...record, ticks, commandCount: commands.length, score, figures, earned, ...changes },
    commands,
  };
}
const storyOf = ({ figures }) => Object.values(figures);

async function newDevice() {
  const factory = new IDBFactory();
  globalThis.indexedDB = factory;
  const tab = openTab();
  const model = { runs: [], finished: [], mazes: new Map(), progress: new Map() };
  return { ...tab, factory, settings: await loadSettings(tab.connection), model, files: [] };
}

async function settle({ connection, settings }) {
  await until(() => settings.unsaved().length === 0);
  connection.refresh();
  await connection.read((transaction) => transaction.objectStore("settings").count());
}

async function play({ runs, model }, { choice, turn }, resuming, outcome) {
  const waiting = await runs.waiting();
  const old =
    resuming && waiting.length > 0 && (await runs.load(waiting[choice % waiting.length].slot)).record;
  const story = [...(old ? storyOf(old) : []), turn];
  const { id = `${turn}`, slot = "snake", resumedAt } = old || {};
  const run = recordOf(story, { id, slot, resumedAt, outcome, playedAt: turn });
  await runs.save(run, outcome !== null);
  model.runs.push(story);
  if (outcome) model.finished.push(story);
  for (const [key, value] of Object.entries(run.record.earned)) raise(model.progress, key, value);
}

const raise = (progress, key, value) => progress.set(key, Math.max(value, progress.get(key) ?? 0));

/** Every save has a wall that no other has. The model keeps each saved text's story. */
function drawAndSave({ settings, model }, { turn }, stories) {
  changeEditor(settings, (editor) =>
    withDrawing(editor, {
      ...editor.work,
      draft: painted(editor.work.draft, "wall", [[turn % 16, Math.floor(turn / 16)]]),
    }),
  );
  const { work } = settings.get(EDITOR);
  const old = savedMazes(settings).find(({ id }) => id === work.id)?.text;
  const isEdit = old !== undefined && (drawingOf(old, "").title === work.title || old === work.draft);
  saveDrawing(settings);
  stories.set(mazeOf(work), [...(isEdit ? stories.get(old) : []), turn]);
  model.mazes.set(mazeOf(work), stories.get(mazeOf(work)));
}

async function importFile(device, { text, model: theirs }) {
  const { connection, runs, settings, model } = device;
  const backup = readBackup(text);
  const before = (await runs.waiting()).map(storyOf);
  const { values } = mazeMerger.merge(
    settings.values(),
    new Map(backup.settings.map(({ key, value }) => [key, value])),
  );
  await importBackup(connection, {
    ...backup,
    settings: [...values].map(([key, value]) => ({ key, value, changedAt: 1 })),
  });
  const after = (await runs.waiting()).map(storyOf);
  const finishedThere = (story) => backup.results.some((run) => run.outcome && leadsTo(story, storyOf(run)));
  // A run that waits here does not give way to a copy that was cut short there and cannot be continued.
  const passedOver = backup.results
    .filter((run) => !run.outcome && !run.commands && before.some((story) => leadsTo(story, storyOf(run))))
    .map(storyOf);
  expect(
    before.filter((story) => !finishedThere(story) && !after.some((other) => leadsTo(story, other))),
  ).toEqual([]);
  model.runs.push(...furthest(theirs.runs).filter((story) => !spelt(passedOver).includes(String(story))));
  model.finished.push(...theirs.finished);
  for (const [maze, story] of theirs.mazes) model.mazes.set(maze, story);
  for (const [key, value] of theirs.progress) raise(model.progress, key, value);
}

const ACTIONS = {
  start: (device, step) => play(device, step, false, null),
  playThrough: (device, step) => play(device, step, false, "lost"),
  playOn: (device, step) => play(device, step, true, null),
  finish: (device, step) => play(device, step, true, step.choice % 2 ? "lost" : "ended"),
  async clear({ connection, runs, model }) {
    await clearList(connection, LIST);
    Object.assign(model, { runs: (await runs.waiting()).map(storyOf), finished: [] });
  },
  drawAndSave,
  blank: ({ settings }, { turn }) =>
    changeEditor(settings, (editor) => withDrawing(editor, drawingOf(BLANK_DRAFT, `new-${turn}`))),
  edit({ settings }, { choice }) {
    const mazes = savedMazes(settings);
    const { text, id } = mazes[choice % mazes.length] ?? {};
    if (text) changeEditor(settings, (editor) => withDrawing(editor, drawingOf(text, id)));
  },
  rename: ({ settings }, { choice }) =>
    changeEditor(settings, (editor) => relabelled(editor, { title: `Maze ${choice % 2}` })),
  undo: ({ settings }) => changeEditor(settings, undone),
  async export(device) {
    device.files.push({ text: await exported(device), model: structuredClone(device.model) });
  },
  importOld: (device, { choice, files }) =>
    files.length > 0 && importFile(device, files[choice % files.length]),
  async importNew(device, { other }) {
    globalThis.indexedDB = other.factory;
    await ACTIONS.export(other);
    globalThis.indexedDB = device.factory;
    await importFile(device, other.files.at(-1));
  },
};

async function expectAsModel(device, stories, seen) {
  const { connection, runs, settings, model } = device;
  const { results, waiting } = JSON.parse(await exported(device));
  const all = [...results, ...waiting];
  expect(all.map((run) => String(storyOf(run))).sort()).toEqual(spelt(furthest(model.runs)));
  expect(spelt(results.filter(({ outcome }) => outcome).map(storyOf))).toEqual(spelt(model.finished));
  for (const run of waiting) expect(run.commands).toEqual(recordOf(storyOf(run)).commands);
  const { runs: count = 0, points = 0 } = (await readHistory(connection, runs)).games.snake ?? {};
  expect([count, points]).toEqual([results.length, results.reduce((sum, { score }) => sum + score, 0)]);
  expect(await runs.progress("")).toEqual(model.progress);

  // An unsaved drawing that came in a backup is among the mazes too, and begins a story of its own.
  const texts = savedMazes(settings).map(({ text }) => text);
  const drawings = savedMazes(settings).filter(({ versions }) => versions.at(-1).startsWith("drawing"));
  for (const { text } of drawings) if (!stories.has(text)) stories.set(text, [text]);
  // After Undo, such a drawing has the text of an earlier save.
  const latest = spelt(furthest([...model.mazes.values()]));
  const saved = texts.filter(
    (text) =>
      latest.includes(String(stories.get(text))) || !drawings.some((drawing) => drawing.text === text),
  );
  expect(new Set(texts).size).toBe(texts.length);
  expect(saved.map((text) => String(stories.get(text))).sort()).toEqual(latest);

  seen.forks += all.some(({ id }) => id.includes("~"));
  seen.spares += waiting.some(({ slot }) => slot !== "snake");
  seen.withoutCommands += results.some(({ commands }) => !commands);
  seen.editedMazes += savedMazes(settings).some(({ versions }) => versions.length > 1);
}

const WEIGHTS = {
  playThrough: 4,
  playOn: 3,
  finish: 3,
  drawAndSave: 3,
  importNew: 4,
  importOld: 3,
  start: 2,
};
const action = fc.oneof(
  ...Object.keys(ACTIONS).map((name) => ({
    arbitrary: fc.constant(name),
    weight: name === "clear" ? 1 : 2 * (WEIGHTS[name] ?? 1),
  })),
);

test("no finished run, progress or saved maze is ever lost or doubled", async () => {
  const seen = { forks: 0, spares: 0, withoutCommands: 0, editedMazes: 0 };
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(1), action, fc.nat(99)), { maxLength: 70, size: "max" }),
      async (steps) => {
        const devices = [await newDevice(), await newDevice()];
        const stories = new Map();
        for (const [index, [side, name, choice]] of steps.entries()) {
          const [device, other] = [devices[side], devices[1 - side]];
          globalThis.indexedDB = device.factory;
          await ACTIONS[name](
            device,
            { choice, turn: index + 1, other, files: devices.flatMap(({ files }) => files) },
            stories,
          );
          await settle(device);
          await expectAsModel(device, stories, seen);
        }
      },
    ),
    { seed: Number(process.env.SEED ?? 1), numRuns: 60 },
  );
  // The hard cases must come up, or the checks above would hold for nothing.
  expect(Object.entries(seen).filter(([, times]) => times < 20)).toEqual([]);
});
