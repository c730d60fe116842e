import { expect, historyLength, parts } from "./app.js";
import { SANDBOX, test } from "./site.js";

test.use({ serviceWorkers: "allow" });

const framed = (address, width = 280) => `<iframe title="Card" src="${address}" sandbox="${SANDBOX}" width="${width}" height="700" style="border:0"></iframe>`;
const linked = (address, text = "A link") => `<div class="farlook"><a href="${address}">${text}</a></div>`;
const script = (host) => `<script async src="${host.url}embed.js"></script>`;

const CARDS = {
  "experience/Black_pudding?game=3.6.7": async (card) => {
    await card.killCount.fill("21");
    await card.select("Version").selectOption("5.0.0");
    await expect(card.experience).toHaveText("91");
  },
  "monster/Werejackal?game=3.6.7": async (card) => {
    await expect(card.title).toHaveText("Werejackal (animal form)");
    await card.button("Human form").click();
    await expect(card.title).toHaveText("Werejackal (human form)");
    await expect(card.button("Human form")).toHaveAttribute("aria-pressed", "true");
  },
  "arena?game=3.6.7&monster=Soldier_ant&speed=fastest": async (card) => {
    const alone = await card.settled();
    await card.button("Fight 4").click();
    await expect(card.title).toContainText("× 4");
    expect(await card.settled()).not.toBe(alone);
    await card.button("Watch a death").click();
    await expect(card.outcome).toHaveText(/^You die/);
  },
};

for (const [link, use] of Object.entries(CARDS)) {
  test(`${link} works in a sandboxed frame of another site, and leaves no trace`, async ({ page, host, publish, context }) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Storage is blocked", "SecurityError");
      };
      for (const store of ["localStorage", "sessionStorage", "indexedDB", "caches"]) Object.defineProperty(window, store, { get: refuse });
    });
    await publish(`<input autofocus aria-label="Search the site">${framed(`${host.url}#/embed/${link}&theme=dark`)}`);
    const [frame, entries] = [page.frameLocator("iframe"), await historyLength(page)];
    await expect(frame.getByRole("link", { name: "Open in Farlook" })).toBeVisible();
    await expect(page.getByRole("textbox")).toBeFocused();
    await expect(frame.getByRole("navigation").or(frame.getByRole("alert"))).toHaveCount(0);
    await expect(frame.locator("html")).toHaveCSS("color-scheme", "dark");
    await use(parts(frame));
    expect(await frame.locator("html").evaluate((root) => root.scrollWidth)).toBeLessThanOrEqual(280);
    const [title, opening] = [await parts(frame).title.textContent(), context.waitForEvent("page")];
    expect([await historyLength(page), faults, host.sent.filter(({ name }) => name === "service-worker.js")]).toEqual([entries, [], []]);
    await frame.getByRole("link", { name: "Open in Farlook" }).click();
    const full = await opening;
    await expect(parts(full).title).toHaveText(title);
    await expect(full.getByRole("navigation")).toBeVisible();
    await expect(parts(full).alert).toHaveCount(0);
  });
}

test("a card takes a wiki's titles and its page's parameters, and gives the page's figures", async ({ app, page }) => {
  await app.open("#/embed/monster/Wizard (player monster)?game=3.6.7&depth=30&xl=20");
  await expect(app.title).toHaveText("Wizard");
  await expect(page.getByText("Level 15 with 15–120 hit points")).toBeVisible();
  await app.open("#/embed/experience/black-pudding?game=3.6.7&level=12&kills=21");
  const experience = await app.experience.textContent();
  await app.open("#/experience/black-pudding?game=3.6.7&level=12&kills=21");
  await expect(app.experience).toHaveText(experience);
  const fight = "arena?game=3.6.7&monster=gremlin&weapon=+2+katana&intrinsics=fire_resistance";
  await app.open(`#/${fight}`);
  const verdict = await app.settled();
  await app.open(`#/embed/${fight}`);
  expect(await app.settled()).toBe(verdict);
  await expect(page.locator("main")).toContainText(/with \+2 katana.*fire resistance/);
  await expect(app.card("Not modelled")).toContainText("steals intrinsics");
});

test("the whole app in a frame adds nothing to its host's history", async ({ page, host, publish }) => {
  await publish(framed(`${host.url}#/arena?game=3.6.7`));
  const [frame, entries] = [page.frameLocator("iframe"), await historyLength(page)];
  await frame.getByRole("button", { name: "Setup", exact: true }).click();
  await frame.getByRole("combobox", { name: "Role" }).selectOption("wizard");
  await expect(frame.getByRole("heading", { level: 1 })).toContainText("Wizard");
  expect(await historyLength(page)).toBe(entries);
});

