// What a fight costs: in instructions against the real game, in time in the browser against the command, and in memory.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, expect } from "@playwright/test";
import { LAUNCH } from "../app.js";
import { reportRequest, watchWorkers } from "../messages.js";
import { DUELS, asLink, asScenario } from "./duels.js";
import { AFAR, IN_SIGHT, LEVEL } from "./level.js";

const COMMAND = fileURLToPath(new URL("../../target/release/farlook", import.meta.url));
const USUAL = 10_000;
const MANY = 10 * USUAL;
/** The least processor time of so many is the one that other work disturbed least. */
const RUNS = 9;
/** The worker answers with a line of sums for each block of so many fights. */
const BLOCK = 25;
/** The game's count leaves bulk copying out. These make callgrind do the same. */
const NO_COPYING = ["--toggle-collect=*memcpy*", "--toggle-collect=*memmove*", "--collect-atstart=yes"];

const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** `farlook odds` on one thread, under whatever comes before it. */
function odds(duel, trials, before = []) {
  const words = [...before, COMMAND, "odds", "--json", "--trials", String(trials), "-"];
  const { status, stdout, stderr } = spawnSync("bash", ["-c", 'time "$@"', "bash", ...words], {
    input: JSON.stringify(asScenario(duel)),
    env: { ...process.env, RAYON_NUM_THREADS: "1", TIMEFORMAT: "%3U %3S", LC_ALL: "C" },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const { result } = JSON.parse(stdout);
  return { milliseconds: 1000 * (user + system), wins: result.win, turns: result.turns.mean };
}

/** The highest of the numbers that follow `label` in the tool's file. */
function valgrind(tool, label, duel, trials, options = []) {
  const folder = mkdtempSync(join(tmpdir(), "farlook-"));
  try {
    odds(duel, trials, ["valgrind", "--quiet", `--tool=${tool}`, `--${tool}-out-file=${join(folder, tool)}`, ...options]);
    const lines = readFileSync(join(folder, tool), "utf8").split("\n");
    return Math.max(...lines.filter((line) => line.startsWith(label)).map((line) => Number(line.slice(label.length))));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function instructionsAFight(duel, options = []) {
  const [few, many] = [100, 2100].map((trials) => valgrind("callgrind", "summary:", duel, trials, options));
  return (many - few) / 2000;
}

/** The same monster has as many moves a turn on any map, so the cost of its move goes by that of a turn. */
function* onWholeLevel(duel, inRoom) {
  const aTurn = (fight, each) => each / odds(fight, 2100).turns;
  for (const tactic of ["stand", "chase"]) {
    const fight = { ...duel, map: LEVEL, hero: { ...duel.hero, tactic }, monster: { ...duel.monster, at: AFAR } };
    const value = aTurn(fight, instructionsAFight(fight)) / aTurn(duel, inRoom);
    yield { what: `  each of its moves on a whole level against that, with the tactic ${tactic}`, value, unit: "×", most: 2 };
  }
  // The app's hero also has to see the monster, so that one starts in the hero's room.
  const played = { ...duel, as_played: true, hero: { ...duel.hero, tactic: "chase" } };
  const across = { ...played, map: LEVEL, monster: { ...duel.monster, at: IN_SIGHT } };
  const [near, far] = [played, across].map((fight) => aTurn(fight, instructionsAFight(fight)));
  yield { what: "  the same for a chase as it is played, against such a duel in the room", value: far / near, unit: "×", most: 2 };
}

function* instructions() {
  const [strict, alike] = [[], []];
  for (const duel of DUELS) {
    const [each, lessCopying] = [instructionsAFight(duel), instructionsAFight(duel, NO_COPYING)];
    strict.push(duel.inGame / each);
    alike.push(duel.inGame / lessCopying);
    yield { what: `Instructions a fight: ${duel.monster.name}`, value: Math.round(each) };
    yield { what: "  times fewer than NetHack 5.0.0", value: strict.at(-1), unit: "×" };
    yield { what: "  less bulk copying, as the game's are counted", value: Math.round(lessCopying) };
    yield { what: "  times fewer than NetHack 5.0.0, like for like", value: alike.at(-1), unit: "×" };
    yield* onWholeLevel(duel, each);
  }
  yield { what: "Times fewer instructions than NetHack 5.0.0, geometric mean", value: geometricMean(strict), unit: "×", least: 10 };
  yield { what: "  like for like", value: geometricMean(alike), unit: "×", least: 20 };
}

/** The bytes of the `Request::Report` that the arena sends for a duel. */
async function requestFor(browser, host, duel) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(watchWorkers);
  await page.goto(`${host.url}${asLink(duel)}`);
  const bytes = await reportRequest(page);
  await page.close();
  return bytes;
}

/** The shipped module, on a page that runs nothing else. It is asked for the usual number of fights at a time. */
async function openModule(browser, host) {
  const requests = new Map();
  for (const duel of DUELS) requests.set(duel, await requestFor(browser, host, duel));
  const page = await browser.newPage();
  await page.route(`${host.url}bare`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${host.url}bare`);
  const module = await page.evaluateHandle(async () => {
    const index = new DOMParser().parseFromString(await (await fetch("./")).text(), "text/html");
    const { script, wasm } = index.querySelector('meta[name="farlook-worker"]').dataset;
    const { default: start, run } = await import(new URL(script, location.href));
    return { run, memory: (await start({ module_or_path: wasm })).memory };
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const clock = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  // Postcard writes a variant's number and then its fields. A number has seven bits to a byte, and a signed one is doubled.
  const play = ({ run, memory }, [report, blocks, step]) => {
    const [BLOCKS_VARIANT, FIGURES, WINS] = [1, 9, 1];
    const encode = (number) => (number < 128 ? [number] : [128 + (number % 128), ...encode(number >> 7)]);
    let wins = 0;
    for (let from = 0; from < blocks; from += step) {
      // `Request::Blocks` has a report's fields, and then its range and a count of moves.
      const reply = run(Uint8Array.from([BLOCKS_VARIANT, ...report.slice(1), ...encode(from), ...encode(from + step), 0]), Infinity);
      const starts = [...reply.keys()].filter((at) => at === 0 || reply[at - 1] < 128);
      const [, , ...sums] = starts.map((at, index) => reply.subarray(at, starts[index + 1]).reduceRight((sum, byte) => 128 * sum + (byte % 128), 0));
      for (let at = WINS; at < sums.length; at += FIGURES) wins += sums[at] / 2;
    }
    return { wins, bytes: memory.buffer.byteLength };
  };
  return async (duel, trials) => {
    const start = await clock();
    const played = await module.evaluate(play, [requests.get(duel), trials / BLOCK, USUAL / BLOCK]);
    return { ...played, milliseconds: (await clock()) - start };
  };
}

/** The two take turns, so that a slow minute slows both. */
async function leastTimes(inBrowser, duel) {
  const least = { [USUAL]: { native: Infinity, browser: Infinity }, [MANY]: { native: Infinity, browser: Infinity } };
  for (let run = 0; run < RUNS; run += 1) {
    for (const trials of [USUAL, MANY]) {
      const played = { native: odds(duel, trials), browser: await inBrowser(duel, trials) };
      expect(played.browser.wins, "the two play the same fights").toBe(played.native.wins);
      for (const side in played) least[trials][side] = Math.min(least[trials][side], played[side].milliseconds);
    }
  }
  return least;
}

async function* times(browser, host) {
  const inBrowser = await openModule(browser, host);
  const all = [];
  for (const duel of DUELS) {
    const least = await leastTimes(inBrowser, duel);
    all.push(least);
    yield { what: `10,000 duels in the browser: ${duel.monster.name}`, value: least[USUAL].browser, unit: "ms", most: 100 };
    yield { what: "  browser against native, over 100,000", value: least[MANY].browser / least[MANY].native, most: 2 };
  }
  for (const side of ["native", "browser"]) {
    const growth = geometricMean(all.map((least) => least[MANY][side] / least[USUAL][side]));
    yield { what: `Time for ten times the fights, ${side}`, value: growth, unit: "×", most: 11.5 };
  }
}

/** On the duel whose outcomes spread widest. */
async function* memory(browser, host) {
  const duel = DUELS.at(-1);
  const inBrowser = await openModule(browser, host);
  const sizes = {
    "The command's peak heap": [USUAL, MANY].map((trials) => valgrind("massif", "mem_heap_B=", duel, trials)),
    "The WebAssembly memory": [(await inBrowser(duel, USUAL)).bytes, (await inBrowser(duel, MANY)).bytes],
  };
  for (const [what, [usual, many]] of Object.entries(sizes)) {
    yield { what: `${what} for 10,000 fights`, value: usual / 1000, unit: "KB" };
    yield { what: "  for ten times as many, against that", value: many / usual, most: 1.05 };
  }
}

export async function* speed(host) {
  yield* instructions();
  const browser = await chromium.launch(LAUNCH);
  try {
    yield* times(browser, host);
    yield* memory(browser, host);
  } finally {
    await browser.close();
  }
}
