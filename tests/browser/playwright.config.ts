import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.mjs";

const ABOUT_STORING = ["installing.spec.ts", "updates.spec.ts"];

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  projects: [{ testMatch: ABOUT_STORING, use: { storesAtOnce: true } }, { testIgnore: ABOUT_STORING }],
  reporter: "list",
  use: { launchOptions: launchOptions(), locale: "en-US" },
});
