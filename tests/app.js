// What the journeys share: the parts of the page, and checks that hold for all of them.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

export { expect };

export const LAUNCH = { executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] };

export const test = base.extend({
  /** A host of the test's own, which it may stop or change. */
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  app: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== "data:" && origin !== new URL(baseURL).origin) faults.push(`a third-party request: ${origin}`);
    });
    await use(parts(page));
    expect(faults).toEqual([]);
  },
});

export function parts(page) {
  const title = page.getByRole("heading", { level: 1 });
  return {
    title,
    open: async (link) => {
      await page.goto(`./${link}`);
      await expect(page.locator("main h1")).toBeVisible();
      await expect(page.locator(".loading")).toHaveCount(0);
    },
    button: (name) => page.getByRole("button", { name, exact: true }),
    box: (name) => page.getByRole("spinbutton", { name, exact: true }),
    select: (name) => page.getByRole("combobox", { name, exact: true }),
    card: (name) => page.locator("section").filter({ has: page.getByRole("heading", { level: 2, name }) }),
    alert: page.getByRole("alert"),
    search: page.getByRole("searchbox", { name: "Search monsters" }),
    names: page.locator(".bestiary tbody a span:last-child"),
    killCount: page.getByRole("slider", { name: "Kill count" }),
    experience: page.getByRole("status", { name: "Experience" }),
    difficulty: page.getByRole("status", { name: "Difficulty" }),
    outcome: page.getByRole("status", { name: "Outcome" }),
    prompt: page.getByRole("status", { name: "Prompt" }),
    verdict: page.getByRole("status", { name: "Verdict" }),
    armorClass: page.getByRole("status", { name: "Armor class" }),
    cancellation: page.getByRole("status", { name: "Magic cancellation" }),
    /** Waits for the last batch of fights, and gives the verdict. */
    async settled() {
      await expect(this.verdict).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
      return this.verdict.textContent();
    },
    /** Types into a box that suggests, and takes the first suggestion. */
    async enter(name, text) {
      await this.select(name).fill(text);
      await this.select(name).press("Enter");
    },
    /** Opens one of the arena's panes, of which a narrow window has one at a time. */
    async show(pane) {
      await page.getByRole("group", { name: "Panes" }).getByRole("button", { name: pane }).click();
      await expect(page.locator(`#${pane.toLowerCase()}-pane`)).toBeVisible();
      // It is scrolled to in the next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await expect(page.locator(".loading")).toHaveCount(0);
    },
    unfold: (name) => page.locator("summary").filter({ hasText: name }).click(),
    items: (name) => page.getByRole("list", { name: `${name} items` }).getByRole("button", { name: /^Change / }),
    timeline: page.getByRole("slider", { name: "Timeline" }),
    log: page.getByRole("log"),
  };
}

export const historyLength = (page) => page.evaluate(() => history.length);

export async function axeFaults(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The chance of death in a verdict, in percent. */
export const deaths = (verdict) => parseFloat(verdict.match(/You die in [<>]?([\d.]+)%/)?.[1] ?? "0");
