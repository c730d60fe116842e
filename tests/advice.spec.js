// "What would save me?" and Compare.
import { axeFaults, deaths, expect, test } from "./app.js";
import { SIGRID, heroName, meet, parameters, pasteHero, status } from "./heroes.js";

const ROGUE = "#/arena?game=3.6.7&xl=6&role=rogue&inventory=+7+katana,6+dagger,wand+of+sleep,potion+of+extra+healing";

const suggestions = (page, list) => page.getByRole("list", { name: list, exact: true }).getByRole("button");
// A phone works the advice out while its pane is closed.
const advice = (page) => page.getByRole("status", { name: "Advice", includeHidden: true });
const risk = async (suggestion) => (await suggestion.locator(".risk").textContent()).replace("die ", "");

async function advised(app, page) {
  await app.settled();
  await expect(page.locator(".rescue")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  return advice(page).textContent();
}

const hosted = test.extend({ baseURL: ({ host }, use) => use(host.url) });

hosted.describe("offline", () => {
  hosted.use({ serviceWorkers: "allow", viewport: { width: 360, height: 740 }, hasTouch: true });

  hosted("a pasted hero is still there, and the best move against a soldier ant is two taps away", async ({ app, page, host, context }) => {
    await pasteHero(app, page, SIGRID.replace("HP:48", "HP:20"));
    await expect(page.getByRole("contentinfo")).toContainText("Ready for offline use.");
    host.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await expect(heroName(page)).toContainText("Sigrid");

    await meet(app, page, "sol an", "soldier ant");
    const before = parseFloat((await advised(app, page)).match(/[\d.]+%/)[0]);
    const top = page.getByRole("group", { name: "Best move" }).getByRole("button");
    await expect(top).toBeInViewport({ ratio: 1 });
    const promised = parseFloat((await risk(top)).replace("<", ""));
    expect(promised).toBeLessThan(before / 2);
    await top.tap();
    await expect.poll(async () => Math.abs(deaths(await app.settled()) - promised)).toBeLessThan(2.5);
  });
});

test("suggestions come from the pack, safest first, and one can be undone", async ({ app, page }) => {
  await app.open(ROGUE);
  const verdict = await app.settled();
  expect(await advised(app, page)).toContain(`Your chance of death is ${verdict.match(/die in ([\d.]+%)/)[1]}`);
  await expect(suggestions(page, "Now").filter({ hasText: /^If stairs/ })).toHaveCount(1);
  for (const list of ["Now", "Next time"]) {
    const certain = await suggestions(page, list).filter({ hasNotText: /^If |Stand-off/ }).all();
    const risks = (await Promise.all(certain.map(risk))).map(parseFloat);
    expect(risks.length).toBeGreaterThan(2);
    expect(risks).toEqual(risks.toSorted((a, b) => a - b));
  }
  await suggestions(page, "Now").filter({ hasText: "Zap your wand of sleep" }).click();
  await expect.poll(() => parameters(page)).toMatchObject({ action: "zap", "action.item": "wand of sleep" });
  await expect(advice(page)).toContainText("Applied: Zap your wand of sleep");
  await advice(page).getByRole("button", { name: "Undo" }).click();
  await expect(app.verdict).toHaveText(verdict);

  await advised(app, page);
  const armor = await app.armorClass.textContent();
  const better = suggestions(page, "Next time").filter({ hasText: "5 points better AC" });
  const promised = await risk(better);
  await better.click();
  await expect(app.armorClass).toHaveText(String(armor - 5));
  await expect(app.verdict).toContainText(`You die in ${promised}`);
});

test("a hero in Gehennom is not told to trust Elbereth", async ({ app, page }) => {
  for (const [depth, suggestionsOfIt] of [[7, 1], [38, 0]]) {
    await pasteHero(app, page, `Wands\nm - a wand of fire (0:4)\n\n${status({ name: `Diver${depth}`, depth })}`);
    await meet(app, page, "mumak", "mumak");
    await advised(app, page);
    await expect(suggestions(page, "Now").filter({ hasText: "Elbereth" })).toHaveCount(suggestionsOfIt);
  }
});

test("changing weapons costs a move, and the replay shows it", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&xl=6&role=samurai&weapon=none&inventory=+5+katana");
  await advised(app, page);
  await suggestions(page, "Now").filter({ hasText: "Wield your +5 katana" }).click();
  await app.timeline.press("End");
  await expect(app.log.getByRole("listitem").first()).toContainText("You take up your weapon: +5 katana.");
});

