// What a first visit downloads before the page works, and how long that takes on a slow line.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { openPhone, quantile } from "./phone.js";

/** Lighthouse's "slow 4G": 1.6 Mbit/s, and 150 ms for each request. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const RUNS = 3;
const PATIENCE = { timeout: 60_000 };

/** What a player waits for. Each `isReached` runs in the page, and each `use` shows that the thing works. */
const GOALS = [
  {
    what: "the front page",
    most: 244,
    parts: ["home"],
    link: "#/",
    isReached: () => document.querySelector("main .door"),
    use: (app) => expect(app.search).toBeEditable(),
  },
  {
    what: "a working slider",
    most: 250,
    parts: ["experience"],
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
    parts: ["arena"],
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
    parts: ["arena", "odds"],
    link: "#/arena",
    isReached: () => document.querySelector("output[aria-label=Verdict][aria-busy=false]"),
    use: async (app) => expect(await app.settled()).toMatch(/^You win/),
  },
];

const sentKilobytes = (host) => host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

/** Runs in the page, and gives the time of the first frame that shows the goal. */
const whenReached = (isReached) =>
  new Promise((resolve) => {
    const check = () => (isReached() ? resolve(performance.now()) : requestAnimationFrame(check));
    check();
  });

/** The bytes that it takes. All WebAssembly but the main module and the goal's parts is held back, to show that. */
async function neededKilobytes(host, { link, parts, use }) {
  const tags = (await (await fetch(host.url)).text()).matchAll(/content="([\w ]+)" data-wasm="\.\/(.*?)"/g);
  const needed = [...tags].filter(([, users]) => users.split(" ").some((part) => parts.includes(part))).map(([, , file]) => file);
  const { browser, page, app } = await openPhone(host);
  await page.route(({ pathname }) => /(?<!farlook-app-.*)\.wasm$/.test(pathname) && !needed.some((file) => pathname.endsWith(file)), () => {});
  host.sent.length = 0;
  await page.goto(`./${link}`);
  await use(app);
  // Closing the browser may let the held requests go.
  const kilobytes = sentKilobytes(host);
  await browser.close();
  return kilobytes;
}

/** With nothing held back, so the rest of the page competes for the line. */
async function secondsOnSlowLine(host, { link, isReached }) {
  const { browser, page, session } = await openPhone(host);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.addInitScript(`window.reached = (${whenReached})(${isReached})`);
  await page.goto(`./${link}`);
  const milliseconds = await page.evaluate(() => window.reached);
  await browser.close();
  return milliseconds / 1000;
}

/** Every byte that the host sends until the page is whole and its work is done. */
async function wholePage(host, link) {
  const { browser, page, app } = await openPhone(host);
  host.sent.length = 0;
  await app.open(link);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0, PATIENCE);
  await page.waitForLoadState("networkidle");
  await browser.close();
  return sentKilobytes(host);
}

/** The heaviest of the static pages, with the style and the script that it names. */
function heaviestStaticPage(host) {
  const kilobytes = (file) => gzipSync(readFileSync(file), { level: 9 }).length / 1000;
  const folder = join(host.folder, "monster");
  const pages = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith("index.html"));
  expect(pages.length).toBeGreaterThan(383);
  const weigh = (name) => {
    const needs = [...readFileSync(join(folder, name), "utf8").matchAll(/(?:rel="stylesheet" href|script src)="(.*?)"/g)];
    expect(needs).toHaveLength(2);
    return [join(folder, name), ...needs.map(([, file]) => join(folder, name, "..", file))].reduce((sum, file) => sum + kilobytes(file), 0);
  };
  return Math.max(...pages.map(weigh));
}

export async function* size(host) {
  yield { what: "The heaviest static page", value: heaviestStaticPage(host), unit: "KB", most: 15 };
  for (const goal of GOALS) {
    yield { what: `Download to ${goal.what}`, value: await neededKilobytes(host, goal), unit: "KB", most: goal.most };
    const times = [];
    while (times.length < RUNS) times.push(await secondsOnSlowLine(host, goal));
    yield { what: `Time to ${goal.what}, at 1.6 Mbit/s`, value: quantile(times, 0.5), unit: "s" };
  }
  for (const page of ["monsters", "monster", "experience", "difficulty", "custom", "lessons", "hero", "arena", "embed/monster/newt", "embed/experience", "embed/arena"]) {
    yield { what: `All of #/${page}`, value: await wholePage(host, `#/${page}`), unit: "KB" };
  }
}
