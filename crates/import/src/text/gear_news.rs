//! Messages that leave an inventory out of date.

use super::{Cell, Findings};
use crate::{
    Listed,
    gear_change::{Fate, GearChange, Which},
};

/// Each is followed by the item's name.
const NAMING: [(&str, Fate); 5] = [
    (" stole ", Fate::Gone),
    (" steals ", Fate::Gone),
    ("You drop ", Fate::Gone),
    ("You were wearing ", Fate::PutAway),
    ("You are now wearing ", Fate::Worn),
];
/// These do not say which item, or not what has become of it.
const VAGUE: [&str; 14] = [
    "You finish taking off ",
    "You finish your dressing",
    " crumbles and turns to dust",
    " turns to dust and ",
    " crumbles into tiny threads",
    "Your gloves vanish",
    "Your boots disintegrate",
    "Your shield crumbles away",
    "You break out of your armor",
    " boils and explodes!",
    " boil and explode!",
    " freezes and shatters!",
    " freeze and shatter!",
    " breaks apart and explodes!",
];
const ASKING: &str = "What do you want to ";
/// The game does not say what is used up after it has asked for one of these.
const PROMPTS: [&str; 5] = ["drink?", "read?", "zap?", "eat?", "throw?"];
const MOST_KEPT: usize = 52;

/// Something that the text says of the hero's gear, outside an inventory.
#[derive(Clone, Debug)]
pub struct GearNews {
    /// The number of its cell.
    pub seen_at: u32,
    /// None for a line of Ctrl-X, which tells of no event.
    pub message: Option<String>,
    /// None if the text does not settle it.
    pub change: Option<GearChange>,
}

pub(super) fn read(cell: &Cell, findings: &mut Findings) {
    let text = cell.text.split("--More--").next().unwrap_or_default();
    let named = || {
        NAMING.iter().find_map(|(words, fate)| {
            let name = text.split_once(words)?.1.trim_end_matches(['.', '!']);
            // One monster can rob another, and gold changes no fight.
            (!name.contains(" from the ") && !name.contains(" gold piece"))
                .then(|| GearChange { which: Which::Named(name.into()), fate: *fate })
        })
    };
    let life_saved = GearChange { which: Which::WornAmulet, fate: Fate::Gone };
    let change = text.contains("Your medallion ").then_some(life_saved).or_else(named);
    let is_vague =
        VAGUE.iter().any(|words| text.contains(words)) && (text.contains("You") || text.contains("your"));
    let is_prompt = findings.listed != Listed::Nothing
        && text.split_once(ASKING).is_some_and(|(_, verb)| PROMPTS.iter().any(|it| verb.starts_with(it)));
    if change.is_some() || is_vague || is_prompt {
        note(Some(text.into()), change.filter(|_| !may_be_old(cell, findings)), findings);
    } else if text.ends_with("Never mind.") {
        findings.gear_news.pop_if(|it| it.message.as_ref().is_some_and(|it| it.contains(ASKING)));
    }
}

/// Curses has a window of messages, with a frame or without, which keeps old ones.
fn may_be_old(cell: &Cell, findings: &Findings) -> bool {
    cell.is_framed || findings.entries.iter().any(|entry| entry.is_curses)
}

/// The text says that none of these is in use.
pub(super) fn note_unused(which: Which, cell: &Cell, findings: &mut Findings) {
    if !may_be_old(cell, findings) || findings.sections.has(cell) {
        note(None, Some(GearChange { which, fate: Fate::PutAway }), findings);
    }
}

fn note(message: Option<String>, change: Option<GearChange>, findings: &mut Findings) {
    if findings.listing.is_permanent() {
        return;
    }
    if findings.gear_news.len() == MOST_KEPT {
        findings.gear_news.remove(0);
    }
    findings.gear_news.push(GearNews { seen_at: findings.cells_read, message, change });
}
