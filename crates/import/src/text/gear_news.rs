//! Messages that leave an inventory out of date.

use std::collections::BTreeSet;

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
const UNDRESSING: [(&str, Fate); 2] =
    [("You finish taking off your ", PUT_AWAY), ("You break out of your ", Fate::Gone)];
/// Each follows "your" and the item's noun.
const DESTROYING: [&str; 14] = [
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
    doubt: Option<Doubt>,
}

/// Why a message may have changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Doubt {
    /// The game may still be waiting for the answer.
    Unanswered,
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
    /// Those from before it too.
    pub messages: BTreeSet<String>,
    /// How many status lines come before the last line of inventory.
    pub(super) listed_on_screen: u32,
}

impl GearNews {
    /// None if the text does not settle it.
    pub fn change(self, findings: &Findings) -> Option<GearChange> {
        let later_screens = findings.messages.screens() - self.screen;
        self.change.filter(|_| match self.doubt {
            None => true,
            Some(Doubt::Unanswered) => later_screens > 1,
            Some(Doubt::Old) => false,
            Some(Doubt::OldIfLast) => later_screens > 0,
        })
    }
}

pub(super) fn read(cell: &Cell, findings: &mut Findings) {
    let text = cell.text.split("--More--").next().unwrap_or_default();
    let prompt =
        text.split_once(ASKING).and_then(|(_, verb)| PROMPTS.iter().find(|(it, _)| verb.starts_with(it)));
    let news = &mut findings.gear.news;
    if text.ends_with("Never mind.") {
        news.pop_if(|it| it.message.as_ref().is_some_and(|it| it.contains(ASKING)));
        return;
    }
    if let Some(last) = news.last_mut().filter(|it| it.doubt == Some(Doubt::Unanswered)) {
        if last.message.as_deref() == Some(text) {
            return;
        }
        last.doubt.take_if(|_| {
            text.ends_with(['.', '!']) && text.contains(char::is_lowercase) && text.contains(' ')
        });
    }
    let letter = || text.split_once("] ")?.1.parse::<char>().ok();
    let chosen =
        prompt.and_then(|(_, class)| *class).map(|class| (Which::Chosen(class, letter()), Fate::Spent));
    let change = chosen.or_else(|| told(text)).map(|(which, fate)| GearChange { which, fate });
    if change.is_none() && !text.contains(DRESSED) && (prompt.is_none() || findings.listed == Listed::Nothing)
    {
        return;
    }
    let (is_new, is_in_window) = (findings.gear.messages.insert(text.into()), is_in_window(cell, findings));
    let is_after_a_status = findings.messages.screens() > findings.gear.listed_on_screen;
    let doubt = match is_in_window && !findings.entries.is_empty() {
        true if is_after_a_status => Some(Doubt::OldIfLast),
        true => Some(Doubt::Old),
        false => prompt.filter(|_| letter().is_none()).map(|_| Doubt::Unanswered),
    };
    if is_new || !is_in_window {
        note(Some(text.into()), change, doubt, is_in_window, findings);
    }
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
        UNDRESSING
            .iter()
            .find_map(|(words, fate)| Some((worn(after(*words)?.split(['.', '!']).next()?)?, *fate)))
    };
    let destroyed = || {
        let start = DESTROYING.iter().find_map(|words| text.split_once(words))?.0;
        let (before, noun) = start.rsplit_once("Your ").or_else(|| start.rsplit_once(" your "))?;
        let fate = if before.ends_with("One of") { Fate::Spent } else { Fate::Gone };
        Some((worn(noun).unwrap_or_else(|| Which::Alike(noun.into())), fate))
    };
    let life_saved = text.contains("Your medallion ").then_some((Which::WornAmulet, Fate::Gone));
    life_saved.or_else(named).or_else(undressed).or_else(destroyed)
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
        note(None, Some(GearChange { which, fate: PUT_AWAY }), None, false, findings);
    }
}

fn note(
    message: Option<String>,
    change: Option<GearChange>,
    doubt: Option<Doubt>,
    is_in_window: bool,
    findings: &mut Findings,
) {
    if findings.listing.is_permanent() {
        return;
    }
    let (news, screen) = (&mut findings.gear.news, findings.messages.screens());
    if news.len() == MOST_KEPT {
        news.remove(0);
    }
    news.push(GearNews { seen_at: findings.cells_read, message, is_in_window, change, screen, doubt });
}
