//! Adds the pages that need no WebAssembly.
//!
//! crates/html writes them. It is run as a program of its own, so that only a build that has them compiles the engine
//! for this machine too.

use std::{fs, path::Path, process::Command};

use eyre::Result;

use crate::{files, site::join, wasm::run};

/// In the site.
pub const FOLDER: &str = "monster/";
pub const SITEMAP: &str = "sitemap.xml";
/// In style/, in the order of the cascade.
const STYLES: [&str; 5] = ["theme", "layout", "widgets", "monster/facts", "static"];

pub fn add(site: &Path) -> Result<()> {
    let bestiary =
        run(Command::new("cargo").args(["run", "--locked", "--package", "farlook-html", "--"]).arg(site))?;
    let card = files::replace(
        &join("public", &["card"], "js")?,
        r#"{ usualGame: "", games: [], otherNames: {} }"#,
        bestiary.trim(),
    )?;
    let folder = site.join(FOLDER);
    fs::write(folder.join("card.js"), card)?;
    fs::write(folder.join("appearance.js"), join("public", &["appearance"], "js")?)?;
    Ok(fs::write(folder.join("style.css"), join("style", &STYLES, "css")?)?)
}
