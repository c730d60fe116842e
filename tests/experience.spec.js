import { expect, historyLength, test } from "./app.js";

async function dragTo(page, slider, value) {
  const { x, y, width, height } = await slider.boundingBox();
  let pointer = x + 8 + ((width - 16) * ((await slider.inputValue()) - 1)) / 254;
  await page.mouse.move(pointer, y + height / 2);
  await page.mouse.down();
  while (Number(await slider.inputValue()) < value) await page.mouse.move((pointer += 1), y + height / 2);
  await page.mouse.up();
}

test("find the black pudding, and drag from 181 XP at kill 20 to 91 at kill 21", async ({ app, page }) => {
  await app.open("");
  await app.search.pressSequentially("black pud");
  await page.getByRole("link", { name: "black pudding" }).click();
  await page.getByRole("link", { name: "Experience", exact: true }).click();
  await expect(page).toHaveURL(/#\/experience\/black-pudding/);
  await expect(page.getByRole("checkbox", { name: "Cloned or revived" })).toBeChecked();
  const entries = await historyLength(page);
  await dragTo(page, app.killCount, 20);
  await expect(app.killCount).toHaveValue("20");
  await expect(app.experience).toHaveText("181");
  await dragTo(page, app.killCount, 21);
  await expect(app.killCount).toHaveValue("21");
  await expect(app.experience).toHaveText("91");
  await expect(page).toHaveURL(/kills=21$/);
  expect(await historyLength(page)).toBe(entries + 1);
  await page.goBack();
  await expect(app.killCount).toHaveValue("1");
});

test("a level 2 giant ant's award follows the version, which stands beside it", async ({ app, page }) => {
  await app.open("#/experience/giant-ant?level=2");
  for (const [game, xp] of [["3.3.1", "22"], ["3.4.3", "20"], ["3.6.7", "8"], ["5.0.0", "8"]]) {
    await app.select("Version").selectOption(game);
    await expect(app.experience).toHaveText(xp);
    await expect(page.locator(".answer")).toContainText(game);
  }
});

test("when nothing decays, the page says why", async ({ app, page }) => {
  await app.open("#/experience/black-pudding?game=3.6.7&level=10&kills=21");
  await expect(app.experience).toHaveText("91");
  await page.getByRole("checkbox", { name: "Cloned or revived" }).uncheck();
  await expect(app.experience).toHaveText("181");
  await expect(page.getByText("only a cloned or revived monster is worth less")).toBeVisible();
  await app.open("#/experience/black-pudding?game=3.4.3&level=10&kills=21");
  await expect(app.experience).toHaveText("221");
  await expect(page.getByText("Nothing decays in 3.4.3: it has no rule")).toBeVisible();
});

test("the number box goes past the slider, and farming allows for decay", async ({ app }) => {
  await app.open("#/experience/black-pudding?game=3.6.7&level=10&kills=21&xp=5000&target=10");
  await expect(app.card("Farming")).toContainText("21 kills so far: 3,711 XP in all.");
  await expect(app.card("Farming")).toContainText("From level 9 to level 10 (5,120 XP): 2 more kills.");
  await app.box("Exact number of kills").fill("1000");
  await expect(app.experience).toHaveText("3");
  await expect(app.card("Farming")).toContainText("40 more kills");
});

test("magical breathing and the mail daemon are special", async ({ app, page }) => {
  await app.open("#/experience/giant-eel?game=3.6.7");
  await expect(app.experience).toHaveText("1,050");
  await page.getByRole("checkbox", { name: "magical breathing" }).check();
  await expect(app.experience).toHaveText("50");
  await app.open("#/experience/mail-daemon");
  await expect(app.experience).toHaveText("1");
  await expect(app.card("Term by term")).toContainText("A mail daemon is always worth 1");
});

test("the ledger applies each event in turn, and lives in the link", async ({ app, page }) => {
  await app.open("#/experience/black-pudding?game=5.0.0");
  for (const event of ["kill", "tripe", "drain", "new_level", "restore_ability"]) {
    await app.select("Event").selectOption(event);
    await app.button("Add").click();
  }
  const rows = app.card("Ledger").locator("tbody tr");
  const expected = [/10$/, /cut short.*239×/, /\+1 XP340×/, /Level 3 to 2239×/, /Only for a Tourist/, /Level 2 to 3340×/];
  await expect(rows).toHaveText(expected);
  await page.reload();
  await expect(rows).toHaveText(expected);
  await app.select("Role").selectOption("tourist");
  await expect(rows.nth(4)).toContainText("+10 XP349");
  await app.button("Remove event 1").click();
  await expect(rows.nth(2)).toContainText("A drain at level 1 kills you");
});

test("a clone that is added to the ledger again is the next kill, and decays", async ({ app }) => {
  await app.open("#/experience/black-pudding?game=3.6.7&level=10&kills=20&xp=5120");
  const rows = app.card("Ledger").locator("tbody tr");
  await app.button("Add").click();
  await expect(rows).toHaveCount(2);
  await app.button("Add").click();
  await expect(rows).toHaveText([/^Start/, /kill 20\+181 XP/, /kill 21\+91 XP/]);
});
