// Follows docs/wiki.md on a real MediaWiki.
import { readFile } from "node:fs/promises";
import { expect, historyLength, parts, test } from "./app.js";
import { wikitext } from "./command.js";
import { DIST } from "./host.js";
import { startWiki } from "./mediawiki.js";
import { shared } from "./share.js";

test.describe.configure({ mode: "serial" });
let wiki;

test.beforeAll(async ({ baseURL }, { outputDir }) => {
  test.setTimeout(240_000);
  wiki = await startWiki(`${outputDir}-wiki`);
  const ours = async (file) => (await readFile(`${DIST}/wiki/${file}`, "utf8")).replace("https://farlook.example/", baseURL);
  const [definition] = (await readFile(new URL("../docs/wiki.md", import.meta.url), "utf8")).match(/\* Farlook\[.*/);
  wiki.save("Template:Farlook", await ours("template.wiki"));
  wiki.save("MediaWiki:Gadget-Farlook.js", await ours("gadget.js"));
  wiki.save("MediaWiki:Gadgets-definition", definition);
  wiki.save("Black pudding", "Kill it again and again.\n\n{{Farlook|experience|black pudding}}\n\nThe end.");
});

test.afterAll(() => wiki?.stop());

const cardIn = (page, index = 0) => parts(page.locator(".farlook iframe").nth(index).contentFrame());

test("the slider moves inside an article", async ({ page }) => {
  await page.goto(wiki.address("Black pudding"));
  const [card, entries] = [cardIn(page), await historyLength(page)];
  await expect(card.experience).toHaveText("181");
  await expect(page.locator(".farlook a")).toBeHidden();
  const { x, y, width, height } = await card.killCount.boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 8 + ((width - 16) * 30) / 254, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect(card.experience).toHaveText("91");
  expect(await historyLength(page)).toBe(entries);
  await page.screenshot({ path: test.info().outputPath("article.png") });
});

test("the template takes the article's title, a version, a theme and parameters", async ({ page }) => {
  wiki.save("Wizard (player monster)", "{{Farlook}}\n{{Farlook|experience|game=3.4.3|theme=dark}}\n{{Farlook|arena|params=xl=20&count=2}}");
  await page.setViewportSize({ width: 1100, height: 2000 });
  await page.goto(wiki.address("Wizard (player monster)"));
  await expect(cardIn(page).title).toHaveText("Wizard");
  await expect(cardIn(page, 1).select("Version")).toHaveValue("3.4.3");
  await expect(cardIn(page, 1).title).toHaveCSS("color-scheme", "dark");
  await expect(cardIn(page, 2).title).toHaveText("Level 20 Valkyrie against wizard × 2");
  for (const index of [0, 1, 2]) await expect(cardIn(page, index).alert).toHaveCount(0);
});

test("the template takes a name alone, empty parameters, and parameters one to a line", async ({ page, baseURL }) => {
  const calls = [
    ["{{Farlook|Medusa}}", "monster/Medusa?", "All about Medusa"],
    ["{{Farlook\n| soldier ant\n|\n| game = 3.4.3\n}}", "monster/soldier%20ant?game=3.4.3&", "All about soldier ant"],
    ["{{Farlook\n|Experience\n|black pudding\n|game=3.6.7\n|params=kills=21\n}}", "experience/black%20pudding?game=3.6.7&kills=21", "Experience for black pudding"],
    ["{{Farlook\n| arena\n| soldier ant\n}}", "arena?monster=soldier+ant&", "Your odds against soldier ant"],
    ["{{Farlook\n|monster\n|Medusa\n}}", "monster/Medusa?", "All about Medusa"],
    ["{{Farlook||Medusa}}", "monster/Medusa?", "All about Medusa"],
    ["{{Farlook|||game=|theme=|params=}}", "monster/Newt?", "All about Newt"],
    ["{{Farlook\n}}", "monster/Newt?", "All about Newt"],
    ["{{Farlook|arena|\n}}", "arena?monster=Newt&", "Your odds against Newt"],
    ["{{Farlook|experience| |game= }}", "experience/Newt?", "Experience for Newt"],
  ];
  wiki.save("Newt", calls.map(([call]) => call).join("\n"));
  await page.goto(wiki.address("Newt"));
  const links = await page.locator(".farlook a").evaluateAll((all) => all.map((link) => [link.href, link.textContent]));
  expect(links).toEqual(calls.map(([, path, text]) => [`${baseURL}#/${path}`, `${text}, in Farlook`]));
  await expect(cardIn(page).title).toHaveText("Medusa");
});

test("the wikitext from Share gives the same fight, and a user's text stays text", async ({ page }) => {
  const [app, name] = [parts(page), "<b>''x''</b>]]}}|__NOINDEX__~~~~"];
  const plain = await shared(page, `#/custom/newt?name=${encodeURIComponent(name)}`, "Plain link");
  const card = await shared(page, `#/arena?game=3.6.7&monster=human+werewolf&weapon=%2B2+katana&worn=%2B1+ring+mail,speed+boots&custom.name=${encodeURIComponent(name)}`, "Live card");
  const verdict = await app.settled();
  wiki.save("Shared", `${card}\n\n${plain}`);
  await page.goto(wiki.address("Shared"));
  await expect(cardIn(page).title).toContainText(name);
  expect(await cardIn(page).settled()).toBe(verdict);
  await page.getByRole("link", { name }).click();
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue(name);
});

test("an article without a card asks nothing of Farlook's host", async ({ page, baseURL }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(wiki.address("Main Page"));
  await page.waitForFunction(() => window.mw?.loader.getState("ext.gadget.Farlook") === "ready");
  expect(asked.filter((address) => address.startsWith(baseURL))).toEqual([]);
});

test("without the script, the reader has a link to the full page", async ({ page, browser, baseURL }) => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(wiki.address("Black pudding"));
  const address = await plain.getByRole("link", { name: "Experience for black pudding, in Farlook" }).getAttribute("href");
  await plain.close();
  await parts(page).open(address.replace(baseURL, ""));
  await expect(parts(page).experience).toHaveText("181");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("in the article on experience points, the reader picks the monster", async ({ page }) => {
  wiki.save("Experience points", "{{Farlook|experience}}");
  await page.goto(wiki.address("Experience points"));
  const [card, entries] = [cardIn(page), await historyLength(page)];
  await expect(page.locator(".farlook a")).toHaveText("Experience for any monster, in Farlook");
  await expect(card.experience).toHaveText("181");
  await card.killCount.fill("21");
  for (const [name, title, experience] of [["giant ant", "Giant ant", "4"], ["black puding", "Black pudding", "91"]]) {
    await card.enter("Pick a monster", name);
    await expect(card.title).toHaveText(title);
    await expect(card.experience).toHaveText(experience);
  }
  await expect(card.alert).toHaveCount(0);
  expect(await historyLength(page)).toBe(entries);
});

test.describe("with no script", () => {
  const MARKUP = "<b>''x''</b>]]}}|=__TOC__~~~~\"\\{{a}}";
  const CUSTOM = `#/custom/newt?game=3.6.7&speed=30&name=${encodeURIComponent(MARKUP)}`;

  /** The article, as a reader without JavaScript has it. */
  async function article(browser, title, text) {
    wiki.save(title, text);
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(wiki.address(title));
    await page.screenshot({ path: test.info().outputPath(`${title}.png`), fullPage: true });
    const body = page.locator(".mw-parser-output");
    await expect(body.locator(".error, .new")).toHaveCount(0);
    return body;
  }

  const rowsOf = (table) => table.locator("tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText)));

  test.beforeAll(() => {
    // Stand-ins of our own, with the parameter names that NetHackWiki's templates document.
    const names = "name,symbol,difficulty,level,experience,speed,AC,MR,align,frequency,genocidable,attacks,weight,nutr,size,resistances,resistances conveyed,attributes,reference";
    wiki.save("Template:Monster", `{| class="wikitable"\n${names.split(",").map((name) => `|-\n! ${name}\n| {{{${name}}}}\n`).join("")}|}`);
    wiki.save("Template:Attributes", `{{{1}}}:${["animal", "fly", "oviparous", "pois", "sgroup"].map((name) => `{{#if:{{{${name}|}}}|&#32;${name}}}`).join("")}`);
    for (const color of ["Blue", "Yellow"]) wiki.save(`Template:${color}`, `${color} {{{1}}}`);
  });

  test("a monster's figures fill in Template:Monster", async ({ browser, baseURL }) => {
    const body = await article(browser, "Soldier ant", wikitext(baseURL, "monster", "soldier ant", "--game", "3.4.3"));
    expect(Object.fromEntries(await rowsOf(body))).toEqual({
      name: "soldier ant", symbol: "Blue a", difficulty: "6", level: "3", experience: "37", speed: "18", AC: "3", MR: "0", align: "0",
      frequency: "2", genocidable: "Yes", attacks: "Bite 2d4, poison sting 3d4", weight: "20", nutr: "5", size: "Tiny", resistances: "Poison",
      "resistances conveyed": "Poison (20%), but eating it can harm you", attributes: "A soldier ant: animal oviparous pois sgroup",
      reference: "NetHack 3.4.3, from Farlook",
    });
    await expect(body.getByRole("link", { name: "Farlook" })).toHaveAttribute("href", `${baseURL}#/monster/soldier-ant?game=3.4.3`);
  });

  test("the decay table has each band, or says that nothing decays", async ({ browser, baseURL }) => {
    const body = await article(browser, "Decay", ["3.6.7", "3.4.3"].map((game) => wikitext(baseURL, "decay", "black pudding", "--game", game)).join("\n\n"));
    const rows = await rowsOf(body.getByRole("table", { name: "level 10, in NetHack 3.6.7" }));
    expect(rows.map((row) => row.slice(0, 2).join(": "))).toEqual(["Kills: XP each", "1–20: 181", "21–40: 91", "41–80: 46", "81–120: 23", "121–180: 12", "181–240: 6", "241 on: 3"]);
    expect(await rowsOf(body.getByRole("table", { name: "3.4.3" }))).toHaveLength(2);
    await expect(body).toContainText("Nothing decays in 3.4.3");
    await expect(body.getByRole("link", { name: "Farlook" })).toHaveCount(2);
  });

  test("the table of deaths has the figures of the arena that it links to", async ({ page, browser, baseURL }) => {
    const body = await article(browser, "Deaths", wikitext(baseURL, "deaths", "soldier ant", "--game", "3.6.7", "--trials", "10000"));
    const [alone, inGroup] = await Promise.all(["one soldier ant, in NetHack 3.6.7", "with its usual group"].map((name) => rowsOf(body.getByRole("table", { name }))));
    expect(alone[0]).toEqual(["Hero level", "HP", "AC 10", "AC 5", "AC 0", "AC −5", "AC −10", "AC −20"]);
    expect(alone.slice(1).map(([level]) => level)).toEqual(["1", "3", "6", "10", "14", "20", "30"]);
    await expect(body).toContainText(/human Valkyrie.*depth 6.*10,000 fights a cell/s);
    const link = await body.getByRole("link", { name: "Farlook" }).getAttribute("href");
    // The Valkyrie's own AC is 6.
    await parts(page).open(`${link.replace(baseURL, "")}&xl=6&protection=6`);
    const verdict = await parts(page).settled();
    expect(verdict).toContain(`You die in ${alone[3][4]}`);
    expect(verdict).toContain(`group, you die in ${inGroup[3][4]}`);
  });

  test("mw.loadData reads the Lua module of each game", async ({ browser, baseURL }) => {
    const games = ["3.3.1", "3.4.3", "3.6.7", "5.0.0"];
    for (const game of games) wiki.save(`Module:Farlook/${game}`, wikitext(baseURL, "lua", "--game", game));
    const [, example] = (await readFile(new URL("../docs/wiki.md", import.meta.url), "utf8")).match(/```lua\n([^`]*)/);
    wiki.save("Module:Monster", example);
    wiki.save("Module:Census", `return { main = function(frame)
      local data, count = mw.loadData("Module:Farlook/" .. frame.args[1]), 0
      for _, id in ipairs(data.order) do count = count + (data.monsters[id].level and 1) end
      local ant = data.monsters[data.ids["giant ant"]]
      return table.concat({ data.game, tostring(count > 350), ant.experience, ant.attacks[1].text, tostring(ant.attributes.sgroup), ant.link }, " ")
    end }`);
    const body = await article(browser, "Lua", ["* {{#invoke:Monster|get|Geryon|level}}", ...games.map((game) => `* {{#invoke:Census|main|${game}}}`)].join("\n"));
    const lines = games.map((game, index) => `${game} true ${[22, 20, 8, 8][index]} bite 1d4 true ${baseURL}#/monster/giant-ant?game=${game}`);
    await expect(body.getByRole("listitem")).toHaveText(["33", ...lines]);
  });

  test("a custom monster's name stays text in all that Share gives", async ({ page, browser }) => {
    wiki.save("Module:Custom/data", await shared(page, CUSTOM, "Lua bestiary"));
    wiki.save("Module:Custom", 'return { name = function() return mw.text.nowiki(mw.loadData("Module:Custom/data").custom.name) end }');
    const texts = [];
    for (const choice of ["Stat block", "XP by kills", "Chance of death"]) texts.push(await shared(page, CUSTOM, choice));
    const body = await article(browser, "Custom", [...texts, '<div id="lua">{{#invoke:Custom|name}}</div>'].join("\n\n"));
    expect(Object.fromEntries(await rowsOf(body.locator("table").first()))).toMatchObject({ name: MARKUP, speed: "30", attributes: `${MARKUP}: animal` });
    await expect(body.locator("caption")).toContainText([MARKUP, MARKUP]);
    await expect(body.locator("#lua")).toHaveText(MARKUP);
    await expect(body.locator("b, i, #toc")).toHaveCount(0);
    await page.goto(await body.getByRole("link", { name: "Farlook" }).first().getAttribute("href"));
    await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue(MARKUP);
  });
});

test("saved charts pass the wiki's checks of an upload", async ({ page, request }) => {
  for (const [name, link] of [["Decay", "#/experience/black-pudding"], ["Spawning", "#/monster/soldier-ant"]]) {
    await parts(page).open(link);
    const [download] = await Promise.all([page.waitForEvent("download"), parts(page).button("Save as SVG").first().click()]);
    const file = await readFile(await download.path());
    expect(await wiki.upload(request, `${name}.svg`, file)).toMatchObject({ upload: { result: "Success", imageinfo: { mime: "image/svg+xml" } } });
  }
  // The checks are really on.
  const scripted = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script/></svg>');
  expect(await wiki.upload(request, "Scripted.svg", scripted)).toMatchObject({ error: { code: "verification-error" } });
});
