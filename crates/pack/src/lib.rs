//! Packs the text tables in `crates/engine/data` into bytes, and writes the code that names what is in them.
//!
//! The engine's build script takes all of it. The site's build takes each variant's bytes, to publish as a file.

mod atlas;
mod packer;
mod schema;
mod tsv;

use std::path::Path;

use packer::Packer;
use schema::Table;
use tsv::{Game, camel_case};

/// What the tables become.
pub struct Packed {
    /// The names and contents of the files that the engine includes.
    pub files: Vec<(String, Vec<u8>)>,
    /// Each variant's name, and all its tables.
    pub variants: Vec<(String, Vec<u8>)>,
}

/// Each folder in `data` is a release of NetHack, and each in `data/variants` a variant.
pub fn pack(data: &Path) -> Packed {
    let (releases, variants) = (Game::all_in(data), Game::all_in(&data.join("variants")));
    // The releases come first, so that a variant changes the number of none of their ids and words.
    let games = [&releases[..], &variants].concat();
    let mut packer = Packer::default();
    let mut files = Vec::new();

    let species = ids(&games, &schema::MONSTERS);
    let (released, added) = species.split_at(ids(&releases, &schema::MONSTERS).len());
    let mut code = format!("const RELEASED_IDS: &str = {:?};\n", released.join(" "));
    for (name, table) in
        [("SpeciesId", schema::MONSTERS), ("ItemId", schema::ITEMS), ("ArtifactId", schema::ARTIFACTS)]
    {
        let ids = ids(&games, &table);
        code += &id_enum(name, &ids);
        packer.number_ids(name, ids);
    }
    files.push(("ids.rs".into(), code.into()));

    let mut code = String::new();
    for (name, tables) in [("MONSTERS", &[schema::MONSTERS][..]), ("FIGHT_TABLES", &schema::FIGHT_TABLES)] {
        // The games lie side by side, so that compression finds what they share.
        let (mut bytes, mut ranges) = (Vec::new(), Vec::new());
        for game in &releases {
            let start = bytes.len();
            bytes.extend(packer.pack(game, tables));
            ranges.push((&game.name, start..bytes.len()));
        }
        files.push((format!("{name}.bin"), bytes));
        code += &format!(
            "pub(super) static {name}: Archive = Archive {{
                bytes: include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}.bin\")),
                games: &{ranges:?},
            }};\n"
        );
    }
    let packed = variants.iter().map(|game| {
        let monsters = packer.pack(game, &[schema::MONSTERS]);
        let fight_tables = packer.pack(game, &schema::FIGHT_TABLES);
        (game.name.clone(), packer::sections(&[added.join(" ").as_bytes(), &monsters, &fight_tables]))
    });
    let packed = packed.collect();
    files.push(("packed.rs".into(), (code + &packer.word_lists()).into()));
    files.push(("atlas.rs".into(), atlas::code(&releases, &variants, &species).into()));
    files.push(("list_2001.rs".into(), list_2001(data).into()));
    Packed { files, variants: packed }
}

/// A table's ids across the games, in order of first appearance.
fn ids(games: &[Game], table: &Table) -> Vec<String> {
    let mut ids: Vec<String> = Vec::new();
    for row in games.iter().flat_map(|game| game.rows(table)) {
        if !ids.iter().any(|id| id == row.cell("id")) {
            ids.push(row.cell("id").to_owned());
        }
    }
    ids
}

fn id_enum(name: &str, ids: &[String]) -> String {
    format!(
        "/// An identity that is the same in every game, whatever the name there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::FromRepr)]
        pub enum {name} {{ {} }}
        impl {name} {{ pub const COUNT: usize = {}; }}
        impl Numbered for {name} {{
            fn numbered(number: usize) -> Option<Self> {{ Self::from_repr(number) }}
        }}\n",
        ids.iter().map(|id| camel_case(id)).collect::<Vec<_>>().join(", "),
        ids.len(),
    )
}

fn list_2001(data: &Path) -> String {
    let entry =
        |row: tsv::Row| format!("(SpeciesId::{}, {}),", camel_case(row.cell("id")), row.cell("difficulty"));
    let rows = tsv::read(&data.join("difficulty-list-2001.tsv"));
    format!("&[{}]", rows.into_iter().map(entry).collect::<String>())
}
