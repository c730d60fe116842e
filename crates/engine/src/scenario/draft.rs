//! A scenario while it is being put together. docs/scenarios.md gives each field's meaning and default.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut, RangeInclusive},
};

use enumset::EnumSet;

use super::*;
use crate::{
    fault::{Fault, Field, HeroField},
    map::{Chart, Layout, Trap},
    tables::{Alignment, Gender, Property, Race, Rank, Role, Skill},
    words::vocabulary,
};

/// What a link, a file, a paste and an editor all produce. Each value has its type, but they may not fit together:
/// [`Draft::check`] settles that. The default is an empty scenario file.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub version: Version,
    pub measure: Measure,
    pub depth: u8,
    /// It counts for nothing on the Planes.
    pub gehennom: bool,
    pub surroundings: Surroundings,
    pub max_turns: u32,
    pub layout: Layout,
    /// It takes the place of the layout.
    pub map: Option<Chart>,
    pub trap: Option<Trap>,
    /// `None` is next to the hero.
    pub trap_at: Option<Pos>,
    pub stairs: Option<Pos>,
    pub hero: HeroDraft,
    pub monsters: Vec<MonsterDraft>,
    /// The letters of a pasted screen that are no monsters.
    pub figments: Vec<Figment>,
    /// What has been played so far.
    pub commands: Vec<Play>,
    /// The game's turn counter. It changes no fight, but dates an answer about prayer.
    pub turn: Option<i32>,
    /// The fields that nobody has stated. They hold their usual values, and follow when an edit changes what is usual.
    pub assumed: EnumSet<Assumed>,
    /// What was written and could not be read. It is kept until it is mended, and the check refuses the draft.
    pub leftovers: Vec<Leftover>,
    /// A file's note of where the app reopens it, such as the seed. The engine does not read it.
    pub arena: BTreeMap<String, String>,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            version: Version::default(),
            measure: Measure::Fight,
            depth: 1,
            gehennom: false,
            surroundings: Surroundings::default(),
            max_turns: USUAL_MAX_TURNS,
            layout: Layout::Room,
            map: None,
            trap: None,
            trap_at: None,
            stairs: None,
            hero: HeroDraft::default(),
            monsters: Vec::new(),
            figments: Vec::new(),
            commands: Vec::new(),
            turn: None,
            assumed: EnumSet::new(),
            leftovers: Vec::new(),
            arena: BTreeMap::new(),
        }
    }
}

impl Draft {
    pub fn has_hero(&self) -> bool {
        self.measure != Measure::NoHero
    }

    pub fn is_in_gehennom(&self) -> bool {
        self.gehennom && !self.surroundings.planes
    }

    /// For each monster of the checked scenario, the index in `monsters` of the kind that it is one of.
    pub fn members(&self) -> Vec<usize> {
        self.monsters.iter().enumerate().flat_map(|(index, kind)| vec![index; kind.size()]).collect()
    }

    /// The index in the checked scenario of the first monster of each kind with which the hero may exchange blows.
    pub fn opponents(&self) -> Vec<usize> {
        let firsts = self.monsters.iter().scan(0, |next, kind| {
            let first = std::mem::replace(next, *next + kind.size());
            Some((first, kind.attitude))
        });
        firsts.filter(|(_, attitude)| self.has_hero() && *attitude != Attitude::Tame).map(|it| it.0).collect()
    }
}

/// One entry of a field that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    pub field: Field,
    /// How many of the field's entries came before it.
    pub place: usize,
    pub text: String,
    pub fault: Fault,
}

/// A hero. A number that is `None` has its default, which may depend on the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct HeroDraft {
    pub role: Role,
    pub race: Race,
    pub gender: Option<Gender>,
    pub alignment: Option<Alignment>,
    pub level: u8,
    pub xp: Option<i32>,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub pw: Option<i32>,
    pub str: Option<Strength>,
    pub dex: Option<i32>,
    pub con: Option<i32>,
    pub int: Option<i32>,
    pub wis: Option<i32>,
    pub cha: Option<i32>,
    pub luck: Option<i32>,
    pub protection: Option<i32>,
    pub accuracy_bonus: Option<i32>,
    pub damage_bonus: Option<i32>,
    pub encumbrance: Option<Encumbrance>,
    pub form: Option<&'static Species>,
    pub weapon: Option<Wish>,
    pub offhand: Option<Wish>,
    pub worn: Vec<Wish>,
    pub inventory: Vec<Wish>,
    pub quiver: Option<Wish>,
    /// By their spellbooks.
    pub spells: Vec<&'static ItemType>,
    pub skills: Vec<(Skill, Rank)>,
    pub intrinsics: Vec<Property>,
    pub lost_intrinsics: Vec<Property>,
    pub conditions: Vec<Condition>,
    /// Each with the turns that are left.
    pub countdowns: Vec<(Countdown, i32)>,
    pub nutrition: Option<i32>,
    pub prayer_timeout: Option<i32>,
    pub last_prayed: Option<i32>,
    pub alignment_record: Option<i32>,
    pub anger: Option<i32>,
    pub debt: Option<i32>,
    pub standing_on: Option<Underfoot>,
    pub plan: PlanDraft,
}

