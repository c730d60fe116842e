//! How much of the pack a text lists. Many menus look like the inventory, and show only a part of it.

use std::ops::RangeInclusive;

use enumset::{EnumSet, enum_set};
use farlook_engine::{tables::ItemClass, words::Word};

use super::{Cell, Entry, Findings, cells::Window};
use crate::{Listed, gear_change::name_the_same};

/// In the order of `ItemClass`.
const HEADINGS: [&str; 16] = [
    "Weapons",
    "Armor",
    "Rings",
    "Amulets",
    "Tools",
    "Comestibles",
    "Potions",
    "Scrolls",
    "Spellbooks",
    "Wands",
    "Coins",
    "Gems/Stones",
    "Boulders/Statues",
    "Iron balls",
    "Chains",
    "Venoms",
];

/// What a question mark lists, under no title, when the game asks what to read, put on, apply, throw or write with.
const CHOICES: [EnumSet<ItemClass>; 4] = [
    enum_set!(ItemClass::Scroll | ItemClass::Spellbook),
    enum_set!(ItemClass::Ring | ItemClass::Amulet | ItemClass::Tool | ItemClass::Food),
    enum_set!(
        ItemClass::Weapon
            | ItemClass::Tool
            | ItemClass::Wand
            | ItemClass::Spellbook
            | ItemClass::Potion
            | ItemClass::Gem
            | ItemClass::Coin
    ),
    enum_set!(ItemClass::Weapon | ItemClass::Tool | ItemClass::Wand | ItemClass::Ring | ItemClass::Gem),
];
/// A list of what to wear or to throw leaves out what is in use.
const USED_CLASSES: EnumSet<ItemClass> =
    enum_set!(ItemClass::Weapon | ItemClass::Armor | ItemClass::Ring | ItemClass::Amulet | ItemClass::Tool);

/// A list of what to apply or to write with has only some of these.
const PICKED_CLASSES: EnumSet<ItemClass> = enum_set!(ItemClass::Potion | ItemClass::Gem);
/// Headings.
const FEWEST_IN_A_PACK: usize = 4;
/// A frame, a title, a blank row and a heading.
const MOST_ROWS_ABOVE_FIRST_ITEM: usize = 4;

/// Each heading that the game writes, with its class.
fn headings() -> impl Iterator<Item = (&'static str, ItemClass)> {
    HEADINGS.into_iter().zip(ItemClass::all()).chain([("Gems", ItemClass::Gem)])
}

/// The class whose heading the text ends with. It may be followed by its class's symbol.
pub(super) fn heading(text: &str) -> Option<ItemClass> {
    let text = if text.ends_with("')") { text.rsplit_once(" ('")?.0 } else { text };
    if !text.ends_with(['s', 'r']) {
        return None;
    }
    let ends = |name| text.strip_suffix(name).is_some_and(|it| it.is_empty() || it.ends_with(' '));
    headings().find(|(name, _)| ends(*name)).map(|(_, class)| class)
}

/// Whether the text is a heading, with nothing before or after it.
pub(super) fn is_heading(text: &str) -> bool {
    headings().any(|(name, _)| name == text)
}

/// What follows the heading that the text starts with.
pub(super) fn after_heading(text: &str) -> Option<&str> {
    headings().find_map(|(name, _)| text.strip_prefix(name)?.strip_prefix(' '))
}

/// A list with nothing in use, lettered from `a` as a pile on the floor is.
#[derive(Clone, Debug)]
pub struct StrayList {
    pub(super) cells: RangeInclusive<u32>,
    /// The text has shown something in use before it.
    pub follows_gear: bool,
}

