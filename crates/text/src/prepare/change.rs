//! What a change is called, and what is said beside it.

use farlook_engine::scenario::{Blessing, Item};
use farlook_sim::prepare::{Caveat, Change, Hands, Row, Topic};

use crate::{
    labels::Label,
    names::{capital, list, the, with_article},
    training,
};

/// Its curse is said in a note of its own.
fn name(item: Item) -> String {
    Item { count: 1, blessing: Blessing::Uncursed, is_untested: false, ..item }
        .to_string()
        .replace("The ", "")
}

pub(super) fn weapons(hands: Hands) -> String {
    let names = list(hands.weapon.into_iter().chain(hands.offhand).map(name), "and");
    if names.is_empty() { "bare hands".into() } else { names }
}

/// With the shield, if that is not the one in `now`.
fn held(hands: Hands, now: Hands) -> String {
    let shield = hands.shield.filter(|_| hands.shield != now.shield);
    weapons(hands) + &shield.map(|it| format!(", with your {}", name(it))).unwrap_or_default()
}

/// For a row of a table. `now` is what the hero holds.
pub fn label(row: &Row, topic: Topic, now: Hands) -> String {
    capital(&match &row.change {
        Change::Nothing if topic == Topic::Weapon => weapons(now),
        Change::Nothing => "as you are".into(),
        Change::Wield(hands) => held(*hands, now),
        Change::Wear(item) | Change::WishFor(item) => name(*item),
        Change::TakeOff(item) => format!("without your {}", name(*item)),
        Change::Enhance(raised, None) => training::raise(raised),
        Change::Enhance(raised, Some(hands)) if hands.weapon.is_none() => training::raise(raised),
        Change::Enhance(raised, Some(hands)) => {
            format!("{}, with your {}", training::raise(raised), weapons(*hands))
        }
        Change::Gain(property) => property.label(),
        Change::PointOfAc => "one point of AC".into(),
    })
}

/// What to do, as an order.
pub(super) fn order(row: &Row, now: Hands) -> String {
    let replaced = row
        .caveats
        .iter()
        .find_map(|it| if let Caveat::Replaces(old) = it { Some(name(*old)) } else { None });
    let wield = |hands: Hands| {
        let first = replaced.as_ref().map(|it| format!("take off your {it}, and ")).unwrap_or_default();
        format!("{first}{} your {}", if hands.weapon.is_some() { "wield" } else { "use" }, held(hands, now))
    };
    let instead = replaced.as_ref().map(|it| format!(", in place of your {it}")).unwrap_or_default();
    match &row.change {
        Change::Nothing => "change nothing".into(),
        Change::Wield(hands) => wield(*hands),
        Change::Wear(item) => format!("wear your {}{instead}", name(*item)),
        Change::TakeOff(item) => format!("take off your {}", name(*item)),
        Change::Enhance(raised, None) => format!("enhance {}", training::raise(raised)),
        Change::Enhance(raised, Some(hands)) => {
            format!("enhance {}, then {}", training::raise(raised), wield(*hands))
        }
        Change::WishFor(item) if item.name().starts_with("The ") => {
            format!("wish for the {}{instead}", name(*item))
        }
        Change::WishFor(item) if item.artifact.is_some() => format!("wish for {item}{instead}"),
        Change::WishFor(item) if item.kind.armor.is_some() => format!("wish for {item}{instead}"),
        Change::WishFor(item) => format!("wish for {}{instead}", with_article(item.name())),
        Change::Gain(property) => format!("{} is worth most", property.label()),
        Change::PointOfAc => "one point of AC is worth most".into(),
    }
}

pub(super) fn caveats(caveats: &[Caveat]) -> Vec<String> {
    let say = |caveat: &Caveat| match *caveat {
        Caveat::Replaces(item) => Some(format!("Your {} comes off.", name(item))),
        Caveat::Stuck(item) => Some(format!("Your {} is cursed, and is in the way.", item.name())),
        Caveat::Cursed(item) => Some(format!("The {} is cursed: you would be stuck with it.", item.name())),
        Caveat::MayBeCursed(item) => {
            Some(format!("Test the {} for a curse first, if you have not.", item.name()))
        }
        Caveat::Artifact => Some("A wish for an artifact can fail.".into()),
        Caveat::Loses(_) => None,
    };
    let lost =
        caveats.iter().filter_map(|it| if let Caveat::Loses(it) = it { Some(it.label()) } else { None });
    let lost = Some(list(lost, "and")).filter(|it| !it.is_empty()).map(|it| format!("You lose {it}."));
    caveats.iter().filter_map(say).chain(lost).collect()
}

/// What is said under a row's label, in whole sentences. It may be empty.
pub fn notes(row: &Row) -> String {
    let is_said = |it: &&Caveat| !matches!((it, &row.change), (Caveat::Replaces(_), Change::TakeOff(_)));
    let skill = row.want_of_skill.as_ref().map(|it| training::want_of_skill("It", it));
    let spared = row.spares_from.map(|it| format!("It helps most against {}.", the(it)));
    let caveats = caveats(&row.caveats.iter().filter(is_said).copied().collect::<Vec<_>>());
    skill.into_iter().chain(caveats).chain(spared).collect::<Vec<_>>().join(" ")
}
