import { readTune, type Score, type Tune } from "./notation.ts";

const FILES = import.meta.glob<Tune>("./tunes/*.ts", { eager: true, import: "tune" });

/** Every tune, by the name of its file. */
export const SCORES: ReadonlyMap<string, Score> = new Map(
  Object.entries(FILES).map(([path, tune]) => [path.slice("./tunes/".length, -".ts".length), readTune(tune)]),
);
