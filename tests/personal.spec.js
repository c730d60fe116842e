// The current hero on the other pages.
import { expect, test } from "./app.js";
import { ASTRID, TWOFLOWER, heroName, meet, parameters, seedHeroes, storedHeroes, whose } from "./heroes.js";

const HERS = { role: "valkyrie", race: "dwarf", xl: "8", hp: "40", depth: "9", protection: "2" };

test("a few letters and one tap lead from the first screen to my fight", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await seedHeroes(page);
  for (const start of ["#/monsters", "#/hero"]) {
    await app.open(start);
    await expect(app.select("A monster has appeared")).toBeInViewport();
    await meet(app, page, "sol an", "soldier ant");
    await expect.poll(() => parameters(page)).toMatchObject({ ...HERS, game: "3.6.7", monster: "soldier-ant" });
    await expect(whose(page)).toContainText("Astrid, as saved", { useInnerText: true });
    await app.show("Setup");
    await expect(app.armorClass).toHaveText("1");
    await expect(page.getByText("Your AC is 2 unexplained points better")).toBeVisible();
  }
});

test("the navigation, a bare arena and every link to a fight carry the hero", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("#/arena");
  await expect(app.title).toHaveText("Level 8 Valkyrie against soldier ant");
  await expect.poll(() => parameters(page)).toMatchObject({ ...HERS, game: "3.6.7" });
  for (const [path, name] of [["monster/mumak", "Fight it"], ["experience/mumak", "Arena"], ["custom/mumak?speed=3", /^Fight/]]) {
    await app.open(`#/${path}`);
    const href = await page.getByRole("link", { name }).getAttribute("href");
    expect(parameters(href)).toMatchObject({ ...HERS, monster: "mumak" });
  }
});

test("a reference page is opened where the hero is, and says so", async ({ app, page }) => {
  await seedHeroes(page, [TWOFLOWER]);
  for (const path of ["monster/newt", "difficulty", "monsters?here=1"]) {
    await app.open(`#/${path}`);
    await expect(whose(page)).toHaveText("For Twoflower: depth 30, level 14", { useInnerText: true });
    await expect.poll(() => parameters(page)).toMatchObject({ depth: "30", xl: "14", gehennom: "1" });
  }
  await app.open("#/experience");
  await expect(whose(page)).toHaveText("For Twoflower: level 14, at least 80,000 XP", { useInnerText: true });
  await expect(app.select("Role")).toHaveValue("tourist");
});

test("a link with a place of its own keeps it, until the hero is asked for", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("#/experience?game=3.6.7&events=tripe");
  await expect.poll(() => parameters(page)).toEqual({ game: "3.6.7", events: "tripe" });
  await app.button("Use Astrid").click();
  await expect(app.box("My XP now")).toHaveValue("1500");
  await app.open("#/monster/newt?game=3.4.3&depth=2");
  await expect.poll(() => parameters(page)).toEqual({ game: "3.4.3", depth: "2" });
  await expect(whose(page)).toContainText("Not your hero's figures", { useInnerText: true });
  await app.button("Use Astrid").click();
  await expect(app.box("Exact dungeon level")).toHaveValue("9");
});

test("the monster's page marks what the hero is protected from", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("#/monster/soldier-ant?game=3.6.7");
  await expect(app.card("Dangers").getByText("Astrid has")).toHaveText(["Astrid has poison resistance."]);
  await app.open("#/monster/cockatrice?game=3.6.7");
  await expect(app.title).toHaveText("Cockatrice");
  await expect(page.getByText("Astrid has")).toHaveCount(0);
});

test("a card is never personalized", async ({ app, page }) => {
  await seedHeroes(page);
  for (const path of ["monster/soldier-ant", "experience", "arena"]) {
    await app.open(`#/embed/${path}`);
    await expect.poll(() => Object.keys(parameters(page))).not.toContain("xl");
    await expect.poll(() => parameters(page)).not.toHaveProperty("xp");
    await expect(page.locator("body")).not.toContainText("Astrid");
  }
});

