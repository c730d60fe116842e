//! The game shows AC, attributes and bonuses with the gear's share in them.

use super::HeroError;
use farlook_engine::fault::HeroField;
use farlook_engine::{
    scenario::{Character, Stat, Strength},
    tables::Attribute,
    words::Word,
};
use farlook_import::ATTRIBUTE_FIELDS;

use super::Sheet;

/// Makes each figure that `is_shown` come out as `shown` has it.
pub fn fit(
    sheet: &mut Sheet,
    shown: &Character,
    is_shown: &dyn Fn(HeroField) -> bool,
) -> Result<(), HeroError> {
    let character = sheet.validate()?.character;
    let hero = &mut sheet.hero;
    if is_shown(HeroField::Protection) {
        let unexplained = i32::from(character.protection) + character.ac() - shown.ac();
        hero.protection = Some(unexplained);
    }
    let less_gear = |shown: i32, now: i32, own: i8| Some(shown - now + i32::from(own));
    if is_shown(HeroField::AccuracyBonus) {
        hero.accuracy_bonus =
            less_gear(shown.accuracy_from_rings(), character.accuracy_from_rings(), character.accuracy_bonus);
    }
    if is_shown(HeroField::DamageBonus) {
        hero.damage_bonus =
            less_gear(shown.damage_from_rings(), character.damage_from_rings(), character.damage_bonus);
    }
    for (index, attribute) in Attribute::all().enumerate() {
        if !is_shown(ATTRIBUTE_FIELDS[index]) {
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
