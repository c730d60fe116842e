// What a first visit downloads before the page works, and how long that takes on a slow line.
import { expect } from "@playwright/test";
import { openPhone, quantile } from "./phone.js";

/** Lighthouse's "slow 4G": 1.6 Mbit/s, and 150 ms for each request. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const RUNS = 3;
const PATIENCE = { timeout: 60_000 };

/** What a player waits for. Each `isReached` runs in the page, and each `use` shows that the thing works. */
const GOALS = [
  {
    what: "a working slider",
    most: 250,
    link: "#/experience/black-pudding?game=3.6.7",
    isReached: () => document.querySelector("input[type=range]"),
    async use(app) {
      await app.killCount.fill("21");
      await expect(app.experience).toHaveText("91");
    },
  },
  {
    what: "a fight that steps",
    most: 550,
    link: "#/arena",
    isReached: () => Number(document.querySelector("input[aria-label=Timeline]")?.max) > 0,
    async use(app) {
      await app.button("Step").click();
      await expect(app.timeline).toHaveValue("1");
    },
  },
  {
    what: "its verdict",
    most: 800,
    link: "#/arena",
    isReached: () => document.querySelector("output[aria-label=Verdict][aria-busy=false]"),
    use: async (app) => expect(await app.settled()).toMatch(/^You win/),
  },
];

/** The time, and the compressed bytes of the files that had arrived by then. A file still on its way was not needed. */
async function visit(host, { link, isReached, use }) {
  const { browser, page, app, session } = await openPhone(host);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(`./${link}`, { waitUntil: "commit" });
  const now = await (await page.waitForFunction(`(${isReached})() && performance.now()`, null, PATIENCE)).jsonValue();
  await use(app);
  await expect(page.locator(".loading")).toHaveCount(0, PATIENCE);
  const files = await page.evaluate(() => performance.getEntries().filter((entry) => entry.transferSize > 0).map((entry) => entry.toJSON()));
  await browser.close();
  const bytes = files.filter(({ responseEnd }) => responseEnd <= now).reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  return { seconds: now / 1000, kilobytes: bytes / 1000 };
}

/** Every byte that the host sends until the page is whole and its work is done. */
async function wholePage(host, link) {
  const { browser, page, app } = await openPhone(host);
  host.sent.length = 0;
  await app.open(link);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0, PATIENCE);
  await page.waitForLoadState("networkidle");
  await browser.close();
  return host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
}

export async function* size(host) {
  for (const goal of GOALS) {
    const visits = [];
    while (visits.length < RUNS) visits.push(await visit(host, goal));
    const median = (key) => quantile(visits.map((it) => it[key]), 0.5);
    yield { what: `Download to ${goal.what}`, value: median("kilobytes"), unit: "KB", most: goal.most };
    yield { what: `Time to ${goal.what}, at 1.6 Mbit/s`, value: median("seconds"), unit: "s" };
  }
  for (const page of ["monsters", "monster", "experience", "difficulty", "custom", "lessons", "hero", "arena", "embed/experience", "embed/arena"]) {
    yield { what: `All of #/${page}`, value: await wholePage(host, `#/${page}`), unit: "KB" };
  }
}
