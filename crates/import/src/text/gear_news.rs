//! Messages that leave an inventory out of date.

use std::collections::BTreeMap;

use farlook_engine::tables::{ItemClass, Slot};

use super::{Cell, Findings};
use crate::{
    ItemPlace, Listed,
    gear_change::{Fate, GearChange, Which},
    is_among,
};

const PUT_AWAY: Fate = Fate::Moved(ItemPlace::Pack);
/// Each is followed by the item's name.
const NAMING: [(&str, Fate); 5] = [
    (" stole ", Fate::Gone),
    (" steals ", Fate::Gone),
    ("You drop ", Fate::Gone),
    ("You were wearing ", PUT_AWAY),
    ("You are now wearing ", Fate::Moved(ItemPlace::Worn)),
];
/// Each is followed by a word for a piece of armor.
const UNDRESSING: [(&str, Fate); 8] = [
    ("You finish taking off your ", PUT_AWAY),
    ("You break out of your ", Fate::Gone),
    ("You shrink out of your ", Fate::Gone),
    ("You seep right through your ", Fate::Gone),
    (" too small for your ", Fate::Gone),
    ("You can no longer hold your ", Fate::Gone),
    ("The clasp on your ", Fate::Gone),
    ("You drop your ", Fate::Gone),
];
/// Each follows "your" and the item's noun.
const DESTROYING: [&str; 22] = [
    " falls around you",
    " falls, unsupported",
    " falls to the ",
    " fall away",
    " are pushed off",
    " slide off",
    " tears apart",
    " rips to shreds",
    " crumbles and turns to dust",
    " turns to dust and ",
    " crumbles into tiny threads",
    " crumbles away",
    " vanish!",
    " disintegrate!",
    " boils and explodes!",
    " boil and explode!",
    " freezes and shatters!",
    " freeze and shatter!",
    " catches fire and burns!",
    " catch fire and burn!",
    " ignites and explodes!",
    " breaks apart and explodes!",
];
/// How messages speak of what is worn.
const ARMOR: [(&str, Slot); 7] = [
    ("armor|suit|mail|jacket|dragon mail|dragon scales", Slot::Body),
    ("shirt", Slot::Shirt),
    ("cloak|robe|wrapping|smock|apron", Slot::Cloak),
    ("helm|hat|helmet", Slot::Helmet),
    ("gloves|gauntlets", Slot::Gloves),
    ("boots|shoes", Slot::Boots),
    ("shield", Slot::Shield),
];
/// This does not say which item.
const DRESSED: &str = "You finish your dressing";
const ASKING: &str = "What do you want to ";
/// The game does not say what is used up after it has asked for one of these.
const PROMPTS: [(&str, Option<ItemClass>); 5] = [
    ("drink?", Some(ItemClass::Potion)),
    ("read?", Some(ItemClass::Scroll)),
    ("zap?", Some(ItemClass::Wand)),
    ("eat?", Some(ItemClass::Food)),
    ("throw?", None),
];
const MOST_KEPT: usize = 52;

/// Something that the text says of the hero's gear, outside an inventory.
#[derive(Clone, Debug)]
pub struct GearNews {
    /// The number of its cell.
    pub seen_at: u32,
    /// None for a line of Ctrl-X, which tells of no event.
    pub message: Option<String>,
    /// Curses has a window of messages, with a frame or without, which keeps old ones.
    pub is_in_window: bool,
    change: Option<GearChange>,
    /// How many status lines come before it.
    screen: u32,
    /// It is a question, and the game may still be waiting for the answer.
    is_open: bool,
    doubt: Option<Doubt>,
}

/// Why a message may have changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Doubt {
    /// It is in a window beside the inventory.
    Old,
    /// The same, if no status line follows. Some layouts have the messages under the status.
    OldIfLast,
}

/// What the text says of the hero's gear, outside an inventory.
#[derive(Clone, Debug, Default)]
pub struct Bulletin {
    /// Oldest first, since the last whole inventory.
    pub news: Vec<GearNews>,
    /// Those from before it too, each with the last screen that had it.
    pub messages: BTreeMap<String, u32>,
    /// How many status lines come before the last line of inventory.
    pub(super) listed_on_screen: u32,
}

impl GearNews {
    pub fn is_unanswered(&self, findings: &Findings) -> bool {
        let names_item = self.change.as_ref().is_some_and(|it| matches!(it.which, Which::Chosen(_, Some(_))));
        self.is_open && !names_item && findings.messages.screens() - self.screen < 2
    }

    /// None if the text does not settle it.
    pub fn change(self, findings: &Findings) -> Option<GearChange> {
        let may_be_old =
            self.doubt.is_some_and(|it| it == Doubt::Old || findings.messages.screens() == self.screen);
        let is_settled = !may_be_old && !self.is_unanswered(findings);
        self.change.filter(|_| is_settled)
    }
}

