// What a player has entered or played in the arena is not lost to the next tap.
import { expect, test } from "./app.js";

const ARENA = "#/arena?game=3.6.7";
const MOVES = "dice+7+2,wait,move+w,wait";
const PLAYED = `${ARENA}&monster=gnome-lord&monster.at=6:3&seed=7&fight=2&commands=${MOVES}`;
const parameter = (page, key) => new URLSearchParams(page.url().split("?")[1]).get(key);
const hasMoves = (page) => expect.poll(() => parameter(page, "commands")).toMatch(/^dice 7 2,wait,move w,wait/);

test("a Compare row puts away what it does not use", async ({ app, page }) => {
  const rows = "loadout1=weapon%3Dlong%2Bsword%26worn%3Dnone%26offhand%3Dknife&loadout2=weapon%3Dknife";
  await app.open(`${ARENA}&weapon=long+sword&inventory=knife&${rows}`);
  await page.locator(".wear").first().click();
  await expect.poll(() => parameter(page, "inventory")).toBe(" 3 small shield");
  await page.locator(".wear").last().click();
  await expect(app.items("Worn")).toHaveText(["+3 small shield"]);
  await expect.poll(() => parameter(page, "inventory")).toBe("long sword");
});

test("a new weapon or suit puts the old one in the pack, and a corrected one does not", async ({ app }) => {
  await app.open(`${ARENA}&weapon=axe&worn=ring+mail`);
  await app.unfold("Offhand, pack");
  await app.enter("Weapon", "+2 axe");
  await app.enter("Weapon", "katana");
  await app.enter("Worn", "splint mail");
  await expect(app.items("Carried")).toHaveText(["+2 axe", "ring mail"]);
  await app.enter("Worn", "ring mail");
  await expect(app.items("Carried")).toHaveText(["+2 axe", "splint mail"]);
});

test("a stage keeps the typed hit points and the tactics", async ({ app }) => {
  await app.open(ARENA);
  await app.box("Your hit points").fill("25");
  await app.unfold("Tactics");
  await app.select("Movement").selectOption("stand");
  await app.button("Mid-game").click();
  await expect(app.button("Mid-game")).toHaveAttribute("aria-pressed", "true");
  await expect(app.box("Your hit points")).toHaveValue("25");
  await expect(app.select("Movement")).toHaveValue("stand");
});

test("a double click on the board moves no monster, and drops no move", async ({ app, page }) => {
  const corner = { position: { x: 60, y: 40 } };
  await app.open(ARENA);
  await page.locator("canvas").dblclick(corner);
  await expect(page.getByRole("group", { name: "Starting squares" })).toBeVisible();
  await app.button("Done").click();
  await expect.poll(() => parameter(page, "monster.at")).toBeNull();
  await app.open(PLAYED);
  await page.locator("canvas").dblclick(corner);
  await app.button("Take control").click();
  await hasMoves(page);
});

for (const [name, rest] of [["watched", "&step=7&speed=fast"], ["played", "&control=1"]]) {
  test(`a fight that is saved while it is ${name} reopens where it was`, async ({ app, page }) => {
    await app.open(PLAYED + rest);
    await expect(app.log.getByRole("listitem").nth(3)).toBeAttached();
    const [verdict, log] = [await app.settled(), await app.log.textContent()];
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save as a file" }).click()]);
    await app.open("#/arena?game=3.4.3&monster=newt&seed=9");
    await page.getByLabel("Open a file").setInputFiles(await download.path());
    await expect(app.log).toHaveText(log);
    expect(await app.settled()).toBe(verdict);
    if (name === "watched") await app.button("Take control").click();
    await expect(app.button("Hand back")).toBeVisible();
    await hasMoves(page);
  });
}

test("taking control of a file with moves but no position keeps the moves", async ({ app, page }) => {
  await app.open(ARENA);
  const file = { format: 1, monsters: [{ name: "gnome lord", at: [6, 3] }], commands: MOVES.replaceAll("+", " ").split(",") };
  await page.getByLabel("Open a file").setInputFiles({ name: "fight.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(file)) });
  await expect(app.title).toContainText("gnome lord");
  await app.button("Take control").click();
  await expect(app.button("Hand back")).toBeVisible();
  await hasMoves(page);
});
