// The `farlook` command, as `make cli` builds it.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../target/release/farlook", import.meta.url));

/** What `farlook wiki` prints, with links to that site. */
export const wikitext = (site, ...words) => execFileSync(PROGRAM, ["wiki", "--site", site, ...words], { encoding: "utf8" }).trimEnd();
