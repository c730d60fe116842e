//! Adds the code and the styles to what Trunk has staged, and names them in the page.
//!
//! Each file is named by its content, so the page alone decides which build runs, and two builds never mix.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use eyre::Result;

use crate::{
    chunks::{Chunk, pieces_of},
    comments, files, pages,
    wasm::{self, Module, PAGE_SCRIPT},
};

/// In style/, in the order of the cascade. The styles of parts come after them.
const STYLES: [&str; 6] = ["theme", "layout", "widgets", "shell", "pages", "embed"];
/// In public/, each after those that it imports.
const SCRIPTS: [&str; 10] =
    ["download", "parts", "tables", "workers", "boot", "frame", "navigation", "toasts", "offline", "install"];

/// The name of each file of a variant's tables begins with this.
pub const TABLES: &str = "tables-";

/// Trunk runs this in the root of the checkout.
pub fn assemble(site: &Path) -> Result<()> {
    // This goes first, so that a mistake in the site's address is told at once.
    if !wasm::is_draft() || env::var_os("FARLOOK_PAGES").is_some() {
        pages::add(site)?;
    }
    let (mut app, chunks) = wasm::build_app()?;

    let script = add(site, "page", ".js", page_script(&chunks)?.as_bytes())?;
    // wasm-bindgen uses both kinds of quotes. Its table of imports keeps the old name, which the module has too.
    for quote in ['"', '\''] {
        let [old, new] = [PAGE_SCRIPT, &script].map(|name| format!("from {quote}{name}{quote}"));
        app.script = files::replace(&app.script, &old, &new)?;
    }
    let names = [
        ("STYLE_FILE", add(site, "page", ".css", join("style", &STYLES, "css")?.as_bytes())?),
        ("SCRIPT_FILE", script),
        (
            "ODDS_WORKER_FILE",
            add(site, "odds-worker", ".js", join("public", &["odds-worker"], "js")?.as_bytes())?,
        ),
        ("APP_MODULE", add_app(site, &app)?),
        (r#"<meta name="farlook-part" />"#, add_parts(site, &chunks)?),
        (r#"<meta name="farlook-tables" />"#, add_tables(site)?),
    ];

    let mut page = files::read_text(&site.join("index.html"))?;
    for (placeholder, name) in names {
        page = files::replace(&page, placeholder, &name)?;
    }
    Ok(fs::write(site.join("index.html"), page)?)
}

/// Writes a file, and returns its address.
fn add(site: &Path, stem: &str, ending: &str, content: &[u8]) -> Result<String> {
    let name = format!("{stem}-{}{ending}", files::short_hash(content));
    fs::write(site.join(&name), content)?;
    Ok(format!("./{name}"))
}

/// Returns the address of both files, without their endings.
fn add_app(site: &Path, module: &Module) -> Result<String> {
    let name =
        format!("farlook-app-{}", files::short_hash(&[module.script.as_bytes(), &module.wasm].concat()));
    fs::write(site.join(format!("{name}.js")), &module.script)?;
    fs::write(site.join(format!("{name}_bg.wasm")), &module.wasm)?;
    Ok(format!("./{name}"))
}

/// Returns the tags that tell public/parts.js which files each part needs.
fn add_parts(site: &Path, chunks: &[Chunk]) -> Result<String> {
    let mut tags = Vec::new();
    for chunk in chunks {
        let address =
            add(site, &format!("farlook-{}", chunk.owner().unwrap_or("shared")), ".wasm", &chunk.wasm)?;
        let parts: Vec<&str> = chunk.parts.iter().map(String::as_str).collect();
        tags.push(format!(
            r#"<meta name="farlook-part" content="{}" data-wasm="{address}">"#,
            parts.join(" ")
        ));
    }
    tags.extend(add_part_styles(site)?);
    Ok(tags.join("\n    "))
}

/// Returns the tags that tell public/tables.js which file each variant has.
fn add_tables(site: &Path) -> Result<String> {
    let tag = |(game, bytes): (String, Vec<u8>)| {
        let (address, integrity) =
            (add(site, &format!("{TABLES}{game}"), ".bin", &bytes)?, files::integrity(&bytes));
        Ok(format!(
            r#"<meta name="farlook-tables" content="{game}" data-file="{address}" data-integrity="{integrity}">"#
        ))
    };
    let variants = farlook_pack::pack(Path::new("crates/engine/data")).variants;
    Ok(variants.into_iter().map(tag).collect::<Result<Vec<_>>>()?.join("\n    "))
}

/// Each folder in style/ is one file, for the parts that it is named after: `arena`, or `arena+hero`. Their
/// pieces get it too.
fn add_part_styles(site: &Path) -> Result<Vec<String>> {
    let mut folders: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let names = files::list(Path::new("style"))?;
    for (folder, stem) in names.iter().filter_map(|name| name.strip_suffix(".css")?.split_once('/')) {
        folders.entry(folder).or_default().push(stem);
    }
    let tag = |(folder, stems): (&str, Vec<&str>)| {
        let style = join(&format!("style/{folder}"), &stems, "css")?;
        let address = add(site, &folder.replace('+', "-"), ".css", style.as_bytes())?;
        let parts: Vec<_> =
            folder.split('+').flat_map(|part| [part].into_iter().chain(pieces_of(part))).collect();
        let parts = parts.join(" ");
        Ok(format!(r#"<meta name="farlook-part" content="{parts}" data-style="{address}">"#))
    };
    folders.into_iter().map(tag).collect()
}

/// Small files compress far better as one.
pub fn join(folder: &str, stems: &[&str], extension: &str) -> Result<String> {
    let read =
        |stem| Ok(comments::strip(&files::read_text(Path::new(&format!("{folder}/{stem}.{extension}")))?));
    stems.iter().map(read).collect()
}

/// The page's scripts as one module, in which they share a scope and need no imports. The app imports from it a
/// loader for each part, by the name that `#[wasm_split]` gives it.
fn page_script(chunks: &[Chunk]) -> Result<String> {
    let joined = join("public", &SCRIPTS, "js")?;
    let code = joined.split_inclusive('\n').filter(|line| !line.starts_with("import {")).map(str::to_owned);
    let parts: BTreeSet<&String> = chunks.iter().flat_map(|chunk| &chunk.parts).collect();
    let loader = |part| format!("export const __wasm_split_load_{part} = loaderOf(\"{part}\");\n");
    Ok(code.chain(parts.into_iter().map(loader)).collect())
}
