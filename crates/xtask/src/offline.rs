//! Tells the page and the service worker which build they belong to, and which files it has.

use std::{fs, path::Path};

use eyre::{OptionExt, Result};
use serde_json::{Map, json};

use crate::{files, pages, site::TABLES};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

/// Whether the service worker keeps the file. It keeps no script for other sites, static page or compressed copy.
fn is_saved(name: &str) -> bool {
    let is_for_other_sites = name == "embed.js" || name.starts_with("wiki/");
    let is_static = name.starts_with(pages::FOLDER) || name == pages::SITEMAP;
    !(name == SERVICE_WORKER
        || is_for_other_sites
        || is_static
        || name.ends_with(".gz")
        || name.ends_with(".br"))
}

/// A site can be sealed again after a change to its files.
pub fn seal(site: &Path) -> Result<()> {
    let saved: Vec<String> = files::list(site)?.into_iter().filter(|name| is_saved(name)).collect();
    let (page, worker) = (site.join(PAGE), site.join(SERVICE_WORKER));

    let mut everything = files::read(&worker)?;
    for name in &saved {
        everything.extend(files::read(&site.join(name))?);
    }
    let id = files::short_hash(&everything);
    fs::write(&page, fill(&files::read_text(&page)?, r#"name="farlook-build" content=""#, '"', &id)?)?;

    let (mut hashes, mut tables) = (Map::new(), Map::new());
    for name in saved {
        let hash = files::sha256(&files::read(&site.join(&name))?);
        let list = if name.starts_with(TABLES) { &mut tables } else { &mut hashes };
        list.insert(name, hash.into());
    }
    let build = json!({ "id": id, "files": hashes, "tables": tables }).to_string();
    Ok(fs::write(&worker, fill(&files::read_text(&worker)?, "const BUILD = ", ';', &build)?)?)
}

/// Puts `value` in place of what stands between `opening` and the next `closing`.
fn fill(text: &str, opening: &str, closing: char, value: &str) -> Result<String> {
    let (before, after) = text
        .split_once(opening)
        .and_then(|(before, rest)| Some((before, rest.split_once(closing)?.1)))
        .ok_or_eyre(format!("found no {opening:?} to fill in"))?;
    Ok(format!("{before}{opening}{value}{closing}{after}"))
}
