//! What can be wrong with something that a user wrote, as data. `farlook_text::fault` puts it into words.

use enumset::{EnumSet, enum_set};

use crate::{
    Version,
    game::UnknownVersion,
    map::{BadMap, Terrain},
    words::{Word, vocabulary},
};

/// Why a value, or a whole scenario, cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// `None` for a value that was read by itself, and for a fault of the whole scenario.
    pub field: Option<Field>,
    pub kind: FaultKind,
}

impl Fault {
    /// The same fault, found in `field`.
    pub fn at(self, field: impl Into<Field>) -> Self {
        self.kind.at(field)
    }

    /// For a number out of range, the end of the range that it passed.
    pub fn nearest_number<T: TryFrom<i64>>(&self) -> Option<T> {
        match self.kind {
            FaultKind::Number { nearest, .. } => T::try_from(nearest?).ok(),
            _ => None,
        }
    }
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self { field: None, kind }
    }
}

/// One field of a scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Scenario(ScenarioField),
    Hero(HeroField),
    /// With the monster's index in the draft.
    Monster(usize, MonsterField),
}

impl Field {
    /// Its name in a scenario file, within the scenario, the hero or the monster.
    pub fn word(self) -> &'static str {
        match self {
            Self::Scenario(field) => field.word(),
            Self::Hero(field) => field.word(),
            Self::Monster(_, field) => field.word(),
        }
    }
}

impl From<ScenarioField> for Field {
    fn from(field: ScenarioField) -> Self {
        Self::Scenario(field)
    }
}

impl From<HeroField> for Field {
    fn from(field: HeroField) -> Self {
        Self::Hero(field)
    }
}

vocabulary! {
    /// The fields that belong to neither the hero nor one monster.
    pub enum ScenarioField {
        Format, Measure, Depth, Gehennom, Planes, OpenLevel, AsPlayed, NoTeleport, HardFloor, Moon, LostAmulet, Variant,
        MaxTurns, Ground, Map, HeroOn,
        #[strum(serialize = "trap.kind")] Trap,
        #[strum(serialize = "trap.at")] TrapAt,
        Stairs, Monsters, Commands, Turn, Arena,
        Statues, NotThere,
    }

    pub enum HeroField {
        Role, Race, Gender, Alignment, Level, Xp, Hp, MaxHp, Pw, Str, Dex, Con, Int, Wis, Cha, Luck,
        Protection, AccuracyBonus, DamageBonus, Encumbrance, Form,
        Weapon, Offhand, Worn, Inventory, Quiver, Spells, Skills, Intrinsics, LostIntrinsics, Conditions,
        Countdowns, Nutrition, PrayerTimeout, LastPrayed, AlignmentRecord, Anger, Debt, StandingOn,
        #[strum(serialize = "action.kind")] Action,
        #[strum(serialize = "action.item")] ActionItem,
        #[strum(serialize = "action.spell")] ActionSpell,
        #[strum(serialize = "action.melee_when_adjacent")] MeleeWhenAdjacent,
        Tactic, WhenHurt, WhenStoning, WhenSliming, WhenAiling, Plan,
    }

    pub enum MonsterField {
        Name, Count, Custom, Label, Level, Hp, MaxHp, At, Attitude, Weapon, Worn, Inventory, UsualKit, Company,
        Conditions, Symbol, Candidates, Corrected,
    }
}

impl HeroField {
    /// What may already be killing the hero, and how the hero stands with god and shopkeeper.
    pub const PLIGHT: EnumSet<Self> = enum_set!(
        Self::Countdowns
            | Self::Nutrition
            | Self::PrayerTimeout
            | Self::LastPrayed
            | Self::AlignmentRecord
            | Self::Anger
            | Self::Debt
    );
    /// What the simulated hero means to do.
    pub const PLAN: EnumSet<Self> = enum_set!(
        Self::Action
            | Self::ActionItem
            | Self::ActionSpell
            | Self::MeleeWhenAdjacent
            | Self::Tactic
            | Self::WhenHurt
            | Self::WhenStoning
            | Self::WhenSliming
            | Self::WhenAiling
            | Self::Plan
    );
}

