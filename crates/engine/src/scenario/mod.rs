//! A fight's starting position. A link, a file or a paste gives a [`Draft`], an [`Edit`] changes it, and
//! [`Draft::check`] makes it a [`Scenario`] or finds its fault.
//!
//! ```
//! use farlook_engine::{
//!     Version,
//!     scenario::{Draft, Edit, Stat},
//! };
//!
//! let balrog = Version::V367.bestiary().named("balrog").unwrap();
//! let draft = Draft::usual(Version::V367).edited([Edit::Face(balrog), Edit::Stat(Stat::Hp, Some(40))]);
//! let scenario = draft.check().unwrap();
//! assert_eq!((scenario.hero.hp, scenario.gehennom), (40, true));
//! ```

mod armor_fit;
mod casting;
mod character;
mod check;
mod command;
mod draft;
mod edit;
mod entries;
mod gear;
mod guess;
mod habitat;
mod item;
mod json;
mod loadout;
mod meeting;
mod other_games;
mod pack;
mod placement;
mod plan;
mod plight;
mod preset;
mod reflex;
mod rule;
mod stage;
mod strength;
mod surroundings;
mod usual;
mod verb;
mod wish;

use std::{ops::RangeInclusive, sync::Arc};

use enumset::EnumSet;

pub use self::{
    armor_fit::can_wear,
    character::Character,
    check::HERO_CONDITIONS,
    command::{Command, MOST_COMMANDS, Play},
    draft::{Draft, HeroDraft, Leftover, MonsterDraft, PlanDraft, Stat},
    edit::{Edit, Holding, MonsterEdit},
    entries::spell,
    gear::{Gear, GearPlace},
    guess::{Candidate, Correction, Figment, MOST_CANDIDATES},
    habitat::{Habitat, LevelTrait, is_surely_gehennom, may_be_gehennom},
    item::{Blessing, Erosion, Item, Serial},
    loadout::Loadout,
    meeting::{FIRST_SIGHT, OtherCompany},
    plight::{
        ALIGNMENT_RECORDS, ANGERS, COUNTDOWN_TURNS, Countdown, DEBTS, GAME_TURNS, Hunger, NUTRITIONS,
        PRAYER_TIMEOUTS, Piety, PrayerTimeout, TURNS_SINCE_PRAYER,
    },
    preset::GameStage,
    reflex::{Emergency, Reflex},
    rule::{Aim, Conduct, Cue, MOST_RULES, Order, Rule},
    strength::Strength,
    surroundings::{Moon, Surroundings},
    usual::Assumed,
    verb::Verb,
    wish::Wish,
};
use crate::{
    Version,
    game::Ruleset,
    map::{Ground, Pos, Terrain},
    tables::{ItemType, Species},
    words::vocabulary,
};

/// The newest version of the file format.
pub const FORMAT: u8 = 1;
pub const HIT_POINTS: RangeInclusive<i32> = 1..=30_000;
pub const TURN_LIMITS: RangeInclusive<u32> = 1..=2000;
pub const USUAL_MAX_TURNS: u32 = 200;
/// In one pack, besides what is wielded and worn.
pub const MOST_ITEMS: usize = 52;
pub const MOST_MONSTERS: usize = 50;
pub const LONGEST_LABEL: usize = 40;

vocabulary! {
    /// What one trial plays out.
    pub enum Measure {
        Fight, HeroAction, MonsterAction, MonsterVsMonster,
        /// The tame monsters fight the hostile ones to the end.
        NoHero,
    }

    /// How the hero moves.
    pub enum Tactic { Stand, Chase, HitAndRun, RunForStairs, LeaveToPet, StayOnElbereth, HoldChokepoint, WalkAway }

    /// What the hero turns to with half of the hit points left, or fewer.
    pub enum Remedy { Engrave, Quaff, Teleport, Pray, Dig }

    /// How the hero attacks.
    pub enum Action { Melee, Kick, Throw, Fire, Zap, Cast, Read, Apply, Wait }

    pub enum Encumbrance { Unencumbered, Burdened, Stressed, Strained, Overtaxed, Overloaded }

    pub enum Attitude { Hostile, Peaceful, Tame }

    /// What the hero starts on.
    pub enum Underfoot { BurnedElbereth, DustElbereth, ScareMonsterScroll }

    /// A state that the hero or a monster can be in. The most pressing come first.
    pub enum Condition {
        Stoning, Sliming, Sick, Strangled, Sinking, Praying, Dressing, Fainted, Immobile, Asleep, Engulfed, Held, Eating,
        Stunned, Confused, Blind, Hallucinating,
        Lycanthropy, WoundedLegs,
        Fleeing, Slow, Fast, Invisible, Cancelled, WandPracticed, Trapped, Deaf,
        Vomiting, Levitating, Fainting, Weak, Hungry, Slippery, Punished, Hidden, Withering,
    }
}

