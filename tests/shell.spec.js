import { readFile } from "node:fs/promises";
import { expect, test } from "./app.js";

test("the version is remembered once changed, and a link's version does not change it", async ({ app }) => {
  await app.open("");
  await app.select("Version").selectOption("3.6.7");
  await app.open("#/monster/newt?game=3.4.3");
  await expect(app.select("Version")).toHaveValue("3.4.3");
  await app.open("");
  await expect(app.select("Version")).toHaveValue("3.6.7");
});

test("what the first release stored still opens", async ({ app, page }) => {
  await page.addInitScript(() => Object.assign(localStorage, { "farlook.game": "3.4.3", "farlook.theme": "dark" }));
  await app.open("");
  await expect(app.select("Version")).toHaveValue("3.4.3");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the theme switches and is remembered", async ({ app, page }) => {
  await app.open("");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await app.button("Switch between dark and light").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the app works with storage blocked", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await app.open("#/experience/giant-ant");
  await app.select("Version").selectOption("3.4.3");
  await expect(app.experience).toHaveText("20");
});

test("Back returns to the search, and to the place in the list", async ({ app, page }) => {
  await app.open("#/monsters");
  await app.search.pressSequentially("dragon");
  await page.getByRole("link", { name: "yellow dragon", exact: true }).click();
  await expect(app.title).toHaveText("Yellow dragon");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(app.search).toHaveValue("dragon");
  await expect(page.getByRole("link", { name: "yellow dragon" }).last()).toBeInViewport();
});

test("Back returns to the place far down the whole list", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/monsters");
  const link = page.getByRole("link", { name: "Demogorgon" });
  await expect(page.getByRole("table")).not.toHaveAttribute("aria-busy");
  await link.scrollIntoViewIfNeeded();
  await link.click();
  await expect(app.title).toHaveText("Demogorgon");
  await page.goBack();
  await expect(link).toBeInViewport();
});

test("on a phone, a monster's name has the width of the page", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/monster/cockatrice");
  expect((await app.title.boundingBox()).width).toBeGreaterThan(250);
});

test("the masthead keeps to its rows at every width", async ({ app, page }) => {
  await app.open("#/experience");
  for (const width of [320, 360, 450, 895, 896, 1090, 1400]) {
    await page.setViewportSize({ width, height: 740 });
    const [first, last] = [await app.select("Version").boundingBox(), await app.button("Switch between dark and light").boundingBox()];
    expect(Math.abs(first.y - last.y), `at ${width}`).toBeLessThan(2);
  }
});

test("an unknown monster, route or version is named, with the nearest match", async ({ app, page }) => {
  await app.open("#/experience/cocatrice?game=3.6.7&kills=21");
  await expect(app.alert).toContainText('no monster "cocatrice"');
  await page.getByRole("link", { name: "cockatrice" }).click();
  await expect(app.killCount).toHaveValue("21");
  await app.open("#/arena?game=3.4.3");
  await app.open("#/arena?game=3.4.3&monster=gold-dragon");
  await page.getByRole("link", { name: "gold dragon in 5.0.0" }).click();
  await expect(app.title).toContainText("against gold dragon");
  await app.open("#/dificulty/mumak");
  await expect(app.alert).toContainText('no page "dificulty/mumak"');
  await page.getByRole("link", { name: "difficulty/mumak" }).click();
  await expect(app.difficulty).toHaveText("7");
  await app.open("#/arena/mumak?xl=5");
  await page.getByRole("link", { name: "arena", exact: true }).click();
  await expect(app.title).toHaveText("Level 5 Valkyrie against mumak");
  await app.open("#/monsters?game=3.6.6");
  await expect(app.alert).toContainText('no version "3.6.6"');
  await app.button("Use 3.6.7").click();
  await expect(app.alert).toHaveCount(0);
});

test("a plural opens its monster, and a route like no other leads to the front door", async ({ app, page }) => {
  await app.open("#/experience/homunculi?kills=21");
  await expect(app.title).toHaveText("Homunculus");
  await expect(app.killCount).toHaveValue("21");
  await app.open("#/xyzzy");
  await expect(page.getByText("Did you mean")).toHaveCount(0);
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await expect(app.title).toContainText("NetHack");
});