/// What is wrong. A `text` is the user's own, whole, so whatever shows it must clean it and cut it short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// No word or name of that sort is spelt so.
    Unknown {
        noun: Noun,
        text: String,
        nearest: Option<&'static str>,
    },
    /// The word or name is not in this game, but is in those.
    OnlyInGames {
        noun: Noun,
        text: String,
        games: Vec<Version>,
    },
    /// This game has no item or spell of the name, and those do. `nearest` is this game's name for it, or one like it.
    InOtherGames {
        noun: Noun,
        text: String,
        games: Vec<Version>,
        nearest: Option<&'static str>,
    },
    /// Not a whole number from `least` to `most`. It has a `nearest` if it is a whole number at all.
    Number {
        part: Option<NumberPart>,
        text: String,
        least: i64,
        most: i64,
        nearest: Option<i64>,
    },
    /// The text is not in the form that such a thing is written in.
    Malformed {
        syntax: Syntax,
        text: String,
    },
    TooMany {
        things: Things,
        most: usize,
        given: usize,
    },
    UnknownVersion(UnknownVersion),
    NoFights(Version),

    HpAboveMaximum {
        hp: i32,
        max_hp: i32,
    },
    CannotBeWorn {
        item: &'static str,
    },
    /// The `rival` is already worn where the item would go.
    WornTogether {
        item: &'static str,
        rival: &'static str,
    },
    /// Two-weapon combat, without a one-handed weapon in each hand.
    NotTwoWeapons,
    OffhandWithShield,
    NotAWand {
        item: &'static str,
    },
    NotAScroll {
        item: &'static str,
    },
    /// A reflex that takes no time would be given for ever.
    TakesNoTime,

    UnnamedMonster,
    BadLabel,
    NeedsTwoMonsters,
    /// With no hero, there must be a tame monster and a hostile one.
    NeedsTwoSides,
    CommandsNeedAFight,
    /// Something cannot start on the square `[x, y]`.
    Blocked {
        obstacle: Obstacle,
        x: i32,
        y: i32,
    },
    /// The trap is under the hero or the stairs.
    TrapIsCovered,
    Map(BadMap),
    /// The map has no free square for a monster.
    NoRoom,

    NotAnObject,
    NewerFormat(u64),
    /// The file's JSON has the wrong shape at `path`.
    Json {
        path: Vec<JsonStep>,
        problem: JsonProblem,
    },
    /// The field is valid in a file, but a link has no parameter for it.
    NotInLinks,
    TooLongForALink,
}

impl FaultKind {
    pub fn at(self, field: impl Into<Field>) -> Fault {
        Fault { field: Some(field.into()), kind: self }
    }
}

/// The sort of thing that an unknown word was meant to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    /// A value of this field, which needs no other name.
    Value(Field),
    Action,
    AttackType,
    Attitude,
    Class,
    Color,
    Countdown,
    DamageType,
    Field,
    Flag,
    GenerationFlag,
    Intrinsic,
    Item,
    Monster(Version),
    Rank,
    Resistance,
    Size,
    Skill,
    Spell,
    StartingCondition,
    Trap,
}

/// Which number is at fault, where a value holds several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberPart {
    X,
    Y,
    /// The one under this key, such as a countdown's.
    Key(&'static str),
    Charges,
    Enchantment,
    Count,
    Dice,
    Sides,
    AimX,
    AimY,
    Seed,
    Fight,
}

/// What a malformed text was meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Strength,
    Attack,
    Command,
    Reflex,
    Rule,
    /// A monster's inventory in a file.
    Inventory,
    /// The character that a screen showed.
    Symbol,
    /// A map, or one square of it, as a link spells it.
    LinkedMap,
}

/// What there can be too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Things {
    Monsters,
    Candidates,
    Items,
    Spells,
    Commands,
    Rules,
    Attacks,
}

/// What keeps something off a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Someone,
    Rock,
    OffTheMap,
    /// A wall, a shut door, lava or the like, to a monster that cannot be there.
    Terrain(Terrain),
    /// To a monster that can neither swim nor fly.
    Water,
    /// To a trap or the stairs.
    NoFloor,
}

/// One step of the way into a JSON document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonStep {
    Key(String),
    Index(usize),
}

/// What is wrong at one place in a JSON document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonProblem {
    /// The path's last key is no field.
    UnknownField {
        nearest: Option<&'static str>,
    },
    MissingField(&'static str),
    WrongType {
        found: JsonFound,
        expected: JsonExpected,
    },
    /// A square has this many coordinates.
    WrongLength(usize),
    /// Neither a list of items nor a word.
    NotAnInventory,
}

/// The value that has the wrong type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonFound {
    Null,
    Boolean(bool),
    Integer(String),
    Fraction(String),
    Text(String),
    List,
    Object,
}

/// What should have stood in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonExpected {
    Boolean,
    Text,
    List,
    Object,
    Square,
    Hero,
    Action,
    Trap,
    Monster,
}
