//! The steps of the site's build that Trunk cannot take. Run it as `cargo xtask`.

mod chunks;
mod comments;
mod compress;
mod files;
mod merge;
mod offline;
mod pages;
mod panics;
mod site;
mod trim;
mod wasm;

use std::{env, path::Path};

use eyre::{Result, WrapErr, bail};

const USAGE: &str = "Usage: cargo xtask STEP
  site             Trunk's hook: adds the code, styles and static pages to the staging folder, and seals it
  seal FOLDER      Writes a site's build id, and the list of its files for offline use
  compress FOLDER  Puts a .gz and a .br copy beside each file that gains by it";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["site"] => {
            let staging =
                env::var("TRUNK_STAGING_DIR").wrap_err("this step is for Trunk: run `make dist`")?;
            site::assemble(Path::new(&staging))?;
            offline::seal(Path::new(&staging))
        }
        ["seal", folder] => offline::seal(Path::new(folder)),
        ["compress", folder] => compress::add_copies(Path::new(folder)),
        _ => bail!(USAGE),
    }
}
