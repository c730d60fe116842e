//! Unpacks a game's tables. Each function reads its columns in the order of `crates/pack/src/schema.rs`.

use std::array;

use enumset::{EnumSet, EnumSetType};

use super::{
    packed::{FIGHT_TABLES, MONSTERS, Numbered, Reader, Row},
    *,
};
use crate::dice::Roll;

/// The variants' packed tables, in a build that is not downloaded.
static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/variants.rs"));

pub fn built_in(variant: &str) -> Option<&'static [u8]> {
    BUILT_IN.iter().find(|(name, _)| *name == variant).map(|(_, bytes)| *bytes)
}

pub(super) fn learn_built_in_ids() {
    BUILT_IN.iter().take(1).for_each(|(_, bytes)| learn_ids(bytes));
}

/// Reads the ids that come with a variant's tables.
pub fn learn_ids(variant: &'static [u8]) {
    ids::learn(section(variant, 0).rest());
}

fn section(variant: &'static [u8], index: usize) -> Reader {
    Reader::new(variant).sections().swap_remove(index)
}

/// The monsters of a release, or of the variant with these bytes.
pub fn bestiary(game: &str, variant: Option<&'static [u8]>) -> Bestiary {
    Bestiary::new(variant.map_or_else(|| MONSTERS.open(game), |bytes| section(bytes, 1)).table(species))
}

/// Its items, roles and races, likewise.
pub fn fight_tables(game: &str, variant: Option<&'static [u8]>, has_materials: bool) -> (Armory, Roster) {
    let mut tables = variant.map_or_else(|| FIGHT_TABLES.open(game), |bytes| section(bytes, 2));
    let armory = Armory::new(tables.table(item), tables.table(artifact), has_materials);
    (armory, Roster { roles: tables.table(role), races: tables.table(race), starts: tables.table(start) })
}

fn species(row: &mut Row) -> Species {
    let id: SpeciesId = row.cell().id();
    Species {
        id,
        name: match row.cell().text() {
            "" => id.as_str().replace('-', " ").leak(),
            name => name,
        },
        gendered_names: row.cell().optional(|cell| &*Box::leak(Box::new([cell.text(), cell.text()]))),
        class: row.cell().word(),
        color: row.cell().word(),
        size: row.cell().word(),
        base_level: row.cell().number(),
        difficulty: row.cell().number(),
        speed: row.cell().number(),
        ac: row.cell().number(),
        magic_resistance: row.cell().number(),
        alignment: row.cell().number(),
        frequency: row.cell().number(),
        weight: row.cell().number(),
        nutrition: row.cell().number(),
        fixed_hp: row.cell().optional(Reader::number),
        grows_into: row.cell().optional(Reader::word),
        youth: row.cell().optional(Reader::word),
        attack_slots: attack_slots(row.cell()),
        resistances: set(row.cell()),
        conveys: set(row.cell()),
        generation: set(row.cell()),
        flags: set(row.cell()),
        custom: false,
    }
}

fn attack_slots(cell: &mut Reader) -> [Option<Attack>; ATTACK_SLOTS] {
    let mut attacks = cell.list(|cell| Attack {
        kind: cell.word(),
        damage: cell.word(),
        roll: Roll::new(cell.number(), cell.number()),
    });
    array::from_fn(|_| attacks.next())
}

fn set<T: Numbered + EnumSetType>(cell: &mut Reader) -> EnumSet<T> {
    cell.list(Reader::word::<T>).collect()
}

fn item(row: &mut Row) -> ItemType {
    ItemType {
        id: row.cell().id(),
        name: row.cell().text(),
        class: row.cell().word(),
        material: row.cell().optional(Reader::word),
        weight: row.cell().number(),
        property: row.cell().optional(Reader::word),
        weapon: weapon(row),
        armor: armor(row),
        spell: row.cell().optional(|cell| Spell { school: cell.word(), level: cell.number() }),
        dragon: row.cell().optional(Reader::word),
    }
}

