use farlook_engine::scenario::{HeroDraft, HeroSetup};

use crate::{names::list, numbers::plain};

/// Who the odds are for, where there is no editor to show it.
pub fn hero_summary(listed: &HeroDraft, hero: &HeroSetup) -> String {
    let weapons: Vec<_> = listed.weapon.iter().chain(&listed.offhand).collect();
    let arms = if weapons.is_empty() { "no weapon".into() } else { list(weapons, "and") };
    let spaced = |words: &[String]| list(words.iter().map(|word| word.replace('_', " ")), "and");
    let parts = [
        ("Form", listed.form.clone().unwrap_or_default()),
        ("Worn", spaced(&listed.worn)),
        ("Carried", spaced(&listed.inventory)),
        ("Added intrinsics", spaced(&listed.intrinsics)),
        ("State", spaced(&listed.conditions)),
    ];
    let rest =
        parts.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!(" {name}: {text}."));
    format!("AC {}, with {arms}.{}", plain(hero.character.ac()), rest.collect::<String>())
}
