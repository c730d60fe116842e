//! What a text says about a hero, before any version's tables are asked.

use farlook_engine::tables::ItemClass;
use farlook_engine::{
    scenario::Encumbrance,
    tables::{Alignment, Attribute, Gender, Race, Rank, Role, Skill},
};

use super::{
    Entry, GAMES_WITH_FIGHTS,
    gear_news::Bulletin,
    holds::Hold,
    listing::{Listing, StrayList},
    messages::Messages,
    powers::Powers,
    sections::Sections,
    states::{Source, State},
    titles::Title,
};
use crate::Listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// As the status line shows it, with Strength on the scale of `Strength`.
    Shown(Attribute),
    /// Without gear.
    Base(Attribute),
    Hp,
    MaxHp,
    Pw,
    MaxPw,
    Ac,
    MagicCancellation,
    Level,
    /// The first level that has the hero's rank.
    LeastLevel,
    /// Shown in place of the level, in another form.
    HitDice,
    Points,
    Depth,
    Turn,
    /// The least that enlightenment's word allows, as is the next.
    AlignmentRecord,
    /// The god's.
    Anger,
}

/// Stands in `Findings::wielding` for empty hands.
pub const NOTHING_WIELDED: &str = "nothing";

/// A level that the game names instead of numbering.
#[derive(Clone, Debug)]
pub struct NamedLevel {
    pub name: String,
    pub usual_depth: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// As written, such as "3.6.1".
    pub version: Option<String>,
    /// For each of `GAMES_WITH_FIGHTS`, whether the wording is unlike that version's.
    pub is_ruled_out: [bool; GAMES_WITH_FIGHTS.len()],
    pub foreign: super::variants::ForeignWords,
    pub has_several_heroes: bool,
    /// Only its start and its end were read.
    pub is_too_long: bool,
    /// Counts up as the text is read, so that it tells which of two things came later.
    pub(super) cells_read: u32,
    pub name: Option<String>,
    /// As the last status line had it.
    pub(super) status_name: String,
    pub role: Option<Role>,
    pub race: Option<Race>,
    pub gender: Option<Gender>,
    pub alignment: Option<Alignment>,
    /// A monster's name, or else a rank that no role has.
    pub form: Option<String>,
    /// The title that the rest of its status has yet to show to be a rank or a form.
    pub(super) title: Option<Title>,
    pub is_left_handed: Option<bool>,
    pub(super) is_dead: bool,
    pub(super) figures: Vec<(Figure, i32)>,
    pub place: Option<NamedLevel>,
    pub gehennom: Option<bool>,
    pub no_teleport: bool,
    pub hard_floor: bool,
    /// The branch that an upright status window names above the depth.
    pub(super) branch: Option<&'static str>,
    /// The last status has given the level's depth or name.
    pub(super) is_placed: bool,
    pub messages: Messages,
    pub(super) hold: Option<Hold>,
    /// It has a status line that runs on to where the conditions stand.
    pub has_whole_status: bool,
    /// The stump that the last status line ends in, and the state that it is taken for.
    pub cut_word: Option<(String, &'static str)>,
    pub encumbrance: Option<Encumbrance>,
    pub(super) states: Vec<(&'static State, Source)>,
    /// Those that the "Status" being read has yet to repeat.
    pub(super) untold: Vec<&'static State>,
    pub powers: Powers,
    pub sections: Sections,
    /// Ctrl-X's word for the weapon, which names a skill.
    pub wielding: Option<String>,
    pub entries: Vec<Entry>,
    pub listed: Listed,
    pub(super) listing: Listing,
    /// The cell at which the last whole inventory ends, or 0.
    pub whole_pack_at: u32,
    /// Since then.
    pub stray_lists: Vec<StrayList>,
    /// The first line of the stray lists, if they were passed over.
    pub left_out_line: Option<String>,
    pub gear: Bulletin,
    /// The title of a menu whose lines were passed over.
    pub other_menu: Option<String>,
    /// The class of the items that are being listed.
    pub(super) heading: Option<ItemClass>,
    /// The letter of the entry that the next row may go on with.
    pub(super) may_wrap: Option<char>,
    /// Each with the game's name for it.
    pub skills: Vec<(String, Skill, Rank)>,
    pub lists_skills: bool,
    /// Each name may have scraps of the map before it. True if the spell is still remembered.
    pub spells: Vec<(String, bool)>,
    pub lists_spells: bool,
    /// The pages seen, as "2 of 3" is (2, 3).
    pub pages: Vec<(u8, u8)>,
    /// The views seen of a list that scrolls: whether there was more above, and more below.
    pub(super) scrolls: Vec<(bool, bool)>,
}

impl Findings {
    pub fn get(&self, figure: Figure) -> Option<i32> {
        self.figures.iter().find(|(known, _)| *known == figure).map(|(_, value)| *value)
    }

    /// None changes nothing.
    pub(super) fn set(&mut self, figure: Figure, value: Option<i32>) {
        if let Some(value) = value {
            self.figures.retain(|(known, _)| *known != figure);
            self.figures.push((figure, value));
        }
    }

    pub(super) fn forget(&mut self, figures: &[Figure]) {
        self.figures.retain(|(known, _)| !figures.contains(known));
    }

    pub fn states(&self) -> impl Iterator<Item = &'static State> {
        self.states.iter().map(|(state, _)| *state)
    }

    /// Whether a power that the text does not name is one that the hero lacks.
    pub fn lists_every_power(&self) -> bool {
        self.powers.is_listed && (self.powers.has_end || !self.lacks_a_page())
    }

    /// Whether it says enough to be a hero's even with no inventory.
    pub fn describes_someone(&self) -> bool {
        self.figures.iter().filter(|(figure, _)| ![Figure::LeastLevel, Figure::Turn].contains(figure)).count()
            > 1
            || (self.role.is_some() && self.race.is_some())
            || self.powers.is_listed
            || self.lists_skills
            || !self.spells.is_empty()
    }

    pub fn has_died(&self) -> bool {
        self.is_dead || self.get(Figure::Hp).is_some_and(|hp| hp <= 0)
    }

    pub(super) fn lacks_a_view(&self) -> bool {
        let has_both_ends = self.scrolls.contains(&(false, true)) && self.scrolls.contains(&(true, false));
        !(self.scrolls.is_empty() || has_both_ends)
    }

    pub fn lacks_a_page(&self) -> bool {
        self.lacks_a_view()
            || self.pages.iter().any(|&(_, of)| (1..=of).any(|page| !self.pages.contains(&(page, of))))
    }
}

/// The whole number that the text starts with.
pub(super) fn leading_number(text: &str) -> Option<i32> {
    let sign = usize::from(text.starts_with(['-', '+']));
    text[..sign + text[sign..].bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
}
