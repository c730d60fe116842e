//! Putting a later text's items on a saved hero, so that each counts once in AC, powers and the other figures.

use super::HeroError;
use farlook_engine::fault::HeroField;
use farlook_engine::{scenario::Character, tables::Attribute, words::Word};
use farlook_import::ATTRIBUTE_FIELDS;
use farlook_import::Listed;

use super::{
    Paste, Record, Sheet, appearances,
    armor_class::Unexplained,
    belongings::{self, Belonging},
    fit::fit,
    new_inventory, pack,
    paste::Reading,
    powers,
};

impl Record {
    /// Gives `paste` the answers about its items that still hold.
    pub(super) fn take_equipment(
        &mut self,
        sheet: &mut Sheet,
        earlier: &[Reading],
        paste: &mut Paste,
    ) -> Result<(), HeroError> {
        let (before, text) = (sheet.validate()?.character, paste.import()?);
        let old = belongings::of(sheet, pack::lines(earlier))?;
        new_inventory::learn(&mut self.appearances, &old, &self.pastes);
        appearances::drop_disproved(&mut self.appearances, &text);
        let mut new = new_inventory::take(&old, &self.pastes, &self.appearances, &mut self.away, paste)?;

        let now = before.protection.into();
        let unrecorded =
            if is_newer_than_pack(earlier, &|it| it.gives(HeroField::Protection)) { 0 } else { now };
        let with_gear = self.protection_with_gear.unwrap_or(unrecorded);
        let unexplained =
            Unexplained { now, with_gear, typed: self.typed_protection.unwrap_or(0) }.after(&old, &new);
        self.protection_with_gear = (text.inventory != Listed::Whole).then_some(unexplained.with_gear);
        sheet.hero.protection = Some(unexplained.now);

        belongings::follow_the_hands(&mut new.belongings, &text)?;
        belongings::equip(sheet, &new.belongings)?;

        let unknown = || old.iter().enumerate().filter(|(_, it)| it.is_unknown_and_worn());
        let is_off = |(at, it): &(usize, &Belonging)| {
            !new.wears_still(*at) && it.held().is_some_and(|held| pack::is_replaced(held, &text))
        };
        let only_listed = self.only_listed(earlier);
        let taken_off: Vec<_> = unknown().filter(is_off).map(|(_, it)| it).chain(&new.taken_off).collect();
        powers::doubt(sheet, earlier, only_listed, &taken_off);
        powers::credit_gear(sheet, &new.belongings, &text)?;
        let had_unknown_gear = unknown().next().is_some() || !earlier.iter().any(Reading::gives_whole_pack);
        if had_unknown_gear {
            powers::credit_listed(sheet, &before, only_listed)?;
        }

        // A figure that came first may have had the new gear in it already.
        let after = sheet.validate()?.character;
        if is_newer_than_pack(earlier, &|it| it.import.read.luck().is_some()) && after.luck() > before.luck()
        {
            let own = i32::from(after.base_luck) - (after.luck() - before.luck());
            sheet.hero.luck = Some(own.max(before.base_luck.min(0).into()));
        }
        let was_counted = |field: HeroField| match field {
            HeroField::AccuracyBonus | HeroField::DamageBonus if had_unknown_gear => {
                earlier.iter().any(|it| it.gives(field))
            }
            _ => is_newer_than_pack(earlier, &|it| it.gives(field)),
        };
        fit(sheet, &before, &|field| figure(&after, field) > figure(&before, field) && was_counted(field))
    }
}

fn is_newer_than_pack(readings: &[Reading], gives: &dyn Fn(&Reading) -> bool) -> bool {
    readings.iter().rposition(gives) > readings.iter().rposition(Reading::gives_whole_pack)
}

/// An attribute or a bonus, with the gear's share.
fn figure(character: &Character, field: HeroField) -> Option<i32> {
    match field {
        HeroField::AccuracyBonus => Some(character.accuracy_from_rings()),
        HeroField::DamageBonus => Some(character.damage_from_rings()),
        _ => Attribute::all()
            .zip(ATTRIBUTE_FIELDS)
            .find(|it| it.1 == field)
            .map(|it| character.attribute(it.0)),
    }
}
