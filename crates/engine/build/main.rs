//! Turns the tables in `data/` into Rust statics, so that nothing is parsed at start-up.

mod gear;
mod monsters;
mod table;

use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    for (file, code) in [
        ("species_ids.rs", monsters::ids()),
        ("bestiaries.rs", monsters::bestiaries()),
        ("list_2001.rs", monsters::list_2001()),
        ("item_ids.rs", gear::item_ids()),
        ("items.rs", gear::items()),
        ("characters.rs", gear::characters()),
    ] {
        fs::write(Path::new(&out).join(file), code).expect("OUT_DIR is writable");
    }
}
