// A host that answers wrongly for a while. Playwright's routing would turn the browser's cache off, so none is used.
import { test as base, expect } from "./app.js";

const test = base.extend({ baseURL: ({ host }, use) => use(host.url) });

// Hosts that cache files for a year often say the same of their errors.
const HEADERS = { "content-type": "text/html", "cache-control": "max-age=31536000" };
const ANSWERS = { "a 404": 404, "a 503": 503, "a page": 200 };

/** Answers for these files with an error, so many times. */
function fail(host, files, status, times = Infinity) {
  host.intercept = (name, response) => files.test(name) && times-- > 0 && response.writeHead(status, HEADERS).end("<!doctype html><h1>Sorry</h1>");
}

// The arena is a part of the app, and has no script of its own.
for (const [module, types] of Object.entries({ app: ["wasm", "js"], arena: ["wasm"], worker: ["wasm", "js"] })) {
  for (const type of types) {
    for (const [answer, status] of Object.entries(ANSWERS)) {
      test(`after ${answer} for the ${module}'s ${type}, the next try works`, async ({ app, page, host }) => {
        fail(host, new RegExp(`^farlook-${module}-.*${type}$`), status);
        await page.goto("./#/arena?monster=newt");
        await expect(app.alert).toContainText("could not be downloaded");
        await page.reload();
        await expect(app.alert).toContainText("could not be downloaded");
        host.intercept = () => false;
        await (status === 503 ? app.button("Try again").click() : page.reload());
        expect(await app.settled()).toMatch(/^You win/);
      });
    }
  }
}

test("one wrong answer goes unnoticed, and is not kept", async ({ app, page, host }) => {
  for (const type of ["wasm", "js"]) {
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    fail(host, new RegExp(`^farlook-app-.*${type}$`), 404, 1);
    await page.goto("about:blank");
    await app.open("#/monster/newt?game=3.3.1");
    host.sent.length = 0;
    await page.goto("about:blank");
    await app.open("#/monster/newt?game=3.3.1");
    expect(host.sent.filter(({ name }) => name.endsWith(".wasm"))).toEqual([]);
  }
});
