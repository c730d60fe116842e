import { expect, test } from "./app.js";

const ARENA = "#/arena?game=3.6.7&xl=8";
const parameters = (page) => Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("a ranged action starts with something to use, and changes the fight", async ({ app, page }) => {
  await app.open(`${ARENA}&monster.at=6:0&inventory=wand+of+cold+(0:3)`);
  const inMelee = await app.settled();
  await app.unfold("Tactics");
  await app.select("Action").selectOption("zap");
  await expect(app.select("Which wand")).toHaveValue("wand of cold (0:3)");
  await expect(page.getByRole("checkbox", { name: /^Melee once/ })).toBeChecked();
  expect(await app.settled()).not.toBe(inMelee);
  await app.enter("Which wand", "apple");
  await expect(app.alert).toContainText("Only a wand can be zapped");
  await app.select("Action").selectOption("cast");
  await app.select("Which spell").selectOption("magic missile");
  await app.select("When hurt").selectOption("engrave");
  await expect.poll(() => parameters(page)).toMatchObject({ action: "cast", "action.spell": "magic missile", pw: "48", when_hurt: "engrave" });
  await app.timeline.press("End");
  await app.log.locator("summary").filter({ hasText: "cast magic missile" }).first().click();
  await expect(app.log).toContainText(/Chance to cast, in percent: \d+\./);
});

test("spells and the quiver reach the link", async ({ app, page }) => {
  await app.open(`${ARENA}&role=wizard`);
  for (const part of ["Offhand", "Spells"]) await app.unfold(part);
  await app.enter("Quiver", "9 +1 dart");
  for (const spell of ["sleep", "finger of death"]) await app.select("Learn a spell").selectOption(spell);
  await expect(page.getByRole("list", { name: "Known spells" }).getByRole("listitem")).toHaveText([/^sleep \d+ Pw, \d+% fail/, /35 Pw, 100% fail/]);
  await app.button("Forget sleep").click();
  await expect.poll(() => parameters(page)).toMatchObject({ quiver: "9  1 dart", spells: "finger of death", pw: "48" });
});

test("the ground is drawn, and the trap and the stairs are moved like monsters", async ({ app, page }) => {
  await app.open(`${ARENA}&monster.at=-3:3`);
  await app.unfold("Ground");
  const changes = [
    () => app.select("Ground").selectOption("corridor"),
    () => app.select("Trap").selectOption("pit"),
    () => app.select("Underfoot").selectOption("dust_elbereth"),
    () => page.getByRole("checkbox", { name: "Stairs up" }).check(),
  ];
  for (const change of changes) {
    const before = await picture(page);
    await change();
    await expect.poll(() => picture(page)).not.toBe(before);
  }
  await expect(app.alert).toHaveCount(0);
  await app.button("Place on the board").click();
  await app.button("Pit at 1, 0").click();
  await app.button("Rock at 1, 1").click();
  await expect(app.alert).toContainText("no floor at [1, 1]");
  await app.button("Corridor at 2, 0").click();
  await app.button("Stairs at -4, 0").click();
  await app.button("Floor at 6, 3").click();
  await expect.poll(() => parameters(page)).toMatchObject({ ground: "corridor", trap: "pit", "trap.at": "2:0", stairs: "6:3", standing_on: "dust_elbereth" });
});

test("running for the stairs is counted as an escape", async ({ app, page }) => {
  await app.open(`${ARENA}&monster=rothe&tactic=run_for_stairs&speed=fastest`);
  await app.settled();
  await app.card("Hit points lost").getByText("Table").click();
  await expect(page.getByRole("table", { name: "Hit points lost" })).toContainText("You left");
  await app.button("Watch an escape").click();
  await expect(app.outcome).toHaveText(/^You get away/);
  await expect(page.locator(".gauges li").first()).toContainText("gone");
});

test("a pet fights for a hero who leaves it to the pet", async ({ app, page }) => {
  await app.open(`${ARENA}&monster=hill-orc&monster.at=4:0&tactic=leave_to_pet`);
  await app.enter("Add a monster", "warhorse");
  await app.unfold("Warhorse");
  await page.getByRole("group", { name: "Warhorse" }).getByRole("combobox", { name: "Attitude" }).selectOption("tame");
  await expect(app.title).toHaveText("Level 8 Valkyrie and warhorse against hill orc");
  expect(await app.settled()).toMatch(/Your pet survives .*%, and you kill nothing in/);
  await expect(page.getByRole("table", { name: "Which monsters die" }).getByRole("rowheader")).toHaveText([/Hill orc/, /Warhorse/]);
  await expect(app.card("One exchange").getByRole("heading", { name: /^You attack/ })).toHaveText([/hill orc/]);
});

test("monster against monster shows no hero anywhere", async ({ app, page }) => {
  await app.open(`${ARENA}&monster=dwarf`);
  await page.getByRole("checkbox", { name: /^No hero/ }).check();
  await expect(app.title).toHaveText("Large cat against dwarf");
  expect(await app.settled()).not.toMatch(/\bYou (win|die)/);
  await expect(page.locator(".gauges li")).toHaveText([/^Dwarf/, /^Large cat.*tame/]);
  for (const part of [app.card("Your hero"), app.card("One exchange"), app.box("Your hit points"), app.button("Take control")]) await expect(part).toBeHidden();
  await app.timeline.press("End");
  await expect(app.log).toContainText(/large cat/);
  await expect(app.log).not.toContainText(/\bYou\b/);
});
