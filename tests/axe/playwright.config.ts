import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config.ts";

export default defineConfig(browser, { timeout: 300_000 });
