//! Which parameter holds each field of a draft, and how it is written.

use std::sync::OnceLock;

use farlook_engine::{
    fault::{Field, HeroField, MonsterField, ScenarioField},
    scenario::MOST_MONSTERS,
    words::Word,
};

use super::{MONSTER, PLAYBACK_KEYS, list::NONE, loadout};
use crate::{
    Address,
    custom_link::{ARENA_PREFIX, CustomMonster},
};

/// Of monster, in one link. Each has a slot: `monster`, `monster2` and so on. Only the first can be a custom monster.
pub const MOST_KINDS: usize = MOST_MONSTERS;

/// Those that have a parameter in each slot, in the order of its keys.
pub(super) const MONSTER_FIELDS: [MonsterField; 15] = {
    use MonsterField::*;
    [
        Name, Count, At, Attitude, Level, Hp, MaxHp, Weapon, Worn, Inventory, Conditions, Company, Symbol,
        Candidates, Corrected,
    ]
};

/// The parameters of a slot. They are made when first needed, which is far smaller than to list them.
pub(super) fn slot_keys(slot: usize) -> &'static [String; MONSTER_FIELDS.len()] {
    static SLOTS: [OnceLock<Box<[String; MONSTER_FIELDS.len()]>>; MOST_KINDS] =
        [const { OnceLock::new() }; _];
    SLOTS[slot].get_or_init(|| {
        let name = if slot == 0 { MONSTER.into() } else { format!("{MONSTER}{}", slot + 1) };
        Box::new(MONSTER_FIELDS.map(|field| match field {
            MonsterField::Name => name.clone(),
            MonsterField::Count | MonsterField::Level if slot == 0 => field.word().into(),
            _ => format!("{name}.{}", field.word()),
        }))
    })
}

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
        Field::Monster(MOST_KINDS.., _) => return None,
        Field::Monster(slot, field) => &slot_keys(slot)[MONSTER_FIELDS.iter().position(|it| *it == field)?],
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

/// Those that the link fills. The first is there unless it says `none`.
pub(super) fn slots(address: &Address) -> Vec<usize> {
    let is_filled = |slot: &usize| match address.get(&slot_keys(*slot)[0]) {
        name if *slot == 0 => name != Some(NONE),
        name => name.is_some(),
    };
    (0..MOST_KINDS).filter(is_filled).collect()
}

/// The parameters that this link may have. A kind of monster, or a trap, must be named before it can be described.
pub fn keys(address: &Address) -> Vec<String> {
    let has_trap = key(ScenarioField::Trap).and_then(|key| address.get(key)).is_some();
    let own =
        ScenarioField::all().filter(|field| has_trap || *field != ScenarioField::TrapAt).filter_map(key);
    let names = (0..MOST_KINDS).map(|slot| &slot_keys(slot)[0]);
    let monsters = names.chain(slots(address).into_iter().flat_map(slot_keys)).map(String::as_str);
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
    /// In letters, as `map.rs` spells them.
    Map,
    Square,
}

pub(super) fn notation(field: Field) -> Notation {
    use {HeroField as H, MonsterField as M, ScenarioField as S};
    match field {
        _ if field.is_switch() => Notation::Switch,
        Field::Scenario(S::Stairs | S::TrapAt)
        | Field::Monster(_, M::Symbol)
        | Field::Hero(H::Str | H::ActionSpell | H::WhenStoning | H::WhenSliming | H::WhenAiling) => {
            Notation::Exact
        }
        Field::Scenario(S::Map) => Notation::Map,
        Field::Scenario(S::HeroOn) => Notation::Square,
        Field::Hero(H::Form) | Field::Monster(_, M::Name) => Notation::Monster,
        Field::Hero(H::Weapon | H::Offhand | H::Quiver | H::ActionItem) | Field::Monster(_, M::Weapon) => {
            Notation::Item
        }
        Field::Scenario(S::Commands | S::Statues | S::NotThere)
        | Field::Hero(
            H::Worn
            | H::Inventory
            | H::Spells
            | H::Skills
            | H::Intrinsics
            | H::LostIntrinsics
            | H::Conditions
            | H::Countdowns
            | H::Plan,
        )
        | Field::Monster(_, M::At | M::Worn | M::Inventory | M::Conditions | M::Candidates) => Notation::List,
        _ => Notation::Lenient,
    }
}
