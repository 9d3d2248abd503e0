import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  testMatch: "*.spec.js",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
});