/// The list that is being read.
#[derive(Clone, Debug, Default)]
pub(super) struct Listing {
    /// Counts the lists before it.
    pub number: u32,
    /// It is a dumplog's.
    is_final: bool,
    /// Each with whether a line under it is in use.
    headings: Vec<(ItemClass, bool)>,
    /// Those that another heading has followed, with no page's end between.
    finished: Vec<ItemClass>,
    last_heading: Option<ItemClass>,
    has_used: bool,
    has_spare: bool,
    /// Its title says that it has only what is in use.
    is_of_used: bool,
    /// The cell of its first line.
    first_at: u32,
    follows_gear: bool,
    last_letter: Option<char>,
    /// Its letters do not run from `a`, as those of a pile or a bag do.
    has_pack_letters: bool,
    /// The cell of its last line.
    last_at: u32,
    /// The letters in frames, each with its window.
    framed: Vec<(char, Window)>,
    /// A recording also has the few rows that the game has redrawn in the middle of a window.
    starts_at_top: bool,
    has_menu_in_frame: bool,
    is_permanent: bool,
    /// Of a permanent inventory, whether there is room under its last line.
    has_room: Option<bool>,
    /// A line has come since the last page's end, which may otherwise be another menu's.
    is_on_a_page: bool,
    pages: Vec<u8>,
}

impl Listing {
    /// A line has come, and no mark of the end.
    pub fn is_open(&self) -> bool {
        self.is_on_a_page
    }

    /// It is in a window that the game keeps up to date.
    pub fn is_permanent(&self) -> bool {
        self.is_permanent
    }
}

pub(super) fn note_entry(entry: &Entry, cell: &Cell, findings: &mut Findings) {
    let place = entry.own_letter().zip(cell.window);
    let is_drawn_again = |(letter, window): (char, Window)| {
        let mut earlier = findings.listing.framed.iter().filter(|(_, it)| it.left == window.left);
        earlier.any(|(old, it)| *old == letter || it.top != window.top)
    };
    if findings.scrolls.is_empty() && place.is_some_and(is_drawn_again) {
        close(End::Unmarked, findings);
    }
    findings.gear.listed_on_screen = findings.messages.screens();
    let list = &mut findings.listing;
    if list.first_at == 0 {
        list.first_at = entry.seen_at;
        list.follows_gear = findings.entries.iter().any(|it| it.is_in_use);
    }
    if let Some(letter) = entry.letter.filter(char::is_ascii_alphabetic) {
        let follows = list.last_letter.replace(letter).is_some_and(|last| last as u32 + 1 == letter as u32);
        let is_known = |it: &Entry| it.letter == entry.letter && name_the_same(&it.text, &entry.text);
        list.has_pack_letters |= !(follows || letter == 'a') || findings.entries.iter().any(is_known);
    }
    list.framed.extend(place.filter(|it| !list.framed.contains(it)));
    list.starts_at_top |=
        cell.window.is_none_or(|it| it.top == 0 || cell.row - it.top <= MOST_ROWS_ABOVE_FIRST_ITEM);
    (list.is_on_a_page, list.last_at) = (true, entry.seen_at);
    list.is_permanent |= entry.is_bare() && (cell.is_framed || entry.is_curses);
    list.has_used |= !entry.is_spare;
    list.has_spare |= entry.is_spare;
    if cell.is_framed && entry.is_bare() {
        // That of tty has a slot for every letter.
        list.has_room = Some(!entry.is_curses || cell.has_row_below());
    } else if cell.is_framed && entry.is_single() && (entry.is_curses || entry.heading.is_some()) {
        list.has_menu_in_frame = true;
    } else if list.has_room.is_some() && entry.is_curses {
        list.has_room = Some(cell.has_row_below());
    }
    let Some(heading) = entry.heading else { return };
    let ended = list.last_heading.replace(heading).filter(|it| *it != heading && !list.finished.contains(it));
    list.finished.extend(ended);
    match list.headings.iter_mut().find(|(known, _)| *known == heading) {
        Some((_, has_used)) => *has_used |= entry.is_in_use,
        None => list.headings.push((heading, entry.is_in_use)),
    }
}

pub(super) fn note_page(page: u8, of: u8, findings: &mut Findings) {
    let list = &mut findings.listing;
    if !std::mem::take(&mut list.is_on_a_page) {
        return;
    }
    if !list.pages.contains(&page) {
        list.pages.push(page);
    }
    (list.last_heading, findings.heading) = (None, None);
    if list.pages.len() >= of.into() {
        close(End::Marked, findings);
    }
}

