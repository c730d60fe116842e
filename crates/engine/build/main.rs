//! Packs the text tables in `data` into bytes, and writes the enums of their ids. Every folder there is a game.

mod pack;
mod schema;
mod tsv;

use std::{env, fs, path::Path};

use pack::Packer;
use schema::Table;
use tsv::camel_case;

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let write = |file: &str, contents: &[u8]| {
        fs::write(Path::new(&out).join(file), contents).expect("OUT_DIR is writable")
    };

    let mut packer = Packer::default();
    let species = ids(&schema::MONSTERS);
    let id_enums =
        [("SpeciesId", &species), ("ItemId", &ids(&schema::ITEMS)), ("ArtifactId", &ids(&schema::ARTIFACTS))];
    let mut enums = format!("pub(super) const SPECIES_IDS: &str = {:?};\n", species.join(" "));
    for (name, ids) in id_enums {
        packer.number_words(name, ids);
        enums += &format!(
            "/// An identity that is the same in every game, whatever the name there.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub enum {name} {{ {} }}\n",
            ids.iter().map(|id| camel_case(id)).collect::<Vec<_>>().join(", ")
        );
    }
    write("ids.rs", enums.as_bytes());

    let mut code = String::new();
    for (name, tables) in [("MONSTERS", &[schema::MONSTERS][..]), ("FIGHT_TABLES", &schema::FIGHT_TABLES)] {
        // The games lie side by side, so that compression finds what they share.
        let (mut bytes, mut ranges) = (Vec::new(), Vec::new());
        for game in tsv::games_with(tables[0].file) {
            let start = bytes.len();
            tables.iter().for_each(|table| packer.pack(&game, table, &mut bytes));
            ranges.push((game, start..bytes.len()));
        }
        write(&format!("{name}.bin"), &bytes);
        code += &format!(
            "pub(super) static {name}: Archive = Archive {{
                bytes: include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}.bin\")),
                games: &{ranges:?},
            }};\n"
        );
    }
    write("packed.rs", (code + &packer.word_lists()).as_bytes());
    write("list_2001.rs", list_2001().as_bytes());
}

/// A table's ids across the games, in order of first appearance.
fn ids(table: &Table) -> Vec<String> {
    let mut ids: Vec<String> = Vec::new();
    for row in
        tsv::games_with(table.file).iter().flat_map(|game| tsv::read(&format!("{game}/{}", table.file)))
    {
        if !ids.iter().any(|id| id == row.cell("id")) {
            ids.push(row.cell("id").to_owned());
        }
    }
    ids
}

fn list_2001() -> String {
    let entry =
        |row: tsv::Row| format!("(SpeciesId::{}, {}),", camel_case(row.cell("id")), row.cell("difficulty"));
    format!("&[{}]", tsv::read("difficulty-list-2001.tsv").into_iter().map(entry).collect::<String>())
}
