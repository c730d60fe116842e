//! The typical heroes against whom danger is measured.

use std::ops::Range;

use farlook_engine::{
    Version,
    formula::generation::Place,
    scenario::{HeroDraft, Item, Scalar, Stage},
    tables::{Property, Race, Role, Species},
    words::Word,
};
use farlook_link::{Address, arena::hero};

/// Two strong fighters and two middling ones. A wizard's melee would measure the wizard, not the monster.
pub const ROLES: [Role; 4] = [Role::Valkyrie, Role::Samurai, Role::Priest, Role::Rogue];
const DEEPEST: u8 = 50;
const POISON_RESISTANCE_FROM: u8 = 10;
const MIDDLE_WEAPON_FROM: u8 = 12;
const MIDDLE_FROM: u8 = 14;
const END_FROM: u8 = 30;
/// Worn between two kits. A leap in gear would make the monsters just past it look overrated.
const FINDS: [(Range<u8>, &str); 7] = [
    (3..MIDDLE_FROM, "orcish helm"),
    (4..MIDDLE_FROM, "iron shoes"),
    (6..MIDDLE_FROM, "leather gloves"),
    (8..MIDDLE_FROM, "dwarvish mithril-coat"),
    (18..END_FROM, "amulet of reflection"),
    (22..END_FROM, "gray dragon scale mail"),
    (26..END_FROM, "+1 speed boots"),
];

pub const DESCRIPTION: &str = "The panel is a human Valkyrie, Samurai, Priest and Rogue. They gain a level with each \
    depth down to 10, and then one in three. Their gear grows a piece at a time, from the starting kit to the arena's \
    mid-game kit at depth 14 and its endgame kit at 30. Open a fight to see it.";

fn level_at(depth: u8) -> u8 {
    depth.min(10) + depth.saturating_sub(10) / 3
}

/// Where the panel is when the monster's difficulty first allows it.
pub fn first_meeting(species: &Species) -> Place {
    let at = |depth| Place { depth, hero_level: level_at(depth), gehennom: false };
    (1..DEEPEST).map(at).find(|place| *place.window().end() >= species.difficulty).unwrap_or(at(DEEPEST))
}

pub fn hero(version: Version, role: Role, place: Place) -> Option<Address> {
    let at_stage = |stage| HeroDraft::at_stage(version, role, Race::Human, stage);
    let mut draft = match place.depth {
        ..MIDDLE_FROM => HeroDraft::preset(version, role, Race::Human, place.hero_level),
        MIDDLE_FROM..END_FROM => at_stage(Stage::Middle),
        END_FROM.. => at_stage(Stage::End),
    }?;
    if (POISON_RESISTANCE_FROM..MIDDLE_FROM).contains(&place.depth) {
        draft.intrinsics.push(Property::PoisonResistance.word().into());
    }
    if (MIDDLE_WEAPON_FROM..MIDDLE_FROM).contains(&place.depth) {
        let HeroDraft { weapon, skills, .. } = at_stage(Stage::Middle)?;
        (draft.weapon, draft.skills) = (weapon, skills);
    }
    draft.level = Some(Scalar::of(place.hero_level));
    let (armory, _) = version.outfitter()?;
    let slot = |text: &str| Item::parse(text, armory, version.bestiary()).ok()?.kind.armor.map(|it| it.slot);
    for (_, find) in FINDS.into_iter().filter(|(depths, _)| depths.contains(&place.depth)) {
        draft.worn.retain(|worn| slot(worn).is_none() || slot(worn) != slot(find));
        draft.worn.push(find.into());
    }
    let mut link = Address::page("arena", version).with("depth", place.depth);
    hero::write(&mut link, version, &draft).ok()?;
    Some(link)
}