/// The lines that open and end a list.
pub(super) fn read(text: &str, findings: &mut Findings) {
    if text.ends_with("(end)") {
        close(End::Marked, findings);
        findings.heading = None;
    } else if text == "Inventory:" || text == "Your inventory" {
        close(End::Unmarked, findings);
        findings.listing.is_final = true;
    } else if text.ends_with("Inventory in use") {
        close(End::Unmarked, findings);
        findings.listing.is_of_used = true;
    } else if text.starts_with("Not carrying anything") || text == "You aren't carrying anything." {
        close(End::Unmarked, findings);
        findings.entries.clear();
        findings.stray_lists.clear();
        take_as_whole(findings.cells_read, findings);
    }
}

fn take_as_whole(at: u32, findings: &mut Findings) {
    (findings.listed, findings.whole_pack_at) = (Listed::Whole, at);
    findings.gear.news.retain(|news| news.seen_at > at);
}

/// How a list stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// The game has marked its end.
    Marked,
    Unmarked,
}

pub(super) fn close(end: End, findings: &mut Findings) {
    let has_ended = end == End::Marked;
    let next = Listing { number: findings.listing.number + 1, ..Listing::default() };
    let list = std::mem::replace(&mut findings.listing, next);
    if !(list.has_used || list.has_spare) {
        return;
    }
    let is_all_in_frame = list.pages.is_empty()
        && list.starts_at_top
        && !findings.lacks_a_view()
        && (list.has_menu_in_frame || list.has_room == Some(true));
    // People stop short of "(end)" when they select a menu. To keep what has been used up would flatter.
    let is_copied_short = list.headings.len() >= FEWEST_IN_A_PACK
        && list.has_used
        && list.pages.is_empty()
        && list.framed.is_empty()
        && findings.scrolls.is_empty();
    let has_ended = has_ended || is_all_in_frame || is_copied_short;
    let is_a_choice = match list.headings.len() {
        0 => !list.has_used,
        1 => true,
        _ => CHOICES.iter().any(|classes| list.headings.iter().all(|(it, _)| classes.contains(*it))),
    };
    let has_room = is_all_in_frame && list.has_room == Some(true);
    // One command lists only what is in use.
    let is_whole = list.is_final || (has_ended && list.has_spare && (has_room || !is_a_choice));
    let is_lettered_afresh = list.last_letter.is_some() && !list.has_pack_letters;
    if !(list.has_used || list.is_final || list.is_permanent) && is_lettered_afresh {
        findings
            .stray_lists
            .push(StrayList { cells: list.first_at..=list.last_at, follows_gear: list.follows_gear });
    } else if is_whole {
        findings.stray_lists.clear();
    }
    if is_whole {
        findings.entries.retain(|entry| entry.list == list.number);
        return take_as_whole(list.last_at, findings);
    }
    let is_certain = |(heading, has_used): &&(ItemClass, bool)| {
        (has_ended || (list.finished.contains(heading) && findings.scrolls.is_empty()))
            && (*has_used || !is_a_choice || !USED_CLASSES.contains(*heading))
            && !(is_a_choice && list.headings.len() > 1 && PICKED_CLASSES.contains(*heading))
    };
    let has_all_used =
        has_ended && !list.has_spare && (list.is_of_used || !is_a_choice && list.headings.len() > 1);
    let certain: Vec<_> = match has_all_used {
        true => USED_CLASSES.iter().collect(),
        false => list.headings.iter().filter(is_certain).map(|(heading, _)| *heading).collect(),
    };
    let is_gone = |it: &Entry| {
        (list.has_spare || !it.is_spare)
            && (has_all_used || it.heading.is_some_and(|it| certain.contains(&it)))
    };
    findings.entries.retain(|it| it.list == list.number || !is_gone(it));
    match &mut findings.listed {
        Listed::Whole => {}
        Listed::Nothing => findings.listed = Listed::Part { classes: certain },
        Listed::Part { classes } => {
            classes.retain(|class| !certain.contains(class));
            classes.extend(certain);
        }
    }
}
