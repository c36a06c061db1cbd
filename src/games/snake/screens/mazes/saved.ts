import { useComputed } from "@preact/signals";
import * as v from "valibot";
import { useApp } from "../../../../app/app.ts";
import { lastChoices } from "../../../../app/games.ts";
import { passes } from "../../../../engine/bad-input.ts";
import type { Config } from "../../../../engine/rules.ts";
import { type Setting, type Settings, setting } from "../../../../game/settings.ts";
import { newId } from "../../../../platform/device.ts";
import { readMaze } from "../../rules/maze-text.ts";

export const SAVED_PREFIX = "maze:";
export const SETUP = lastChoices("snake");

export const mazeSchema = v.custom<string>(
  (text) => typeof text === "string" && passes(() => readMaze(text)),
);

export const savedSchema = v.object({
  text: mazeSchema,
  /** A mark for each time that it was saved, oldest first. They tell an import an earlier copy from another maze. */
  versions: v.pipe(v.array(v.string()), v.nonEmpty()),
});
export type Saved = v.InferOutput<typeof savedSchema>;

export interface SavedMaze extends Saved {
  /** It stays the same whatever is drawn, and whatever the maze is called. */
  readonly id: string;
}

/** Each maze is a setting of its own, so that two tabs never undo each other's. A deleted one is `null`. */
function mazeSetting(id: string): Setting<Saved | null> {
  return setting<Saved | null>(SAVED_PREFIX + id, v.nullable(savedSchema), null);
}

/** The player's own mazes, by title. */
export function savedMazes(settings: Settings): SavedMaze[] {
  const ids = settings
    .keys()
    .flatMap((key) => (key.startsWith(SAVED_PREFIX) ? key.slice(SAVED_PREFIX.length) : []));
  const mazes = ids.flatMap((id) => {
    const saved = settings.get(mazeSetting(id));
    return saved ? { ...saved, id } : [];
  });
  return mazes.sort((a, b) => (a.text < b.text ? -1 : 1));
}

/** The list stays the same object until one of the mazes changes. */
export function useSavedMazes(): readonly SavedMaze[] {
  const { settings } = useApp();
  return useComputed(() => savedMazes(settings)).value;
}

/** The set-up that follows a change to its maze, or `undefined` if it has another maze. */
export function setupAfter(choices: Config | null, old: string, text: string | null): Config | undefined {
  const { maze, ...rest } = choices ?? {};
  if (maze !== old) return undefined;
  return text === null ? rest : { ...rest, maze: text };
}

/** Saves a maze under its id, or with `null` deletes it. */
export function setMaze(settings: Settings, id: string, text: string | null): void {
  const old = settings.get(mazeSetting(id));
  settings.set(
    mazeSetting(id),
    text === null ? null : { text, versions: [...(old?.versions ?? []), newId()] },
  );
  const setup = old && setupAfter(settings.get(SETUP), old.text, text);
  if (setup) settings.set(SETUP, setup);
}