/// A checked starting position, with every default filled in.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub version: Version,
    pub(crate) rules: &'static Ruleset,
    pub(crate) human: &'static Species,
    pub measure: Measure,
    pub depth: u8,
    pub gehennom: bool,
    pub surroundings: Surroundings,
    /// The game's turn counter, or 0 if it is not known.
    pub(crate) game_turn: i32,
    pub max_turns: u32,
    pub ground: Ground,
    pub hero: HeroSetup,
    pub monsters: Vec<MonsterSetup>,
    /// For the board. No fight reads them.
    pub figments: Vec<Figment>,
    /// What has been played so far.
    pub commands: Vec<Play>,
    /// Moves after those, which the player is only thinking of. Each trial rolls them anew.
    pub(crate) weighed: Vec<Command>,
    /// Each trial also rolls anew what those commands have not shown of the monsters.
    pub(crate) keeps_secrets: bool,
    /// Each fighter has dice of its own, so that a trial goes much the same under another plan. No replay can show it.
    pub pairs_dice: bool,
}

impl Scenario {
    /// Whether its commands name their dice, so that every trial starts from one and the same position.
    pub fn has_own_dice(&self) -> bool {
        matches!(self.commands.first(), Some(Play::Dice { .. }))
    }

    /// The same, with its last `count` commands not yet given, so that its own dice do not say how they turn out,
    /// nor what hit points and unseen kit the monsters have.
    pub fn weighing(mut self, count: usize) -> Self {
        if self.has_own_dice() {
            let moves = self.commands.split_off(self.commands.len().saturating_sub(count).max(1));
            let command = |play| if let Play::Do(command) = play { Some(command) } else { None };
            self.keeps_secrets = true;
            self.weighed = moves.into_iter().filter_map(command).collect();
        }
        self
    }

    /// What a hostile shopkeeper has been robbed of. In play, most were angered in some other way.
    pub fn debt(&self) -> u32 {
        const IN_A_CLOSED_ROOM: i32 = 500;
        self.hero
            .debt
            .unwrap_or(if self.surroundings.open_level { 0 } else { IN_A_CLOSED_ROOM })
            .unsigned_abs()
    }

    /// The stairs that are no part of its map: those of its `stairs`, or those that came with its tactic.
    pub fn stated_stairs(&self) -> Option<Pos> {
        self.ground.stairs.filter(|at| self.ground.terrain(*at) != Terrain::UpStairs)
    }

    pub fn has_hero(&self) -> bool {
        self.measure != Measure::NoHero
    }
}

/// The hero as a fight begins.
#[derive(Clone, Debug)]
pub struct HeroSetup {
    pub character: Character,
    /// Experience points, if they are stated.
    pub xp: Option<i32>,
    pub hp: i32,
    pub max_hp: i32,
    pub energy: i32,
    pub conditions: EnumSet<Condition>,
    /// Each with its timer in the first turn.
    pub countdowns: Vec<(Countdown, i32)>,
    pub nutrition: i32,
    pub piety: Piety,
    debt: Option<i32>,
    pub standing_on: Option<Underfoot>,
    pub quiver: Option<char>,
    /// By their spellbooks. Commands letter them from `a`.
    pub spells: Vec<&'static ItemType>,
    pub plan: Plan,
    /// They come before the rest of the plan, but for its reflexes.
    pub rules: Option<Arc<[Rule]>>,
}

/// What a simulated hero means to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub action: Action,
    /// The letter of the action's item or spell.
    pub using: Option<char>,
    pub melee_when_adjacent: bool,
    pub tactic: Tactic,
    pub when_hurt: Option<Remedy>,
    pub when_stoning: Option<Command>,
    pub when_sliming: Option<Command>,
    /// While sick, confused, stunned, hallucinating or blinded.
    pub when_ailing: Option<Command>,
}

/// One monster as a fight begins.
#[derive(Clone, Debug)]
pub struct MonsterSetup {
    pub species: Species,
    /// A name of the user's choosing.
    pub label: Option<String>,
    pub level: u8,
    /// Current and maximum hit points; rolled anew in each fight if None.
    pub health: Option<(i32, i32)>,
    pub at: Pos,
    pub attitude: Attitude,
    pub gear: Gear,
    /// It has the kit that the game would give it.
    pub generated_kit: bool,
    /// It comes with the group that the game would give a random one.
    pub company: bool,
    /// It may be something else, which the board marks.
    pub is_guess: bool,
    /// A pasted screen showed it as an `I` or as a warning.
    pub is_marked: bool,
    /// A pasted screen showed it, so the hero knows where it starts.
    pub was_shown: bool,
    pub conditions: EnumSet<Condition>,
}
