// Measures the release build against its targets, and fails if it misses one. docs/performance.md gives the method.
import { startHost } from "../host.js";
import { blocking } from "./blocking.js";
import { frames } from "./frames.js";
import { input } from "./input.js";
import { ranking } from "./ranking.js";
import { size } from "./size.js";
import { speed } from "./speed.js";

const BENCHMARKS = { size, input, frames, blocking, speed, ranking };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const host = await startHost({ compresses: true });
for (const name of names) {
  for await (const { what, value, unit = "", most, least } of BENCHMARKS[name](host)) {
    const isMet = value <= (most ?? Infinity) && value >= (least ?? -Infinity);
    const target = most === undefined ? (least === undefined ? "" : `at least ${least}`) : `at most ${most}`;
    console.log(`${what.padEnd(62)} ${String(Number(value.toFixed(unit ? 1 : 3))).padStart(6)} ${unit.padEnd(3)} ${target}${isMet ? "" : "  MISSED"}`);
    if (!isMet) process.exitCode = 1;
  }
}
host.stop();
