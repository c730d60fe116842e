import { expect, historyLength, parts } from "./app.js";
import { wikitext } from "./command.js";
import { shared } from "./share.js";
import { test } from "./site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copy(page, what) {
  await page.getByRole("button", { name: `Copy the ${what}` }).click();
  await expect(page.getByRole("button", { name: "Copied" }).first()).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("Share copies the link, the wikitext and a frame that works on another site", async ({ page, baseURL, publish }) => {
  const app = parts(page);
  await app.open("#/experience/Black_pudding?game=3.6.7");
  for (const kills of ["20", "21"]) await app.killCount.fill(kills);
  await app.button("Share").click();
  expect(await copy(page, "link")).toBe(`${baseURL}#/experience/Black_pudding?game=3.6.7&kills=21`);
  await expect(app.button("Copy the link")).toBeVisible();
  expect(await copy(page, "wikitext")).toBe("{{Farlook|experience|black pudding|game=3.6.7|params=kills=21}}");
  await expect(app.button("Copy the wikitext")).toBeVisible();
  await publish(await copy(page, "HTML"));
  await expect(parts(page.frameLocator("iframe")).experience).toHaveText("91");
  await expect(page.frameLocator("iframe").getByRole("navigation")).toHaveCount(0);
});

test("a frame of a whole page follows links without adding to its host's history, and can download", async ({ page, publish }) => {
  const app = parts(page);
  await app.open("#/monsters?game=3.6.7");
  await app.button("Share").click();
  await publish(await copy(page, "HTML"));
  const [frame, entries] = [page.frameLocator("iframe"), await historyLength(page)];
  const [download] = await Promise.all([page.waitForEvent("download"), frame.getByRole("link", { name: "Export as CSV" }).click()]);
  expect(download.suggestedFilename()).toBe("farlook-monsters-3.6.7.csv");
  await parts(frame).search.fill("soldier ant");
  await expect(parts(frame).names.first()).toHaveText("soldier ant");
  await parts(frame).names.first().click();
  await expect(parts(frame).title).toHaveText("Soldier ant");
  await frame.getByRole("navigation").getByRole("link", { name: "Arena" }).press("Enter");
  await expect(parts(frame).title).toContainText("against");
  expect(await historyLength(page)).toBe(entries);
});

test("every page has Share, which the keyboard opens and closes", async ({ app, page }) => {
  for (const path of ["monsters", "monster", "experience", "difficulty", "custom", "arena"]) {
    await app.open(`#/${path}`);
    await app.button("Share").press("Enter");
    await expect(app.button("Copy the link")).toBeFocused();
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(page.url());
    await page.keyboard.press("Escape");
    await expect(app.button("Share")).toBeFocused();
  }
});

test("Share gives the step that a playing fight has reached", async ({ app, page }) => {
  await app.open("#/arena?monster=lichen&monster.hp=900&speed=fast");
  await app.button("Play").click();
  await expect(app.log.getByRole("listitem").nth(3)).toBeAttached();
  await app.button("Share").click();
  const [, step] = (await page.getByRole("textbox", { name: "Link" }).inputValue()).match(/step=(\d+)/);
  expect(Number(step)).toBeGreaterThan(3);
});

test("a phone's share sheet gets the link, and may be closed unused", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = (data) => ((window.shared = data), Promise.reject(new DOMException("Closed", "AbortError")))));
  await app.open("#/monster/newt?game=3.4.3");
  await app.button("Share").click();
  await app.button("Send to another app…").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ title: "Newt · Farlook", url: page.url() });
});

test("without a clipboard, the text can be copied by hand", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open("#/monster/newt");
  await app.button("Share").click();
  await app.button("Copy the link").click();
  await expect(app.button("Copy it by hand")).toBeVisible();
  await page.getByRole("textbox", { name: "Link" }).focus();
  expect(await page.evaluate(() => getSelection().toString())).toBe(page.url());
});

