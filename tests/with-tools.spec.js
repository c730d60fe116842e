// scripts/with-tools on machines made of fake tools. Nothing is downloaded, and no browser is opened.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseEnv } from "node:util";
import { expect, test } from "@playwright/test";

const SCRIPTS = fileURLToPath(new URL("../scripts", import.meta.url));
const { RUST, TRUNK, BINARYEN, WASM_BINDGEN } = parseEnv(readFileSync(join(SCRIPTS, "versions.env"), "utf8"));
const REPORT = 'echo "$(rustc --version), $(cargo --version), $(trunk --version), $(wasm-opt --version)"';

const rustc = (version) => `
  root=$(dirname "$(dirname "$0")")
  case "$*" in --version) echo "rustc ${version}";; *sysroot) echo "$root";; *) echo "$root/wasm";; esac`;

const cargo = (version) => `
  case "$*" in
    --version) echo "cargo ${version}";;
    install*trunk@*)
      echo "trunk with$CFLAGS" >> "$HOME/installed"
      mkdir -p "$FARLOOK_TOOLS/trunk/bin" && cp "$HOME/new/trunk" "$FARLOOK_TOOLS/trunk/bin";;
  esac`;

const RUSTUP = `
  case "$*" in
    "toolchain install"*) echo rust >> "$HOME/installed"; cp -R "$HOME/new/rust" "$HOME/rustup";;
    "toolchain list") [ -d "$HOME/rustup" ] && echo ${RUST}-host;;
    which*) for tool; do :; done; echo "$HOME/rustup/bin/$tool";;
    "target add"*) mkdir -p "$HOME/rustup/wasm";;
  esac`;

const CONDA = `
  echo "conda $(basename "$5")" >> "$HOME/installed"
  mkdir -p "$5/bin" && cp "$HOME/new/wasm-opt" "$5/bin"`;

const CURL = 'for address; do :; done; basename "$address" >> "$HOME/installed"';
const TAR = 'mkdir -p "$4/bin" && cp "$HOME/new/wasm-opt" "$4/bin"';

/** A machine whose own tools come first on the PATH. Returns what runs the script there. */
function machine({ rust = "1.90.0", hasTarget = true, trunk = TRUNK, wasmOpt = BINARYEN, installers = { rustup: RUSTUP } }) {
  const HOME = test.info().outputPath();
  const tools = {
    "usr/bin/cc": "",
    "usr/bin/rustc": rustc(rust),
    "usr/bin/cargo": cargo(rust),
    "usr/bin/trunk": `echo trunk ${trunk}`,
    "usr/bin/wasm-opt": `echo wasm-opt version ${wasmOpt}`,
    "usr/bin/wasm-bindgen": `echo wasm-bindgen ${WASM_BINDGEN}`,
    "new/rust/bin/rustc": rustc(RUST),
    "new/rust/bin/cargo": cargo(RUST),
    "new/trunk": `echo trunk ${TRUNK}`,
    "new/wasm-opt": `echo wasm-opt version ${BINARYEN}`,
    ...Object.fromEntries(Object.entries(installers).map(([name, script]) => [`.cargo/bin/${name}`, script])),
  };
  for (const [path, script] of Object.entries(tools)) {
    mkdirSync(dirname(join(HOME, path)), { recursive: true });
    writeFileSync(join(HOME, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  if (hasTarget) mkdirSync(join(HOME, "usr/wasm"));
  for (const name of ["bash", "basename", "cp", "dirname", "grep", "mkdir", "uname"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(HOME, "usr/bin", name));
  }
  const env = { HOME, PATH: join(HOME, "usr/bin"), FARLOOK_TOOLS: join(HOME, "tools") };
  return () => {
    writeFileSync(join(HOME, "installed"), "");
    const { stdout, stderr } = spawnSync(join(SCRIPTS, "with-tools"), ["web,lint", "bash", "-c", REPORT], { env, encoding: "utf8" });
    return { used: stdout.trim(), installed: readFileSync(join(HOME, "installed"), "utf8").trim(), stderr };
  };
}

test("tools that will do are used as they are", () => {
  const used = `rustc 1.90.0, cargo 1.90.0, trunk ${TRUNK}, wasm-opt version 130`;
  expect(machine({ wasmOpt: 130 })()).toEqual({ used, installed: "", stderr: "" });
});

for (const own of [{ rust: "1.63.0" }, { rust: "1.200.0" }, { rust: "1.90.0-nightly" }, { hasTarget: false }]) {
  test(`a system's Rust with ${JSON.stringify(own)} gives way to rustup's, which is installed once`, () => {
    const run = machine(own);
    for (const installed of ["rust", ""]) expect(run()).toMatchObject({ installed, used: expect.stringContaining(`rustc ${RUST}, cargo ${RUST}`) });
  });
}

test("another Trunk gives way to one that GCC 16 can build", () => {
  const run = machine({ trunk: "0.17.5" });
  const used = expect.stringContaining(`trunk ${TRUNK}`);
  expect(run()).toMatchObject({ used, installed: expect.stringMatching(/^trunk with -D\w+_AVX512VNNI -D\w+_VPCLMULQDQ$/) });
  expect(run()).toMatchObject({ used, installed: "" });
});

test("without conda, the wasm-opt that works is downloaded, once", () => {
  const run = machine({ wasmOpt: 108, installers: { curl: CURL, tar: TAR } });
  const used = expect.stringContaining(`wasm-opt version ${BINARYEN}`);
  expect(run()).toMatchObject({ used, installed: expect.stringMatching(new RegExp(`^binaryen-version_${BINARYEN}-\\w+-\\w+.tar.gz$`)) });
  expect(run()).toMatchObject({ used, installed: "" });
});

test("with conda, an old wasm-opt gives way to conda's", () => {
  const run = machine({ wasmOpt: 108, installers: { micromamba: CONDA } });
  for (const installed of ["conda binaryen", ""]) expect(run()).toMatchObject({ installed, used: expect.stringContaining(`wasm-opt version ${BINARYEN}`) });
});

test("with no installer, a Rust that will not do is named", () => {
  expect(machine({ rust: "1.63.0", installers: {} })()).toMatchObject({ used: "", stderr: expect.stringContaining(`to ${RUST} is missing`) });
});
