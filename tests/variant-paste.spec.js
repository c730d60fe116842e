// Pasting from a variant.
import { expect, test } from "./app.js";
import { SIGRID, currentHero, meet, parameters, paste, pasteHero, storedHeroes } from "./heroes.js";

test("a paste from UnNetHack offers to switch, and the hero then gets an estimate", async ({ app, page }) => {
  await pasteHero(app, page, `Unix UnNetHack Version 6.0.4 - last build Sat Jan  1 00:00:00 2022.\n${SIGRID}`);
  await expect(app.alert).toContainText("looks like the variant UnNetHack");
  await expect(page.getByText("Sigrid seems to play a variant.")).toBeVisible();
  await app.button("Switch to UnNetHack").click();
  await expect(page.getByText("Sigrid now plays UnNetHack 6.0.")).toBeVisible();
  await expect(app.button("Switch to UnNetHack")).toHaveCount(0);
  const links = (await storedHeroes(page)).map(({ link }) => parameters(link));
  expect(links.map(({ game, variant }) => [game, variant])).toEqual([["unnethack-6.0", undefined]]);
  await meet(app, page, "newt", "newt");
  expect(await app.settled()).toMatch(/estimate/i);
});

test("a paste from EvilHack offers its bestiary, and its hero gets no odds", async ({ app, page }) => {
  await app.open("#/hero?game=5.0.0");
  await paste(page, SIGRID.replace("AC:1", "AC:1 MC:1 TH:7"));
  await app.button("Switch to EvilHack").click();
  await expect(page).toHaveURL(/#\/monsters\?.*game=evilhack-0\.9\.3/);
  expect(await page.evaluate(() => localStorage["farlook.game"])).toBe("evilhack-0.9.3");
  expect(parameters((await storedHeroes(page))[0].link).variant).toBe("1");
});

test("a variant's hero opens in another tab, and from a backup, where its tables have not yet come", async ({ app, page, context }) => {
  const other = await context.newPage();
  await other.goto("./#/hero?game=3.6.7");
  await expect(other.getByLabel("Import heroes")).toBeAttached();
  await pasteHero(app, page, SIGRID, "xnethack");
  await expect(currentHero(other)).toContainText(/Sigrid.*xNetHack 9\.1/);
  const heroes = await storedHeroes(page);
  await other.close();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await app.open("#/hero?game=3.6.7");
  const buffer = Buffer.from(JSON.stringify({ format: 1, heroes }));
  await page.getByLabel("Import heroes").setInputFiles({ name: "heroes.json", mimeType: "application/json", buffer });
  await expect(currentHero(page)).toContainText(/Sigrid.*xNetHack 9\.1/);
  expect(await storedHeroes(page)).toEqual(heroes);
});
