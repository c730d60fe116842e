//! The engine's top-level modules depend one way.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each module may use only those before it.
const LAYERS: [&str; 14] = [
    "words", "dice", "tally", "slices", "sorting", "tables", "game", "map", "fault", "parse", "formula",
    "scenario", "kit", "fight",
];

/// The source files at or under `path`, without those of tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first name of each path that starts with `crate::`, in a group too.
fn used_by(code: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    for rest in code.split("crate::").skip(1) {
        starts.push(rest);
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(rest[at + 1..].trim_start()),
                _ => {}
            }
        }
    }
    let names = starts.into_iter().filter_map(|it| it.split(|letter: char| !letter.is_alphanumeric()).next());
    names.filter(|name| !name.is_empty()).map(|name| if name == "Version" { "game" } else { name }).collect()
}

#[test]
fn a_module_uses_only_the_layers_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |name: &str| {
        LAYERS.iter().position(|it| *it == name).unwrap_or_else(|| panic!("give {name} its place in LAYERS"))
    };
    let mut upward = Vec::new();
    for file in sources(&root).into_iter().filter(|file| !file.ends_with("lib.rs")) {
        let top = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap());
        let own = layer(top.file_stem().unwrap().to_str().unwrap());
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let above = used_by(code).into_iter().filter(|name| layer(name) > own);
        upward.extend(above.map(|name| format!("{} uses {name}", file.display())));
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn paths_are_found_inside_groups() {
    let code = "use crate::{Version, fight::{Who, kit}, map};\nfn f() { crate::dice::g(a, b) }";
    assert_eq!(used_by(code), ["game", "fight", "map", "dice"]);
}
