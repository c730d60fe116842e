//! How the versions differ outside a fight. Each version is complete, and each field names a mechanic.

use enumset::{EnumSet, enum_set};

use crate::words::vocabulary;

#[derive(Debug)]
pub struct Rules {
    pub kill_bonuses: KillBonuses,
    /// Physical attacks and empty attack slots each add the monster's level to its experience.
    pub plain_attacks_earn: bool,
    /// Cloned and revived monsters are worth less as their species' deaths mount up.
    pub repeat_kills_decay: bool,
    pub experience_sources: EnumSet<ExperienceSource>,
    pub level_restorers: EnumSet<LevelRestorer>,
    /// Tripe and squeaky boards add their point without checking for a new level.
    pub small_awards_skip_level_check: bool,
    pub orcs_enjoy_tripe: bool,
    /// A level that full healing or prayer gives back lowers the highest level that can be regained.
    pub healing_lowers_peak_level: bool,
    /// Explosions of fire, cold and shock, killer bees and soldier ants earn extra difficulty points.
    pub extra_difficulty_points: bool,
    /// Fire-resistant monsters are commoner on hot levels.
    pub levels_have_temperature: bool,
    /// Hit dice that all come up 1 give one more hit point.
    pub lifts_lowest_hit_points: bool,
    pub sacrifice_caps_luck: bool,
    pub offered_riders_revive: bool,
    pub uniques_are_fearless: bool,
    /// And on the Planes.
    pub elbereth_fails_in_gehennom: bool,
    pub movement: Movement,
    pub corpses: CorpseRules,
}

/// The experience that armor class and speed add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KillBonuses {
    /// AC gives 1 or 2, and normal speed already counts as fast.
    Flat,
    /// AC gives more as it improves, and only more than normal speed counts.
    Graded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Spare movement points carry over, so that extra moves come in a fixed rhythm.
    Banked,
    /// Each turn's points are rounded at random to whole moves.
    RandomRounding,
}

#[derive(Debug)]
pub struct CorpseRules {
    /// The age at which the corpse of a zombie, mummy or vampire drops.
    pub undead_age: u32,
    pub quirks: EnumSet<CorpseQuirk>,
}

vocabulary! {
    /// Ways to earn experience that not every version has.
    pub enum ExperienceSource { Novel, DisplacedPet, Disarming, SchroedingersBox, Sightseeing, Photography, PetHealing }

    pub enum LevelRestorer { FullHealing, Prayer, RestoreAbility }

    pub enum CorpseQuirk {
        PuddingsLeaveGlobs,
        GlobsNeverTaint,
        /// A large monster that is a clone leaves a corpse no more often than a small one.
        ClonesDropLess,
        /// A giant's Strength competes with its resistances, instead of coming on top of them.
        StrengthIsACandidate,
        NewtsGiveEnergy,
        CastersGiveEnergy,
        NursesGiveIntrinsics,
        LizardsGiveIntrinsics,
        DisenchantersTakeIntrinsics,
        TemporaryResistances,
        ShopkeepersAlwaysDrop,
        /// A lycanthrope who eats the animals that it can summon is a cannibal.
        WereKinAreTaboo,
        WinterWolfCubsAreWereKin,
    }
}

use CorpseQuirk::*;
use ExperienceSource::*;
use LevelRestorer::*;

pub(crate) static RULES_331: Rules = Rules {
    kill_bonuses: KillBonuses::Flat,
    plain_attacks_earn: true,
    repeat_kills_decay: false,
    experience_sources: enum_set!(),
    level_restorers: enum_set!(FullHealing),
    small_awards_skip_level_check: true,
    orcs_enjoy_tripe: false,
    healing_lowers_peak_level: false,
    extra_difficulty_points: false,
    levels_have_temperature: false,
    lifts_lowest_hit_points: false,
    sacrifice_caps_luck: false,
    offered_riders_revive: false,
    uniques_are_fearless: false,
    elbereth_fails_in_gehennom: false,
    movement: Movement::Banked,
    corpses: CorpseRules { undead_age: 100, quirks: enum_set!() },
};

pub(crate) static RULES_343: Rules = Rules {
    kill_bonuses: KillBonuses::Graded,
    plain_attacks_earn: true,
    repeat_kills_decay: false,
    experience_sources: enum_set!(),
    level_restorers: enum_set!(FullHealing | Prayer),
    small_awards_skip_level_check: false,
    orcs_enjoy_tripe: true,
    healing_lowers_peak_level: true,
    extra_difficulty_points: false,
    levels_have_temperature: false,
    lifts_lowest_hit_points: false,
    sacrifice_caps_luck: false,
    offered_riders_revive: false,
    uniques_are_fearless: false,
    elbereth_fails_in_gehennom: false,
    movement: Movement::Banked,
    corpses: CorpseRules { undead_age: 100, quirks: enum_set!(NewtsGiveEnergy) },
};

pub(crate) static RULES_367: Rules = Rules {
    kill_bonuses: KillBonuses::Graded,
    plain_attacks_earn: false,
    repeat_kills_decay: true,
    experience_sources: enum_set!(Novel | DisplacedPet),
    level_restorers: enum_set!(FullHealing | Prayer | RestoreAbility),
    small_awards_skip_level_check: false,
    orcs_enjoy_tripe: true,
    healing_lowers_peak_level: true,
    extra_difficulty_points: false,
    levels_have_temperature: false,
    lifts_lowest_hit_points: false,
    sacrifice_caps_luck: false,
    offered_riders_revive: true,
    uniques_are_fearless: false,
    elbereth_fails_in_gehennom: true,
    movement: Movement::RandomRounding,
    corpses: CorpseRules {
        undead_age: 100,
        quirks: enum_set!(
            PuddingsLeaveGlobs
                | StrengthIsACandidate
                | NewtsGiveEnergy
                | NursesGiveIntrinsics
                | DisenchantersTakeIntrinsics
                | ShopkeepersAlwaysDrop
                | ClonesDropLess
                | WereKinAreTaboo
        ),
    },
};

pub(crate) static RULES_500: Rules = Rules {
    kill_bonuses: KillBonuses::Graded,
    plain_attacks_earn: false,
    repeat_kills_decay: true,
    experience_sources: enum_set!(
        Novel | DisplacedPet | Disarming | SchroedingersBox | Sightseeing | Photography | PetHealing
    ),
    level_restorers: enum_set!(FullHealing | Prayer | RestoreAbility),
    small_awards_skip_level_check: false,
    orcs_enjoy_tripe: true,
    healing_lowers_peak_level: true,
    extra_difficulty_points: true,
    levels_have_temperature: true,
    lifts_lowest_hit_points: true,
    sacrifice_caps_luck: true,
    offered_riders_revive: true,
    uniques_are_fearless: true,
    elbereth_fails_in_gehennom: true,
    movement: Movement::RandomRounding,
    corpses: CorpseRules {
        undead_age: 51,
        quirks: enum_set!(
            PuddingsLeaveGlobs
                | StrengthIsACandidate
                | NewtsGiveEnergy
                | CastersGiveEnergy
                | NursesGiveIntrinsics
                | LizardsGiveIntrinsics
                | DisenchantersTakeIntrinsics
                | TemporaryResistances
                | GlobsNeverTaint
                | ShopkeepersAlwaysDrop
                | ClonesDropLess
                | WereKinAreTaboo
                | WinterWolfCubsAreWereKin
        ),
    },
};
