// The longest task on the page's thread while a long paste is taken, or a heavy link is opened and worked on.
import { HEAVY } from "../heavy.js";
import { SIGRID, paste, status } from "../heroes.js";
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

const PASTES = {
  "220,000 short lines": `${"a - x\n".repeat(220_000)}${status()}`,
  "2 MB of screens": SIGRID.repeat(6000),
  "a 2 MB terminal capture": `\x1b[23;1H${status().replaceAll("\n", "\x1b[K\r\n")}`.repeat(13_000),
};

/** Onto a saved hero, with no throttling. */
async function longestTaskOfPaste(host, text) {
  const { browser, page } = await openPhone(host);
  await page.addInitScript(watchTasks, true);
  await page.goto("./#/hero?game=3.6.7");
  await paste(page, SIGRID);
  await page.getByText("is now your hero").waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    setTimeout(() => {
      window.longest = 50;
      setTimeout(() => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true })));
    }, 1000);
  }, text);
  await page.getByText("Updated Sigrid").waitFor();
  await page.waitForTimeout(1000);
  const longest = await page.evaluate(() => window.longest);
  await browser.close();
  return longest;
}

export async function* blocking(host) {
  for (const [what, text] of Object.entries(PASTES)) {
    yield { what: `Longest task: a paste of ${what}`, value: await longestTaskOfPaste(host, text), unit: "ms", most: LONGEST_TASK };
  }
  for (const [what, query] of Object.entries(HEAVY)) {
    for (const [place, path, hasWorker] of PLACES) {
      const value = await longestTask(host, `./#/${path}?${query}`, hasWorker);
      yield { what: `Longest task: ${what} (${place})`, value, unit: "ms", most: LONGEST_TASK };
    }
  }
}
