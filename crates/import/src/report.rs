//! The hero, with an account of where each part came from.

use std::collections::{BTreeMap, BTreeSet};

use farlook_engine::{
    Version,
    fault::{HeroField, ScenarioField},
    scenario::{Draft, HeroDraft, Surroundings},
    tables::ItemClass,
    words::Word,
};

use crate::{GearChange, Held, ItemPlace, Read};

/// The user's answers, by the `id` of a `Question` or of an `Unread` line. Importing the same text again with more
/// answers keeps the ids. An answer that does not fit counts as none.
pub type Answers = BTreeMap<String, String>;

/// The hero that a text describes, with what was read, what was assumed and what is still to be asked.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub read: Read,
    /// One that has fights.
    pub version: Version,
    /// The variants that the text may be from, if its own rules are not those of `version`.
    pub looks_like: Vec<Version>,
    /// The hero counts as a variant's only for a state that will pass.
    pub is_beyond_rules_for_now: bool,
    pub name: Option<String>,
    pub depth: Option<u8>,
    pub experience_points: Option<u32>,
    pub gehennom: bool,
    /// The text or an answer gives the branch, so `gehennom` is no guess.
    pub names_branch: bool,
    pub surroundings: Surroundings,
    /// The game's turn counter.
    pub turn: Option<i32>,
    /// Valid in `version`.
    pub hero: HeroDraft,
    /// How much of the pack the text shows.
    pub inventory: Listed,
    /// One for each line of the inventory, in its order.
    pub held: Vec<Held>,
    /// Those that no later line undoes. `held` has had them, and an earlier text's items have not.
    pub gear_changes: Vec<GearChange>,
    /// Every message about gear, even one that an inventory has overtaken.
    pub gear_messages: BTreeSet<String>,
    /// It takes a list with nothing in use for the hero's, which `OWN_LIST` can put in doubt.
    pub has_stray_list: bool,
    /// What the text itself says.
    pub facts: Vec<Fact>,
    pub assumed: Vec<Assumption>,
    /// Those not yet answered with an item.
    pub unread: Vec<Unread>,
    /// The weightiest first. Those answered stay, so that the answer can be changed.
    pub questions: Vec<Question>,
    pub warnings: Vec<String>,
}

impl Import {
    /// The hero on the level that the text gives, with no monster yet.
    pub fn draft(&self) -> Draft {
        let Self { version, depth, gehennom, surroundings, turn, ref hero, .. } = *self;
        let depth = depth.unwrap_or(hero.level);
        Draft { version, depth, gehennom, surroundings, turn, hero: hero.clone(), ..Draft::default() }
    }
}

/// How much of the pack a text shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Listed {
    #[default]
    Nothing,
    /// A dumplog, a full menu with all its pages, a permanent window with room to spare, or "Not carrying anything".
    Whole,
    /// A menu of a few classes, a page of several, a scrolled window, or loose lines.
    Part {
        /// The classes whose items are all shown.
        classes: Vec<ItemClass>,
    },
}

impl Listed {
    /// Whether an item of this class that the text lacks is not in the pack.
    pub fn covers(&self, class: ItemClass) -> bool {
        match self {
            Self::Nothing => false,
            Self::Whole => true,
            Self::Part { classes } => classes.contains(&class),
        }
    }
}

/// What a fact or an assumption is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hero(HeroField),
    Scenario(ScenarioField),
    Version,
    Name,
}

impl Subject {
    /// Its name in the command's JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Hero(field) => field.word(),
            Self::Scenario(field) => field.word(),
            Self::Version => "version",
            Self::Name => "name",
        }
    }
}

impl From<HeroField> for Subject {
    fn from(field: HeroField) -> Self {
        Self::Hero(field)
    }
}

impl From<ScenarioField> for Subject {
    fn from(field: ScenarioField) -> Self {
        Self::Scenario(field)
    }
}

/// Something that the text says, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
    pub field: Subject,
}

/// Something that the text leaves open, and what was taken for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub text: String,
    /// What would correct it.
    pub field: Subject,
    /// The id of the question that would settle it.
    pub question: Option<String>,
}

/// A line of equipment that was left out. It is answered with an item, written as a wish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub id: String,
    pub line: String,
    pub reason: String,
    /// Where the item would go.
    pub place: ItemPlace,
}

/// Something that the text leaves open, and the player can settle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub id: String,
    pub topic: Topic,
    pub text: String,
    /// The answers that fit, as they are both shown and given.
    pub options: Vec<String>,
    /// What holds until it is answered, in a few words. It need not be one of the options.
    pub assumed: String,
    /// For a question about the map, in one word, what may be so and is not assumed.
    pub otherwise: Option<&'static str>,
    pub answer: Option<String>,
}

/// What a question is about, in the order of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Version,
    /// The role, the race or the form.
    Character,
    /// Whether the level is in Gehennom, answered `yes` or `no`.
    Place,
    /// When the hero last prayed. Besides its options, it takes any "N turns ago" or "turn N".
    Prayer,
    /// An unidentified item that is wielded or worn.
    Equipment,
    /// Answered `yes` or `no`. Its id is the intrinsic's word.
    Intrinsic,
    /// An enchantment, a skill, or the charges left.
    Figure,
    /// An unidentified item in the pack, which is left out until it is known.
    Pack,
    /// Something on the map. These are a `MapFight`'s, and not an `Import`'s.
    Map,
}
