//! What a danger's advice claims, as values. `tests/protections.rs` tries each claim in the simulator.

use farlook_engine::tables::{ItemId, Property, SpeciesId};

/// Something that a hero can have or do against a danger. An item stands for all those of its sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    Has(Property),
    /// Taking off what gives it.
    Lacks(Property),
    MagicCancellation,
    LowArmorClass,
    HighCharisma,
    Wear(ItemId),
    WearGreased(ItemId),
    WearErodeproof(ItemId),
    Wield(ItemId),
    WieldBlessed(ItemId),
    WieldErodeproof(ItemId),
    BareHands,
    /// Quaffing, reading, zapping, applying or eating it.
    Use(ItemId),
    EatCorpse(SpeciesId),
    HolyWater,
    /// The spell of this spellbook.
    Cast(ItemId),
    Prayer,
    Elbereth,
    /// Attacking from a distance, and not in melee.
    Missiles,
    Corridor,
    DryGround,
    NoGold,
}

/// What the advice says of one protection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It keeps the hero from all the harm, though not always the hero's items.
    Prevents(Protection),
    Lessens(Protection),
    /// It ends the harm once that has begun.
    Cures(Protection),
    DoesNotHelp(Protection),
}