test("in a fight played by hand, advice is from the position, and keeps the moves", async ({ app, page }) => {
  await app.open(`${ROGUE}&hp=99&monster.hp=40&control=1&commands=dice+3+0,auto+1`);
  await advised(app, page);
  await expect(suggestions(page, "Next time")).toHaveCount(0);
  await suggestions(page, "Now").first().click();
  await expect.poll(() => parameters(page)).toMatchObject({ control: "1", commands: expect.stringMatching(/^dice 3 0,fight e/) });
});

test("a safe fight needs no advice, and a card has none", async ({ app, page }) => {
  await app.open("#/arena?monster=newt&xl=20");
  expect(await advised(app, page)).toBe("None of these fights kills you.");
  await app.open("#/embed/arena");
  await app.settled();
  await expect(advice(page)).toHaveCount(0);
});

const compared = (app) => app.card("Compare").locator("tbody tr");

test("one tap compares each weapon, the link keeps them, and a row gives the verdict's figures", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(`${ROGUE},greased++7+katana`);
  await app.show("Setup");
  await app.button("Each weapon that I carry").click();
  await page.reload();
  await app.show("Setup");
  await expect(compared(app).locator(".wear")).toHaveText(["+0 short sword", "+7 katana", "6 +0 dagger", "greased +7 katana"]);
  await expect(app.card("Compare")).toContainText("10,000 fights each");
  await expect(app.card("Compare")).toHaveAttribute("aria-busy", "false");
  await expect(page.getByRole("status", { name: "Comparison" })).toHaveText("“+7 katana” and “greased +7 katana” are the safest, and their differences are within the noise.");
  expect(await axeFaults(page)).toEqual([]);

  const deaths = await compared(app).locator("td:nth-child(2)").allTextContents();
  const bars = await compared(app).locator(".risk-fill").evaluateAll((paths) => paths.map((path) => path.getBBox().width));
  expect(bars[1] / bars[0]).toBeCloseTo(parseFloat(deaths[1]) / parseFloat(deaths[0]), 1);
  await compared(app).nth(1).locator(".wear").click();
  await expect(app.select("Weapon")).toHaveValue("+7 katana");
  await expect(app.verdict).toContainText(`You die in ${deaths[1]}`);
});

test("up to six setups are added by hand, and follow a change of monster", async ({ app }) => {
  await app.open("#/arena?game=3.6.7");
  await app.button("Each weapon that I carry").click();
  await expect(app.card("Compare")).toContainText("Put another melee weapon in your pack first.");
  await app.button("Add this setup").click();
  await app.button("Add this setup").click();
  await expect(app.card("Compare")).toContainText("This one is listed.");
  for (const weapon of ["axe", "mace", "spear", "club", "katana"]) {
    await app.enter("Weapon", weapon);
    await app.button("Add this setup").click();
  }
  await expect(compared(app)).toHaveCount(6);
  await expect(app.button("Add this setup")).toBeDisabled();
  await compared(app).first().getByRole("button", { name: /^Remove/ }).click();
  await app.enter("Fight another monster", "lichen");
  await expect(compared(app).locator("td:nth-child(2)")).toHaveText(Array(5).fill("0%"));
});

test("a failed download of the fight engine is reported, and can be tried again", async ({ app, page }) => {
  await page.route("**/farlook-worker-*.wasm", (route) => route.abort());
  await app.open("#/arena");
  await expect(app.alert).toContainText("The fight engine could not be downloaded.");
  await page.unrouteAll();
  await app.button("Try again").click();
  expect(await app.settled()).toMatch(/^You win/);
});