impl Default for HeroDraft {
    fn default() -> Self {
        Self {
            role: Self::USUAL_ROLE,
            race: Self::USUAL_RACE,
            gender: None,
            alignment: None,
            level: 1,
            xp: None,
            hp: None,
            max_hp: None,
            pw: None,
            str: None,
            dex: None,
            con: None,
            int: None,
            wis: None,
            cha: None,
            luck: None,
            protection: None,
            accuracy_bonus: None,
            damage_bonus: None,
            encumbrance: None,
            form: None,
            weapon: None,
            offhand: None,
            worn: Vec::new(),
            inventory: Vec::new(),
            quiver: None,
            spells: Vec::new(),
            skills: Vec::new(),
            intrinsics: Vec::new(),
            lost_intrinsics: Vec::new(),
            conditions: Vec::new(),
            countdowns: Vec::new(),
            nutrition: None,
            prayer_timeout: None,
            last_prayed: None,
            alignment_record: None,
            anger: None,
            debt: None,
            standing_on: None,
            plan: PlanDraft::IDLE,
        }
    }
}

impl HeroDraft {
    pub const USUAL_ROLE: Role = Role::Valkyrie;
    pub const USUAL_RACE: Race = Race::Human;

    /// Takes the place of any rank that is listed for the skill.
    pub fn set_skill(&mut self, skill: Skill, rank: Rank) {
        self.skills.retain(|(listed, _)| *listed != skill);
        self.skills.push((skill, rank));
    }

    /// Takes the place of any timer that is listed for the countdown.
    pub fn set_countdown(&mut self, countdown: Countdown, turns: i32) {
        self.countdowns.retain(|(listed, _)| *listed != countdown);
        self.countdowns.push((countdown, turns));
    }
}

/// Declares `Stat`, from each one's name in `HeroField`, its field of `HeroDraft` and its range.
macro_rules! stats {
    ($($name:ident $field:ident $range:expr,)*) => {
        vocabulary! {
            /// The hero's plain numbers. A `HeroDraft` can be indexed by one.
            pub enum Stat { $($name),* }
        }

        impl Stat {
            pub fn range(self) -> RangeInclusive<i32> {
                match self { $(Self::$name => $range),* }
            }

            pub fn field(self) -> HeroField {
                match self { $(Self::$name => HeroField::$name),* }
            }

            pub fn of(field: HeroField) -> Option<Self> {
                match field { $(HeroField::$name => Some(Self::$name),)* _ => None }
            }
        }

        impl Index<Stat> for HeroDraft {
            type Output = Option<i32>;

            fn index(&self, stat: Stat) -> &Option<i32> {
                match stat { $(Stat::$name => &self.$field),* }
            }
        }

        impl IndexMut<Stat> for HeroDraft {
            fn index_mut(&mut self, stat: Stat) -> &mut Option<i32> {
                match stat { $(Stat::$name => &mut self.$field),* }
            }
        }
    };
}

const ATTRIBUTES: RangeInclusive<i32> =
    Character::LOWEST_ATTRIBUTE as i32..=Character::HIGHEST_ATTRIBUTE as i32;

fn either_way(most: i8) -> RangeInclusive<i32> {
    -i32::from(most)..=most.into()
}

