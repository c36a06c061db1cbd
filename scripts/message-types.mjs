import { runnerImport } from "vite";

(await runnerImport("./scripts/locales.ts")).module.writeMessageTypes();
