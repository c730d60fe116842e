import { expect, test } from "./app.js";
import { parameters } from "./heroes.js";

test("a custom monster's figures follow its edits, and it can be linked and fought", async ({ app, page }) => {
  await app.open("#/custom/jackal?game=3.6.7");
  await expect(app.experience).toHaveText("1");
  await app.box("Base level").fill("4");
  await app.button("Add an attack").click();
  const attack = page.getByRole("group", { name: "Attack 2" });
  await attack.getByLabel("Damage").selectOption("fire");
  await attack.getByLabel("Sides").fill("30");
  await page.getByText(/^Traits/).click();
  await page.getByRole("checkbox", { name: "Nasty" }).check();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>ash</b> & co");
  await expect(page).toHaveURL(/attacks=bite:physical:1d2,claw:fire:1d30.*co$/);
  await page.reload();
  // 1 + 4 × 4, fire 2 × 4, heavy damage 4, nasty 7 × 4.
  await expect(app.experience).toHaveText("57");
  await expect(app.difficulty).toHaveText("6");
  await page.getByRole("link", { name: "Fight it" }).click();
  await expect(app.title).toContainText("against <b>ash</b> & co");
  await app.timeline.press("End");
  await expect(app.log).toContainText("the <b>ash</b> & co");
  await page.getByRole("link", { name: "Edit this monster" }).click();
  await expect(app.experience).toHaveText("57");
  await app.button("Undo every change").click();
  await expect(app.experience).toHaveText("1");
});

test("a monster that is edited from the arena goes back to the same hero and ground", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&role=wizard&xl=9&hp=33&weapon=%2B4+athame&ground=corridor&monster=jackal&count=2&custom.speed=24&custom.ac=1");
  const before = parameters(page);
  await page.getByRole("link", { name: "Edit this monster" }).click();
  await app.button("Undo every change").click();
  await app.box("Speed").fill("3");
  await page.getByRole("link", { name: "Fight it" }).click();
  await expect(app.box("Your hit points")).toHaveValue("33");
  await expect.poll(() => parameters(page)).toEqual({ ...before, "custom.speed": "3", "custom.ac": undefined });
});

test("a bad edit is named, and the others are kept", async ({ app }) => {
  await app.open("#/custom/jackal?game=3.6.7&base_level=4&attacks=bite:fier:1d2&speed=999");
  await expect(app.alert).toHaveText([/no damage type "fier". Did you mean "fire"/, /Speed must be from 0 to 127/]);
  await expect(app.experience).toHaveText("22");
});

test("a custom monster's weight leaves its experience alone", async ({ app }) => {
  await app.open("#/custom/werejackal-animal?game=3.6.7&weight=301");
  await expect(app.box("Weight")).toHaveValue("301");
  await expect(app.experience).toHaveText("10");
});

test("a custom monster has its own name and color, and meets a hero fit for its own difficulty", async ({ app, page }) => {
  await app.open("#/custom/jackal?game=3.6.7&depth=1&xl=1");
  await page.getByRole("textbox", { name: "Name" }).fill("Fenrir");
  await app.select("Color").selectOption("bright_cyan");
  await app.box("Base level").fill("12");
  await expect(app.title).toHaveText("Fenrir");
  await expect(page).toHaveTitle("Fenrir · Farlook");
  await expect(page.locator(".heading > .glyph")).toHaveAttribute("data-color", "bright_cyan");
  await expect(app.difficulty).toHaveText("13");
  await page.getByRole("link", { name: "Fight it" }).click();
  await expect(app.title).toHaveText("Level 13 Valkyrie against Fenrir");
  await app.settled();
  await app.timeline.press("End");
  await page.setViewportSize({ width: 390, height: 844 });
  for (const pane of ["Log", "Odds", "Advice", "Setup"]) {
    await app.show(pane);
    await expect(page.locator("main")).not.toContainText(/jackal(?! corpse)|the Fenrir/i);
    await expect(page.locator('main .glyph[data-color="brown"]')).toHaveCount(0);
  }
});
