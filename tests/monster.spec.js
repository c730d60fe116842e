import { expect, historyLength, test } from "./app.js";
import { seedHeroes } from "./heroes.js";

test("Geryon has his real level and hit points", async ({ app }) => {
  await app.open("#/monster/geryon?game=3.6.7");
  await expect(app.card("At your depth")).toContainText("Level 33 with 132 hit points");
  await expect(app.card("Stat block")).toContainText(/Base level33.*Hit points132/);
});

test("a cockatrice's corpse petrifies first, and a zombie's is not safe", async ({ app }) => {
  await app.open("#/monster/cockatrice");
  await expect(app.card("Its corpse").locator("p").first()).toHaveText("It petrifies you.");
  await expect(app.card("Its corpse")).not.toContainText("poison resistance", { ignoreCase: true });
  await app.open("#/monster/kobold-zombie?game=3.6.7");
  await expect(app.card("Its corpse")).toContainText("Not safe: it is already 100 turns old when it drops, and can kill by food poisoning.");
});

test("a floating eye's paralysis is shown first, and simulated", async ({ app, page }) => {
  await app.open("#/monster/floating-eye?game=3.6.7");
  await expect(page.locator(".verdict")).toContainText("passive paralysis");
  await expect(app.card("Dangers")).toContainText("blindfold");
  await page.getByRole("link", { name: "Fight it" }).click();
  await app.timeline.press("End");
  await expect(app.log).toContainText(/You are paralyzed for \d+ turns/);
  expect(await app.settled()).toMatch(/You die in \d+%.*another monster wanders in/);
});

test("level, hit points and spawn chance follow the place, and the chart equals its table", async ({ app }) => {
  await app.open("#/monster/soldier-ant?game=3.6.7&depth=2&xl=1");
  const place = app.card("At your depth");
  await expect(place).toContainText("Level 2 with 2–16 hit points (usually about 9). It is not generated at random here.");
  await place.getByRole("slider", { name: "Depth" }).fill("13");
  await expect(place).toContainText("Level 4 with 4–32 hit points");
  await place.getByText("The chart as a table").click();
  const chance = await place.getByRole("row", { name: /^13 / }).getByRole("cell").textContent();
  await expect(place).toContainText(`It is ${chance} of the random monsters here.`);
});

test("relatives and other versions are one tap away", async ({ app, page }) => {
  await app.open("#/monster/Dwarf_lady?game=5.0.0");
  await expect(app.card("Between versions")).toContainText("dwarf lord in 3.6.7, 3.4.3 and 3.3.1");
  await page.locator("h3:text('Grows into') + ul a").click();
  await expect(app.title).toHaveText("Dwarf ruler");
});

test("a shade's page and card name silver, and say that ordinary weapons do nothing", async ({ app, page }) => {
  await app.open("#/monster/shade?game=3.6.7");
  await expect(page.locator(".verdict")).toContainText("its immunity to ordinary weapons");
  await expect(app.card("Stat block")).toContainText("Weaknessessilver (+1d20 damage)");
  await app.open("#/embed/monster/shade?game=3.6.7");
  await expect(page.locator("dl.lists")).toContainText(/silver.*ordinary weapons do nothing to it/);
});

test("a dwarf's page and card name cannibalism", async ({ app, page }) => {
  await app.open("#/monster/dwarf?game=3.6.7");
  await expect(app.card("Its corpse").locator("p").first()).toContainText("cannibalism for a dwarf");
  await app.open("#/embed/monster/dwarf?game=3.6.7");
  await expect(page.locator("dl.lists")).toContainText("cannibalism for a dwarf");
});

test("a phone's first screen has what can kill you, and then the stat block in a wiki's order", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("#/monster/cockatrice?game=3.6.7");
  await expect(page.locator(".verdict.deadly")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("main h2").first()).toHaveText("Stat block in 3.6.7");
  await expect(page.locator(".stats")).toBeInViewport({ ratio: 1 });
  expect((await app.card("Stat block").getByRole("term").allTextContents()).slice(0, 16).join(", ")).toBe(
    "Difficulty, Attacks, Base level, Base experience, Speed, Base AC, Base MR, Alignment, Frequency, Genocidable, Weight, Nutrition, Size, Resistances, Resistances conveyed, Attributes",
  );
  await page.getByRole("link", { name: "Compare", exact: true }).click();
  await expect(page).toHaveURL(/#\/compare\?.*monsters=cockatrice/);
});

test("the small fight arrives in view, in its own room, and plays without touching the link", async ({ app, page }) => {
  const modules = [];
  page.on("request", (request) => /farlook-(arena|bout|worker).*\.wasm$/.test(request.url()) && modules.push(request.url()));
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("#/monster/soldier-ant?game=3.6.7");
  await page.waitForLoadState("networkidle");
  const fight = app.card("A fight");
  const state = async () => [page.url(), await page.title(), await historyLength(page), (await fight.boundingBox()).height];
  const before = await state();
  expect(modules).toEqual([]);
  await fight.scrollIntoViewIfNeeded();
  await expect(fight.locator("canvas")).toBeVisible();
  await expect(fight.locator(".caption")).toContainText(/Turn \d/);
  const verdict = await app.settled();
  await app.button("Another fight").click();
  await expect(app.button("Pause")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(app.button("Play")).toBeAttached();
  expect(await state()).toEqual(before);
  await page.getByRole("link", { name: "Open in the arena" }).click();
  await expect(app.timeline).toBeVisible();
  expect(await app.settled()).toBe(verdict);
});

test("the small fight is the saved hero's, follows the place, and is still under reduced motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/monster/newt?game=3.6.7&depth=3&xl=3");
  await expect(app.card("A fight")).toContainText("Level 3 Valkyrie against newt");
  await app.box("Exact XL").fill("9");
  await expect(app.card("A fight")).toContainText("Level 9 Valkyrie against newt");
  await seedHeroes(page);
  await page.goto("about:blank");
  await app.open("#/monster/jackal?game=3.6.7");
  await app.settled();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.card("A fight").locator(".caption")).not.toContainText(/Turn \d/);
  const sides = await page.locator(".matchup").textContent();
  await page.getByRole("link", { name: "Open in the arena" }).click();
  await expect(page.getByRole("group", { name: "My hero" })).toContainText("Astrid, as saved", { useInnerText: true });
  await expect(app.title).toHaveText(sides);
});

test("a game with no fights has no small fight", async ({ app }) => {
  await app.open("#/monster/newt?game=3.3.1");
  await expect(app.card("Its corpse")).toBeVisible();
  await expect(app.card("A fight")).toHaveCount(0);
});

test("the stat block says at which level its hit points hold", async ({ app, page }) => {
  await app.open("#/monster/soldier-ant?game=3.6.7");
  await expect(page.getByRole("definition").filter({ hasText: "at level" })).toHaveText("3–24 at level 3");
});