test("Share and the command give the same plain wikitext and Lua", async ({ page, baseURL }) => {
  const cases = [
    ["monster/soldier-ant?", "Stat block", "monster", "soldier ant"],
    ["custom/newt?name=Rex&speed=30&", "Stat block", "monster", "newt", "--params", "speed=30&name=Rex"],
    ["experience/black-pudding?level=12&kills=50&", "XP by kills", "decay", "black pudding", "--level", "12"],
    ["monster/black-pudding?depth=40&xl=20&", "XP by kills", "decay", "black pudding", "--level", "15"],
    ["monster/black-pudding?depth=40&", "XP by kills", "decay", "black pudding", "--level", "15"],
    ["monster/gnome-lord?", "Chance of death", "deaths", "gnome lord"],
    ["arena?monster=jackal&count=3&role=wizard&xl=2&hp=3&seed=8&step=2&", "Chance of death", "deaths", "jackal", "--seed", "8", "--params", "role=wizard&count=3&xl=2"],
    ["monsters?", "Lua bestiary", "lua"],
  ];
  for (const [link, choice, ...words] of cases) {
    expect(await shared(page, `#/${link}game=3.6.7`, choice), link).toBe(wikitext(baseURL, "--game", "3.6.7", ...words));
  }
});

test("the table of deaths shows its progress, and has nothing to copy until it is whole", async ({ app, page }) => {
  // The fights wait for a module that never comes, so they cannot finish before "Stop".
  await page.route("**/*worker*.wasm", () => {});
  await app.open("#/monster/demogorgon");
  await app.button("Share").click();
  await app.button("Chance of death").click();
  await expect(page.getByRole("progressbar", { name: "Fights for the table" })).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  await expect(app.button("Copy the wikitext")).toBeDisabled();
  await expect(page.getByRole("textbox", { name: "Wikitext" })).toHaveValue("");
  await app.button("Stat block").click();
  expect(await copy(page, "wikitext")).toContain("|name=Demogorgon");
});

test("there is no table of deaths where the arena gives no odds", async ({ app, page }) => {
  for (const [link, reason] of [["monster/newt?game=3.3.1", "no fights for 3.3.1"], ["arena?variant=1", "plays a variant"]]) {
    await app.open(`#/${link}`);
    await app.button("Share").click();
    await app.button("Chance of death").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(reason);
    await expect(app.button("Copy the wikitext")).toHaveCount(0);
    await app.button("Close").click();
  }
});

test("a card takes a theme, and the experience card can let its reader pick the monster", async ({ page, publish }) => {
  const app = parts(page);
  await app.open("#/experience?game=3.6.7&level=12&kills=21");
  await app.button("Share").click();
  const fixed = await copy(page, "HTML");
  await app.select("Card's theme").selectOption("Dark");
  await page.getByRole("checkbox", { name: "Let readers pick the monster" }).check();
  await expect(page.getByRole("textbox", { name: "Wikitext" })).toHaveValue("{{Farlook|experience|black pudding|game=3.6.7|theme=dark|params=level=12&kills=21&pick=1}}");
  const open = await page.getByRole("textbox", { name: "HTML for a frame" }).inputValue();
  await publish(open + fixed);
  const [first, second] = [0, 1].map((index) => parts(page.locator("iframe").nth(index).contentFrame()));
  await first.enter("Pick a monster", "giant ant");
  await expect(first.title).toHaveText("Giant ant");
  await expect(first.experience).toHaveText("4");
  await expect(first.title).toHaveCSS("color-scheme", "dark");
  await expect(first.select("Pick a monster")).toBeVisible();
  await expect(first.alert).toHaveCount(0);
  await page.locator("iframe").nth(1).scrollIntoViewIfNeeded();
  await expect(second.title).toHaveCSS("color-scheme", "light");
  await expect(second.select("Pick a monster")).toHaveCount(0);
});

test("Share says when its dialog cannot be downloaded, and tries again", async ({ page }) => {
  const app = parts(page);
  await app.open("#/experience");
  await page.route("**/*.wasm", (route) => route.abort());
  await app.button("Share").click();
  await expect(app.alert).toContainText("could not be downloaded");
  await page.unrouteAll();
  await app.button("Share").click();
  await expect(app.button("Copy the link")).toBeFocused();
  await expect(app.alert).toHaveCount(0);
});

test("only a monster's page offers its static address, for a preview in a chat", async ({ app, page, baseURL }) => {
  const preview = page.getByRole("textbox", { name: "For a preview in a chat" });
  await app.open("#/monster/soldier-ant?game=3.6.7");
  await app.button("Share").click();
  await expect(preview).toHaveValue(new URL("monster/soldier-ant/", baseURL).href);
  await app.button("Close").click();
  await app.open("#/experience/soldier-ant");
  await app.button("Share").click();
  await expect(app.button("Copy the link")).toBeVisible();
  await expect(preview).toHaveCount(0);
});
