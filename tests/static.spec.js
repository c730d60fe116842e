// The pages and the cards that need no WebAssembly.
import { axeFaults, expect, historyLength, parts } from "./app.js";
import { SANDBOX, test as base } from "./site.js";

const test = base.extend({ baseURL: ({ host }, use) => use(host.url) });

const modules = (host) => host.sent.filter(({ name }) => name.endsWith(".wasm"));
const framed = (address) => `<iframe title="Card" src="${address}" sandbox="${SANDBOX}" width="280" height="700" style="border:0"></iframe>`;
const figure = (card, name) => card.locator("dl > div").filter({ hasText: name }).locator("dd");
const meta = (page, name) => page.locator(`meta[name="${name}"], meta[property="${name}"]`);

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a crawler gets from the app's page to a monster, its preview and its figures in each game", async ({ page, host }) => {
    await page.goto("./");
    await page.goto(await page.getByRole("link", { name: "Every monster" }).getAttribute("href"));
    await page.getByRole("link", { name: "giant ant", exact: true }).click();
    await expect(page).toHaveURL(`${host.url}monster/giant-ant/`);
    await expect(page).toHaveTitle("Giant ant (brown a) in NetHack · Farlook");
    await expect(meta(page, "og:title")).toHaveAttribute("content", /^Giant ant/);
    for (const name of ["description", "og:description"]) await expect(meta(page, name)).toHaveAttribute("content", /its speed.*Difficulty 4.*bite 1d4/);
    await expect(page.locator(".games tbody tr:visible")).toHaveText(["5.0.0428", "3.6.7428", "3.4.34220", "3.3.14222"]);
    await expect(page.locator(".glyph").first()).toHaveCSS("color", "rgb(198, 138, 74)");
    await parts(page).unfold("in 3.4.3");
    await expect(figure(parts(page).card("Stat block in 3.4.3"), "Base experience")).toHaveText("20");
    await page.getByRole("link", { name: "soldier ant" }).click();
    await expect(parts(page).title).toHaveText("Soldier ant");
    expect(modules(host)).toEqual([]);
  });
});

test("a static page says what the app's page says, and leads into the app", async ({ app, page }) => {
  const facts = () => Promise.all(["Stat block", "Dangers", "Its corpse", "Between versions", "Look-alikes"].map((name) => app.card(name).first().textContent()));
  await page.goto("monster/cockatrice");
  const written = await facts();
  expect(written[2]).toContain("It petrifies you.");
  await page.getByRole("link", { name: "Open in Farlook" }).click();
  await expect(app.killCount).toBeAttached();
  expect(await facts()).toEqual(written);
  await page.goBack();
  await app.unfold("in 3.6.7");
  await page.getByRole("link", { name: "Fight it" }).last().click();
  await expect(app.title).toContainText("against cockatrice");
  await expect(app.select("Version")).toHaveValue("3.6.7");
});

test("static pages fit a narrow phone and pass axe, in both themes", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const [path, colorScheme] of [["monster/demogorgon/", "light"], ["monster/ghost/", "dark"], ["monster/", "light"]]) {
    await page.emulateMedia({ colorScheme });
    await page.goto(path);
    await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await axeFaults(page), path).toEqual([]);
  }
});

