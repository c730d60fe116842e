//! Sentences for the use of items, spells and breath.

use farlook_engine::{
    fight::{CastSpell, Means, MonsterSpell, Use, Verb, Who},
    scenario::Item,
    tables::{Attack, AttackKind, Damage, ItemId},
};

use super::FighterNames;
use crate::{labels::Label, names::with_article, numbers::grouped};

impl Label for Verb {}
impl Label for MonsterSpell {}

/// "dagger", "cockatrice egg".
pub fn short_name(item: &Item) -> String {
    match item.species {
        Some(species) => format!("{} {}", species.name, item.name()),
        None => item.name().into(),
    }
}

/// "a dagger", "3 daggers", "Mjollnir".
fn some(names: &FighterNames, item: &Item) -> String {
    let name = names.custom_corpse(item).unwrap_or_else(|| short_name(item));
    match (item.count, name.split_once(" of ")) {
        _ if item.artifact.is_some() => name,
        (1, _) => with_article(&name),
        (count, Some((things, kind))) => format!("{} {things}s of {kind}", grouped(count)),
        (count, None) if matches!(item.kind.id, ItemId::Ya | ItemId::Shuriken) => {
            format!("{} {name}", grouped(count))
        }
        (count, None) => format!("{} {}s", grouped(count), name.replace("knife", "knive")),
    }
}

/// The sentence for using an item.
pub fn usage(names: &FighterNames, who: Who, how: Use, item: &Item) -> String {
    let (you, it) = match how {
        Use::Throw => ("throw", "throws"),
        Use::Fire => ("shoot", "shoots"),
        Use::Quiver => ("ready", "readies"),
        Use::Zap => ("zap", "zaps"),
        Use::Read => ("read", "reads"),
        Use::Quaff => ("drink", "drinks"),
        Use::Apply => ("use", "uses"),
        Use::Engrave => ("write with", "writes with"),
        Use::PickUp => ("pick up", "picks up"),
        Use::Drop => ("drop", "drops"),
        Use::Eat => ("eat", "eats"),
        Use::PutOn => ("put on", "puts on"),
        Use::TakeOff => ("take off", "takes off"),
        Use::Catch => ("catch", "catches"),
    };
    format!("{} {}.", names.does(who, you, it), some(names, item))
}

/// The sentence for casting a spell, or failing to.
pub fn casting(names: &FighterNames, who: Who, spell: CastSpell, works: bool) -> String {
    let spell = match spell {
        CastSpell::Book(book) => book.spell_name().into(),
        CastSpell::Monster(spell) => spell.label(),
        CastSpell::Elemental => "a spell".into(),
    };
    match works {
        true => format!("{} {spell}.", names.does(who, "cast", "casts")),
        false => format!("{} to cast {spell}.", names.does(who, "fail", "fails")),
    }
}

/// The sentence for breathing or spitting.
pub fn breath(names: &FighterNames, who: Who, attack: Attack) -> String {
    match attack.kind {
        AttackKind::Spit => format!("{} venom!", names.does(who, "spit", "spits")),
        _ => format!("{} {}!", names.does(who, "breathe", "breathes"), stuff_of(attack.damage)),
    }
}

fn stuff_of(element: Damage) -> String {
    match element {
        Damage::MagicMissile => "magic missiles".into(),
        Damage::Shock => "lightning".into(),
        Damage::PoisonStrength => "poison gas".into(),
        Damage::DeathTouch => "death".into(),
        _ => element.label(),
    }
}

pub fn ray_name(element: Damage) -> String {
    match element {
        Damage::Physical => "bolt of force".into(),
        Damage::MagicMissile => "magic missile".into(),
        _ => format!("ray of {}", stuff_of(element)),
    }
}

/// What an attack is made with: "long sword", "poison sting", "ray of fire".
pub fn means_name(means: Means) -> String {
    match means {
        Means::Hands => "bare hands".into(),
        Means::Foot => "kick".into(),
        Means::Wielded(item) | Means::Missile(item) => short_name(&item),
        Means::Natural(natural) => crate::attack::name(natural),
        Means::Ray(element) => ray_name(element),
    }
}
