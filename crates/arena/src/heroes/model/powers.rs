//! A saved hero's intrinsics, as later texts bear on them.

use enumset::{EnumSet, enum_set};
use farlook_engine::{tables::Property, words::Word};
use farlook_import::{Import, Listed};

use super::{Sheet, belongings::Belonging, paste::Reading};

/// A sheet has these among its intrinsics only while the item that gives them is not known.
const FROM_GEAR: EnumSet<Property> =
    enum_set!(Property::MagicResistance | Property::Reflection | Property::FreeAction);
/// The status lines show these.
const IN_THE_AIR: EnumSet<Property> = enum_set!(Property::Levitation | Property::Flying);

fn listed(sheet: &Sheet) -> EnumSet<Property> {
    sheet.hero.intrinsics.iter().filter_map(|word| Property::from_word(word)).collect()
}

/// Keeps their order, so that a text that changes none changes no link.
fn list(sheet: &mut Sheet, powers: EnumSet<Property>) {
    let added = powers - listed(sheet);
    sheet.hero.intrinsics.retain(|word| Property::from_word(word).is_none_or(|it| powers.contains(it)));
    sheet.hero.intrinsics.extend(added.iter().map(|it| it.word().into()));
}

/// Drops each power that stood in for an item, once the item is known or cannot be there.
pub fn credit_gear(sheet: &mut Sheet, belongings: &[Belonging], text: &Import) -> Result<(), String> {
    let mine = listed(sheet);
    list(sheet, mine - FROM_GEAR);
    let explained = sheet.validate()?.character.properties();
    let unsure = belongings
        .iter()
        .filter(|it| it.place == "worn")
        .filter_map(Belonging::held)
        .filter(|it| it.candidates.len() != 1);
    let may_hide = |power| {
        text.inventory != Listed::Whole
            || unsure.clone().any(|held| {
                held.candidates.is_empty() || held.candidates.iter().any(|it| it.kind.property == Some(power))
            })
    };
    let standing_in: EnumSet<Property> =
        ((mine & FROM_GEAR) - explained).iter().filter(|it| may_hide(*it)).collect();
    list(sheet, (mine - FROM_GEAR) | standing_in);
    Ok(())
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
