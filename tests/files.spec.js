// The files that are published.
import { readFile, readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "./app.js";
import { DIST } from "./host.js";

const read = (name) => readFile(join(DIST, name));
const originals = async () => (await readdir(DIST, { recursive: true })).filter((name) => name.includes(".") && !/\.(gz|br|png)$/.test(name));

test("no file names a folder of the machine that built it", async () => {
  const folders = [`${dirname(DIST)}/`, `${homedir()}/`, "/.cargo/", "/.rustup/", "registry/src/"];
  for (const name of await originals()) {
    const bytes = await read(name);
    expect(folders.filter((folder) => bytes.includes(folder)), name).toEqual([]);
  }
});

test("each file has a gzip and a Brotli copy", async () => {
  for (const name of await originals()) {
    const copies = [gunzipSync(await read(`${name}.gz`)), brotliDecompressSync(await read(`${name}.br`))];
    const bytes = await read(name);
    expect(copies.map((copy) => copy.equals(bytes)), name).toEqual([true, true]);
  }
});
