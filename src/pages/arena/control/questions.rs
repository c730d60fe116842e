//! The words of each prompt, and the answers that it lists.

use farlook_engine::{
    fight::{Fight, KnownSpell, PrayerTime, Verb},
    scenario::{GearPlace, Item},
};
use farlook_text::{
    fight::{FighterNames, prayer_prospect},
    labels::Label,
};

use super::prompt::{NO_ITEM, Prompt, without_item};

pub fn question(prompt: Prompt, names: &FighterNames, fight: &Fight) -> Option<String> {
    Some(match prompt {
        Prompt::Command => return None,
        Prompt::Item { verb: Verb::Cast, .. } => "Which spell do you want to cast?".into(),
        Prompt::Item { verb: Verb::Engrave, .. } => "What do you want to write with?".into(),
        Prompt::Item { verb: Verb::Quiver, .. } => "What do you want to ready?".into(),
        Prompt::Item { verb, .. } => format!("What do you want to {}?", verb.label()),
        Prompt::Direction(_) => "In what direction?".into(),
        Prompt::Square { cursor, .. } => {
            let along = |distance: i8, [less, more]: [&str; 2]| {
                format!("{} {}", distance.abs(), if distance < 0 { less } else { more })
            };
            format!("Where? {}, {}.", along(cursor.x, ["west", "east"]), along(cursor.y, ["north", "south"]))
        }
        Prompt::ReallyPray => format!("{} Really pray?", prayer_prospect(fight, PrayerTime::Now)),
        Prompt::ReallyAttack { who, .. } => format!("Really attack {}?", names.the(who)),
    })
}

/// Each letter with what it stands for.
pub fn menu(fight: &Fight, verb: Verb, lists_all: bool) -> Vec<(char, String)> {
    if verb == Verb::Cast {
        let line = |it: KnownSpell| {
            (it.letter, format!("{} ({} Pw, {}% fail)", it.book.spell_name(), it.cost, it.failure_percent))
        };
        return fight.spells().map(line).collect();
    }
    let items: Vec<Item> =
        if lists_all { fight.pack().items().copied().collect() } else { fight.candidates(verb).collect() };
    let line = |item: Item| {
        let letter = item.letter?;
        let whereabouts = match fight.pack().lettered(letter)?.0 {
            GearPlace::Weapon => " (wielded)",
            GearPlace::Offhand => " (offhand)",
            GearPlace::Worn(_) => " (worn)",
            GearPlace::Carried(_) if fight.quivered() == Some(item) => " (quivered)",
            GearPlace::Carried(_) => "",
        };
        Some((letter, format!("{item}{whereabouts}")))
    };
    without_item(verb)
        .map(|it| (NO_ITEM, it.into()))
        .into_iter()
        .chain(items.into_iter().filter_map(line))
        .collect()
}