stats! {
    Xp xp 0..=999_999_999,
    Hp hp HIT_POINTS,
    MaxHp max_hp HIT_POINTS,
    Pw pw 0..=*HIT_POINTS.end(),
    Dex dex ATTRIBUTES,
    Con con ATTRIBUTES,
    Int int ATTRIBUTES,
    Wis wis ATTRIBUTES,
    Cha cha ATTRIBUTES,
    Luck luck either_way(Character::MOST_LUCK),
    Protection protection either_way(Character::MOST_PROTECTION),
    AccuracyBonus accuracy_bonus either_way(Character::MOST_BONUS),
    DamageBonus damage_bonus either_way(Character::MOST_BONUS),
    Nutrition nutrition NUTRITIONS,
    PrayerTimeout prayer_timeout PRAYER_TIMEOUTS,
    LastPrayed last_prayed TURNS_SINCE_PRAYER,
    AlignmentRecord alignment_record ALIGNMENT_RECORDS,
    Anger anger ANGERS,
    Debt debt DEBTS,
}

impl Stat {
    /// Those after Strength, in the order of `Attribute`.
    pub const ATTRIBUTES: [Self; 5] = [Self::Dex, Self::Con, Self::Int, Self::Wis, Self::Cha];
}

/// What a simulated hero means to do, with items and spells by name. The check turns it into a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlanDraft {
    pub action: Action,
    /// What the action uses. The hero has it even if it is not listed, and likewise the spell.
    pub item: Option<Wish>,
    pub spell: Option<&'static ItemType>,
    pub melee_when_adjacent: bool,
    pub tactic: Tactic,
    pub when_hurt: Option<Remedy>,
    pub when_stoning: Option<Reflex>,
    pub when_sliming: Option<Reflex>,
    pub when_ailing: Option<Reflex>,
    /// The field `plan`.
    pub rules: Vec<Rule>,
}

impl PlanDraft {
    /// The default of a file: stand still, and never attack.
    pub const IDLE: Self = Self::plain(Action::Wait, Tactic::Stand);
    /// The default of the app: give chase, and fight hand to hand.
    pub const MELEE: Self = Self::plain(Action::Melee, Tactic::Chase);

    const fn plain(action: Action, tactic: Tactic) -> Self {
        Self {
            action,
            item: None,
            spell: None,
            melee_when_adjacent: false,
            tactic,
            when_hurt: None,
            when_stoning: None,
            when_sliming: None,
            when_ailing: None,
            rules: Vec::new(),
        }
    }
}

/// One kind of monster: any number that are alike but for their squares.
#[derive(Clone, Debug, PartialEq)]
pub struct MonsterDraft {
    /// `None` while its name is missing or unknown.
    pub species: Option<&'static Species>,
    /// An edited copy of `species`, which fights in its place.
    pub custom: Option<Species>,
    /// A name of the user's choosing.
    pub label: Option<String>,
    /// `None` is one, where the user has not said how many.
    pub count: Option<u8>,
    pub level: Option<u8>,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    /// The squares of the first so many. The rest start as near as they can.
    pub at: Vec<Pos>,
    pub attitude: Attitude,
    pub weapon: Option<Wish>,
    pub worn: Vec<Wish>,
    pub inventory: Vec<Wish>,
    /// It has the kit that the game would give it, in place of `inventory`.
    pub usual_kit: bool,
    /// It comes with the group that the game would give a random one.
    pub company: bool,
    pub conditions: Vec<Condition>,
    /// What a pasted screen showed, if that is not the species' own symbol.
    pub symbol: Option<char>,
    /// All that it may be, likeliest first, if it is a guess. No fight reads them.
    pub candidates: Vec<Candidate>,
    /// The player has said something of it, which the next paste keeps.
    pub is_corrected: bool,
}

impl Default for MonsterDraft {
    fn default() -> Self {
        Self {
            species: None,
            custom: None,
            label: None,
            count: None,
            level: None,
            hp: None,
            max_hp: None,
            at: Vec::new(),
            attitude: Attitude::Hostile,
            weapon: None,
            worn: Vec::new(),
            inventory: Vec::new(),
            usual_kit: false,
            company: false,
            conditions: Vec::new(),
            symbol: None,
            candidates: Vec::new(),
            is_corrected: false,
        }
    }
}

impl MonsterDraft {
    /// One hostile monster that carries nothing.
    pub fn bare(species: &'static Species) -> Self {
        Self { species: Some(species), ..Self::default() }
    }

    /// One hostile monster as it is met in play, with its usual kit.
    pub fn usual(species: &'static Species) -> Self {
        Self { usual_kit: true, ..Self::bare(species) }
    }

    /// How many there are.
    pub fn size(&self) -> usize {
        self.count.unwrap_or(1).into()
    }

    /// The species with any custom edits.
    pub fn edited_species(&self) -> Option<&Species> {
        self.custom.as_ref().or(self.species)
    }
}
