// The main thread's work for each frame of a playing fight, from a trace.
import { openPhone, quantile } from "./phone.js";

const FIGHTS = [
  ["A duel", "monster=soldier-ant&seed=4"],
  ["A crowd of 12", "monster=hill-orc&count=12&xl=12"],
  ["Rays and arrows by a pool", "monster=red-dragon&monster.at=6:0&monster2=elf-lord&monster2.count=4&ground=pool&xl=25&max_hp=900&tactic=stand"],
  ["A chase over a whole level", "map=80x21f805Yf874&monster=hill-orc&count=4&monster.at=14:3,16:-4,30:8,60:0&xl=12"],
];
const WATCHED_MILLISECONDS = 12_000;

/** A frame's work is every task since the frame before, up to and including the one that drew it. */
function workPerFrame(events) {
  const drawings = events.filter(({ name }) => name === "FireAnimationFrame");
  const { pid, tid } = drawings[0];
  const tasks = events.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid && event.dur).sort((a, b) => a.ts - b.ts);
  const work = [0];
  for (const { ts, dur } of tasks) {
    work[work.length - 1] += dur / 1000;
    if (drawings.some((drawing) => drawing.ts >= ts && drawing.ts <= ts + dur)) work.push(0);
  }
  return work.slice(1, -1);
}

export async function* frames(host) {
  for (const [what, fight] of FIGHTS) {
    const { browser, page, app, slowDown } = await openPhone(host);
    await app.open(`#/arena?${fight}`);
    await app.settled();
    await app.show("Odds");
    await page.getByText("One turn can cost").waitFor();
    await app.show("Fight");
    await page.locator(".rescue[aria-busy=true]").waitFor({ state: "detached", timeout: 120_000 });
    await page.locator("canvas").scrollIntoViewIfNeeded();
    await slowDown();
    await app.button("Play").click();
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
    await page.waitForTimeout(WATCHED_MILLISECONDS);
    const work = workPerFrame(JSON.parse(await browser.stopTracing()).traceEvents);
    await browser.close();
    yield { what: `${what}: work per frame, median of ${work.length}`, value: quantile(work, 0.5), unit: "ms" };
    yield { what: `${what}: work per frame, 95th percentile`, value: quantile(work, 0.95), unit: "ms", most: 16 };
  }
}
