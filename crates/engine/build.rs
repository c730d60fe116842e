//! Packs the text tables in `data`, for `src/tables` to include.

use std::{env, fs, path::Path};

fn main() {
    // The page's copy is built for size, and must not grow by what is inlined for the workers and the command.
    println!("cargo::rustc-check-cfg=cfg(for_speed)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "3") {
        println!("cargo::rustc-cfg=for_speed");
    }
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let write = |file: &str, contents: &[u8]| {
        fs::write(Path::new(&out).join(file), contents).expect("OUT_DIR is writable")
    };
    let packed = farlook_pack::pack(Path::new("data"));
    packed.files.iter().for_each(|(file, contents)| write(file, contents));

    // WebAssembly is downloaded, so it is handed a variant's tables only when they are wanted.
    let is_downloaded = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let mut built_in = String::new();
    for (name, bytes) in packed.variants.iter().filter(|_| !is_downloaded) {
        write(&format!("{name}.bin"), bytes);
        built_in += &format!("({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}.bin\"))),");
    }
    write("variants.rs", format!("&[{built_in}]").as_bytes());
}
