//! A scenario's hero in words.

use farlook_engine::{
    fault::HeroField,
    scenario::{HeroDraft, HeroSetup},
};

use crate::{
    labels::{dying_of, stowed},
    names::list,
    numbers::plain,
};

/// Says who the odds are for, where there is no editor to show it.
pub fn hero_summary(listed: &HeroDraft, hero: &HeroSetup) -> String {
    let weapons: Vec<_> = listed.weapon.iter().chain(&listed.offhand).map(|it| it.as_str()).collect();
    let arms = if weapons.is_empty() { "no weapon".into() } else { list(weapons, "and") };
    let spaced = |words: Vec<String>| list(words.iter().map(|word| word.replace('_', " ")), "and");
    let mut worn = listed.entries(HeroField::Worn);
    let shield = listed.stowed_shield().map(|index| format!(" {}", stowed(&worn.remove(index))));
    let dying = hero.countdowns.iter().map(|(countdown, _)| dying_of(*countdown).into());
    let parts = [
        ("Form", listed.entries(HeroField::Form).concat()),
        ("Worn", spaced(worn)),
        ("Carried", spaced(listed.entries(HeroField::Inventory))),
        ("Added intrinsics", spaced(listed.entries(HeroField::Intrinsics))),
        ("State", spaced(dying.chain(listed.entries(HeroField::Conditions)).collect())),
    ];
    let rest =
        parts.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!(" {name}: {text}."));
    format!("AC {}, with {arms}.{}", plain(hero.character.ac()), rest.chain(shield).collect::<String>())
}
