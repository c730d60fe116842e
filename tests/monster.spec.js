import { expect, test } from "./app.js";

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
