// The time from a key or a move of the pointer to the frame that shows its result, by the Event Timing API.
import { openPhone, quantile } from "./phone.js";

/** The browser reports no event that is quicker. */
const QUICKEST = 16;
const PAUSE_BETWEEN_KEYS = 180;
const SEARCHES = ["soldier ant", "dragon", "cocatrice", "e", "purple h"];

async function timer(page) {
  await page.evaluate((durationThreshold) => {
    window.durations = [];
    const note = (list) => window.durations.push(...list.getEntries().map((entry) => entry.duration));
    new PerformanceObserver(note).observe({ type: "event", durationThreshold });
  }, QUICKEST);
  const times = [];
  const time = async (act) => {
    await page.evaluate(() => window.durations.splice(0));
    await act();
    await page.waitForTimeout(PAUSE_BETWEEN_KEYS);
    times.push(Math.max(QUICKEST, ...(await page.evaluate(() => window.durations))));
  };
  return { time, times };
}

async function type({ app, page }, time) {
  await app.search.focus();
  for (const text of SEARCHES) {
    // Each search starts from the whole list, and ends at it.
    await page.waitForTimeout(2500);
    for (const key of [...text, ...[...text].map(() => "Backspace")]) await time(() => page.keyboard.press(key));
  }
}

async function drag({ app, page }, time) {
  await app.killCount.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await app.killCount.boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.waitForTimeout(500);
  for (let move = 1; move <= 40; move += 1) await time(() => page.mouse.move(x + 8 + (move * (width - 16)) / 40, y + height / 2));
  await page.mouse.up();
}

export async function* input(host) {
  for (const [what, link, act] of [["A keystroke in the search", "#/monsters", type], ["A move of the slider", "#/experience", drag]]) {
    const phone = await openPhone(host);
    await phone.app.open(link);
    await phone.slowDown();
    const { time, times } = await timer(phone.page);
    await act(phone, time);
    await phone.browser.close();
    if (process.env.VERBOSE) console.log(times.join(" "));
    yield { what: `${what}, median of ${times.length}`, value: quantile(times, 0.5), unit: "ms" };
    yield { what: `${what}, slowest`, value: Math.max(...times), unit: "ms", most: 50 };
  }
}
