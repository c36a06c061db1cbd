import { expect, test } from "vitest";
import { valueIn } from "../../../../src/game/settings.ts";
import { painted } from "../../../../src/games/snake/screens/mazes/drafts.ts";
import {
  BLANK_DRAFT,
  changeEditor,
  drawingOf,
  EDITOR,
  mazeOf,
  openMaze,
  relabelled,
  saveDrawing,
  undone,
  withDrawing,
} from "../../../../src/games/snake/screens/mazes/editor-state.ts";
import { mazeMerger } from "../../../../src/games/snake/screens/mazes/merge.ts";
import { savedMazes, setMaze } from "../../../../src/games/snake/screens/mazes/saved.ts";

function device() {
  const values = new Map();
  const settings = {
    values: () => values,
    keys: () => [...values.keys()],
    get: (setting) => valueIn(values, setting),
    set: ({ key }, value) => values.set(key, value),
  };
  const editor = (change) => changeEditor(settings, change) ?? self;
  const self = {
    settings,
    blank: () => editor((now) => withDrawing(now, drawingOf(BLANK_DRAFT, `${Math.random()}`))),
    wall: (x) =>
      editor((now) => withDrawing(now, { ...now.work, draft: painted(now.work.draft, "wall", [[x, 0]]) })),
    name: (title) => editor((now) => relabelled(now, { title })),
    undo: () => editor(undone),
    save: () => saveDrawing(settings) ?? self,
    text: () => mazeOf(settings.get(EDITOR).work),
    importFrom(other) {
      for (const entry of mazeMerger.merge(values, other.settings.values()).values) values.set(...entry);
      return self;
    },
    /** The start of each saved maze's first row. */
    rows: () =>
      savedMazes(settings)
        .map(({ text }) => drawingOf(text, "").draft.slice(0, 4))
        .sort(),
  };
  return self.blank();
}

test("pasting the text of a saved maze opens that maze, and does not make it the one that was open", () => {
  const own = device().wall(0).save();
  const first = own.text();
  own.blank().wall(1).save();
  openMaze(own.settings, first, own.settings.get(EDITOR).work.id);
  expect(own.wall(3).save().rows()).toEqual(["#..#", ".#.."]);
});

test("an edited maze and its original, kept again, both come in with one import", () => {
  const theirs = device().name("M").wall(0).save();
  const [own, original] = [device().importFrom(theirs), theirs.text()];
  theirs.wall(1).save();
  setMaze(theirs.settings, "kept", original);
  const reversed = { settings: { values: () => new Map([...theirs.settings.values()].reverse()) } };
  expect(own.importFrom(reversed).rows()).toEqual(["##..", "#..."]);
});

test("a drawing that came in unsaved, and then saved, is one maze", () => {
  const theirs = device().name("M").wall(0);
  const own = device().importFrom(theirs).importFrom(theirs.save());
  expect(own.wall(1).save().rows()).toEqual(["##.."]);
});

test("Undo comes back to a maze as an import has left it, and a drawing that strayed from it is saved beside it", () => {
  const own = device().name("M").wall(0).save();
  const theirs = device().importFrom(own);
  openMaze(theirs.settings, own.text());
  own.blank().importFrom(theirs.wall(1).save());
  expect(own.undo().wall(2).save().rows()).toEqual(["###."]);
  theirs.wall(3).importFrom(own);
  expect(theirs.save().rows()).toEqual(["###.", "##.#"]);
});

test("an unsaved drawing stays in the editor when it comes back among a backup's saved mazes", () => {
  const own = device().name("Mine").wall(0);
  const before = own.text();
  own.importFrom(device().name("Theirs").wall(1).importFrom(own));
  expect([own.text(), own.rows()]).toEqual([before, ["#...", ".#.."]]);
});
