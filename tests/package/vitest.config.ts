import { defineConfig } from "vitest/config";

// Installing from git installs the whole toolchain and builds the app.
export default defineConfig({ test: { include: ["tests/package/*.test.ts"], testTimeout: 600_000 } });
