// What the journeys share: the parts of the page, and checks that hold for all of them.
import { test as base, expect } from "@playwright/test";

export { expect };

export const LAUNCH = { executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] };

export const test = base.extend({
  app: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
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
    unfold: (name) => page.locator("summary").filter({ hasText: name }).click(),
    items: (name) => page.getByRole("list", { name: `${name} items` }).getByRole("button", { name: /^Change / }),
    timeline: page.getByRole("slider", { name: "Timeline" }),
    log: page.getByRole("log"),
  };
}

export const historyLength = (page) => page.evaluate(() => history.length);
