//! The columns of each table, in the order in which `crates/engine/src/tables/load.rs` reads them.

use Format::*;

pub struct Table {
    pub file: &'static str,
    pub columns: &'static [(&'static str, Format)],
}

/// How a cell is written in the text.
pub enum Format {
    /// A whole number. An empty cell is 0.
    Number,
    /// `true` or `false`. An empty cell is false.
    Bool,
    Text,
    /// Text that is mostly the row's id with spaces for hyphens, and is then left out.
    TextOrId,
    /// A variant of the enum of this name.
    Word(&'static str),
    /// The row's own id, a variant of the enum of this name. It is stored as the step from the row above.
    Id(&'static str),
    /// Nothing if the cell is empty or has this text, and otherwise one value.
    Optional(&'static str, &'static Format),
    /// Any number of values, with this text between them.
    List(&'static str, &'static Format),
    /// One value of each format, with this text between them.
    Parts(&'static str, &'static [Format]),
}

const fn optional(format: &'static Format) -> Format {
    Optional("-", format)
}

const fn list(format: &'static Format) -> Format {
    List(" ", format)
}

pub const MONSTERS: Table = Table {
    file: "monsters.tsv",
    columns: &[
        ("id", Id("SpeciesId")),
        ("name", TextOrId),
        ("gendered_names", optional(&Parts("/", &[Text, Text]))),
        ("class", Word("Class")),
        ("color", Word("Color")),
        ("size", Word("Size")),
        ("base_level", Number),
        ("difficulty", Number),
        ("speed", Number),
        ("ac", Number),
        ("magic_resistance", Number),
        ("alignment", Number),
        ("frequency", Number),
        ("weight", Number),
        ("nutrition", Number),
        ("fixed_hp", optional(&Number)),
        ("grows_into", optional(&Word("SpeciesId"))),
        ("youth", optional(&Word("Youth"))),
        ("attacks", list(&Parts(":", &[Word("AttackKind"), Word("Damage"), Parts("d", &[Number, Number])]))),
        ("resistances", list(&Word("Resistance"))),
        ("conveys", list(&Word("Resistance"))),
        ("generation", list(&Word("Generation"))),
        ("flags", list(&Word("Flag"))),
    ],
};

/// The tables that only fights need.
pub const FIGHT_TABLES: [Table; 5] = [ITEMS, ARTIFACTS, ROLES, RACES, STARTS];

/// A sum such as `1d6+1d4` or `1d4+1`.
const WEAPON_DICE: Format = List("+", &List("d", &Number));

pub const ITEMS: Table = Table {
    file: "items.tsv",
    columns: &[
        ("id", Id("ItemId")),
        ("name", Text),
        ("class", Word("ItemClass")),
        ("material", optional(&Word("Material"))),
        ("weight", Number),
        ("property", optional(&Word("Property"))),
        ("weapon", optional(&Word("WeaponKind"))),
        ("skill", optional(&Word("Skill"))),
        ("hands", Number),
        ("to_hit", Number),
        ("strike", list(&Word("Strike"))),
        ("small", WEAPON_DICE),
        ("large", WEAPON_DICE),
        ("slot", optional(&Word("Slot"))),
        ("ac", Number),
        ("magic_cancellation", Number),
        ("bulky", Bool),
        ("turns_to_wear", Number),
        ("spell", optional(&Parts(":", &[Word("Skill"), Number]))),
        ("dragon", optional(&Word("SpeciesId"))),
    ],
};

pub const ARTIFACTS: Table = Table {
    file: "artifacts.tsv",
    columns: &[
        ("id", Id("ArtifactId")),
        ("name", Text),
        ("base_item", Word("ItemId")),
        ("alignment", optional(&Word("Alignment"))),
        ("damage", optional(&Word("Damage"))),
        ("to_hit", Number),
        ("bonus", Optional("double", &Number)),
        ("foes", optional(&Word("Foes"))),
        ("when_used", list(&Word("Property"))),
        ("when_carried", list(&Word("Property"))),
        ("lucky", Bool),
        ("quest", Bool),
        ("material", optional(&Word("Material"))),
    ],
};

const GAIN: Format = Parts("+d", &[Number, Number]);
const GROWTH: Format = Parts(" ", &[GAIN, GAIN, GAIN]);
const INTRINSICS: Format = list(&Parts(":", &[Word("Property"), Number]));

const ROLES: Table = Table {
    file: "roles.tsv",
    columns: &[
        ("role", Word("Role")),
        ("hp", GROWTH),
        ("energy", GROWTH),
        ("intrinsics", INTRINSICS),
        ("high_growth_from_level", Number),
        ("energy_quarters", Number),
        ("skill_caps", list(&Parts(":", &[Word("Skill"), Word("Rank")]))),
        ("casting_penalty", Number),
        ("emergency_penalty", Number),
        ("shield_penalty", Number),
        ("metal_penalty", Number),
        ("casts_with", Word("Attribute")),
        ("special_spell", Word("ItemId")),
        ("leader", Word("SpeciesId")),
        ("quest_artifact", Word("ArtifactId")),
    ],
};

const RACES: Table = Table {
    file: "races.tsv",
    columns: &[("race", Word("Race")), ("hp", GROWTH), ("energy", GROWTH), ("intrinsics", INTRINSICS)],
};

const STARTS: Table = Table {
    file: "starts.tsv",
    columns: &[
        ("role", Word("Role")),
        ("race", Word("Race")),
        ("genders", list(&Word("Gender"))),
        ("alignments", list(&Word("Alignment"))),
        ("str_dex_con_int_wis_cha", Parts(" ", &[Number, Number, Number, Number, Number, Number])),
        ("basic_skills", list(&Word("Skill"))),
        ("weapon", optional(&Text)),
        ("worn", List(",", &Text)),
    ],
};
