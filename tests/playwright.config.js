import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./app.js";

const port = Number(process.env.PORT ?? 8471);
// FARLOOK_URL points the journeys at a running app, such as that of `make serve`.
const baseURL = process.env.FARLOOK_URL ?? `http://127.0.0.1:${port}/farlook/`;

export default defineConfig({
  outputDir: "../test-results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    launchOptions: LAUNCH,
    // The journeys that are about the service worker allow it.
    serviceWorkers: "block",
  },
  projects: [
    { name: "journeys", testMatch: "*.spec.js" },
    ...["firefox", "webkit", "wiki", "release"].map((name) => ({ name, testMatch: `${name}.check.js` })),
  ],
  webServer: process.env.FARLOOK_URL ? undefined : { command: `node server.js ${port}`, url: baseURL },
});
