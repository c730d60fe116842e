// The longest task on the page's thread while a heavy link is opened and worked on.
import { HEAVY } from "../heavy.js";
import { openPhone } from "./phone.js";

const WATCHED_MILLISECONDS = 8000;
const PATIENCE_MILLISECONDS = 300_000;
const LONGEST_TASK = 250;
const PLACES = [
  ["card", "embed/arena", true],
  ["page, no worker", "arena", false],
];

/** The browser reports tasks from 50 ms. */
function watchTasks(hasWorker) {
  if (!hasWorker) delete window.Worker;
  window.longest = 50;
  new PerformanceObserver((tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration)))).observe({ type: "longtask" });
}

async function longestTask(host, link, hasWorker) {
  const { browser, page, app, slowDown } = await openPhone(host);
  await page.addInitScript(watchTasks, hasWorker);
  await slowDown();
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  await page.goto(link);
  await page.locator("canvas").waitFor();
  await page.getByRole("group", { name: "Playing out the fight" }).waitFor({ state: "hidden" });
  if (await app.timeline.isVisible()) await app.timeline.press("End");
  await page.waitForTimeout(WATCHED_MILLISECONDS);
  const longest = await page.evaluate(() => window.longest);
  await browser.close();
  return longest;
}

export async function* blocking(host) {
  for (const [what, query] of Object.entries(HEAVY)) {
    for (const [place, path, hasWorker] of PLACES) {
      const value = await longestTask(host, `./#/${path}?${query}`, hasWorker);
      yield { what: `Longest task: ${what} (${place})`, value, unit: "ms", most: LONGEST_TASK };
    }
  }
}
