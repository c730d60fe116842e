//! Taking a later text's facts into a saved hero, one by one. Equipment, AC and attributes are taken elsewhere.

use super::HeroError;
use enumset::{EnumSet, enum_set};
use farlook_engine::fault::ScenarioField;
use farlook_engine::{
    fault::HeroField,
    scenario::{Condition, Hunger, PrayerTimeout, Surroundings, TURNS_SINCE_PRAYER},
    words::Word,
};
use farlook_import::ATTRIBUTE_FIELDS;

use super::{
    Sheet,
    paste::{EQUIPMENT, Reading},
    powers,
};

/// A text can give a part of each of these.
const LISTS: EnumSet<HeroField> = enum_set!(HeroField::Intrinsics | HeroField::Skills);
/// A full list of attributes gives these, some by its silence.
const WITH_THE_POWERS: EnumSet<HeroField> =
    enum_set!(HeroField::AccuracyBonus | HeroField::DamageBonus | HeroField::LostIntrinsics);
/// They last until they are cured, and only enlightenment shows them.
const UNSHOWN: [Condition; 2] = [Condition::Lycanthropy, Condition::Punished];

pub fn take_facts(sheet: &mut Sheet, text: &Reading) -> Result<(), HeroError> {
    let (new, read) = (text.sheet()?, &text.import.read);
    pass_time(sheet, text.import.turn);
    let (old, before) = (sheet.hero.clone(), sheet.validate()?);

    let given =
        HeroField::all().filter(|field| text.settles((*field).into()) && !ATTRIBUTE_FIELDS.contains(field));
    let mut taken = given.collect::<EnumSet<_>>() - EQUIPMENT - LISTS - HeroField::Protection;
    taken.extend(text.gives(HeroField::PrayerTimeout).then_some(HeroField::LastPrayed));
    taken.extend(read.lists_spells().then_some(HeroField::Spells));
    if read.lists_powers() {
        taken |= WITH_THE_POWERS;
    }
    for field in taken {
        sheet.hero.copy_field(field, &new.hero);
    }

    let hero = &mut sheet.hero;
    hero.xp = new.hero.xp.or(hero.xp);
    let is_unshown =
        |it: &Condition| !read.lists_powers() && UNSHOWN.contains(it) && !hero.conditions.contains(it);
    let lasting: Vec<_> = old.conditions.iter().copied().filter(is_unshown).collect();
    hero.conditions.extend(lasting);
    for skill in read.skills() {
        hero.skills.retain(|(known, _)| *known != skill);
        hero.skills.extend(new.hero.skills.iter().find(|(known, _)| *known == skill));
    }
    powers::take(sheet, &new, text);

    // The text gives a range for these, and a figure within it stands.
    let now = sheet.validate()?;
    if Hunger::at(now.nutrition) == Hunger::at(before.nutrition) {
        sheet.hero.nutrition = old.nutrition;
    }
    if read.luck().is_some_and(|range| !range.contains(&now.character.luck())) {
        sheet.hero.luck = new.hero.luck;
    }

    if text.gives(ScenarioField::Moon) {
        sheet.surroundings.moon = new.surroundings.moon;
    }
    if text.import.depth.is_some() {
        move_to(sheet, &new, text.import.names_branch);
    }
    Ok(())
}

/// Ages what is known about prayer, which is taken not to have been tried since.
fn pass_time(sheet: &mut Sheet, now: Option<i32>) {
    let Some((then, now)) = sheet.turn.zip(now) else { return sheet.turn = now.or(sheet.turn) };
    let hero = &mut sheet.hero;
    let (mut timeout, mut since) = (hero.prayer_timeout, hero.last_prayed);
    // Nobody was asked while the counter settled it, and no answer holds for an earlier turn.
    if now < then || (now > then && PrayerTimeout::is_too_early(then)) {
        (timeout, since) = (None, None);
    }
    hero.prayer_timeout = timeout.map(|left| (left - (now - then)).max(0));
    hero.last_prayed = since.map(|turns| (turns + now - then).min(*TURNS_SINCE_PRAYER.end()));
    sheet.turn = Some(now);
}

fn move_to(sheet: &mut Sheet, new: &Sheet, names_branch: bool) {
    if names_branch || !sheet.keeps_branch_at(new.depth) {
        sheet.gehennom = new.gehennom;
    }
    if names_branch || new.depth != sheet.depth {
        let Surroundings { planes, no_teleport, hard_floor, .. } = new.surroundings;
        sheet.surroundings = Surroundings { planes, no_teleport, hard_floor, ..sheet.surroundings };
    }
    sheet.depth = new.depth;
}
