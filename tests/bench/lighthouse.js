// Lighthouse's mobile audit of a first visit to each page.
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import audit from "lighthouse";
import { LAUNCH } from "../app.js";
import { listen } from "../host.js";
import { quantile } from "./phone.js";

const PAGES = ["monsters", "monster/cockatrice", "experience", "difficulty", "custom", "arena", "lessons", "hero", "embed/experience", "embed/arena"];
const TARGETS = { performance: 90, accessibility: 100, "best-practices": 100 };
const RUNS = 5;
/** The arena's bar of wins and deaths moves a little as the odds come in. */
const MOST_SHIFT = 0.001;
/** A browser that has just started is busy with its own affairs. */
const BROWSER_START_MILLISECONDS = 4000;

export async function auditOnce(url) {
  const { port, stop } = await listen();
  stop();
  const browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, `--remote-debugging-port=${port}`] });
  await setTimeout(BROWSER_START_MILLISECONDS);
  const { lhr } = await audit(url, { port, onlyCategories: Object.keys(TARGETS) });
  await browser.close();
  return lhr;
}

export async function* lighthouse(host) {
  for (const path of PAGES) {
    const reports = [];
    while (reports.length < RUNS) reports.push(await auditOnce(`${host.url}#/${path}`));
    const median = (read) => quantile(reports.map(read), 0.5);
    for (const [category, least] of Object.entries(TARGETS)) {
      yield { what: `${path}: ${category}`, value: median((report) => 100 * report.categories[category].score), least };
    }
    yield { what: `${path}: layout shift`, value: median((report) => report.audits["cumulative-layout-shift"].numericValue), most: MOST_SHIFT };
    yield { what: `${path}: first paint`, value: median((report) => report.audits["first-contentful-paint"].numericValue), unit: "ms" };
    yield { what: `${path}: blocking time`, value: median((report) => report.audits["total-blocking-time"].numericValue), unit: "ms" };
  }
}
