//! Writes the static pages into a site's folder, for crates/xtask, and prints the `BESTIARY` of public/card.js.

use std::{env, fs, path::Path, process::ExitCode};

use farlook_engine::Version;
use farlook_html::site::{self, SiteAddress};
use serde_json::json;

const ADDRESS: &str = "FARLOOK_SITE";

fn write_pages() -> Result<(), String> {
    let folder = env::args_os().nth(1).ok_or("Usage: farlook-html FOLDER")?;
    let address = env::var_os(ADDRESS).filter(|text| !text.is_empty());
    let address: Option<SiteAddress> = address
        .map(|text| text.to_string_lossy().parse())
        .transpose()
        .map_err(|fault| format!("{ADDRESS}: {fault}"))?;
    for (path, text) in site::files(address.as_ref()) {
        let path = Path::new(&folder).join(path);
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(&path, text))
            .map_err(|fault| format!("cannot write {}: {fault}", path.display()))?;
    }
    println!(
        "{}",
        json!({ "usualGame": Version::default().name(), "games": Version::ALL.map(Version::name), "otherNames": site::other_names() })
    );
    Ok(())
}

fn main() -> ExitCode {
    match write_pages() {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("{fault}");
            ExitCode::FAILURE
        }
    }
}
