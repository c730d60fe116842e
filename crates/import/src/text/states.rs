//! The hero's conditions, as the status line and Ctrl-X give them.

use farlook_engine::{scenario::Condition, tables::Property};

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
    /// No fight can start with it, and it kills.
    Fatal,
    /// No fight can start with it.
    LeftOut,
}

const fn state(words: &'static str, phrases: &'static str, label: &'static str, effect: Effect) -> State {
    State { words, phrases, label, effect }
}

const BLIND: &str =
    "are blinded|are temporarily blind|are permanently blind|are innately blind|are deliberately blind";

static STATES: [State; 22] = {
    use Effect::*;
    [
        state("Blind|Blnd|Bl", BLIND, "blind", Starts(Condition::Blind)),
        state("Conf|Cnf|Cf", "are confused", "confused", Starts(Condition::Confused)),
        state("Stun|St", "are stunned", "stunned", Starts(Condition::Stunned)),
        state("Lev|Lv", "are levitating", "levitating", Gives(Property::Levitation)),
        state("Fly|Fl", "are flying|can fly", "flying", Gives(Property::Flying)),
        state("Stone|Ston|Sto", "are turning to stone", "turning to stone", Fatal),
        state("Slime|Slim|Slm", "are turning into slime", "turning into slime", Fatal),
        state("Strngl|Stngl|Str", "are being strangled", "being strangled", Fatal),
        state("FoodPois|Fpois|Poi|TermIll|Ill", "are terminally sick|are sick from", "deathly sick", Fatal),
        state("InLava|Lav|La", "are stuck in the lava|are stuck in lava", "sinking in lava", Fatal),
        state("Grab|Grb|Gr", "", "in the grip of a sea monster", Fatal),
        state("Hallu|Hal|Hl", "are hallucinating", "hallucinating", LeftOut),
        state("Deaf|Def|Df", "are deaf", "deaf", LeftOut),
        state("Weak|Fainting|Fainted", "are weak from|are fainting|are fainted", "weak from hunger", LeftOut),
        state("Ride|Rid|Rd", "are riding", "riding", LeftOut),
        state("Held|Hld|Hd", "are held by|are swallowed by|are engulfed by", "held or engulfed", LeftOut),
        state("Trap|Trp|Tr|Teth|Tth|Te", "are trapped|are stuck in the|are tethered", "trapped", LeftOut),
        state("WLegs|Leg|Lg", "have wounded|have a wounded", "lame", LeftOut),
        state("Slip|Slp|Sl", "have slippery", "slippery-fingered", LeftOut),
        state("Parlyz|Para|Par|Zzz|Zz|Out|KO", "", "helpless", LeftOut),
        state("", "are chained to", "chained to an iron ball", LeftOut),
        state("", "are a were|are in beast form", "a lycanthrope", LeftOut),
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
    add(STATES.iter().find(|state| state.phrases.split('|').any(begins)), sheet);
}

fn add(state: Option<&'static State>, sheet: &mut Sheet) {
    sheet.states.extend(state.filter(|state| !sheet.states.contains(state)));
}
