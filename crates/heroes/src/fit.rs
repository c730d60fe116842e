//! The game shows AC, attributes and bonuses with the gear's share in them.

use farlook_engine::{
    scenario::{Character, Stat, Strength},
    tables::Attribute,
    words::Word,
};

use super::{
    Sheet,
    paste::{AC, ACCURACY, ATTRIBUTES, DAMAGE},
};

/// Makes each figure that `is_shown` come out as `shown` has it.
pub fn fit(sheet: &mut Sheet, shown: &Character, is_shown: &dyn Fn(&str) -> bool) -> Result<(), String> {
    let character = sheet.validate()?.character;
    let hero = &mut sheet.hero;
    if is_shown(AC) {
        let unexplained = i32::from(character.protection) + character.ac() - shown.ac();
        hero.protection = Some(unexplained);
    }
    let less_gear = |shown: i32, now: i32, own: i8| Some(shown - now + i32::from(own));
    if is_shown(ACCURACY) {
        hero.accuracy_bonus =
            less_gear(shown.accuracy_from_rings(), character.accuracy_from_rings(), character.accuracy_bonus);
    }
    if is_shown(DAMAGE) {
        hero.damage_bonus =
            less_gear(shown.damage_from_rings(), character.damage_from_rings(), character.damage_bonus);
    }
    for (index, attribute) in Attribute::all().enumerate() {
        if !is_shown(ATTRIBUTES[index]) {
            continue;
        }
        let fitting = character.bases_showing(attribute, shown.attribute(attribute)).into_iter();
        let nearest = fitting.min_by_key(|base| base.abs_diff(character.base_attributes[index]));
        let base = nearest.unwrap_or(shown.base_attributes[index]);
        match index.checked_sub(1) {
            None => hero.str = Some(Strength(base)),
            Some(index) => hero[Stat::ATTRIBUTES[index]] = Some(base.into()),
        }
    }
    Ok(())
}
