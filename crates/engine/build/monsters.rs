//! Code for the monster tables.

use crate::table::{self, Row, camel_case, join, option, roll, variant};

const VERSIONS: [&str; 4] = ["3.3.1", "3.4.3", "3.6.7", "5.0.0"];
const ATTACK_SLOTS: usize = 6;

pub fn ids() -> String {
    let ids = table::distinct_ids(&VERSIONS, "monsters.tsv");
    format!(
        "/// A monster's identity, which outlasts the renamings between versions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum SpeciesId {{ {} }}
        static IDS: &[(SpeciesId, &str)] = &[{}];",
        join(ids.iter().map(|id| camel_case(id))),
        join(ids.iter().map(|id| format!("({}, {id:?})", variant("SpeciesId", id)))),
    )
}

pub fn bestiaries() -> String {
    table::shared_records(&VERSIONS, "monsters.tsv", "Species", species)
}

pub fn list_2001() -> String {
    let entries = table::read("difficulty-list-2001.tsv");
    let entry = |row: &Row| format!("({}, {})", row.variant("id", "SpeciesId"), row.text("difficulty"));
    format!("&[{}]", join(entries.iter().map(entry)))
}

fn species(row: &Row) -> String {
    let gendered =
        row.filled("gendered_names").map(|names| format!("&{:?}", names.split('/').collect::<Vec<_>>()));
    let mut attacks = row.list("attacks").map(attack);
    format!(
        "Species {{ id: {}, name: {:?}, gendered_names: {}, class: {}, color: {}, size: {}, {} fixed_hp: {}, \
         grows_into: {}, attack_slots: [{}], resistances: {}, conveys: {}, generation: {}, flags: {}, custom: false }}",
        row.variant("id", "SpeciesId"),
        row.text("name"),
        option(gendered),
        row.variant("class", "Class"),
        row.variant("color", "Color"),
        row.variant("size", "Size"),
        row.numbers(&[
            "base_level",
            "difficulty",
            "speed",
            "ac",
            "magic_resistance",
            "alignment",
            "frequency",
            "weight",
            "nutrition",
        ]),
        option(row.filled("fixed_hp").map(str::to_owned)),
        row.optional_variant("grows_into", "SpeciesId"),
        join((0..ATTACK_SLOTS).map(|_| option(attacks.next()))),
        row.set("resistances", "Resistance"),
        row.set("conveys", "Resistance"),
        row.set("generation", "Generation"),
        row.set("flags", "Flag"),
    )
}

fn attack(cell: &str) -> String {
    let parts: Vec<&str> = cell.split(':').collect();
    format!(
        "Attack {{ kind: {}, damage: {}, roll: {} }}",
        variant("AttackKind", parts[0]),
        variant("Damage", parts[1]),
        roll(parts[2])
    )
}
