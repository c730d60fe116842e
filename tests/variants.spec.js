// The variants: their tables on demand, their monsters, and names from the wrong game.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { axeFaults, deaths, test as base, expect } from "./app.js";

const test = base.extend({ baseURL: ({ host }, use) => use(host.url) });

const tablesSent = (host) => [...new Set(host.sent.flatMap(({ name }) => name.match(/^tables-(\w+)/)?.[1] ?? []))];
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function slideInEvilHack(app) {
  await app.open("#/monster/mind-flayer-larva?game=evilhack");
  await expect(app.card("Between versions")).toContainText(/not in NetHack 3\.6\.7.*No other game has it/);
  await app.open("#/experience/mind-flayer-larva?game=evilhack");
  await expect(app.experience).toHaveText("1,072");
  await app.killCount.fill("21");
  await expect(app.experience).toHaveText("536");
}

async function findNoDecayInSlashEm(app, page) {
  await app.open("#/experience/black-pudding?game=slashem-0.0.7");
  const first = await app.experience.textContent();
  await app.killCount.fill("200");
  await expect(page.getByText(/Nothing decays in SLASH'EM 0.0.7: it grew from NetHack 3.4.3/)).toBeVisible();
  await expect(app.experience).toHaveText(first);
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a variant works offline once it has been chosen, and another says why it cannot", async ({ app, page, host, context }) => {
    // The first is chosen before the worker is installed, and the second after.
    await slideInEvilHack(app);
    await expect(page.getByRole("contentinfo")).toContainText(/EvilHack is the work of Keith Simpson.*Ready for offline use\./s);
    await findNoDecayInSlashEm(app, page);
    expect(tablesSent(host)).toEqual(["evilhack", "slashem"]);
    host.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto("about:blank");
    await slideInEvilHack(app);
    await findNoDecayInSlashEm(app, page);
    await app.select("Version").selectOption("UnNetHack");
    await expect(app.alert).toContainText("A variant works offline once it has been chosen with a connection.");
    await app.select("Version").selectOption("3.6.7");
    await expect(app.title).toHaveText("Black pudding");
  });
});

test("a host's wrong answer for the tables is refused, and can be tried again", async ({ app, page, host }) => {
  host.intercept = (name, response) => name.startsWith("tables-") && response.writeHead(200).end("something else");
  await page.goto("./#/monster/newt?game=xnethack");
  await expect(app.alert).toContainText("The tables of xNetHack 9.1 could not be downloaded.");
  host.intercept = () => false;
  await app.button("Try again").click();
  await expect(app.card("Stat block in xNetHack 9.1")).toBeVisible();
});

test("NetHack's pages name the variants without their tables, and a switch keeps the creature", async ({ app, page, host }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open("#/monster/dwarf?game=3.6.7");
  await expect(app.select("Version").locator("optgroup[label=Variants] option")).toHaveText(["EvilHack", "xNetHack", "SLASH'EM", "UnNetHack"]);
  await expect(app.select("Version").locator("> optgroup")).toHaveCount(2);
  await expect(link(page, "SLASH'EM 0.0.7")).toBeVisible();
  expect(tablesSent(host)).toEqual([]);
  const code = await Promise.all(host.sent.map(({ name }) => readFile(join(host.folder, name), "latin1")));
  expect(code.some((text) => text.includes("mind-flayer-larva"))).toBe(false);
  await link(page, "EvilHack 0.9.3").click();
  await expect(app.title).toHaveText("Mountain dwarf");
  await expect(app.card("Between versions")).toContainText("dwarf in 3.6.7");
  await expect(app.card("No odds")).toContainText("would mislead");
  await expect(link(page, "Fight it")).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await axeFaults(page)).toEqual([]);
  for (const [game, name] of [["UnNetHack", "Dwarf"], ["EvilHack", "Mountain dwarf"], ["3.4.3", "Dwarf"]]) {
    await app.select("Version").selectOption(game);
    await expect(app.title).toHaveText(name);
  }
});

