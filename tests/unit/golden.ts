import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../golden/", import.meta.url));

/** A snapshot from before there were pieces has none. */
const withLaterFields = (final) => (final.game === "snake" ? { pieces: [], ...final } : final);

export const GOLDEN = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".replay.json"))
  .map((file) => ({
    name: file.replace(".replay.json", ""),
    path: FOLDER + file,
    text: readFileSync(FOLDER + file, "utf8"),
    final: withLaterFields(JSON.parse(readFileSync(FOLDER + file.replace(".replay.", ".final."), "utf8"))),
  }));
