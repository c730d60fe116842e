// Charts, saved as SVG files and opened outside the app.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "./app.js";

/** Saves a chart, and opens the file in a tab of its own. */
async function saveAndOpen(page, within) {
  const downloading = page.waitForEvent("download");
  await within.getByRole("button", { name: "Save as SVG" }).first().click();
  const download = await downloading;
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  expect(await readFile(path, "utf8")).not.toMatch(/var\(|class=|style|href|<script|NaN/);
  const file = await page.context().newPage();
  await file.goto(pathToFileURL(path).href);
  await expect(file.locator("parsererror")).toHaveCount(0);
  const outside = await file.locator("svg").evaluate((svg) => {
    const frame = svg.getBoundingClientRect();
    const spills = ({ left, top, right, bottom }) => left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
    return [...svg.querySelectorAll("text, path")].filter((it) => spills(it.getBoundingClientRect())).map((it) => it.outerHTML);
  });
  expect(outside).toEqual([]);
  return { name: download.suggestedFilename(), texts: await file.locator("text").allTextContents() };
}

test("the decay chart's file has its title, axes, version and awards, as they are at the click", async ({ app, page }) => {
  await app.open("#/experience/black-pudding?game=3.6.7");
  await app.killCount.fill("21");
  const { name, texts } = await saveAndOpen(page, page);
  expect(name).toBe("farlook-black-pudding-experience-for-each-kill-3.6.7.svg");
  expect(texts).toEqual(expect.arrayContaining(["Black pudding: experience for each kill", "Kill count", "Experience points", "Kill 21: 91 XP", "91", "NetHack 3.6.7 · drawn by Farlook"]));
  await app.killCount.fill("41");
  expect((await saveAndOpen(page, page)).texts).toContain("Kill 41: 46 XP");
});

test("the chart of spawn chances can be saved", async ({ app, page }) => {
  await app.open("#/monster/soldier-ant?game=3.6.7&depth=8&xl=7");
  const { texts } = await saveAndOpen(page, app.card("At your depth"));
  expect(texts).toEqual(expect.arrayContaining(["Soldier ant: spawn chance by depth", "Dungeon level", expect.stringMatching(/^Depth 8: [\d.]+%$/)]));
});

test("an arena's histograms name the fight, and a monster's name stays text", async ({ app, page }) => {
  const name = "<b>Ash</b> & \"co\"";
  await app.open(`#/arena?game=3.6.7&custom.name=${encodeURIComponent(name)}`);
  await app.settled();
  await app.show("Odds");
  await expect(app.card("One exchange")).toHaveAttribute("aria-busy", "false");
  const lost = await saveAndOpen(page, page.getByRole("figure", { name: "Hit points lost" }));
  expect(lost.texts).toEqual(expect.arrayContaining(["Hit points lost", "HP lost", "Won", "Dead", `Level 6 Valkyrie against ${name}, from 10,000 fights.`]));
  const blows = await saveAndOpen(page, page.getByRole("figure", { name: "Its damage" }));
  expect(blows.texts).toContain(`Its damage in one round with the ${name}`);
});

test("a histogram's file says what its fight leaves out", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=xorn&count=2&ground=corridor&xl=8");
  await app.settled();
  await app.show("Odds");
  const { texts } = await saveAndOpen(page, page.getByRole("figure", { name: "Hit points lost" }));
  expect(texts.join(" ")).toMatch(/The real risk can be far higher\. Not modelled: .*xorn/);
});

test("a chart's file says that its monsters are guesses", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=jackal&monster.candidates=jackal:70,wolf:30");
  await app.settled();
  await app.show("Odds");
  const { texts } = await saveAndOpen(page, page.getByRole("figure", { name: "Hit points lost" }));
  expect(texts.join(" ")).toContain("If a guess is wrong, the risk can be far higher.");
});

test("the scatter of real danger is saved with its legend and its chosen monster", async ({ app, page }) => {
  await app.open("#/difficulty/mumak?game=3.6.7&view=danger");
  const overview = page.getByRole("region", { name: "Real danger" });
  await expect(overview).toHaveAttribute("aria-busy", "false", { timeout: 80_000 });
  const { texts } = await saveAndOpen(page, overview);
  expect(texts).toEqual(expect.arrayContaining(["Official difficulty", "Chance of death", "100%", "35+", "Usual chance", "Mumak"]));
});

test("the causes of death and a comparison are saved as bars, with the page's figures", async ({ app, page }) => {
  await app.open("#/arena?game=3.6.7&monster=soldier-ant&inventory=dagger,mace");
  await app.settled();
  await app.show("Odds");
  const causes = app.card("Causes of death");
  const saved = await saveAndOpen(page, causes);
  const first = causes.getByRole("row").nth(1);
  expect(saved.texts).toEqual(expect.arrayContaining(["Causes of death", await first.getByRole("rowheader").textContent(), await first.getByRole("cell").first().textContent()]));
  await app.button("Each weapon that I carry").click();
  const compare = app.card("Compare");
  await expect(compare.getByRole("status", { name: "Comparison" })).not.toContainText("Working out", { timeout: 60_000 });
  await expect(compare).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  const { name, texts } = await saveAndOpen(page, compare);
  expect(name).toBe("farlook-loadouts-compared-3.6.7.svg");
  expect(texts).toEqual(expect.arrayContaining([...(await compare.locator(".wear").allTextContents()), ...(await compare.locator("tbody td:nth-child(2)").allTextContents())]));
});