fn weapon(row: &mut Row) -> Option<Weapon> {
    let (kind, skill) = (row.cell().optional(Reader::word), row.cell().optional(Reader::word));
    let (hands, to_hit, strike) = (row.cell().number(), row.cell().number(), set(row.cell()));
    let (small, large) = (weapon_dice(row.cell()), weapon_dice(row.cell()));
    Some(Weapon { kind: kind?, skill, hands, to_hit, strike, small, large })
}

fn weapon_dice(cell: &mut Reader) -> WeaponDice {
    let mut sum = WeaponDice { rolls: [Roll::default(); 2], plus: 0 };
    for (index, term) in cell.list(|cell| cell.list(Reader::number).collect::<Vec<u8>>()).enumerate() {
        match term[..] {
            [dice, sides] => sum.rolls[index] = Roll::new(dice, sides),
            _ => sum.plus = term[0] as i8,
        }
    }
    sum
}

fn armor(row: &mut Row) -> Option<Armor> {
    let (slot, ac) = (row.cell().optional(Reader::word), row.cell().number());
    let (magic_cancellation, bulky, turns_to_wear) =
        (row.cell().number(), row.cell().bool(), row.cell().number());
    Some(Armor { slot: slot?, ac, magic_cancellation, bulky, turns_to_wear })
}

fn artifact(row: &mut Row) -> Artifact {
    Artifact {
        id: row.cell().id(),
        name: row.cell().text(),
        base: row.cell().word(),
        alignment: row.cell().optional(Reader::word),
        attack: artifact_attack(row),
        when_used: set(row.cell()),
        when_carried: set(row.cell()),
        lucky: row.cell().bool(),
        is_quest_artifact: row.cell().bool(),
        material: row.cell().optional(Reader::word),
    }
}

fn artifact_attack(row: &mut Row) -> Option<ArtifactAttack> {
    let (damage, to_hit) = (row.cell().optional(Reader::word), row.cell().number());
    let (bonus, foes) = (row.cell().optional(Reader::number), row.cell().optional(Reader::word));
    Some(ArtifactAttack { damage: damage?, to_hit, bonus, foes: foes? })
}

fn role(row: &mut Row) -> RoleTable {
    RoleTable {
        role: row.cell().word(),
        heritage: heritage(row),
        high_growth_from_level: row.cell().number(),
        energy_quarters: row.cell().number(),
        skill_caps: Vec::leak(row.cell().list(|cell| (cell.word(), cell.word())).collect()),
        casting_penalty: row.cell().number(),
        emergency_penalty: row.cell().number(),
        shield_penalty: row.cell().number(),
        metal_penalty: row.cell().number(),
        casts_with: row.cell().word(),
        special_spell: row.cell().word(),
        leader: row.cell().word(),
        quest_artifact: row.cell().word(),
    }
}

fn race(row: &mut Row) -> RaceTable {
    RaceTable { race: row.cell().word(), heritage: heritage(row) }
}

fn heritage(row: &mut Row) -> Heritage {
    let growth = |cell: &mut Reader| array::from_fn(|_| Gain { fixed: cell.number(), random: cell.number() });
    Heritage {
        hp: growth(row.cell()),
        energy: growth(row.cell()),
        intrinsics: Vec::leak(row.cell().list(|cell| (cell.word(), cell.number())).collect()),
    }
}

fn start(row: &mut Row) -> Start {
    let attributes = |cell: &mut Reader| array::from_fn(|_| cell.number());
    Start {
        role: row.cell().word(),
        race: row.cell().word(),
        genders: set(row.cell()),
        alignments: set(row.cell()),
        attributes: attributes(row.cell()),
        basic_skills: set(row.cell()),
        weapon: row.cell().optional(Reader::text),
        worn: Vec::leak(row.cell().list(Reader::text).collect()),
    }
}
