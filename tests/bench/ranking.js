// How long a player waits for a ranking and for advice, with one worker.
import { chromium, expect } from "@playwright/test";
import { LAUNCH, parts } from "../app.js";

const RUNS = 3;
const PATIENCE = { timeout: 300_000 };
const PACK = "+2+long+sword,mace,bow,20+arrow,6+dagger,wand+of+sleep,wand+of+fire,potion+of+extra+healing,blindfold";

/** Notes when each question is first asked, and when the last answer comes. */
function watchJobs() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  let request;
  window.times = { asked: {} };
  const watched = (question, from, to, receive) => {
    window.times.asked[question.match(/round=(\d+)/)?.[1] ?? 0] ??= performance.now();
    return request(question, from, to, (...answer) => {
      window.times.answered = performance.now();
      receive(...answer);
    });
  };
  Object.defineProperty(window, "farlookRequestJob", { get: () => watched, set(real) { request = real; } });
}

async function timeJobs(host, link, finish) {
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    const browser = await chromium.launch(LAUNCH);
    const page = await browser.newPage({ baseURL: host.url, serviceWorkers: "block" });
    await page.addInitScript(watchJobs);
    await parts(page).open(link);
    await page.waitForFunction(() => window.times.answered);
    await finish(page);
    runs.push(await page.evaluate(() => window.times));
    await browser.close();
  }
  return (end) => runs.map((times) => end(times) - times.asked[0]).sort((a, b) => a - b)[RUNS >> 1] / 1000;
}

export async function* ranking(host) {
  const ranked = await timeJobs(host, "#/monsters?game=5.0.0&sort=danger&q=newt", (page) => expect(page.getByRole("progressbar")).toBeHidden(PATIENCE));
  yield { what: "A first ranking of the bestiary, 40 fights each", value: ranked(({ asked }) => asked[1]), unit: "s", most: 3 };
  yield { what: "The whole ranking, 1,000 fights each", value: ranked(({ answered }) => answered), unit: "s" };
  const advised = await timeJobs(host, `#/arena?game=5.0.0&role=rogue&xl=6&inventory=${PACK}`, (page) =>
    expect(page.locator(".rescue")).toHaveAttribute("aria-busy", "false", PATIENCE),
  );
  yield { what: "What would save me, against a soldier ant", value: advised(({ answered }) => answered), unit: "s" };
}
