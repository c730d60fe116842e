import { execFileSync } from "node:child_process";
import { appendFile, cp, readFile, readdir, rename, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { devices } from "@playwright/test";
import { test as base, expect, parts } from "./app.js";
import { DIST } from "./host.js";

const test = base.extend({ baseURL: ({ host }, use) => use(host.url) });
test.use({ serviceWorkers: "allow" });

const footer = (page) => page.getByRole("contentinfo");
const offer = (page) => page.getByText("A new release is ready");
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visitOnce(app, page, link = "#/experience") {
  await app.open(link);
  await expect(footer(page)).toContainText("Ready for offline use.");
}

const NEXT_ARENA = "farlook-arena-0123456789abcdef.wasm";
const hasNextArena = (page) => page.evaluate((file) => performance.getEntriesByName(new URL(file, location.href).href).length > 0, NEXT_ARENA);

/** Another release: its page says so, and its arena is another file. */
async function nextBuild() {
  const folder = test.info().outputPath("next");
  await cp(DIST, folder, { recursive: true });
  const page = await readFile(join(folder, "index.html"), "utf8");
  const [arena] = page.match(/farlook-arena-\w+\.wasm/);
  await rename(join(folder, arena), join(folder, NEXT_ARENA));
  // A custom section, which changes nothing but the file's hash.
  await appendFile(join(folder, NEXT_ARENA), "\0\x05\x04next");
  await writeFile(join(folder, "index.html"), page.replace(arena, NEXT_ARENA).replace("Farlook is unofficial.", "The next release."));
  execFileSync("cargo", ["--quiet", "xtask", "seal", folder], { cwd: new URL("..", import.meta.url) });
  await utimes(join(folder, "service-worker.js"), new Date(), new Date(Date.now() + 5000));
  return folder;
}

test("after one visit under a sub-folder, everything works with the server stopped", async ({ app, page, host, context }) => {
  await visitOnce(app, page, "#/monster/newt");
  await expect(page.getByRole("complementary")).toContainText("Ready for offline use.", { useInnerText: true });
  host.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("about:blank");
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  for (const [game, experience] of [["3.3.1", "22"], ["3.4.3", "20"], ["3.6.7", "8"], ["5.0.0", "8"]]) {
    await app.open(`index.html?from=home#/experience/giant-ant?game=${game}`);
    await expect(app.experience).toHaveText(experience);
  }
  for (const game of ["3.4.3", "3.6.7", "5.0.0"]) {
    await app.open(`#/arena?game=${game}`);
    expect(await app.settled()).toMatch(/^You win \d+%/);
  }
  expect(await workers[0].evaluate("typeof postMessage")).toBe("function");
  await expect(footer(page)).toContainText("Ready for offline use.");
});

test("the saved files are the build's, and each was downloaded once", async ({ app, page, host }) => {
  await visitOnce(app, page);
  const saved = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  const built = (await readdir(DIST, { recursive: true })).filter((name) => name.includes(".") && !/^(wiki|monster\/|sitemap.xml|embed.js|service-worker.js|tables-)|\.(gz|br)$/.test(name));
  expect(saved.sort()).toEqual(built.map((name) => host.url + name).sort());
  const modules = (names) => names.filter((name) => name.endsWith(".wasm")).sort();
  expect(modules(host.sent.map(({ name }) => name))).toEqual(modules(built));
});

test("a new release is offered, and reloading keeps the state", async ({ app, page, host }) => {
  await visitOnce(app, page, "#/experience?game=3.6.7");
  await expect(offer(page)).toBeHidden();
  host.folder = await nextBuild();
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(footer(page)).toContainText("Farlook is unofficial.");
  for (const kills of ["20", "21"]) await app.killCount.fill(kills);
  await app.button("Reload").click();
  await expect(footer(page)).toContainText("The next release.");
  await expect(app.experience).toHaveText("91");
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await expect(offer(page)).toBeHidden();
  host.stop();
  await app.open("#/arena");
  expect(await hasNextArena(page)).toBe(true);
});

test("the offer of a new release leaves by itself, and stays in the footer", async ({ app, page, host }) => {
  await visitOnce(app, page);
  host.folder = await nextBuild();
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(offer(page)).toBeHidden();
  await app.button("Load the new release").click();
  await expect(footer(page)).toContainText("The next release.");
  await expect(app.button("Load the new release")).toBeHidden();
});

test("a tab that stays open through an update keeps the files of its own build", async ({ app, page, host, context }) => {
  await visitOnce(app, page);
  host.folder = await nextBuild();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(offer(page)).toBeVisible();
  await app.button("Later").click();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const other = await context.newPage();
  await visitOnce(parts(other), other);
  await expect(footer(other)).toContainText("The next release.");
  host.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await app.open("#/arena");
  await app.settled();
  expect(await hasNextArena(page)).toBe(false);
  await expect(offer(page)).toBeHidden();
});

test("a release that is withdrawn gives way to the one before, and a new visit needs no offer", async ({ app, page, host }) => {
  await visitOnce(app, page);
  for (const [folder, words] of [[await nextBuild(), "The next release."], [DIST, "Farlook is unofficial."]]) {
    host.folder = folder;
    await page.reload();
    await expect(offer(page)).toBeVisible();
    await page.reload();
    await expect(footer(page)).toContainText(words);
    await expect(footer(page)).toContainText("Ready for offline use.");
    await expect(offer(page)).toBeHidden();
  }
});

const INTERRUPTIONS = {
  "a download breaks off": [/arena.*wasm$/, (response) => response.writeHead(200, { "content-length": 9999 }).write("\0asm", () => response.destroy())],
  "a file is not uploaded yet": [/arena.*wasm$/, (response) => response.writeHead(404).end()],
  "a login page answers for a file": [/arena.*wasm$/, (response) => response.end("<html>Please log in</html>")],
  "the page is still the old build's": [/^index.html$/, async (response) => response.end(await readFile(join(DIST, "index.html")))],
};

for (const [interruption, [file, answer]] of Object.entries(INTERRUPTIONS)) {
  test(`when ${interruption}, the old release carries on until the new one is whole`, async ({ app, page, host }) => {
    await visitOnce(app, page);
    const before = await cacheNames(page);
    host.folder = await nextBuild();
    host.intercept = (name, response) => file.test(name) && (answer(response), true);
    const ending = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect([ending, await cacheNames(page)]).toEqual(["redundant", before]);
    host.intercept = (_, response) => (response.destroy(), true);
    await page.goto("about:blank");
    await app.open("#/arena");
    await app.settled();
    await expect(footer(page)).toContainText("Farlook is unofficial.");
    await expect(offer(page)).toBeHidden();
    host.intercept = () => false;
    await page.reload();
    await app.button("Reload").click();
    await expect(footer(page)).toContainText("The next release.");
  });
}

test("a first save that fails is reported, and made good later", async ({ app, page, host }) => {
  host.intercept = (name, response) => name.includes("arena-") && name.endsWith(".wasm") && response.writeHead(503).end();
  await app.open("#/experience");
  await expect(footer(page)).toContainText("Not saved for offline use: a download failed");
  host.intercept = () => false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(footer(page)).toContainText("Ready for offline use.");
});

test("other apps' caches and pages are left alone, and an emptied cache is filled again", async ({ app, page, host }) => {
  const others = ["another-app", "farlook", `farlook ${host.url}beta/ 1`];
  await visitOnce(app, page);
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  host.folder = await nextBuild();
  await page.reload();
  await app.button("Reload").click();
  await expect(footer(page)).toContainText("The next release.");
  await expect.poll(() => cacheNames(page)).toEqual([...others, expect.stringContaining(`farlook ${host.url} `)]);
  await page.evaluate(async () => caches.delete((await caches.keys()).at(-1)));
  host.intercept = (name, response) => name === "beta/index.html" && response.end("Another app");
  await page.goto("beta/");
  await expect(page.locator("body")).toHaveText("Another app");
  await visitOnce(app, page);
  host.stop();
  await page.reload();
  await expect(app.experience).toHaveText("181");
});

test("the page's own policy forbids eval, inline scripts and other origins", async ({ page, host }) => {
  await page.goto("./");
  const refused = await page.evaluate((elsewhere) => {
    const seen = new Set();
    addEventListener("securitypolicyviolation", ({ blockedURI }) => seen.add(blockedURI));
    setTimeout("window.ran = true");
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    fetch(elsewhere).catch(() => {});
    return new Promise((resolve) => setInterval(() => seen.size === 3 && resolve([...seen].sort()), 20));
  }, `http://localhost:${host.port}/`);
  expect(refused).toEqual(["eval", `http://localhost:${host.port}/`, "inline"]);
});

test("the browser finds it installable, and the icons are what the manifest says", async ({ app, page, context }) => {
  await visitOnce(app, page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  const icons = [...JSON.parse(data).icons.filter(({ type }) => type === "image/png"), apple];
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of icons) {
    const png = await readFile(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the browser's bars take the theme's color", async ({ app, page }) => {
  await app.open("");
  await app.button("Switch between dark and light").click();
  await expect(page.locator("meta[name=theme-color]").first()).toHaveAttribute("content", "#0e1116");
});

for (const [device, hint] of [["iPhone 13", "Share button, then “Add to Home Screen”"], ["Pixel 7", "menu, then “Add to Home screen”"]]) {
  test.describe(() => {
    test.use({ userAgent: devices[device].userAgent, hasTouch: true });
    test(`the install hint suits ${device}`, async ({ app, page }) => {
      await app.open("#/experience");
      await expect(footer(page)).toContainText(hint);
    });
  });
}

test("where the browser offers to install, the hint is a button", async ({ app, page }) => {
  await app.open("#/experience");
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.wasAsked = true) })));
  await footer(page).getByRole("button", { name: "Install Farlook" }).click();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await expect(app.button("Install Farlook")).toHaveCount(0);
});

test("a variant that has been chosen is saved with the next release too, and no other is", async ({ app, page, host, context }) => {
  await visitOnce(app, page, "#/experience?game=slashem");
  await app.select("Version").selectOption("3.6.7");
  host.folder = await nextBuild();
  await page.reload();
  await app.button("Reload").click();
  await expect(footer(page)).toContainText("The next release.");
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  expect(host.sent.filter(({ name }) => /^tables-(?!slashem)/.test(name))).toEqual([]);
  host.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await app.open("#/monster/gnoll?game=slashem");
  await expect(app.title).toHaveText("Gnoll");
});
