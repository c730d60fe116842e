//! Putting something on, or taking it off, by the game's own commands and in its own time.

use farlook_engine::{
    fight::{Refusal, Verb},
    scenario::{Command, Item},
    tables::{ItemId, Property},
};

use super::{
    changes::{Change, Changes},
    suggestion::{Deed, Proviso, plain},
};

pub(super) fn list(changes: &mut Changes) {
    for (letter, item) in changes.items_to(Verb::PutOn) {
        let put_on = Command::PutOn(letter);
        changes.add_use(item, Deed::PutOn, Change::playing(put_on).provided(time_for(&[item])));
        if changes.position.refusal(put_on) != Some(Refusal::AlreadyWearing) {
            continue;
        }
        for rival in changes.position.pack().rivals(&item).copied().collect::<Vec<_>>() {
            let Some(old) = rival.letter else { continue };
            let change =
                Change::playing(Command::TakeOff(old)).then(put_on).provided(time_for(&[rival, item]));
            changes.add_use(item, |on| Deed::Swap { off: plain(rival), on }, change);
        }
    }
    for (letter, item) in changes.items_to(Verb::TakeOff).into_iter().filter(|(_, it)| may_hinder(it)) {
        changes.add_use(
            item,
            Deed::TakeOff,
            Change::playing(Command::TakeOff(letter)).provided(time_for(&[item])),
        );
    }
}

pub(crate) fn may_hinder(item: &Item) -> bool {
    use Property::*;
    matches!(item.kind.property, Some(Levitation | Conflict | Fumbling | RestfulSleep | Polymorphitis))
        || matches!(item.kind.id, ItemId::Blindfold | ItemId::Towel)
}

fn time_for(items: &[Item]) -> Proviso {
    match items.iter().filter_map(|it| it.kind.armor).map(|it| u32::from(it.turns_to_wear)).sum() {
        0 if items.len() == 1 => Proviso::TakesAMove,
        0 => Proviso::TakesTwoMoves,
        turns => Proviso::HelplessFor { turns },
    }
}