pub(super) fn read(cell: &Cell, findings: &mut Findings) {
    let text = cell.text.split("--More--").next().unwrap_or_default();
    if follow_question(text, findings) {
        return;
    }
    let prompt =
        text.split_once(ASKING).and_then(|(_, verb)| PROMPTS.iter().find(|(it, _)| verb.starts_with(it)));
    let letter = || text.split_once("] ")?.1.parse::<char>().ok();
    let chosen =
        prompt.and_then(|(_, class)| *class).map(|class| (Which::Chosen(class, letter()), Fate::Spent));
    let sentences = text.split_inclusive("! ").flat_map(|it| it.split_inclusive(". ")).map(str::trim_end);
    let changes = chosen.into_iter().chain(sentences.filter_map(told));
    let mut changes: Vec<_> = changes.map(|(which, fate)| Some(GearChange { which, fate })).collect();
    if changes.is_empty() {
        if !text.contains(DRESSED) && (prompt.is_none() || findings.listed == Listed::Nothing) {
            return;
        }
        changes.push(None);
    }
    let (screen, is_in_window) = (findings.messages.screens(), is_in_window(cell, findings));
    let is_still_shown =
        findings.gear.messages.insert(text.into(), screen).is_some_and(|last| last + 1 >= screen);
    if is_in_window && is_still_shown {
        return;
    }
    let doubt = (is_in_window && !findings.entries.is_empty())
        .then_some(if screen > findings.gear.listed_on_screen { Doubt::OldIfLast } else { Doubt::Old });
    for change in changes {
        let (message, is_open) = (Some(text.into()), prompt.is_some());
        note(
            GearNews { seen_at: findings.cells_read, message, is_in_window, change, screen, is_open, doubt },
            findings,
        );
    }
}

/// Notes whether the game has gone on from an open question. Returns whether the text has no more to say.
fn follow_question(text: &str, findings: &mut Findings) -> bool {
    let news = &mut findings.gear.news;
    let Some(last) = news.last_mut().filter(|it| it.is_open) else { return false };
    if text.ends_with("Never mind.") {
        news.pop();
        return true;
    }
    if last.message.as_deref() == Some(text) || text.ends_with("You don't have that object.") {
        return true;
    }
    let is_message =
        text.ends_with(['.', '!', '?', ']']) && text.contains(' ') && text.contains(char::is_lowercase);
    last.is_open = !is_message;
    false
}

/// What a message says has become of which items.
fn told(text: &str) -> Option<(Which, Fate)> {
    let after = |words| Some(text.split_once(words)?.1.trim_end_matches(['.', '!']));
    let named = || {
        NAMING.iter().find_map(|(words, fate)| {
            // One monster can rob another, and gold changes no fight.
            let name =
                after(*words).filter(|it| !it.contains(" from the ") && !it.contains(" gold piece"))?;
            Some((Which::Named(name.into()), *fate))
        })
    };
    let worn =
        |noun| ARMOR.iter().find(|(nouns, _)| is_among(nouns, noun)).map(|(_, slot)| Which::WornIn(*slot));
    let undressed = || {
        UNDRESSING.iter().find_map(|(words, fate)| Some((after(*words)?.split(' ').find_map(worn)?, *fate)))
    };
    let destroyed = || {
        let start = DESTROYING.iter().find_map(|words| text.split_once(words))?.0;
        let (before, noun) = start.rsplit_once("Your ").or_else(|| start.rsplit_once(" your "))?;
        let fate = if before.ends_with("One of") { Fate::Spent } else { Fate::Gone };
        Some((worn(noun).unwrap_or_else(|| Which::Alike(noun.into())), fate))
    };
    let life_saved = text.contains("Your medallion ").then_some((Which::WornAmulet, Fate::Gone));
    life_saved.or_else(undressed).or_else(named).or_else(destroyed)
}

fn is_in_window(cell: &Cell, findings: &Findings) -> bool {
    cell.is_framed || findings.entries.iter().any(|entry| entry.is_curses)
}

/// A screen of tty has one row of messages, so several are a window with no frame.
pub(super) fn end_screen(findings: &mut Findings) {
    let (screen, is_window) = (findings.messages.screens(), findings.messages.has_several_rows());
    findings
        .gear
        .news
        .iter_mut()
        .filter(|it| it.screen == screen)
        .for_each(|it| it.is_in_window |= is_window);
}

/// The text says that none of these is in use.
pub(super) fn note_unused(which: Which, cell: &Cell, findings: &mut Findings) {
    if !is_in_window(cell, findings) || findings.sections.has(cell) {
        let (seen_at, screen) = (findings.cells_read, findings.messages.screens());
        let change = Some(GearChange { which, fate: PUT_AWAY });
        note(
            GearNews {
                seen_at,
                message: None,
                is_in_window: false,
                change,
                screen,
                is_open: false,
                doubt: None,
            },
            findings,
        );
    }
}

fn note(news: GearNews, findings: &mut Findings) {
    if findings.listing.is_permanent() {
        return;
    }
    if findings.gear.news.len() == MOST_KEPT {
        findings.gear.news.remove(0);
    }
    findings.gear.news.push(news);
}
