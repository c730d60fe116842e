import { expect, test } from "./app.js";

test("the formula stands beside the stored value", async ({ app, page }) => {
  await app.open("#/difficulty/wizard?game=5.0.0&show=irregular");
  await expect(app.difficulty).toHaveText("12");
  await expect(page.getByRole("row", { name: "By the formula" })).toContainText("13");
  await expect(page.locator(".ranking tbody a")).toHaveText([/cleric/, /wizard/]);
});

test("the 2001 list is credited, with its differences marked", async ({ app, page }) => {
  await app.open("#/difficulty?game=3.3.1");
  await expect(page.locator(".ranking tbody tr")).toHaveCount(382);
  await expect(app.card("ranked")).toContainText("Lars Huttar");
  await app.select("Show").selectOption("changed");
  await expect(page.locator(".ranking tbody tr")).toHaveText([/pit fiend161617 \(\+1\)/]);
  await app.select("Version").selectOption("3.6.7");
  await expect(page.locator(".ranking mark")).toHaveCount(10);
});

test("the window, the odds and the other uses are live", async ({ app, page }) => {
  await app.open("#/difficulty/gnome-lord?game=3.6.7&depth=1&xl=1");
  await expect(app.card("What the game does")).toContainText(/steps onto one on purpose.*wand of striking.*is worth 5/);
  await expect(app.card("What can appear").getByRole("row", { name: /jackal/ })).toContainText("3/21");
  await app.box("Exact dungeon level").fill("36");
  await app.box("Exact XL").fill("14");
  await expect(app.card("What can appear")).toContainText("Difficulty 6 to 25");
  await expect(app.card("What can appear")).not.toContainText("hell hound");
  await page.getByRole("checkbox", { name: "In Gehennom" }).check();
  await expect(app.card("What can appear")).toContainText("hell hound");
});

test("Gehennom limits a window, and Luck 10 a sacrifice", async ({ app }) => {
  await app.open("#/difficulty/hell-hound?game=5.0.0");
  await expect(app.card("What the game does")).toContainText(/but only in Gehennom.*up to Luck 10\./);
});
