//! What a game is: its name, what Farlook supports of it, its choices of formula and its quirks.

use enumset::{EnumSet, EnumSetType};

use super::{Quirk, Variant};
use crate::{
    dice::Roll,
    tables::{Flag, Species, SpeciesId},
};

/// Everything in which one game's rules differ from another's.
#[derive(Debug)]
pub struct Ruleset {
    /// What links and the command call it, and the name of its folder of tables in `data`.
    pub name: &'static str,
    /// The first two digits of each release that this game is the nearest to.
    pub series: &'static [&'static str],
    /// `None` for a release of NetHack.
    pub variant: Option<&'static Variant>,
    pub support: EnumSet<Support>,
    /// The points that levels 2 to 30 need, and then the figure that caps an award on reaching level 30.
    pub thresholds: &'static [u32; 30],
    /// The experience level that the quest asks for.
    pub quest_level: u8,
    pub hit_points: &'static HitPoints,
    pub kill_bonuses: KillBonuses,
    pub experience_sources: EnumSet<ExperienceSource>,
    pub level_restorers: EnumSet<LevelRestorer>,
    /// The age at which the corpse of a zombie, mummy or vampire drops.
    pub undead_corpse_age: u32,
    pub movement: Movement,
    pub cancellation: Cancellation,
    pub regeneration: Regeneration,
    /// A monster is made one turn in so many: in the dungeon, in Gehennom and once the hero has the Amulet.
    pub wanderers: [u8; 3],
    /// Monsters that the game gives ways of their own by name, which the arena lacks.
    pub unplayed: &'static [SpeciesId],
    pub quirks: EnumSet<Quirk>,
}

impl Ruleset {
    /// Whether the game has this quirk. It is one bit test, and cheap enough for any loop.
    #[inline(always)]
    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(quirk)
    }

    /// Priests and the servants of gods have a point of magic cancellation of their own.
    pub fn has_innate_cancellation(&self, species: &Species) -> bool {
        use SpeciesId::*;
        self.cancellation == Cancellation::Tenths
            && (species.has(Flag::Minion) || matches!(species.id, AlignedPriest | HighPriest))
    }
}

/// What Farlook can say of a game besides its monsters' figures, which every game has.
#[derive(Debug, EnumSetType)]
pub enum Support {
    /// Fights can be simulated. The game's folder must then have the tables of items, roles and races.
    Fights,
    /// Its fights follow rules that were read from its source, and no measured fight checks them.
    EstimatedFights,
    /// The effects of its corpses are checked against the real game.
    CheckedCorpses,
}

/// The dice for a new monster's hit points.
#[derive(Debug)]
pub struct HitPoints {
    /// By size, the fewest and the most sides of the die that is rolled for each level.
    pub sides: [(u8, u8); 6],
    /// A fixed part, and a roll.
    pub riders: (i32, Roll),
    /// Monsters that have their own, whatever their level.
    pub exceptions: &'static [(&'static [SpeciesId], i32, Roll)],
}

/// The experience that armor class and speed add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KillBonuses {
    /// AC gives 1 or 2, and normal speed already counts as fast.
    Flat,
    /// AC gives more as it improves, and only more than normal speed counts.
    Graded,
}

/// A way to earn experience that not every game has.
#[derive(Debug, EnumSetType)]
pub enum ExperienceSource {
    Novel,
    DisplacedPet,
    Disarming,
    SchroedingersBox,
    Sightseeing,
    Photography,
    PetHealing,
    BagExplosion,
    Vapor,
    FireTrap,
}

/// What can give back a lost experience level.
#[derive(Debug, EnumSetType)]
pub enum LevelRestorer {
    FullHealing,
    Prayer,
    RestoreAbility,
}

/// How speed becomes moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Spare movement points carry over, so that extra moves come in a fixed rhythm.
    Banked,
    /// Each turn's points are rounded at random to whole moves.
    RandomRounding,
}

/// How much of a monster's special attacks magic cancellation (MC) stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cancellation {
    /// A third for each point, less one time in 50.
    Thirds,
    /// Three tenths for each point, and a source of protection adds a point.
    Tenths,
}

/// When the hero regains a hit point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regeneration {
    /// On turns fixed by the hero's level.
    Scheduled,
    /// On any turn, with a chance from level and Constitution.
    ByChance,
}
