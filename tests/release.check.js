// What `make release` packs, and `cargo install --git`, used outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, parts } from "./app.js";
import { startHost } from "./host.js";

const CHECKOUT = new URL("..", import.meta.url);
const ARCHIVES = fileURLToPath(new URL("target/archives", CHECKOUT));

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  elsewhere: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "farlook-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});
test.use({ serviceWorkers: "allow" });

async function unpack(pattern, folder) {
  const archive = (await readdir(ARCHIVES)).find((name) => pattern.test(name));
  execFileSync("tar", ["-xzf", join(ARCHIVES, archive), "-C", folder]);
  return join(folder, archive.replace(".tar.gz", ""));
}

function expectWorking(command, cwd) {
  const run = (words, input) => JSON.parse(execFileSync(command, [...words.split(" "), "--json"], { cwd, input }));
  expect(run("xp black-pudding --game 3.6.7 --kills 21 --cloned").xp).toBe(91);
  const scenario = { version: "3.6.7", hero: { role: "valkyrie", level: 10, hp: 100 }, monsters: [{ name: "newt" }] };
  expect(run("odds - --trials 100", JSON.stringify(scenario)).trials).toBe(100);
}

for (const path of ["/", "/games/net%20hack/tools/"]) {
  test(`the site's archive serves the app from ${path}`, async ({ page, elsewhere }) => {
    const host = await startHost({ folder: await unpack(/^farlook-site/, elsewhere), path });
    await page.goto(`${host.url}#/arena`);
    await expect(page.getByRole("contentinfo")).toContainText("Ready for offline use.");
    host.stop();
    await page.reload();
    expect(await parts(page).settled()).toMatch(/^You win/);
  });
}

test("the command runs from its archive", async ({ elsewhere }) => {
  expectWorking(join(await unpack(/^farlook-\d/, elsewhere), "farlook"), elsewhere);
});

test("the last commit's command installs with cargo install --git", async ({ elsewhere }) => {
  test.setTimeout(900_000);
  execFileSync("cargo", ["install", "--quiet", "--locked", "--git", CHECKOUT.href, "--root", elsewhere, "farlook-cli"], { cwd: elsewhere });
  expectWorking(join(elsewhere, "bin/farlook"), elsewhere);
});
