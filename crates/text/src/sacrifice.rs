//! What comes of offering a monster's corpse.

use farlook_engine::{
    Version,
    formula::{corpse::left_by, sacrifice::offering, taboo::race_of},
    game::Quirk,
    tables::{Alignment, Species},
};

use crate::{labels::Label, names::with_article};

/// On the hero's own altar, with any way in which it can go wrong first.
pub fn outcome(version: Version, species: &Species) -> String {
    let Some(corpse) = left_by(version, species).filter(|corpse| !corpse.is_glob) else {
        return "It leaves no corpse to offer.".into();
    };
    if corpse.of.is_rider() && version.has(Quirk::OfferedRidersRevive) {
        return "Its corpse comes back to life if you offer it.".into();
    }
    let worth = if corpse.age > 0 {
        "Its corpse is too old to be worth anything as soon as it drops.".into()
    } else {
        worth(version, corpse.of)
    };
    warning(corpse.of) + &worth
}

fn warning(offered: &Species) -> String {
    if let Some(race) = race_of(offered) {
        format!(
            "If you are {}, offering it at any age angers your god and costs 5 Luck, or, if you are chaotic, \
             can summon a demon. ",
            with_article(&race.label())
        )
    } else if offered.is_unicorn() {
        "Offering a unicorn of your own alignment angers your god. ".into()
    } else if offered.petrifies_on_touch() {
        "Offering it without gloves turns you to stone. ".into()
    } else {
        String::new()
    }
}

fn worth(version: Version, offered: &Species) -> String {
    let [usual, chaotic] =
        [Alignment::Neutral, Alignment::Chaotic].map(|hero| offering(version.rules(), offered, hero));
    let luck = match usual.luck {
        0 => "but is too little to add Luck".into(),
        luck => format!("or else adds {luck} Luck, up to Luck {}", usual.luck_limit),
    };
    format!(
        "Fresh, its corpse is worth {}. That takes {} turns off your prayer timeout ({} if you are chaotic), \
         {luck}. Never offer a former pet.",
        usual.value, usual.timeout_cut, chaotic.timeout_cut,
    )
}
