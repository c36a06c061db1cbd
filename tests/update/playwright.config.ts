import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  timeout: 900_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { actionTimeout: 30_000 },
});
