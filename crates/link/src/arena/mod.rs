//! The scenario that a link stands for. Links are stored: keep every parameter and every default.

pub mod file;
pub mod ground;
pub mod habitat;
pub mod hero;
pub mod list;
pub mod loadout;
mod misreading;
pub mod monsters;
pub mod pack;
mod parameter;
pub mod plan;
pub mod plight;
#[cfg(test)]
mod tests;

use crate::{
    Address,
    custom_link::{ARENA_PREFIX, CustomMonster},
};
use farlook_engine::{
    Version,
    formula::generation::DEPTHS,
    scenario::{Draft, Layout, Measure, Play, Scalar, Scenario, Surroundings},
    words::Word,
};

use self::{habitat::Habitat, monsters::KINDS};
pub use self::{misreading::Misreading, parameter::Amount};

pub const DEPTH: Amount = Amount::new("depth", "Depth", *DEPTHS.start() as i64, *DEPTHS.end() as i64);

pub const GEHENNOM: &str = "gehennom";
pub const MEASURE: &str = "measure";
pub const MEASURES: [Measure; 2] = [Measure::Fight, Measure::NoHero];
/// The record of what has been played.
pub const COMMANDS: &str = "commands";
pub const CONTROL: &str = "control";
pub const LESSON: &str = "lesson";
/// Marks the saved hero, as it then was, that the link's hero began as.
pub const SAVED: &str = "saved";

/// These say which fight is showing and how, and are no part of the scenario.
pub const PLAYBACK_KEYS: [&str; 8] = ["seed", "fight", "step", "speed", "rules", CONTROL, LESSON, SAVED];

/// The parameters that this link may have. A kind of monster must be named before it can be described.
pub fn keys(address: &Address) -> Vec<String> {
    let described = monsters::present(address).flat_map(|kind| kind.keys());
    let keys = hero::keys().chain(KINDS.iter().map(|kind| kind.name)).chain(described);
    keys.chain([DEPTH.key, GEHENNOM, plight::TURN.key, MEASURE, COMMANDS])
        .chain(ground::keys(address))
        .chain(PLAYBACK_KEYS)
        .chain(loadout::KEYS)
        .map(str::to_owned)
        .chain(CustomMonster::keys(ARENA_PREFIX))
        .collect()
}

pub fn has_hero(address: &Address) -> bool {
    parameter::word(address, MEASURE, MEASURES) != Some(Measure::NoHero)
}

pub fn draft(address: &Address, version: Version) -> Draft {
    let habitat = Habitat::of(address, version);
    let around = ground::surroundings(address, habitat);
    Draft {
        version: Some(version.name().into()),
        depth: Some(Scalar::of(habitat.depth)),
        measure: (!has_hero(address)).then(|| Measure::NoHero.word().into()),
        gehennom: habitat.gehennom.then_some(true),
        planes: around.planes.then_some(true),
        open_level: around.open_level.then_some(true),
        no_teleport: around.no_teleport.then_some(true),
        hard_floor: around.hard_floor.then_some(true),
        variant: around.variant.then_some(true),
        moon: around.moon.map(|moon| moon.word().into()),
        ground: (habitat.layout != Layout::Room).then(|| habitat.layout.word().into()),
        trap: ground::trap(address),
        stairs: ground::stairs(address),
        commands: list::read(address, COMMANDS).unwrap_or_default(),
        hero: hero::read(address, version),
        monsters: monsters::present(address).flat_map(|kind| kind.read(address, version)).collect(),
        ..Draft::default()
    }
}

pub fn scenario(address: &Address, version: Version) -> Result<Scenario, Misreading> {
    draft(address, version).validate().map_err(|message| Misreading::of(address, &message))
}

/// The link to a scenario from a file, or what it has that no link can hold.
pub fn address(draft: &Draft) -> Result<Address, String> {
    let scenario = draft.validate()?;
    let usual = self::scenario(&Address::default(), scenario.version).map_err(|it| it.message)?;
    let beyond_links = [
        ("measure", !MEASURES.contains(&scenario.measure)),
        ("max_turns", scenario.max_turns != usual.max_turns),
    ];
    if let Some((field, _)) = beyond_links.into_iter().find(|(_, is_beyond)| *is_beyond) {
        return Err(no_place_for(field));
    }
    let mut address = Address::page("arena", scenario.version).with(DEPTH.key, scenario.depth);
    hero::write(&mut address, scenario.version, &draft.hero)?;
    monsters::write(&mut address, &draft.monsters, &scenario)?;
    ground::write(&mut address, scenario.ground, scenario.surroundings);
    let (Scenario { depth, gehennom, .. }, Surroundings { planes, no_teleport, hard_floor, .. }) =
        (&scenario, scenario.surroundings);
    Habitat {
        depth: *depth,
        gehennom: *gehennom,
        planes,
        no_teleport,
        hard_floor,
        layout: scenario.ground.layout,
    }
    .write(&mut address, scenario.version);
    address.set(MEASURE, (!scenario.has_hero()).then(|| Measure::NoHero.word().into()));
    write_commands(&mut address, &scenario.commands);
    Ok(address)
}

pub fn write_commands(address: &mut Address, plays: &[Play]) {
    let entries: Vec<_> = plays.iter().map(Play::to_string).collect();
    address.set(COMMANDS, (!entries.is_empty()).then(|| entries.join(",")));
}

fn no_place_for(field: &str) -> String {
    format!("{field}: The arena has no place for this. The farlook command can run the file.")
}
