//! The hero's conditions, as the status line and Ctrl-X give them.

use farlook_engine::{
    scenario::{Condition, Countdown, Hunger},
    tables::Property,
};
use farlook_text::labels::dying_of;

use super::{Cell, Findings};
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
    /// The same, for a variant's state that is too grave to leave out.
    BarsOdds,
}

/// How the text gave a state, which decides what can end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    StatusLine,
    Sentence,
    /// A message that waits at "--More--", which the status line may not have caught up with.
    PendingMessage,
}

/// The words that every version's status line has, whatever the options.
const ALWAYS_SHOWN: [&str; 11] = [
    "Blind", "Conf", "Stun", "Hallu", "Slime", "FoodPois", "TermIll", "Satiated", "Hungry", "Weak",
    "Fainting",
];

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

static STATES: [State; 34] = {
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
        state("Held|Hld|Hd", "are held by", "held or engulfed", Starts(Condition::Held)),
        state("Held|Hld|Hd", "are swallowed by|are engulfed by", "engulfed", Starts(Condition::Engulfed)),
        state(
            "Trap|Trp|Tr|Teth|Tth|Te",
            "are trapped|are stuck in the|are tethered",
            "trapped",
            Starts(Condition::Trapped),
        ),
        state("WLegs|Leg|Lg", "have wounded|have a wounded", "lame", Starts(Condition::WoundedLegs)),
        state("Slip|Slp|Sl", "have slippery", "slippery-fingered", Starts(Condition::Slippery)),
        state("Parlyz|Para|Par|Zzz|Zz|Out|KO", "", "helpless", Starts(Condition::Immobile)),
        state("Submrg|Subm|Sm", "are underwater|are in water|are swimming", "in the water", LeftOut),
        state("UHold|UHld|UHd", "are holding", "holding a monster", LeftOut),
        state("Wither|Wthr|Wr", "are withering", "withering", BarsOdds),
        state("Frozen", "", "frozen to the floor", BarsOdds),
        state("Icy|Ic", "", "on ice", LeftOut),
        state(
            "Glow|Glo|Gl",
            "will confuse mon|would have confused|are going to confuse",
            "ready to confuse what you hit",
            LeftOut,
        ),
        state("", "are nauseated", "nauseated, and will soon be confused and stunned", LeftOut),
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

pub(super) fn read_word(word: &str, findings: &mut Findings) {
    by_word(word).inspect(|state| add(state, Source::StatusLine, findings));
}

/// The last word of a status line, which the edge of the screen may have cut. It is taken for the worst that it can be.
pub(super) fn read_cut_word(word: &str, findings: &mut Findings) {
    let fits = |state: &&State| state.words.split('|').any(|it| it.starts_with(word));
    let worst = STATES.iter().filter(fits).min_by_key(|it| !matches!(it.effect, Effect::CountsDown(_)));
    match worst.filter(|_| !word.is_empty() && !is_word(word)) {
        Some(_) if word.len() == 1 => findings.sections.note_unknown(word),
        Some(state) => {
            add(state, Source::StatusLine, findings);
            findings.cut_word = Some((word.into(), state.label));
        }
        None => {}
    }
}

/// Returns whether it is a state's.
pub(super) fn read_phrase(phrase: &str, cell: &Cell, findings: &mut Findings) -> bool {
    let source = if cell.text.ends_with("--More--") { Source::PendingMessage } else { Source::Sentence };
    by_phrase(phrase).map(|state| add(state, source, findings)).count() > 0
}

fn by_phrase(phrase: &str) -> impl Iterator<Item = &'static State> {
    let begins = |start: &[u8]| !start.is_empty() && phrase.as_bytes().starts_with(start);
    STATES.iter().filter(move |state| state.phrases.as_bytes().split(|byte| *byte == b'|').any(begins))
}

/// The inventory's remarks tell of two states.
pub(super) fn read_remarks(findings: &mut Findings) {
    for (remark, phrase) in [("; slippery", "have slippery"), (" (chained to you", "are chained to")] {
        if findings.entries.iter().any(|entry| entry.text.contains(remark)) {
            by_phrase(phrase).for_each(|state| add(state, Source::Sentence, findings));
        }
    }
}

/// A status line gives anew all that one has shown. What it may have no word for is spared by the line under the
/// sentence that told of it, and ended by the next.
pub(super) fn meet_status(findings: &mut Findings) {
    findings.states.retain_mut(|(state, source)| {
        let is_always_shown = ALWAYS_SHOWN.iter().any(|word| is_among(state.words, word));
        let is_spared = match *source {
            Source::StatusLine => false,
            Source::Sentence => !is_always_shown,
            Source::PendingMessage => true,
        };
        if !state.words.is_empty() {
            *source = Source::StatusLine;
        }
        is_spared
    });
    findings.encumbrance = None;
    findings.cut_word = None;
}

/// The "Status" of Ctrl-X gives anew all that it has a sentence for, but lycanthropy, which is an attribute.
pub(super) fn start_telling(findings: &mut Findings) {
    let is_told = |it: &&State| !it.phrases.is_empty() && it.effect != Effect::Starts(Condition::Lycanthropy);
    findings.untold = findings.states().filter(is_told).collect();
}

/// Its line about the load comes after all the states.
pub(super) fn end_telling(findings: &mut Findings) {
    let untold = std::mem::take(&mut findings.untold);
    findings.states.retain(|(state, _)| !untold.contains(state));
}

fn add(state: &'static State, source: Source, findings: &mut Findings) {
    findings.untold.retain(|other| *other != state);
    match findings.states.iter_mut().find(|(known, _)| std::ptr::eq(*known, state)) {
        Some((_, old)) => *old = source,
        None => findings.states.push((state, source)),
    }
}