test("a search or a link for another game's monster names the games that have it, and leads there", async ({ app, page, host }) => {
  const games = "SLASH'EM 0.0.7 and UnNetHack 6.0";
  await app.open("#/?game=3.6.7");
  await app.search.fill("mind flayer larva");
  await expect(link(page, "mind flayer larva in EvilHack 0.9.3")).toBeVisible();
  for (const address of ["arena?monster=newt&monster2=snow-ant&", "arena?monster=snow+ant&", "compare?monsters=newt,snow-ant&", "difficulty/snow-ant?"]) {
    await page.goto("about:blank");
    await page.goto(`./#/${address}game=3.6.7`);
    await expect(app.alert).toContainText(games);
  }
  expect(tablesSent(host)).toEqual([]);
  await link(page, "snow ant in SLASH'EM 0.0.7").click();
  await expect(app.title).toHaveText("Snow ant");
  await expect(page).toHaveURL(/#\/difficulty\/snow-ant\?game=slashem-0.0.7/);
});

test("a link with another game's item names the games that have it, and offers this game's name for it", async ({ app, page, host }) => {
  await app.open("#/arena?game=3.6.7&monster=newt&worn=magic+dragon+scale+mail");
  await expect(app.alert).toContainText("in this game, but there is in UnNetHack 6.0.");
  expect(tablesSent(host)).toEqual([]);
  await app.button("Fight in UnNetHack 6.0").click();
  await app.settled();
  await page.goBack();
  await app.button("Use gray dragon scale mail").click();
  await app.settled();
  await expect(page).toHaveURL(/worn=gray\+dragon\+scale\+mail/);
});

test("a switch of game never takes a variant's creature for its namesake", async ({ app, page }) => {
  await app.open("#/monster/chromatic-dragon?game=unnethack");
  await app.select("Version").selectOption("3.6.7");
  await expect(app.alert).toContainText("The chromatic dragon of UnNetHack 6.0 is not in 3.6.7.");
  await link(page, "chromatic dragon in UnNetHack 6.0").click();
  await expect(app.card("Stat block in UnNetHack 6.0")).toBeVisible();
});

test("without the other games' names, a search makes no guess", async ({ app, page, host }) => {
  await app.open("#/?game=3.6.7");
  const names = await page.locator("meta[data-wasm][content~=names]").evaluateAll((all) => all.filter((it) => it.content === "names").map((it) => it.dataset.wasm.slice(2)));
  expect(names).not.toEqual([]);
  host.intercept = (name, response) => names.includes(name) && response.writeHead(503).end();
  await app.search.fill("mind flayer larva");
  await expect(page.getByText(/There is no monster .mind flayer larva. in 3\.6\.7/)).toBeVisible();
  host.intercept = () => false;
  await app.search.fill("mind flayer larvae");
  await expect(link(page, "mind flayer larva in EvilHack 0.9.3")).toBeVisible();
});

test("every page opens in a variant without fights, and none gives odds", async ({ app, page }) => {
  for (const address of ["?", "monsters?view=wall&q=%23&", "compare?monsters=tiamat&view=games&", "custom/vecna?", "difficulty/lucifer?", "lessons?", "hero?"]) {
    await app.open(`#/${address}game=evilhack`);
    await expect(app.alert).toHaveCount(0);
  }
  await app.open("#/monsters?game=evilhack&min=100");
  await expect(app.names).not.toHaveCount(0);
  for (const address of ["arena?", "difficulty?view=danger&", "monsters?sort=danger&"]) {
    await app.open(`#/${address}game=slashem`);
    await expect(app.alert).toContainText("Its rules of combat differ from NetHack's throughout");
  }
  await app.button("Switch to NetHack 3.4.3, a different game").click();
  await expect(page.getByText("Kills is the chance")).toBeVisible();
});

test("a static page's link to a variant opens that game's facts", async ({ page }) => {
  await page.goto("./monster/succubus/");
  await link(page, "UnNetHack 6.0").first().click();
  await expect(page.getByRole("heading", { name: "Stat block in UnNetHack 6.0" })).toBeInViewport();
});

test("a static card takes a variant's bare name, and switches to the same creature", async ({ app, page, host }) => {
  await page.setViewportSize({ width: 280, height: 640 });
  await app.open("#/embed/monster/Mountain_dwarf?game=evilhack");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(280);
  await expect(app.title).toHaveText("Mountain dwarf");
  await app.select("Version").selectOption("SLASH'EM");
  await expect(app.title).toHaveText("Dwarf");
  await expect(page.locator(".topic")).toContainText("SLASH'EM 0.0.7");
  expect(host.sent.filter(({ name }) => /\.(wasm|bin)$/.test(name))).toEqual([]);
});

test("an xNetHack fight is played in the workers, and its saved hero opens from a page of NetHack's", async ({ app, page, host }) => {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await app.open("#/arena?game=3.6.7&monster=newt");
  await app.settled();
  await app.select("Version").selectOption("xNetHack");
  await expect(app.verdict).toContainText(/estimate/i);
  expect(await app.settled()).toMatch(/You win/);
  expect(await workers[0].evaluate("typeof postMessage")).toBe("function");
  await app.button("Save as a new hero").click();
  await expect(page.getByRole("group", { name: "My hero" })).toContainText("as saved");
  for (const address of ["monsters", "hero"]) {
    await page.goto("about:blank");
    await app.open(`#/${address}?game=3.6.7`);
  }
  await expect(app.select("Game version")).toHaveValue("xnethack-9.1");
  await app.select("Game version").selectOption("UnNetHack");
  await expect(app.select("Version")).toHaveValue("unnethack-6.0");
  expect(tablesSent(host)).toEqual(["xnethack", "unnethack"]);
});

test("a scenario file brings its variant's tables, or says which games have its monster", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=newt");
  const open = (version) => page.getByLabel("Open a file").setInputFiles({
    name: "fight.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ version, monsters: [{ name: "snow ant" }] })),
  });
  await open("3.6.7");
  await expect(app.alert).toContainText("is only in SLASH'EM 0.0.7 and UnNetHack 6.0.");
  await open("unnethack");
  await expect(app.title).toContainText("against snow ant");
});

test("xNetHack's demon lords go on hindering a hero who has lost the Amulet", async ({ app, page }) => {
  await app.open("#/arena?game=xnethack&monster=troll&xl=14&depth=30");
  const before = deaths(await app.settled());
  await app.unfold("The level");
  await page.getByRole("checkbox", { name: /Amulet of Yendor/ }).check();
  await expect(page).toHaveURL(/lost_amulet=1/);
  await expect.poll(async () => deaths(await app.settled())).toBeGreaterThan(2 * before);
});
