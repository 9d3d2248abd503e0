import { defineConfig } from "@playwright/test";

/** What `npm test` runs. The slow tests run the rest. */
const MAIN_PATHS =
  /(element|worker|page|page-play|page-solve|page-steps|page-games|page-history)\.spec\.js$/;

export default defineConfig({
  outputDir: "../../test-results",
  testMatch: "*.spec.js",
  projects: [
    { name: "main", testMatch: MAIN_PATHS },
    { name: "rest", testIgnore: MAIN_PATHS },
  ],
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
});
