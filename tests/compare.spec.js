// Monsters side by side, and one monster across games.
import { expect, test } from "./app.js";

const table = (page) => page.getByRole("table", { name: "Comparison" });
const names = (page) => table(page).locator("thead a span:last-child");
const row = (page, name) => table(page).getByRole("row").filter({ has: page.getByRole("rowheader", { name: new RegExp(`^${name}`) }) });
const values = (page, name) => row(page, name).locator("td div");

test("it opens on an example, and a player's own monsters take its place and are in the link", async ({ app, page }) => {
  await app.open("#/compare?game=3.6.7");
  await expect(names(page)).toHaveText(["dwarf king", "mind flayer", "master mind flayer"]);
  await expect(page.locator("main")).toContainText("The master mind flayer has the highest difficulty: 19, against 8 and 13.");
  await app.enter("Add a monster", "soldier ant");
  await app.button("Add fire ant").click();
  await app.enter("Add a monster", "newt");
  await expect(page).toHaveURL(/monsters=soldier-ant,fire-ant,newt/);
  await app.button("Remove newt").click();
  await page.reload();
  await expect(values(page, "Base AC")).toHaveText(["3"]);
  await expect(values(page, "Difficulty")).toHaveText(["6"]);
  await expect(values(page, "Resistances differs")).toHaveText(["poison", "fire"]);
  await expect(row(page, "Attacks").locator("strong")).toHaveText(["poison sting 3d4", "fire bite 2d4"]);
  await page.getByRole("checkbox", { name: "Only the differences" }).check();
  await expect(row(page, "Base AC")).toHaveCount(0);
  await expect(row(page, "Attacks")).toHaveCount(1);
});

test("one monster is followed across games, under each of its names", async ({ app, page }) => {
  await app.open("#/compare?monsters=giant-ant&view=games");
  await expect(values(page, "Base experience")).toHaveText(["8", "20", "22"]);
  await app.enter("Find another monster", "dwarf queen");
  await expect(names(page)).toHaveText(["dwarf ruler", "dwarf king", "dwarf king", "dwarf king"]);
  await app.open("#/compare?game=3.4.3&monsters=succubus&view=games");
  await expect(names(page)).toHaveText(["amorous demon", "succubus", "succubus", "succubus"]);
  await app.open("#/compare?game=3.4.3&monsters=gold-dragon&view=games");
  await expect(page.locator("main")).toContainText("The gold dragon is only in 5.0.0, EvilHack 0.9.3 and xNetHack 9.1.");
});

test("a monster that the game lacks, a misspelt one and a fourth are each named, and can be mended", async ({ app, page }) => {
  await app.open("#/compare?game=3.6.7&monsters=gold-dragon,cocatrice,newt,lichen");
  await expect(app.alert).toHaveText([/At most 3/, /3\.6\.7 has no gold dragon, but 5\.0\.0, EvilHack/, /no monster "cocatrice"/]);
  await expect(names(page)).toHaveText(["newt"]);
  await app.button("Use cockatrice").click();
  await app.button("Compare in 5.0.0").click();
  await expect(names(page)).toHaveText(["gold dragon", "cockatrice", "newt"]);
  await expect(app.alert).toHaveCount(0);
});

test("the list leads to a comparison of what a search has found", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7&q=nymph");
  await page.getByRole("link", { name: "Compare 3" }).click();
  await expect(names(page)).toHaveText(["wood nymph", "water nymph", "mountain nymph"]);
});

test("a monster's page leads to it, and the reader's place goes along", async ({ app, page }) => {
  await app.open("#/monster/cockatrice?game=3.6.7&depth=9&xl=7");
  await page.getByRole("link", { name: "Compare", exact: true }).click();
  await app.button("Add chickatrice").click();
  await expect(app.alert).toHaveCount(0);
  await page.getByRole("link", { name: "Fight chickatrice in 3.6.7" }).click();
  await expect(app.title).toHaveText("Level 7 Valkyrie against chickatrice");
});

test("four games fit 320 pixels, with nothing cut off", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const query of ["monsters=demogorgon&view=games", "monsters=werejackal-human,quantum-mechanic,shopkeeper"]) {
    await app.open(`#/compare?${query}`);
    const spills = await page.locator("html, .comparison tbody td").evaluateAll((boxes) => boxes.filter((it) => it.scrollWidth > it.clientWidth).length);
    expect(spills).toBe(0);
  }
});
