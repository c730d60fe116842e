// Real danger, on the difficulty page and in the bestiary.
import { axeFaults, deaths, expect, test } from "./app.js";
import { ASTRID, parameters, seedHeroes } from "./heroes.js";

const MUMAK = "#/difficulty/mumak?game=3.6.7&view=danger";
const SLOW = { timeout: 80_000 };

const chance = (page) => page.getByRole("status", { name: "Chance of death" });
const overview = (page) => page.getByRole("region", { name: "Real danger" });
const figures = async (card, column) => (await card.locator(`tbody td:nth-child(${column})`).allTextContents()).map(parseFloat);

test("the panel fights every monster on several workers, and each hero's figure leads to its fight", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/difficulty/mumak?game=3.6.7");
  await app.button("Real danger").click();
  await expect(overview(page)).toContainText("of 1,000 fights with the mumak kill a typical hero of level 7 at depth 7", SLOW);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0, SLOW);
  expect(page.workers()).toHaveLength(3);
  const dots = await page.locator(".dots").evaluateAll((paths) => paths.flatMap((path) => path.getAttribute("d").match(/M/g)).length);
  expect(dots).toBe(382);
  await expect(app.card("How it is measured")).toContainText("Valkyrie, Samurai, Priest and Rogue");
  await expect(app.card("Most overrated").getByRole("link")).toHaveCount(40);
  await expect(page.locator(".pointed p")).toHaveText(`mumak: difficulty 7, kills ${await chance(page).textContent()}`);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await axeFaults(page)).toEqual([]);
  }
  expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  await page.locator(".scatter svg").click({ position: { x: 290, y: 2 } });
  await expect(page.locator(".pointed")).not.toContainText("mumak");
  const fights = app.card("Most underrated").getByRole("list", { name: "Fights with the mumak" }).getByRole("link");
  await expect(fights).toHaveText([/^Valkyrie/, /^Samurai/, /^Priest/, /^Rogue/]);
  const promised = parseFloat((await fights.last().textContent()).match(/[\d.]+/)[0]);
  await fights.last().click();
  await expect(app.title).toContainText("Level 7 Rogue against mumak");
  expect(Math.abs(deaths(await app.settled()) - promised)).toBeLessThan(8);
  await page.goBack();
  await expect(overview(page)).toContainText("of 1,000 fights", { timeout: 3000 });
});

test("a ranking streams in, and can be cancelled and taken up again", async ({ app, page }) => {
  await app.open(MUMAK);
  const bar = page.getByRole("progressbar", { name: "Monsters fought" });
  const progress = () => bar.evaluate((it) => it.value);
  await expect(chance(page)).toHaveText(/%/);
  await overview(page).getByRole("button", { name: "Stop" }).click();
  const stoppedAt = await progress();
  expect(stoppedAt).toBeLessThan(1000);
  await expect(app.card("Threats here").locator("[aria-busy]")).toHaveAttribute("aria-busy", "false", SLOW);
  expect(await progress()).toBe(stoppedAt);
  await app.button("Go on").click();
  await expect.poll(progress).toBeGreaterThan(stoppedAt);
});

test("threats are my hero's, at my depth, by chance to appear times chance to kill", async ({ app, page }) => {
  await seedHeroes(page, [ASTRID]);
  await app.open(MUMAK);
  await overview(page).getByRole("button", { name: "Stop" }).click();
  const card = app.card("Threats here");
  await expect(card).toContainText(/kills Astrid [\d.]+% of the time/);
  await expect(card.locator("[aria-busy]")).toHaveAttribute("aria-busy", "false", SLOW);
  const [appears, kills, both] = await Promise.all([2, 3, 4].map((column) => figures(card, column)));
  expect(both).toEqual(both.toSorted((a, b) => b - a));
  both.forEach((product, row) => expect(product / ((appears[row] * kills[row]) / 100)).toBeCloseTo(1, 0));
  expect(parameters(await card.getByRole("link").first().getAttribute("href"))).toMatchObject({ race: "dwarf", xl: "8", hp: "40", depth: "9" });

  await app.button("Typical heroes").click();
  await expect(card).toContainText("kills a typical hero");
  await app.box("Exact dungeon level").fill("1");
  await app.box("Exact XL").fill("1");
  await expect(card.getByRole("list", { name: /jackal|fox|sewer rat|goblin|kobold/ }).first()).toBeVisible();
});

test("a fight with company has the group from the start", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=killer-bee&xl=6");
  const alone = await app.settled();
  await page.locator(".kind summary").click();
  await page.getByRole("checkbox", { name: "With its usual company" }).check();
  await expect(app.title).toContainText("killer bee with company");
  const wins = (verdict) => parseFloat(verdict.match(/[\d.]+%/)[0]);
  expect(wins(await app.settled())).toBeLessThan(wins(alone) - 10);
  await app.timeline.press("End");
  await expect(app.outcome).toHaveText(/^You/);
});

test("the bestiary sorts by real danger", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7&max=7");
  await app.button("By danger").click();
  const kills = page.locator(".bestiary td.danger");
  await expect(page.getByRole("progressbar", { name: "Monsters fought" })).toBeHidden(SLOW);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await expect(kills.last()).toHaveText(/^(<0.3%|0%\+)$/, SLOW);
  const chances = (await kills.allTextContents()).map((text) => parseFloat(text.replace(">", "").replace(/^<.*/, "0")));
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect((await app.names.allTextContents()).slice(0, 10)).toContain("mumak");
});

test("a version without fights says so", async ({ app }) => {
  for (const link of ["#/difficulty?game=3.3.1&view=danger", "#/monsters?game=3.3.1&sort=danger"]) {
    await app.open(link);
    await expect(app.alert).toContainText("Farlook has no fights for 3.3.1");
  }
});
