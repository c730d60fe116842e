// The files that are published.
import { statSync } from "node:fs";
import { readFile, readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "./app.js";
import { DIST } from "./host.js";

const read = (name) => readFile(join(DIST, name));
const originals = async () => (await readdir(DIST, { recursive: true })).filter((name) => statSync(join(DIST, name)).isFile() && !/\.(gz|br|png)$/.test(name));

test("no file names a folder of the machine that built it", async () => {
  const folders = [`${dirname(DIST)}/`, `${homedir()}/`, "/.cargo/", "/.rustup/", "registry/src/"];
  for (const name of await originals()) {
    const bytes = await read(name);
    expect(folders.filter((folder) => bytes.includes(folder)), name).toEqual([]);
  }
});

test("the app has no source file's name, which only a panic's message would need", async () => {
  for (const name of (await originals()).filter((name) => /^farlook-(?!worker).*\.wasm$/.test(name))) {
    expect((await read(name)).toString("latin1").match(/farlook\S*\.rs|crates\/\S*\.rs|src\/pages\S*\.rs/g), name).toBeNull();
  }
});

test("each file has a gzip and a Brotli copy", async () => {
  for (const name of await originals()) {
    const copies = [gunzipSync(await read(`${name}.gz`)), brotliDecompressSync(await read(`${name}.br`))];
    const bytes = await read(name);
    expect(copies.map((copy) => copy.equals(bytes)), name).toEqual([true, true]);
  }
});
