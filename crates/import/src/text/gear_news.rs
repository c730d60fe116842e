//! Messages that leave an inventory out of date.

use super::{Cell, Findings};
use crate::{
    Listed,
    gear_change::{Fate, GearChange, Which},
};

/// Each is followed by the item's name.
const NAMING: [(&str, Fate); 4] = [
    (" stole ", Fate::Gone),
    (" steals ", Fate::Gone),
    ("You drop ", Fate::Gone),
    ("You were wearing ", Fate::PutAway),
];
/// These do not say which item, or not what has become of it.
const VAGUE: [&str; 12] = [
    "You are now wearing ",
    "You finish taking off ",
    "You finish your dressing",
    " crumbles and turns to dust",
    " turns to dust and ",
    " crumbles into tiny threads",
    "Your gloves vanish",
    "Your boots disintegrate",
    "Your shield crumbles away",
    "You break out of your armor",
    " and explodes!",
    " and shatters!",
];
/// The game does not say what is used up after one of these.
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
            // One monster can rob another.
            (!name.contains(" from the "))
                .then(|| GearChange { which: Which::Named(name.into()), fate: *fate })
        })
    };
    let life_saved = GearChange { which: Which::WornAmulet, fate: Fate::Gone };
    let change = text.contains("Your medallion ").then_some(life_saved).or_else(named);
    let is_vague =
        VAGUE.iter().any(|words| text.contains(words)) && (text.contains("You") || text.contains("your"));
    let is_prompt = findings.listed != Listed::Nothing
        && text
            .split_once("What do you want to ")
            .is_some_and(|(_, verb)| PROMPTS.iter().any(|it| verb.starts_with(it)));
    if change.is_some() || is_vague || is_prompt {
        // A window of messages keeps old ones.
        note(Some(text.into()), change.filter(|_| !cell.is_framed), findings);
    }
}

/// The text says that none of these is in use.
pub(super) fn note_unused(which: Which, cell: &Cell, findings: &mut Findings) {
    if !cell.is_framed || findings.sections.has(cell) {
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
