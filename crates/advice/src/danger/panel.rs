//! The typical heroes against whom danger is measured.

use farlook_engine::{
    Version,
    formula::generation::Place,
    scenario::{HeroDraft, Item, Scalar, Stage},
    tables::{Race, Role, Species},
};
use farlook_link::{Address, arena::hero};

/// Two strong fighters and two middling ones. A wizard's melee would measure the wizard, not the monster.
pub const ROLES: [Role; 4] = [Role::Valkyrie, Role::Samurai, Role::Priest, Role::Rogue];
const DEEPEST: u8 = 50;
/// Each with the depth from which it is worn, until the mid-game kit.
const FINDS: [(u8, &str); 4] =
    [(3, "orcish helm"), (4, "iron shoes"), (6, "leather gloves"), (7, "dwarvish mithril-coat")];

pub const DESCRIPTION: &str = "The panel is a human Valkyrie, Samurai, Priest and Rogue. They gain a level with each \
    depth down to 10, and then one in three. They start with their own kit, and have found a helm, iron shoes, gloves and \
    mithril by depths 3, 4, 6 and 7. From 10 they have the arena's mid-game kit, and from 25 its endgame kit.";

fn level_at(depth: u8) -> u8 {
    depth.min(10) + depth.saturating_sub(10) / 3
}

/// Where the panel is when the monster's difficulty first allows it.
pub fn first_meeting(species: &Species) -> Place {
    let at = |depth| Place { depth, hero_level: level_at(depth), gehennom: false };
    (1..DEEPEST).map(at).find(|place| *place.window().end() >= species.difficulty).unwrap_or(at(DEEPEST))
}

pub fn hero(version: Version, role: Role, place: Place) -> Option<Address> {
    let mut draft = match place.depth {
        ..10 => HeroDraft::preset(version, role, Race::Human, place.hero_level),
        10..25 => HeroDraft::at_stage(version, role, Race::Human, Stage::Middle),
        25.. => HeroDraft::at_stage(version, role, Race::Human, Stage::End),
    }?;
    draft.level = Some(Scalar::of(place.hero_level));
    let (armory, _) = version.outfitter()?;
    let slot = |text: &str| Item::parse(text, armory, version.bestiary()).ok()?.kind.armor.map(|it| it.slot);
    for (_, find) in FINDS.into_iter().filter(|(depth, _)| (*depth..10).contains(&place.depth)) {
        draft.worn.retain(|worn| slot(worn) != slot(find));
        draft.worn.push(find.into());
    }
    let mut link = Address::page("arena", version).with("depth", place.depth);
    hero::write(&mut link, version, &draft).ok()?;
    Some(link)
}
