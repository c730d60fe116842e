//! The hero's conditions, as the status line and Ctrl-X give them.

use farlook_engine::{
    scenario::{Condition, Countdown, Hunger},
    tables::Property,
};
use farlook_text::labels::dying_of;

use super::Sheet;
use crate::is_among;

#[derive(Debug, PartialEq, Eq)]
pub struct State {
    /// The status line's words, of which the shorter are for a crowded line.
    words: &'static str,
    /// How Ctrl-X's sentences go on after "You".
    phrases: &'static str,
    /// Follows "You are".
    pub label: &'static str,
    pub effect: Effect,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Starts(Condition),
    Gives(Property),
    CountsDown(Countdown),
    Stomach(Hunger),
    /// No fight can start with it.
    LeftOut,
}

const fn state(words: &'static str, phrases: &'static str, label: &'static str, effect: Effect) -> State {
    State { words, phrases, label, effect }
}

const fn countdown(words: &'static str, phrases: &'static str, kind: Countdown) -> State {
    state(words, phrases, dying_of(kind), Effect::CountsDown(kind))
}

const ILL: &str = "are terminally sick from illness|are terminally sick from both|are sick from illness";
const POISONED: &str = "are terminally sick from food|are terminally sick from both|are sick from food";
const BLIND: &str =
    "are blinded|are temporarily blind|are permanently blind|are innately blind|are deliberately blind";

static STATES: [State; 26] = {
    use Effect::*;
    [
        state("Blind|Blnd|Bl", BLIND, "blind", Starts(Condition::Blind)),
        state("Conf|Cnf|Cf", "are confused", "confused", Starts(Condition::Confused)),
        state("Stun|St", "are stunned", "stunned", Starts(Condition::Stunned)),
        state("Lev|Lv", "are levitating", "levitating", Gives(Property::Levitation)),
        state("Fly|Fl", "are flying|can fly", "flying", Gives(Property::Flying)),
        state("Hallu|Hal|Hl", "are hallucinating", "hallucinating", Starts(Condition::Hallucinating)),
        countdown("Stone|Ston|Sto", "are turning to stone", Countdown::Stoning),
        countdown("Slime|Slim|Slm", "are turning into slime", Countdown::Sliming),
        countdown("Strngl|Stngl|Str", "are being strangled", Countdown::Strangling),
        countdown("FoodPois|Fpois|Poi", POISONED, Countdown::FoodPoisoning),
        countdown("TermIll|Ill", ILL, Countdown::Illness),
        state("Satiated", "are satiated", "satiated", Stomach(Hunger::Satiated)),
        state("Hungry", "are hungry", "hungry", Stomach(Hunger::Hungry)),
        state("Weak", "are weak from", "weak from hunger", Stomach(Hunger::Weak)),
        state(
            "Fainting|Fainted",
            "are fainting|are fainted",
            "fainting from hunger",
            Stomach(Hunger::Fainting),
        ),
        countdown(
            "InLava|Lav|La",
            "are stuck in the lava|are stuck in lava|are sinking into lava",
            Countdown::Lava,
        ),
        state("Grab|Grb|Gr", "", "in the grip of a sea monster", Starts(Condition::Held)),
        state("Deaf|Def|Df", "are deaf", "deaf", Starts(Condition::Deaf)),
        state("Ride|Rid|Rd", "are riding", "riding", LeftOut),
        state(
            "Held|Hld|Hd",
            "are held by|are swallowed by|are engulfed by",
            "held or engulfed",
            Starts(Condition::Held),
        ),
        state(
            "Trap|Trp|Tr|Teth|Tth|Te",
            "are trapped|are stuck in the|are tethered",
            "trapped",
            Starts(Condition::Trapped),
        ),
        state("WLegs|Leg|Lg", "have wounded|have a wounded", "lame", Starts(Condition::WoundedLegs)),
        state("Slip|Slp|Sl", "have slippery", "slippery-fingered", Starts(Condition::Slippery)),
        state("Parlyz|Para|Par|Zzz|Zz|Out|KO", "", "helpless", Starts(Condition::Immobile)),
        state("", "are chained to", "chained to an iron ball", Starts(Condition::Punished)),
        state("", "are a were|are in beast form", "a lycanthrope", Starts(Condition::Lycanthropy)),
    ]
};

pub(super) fn is_word(word: &str) -> bool {
    by_word(word).is_some()
}

fn by_word(word: &str) -> Option<&'static State> {
    let is_capital = word.starts_with(|first: char| first.is_ascii_uppercase());
    STATES.iter().find(|state| is_capital && is_among(state.words, word))
}

pub(super) fn read_word(word: &str, sheet: &mut Sheet) {
    add(by_word(word), sheet);
}

pub(super) fn read_phrase(phrase: &str, sheet: &mut Sheet) {
    let begins = |start: &str| !start.is_empty() && phrase.starts_with(start);
    STATES.iter().filter(|state| state.phrases.split('|').any(begins)).for_each(|it| add(Some(it), sheet));
}

/// A later status line gives anew all that one can show.
pub(super) fn forget_shown(sheet: &mut Sheet) {
    sheet.states.retain(|state| state.words.is_empty());
    sheet.encumbrance = None;
}

fn add(state: Option<&'static State>, sheet: &mut Sheet) {
    sheet.states.extend(state.filter(|state| !sheet.states.contains(state)));
}
