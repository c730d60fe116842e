// Follows docs/wiki.md on a real MediaWiki.
import { readFile } from "node:fs/promises";
import { expect, historyLength, parts, test } from "./app.js";
import { DIST } from "./host.js";
import { startWiki } from "./mediawiki.js";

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
  const wikitext = async (link) => {
    await app.open(link);
    await app.button("Share").click();
    const text = await page.getByRole("textbox", { name: "Wikitext" }).inputValue();
    await app.button("Close").click();
    return text;
  };
  const plain = await wikitext(`#/custom/newt?name=${encodeURIComponent(name)}`);
  const card = await wikitext(`#/arena?game=3.6.7&monster=human+werewolf&weapon=%2B2+katana&worn=%2B1+ring+mail,speed+boots&custom.name=${encodeURIComponent(name)}`);
  const verdict = await app.settled();
  wiki.save("Shared", `${card}\n\n${plain}`);
  await page.goto(wiki.address("Shared"));
  await expect(cardIn(page).title).toContainText(name);
  expect(await cardIn(page).settled()).toBe(verdict);
  await page.getByRole("link", { name: "Custom newt" }).click();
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
