// Steps for journeys that need a saved hero.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "./app.js";

/** Frozen: every later release must read it. */
export const FORMAT_1 = fileURLToPath(new URL("heroes-format-1.json", import.meta.url));
export const [ASTRID, TWOFLOWER] = JSON.parse(readFileSync(FORMAT_1, "utf8")).heroes;

export const status = ({ name = "Sigrid", hp = 48, ac = 1, depth = 7, turn = 4120, state = "" } = {}) =>
  `${name} the Fighter   St:18/02 Dx:12 Co:18 In:8 Wi:10 Ch:7 Lawful\nDlvl:${depth} $:112 HP:${hp}(71) Pw:14(14) AC:${ac} Xp:7/702 T:${turn} ${state}\n`;

export const INVENTORY = `Weapons
a - a blessed +2 long sword (weapon in hand)
Armor
c - an uncursed +3 small shield (being worn)
h - a +1 tattered cape (being worn)
Potions
k - an uncursed potion of extra healing
Wands
m - a wand of sleep (0:4)
(end)
`;

export const SIGRID = `${INVENTORY}\n${status()}`;

export const currentHero = (page) => page.getByRole("region", { name: "Current hero" });
export const heroName = (page) => currentHero(page).getByRole("heading");
export const whose = (page) => page.getByRole("group", { name: "My hero" });
export const pasteBox = (page) => page.getByRole("textbox", { name: "Paste a hero" });

/** Pastes as the clipboard does. The hero's page must be open. */
export const paste = (page, text) =>
  pasteBox(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Opens the hero's page, and leaves the pasted hero saved and current. */
export async function pasteHero(app, page, text = SIGRID, game = "3.6.7") {
  await app.open(`#/hero?game=${game}`);
  await paste(page, text);
  await expect(page.getByText("is now your hero on every page")).toBeVisible();
  await expect(page.locator(".loading")).toHaveCount(0);
}

/** Call it before the first page is opened. The first record is the current one, and a string is stored as it is. */
export function seedHeroes(page, records = [ASTRID]) {
  const texts = records.map((record) => (typeof record === "string" ? record : JSON.stringify(record)));
  return page.addInitScript((texts) => {
    if (location.protocol !== "http:" || localStorage.getItem("seeded")) return;
    localStorage.setItem("seeded", "1");
    texts.forEach((text, index) => localStorage.setItem(`farlook.hero.${index}`, text));
    localStorage.setItem("farlook.current-hero", "farlook.hero.0");
  }, texts);
}

/** Each stored hero's text, oldest first. */
export const storedTexts = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("farlook.hero.")).sort().map((key) => localStorage.getItem(key)));

export const storedHeroes = async (page) => (await storedTexts(page)).map((text) => JSON.parse(text));

/** The parameters of a link, or of the page's. */
export const parameters = (link) => Object.fromEntries(new URLSearchParams((link.url?.() ?? link).split("#")[1].split("?")[1]));

/** From the list or the hero's page: a few letters and one tap. */
export async function meet(app, page, letters, monster) {
  await app.select("A monster has appeared").fill(letters);
  await page.getByRole("option", { name: monster, exact: true }).click();
  await expect(app.title).toContainText(`against ${monster}`);
}
