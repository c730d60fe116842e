// How long a player waits for a ranking, for plans and for advice, with one worker.
import { chromium, expect } from "@playwright/test";
import { LAUNCH, parts } from "../app.js";
import { LEVEL_IN_LETTERS } from "./level.js";
import { REPORT, numbers, watchWorkers } from "../messages.js";

const RUNS = 3;
const PATIENCE = { timeout: 300_000 };
const PACK = "+2+long+sword,mace,bow,20+arrow,6+dagger,wand+of+sleep,wand+of+fire,potion+of+extra+healing,blindfold";
const WAND_AND_POTION = "inventory=6+dagger,wand+of+sleep+(0:2),wand+of+fire+(0:2),potion+of+extra+healing";
const PREDICAMENTS = {
  "a soldier ant": `game=5.0.0&role=rogue&xl=6&inventory=${PACK}`,
  "four elves": `game=3.6.7&xl=8&monster=green-elf&count=4&monster.at=3:0,4:-1,4:1,3:1&${WAND_AND_POTION}`,
  "a mixed crowd": `game=5.0.0&xl=9&monster=tiger&monster.at=4:-2&monster2=ettin-mummy&monster2.at=3:-3&monster3=sergeant&monster3.at=4:-1&${WAND_AND_POTION}`,
  "a pack on a map": `game=3.6.7&xl=6&map=80x21${LEVEL_IN_LETTERS}&monster=wolf&count=3&monster.at=9:3,10:3,10:2&${WAND_AND_POTION}`,
};

/** An init script. It notes when the page first has a plan, and when it has the last. */
function watchPlans() {
  new MutationObserver(() => {
    if (document.querySelector(".plan")) window.firstPlan ??= performance.now();
    if (document.querySelector(".plans[aria-busy=false] .plan")) window.planned ??= performance.now();
  }).observe(document, { childList: true, attributes: true, subtree: true });
}

/** When the work began, when a ranking's second round was asked for, and when the last answer came. */
async function timesOf(page) {
  const { requests, replies, download, ...plans } = await page.evaluate(() => ({
    requests: window.workers.requests.map((it) => ({ ...it, bytes: [...it.bytes.slice(-8)] })),
    replies: window.workers.replies,
    firstPlan: window.firstPlan,
    planned: window.planned,
    download: performance.getEntriesByType("resource").find(({ name }) => /farlook-worker.*\.wasm/.test(name)).startTime,
  }));
  // Advice finds the module started by the verdict. A ranking must wait for it.
  const began = requests[0].kind === REPORT ? requests.find(({ kind }) => kind !== REPORT).at : download;
  // A ranking's request ends with its round and its range of monsters.
  return { ...plans, opened: requests[0].at, began, secondRound: requests.find(({ bytes }) => numbers(bytes).at(-3) === 1)?.at, answered: replies.at(-1).at };
}

async function timeJobs(host, link, finish) {
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    const browser = await chromium.launch(LAUNCH);
    const page = await browser.newPage({ baseURL: host.url, serviceWorkers: "block" });
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
    await page.addInitScript(watchWorkers);
    await page.addInitScript(watchPlans);
    await parts(page).open(link);
    await page.waitForFunction((report) => window.workers.replies.some(({ kind }) => kind !== report), REPORT);
    await finish(page);
    runs.push(await timesOf(page));
    await browser.close();
  }
  return (end) => runs.map((times) => end(times) - times.began).sort((a, b) => a - b)[RUNS >> 1] / 1000;
}

export async function* ranking(host) {
  const ranked = await timeJobs(host, "#/monsters?game=5.0.0&sort=danger&q=newt", (page) => expect(page.getByRole("progressbar")).toBeHidden(PATIENCE));
  yield { what: "A first ranking of the bestiary, 40 fights each", value: ranked(({ secondRound }) => secondRound), unit: "s", most: 3 };
  yield { what: "The whole ranking, 1,000 fights each", value: ranked(({ answered }) => answered), unit: "s" };
  const advised = await timeJobs(host, `#/arena?game=5.0.0&role=rogue&xl=6&inventory=${PACK}`, (page) =>
    expect(page.locator(".rescue")).toHaveAttribute("aria-busy", "false", PATIENCE),
  );
  yield { what: "What would save me, against a soldier ant, after its plans", value: advised(({ answered }) => answered) - advised(({ planned }) => planned), unit: "s" };
  for (const [name, link] of Object.entries(PREDICAMENTS)) {
    const searched = await timeJobs(host, `#/arena?${link}`, (page) => expect(page.locator(".plans")).toHaveAttribute("aria-busy", "false", PATIENCE));
    yield { what: `The verdict before the search, ${name}`, value: -searched(({ opened }) => opened), unit: "s" };
    yield { what: `A first plan, ${name}`, value: searched(({ firstPlan }) => firstPlan), unit: "s", most: 1 };
    yield { what: `The final plans, ${name}`, value: searched(({ planned }) => planned), unit: "s", most: 5 };
  }
}
