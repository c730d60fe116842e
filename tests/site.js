// Another site, on another origin, that embeds Farlook.
import { test as base } from "./app.js";
import { listen } from "./host.js";

export const SANDBOX = "allow-scripts allow-same-origin allow-popups";

export const test = base.extend({
  /** Shows that HTML as a page of the other site. */
  publish: async ({ page }, use) => {
    let body;
    const site = await listen((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><title>A site</title>${body}`));
    await use((html) => {
      body = html;
      return page.goto(`http://localhost:${site.port}/`);
    });
    site.stop();
  },
});
