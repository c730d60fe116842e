//! What can be known of a variant without its tables: which monsters, items, names and words it has.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    schema::{ARTIFACTS, ITEMS, MONSTERS},
    tsv::{EMPTY, Game, Row, camel_case},
};

/// Each vocabulary that a variant can add to, with its column and its place among a value's parts.
const VOCABULARIES: [(&str, &str, usize); 6] = [
    ("Class", "class", 0),
    ("AttackKind", "attacks", 0),
    ("Damage", "attacks", 1),
    ("Resistance", "resistances", 0),
    ("Generation", "generation", 0),
    ("Flag", "flags", 0),
];

/// The code that `src/tables/atlas.rs` includes. `ids` are in the order of their numbers.
pub fn code(releases: &[Game], variants: &[Game], ids: &[String]) -> String {
    let items = item_names(&[releases, variants].concat());
    let released: Vec<Row> = releases.iter().flat_map(|game| game.rows(&MONSTERS)).collect();
    let variants: Vec<(&str, Vec<Row>)> = variants.iter().map(|it| (&*it.name, it.rows(&MONSTERS))).collect();
    let members: Vec<_> =
        variants.iter().map(|(name, rows)| format!("({name:?}, {:?})", bits(rows, ids))).collect();
    let mut code = format!(
        "static MEMBERS: [(&str, [u8; {}]); {}] = [{}];\nconst NAMES: &str = {:?};\n",
        ids.len().div_ceil(8),
        members.len(),
        members.join(", "),
        names(&released, &variants),
    );
    code += &items;
    for (vocabulary, column, part) in VOCABULARIES {
        let known = words(&released, column, part);
        let added = variants.iter().map(|(name, rows)| {
            let added = &words(rows, column, part) - &known;
            let members: Vec<_> = added.iter().map(|word| format!("Self::{}", camel_case(word))).collect();
            format!("({name:?}, enum_set!({})),", members.join(" | "))
        });
        code += &format!(
            "impl TableWord for {vocabulary} {{ const ADDED: &[(&str, EnumSet<Self>)] = &[{}]; }}\n",
            added.collect::<String>()
        );
    }
    code
}

fn bits(rows: &[Row], ids: &[String]) -> Vec<u8> {
    let has = |id: &String| u8::from(rows.iter().any(|row| row.cell("id") == id));
    ids.chunks(8).map(|eight| eight.iter().rfold(0, |byte, id| byte << 1 | has(id))).collect()
}

/// A line for each name that no release gives that id: the id, a bit for each variant, and the name unless the id spells it.
fn names(released: &[Row], variants: &[(&str, Vec<Row>)]) -> String {
    let known: BTreeSet<_> = released.iter().map(|row| (row.cell("id"), row.cell("name"))).collect();
    let mut added: BTreeMap<_, u32> = BTreeMap::new();
    for (index, (_, rows)) in variants.iter().enumerate() {
        for key in rows.iter().map(|row| (row.cell("id"), row.cell("name"))).filter(|it| !known.contains(it))
        {
            *added.entry(key).or_default() |= 1 << index;
        }
    }
    let line = |((id, name), games): ((&str, &str), u32)| {
        format!("{id}\t{games}\t{}\n", if name == id.replace('-', " ") { "" } else { name })
    };
    added.into_iter().map(line).collect()
}

/// A line for each item or artifact on which the games differ, with its name in each game, or an empty cell.
fn item_names(games: &[Game]) -> String {
    let games: Vec<_> = games.iter().filter(|game| game.has(&ITEMS)).collect();
    let mut names: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (column, game) in games.iter().enumerate() {
        for row in [ITEMS, ARTIFACTS].iter().flat_map(|table| game.rows(table)) {
            let cells =
                names.entry(row.cell("id").into()).or_insert_with(|| vec![String::new(); games.len()]);
            cells[column] = row.cell("name").into();
        }
    }
    let differing = names.into_values().filter(|cells| cells.iter().any(|it| *it != cells[0]));
    format!(
        "const ITEM_GAMES: &[&str] = &{:?};\nconst ITEM_NAMES: &str = {:?};\n",
        games.iter().map(|game| &game.name).collect::<Vec<_>>(),
        differing.map(|cells| cells.join("\t") + "\n").collect::<String>(),
    )
}

fn words<'a>(rows: &'a [Row], column: &str, part: usize) -> BTreeSet<&'a str> {
    let values = rows.iter().flat_map(|row| row.cell(column).split(' ')).filter(|value| *value != EMPTY);
    values.filter_map(|value| value.split(':').nth(part)).collect()
}
