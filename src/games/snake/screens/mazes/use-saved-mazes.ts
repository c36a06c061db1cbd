import { useMemo } from "preact/hooks";
import { useApp, useSignal } from "../../../../ui/hooks.ts";
import { type SavedMaze, savedMazes } from "./saved.ts";

/** The list stays the same object until one of the mazes changes. */
export function useSavedMazes(): readonly SavedMaze[] {
  const { settings } = useApp();
  const versions = useSignal({
    get: () =>
      savedMazes(settings)
        .map(({ id, versions }) => id + versions.at(-1))
        .join(),
    subscribe: settings.subscribe,
  });
  return useMemo(() => savedMazes(settings), [versions]);
}
