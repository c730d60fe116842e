import { chromium } from "@playwright/test";
import { LAUNCH, parts } from "../app.js";

const SLOWDOWN = 4;

/** A fresh browser with a phone's screen. */
export async function openPhone(host, options = {}) {
  const browser = await chromium.launch(LAUNCH);
  const page = await browser.newPage({ baseURL: host.url, viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, serviceWorkers: "block", ...options });
  const session = await page.context().newCDPSession(page);
  return { browser, page, session, app: parts(page), slowDown: () => session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN }) };
}

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
