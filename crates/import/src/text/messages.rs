//! The game's messages that tell of a fatal countdown, a prayer or the moon.

use farlook_engine::scenario::Countdown::{self, *};

use super::{Cell, Figure, Findings, holds};

/// Each with the least that the timer can be while it is the latest.
const STAGES: [(&str, Countdown, i32); 22] = [
    ("You are slowing down.", Stoning, 4),
    ("Your limbs are stiffening.", Stoning, 3),
    ("Your limbs have turned to stone.|You have turned to stone.", Stoning, 2),
    ("You are turning a little ", Sliming, 7),
    ("Your limbs are getting oozy.", Sliming, 5),
    ("Your skin begins to peel away.", Sliming, 3),
    ("You are turning into a", Sliming, 1),
    ("It constricts your throat!", Strangling, 5),
    ("You find it hard to breathe.| is becoming constricted.", Strangling, 4),
    ("You're gasping for air.|Your blood is having trouble reaching", Strangling, 3),
    ("You can no longer breathe.|The pressure on your ", Strangling, 2),
    ("You're turning blue.|Your consciousness is fading.", Strangling, 1),
    (FIRST_SICKNESS, Illness, 19),
    (FIRST_SICKNESS, FoodPoisoning, 9),
    ("Your illness feels worse.", Illness, 5),
    ("Your sickness feels worse.", FoodPoisoning, 5),
    ("Your illness is severe.", Illness, 3),
    ("Your sickness is severe.", FoodPoisoning, 3),
    (WORST_SICKNESS, Illness, 1),
    (WORST_SICKNESS, FoodPoisoning, 1),
    ("You feel limber|You feel more limber|You feel unusually limber", Stoning, CURED),
    ("You can breathe again|You can breathe more easily", Strangling, CURED),
];
/// No other message need follow it before the end.
const FIRST_SICKNESS: &str = "You feel deathly sick.";
/// A second dose cuts the timer to a third.
const WORST_SICKNESS: &str = "You are at Death's door|You feel much worse|You feel even worse";
const CURED: i32 = 0;

#[derive(Clone, Copy, Debug)]
struct Timer {
    kind: Countdown,
    turns: i32,
    /// How many status lines come before its message.
    screen: u32,
    /// The turn counter of the status under it, once another status has come.
    turn: Option<i32>,
    /// It holds only for the moment of its message.
    is_fleeting: bool,
    /// Its message is all of its screen's, and in no window, as on the top line of tty.
    is_on_top: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Messages {
    timers: Vec<Timer>,
    screens: u32,
    /// The first and the last row of the messages since the last status line.
    rows: Option<(usize, usize)>,
    pub has_prayed: bool,
    pub has_angered_god: bool,
    /// Something has happened that costs Luck.
    pub is_unlucky: bool,
    /// Whether it is new, if the text tells.
    pub is_new_moon: Option<bool>,
    pub has_lost_the_amulet: bool,
}

impl Messages {
    /// How many status lines have come so far.
    pub(super) fn screens(&self) -> u32 {
        self.screens
    }

    /// Since the last status line.
    pub(super) fn has_several_rows(&self) -> bool {
        self.rows.is_some_and(|(first, last)| first != last)
    }

    fn latest(&self, countdown: Countdown) -> Option<&Timer> {
        self.timers.iter().find(|timer| timer.kind == countdown && timer.turns != CURED)
    }

    /// By the latest message of a countdown that no later one ends.
    pub fn timer(&self, countdown: Countdown) -> Option<i32> {
        self.latest(countdown).map(|timer| timer.turns)
    }

    /// Whether the text shows that no turn has passed that would have lowered the timer unseen.
    pub fn is_fresh(&self, countdown: Countdown, now: Option<i32>) -> bool {
        self.latest(countdown).is_some_and(|timer| {
            let is_now = timer.screen + 1 == self.screens || (timer.turn.is_some() && timer.turn == now);
            is_now && (timer.is_on_top || !timer.is_fleeting)
        })
    }
}

/// To be called before the status line's own turn counter is read.
pub(super) fn meet_status(findings: &mut Findings) {
    let (turn, messages) = (findings.get(Figure::Turn), &mut findings.messages);
    let is_one_row = messages.rows.take().is_some_and(|(first, last)| first == last);
    for timer in &mut messages.timers {
        match messages.screens - timer.screen {
            0 => timer.is_on_top &= is_one_row,
            1 => timer.turn = turn,
            _ => {}
        }
    }
    messages.screens += 1;
}

pub(super) fn read(cell: &Cell, findings: &mut Findings) {
    let text = cell.text;
    // The map has dots, and no sentences.
    if !text
        .as_bytes()
        .windows(3)
        .any(|it| it[0].is_ascii_alphabetic() && it[1] == b' ' && it[2].is_ascii_alphabetic())
    {
        return;
    }
    let find = |phrases: &str| {
        phrases.split('|').filter(|phrase| text.contains(phrase)).filter_map(|phrase| text.find(phrase)).max()
    };
    let messages = &mut findings.messages;
    if text.trim_end_matches("--More--").ends_with(['.', '!', '?', '"']) && !findings.sections.has(cell) {
        messages.rows = Some((messages.rows.map_or(cell.row, |(first, _)| first), cell.row));
    }
    let mut stages: Vec<_> = STAGES
        .iter()
        .filter_map(|(phrases, kind, turns)| Some((find(phrases)?, *kind, *turns, *phrases)))
        .collect();
    stages.sort_unstable();
    for (_, kind, turns, phrases) in stages {
        messages.timers.retain(|timer| timer.kind != kind);
        let (is_fleeting, is_on_top) = (phrases == FIRST_SICKNESS, !cell.is_framed);
        messages.timers.push(Timer {
            kind,
            turns,
            screen: messages.screens,
            turn: None,
            is_fleeting,
            is_on_top,
        });
    }
    let has_prayed = find("You begin praying to |You finish your prayer.").is_some();
    let has_angered_god = find(" is displeased.|Thou must relearn|Thou hast angered me").is_some();
    let is_unlucky =
        find("on Friday the 13th|You murderer!|You cannibal!|That's bad luck!|You feel guilty...|rumble of distant thunder").is_some();
    messages.has_prayed |= has_prayed;
    messages.has_angered_god |= has_angered_god;
    messages.is_unlucky |= is_unlucky;
    if has_prayed || has_angered_god || is_unlucky {
        findings.powers.can_safely_pray = None;
    }
    if find("New moon tonight|a new moon in effect").is_some() {
        messages.is_new_moon = Some(true);
    } else if find("Full moon tonight|a full moon in effect").is_some() {
        messages.is_new_moon = Some(false);
    }
    messages.has_lost_the_amulet |= find("stole the Amulet of Yendor|steals the Amulet of Yendor").is_some();
    holds::read(text, findings);
}
