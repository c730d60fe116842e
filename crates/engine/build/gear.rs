//! Code for the tables that only fights need: items, artifacts, roles and races.

use crate::table::{self, Row, camel_case, join, option, roll, static_name, variant};

const VERSIONS: [&str; 3] = ["3.4.3", "3.6.7", "5.0.0"];

pub fn item_ids() -> String {
    let variants = |file| join(table::distinct_ids(&VERSIONS, file).iter().map(|id| camel_case(id)));
    format!(
        "/// An item type's identity in every version.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum ItemId {{ {} }}
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ArtifactId {{ {} }}",
        variants("items.tsv"),
        variants("artifacts.tsv"),
    )
}

pub fn items() -> String {
    table::shared_records(&VERSIONS, "items.tsv", "ItemType", item)
        + &slices("artifacts", "Artifact", artifact)
}

pub fn characters() -> String {
    slices("roles", "RoleTable", role)
        + &slices("races", "RaceTable", race)
        + &slices("starts", "Start", start)
}

fn slices(table: &str, kind: &str, record: fn(&Row) -> String) -> String {
    let slice = |version: &&str| {
        let rows = table::read(&format!("{version}/{table}.tsv"));
        let name = static_name(&table.to_uppercase(), version);
        format!("static {name}: &[{kind}] = &[{}];\n", join(rows.iter().map(record)))
    };
    VERSIONS.iter().map(slice).collect()
}

fn item(row: &Row) -> String {
    let weapon = row.filled("weapon").map(|kind| {
        format!(
            "Weapon {{ kind: {}, skill: {}, {} strike: {}, small: {}, large: {} }}",
            variant("WeaponKind", kind),
            row.optional_variant("skill", "Skill"),
            row.numbers(&["hands", "to_hit"]),
            row.set("strike", "Strike"),
            weapon_dice(row.text("small")),
            weapon_dice(row.text("large")),
        )
    });
    let armor = row.filled("slot").map(|slot| {
        format!(
            "Armor {{ slot: {}, {} }}",
            variant("Slot", slot),
            row.numbers(&["ac", "magic_cancellation", "bulky", "turns_to_wear"])
        )
    });
    let spell = row.filled("spell").and_then(|cell| cell.split_once(':'));
    let spell = spell
        .map(|(school, level)| format!("Spell {{ school: {}, level: {level} }}", variant("Skill", school)));
    format!(
        "ItemType {{ id: {}, name: {:?}, class: {}, material: {}, {} property: {}, weapon: {}, armor: {}, \
         spell: {} }}",
        row.variant("id", "ItemId"),
        row.text("name"),
        row.variant("class", "ItemClass"),
        row.optional_variant("material", "Material"),
        row.numbers(&["weight"]),
        row.optional_variant("property", "Property"),
        option(weapon),
        option(armor),
        option(spell)
    )
}

fn weapon_dice(cell: &str) -> String {
    let mut rolls = cell.split('+').filter(|part| part.contains('d'));
    let plus = cell.split('+').find(|part| !part.contains('d')).unwrap_or("0");
    let rolls = join((0..2).map(|_| roll(rolls.next().unwrap_or("0d0"))));
    format!("WeaponDice {{ rolls: [{rolls}], plus: {plus} }}")
}

fn artifact(row: &Row) -> String {
    let attack = row.filled("damage").map(|damage| {
        let foes = match row.text("foes").split_once(':') {
            Some((kind, word)) => format!("{}({})", variant("Foes", kind), variant(&camel_case(kind), word)),
            None => row.variant("foes", "Foes"),
        };
        format!(
            "ArtifactAttack {{ damage: {}, {} bonus: {:?}, foes: {foes} }}",
            variant("Damage", damage),
            row.numbers(&["to_hit"]),
            row.text("bonus").parse::<u8>().ok(),
        )
    });
    format!(
        "Artifact {{ id: {}, name: {:?}, base: {}, alignment: {}, attack: {}, when_used: {}, when_carried: {}, {} }}",
        row.variant("id", "ArtifactId"),
        row.text("name"),
        row.variant("base_item", "ItemId"),
        row.optional_variant("alignment", "Alignment"),
        option(attack),
        row.set("when_used", "Property"),
        row.set("when_carried", "Property"),
        row.numbers(&["lucky"]),
    )
}

fn role(row: &Row) -> String {
    format!(
        "RoleTable {{ role: {}, heritage: {}, {} skill_caps: &[{}], {} casts_with: {}, special_spell: {}, \
         leader: {}, quest_artifact: {} }}",
        row.variant("role", "Role"),
        heritage(row),
        row.numbers(&["high_growth_from_level", "energy_quarters"]),
        pairs(row, "skill_caps", |skill, rank| (variant("Skill", skill), variant("Rank", rank))),
        row.numbers(&["casting_penalty", "emergency_penalty", "shield_penalty", "metal_penalty"]),
        row.variant("casts_with", "Attribute"),
        row.variant("special_spell", "ItemId"),
        row.variant("leader", "SpeciesId"),
        row.variant("quest_artifact", "ArtifactId")
    )
}

fn race(row: &Row) -> String {
    format!("RaceTable {{ race: {}, heritage: {} }}", row.variant("race", "Race"), heritage(row))
}

fn heritage(row: &Row) -> String {
    let stages = |column| {
        join(row.list(column).map(|stage| {
            let (fixed, random) = stage.split_once("+d").expect("growth is fixed+dRANDOM");
            format!("Gain {{ fixed: {fixed}, random: {random} }}")
        }))
    };
    format!(
        "Heritage {{ hp: [{}], energy: [{}], intrinsics: &[{}] }}",
        stages("hp"),
        stages("energy"),
        pairs(row, "intrinsics", |property, level| (variant("Property", property), level.to_owned())),
    )
}

fn pairs(row: &Row, column: &str, convert: fn(&str, &str) -> (String, String)) -> String {
    join(row.list(column).map(|pair| {
        let (key, value) = pair.split_once(':').expect("a pair is key:value");
        let (key, value) = convert(key, value);
        format!("({key}, {value})")
    }))
}

fn start(row: &Row) -> String {
    format!(
        "Start {{ role: {}, race: {}, genders: {}, alignments: {}, attributes: [{}], basic_skills: {}, \
         weapon: {:?}, worn: &{:?} }}",
        row.variant("role", "Role"),
        row.variant("race", "Race"),
        row.set("genders", "Gender"),
        row.set("alignments", "Alignment"),
        join(row.list("str_dex_con_int_wis_cha").map(str::to_owned)),
        row.set("basic_skills", "Skill"),
        row.filled("weapon"),
        row.text("worn").split(',').collect::<Vec<_>>(),
    )
}
