//! Whether a prayer would be heard, in words.

use farlook_engine::fight::{Fight, PrayerBar, PrayerTime};

use crate::numbers::percent;

/// One sentence on whether it is safe to pray.
pub fn prayer_prospect(fight: &Fight, when: PrayerTime) -> String {
    let bar = fight.prayer_bar().map(|bar| match bar {
        PrayerBar::Gehennom => "No prayer is answered in Gehennom.",
        PrayerBar::Undead => "Your god abhors your undead form.",
        PrayerBar::BadLuck => "Your god ignores a hero with negative Luck.",
        PrayerBar::Anger => "Your god is angry with you.",
        PrayerBar::Sin => "Your god ignores a hero whose alignment record is negative.",
    });
    match (bar, fight.prayer_chance(when)) {
        (Some(bar), _) => bar.into(),
        (_, None) => "You have not said when you last prayed, so it counts as too soon.".into(),
        (_, Some(0.0)) => "It is too soon to pray.".into(),
        (_, Some(chance)) => chance_of_prayer(chance, fight.luck()),
    }
}

/// Of a prayer that has some chance.
pub(crate) fn chance_of_prayer(chance: f64, luck: i32) -> String {
    match chance {
        // The game shows no Luck, so 0 is as often as not a guess.
        1.0 if luck == 0 => "It is safe to pray, unless your Luck is below 0.".into(),
        1.0 => "It is safe to pray.".into(),
        _ => format!("The chance that it is safe to pray is {}.", percent(chance)),
    }
}
