//! Putting something on, or taking it off, by the game's own commands and in its own time.

use farlook_engine::{
    fight::{Refusal, Verb},
    scenario::{Command, Item},
    tables::{ItemId, Property},
};
use farlook_text::numbers::count;

use super::changes::{Changes, TAKES_A_MOVE, your};

pub(super) fn list(changes: &mut Changes) {
    for (letter, item) in changes.items_to(Verb::PutOn) {
        let (name, put_on) = (your(item), Command::PutOn(letter));
        changes.now(
            &name,
            format!("Put on {name}"),
            changes.change().first(put_on).provided(time_for(&[item])),
        );
        if changes.position.refusal(put_on) != Some(Refusal::AlreadyWearing) {
            continue;
        }
        for rival in changes.position.pack().rivals(&item).copied().collect::<Vec<_>>() {
            let Some(old) = rival.letter else { continue };
            let change = changes
                .change()
                .first(Command::TakeOff(old))
                .first(put_on)
                .provided(time_for(&[rival, item]));
            changes.now(&name, format!("Take off {}, and put on {name}", your(rival)), change);
        }
    }
    for (letter, item) in changes.items_to(Verb::TakeOff).into_iter().filter(|(_, it)| may_hinder(it)) {
        let change = changes.change().first(Command::TakeOff(letter)).provided(time_for(&[item]));
        changes.now(&your(item), format!("Take off {}", your(item)), change);
    }
}

fn may_hinder(item: &Item) -> bool {
    use Property::*;
    matches!(item.kind.property, Some(Levitation | Conflict | Fumbling | RestfulSleep | Polymorphitis))
        || matches!(item.kind.id, ItemId::Blindfold | ItemId::Towel)
}

fn time_for(items: &[Item]) -> String {
    match items.iter().filter_map(|it| it.kind.armor).map(|it| u32::from(it.turns_to_wear)).sum() {
        0 if items.len() == 1 => TAKES_A_MOVE.into(),
        0 => "It takes two moves.".into(),
        turns => format!("You are helpless for {}.", count(turns, "turn")),
    }
}
