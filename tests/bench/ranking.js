// How long a player waits for a ranking and for advice, with one worker.
import { chromium, expect } from "@playwright/test";
import { LAUNCH, parts } from "../app.js";
import { REPORT, numbers, watchWorkers } from "../messages.js";

const RUNS = 3;
const PATIENCE = { timeout: 300_000 };
const PACK = "+2+long+sword,mace,bow,20+arrow,6+dagger,wand+of+sleep,wand+of+fire,potion+of+extra+healing,blindfold";

/** When the work began, when a ranking's second round was asked for, and when the last answer came. */
async function timesOf(page) {
  const { requests, replies, download } = await page.evaluate(() => ({
    requests: window.workers.requests.map((it) => ({ ...it, bytes: [...it.bytes.slice(-8)] })),
    replies: window.workers.replies,
    download: performance.getEntriesByType("resource").find(({ name }) => /farlook-worker.*\.wasm/.test(name)).startTime,
  }));
  // Advice finds the module started by the verdict. A ranking must wait for it.
  const began = requests[0].kind === REPORT ? requests.find(({ kind }) => kind !== REPORT).at : download;
  // A ranking's request ends with its round and its range of monsters.
  return { began, secondRound: requests.find(({ bytes }) => numbers(bytes).at(-3) === 1)?.at, answered: replies.at(-1).at };
}

async function timeJobs(host, link, finish) {
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    const browser = await chromium.launch(LAUNCH);
    const page = await browser.newPage({ baseURL: host.url, serviceWorkers: "block" });
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
    await page.addInitScript(watchWorkers);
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
  yield { what: "What would save me, against a soldier ant", value: advised(({ answered }) => answered), unit: "s" };
}