test("a card's bad link is named, and its way on opens beside the host", async ({ page, host, publish, context }) => {
  const frame = page.frameLocator("iframe");
  for (const [link, fault] of [["experience/newt?theme=drak", 'Did you mean "dark"'], ["difficulty/newt", "has no card"], ["arena?role=valkirie", "valkirie"], ["arena?xl=abc", "abc"], ["monster/cocatrice?theme=dark", "no monster"]]) {
    await publish(framed(`${host.url}#/embed/${link}`));
    await expect(frame.getByRole("alert")).toContainText(fault);
  }
  const opening = context.waitForEvent("page");
  await frame.getByRole("link", { name: "cockatrice" }).click();
  await expect(await opening).toHaveURL(/#\/monster\/cockatrice\?game=5.0.0$/);
});

test("in a wide frame, the fight stands beside its odds", async ({ app, page }) => {
  for (const width of [620, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    await app.open("#/embed/arena");
    const [odds, board] = [await app.verdict.boundingBox(), await page.locator("canvas").boundingBox()];
    expect(odds.x + odds.width).toBeLessThan(board.x);
    expect(Math.abs(odds.width - board.width)).toBeLessThan(2);
  }
});

test("a card neither reads the app's theme nor changes its version", async ({ app, page }) => {
  await page.addInitScript(() => (localStorage["farlook.theme"] = "dark"));
  await app.open("#/embed/monster/newt");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await app.select("Version").selectOption("3.4.3");
  expect(await page.evaluate(async () => [localStorage["farlook.game"], await navigator.serviceWorker.getRegistration()])).toEqual([undefined, undefined]);
});

test("a fight stops playing when it is scrolled out of sight", async ({ page, host, publish }) => {
  await publish(`${framed(`${host.url}#/embed/arena?monster=lichen&monster.hp=900`, 700)}<p style="height:4000px">`);
  const card = parts(page.frameLocator("iframe"));
  await card.button("Play").click();
  await expect(card.button("Pause")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 3000));
  await expect(card.button("Play")).toBeAttached();
  await expect(card.outcome).toBeEmpty();
});

test("the script turns ten links into lazy frames that fit, and the app is downloaded once", async ({ page, host, publish }) => {
  const links = ["monster/newt", "experience/newt", "arena?monster=newt", "embed/monster/Medusa?theme=dark", "arena", ...Array(5).fill("experience")];
  await publish(links.map((link) => `${linked(`${host.url}#/${link}`)}<p style="height:300px">`).join("") + script(host));
  const [frames, entries] = [page.locator("iframe"), await historyLength(page)];
  const gap = async (frame) => (await frame.boundingBox()).height - (await frame.contentFrame().locator("body").boundingBox()).height;
  await expect(frames).toHaveCount(10);
  await expect(parts(frames.first().contentFrame()).title).toHaveText("Newt");
  await expect(frames.last()).not.toHaveAttribute("src");
  for (const frame of await frames.all()) {
    await frame.scrollIntoViewIfNeeded();
    await expect(frame.contentFrame().getByRole("link", { name: "Open in Farlook" })).toBeVisible();
    await expect.poll(async () => Math.floor(await gap(frame))).toBe(0);
  }
  await expect(page.getByRole("link")).toHaveCount(0);
  const before = (await frames.last().boundingBox()).height;
  await parts(frames.last().contentFrame()).unfold("Term by term");
  await expect.poll(async () => (await frames.last().boundingBox()).height).toBeGreaterThan(before + 100);
  const names = host.sent.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(await historyLength(page)).toBe(entries);
});

test("the script frames only Farlook, and heeds only its own frames", async ({ page, host, publish }) => {
  const elsewhere = [`http://localhost:${host.port}/farlook/`, `http://127.0.0.1:${host.port}/other/`, `http://127.0.0.1:${host.port}@localhost:${host.port}/farlook/`, "javascript:void 0//", "data:text/html,", ""];
  const refused = [...elsewhere.map((base) => `${base}#/monster/newt`), `${host.url}#/difficulty`];
  const outside = `<a href="${host.url}#/monster/newt">Outside</a>`;
  await publish(linked(`${host.url}#/monster/newt`) + refused.map((address) => linked(address)).join("") + outside + framed(`${host.url}#/embed/monster/newt`) + script(host) + script(host));
  const frame = page.locator(".farlook iframe");
  await expect(page.getByRole("link")).toHaveCount(refused.length + 1);
  await expect(frame).toHaveAttribute("src", `${host.url}#/embed/monster/newt?theme=light`);
  const { height } = await frame.boundingBox();
  await page.evaluate(() => addEventListener("message", ({ data }) => (window.heard = (window.heard ?? 0) + Number(data.height === 9))));
  const claim = () => parent.postMessage({ farlook: "height", height: 9 }, "*");
  // From the host itself, from another frame of Farlook's origin, and from this frame once it shows another origin.
  await page.evaluate(claim);
  await page.getByTitle("Card").contentFrame().locator("body").evaluate(claim);
  await frame.evaluate((it, address) => new Promise((onload) => Object.assign(it, { onload, src: address })).then(() => {}), `http://localhost:${host.port}/farlook/wiki/template.wiki`);
  await frame.contentFrame().locator("body").evaluate(claim);
  await expect.poll(() => page.evaluate(() => window.heard)).toBe(3);
  expect((await frame.boundingBox()).height).toBe(height);
});

test("a card suits a dark site, and one that cannot load leaves its link", async ({ page, host, publish }) => {
  await publish(`<body style="background:#111;color:#eee">${linked(`${host.url}#/monster/newt`)}${script(host)}`);
  await expect(page.frameLocator("iframe").locator("html")).toHaveCSS("color-scheme", "dark");
  await page.route(host.url, (route) => route.abort());
  await publish(linked(`${host.url}#/monster/newt`) + script(host));
  await expect(page.locator("iframe")).toHaveCSS("visibility", "hidden");
  await expect(page.getByRole("link")).toBeVisible();
});
