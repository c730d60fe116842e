//! A scenario's hero in words.

use farlook_engine::{
    Version,
    scenario::{HeroDraft, HeroSetup},
};

use crate::{
    labels::{dying_of, stowed},
    names::list,
    numbers::plain,
};

/// Who the odds are for, where there is no editor to show it.
pub fn hero_summary(listed: &HeroDraft, hero: &HeroSetup, version: Version) -> String {
    let weapons: Vec<_> = listed.weapon.iter().chain(&listed.offhand).collect();
    let arms = if weapons.is_empty() { "no weapon".into() } else { list(weapons, "and") };
    let spaced = |words: &[String]| list(words.iter().map(|word| word.replace('_', " ")), "and");
    let mut worn = listed.worn.clone();
    let shield = listed.stowed_shield(version).map(|index| format!(" {}", stowed(&worn.remove(index))));
    let dying = hero.countdowns.iter().map(|(countdown, _)| dying_of(*countdown).into());
    let parts = [
        ("Form", listed.form.clone().unwrap_or_default()),
        ("Worn", spaced(&worn)),
        ("Carried", spaced(&listed.inventory)),
        ("Added intrinsics", spaced(&listed.intrinsics)),
        ("State", spaced(&dying.chain(listed.conditions.clone()).collect::<Vec<_>>())),
    ];
    let rest =
        parts.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!(" {name}: {text}."));
    format!("AC {}, with {arms}.{}", plain(hero.character.ac()), rest.chain(shield).collect::<String>())
}
