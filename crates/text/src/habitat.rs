//! Where a monster is generated at random, and how tough it is there.

use farlook_engine::{
    Version,
    formula::{
        generation::{self, Lottery, Place, ROAMING_ODDS, Region},
        new_monster::{self, HitDice},
    },
    game::Quirk,
    tables::{Generation, Species},
};

use crate::{
    names::list,
    numbers::{count, percent, span},
};

/// No ordinary level lies deeper.
const DEEPEST_LEVEL: u32 = 55;

/// A few words for the stat block.
pub fn region(version: Version, species: &Species) -> &'static str {
    match generation::region(version, species) {
        Region::Anywhere => "in and out of Gehennom",
        Region::OnlyGehennom => "only in Gehennom",
        Region::OutsideGehennom => "never in Gehennom",
        Region::Nowhere if generation::never_random(species) => "never",
        Region::Nowhere => own_branch(species).unwrap_or("never on an ordinary level"),
    }
}

fn own_branch(species: &Species) -> Option<&'static str> {
    let is_sheol = generation::own_branch(species)? == Generation::InSheol;
    Some(if is_sheol { "only in Sheol" } else { "only in the Ice Queen's realm" })
}

/// What its difficulty and its region demand of a place.
pub fn window(version: Version, species: &Species) -> String {
    let region = match generation::region(version, species) {
        Region::Anywhere => String::new(),
        Region::OnlyGehennom | Region::OutsideGehennom => format!(", but {}", region(version, species)),
        Region::Nowhere => {
            return "It is not among the ordinary random monsters, whatever its difficulty.".into();
        }
    };
    let (least_sum, deepest) = generation::reach(version, species.difficulty);
    let until = if deepest < DEEPEST_LEVEL { format!(", down to depth {deepest}") } else { String::new() };
    format!("It can appear once your depth and your level add up to {}{until}{region}.", least_sum.max(2))
}

/// Its share of the random monsters in one place, and the region where that decides it.
pub fn odds(version: Version, species: &Species, place: Place) -> String {
    let here = match generation::chance(version, species, place) {
        0.0 => "It is not generated at random here.".into(),
        chance => format!("It is {} of the random monsters here.", percent(chance)),
    };
    match generation::region(version, species) {
        Region::Anywhere => here,
        Region::Nowhere if generation::never_random(species) => "It is never generated at random.".into(),
        Region::Nowhere => match own_branch(species) {
            Some(branch) => format!("At random it appears {branch}."),
            None => "It is never random on an ordinary level, but special levels and summoning can bring it."
                .into(),
        },
        Region::OnlyGehennom => format!("{here} At random it appears only in Gehennom."),
        Region::OutsideGehennom => format!("{here} At random it never appears in Gehennom."),
    }
}

/// How the difficulties that can appear follow from the place.
pub fn window_rule(version: Version) -> String {
    let rounding = if version.has(Quirk::WindowRoundsUp) { " + 1" } else { "" };
    format!("The window runs from depth ÷ 6 to (depth + your level{rounding}) ÷ 2.")
}

/// Why the chances are not simply each weight's share, if they are not.
pub fn roamers(lottery: &Lottery) -> Option<String> {
    (lottery.roamers > 0).then(|| {
        format!(
            "{} each join one pick in {ROAMING_ODDS}, with a weight of 1. The fractions leave them out, and the \
             chances allow for them.",
            count(lottery.roamers, "player monster")
        )
    })
}

/// A new monster's level and hit points in one place.
pub fn toughness(version: Version, species: &Species, place: Place) -> String {
    let (lowest, highest) = new_monster::levels(version, species, place.depth, place.hero_level).into_inner();
    let at = |level| HitDice::of(version.rules(), species, level);
    let (least, most) = (at(lowest).min(), at(highest).max());
    let typical = at(new_monster::level(version, species, place.depth, place.hero_level)).typical();
    let typical = if least < most { format!(" (usually about {typical})") } else { String::new() };
    format!("Level {} with {} hit points{typical}.", span(lowest.into(), highest.into()), span(least, most))
}

/// How its hit points are rolled at this level, unless they are fixed.
pub fn hit_dice(version: Version, species: &Species, level: u8) -> Option<String> {
    let hp = Some(HitDice::of(version.rules(), species, level)).filter(|it| it.roll.dice > 0)?;
    let rolls = (0..=hp.more_sides).map(|more| format!("{}d{}", hp.roll.dice, hp.roll.sides + more));
    let plus = match hp.fixed {
        0 => String::new(),
        fixed if hp.may_double => format!(", plus {fixed} or {}", 2 * fixed),
        fixed => format!(", plus {fixed}"),
    };
    let quarter = if hp.gains_a_quarter { ", and a quarter more" } else { "" };
    Some(format!("At level {level}, its hit points are {}{plus}{quarter}.", list(rolls, "or")))
}
