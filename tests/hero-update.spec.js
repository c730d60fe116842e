// Keeping a hero up to date: a paste on any page, and whose hero it is.
import { expect, parts, test } from "./app.js";
import { ASTRID, INVENTORY, SIGRID, currentHero, heroName, meet, parameters, paste, pasteHero, seedHeroes, status, storedHeroes, whose } from "./heroes.js";

const news = (page) => page.getByRole("group", { name: "Your paste" });
const names = async (page) => (await storedHeroes(page)).map(({ name }) => name);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const copy = (page, text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);

async function pasteByKey(page, text) {
  await copy(page, text);
  await page.keyboard.press("ControlOrMeta+V");
}

test("a fresh status line updates the same hero, says what changed, and can be undone", async ({ app, page }) => {
  await pasteHero(app, page);
  await app.card("Questions").getByRole("group", { name: /^poison resistance/i }).getByRole("button", { name: "Yes" }).click();
  const before = await storedHeroes(page);
  await paste(page, status({ hp: 9, ac: -1, depth: 10, state: "Blind" }));
  await expect(page.getByText(/^Updated Sigrid\. HP 48\(71\) → 9\(71\), AC 1 → .1, depth 7 → 10\. Now blind\.$/)).toBeVisible();
  await expect(currentHero(page)).toContainText(/Sigrid.*HP9\(71\)AC.1.*Depth10.*long sword.*blind.*poison resistance/);
  await expect(app.card("Questions")).toContainText("tattered cape");
  expect(await storedHeroes(page)).toHaveLength(1);
  await app.button("Undo").click();
  expect(await storedHeroes(page)).toEqual(before);
});

test("Undo is withdrawn once another tab has changed the hero", async ({ app, page, context }) => {
  await pasteHero(app, page);
  await paste(page, status({ hp: 9 }));
  await expect(app.button("Undo")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(currentHero(other)).toContainText("9(71)");
  await paste(other, status({ hp: 30 }));
  await expect(currentHero(page)).toContainText("30(71)");
  await expect(app.button("Undo")).toHaveCount(0);
});

test("“This is another hero” puts the old one back, and starts a new one", async ({ app, page }) => {
  await pasteHero(app, page);
  const [before] = await storedHeroes(page);
  await paste(page, status({ hp: 9 }));
  await app.button("This is another hero").click();
  await expect(currentHero(page)).toContainText(/Sigrid 2.*HP9\(71\).*No weapon/);
  expect((await storedHeroes(page))[0]).toEqual(before);
});

test("a turn counter that has gone back is another game, unless the player says not", async ({ app, page }) => {
  await pasteHero(app, page);
  await paste(page, status({ hp: 9, turn: 900 }));
  await expect(heroName(page)).toHaveText("Sigrid 2");
  await app.button("Update Sigrid instead").click();
  await expect(currentHero(page)).toContainText(/Sigrid.*HP9\(71\).*long sword/);
  expect(await names(page)).toEqual(["Sigrid"]);
});

test("screens that come one by one, across a reload and a new name, make one hero", async ({ app, page }) => {
  await pasteHero(app, page);
  const together = parameters((await storedHeroes(page))[0].link);
  await app.button("Delete Sigrid").click();
  await paste(page, status());
  await page.getByRole("textbox", { name: "Name" }).fill("My best run");
  await page.keyboard.press("Enter");
  await page.reload();
  await paste(page, INVENTORY);
  await paste(page, status());
  await expect(app.select("Weapon")).toHaveValue(/long sword/);
  expect((await storedHeroes(page)).map(({ name, link }) => [name, parameters(link)])).toEqual([["My best run", together]]);
});

test("a paste in the arena changes the fight, and Undo changes it back", async ({ app, page }) => {
  await pasteHero(app, page);
  await meet(app, page, "mumak", "mumak");
  await pasteByKey(page, status({ hp: 9 }));
  await expect(news(page)).toContainText("Updated Sigrid. HP 48(71) → 9(71).");
  await expect(app.box("Your hit points")).toHaveValue("9");
  await expect(app.title).toContainText("against mumak");
  await expect(whose(page)).toContainText("as saved");
  await news(page).getByRole("button", { name: "Undo" }).click();
  await expect(app.box("Your hit points")).toHaveValue("48");
  await copy(page, status({ hp: 30 }));
  await app.button("Paste your screen").click();
  await expect(app.box("Your hit points")).toHaveValue("30");
});

test("a screen pasted into the search box is a hero, and a word is a search", async ({ app, page }) => {
  await app.open("#/monsters?game=3.6.7");
  const search = page.getByRole("searchbox").first();
  await search.focus();
  await pasteByKey(page, SIGRID);
  await expect(news(page)).toContainText("Sigrid is now your hero");
  await expect(whose(page)).toContainText("For Sigrid: depth 7");
  await search.focus();
  await pasteByKey(page, status({ depth: 12 }));
  await expect(whose(page)).toContainText("For Sigrid: depth 12");
  await search.focus();
  await pasteByKey(page, "newt");
  await expect(search).toHaveValue("newt");
  await news(page).getByRole("link", { name: /to check/ }).click();
  await expect(app.card("Questions")).toContainText("tattered cape");
  await expect(news(page)).toHaveCount(0);
});

test("the arena saves only to the hero that its own began as", async ({ app, page, context }) => {
  const twin = { ...ASTRID, name: "Twin", link: ASTRID.link.replace("hp=40", "hp=77") };
  await seedHeroes(page, [ASTRID, twin]);
  await app.open("#/arena");
  await app.box("Your hit points").fill("5");
  await expect(app.button("Save to Astrid")).toBeVisible();
  const other = parts(await context.newPage());
  await other.open("#/hero");
  await other.button("Use Twin").click();
  await expect(app.button("Use Twin")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Save to/ })).toHaveCount(0);
  await other.button("Use Astrid").click();
  await app.button("Save to Astrid").click();
  await app.box("Your hit points").fill("6");
  await app.button("Save to Astrid").click();
  await expect.poll(async () => (await storedHeroes(page)).map(({ link }) => parameters(link).hp)).toEqual(["6", "77"]);
  await app.box("Your hit points").fill("7");
  await other.box("Depth").fill("12");
  await expect(page.getByRole("button", { name: /^Save to/ })).toHaveCount(0);
});
