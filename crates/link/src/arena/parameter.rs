//! Which parameter holds each field of a draft, and how it is written.

use farlook_engine::{
    fault::{Field, HeroField, MonsterField, ScenarioField},
    words::Word,
};

use super::{PLAYBACK_KEYS, loadout};
use crate::{
    Address,
    custom_link::{ARENA_PREFIX, CustomMonster},
};

/// Of monster, in one link. Each has a slot: `monster`, `monster2` and so on. Only the first can be a custom monster.
pub const MOST_KINDS: usize = SLOTS.len();

/// Those that have a parameter in each slot, in the order of its keys.
pub(super) const MONSTER_FIELDS: [MonsterField; 12] = {
    use MonsterField::*;
    [Name, Count, At, Attitude, Level, Hp, MaxHp, Weapon, Worn, Inventory, Conditions, Company]
};

macro_rules! slot {
    ($name:literal) => {
        slot!($name, concat!($name, ".count"), concat!($name, ".level"))
    };
    ($name:literal, $count:expr, $level:expr) => {
        [
            $name,
            $count,
            concat!($name, ".at"),
            concat!($name, ".attitude"),
            $level,
            concat!($name, ".hp"),
            concat!($name, ".max_hp"),
            concat!($name, ".weapon"),
            concat!($name, ".worn"),
            concat!($name, ".inventory"),
            concat!($name, ".conditions"),
            concat!($name, ".company"),
        ]
    };
}

pub(super) const SLOTS: [[&str; MONSTER_FIELDS.len()]; 8] = [
    slot!("monster", "count", "level"),
    slot!("monster2"),
    slot!("monster3"),
    slot!("monster4"),
    slot!("monster5"),
    slot!("monster6"),
    slot!("monster7"),
    slot!("monster8"),
];

/// The hero's come first in a link, in this order.
const FIRST_HERO_FIELDS: [HeroField; 31] = {
    use HeroField::*;
    [
        Role,
        Race,
        Level,
        Hp,
        MaxHp,
        Str,
        Dex,
        Con,
        Int,
        Wis,
        Cha,
        Luck,
        Protection,
        AccuracyBonus,
        DamageBonus,
        Gender,
        Alignment,
        Form,
        Encumbrance,
        Weapon,
        Offhand,
        Worn,
        Inventory,
        Skills,
        Intrinsics,
        LostIntrinsics,
        Conditions,
        Quiver,
        Spells,
        Pw,
        StandingOn,
    ]
};

pub(super) fn hero_fields() -> impl Iterator<Item = HeroField> {
    FIRST_HERO_FIELDS.into_iter().chain(HeroField::all().filter(|it| !FIRST_HERO_FIELDS.contains(it)))
}

/// The hero's parameters with their fields, in the order in which a saved hero's link has them.
pub fn hero_keys() -> impl Iterator<Item = (HeroField, &'static str)> {
    hero_fields().filter_map(|field| Some((field, key(field)?)))
}

/// The field's parameter, if it has one. A monster's index is taken as its slot: see [`key_in`].
pub fn key(field: impl Into<Field>) -> Option<&'static str> {
    use ScenarioField::{Arena, Format, MaxTurns, Monsters, Trap};
    Some(match field.into() {
        Field::Scenario(Format | MaxTurns | Monsters | Arena) => return None,
        Field::Scenario(Trap) => "trap",
        Field::Hero(HeroField::Level) => "xl",
        Field::Hero(HeroField::Action) => "action",
        Field::Monster(slot, field) => SLOTS.get(slot)?[MONSTER_FIELDS.iter().position(|it| *it == field)?],
        other => other.word(),
    })
}

/// The parameter that holds a field of this link's draft. A link may leave some of its slots empty.
pub fn key_in(address: &Address, field: Field) -> Option<&'static str> {
    match field {
        Field::Monster(index, field) => key(Field::Monster(*slots(address).get(index)?, field)),
        other => key(other),
    }
}

/// Those that the link fills. The first is always there.
pub(super) fn slots(address: &Address) -> Vec<usize> {
    (0..MOST_KINDS).filter(|slot| *slot == 0 || address.get(SLOTS[*slot][0]).is_some()).collect()
}

/// The parameters that this link may have. A kind of monster, or a trap, must be named before it can be described.
pub fn keys(address: &Address) -> Vec<String> {
    let has_trap = key(ScenarioField::Trap).and_then(|key| address.get(key)).is_some();
    let own =
        ScenarioField::all().filter(|field| has_trap || *field != ScenarioField::TrapAt).filter_map(key);
    let monsters =
        SLOTS.iter().map(|keys| keys[0]).chain(slots(address).into_iter().flat_map(|it| SLOTS[it]));
    let all =
        hero_keys().map(|(_, key)| key).chain(monsters).chain(own).chain(PLAYBACK_KEYS).chain(loadout::KEYS);
    all.map(str::to_owned).chain(CustomMonster::keys(ARENA_PREFIX)).collect()
}

/// How a parameter's text is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    /// A number or a word. A bad one reads as the nearest good one, and its control reports it.
    Lenient,
    /// `1` or `0`. Anything else is the default.
    Switch,
    /// A bad one is a mistake, as it is in all those that follow.
    Exact,
    /// Any name that the search is certain of.
    Monster,
    /// An item, or `none`.
    Item,
    List,
}

pub(super) fn notation(field: Field) -> Notation {
    use {HeroField as H, MonsterField as M, ScenarioField as S};
    match field {
        Field::Scenario(
            S::Gehennom | S::Planes | S::OpenLevel | S::NoTeleport | S::HardFloor | S::Variant,
        )
        | Field::Hero(H::MeleeWhenAdjacent)
        | Field::Monster(_, M::Company) => Notation::Switch,
        Field::Scenario(S::Stairs | S::TrapAt)
        | Field::Hero(H::Str | H::ActionSpell | H::WhenStoning | H::WhenSliming | H::WhenAiling) => {
            Notation::Exact
        }
        Field::Hero(H::Form) | Field::Monster(_, M::Name) => Notation::Monster,
        Field::Hero(H::Weapon | H::Offhand | H::Quiver | H::ActionItem) | Field::Monster(_, M::Weapon) => {
            Notation::Item
        }
        Field::Scenario(S::Commands)
        | Field::Hero(
            H::Worn
            | H::Inventory
            | H::Spells
            | H::Skills
            | H::Intrinsics
            | H::LostIntrinsics
            | H::Conditions
            | H::Countdowns,
        )
        | Field::Monster(_, M::At | M::Worn | M::Inventory | M::Conditions) => Notation::List,
        _ => Notation::Lenient,
    }
}
