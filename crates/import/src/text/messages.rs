//! The game's messages that tell of a fatal countdown, a prayer or the moon.

use farlook_engine::scenario::Countdown::{self, *};

use super::Sheet;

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
    ("You feel deathly sick.", Illness, 19),
    ("You feel deathly sick.", FoodPoisoning, 9),
    ("Your illness feels worse.", Illness, 5),
    ("Your sickness feels worse.", FoodPoisoning, 5),
    ("Your illness is severe.", Illness, 3),
    ("Your sickness is severe.", FoodPoisoning, 3),
    (WORST_SICKNESS, Illness, 1),
    (WORST_SICKNESS, FoodPoisoning, 1),
    ("You feel limber|You feel more limber|You feel unusually limber", Stoning, CURED),
    ("You can breathe again|You can breathe more easily", Strangling, CURED),
];
/// A second dose cuts the timer to a third.
const WORST_SICKNESS: &str = "You are at Death's door|You feel much worse|You feel even worse";
const CURED: i32 = 0;

#[derive(Clone, Debug, Default)]
pub struct Messages {
    timers: Vec<(Countdown, i32)>,
    pub has_prayed: bool,
    pub has_angered_god: bool,
    /// Something has happened that costs Luck.
    pub is_unlucky: bool,
    pub is_grabbed: bool,
    /// Whether it is new, if the text tells.
    pub is_new_moon: Option<bool>,
}

impl Messages {
    /// By the latest message of a countdown that no later one ends.
    pub fn timer(&self, countdown: Countdown) -> Option<i32> {
        let latest = self.timers.iter().find(|(kind, _)| *kind == countdown);
        latest.map(|(_, timer)| *timer).filter(|timer| *timer != CURED)
    }
}

/// One row can hold several messages.
pub(super) fn read(text: &str, sheet: &mut Sheet) {
    let find = |phrases: &str| phrases.split('|').filter_map(|phrase| text.find(phrase)).max();
    let messages = &mut sheet.messages;
    let mut stages: Vec<_> =
        STAGES.iter().filter_map(|(phrases, kind, timer)| Some((find(phrases)?, *kind, *timer))).collect();
    stages.sort_unstable();
    for (_, kind, timer) in stages {
        messages.timers.retain(|(other, _)| *other != kind);
        messages.timers.push((kind, timer));
    }
    messages.has_prayed |= find("You begin praying to |You finish your prayer.").is_some();
    messages.has_angered_god |= find(" is displeased.|Thou must relearn|Thou hast angered me").is_some();
    messages.is_unlucky |=
        find("on Friday the 13th|You murderer!|You cannibal!|That's bad luck!|You feel guilty...|rumble of distant thunder").is_some();
    let grabs = find(" swings itself around you| grabs you!|You are being crushed");
    let frees = find("You pull free|You get released| releases you|You kill |You destroy ");
    if grabs.or(frees).is_some() {
        messages.is_grabbed = grabs > frees;
    }
    if find("New moon tonight|a new moon in effect").is_some() {
        messages.is_new_moon = Some(true);
    } else if find("Full moon tonight|a full moon in effect").is_some() {
        messages.is_new_moon = Some(false);
    }
}
