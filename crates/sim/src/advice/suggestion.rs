//! What a suggestion says, as values. `farlook_text::advice` puts them into words.

use farlook_engine::{
    scenario::{Edit, Item},
    tables::{ItemType, Property, SpeciesId},
};

use crate::sample::Sample;

/// One change to a fight, and how the fight goes with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub deed: Deed,
    /// What must be so for it to be possible, where that is not known.
    pub premise: Option<Premise>,
    pub proviso: Option<Proviso>,
    /// What the player does not know of an item that it uses. The figure includes that chance.
    pub doubt: Option<Doubt>,
    /// These turn the fight as it stands into the one that is sampled.
    pub edits: Vec<Edit>,
    pub sample: Sample,
    pub(super) urgency: Urgency,
    pub(super) subject: SuggestionSubject,
}

impl Suggestion {
    /// The list that it belongs in.
    pub fn when(&self) -> When {
        match self.subject {
            SuggestionSubject::NextTime(_) => When::NextTime,
            _ if self.premise.is_some() => When::IfThere,
            _ => When::Now,
        }
    }
}

/// When a suggestion can be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Now,
    /// Now, given ground or a willing god that the fight is not known to have.
    IfThere,
    NextTime,
}

/// What the hero is to do, or to have. An item here stands for its whole stack: it has no count and no charges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Wield(Item),
    /// The shield comes off first.
    WieldWithBothHands(Item),
    FightBareHanded,
    FightWithOneWeapon,
    FightWithTwoWeapons,
    Melee,
    Kick,
    Fire(Item),
    WieldAndFire {
        launcher: Item,
        missile: Item,
    },
    Throw(Item, Until),
    Apply(Item, Until),
    Zap(Item),
    ZapSelf(Item),
    Read(Item),
    Genocide {
        scroll: Item,
        victim: SpeciesId,
    },
    ReadAt {
        scroll: Item,
        target: SpeciesId,
    },
    /// A spell is given by its book.
    KeepCasting(&'static ItemType),
    CastOnce(&'static ItemType),
    CastAtSelf(&'static ItemType),
    Quaff(Item),
    QuaffWhenHurt,
    Eat(Item),
    /// Elbereth, with this or else in the dust, and stay on it.
    Engrave(Option<Item>),
    /// The same plan as `EngraveWhenHurt`, for a hero who is hurt already.
    RestOnElbereth,
    EngraveWhenHurt,
    /// Drop this scroll of scare monster, and fight from it.
    StandOn(Item),
    Stand,
    Chase,
    HitAndRun,
    LeaveToPet,
    KeepAway,
    FightInCorridor,
    /// One that the map has.
    HoldChokepoint,
    PutOn(Item),
    TakeOff(Item),
    Swap {
        off: Item,
        on: Item,
    },
    Cure(Cure, Timing),
    /// Read remove curse, and take off the amulet of strangulation.
    UncurseAmulet,
    /// Fight, and pray at this many hit points or fewer.
    PrayAt(i32),
    RunForStairs,
    /// From foes that never strike first.
    WalkAway,
    /// By the doors, stairs and passages that the map has.
    GetClear,
    /// With this wand, or else with the spell.
    DigDown(Option<Item>),
    /// The same from inside a monster.
    DigOut(Option<Item>),
    DigWhenHurt,
    TeleportWhenHurt,
    Have(Property),
    /// By this many points.
    BetterAc(i8),
    FullHealth,
    Wear(Item),
    CloakOfProtection,
    SpeedBoots,
}

/// How long the hero keeps up an attack from a distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    TheEnd,
    /// And then melee.
    Adjacent,
}

/// A way to end a condition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cure {
    Eat(Item),
    Quaff(Item),
    Read(Item),
    ZapSelf(Item),
    Apply(Item),
    ApplyToSelf(Item),
    PutOn(Item),
    TakeOff(Item),
    Cast(&'static ItemType),
    Pray,
}

/// When to use a cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Now,
    UntilItWorks,
    /// Once the slime is dead, or at the last moment.
    AfterTheSlime,
    IfStoning,
    IfSliming,
    IfSick,
    WheneverAiling,
}

/// What a suggestion takes to be so, though the player has not said it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Premise {
    PrayerIsSafe,
    CorridorIsNear,
    StairsAreNear,
    NotTheCastle,
    TeleportingWorks,
}

/// What a suggestion costs, or where it fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proviso {
    TakesAMove,
    TakesTwoMoves,
    HelplessFor {
        turns: u32,
    },
    /// The figure takes a countdown to have this long to run.
    CountdownHas {
        turns: u32,
    },
    /// The chance that it is safe to pray, and the Luck that this takes the hero to have.
    PrayerChance {
        chance: f64,
        luck: i32,
    },
    LastPrayerUnknown,
    FailsAt(Landmark),
}

/// A place that a player cannot mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Sokoban,
    MinesEnd,
    /// The towers, and the bottom of Gehennom.
    TowersAndSanctum,
}

/// What an item may turn out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Cursed,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Urgency {
    /// It ends a countdown that is running. Nothing else is of any use until one of these is done.
    Cure,
    Ordinary,
}

/// What a suggestion is about. Of those with the same subject, only the best is listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SuggestionSubject {
    Item(Item),
    Spell(&'static ItemType),
    Cure(Cure),
    /// It has no rival.
    Own(Deed),
    NextTime(Deed),
    Tonic,
    Food,
    Elbereth,
    Footwork,
    Prayer,
    Stairs,
    Digging,
}

/// The item as a suggestion names it: one of its stack, with nothing that varies in a fight.
pub(super) fn plain(item: Item) -> Item {
    Item { count: 1, charges: None, is_uncounted: false, erodeproof: false, letter: None, ..item }
}
