// Runs a TypeScript file, which Node 20 cannot do by itself: node tests/bench/run.mjs FILE
import { resolve } from "node:path";
import { runnerImport } from "vite";

await runnerImport(resolve(process.argv[2]));
