//! The typical heroes against whom danger is measured.

use std::ops::Range;

use farlook_engine::{
    Version,
    formula::generation::Place,
    scenario::{Draft, Edit, GameStage, HeroDraft, Wish},
    tables::{Property, Race, Role, Species},
};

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

fn level_at(depth: u8) -> u8 {
    depth.min(10) + depth.saturating_sub(10) / 3
}

/// Where the panel is when the monster's difficulty first allows it.
pub fn first_meeting(version: Version, species: &Species) -> Place {
    let at = |depth| Place { depth, hero_level: level_at(depth), gehennom: false };
    (1..DEEPEST)
        .map(at)
        .find(|place| *place.window(version).end() >= species.difficulty)
        .unwrap_or(at(DEEPEST))
}

/// One of the panel in that place, with no monster yet. None if the version has no fights.
pub(super) fn hero(version: Version, role: Role, place: Place) -> Option<Draft> {
    let at_stage = |stage| HeroDraft::at_stage(version, role, Race::Human, stage);
    let mut hero = match place.depth {
        ..MIDDLE_FROM => HeroDraft::preset(version, role, Race::Human, place.hero_level),
        MIDDLE_FROM..END_FROM => at_stage(GameStage::Middle),
        END_FROM.. => at_stage(GameStage::End),
    }?;
    if (POISON_RESISTANCE_FROM..MIDDLE_FROM).contains(&place.depth) {
        hero.intrinsics.push(Property::PoisonResistance);
    }
    if (MIDDLE_WEAPON_FROM..MIDDLE_FROM).contains(&place.depth) {
        let HeroDraft { weapon, skills, .. } = at_stage(GameStage::Middle)?;
        (hero.weapon, hero.skills) = (weapon, skills);
    }
    hero.level = place.hero_level;
    let slot = |wish: &Wish| wish.kind.armor.map(|armor| armor.slot);
    for (_, find) in FINDS.into_iter().filter(|(depths, _)| depths.contains(&place.depth)) {
        let find = Wish::adapted(find, version)?;
        hero.worn.retain(|worn| slot(worn).is_none() || slot(worn) != slot(&find));
        hero.worn.push(find);
    }
    Some(Draft::usual(version).edited([Edit::Depth(place.depth), Edit::Hero(Box::new(hero))]))
}