test("a number out of range is named, with the nearest one", async ({ app }) => {
  await app.open("#/experience/newt?level=500&kills=many");
  await expect(app.alert).toHaveText([/not "500". The nearest is 127/, /Kill count must be a whole number .* not "many"/]);
  await app.open("#/arena?xl=0&race=orc&step=99999");
  await expect(app.alert).toHaveText([/The nearest is 1/, /no orc Valkyrie/, /not "99999"/]);
  await app.open("#/monster/newt");
  await app.box("Exact XL").fill("31");
  await expect(app.card("At your depth").getByRole("alert")).toContainText("The nearest is 30");
});

test("a misspelt or repeated parameter is named on every page, and can be mended", async ({ app, page }) => {
  const slips = [["monsters", "revers", "reverse"], ["monster/newt", "dept", "depth"], ["experience", "kils", "kills"], ["difficulty", "gehenom", "gehennom"], ["custom", "sped", "speed"], ["arena", "monster.hpp", "monster.hp"]];
  for (const [path, slip, meant] of slips) {
    await app.open(`#/${path}?${slip}=1`);
    await expect(app.alert.last()).toContainText(`Did you mean "${meant}"?`);
    await app.button(`Use ${meant}`).last().click();
    await expect(page).toHaveURL(new RegExp(`[?&]${meant}=1`));
  }
  await app.open("#/experience?kills=21&kills=41");
  await expect(app.alert).toContainText('"kills" more than once');
  await app.button("Keep the first").click();
  await expect(app.alert).toHaveCount(0);
  await expect(app.killCount).toHaveValue("21");
});

test("every parameter in the guide is one that its page takes", async ({ app }) => {
  const guide = await readFile(new URL("../docs/links.md", import.meta.url), "utf8");
  const pages = [...guide.matchAll(/^## .*`#\/(\w+).*\n([^]*?)(?=^## |$(?![^]))/gm)];
  expect(pages).toHaveLength(9);
  for (const [, path, text] of pages) {
    const keys = [...text.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) => cell.match(/[\w.]+/g));
    await app.open(`#/${path}?${keys.map((key) => `${key}=${key.startsWith("monster") && !key.includes(".") ? "newt" : 1}&`).join("")}zzz=1`);
    await expect(app.alert.filter({ hasText: "no link parameter" })).toHaveText([/"zzz"/]);
  }
});

test("text in a link stays text", async ({ app, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const link of ["monster/", "", "monsters?q=", "monsters?game=", "arena?monster=", "arena?custom.name=", "arena?weapon=", "arena?commands=", "arena?spells=", "arena?lesson=", "arena?intrinsics=", "arena?", "monsters?", "experience?events="]) {
    await app.open(`#/${link}${encodeURIComponent(markup)}`);
    await expect(page.locator("main")).toContainText("<img src=x");
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a browser without WebAssembly gets a message", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(app.alert).toContainText("needs WebAssembly");
});

for (const file of ["farlook-app*.wasm", "farlook-app*.js", "farlook-arena*.wasm", "farlook-shared*.wasm"]) {
  test(`a failed download of ${file} gets a message, and can be tried again`, async ({ app, page }) => {
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto("./#/arena");
    await expect(app.alert).toContainText("could not be downloaded");
    await page.unrouteAll();
    await app.button("Try again").click();
    await expect(app.button("Step")).toBeVisible();
  });
}

test("the fight engine is downloaded only for the arena", async ({ app, page }) => {
  const modules = [];
  page.on("request", (request) => modules.push(...(request.url().match(/farlook-(app|arena)(?=.*wasm)/g) ?? [])));
  await app.open("#/experience");
  expect(modules).toEqual(["farlook-app"]);
  await app.open("#/arena");
  await app.settled();
  expect(modules).toEqual(["farlook-app", "farlook-arena"]);
});

test("a piece of a page that fails to download leaves the rest working, and can be tried again", async ({ app, page }) => {
  await page.route("**/farlook-editors*", (route) => route.abort());
  await app.open("#/arena?monster=newt");
  expect(await app.settled()).toMatch(/^You win/);
  await page.unrouteAll();
  await app.alert.filter({ hasText: "could not be downloaded" }).first().getByRole("button", { name: "Try again" }).click();
  await expect(app.armorClass).toBeVisible();
});
