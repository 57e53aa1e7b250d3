import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { defineConfig } from "@playwright/test";

/** Not the root, since the page has to work from any folder of a host. */
const ADDRESS = "http://localhost:4183/some/folder/";

const onPath = (name: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Each worker reads this file for itself, and so gets a folder of its own. */
const downloadsPath = resolve(`test-results/downloads-${process.pid}`);

const CHROMIUM = {
  launchOptions: { executablePath: process.env.CHROMIUM ?? onPath("chromium"), downloadsPath },
};

// A stock Firefox, over WebDriver BiDi. Playwright 1.65 and later need a command that it lacks.
const FIREFOX = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox"), downloadsPath },
} as const;

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests", testIgnore: "webkit.*", use: CHROMIUM },
    {
      name: "firefox",
      testDir: "tests",
      testIgnore: "webkit.*",
      grepInvert: /@chromium/,
      use: FIREFOX,
    },
    { name: "webkit", testDir: "tests", testMatch: "webkit.*", use: CHROMIUM },
    { name: "bench", testDir: "bench", use: CHROMIUM },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL: ADDRESS,
    viewport: { width: 320, height: 640 },
    locale: "en-GB",
    serviceWorkers: "block",
  },
  webServer: {
    command: "vite preview --port 4183 --strictPort --base /some/folder/",
    url: ADDRESS,
  },
});
