//! Builds the app: cargo, the split into parts, wasm-bindgen and wasm-opt.
//!
//! Trunk would run three of these itself, but the split must come between cargo and wasm-bindgen, where it has no hook.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use eyre::{OptionExt, Result, WrapErr, ensure};
use serde_json::Value;
use wasm_split_cli_support::{Options, transform};

use crate::{
    chunks::{self, Chunk},
    comments, files, panics, trim,
};

/// The name by which the Rust code imports the page's script, before that is named by its content.
pub const PAGE_SCRIPT: &str = "./page.js";
/// What rustc uses. wasm-opt cannot tell, because a part does not list them.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// `make serve` sets this, for a build that is several times quicker, and far too large to publish.
pub fn is_draft() -> bool {
    env::var_os("FARLOOK_DRAFT").is_some()
}

/// A WebAssembly module, and the script that starts it.
pub struct Module {
    pub script: String,
    pub wasm: Vec<u8>,
}

/// The app's main module, and the rest of its code.
pub fn build_app() -> Result<(Module, Vec<Chunk>)> {
    let linked = link()?;
    let (folder, input) =
        (work_folder(&linked)?, trim::drop_stream_classes(&panics::silence(&files::read(&linked)?)?)?);
    let main = folder.join("main.wasm");

    let mut options = Options::new(&input);
    options.output_dir = &folder;
    options.main_out_path = &main;
    options.link_name = PAGE_SCRIPT;
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (part, names) in transform(options)?.prefetch_map {
        names.into_iter().for_each(|name| _ = users.entry(name).or_default().insert(part.clone()));
    }

    let read = |(name, parts)| Ok(Chunk { parts, wasm: files::read(&folder.join(format!("{name}.wasm")))? });
    let mut chunks = chunks::pack(users.into_iter().map(read).collect::<Result<_>>()?)?;
    for chunk in &mut chunks {
        let packed = folder.join("packed.wasm");
        fs::write(&packed, &chunk.wasm)?;
        chunk.wasm = optimize(&packed)?;
    }
    Ok((bind(&main, &folder)?, chunks))
}

/// Compiles the app, and returns where the module is.
fn link() -> Result<PathBuf> {
    let messages = run(Command::new("cargo")
        .args(["rustc", "--locked", "--message-format=json-render-diagnostics", "--package", "farlook-app"])
        .args(["--target", "wasm32-unknown-unknown", "--profile", if is_draft() { "draft" } else { "web" }])
        // The splitter follows the relocations to find what each part uses.
        .args(["--", "-Clink-arg=--emit-relocs"]))?;
    let messages: Vec<Value> = messages.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let built = messages.iter().filter_map(|message| message["filenames"].as_array()).flatten();
    let module = built.filter_map(Value::as_str).rfind(|file| file.ends_with(".wasm"));
    Ok(module.ok_or_eyre("cargo linked no WebAssembly")?.into())
}

/// An empty folder beside the module. What is left in it keeps the functions' names, for profiling.
fn work_folder(linked: &Path) -> Result<PathBuf> {
    let folder = linked.with_extension("steps");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    Ok(folder)
}

fn bind(wasm: &Path, folder: &Path) -> Result<Module> {
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--omit-default-module-path", "--out-name=bound"])
        // The parts import the main module's table and stack pointer, which would otherwise be dropped.
        .args(["--keep-lld-exports", "--out-dir"])
        .args([folder, wasm]))?;
    let mut script = comments::strip(&files::read_text(&folder.join("bound.js"))?);
    let wasm = trim::shorten_imports(&optimize(&folder.join("bound_bg.wasm"))?, &mut script)?;
    Ok(Module { script, wasm })
}

fn optimize(wasm: &Path) -> Result<Vec<u8>> {
    if is_draft() {
        return files::read(wasm);
    }
    let optimized = wasm.with_extension("opt.wasm");
    run(Command::new("wasm-opt")
        // Rebuilding the control flow, with a second round to tidy up, saves half a percent.
        .args(["--flatten", "--rereloop", "-Oz", "-Oz"])
        // These remove repetition that gzip removes more cheaply.
        .args(["--skip-pass=merge-similar-functions", "--skip-pass=local-cse"])
        // A browser compiles a function whole on its first call, so inlining each that has one caller makes long tasks.
        .arg("--one-caller-inline-max-function-size=0")
        // The first kilobyte is the far end of the stack, so offsets can be folded into loads and stores.
        .arg("--low-memory-unused")
        .args(FEATURES)
        // Functions with like names have like code, which compresses best side by side.
        .arg("--reorder-functions-by-name")
        .args(["--strip-debug", "--strip-producers", "--strip-target-features", "--output"])
        .args([&optimized, wasm]))?;
    files::read(&optimized)
}

/// Returns what the command printed.
pub fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().wrap_err_with(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}