test.describe("with the app saved for offline use", () => {
  test.use({ serviceWorkers: "allow" });

  test("a static page comes from the host, and without one leads to the app", async ({ app, page, host, context }) => {
    await app.open("#/experience");
    await expect(page.getByRole("contentinfo")).toContainText("Ready for offline use.");
    expect(host.sent.filter(({ name }) => name.startsWith("monster/"))).toEqual([]);
    await page.goto("monster/newt");
    await expect(page).toHaveTitle(/^Newt \(yellow :\)/);
    host.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto("monster/floating-eye/");
    await expect(app.title).toHaveText("Floating eye");
    await expect(page).toHaveURL(/\/farlook\/#\/monster\/floating-eye/);
    await page.goto("monster/");
    await expect(app.search).toBeVisible();
    await app.open("#/embed/monster/newt");
    await expect(app.title).toHaveText("Newt");
  });
});

test("a card fetches WebAssembly only for a fold that needs it, and then stays as it was", async ({ page, host, publish }) => {
  await publish(`<div class="farlook"><a href="${host.url}#/monster/Werejackal?game=3.4.3">A link</a></div><script async src="${host.url}embed.js"></script>`);
  const [frame, entries] = [page.frameLocator("iframe"), await historyLength(page)];
  const card = parts(frame);
  await expect(card.title).toHaveText("Werejackal (animal form)");
  await expect(page.getByRole("link", { name: "A link" })).toBeHidden();
  await card.unfold("Dangers and protection");
  await card.button("Human form").click();
  await expect(card.title).toHaveText("Werejackal (human form)");
  await expect(card.button("Human form")).toBeFocused();
  await card.select("Version").selectOption("3.6.7");
  await expect(frame.locator(".topic")).toContainText("3.6.7");
  await expect(frame.getByText("Protection:").first()).toBeVisible();
  const likeness = async () => [await frame.locator("main").evaluate((main) => main.innerText), (await frame.locator("body").boundingBox()).height, await frame.getByRole("link", { name: "Open in Farlook" }).getAttribute("href")];
  const before = await likeness();
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBe(Math.ceil(before[1]));
  await page.waitForLoadState("networkidle");
  expect(modules(host)).toEqual([]);

  await card.unfold("What a kill is worth");
  await card.killCount.waitFor();
  await expect(frame.locator("summary", { hasText: "What a kill is worth" })).toBeFocused();
  await card.killCount.fill("21");
  await expect(frame.getByText(/XP for kill 21 .* in 3.6.7/)).toBeVisible();
  await card.killCount.fill("1");
  await card.unfold("What a kill is worth");
  const [text, height, href] = await likeness();
  expect([text, height, href.replace("&kills=1", "")]).toEqual(before);
  expect([modules(host).length > 0, await historyLength(page)]).toEqual([true, entries]);
});

test("a plain frame takes a page's title, and shows its game's figures without WebAssembly", async ({ page, host, publish }) => {
  const frame = page.frameLocator("iframe");
  for (const [link, title, experience] of [
    ["Giant_ant?game=3.3.1&theme=dark", "Giant ant", "22"],
    ["giant%20ant?game=3.4.3&", "Giant ant", "20"],
    ["giant-ant", "Giant ant", "8"],
    ["Dwarf_queen?game=3.6.7", "Dwarf king"],
    ["Wizard%20(player%20monster)", "Wizard"],
    ["Elf_(monster)", "Elf"],
    ["Amorous_demon", "Amorous demon"],
  ]) {
    await publish(framed(`${host.url}#/embed/monster/${link}`));
    await expect(parts(frame).title).toHaveText(title);
    if (experience) await expect(figure(frame, "Base experience")).toHaveText(experience);
    await expect(frame.locator("html")).toHaveCSS("color-scheme", link.includes("dark") ? "dark" : "light");
    expect(await frame.locator("html").evaluate((root) => root.scrollWidth)).toBe(280);
  }
  await page.waitForLoadState("networkidle");
  expect(modules(host)).toEqual([]);
});

test("what static HTML cannot answer falls to the app", async ({ page, host, publish }) => {
  const frame = page.frameLocator("iframe");
  for (const [link, text] of [
    ["watchmen", "Watchman"],
    ["newt?game=3.6.7&kills=21", "XP for kill 21"],
    ["newt?game=3.6.9", "3.6.9"],
    ["newt?theme=drak", 'Did you mean "dark"'],
    ["..%2F..%2Fwiki", "There is no monster"],
    ["Displacer_beast?game=3.6.7", "3.6.7 has no displacer beast"],
  ]) {
    await publish(framed(`${host.url}#/embed/monster/${link}`));
    await expect(frame.locator("main")).toContainText(text, { useInnerText: true });
  }
  await publish(framed(`${host.url}#/embed/monster/Displacer_beast`));
  await parts(frame).select("Version").selectOption("3.4.3");
  await expect(frame.getByRole("alert")).toContainText("3.4.3 has no displacer beast");
});

test("a card keeps its facts if the app cannot be downloaded", async ({ page, host, publish }) => {
  host.intercept = (name, response) => name.endsWith(".wasm") && response.writeHead(503).end();
  await publish(framed(`${host.url}#/embed/monster/newt`));
  const card = parts(page.frameLocator("iframe"));
  await card.unfold("At your depth and level");
  await expect(card.alert).toContainText("could not be downloaded");
  await expect(card.title).toHaveText("Newt");
});
