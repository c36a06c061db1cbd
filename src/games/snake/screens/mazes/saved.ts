import * as v from "valibot";
import { passes } from "../../../../engine/bad-input.ts";
import { checksum } from "../../../../engine/checksum.ts";
import { type Setting, type Settings, setting } from "../../../../kit/setting.ts";
import { useApp, useSignal } from "../../../../ui/hooks.ts";
import { readMaze } from "../../rules/maze-text.ts";

const PREFIX = "maze:";

export const mazeSchema = v.custom<string>(
  (text) => typeof text === "string" && passes(() => readMaze(text)),
);

/** Each maze is a setting of its own, so that merging two backups keeps the mazes of both. */
function shelf(key: string): Setting<string | null> {
  return setting<string | null>(key, v.nullable(mazeSchema), null);
}

export function setSaved(settings: Settings, maze: string, saved: boolean): void {
  settings.set(shelf(PREFIX + checksum(maze)), saved ? maze : null);
}

/** The player's own mazes, by title. */
export function useSavedMazes(): string[] {
  const { settings } = useApp();
  const read = (): string[] =>
    settings.keys().flatMap((key) => (key.startsWith(PREFIX) && settings.get(shelf(key))) || []);
  useSignal({ get: () => read().join(), subscribe: settings.subscribe });
  return read().sort();
}