test("someone's link shows their hero, and leaves the saved one untouched", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("#/arena?game=3.6.7");
  await expect(app.title).toHaveText("Level 6 Valkyrie against soldier ant");
  await app.open("#/arena?game=3.4.3&role=wizard&xl=3&monster=mumak&ground=corridor&action=zap&action.item=wand+of+death");
  await expect(app.title).toHaveText("Level 3 Wizard against mumak");
  await expect(whose(page)).toContainText("Not your hero", { useInnerText: true });
  await expect(app.button("Save to Astrid")).toBeHidden();
  await app.box("Level (XL)").fill("4");
  await app.button("Use Astrid").click();
  await expect(app.title).toHaveText("Level 8 Valkyrie against mumak");
  await expect(whose(page)).toContainText("Astrid, as saved from 3.6.7", { useInnerText: true });
  await expect.poll(() => parameters(page)).toMatchObject({ ...HERS, game: "3.4.3", ground: "corridor" });
  expect(page.url()).not.toContain("death");
  expect(await storedHeroes(page)).toEqual([ASTRID]);
});

test("the arena saves changes to the hero, but not its plan or ground, and can undo that", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open(`${ASTRID.link}&tactic=stand&standing_on=dust_elbereth&ground=corridor&monster=mumak`);
  await expect(whose(page)).toContainText("as saved", { useInnerText: true });
  await app.box("Your hit points").fill("12");
  await expect(whose(page)).toContainText("Not as saved", { useInnerText: true });
  expect(await storedHeroes(page)).toEqual([ASTRID]);
  await app.button("Save to Astrid").click();
  await expect(whose(page)).toContainText("Astrid, as saved", { useInnerText: true });
  expect(parameters((await storedHeroes(page))[0].link)).toEqual({ ...parameters(ASTRID.link), hp: "12" });
  await app.button("Undo").click();
  expect(await storedHeroes(page)).toEqual([ASTRID]);
});

test("a hero made in the arena is saved under a name of its own", async ({ app, page }) => {
  await app.open("#/arena?game=3.4.3&role=monk&monster=mumak");
  await app.button("Save as a new hero").click();
  await app.button("Endgame").click();
  await app.button("Save as a new hero").click();
  await expect(whose(page)).toContainText("Monk 2, as saved", { useInnerText: true });
  expect((await storedHeroes(page)).map(({ name }) => name)).toEqual(["Monk", "Monk 2"]);
  await page.getByRole("link", { name: "My hero" }).click();
  await expect(heroName(page)).toHaveText("Monk 2");
});

test("a hero is saved as it was at the click, though the code for saving comes later", async ({ app, page }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/farlook-hero*.wasm", (route) => arrived.then(() => route.continue()));
  await app.open("#/arena?game=3.4.3&role=monk&monster=mumak");
  await app.button("Save as a new hero").click();
  await app.button("Endgame").click();
  await app.button("Save as a new hero").click();
  expect(await storedHeroes(page)).toEqual([]);
  arrive();
  await expect(whose(page)).toContainText("Monk 2, as saved", { useInnerText: true });
  const heroes = (await storedHeroes(page)).map(({ name, link }) => [name, link.includes("depth=35")]);
  expect(heroes).toEqual([["Monk", false], ["Monk 2", true]]);
});

test("the monster's page says whether its corpse is cannibalism for the hero", async ({ app, page }) => {
  await seedHeroes(page);
  await app.open("#/monster/dwarf?game=3.6.7");
  await expect(page.getByText("For Astrid, a dwarf, eating its corpse is cannibalism")).toBeVisible();
  await app.open("#/monster/soldier?game=3.6.7");
  await expect(page.getByText("For Astrid, a dwarf, eating its corpse does not count as cannibalism")).toBeVisible();
});
