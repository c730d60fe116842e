//! A saved hero's intrinsics, as later texts bear on them.

use super::HeroError;
use enumset::{EnumSet, enum_set};
use farlook_engine::fault::HeroField;
use farlook_engine::{
    scenario::Character,
    tables::{ItemId, Property},
    words::Word,
};
use farlook_import::ItemPlace;
use farlook_import::{FROM_GEAR, Import, Listed};

use super::{
    Paste, Record, Sheet,
    belongings::Belonging,
    paste::{Reading, readings},
};

/// The status lines show these.
const IN_THE_AIR: EnumSet<Property> = enum_set!(Property::Levitation | Property::Flying);

fn listed(sheet: &Sheet) -> EnumSet<Property> {
    sheet.hero.intrinsics.iter().copied().collect()
}

/// Keeps their order, so that a text that changes none changes no link.
fn list(sheet: &mut Sheet, powers: EnumSet<Property>) {
    let added = powers - listed(sheet);
    sheet.hero.intrinsics.retain(|it| powers.contains(*it));
    sheet.hero.intrinsics.extend(added);
}

/// Drops each power that stood in for an item, once the item is known or cannot be there.
pub fn credit_gear(sheet: &mut Sheet, belongings: &[Belonging], text: &Import) -> Result<(), HeroError> {
    let mine = listed(sheet);
    list(sheet, mine - FROM_GEAR);
    let explained = sheet.validate()?.character.properties();
    let worn = belongings.iter().filter(|it| it.place == ItemPlace::Worn).filter_map(Belonging::held);
    let may_hide = |power| text.inventory != Listed::Whole || worn.clone().any(|held| held.may_hide(power));
    let standing_in: EnumSet<Property> =
        ((mine & FROM_GEAR) - explained).iter().filter(|it| may_hide(*it)).collect();
    list(sheet, (mine - FROM_GEAR) | standing_in);
    Ok(())
}

fn named_by(readings: &[Reading]) -> EnumSet<Property> {
    readings.iter().flat_map(|it| it.import.read.powers()).collect()
}

impl Record {
    /// The powers that are known from enlightenment alone, which does not say whether gear gives them.
    pub(super) fn only_listed(&self, readings: &[Reading]) -> EnumSet<Property> {
        let questions = readings.iter().flat_map(|it| &it.import.questions);
        let affirmed = questions.filter(|it| it.answer.as_deref() == Some("yes")).map(|it| &it.id);
        named_by(readings)
            - affirmed
                .chain(&self.own_intrinsics)
                .filter_map(|it| Property::from_word(it))
                .collect::<EnumSet<_>>()
    }

    /// Only those that a paste lists need remembering.
    pub(super) fn keep_own_intrinsics(&mut self, own: EnumSet<Property>) {
        let kept = own & named_by(&readings(&self.pastes));
        self.own_intrinsics = kept.iter().map(|it| it.word().into()).collect();
    }
}

/// Puts back each power of the `old` hero that is still answered "yes". Its question goes when gear gives it too.
pub fn keep_affirmed(sheet: &mut Sheet, old: &Sheet, pastes: &[Paste]) {
    let is_affirmed = |power: &Property| {
        let answer = pastes.iter().rev().find_map(|paste| paste.answers.get(power.word()));
        answer.is_some_and(|answer| answer == "yes")
    };
    list(sheet, listed(sheet) | (listed(old) - FROM_GEAR).iter().filter(is_affirmed).collect::<EnumSet<_>>());
}

/// The hero's intrinsics that no gear can account for.
pub fn own(sheet: &Sheet, only_listed: EnumSet<Property>) -> EnumSet<Property> {
    listed(sheet) - only_listed - FROM_GEAR
}

/// Drops each of `only_listed` that gear gives now, and was not known to give `before`.
pub fn credit_listed(
    sheet: &mut Sheet,
    before: &Character,
    only_listed: EnumSet<Property>,
) -> Result<(), HeroError> {
    let of_gear = |character: &Character| {
        character.gear.worn.iter().filter_map(|it| it.kind.property).collect::<EnumSet<_>>()
    };
    let explained = of_gear(&sheet.validate()?.character) - of_gear(before);
    list(sheet, listed(sheet) - (explained & only_listed));
    Ok(())
}

/// Drops each of `only_listed`, and each bonus, that one of the unknown items that have been `taken_off` could have given.
pub fn doubt(
    sheet: &mut Sheet,
    readings: &[Reading],
    only_listed: EnumSet<Property>,
    taken_off: &[&Belonging],
) {
    let kinds =
        || taken_off.iter().filter_map(|it| it.held()).flat_map(|held| &held.candidates).map(|it| it.kind);
    let possible: EnumSet<Property> = kinds().filter_map(|it| it.property).collect();
    list(sheet, listed(sheet) - (possible & only_listed));
    if kinds().any(|it| it.id == ItemId::RingOfIncreaseDamage) {
        for (field, bonus) in [
            (HeroField::AccuracyBonus, &mut sheet.hero.accuracy_bonus),
            (HeroField::DamageBonus, &mut sheet.hero.damage_bonus),
        ] {
            bonus.take_if(|it| *it >= 0 && readings.iter().any(|it| it.gives(field)));
        }
    }
}

/// `new` is the text's own hero, with the saved one's equipment.
pub fn take(sheet: &mut Sheet, new: &Sheet, text: &Reading) {
    let (read, mut mine) = (&text.import.read, listed(sheet));
    if read.lists_powers() {
        // One that gear gives as well is not disproved.
        mine = (mine & read.powers()) | listed(new);
    }
    if text.gives_status() {
        mine = (mine - IN_THE_AIR) | (listed(new) & IN_THE_AIR);
    }
    list(sheet, mine | (listed(new) & read.powers()));
}
