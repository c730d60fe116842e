//! The part of an arena link that belongs to a saved hero.

use super::HeroError;
use farlook_engine::{
    Version,
    fault::{Fault, HeroField, ScenarioField},
    scenario::{Draft, Edit, HeroDraft, HeroSetup, Surroundings},
};
use farlook_import::Subject;
use farlook_link::{
    Address,
    arena::{self as link, DEPTH, GEHENNOM},
};

use crate::stored::arena_link;

/// What it keeps of the level, besides the depth.
const LEVEL: [ScenarioField; 7] = {
    use ScenarioField::*;
    [Planes, NoTeleport, HardFloor, Moon, LostAmulet, Variant, Turn]
};

/// A character sheet: the hero, and where in the game it is.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub version: Version,
    pub depth: i64,
    /// A record keeps this beside its link.
    pub gehennom: bool,
    /// `open_level` and `as_played` are not kept.
    pub surroundings: Surroundings,
    pub turn: Option<i32>,
    /// Its items may be another version's, until it is validated.
    pub hero: HeroDraft,
    /// What its link had that could not be read, and so is missing from `hero`.
    pub mistake: Option<Fault>,
}

impl Sheet {
    /// Its link parameters, besides `game`.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        let is_kept =
            |field: &HeroField| *field != HeroField::StandingOn && !HeroField::PLAN.contains(*field);
        let own = link::hero_keys().filter(move |(field, _)| is_kept(field)).map(|(_, key)| key);
        own.chain([DEPTH]).chain(LEVEL.into_iter().filter_map(link::key))
    }

    /// The hero of any arena link, without its plan, what it stands on, or what its monsters imply of the place.
    pub fn of(address: &Address, version: Version) -> Self {
        let mut own = Address::default();
        Self::keys().chain([GEHENNOM]).for_each(|key| own.set(key, address.get(key).map(str::to_owned)));
        let mut draft = link::read(&own, version);
        if draft.is_assumed(HeroField::Level.into()) {
            draft.apply(Edit::Level(link::read(address, version).hero.level));
        }
        Self {
            version,
            depth: draft.depth.into(),
            gehennom: draft.is_in_gehennom(),
            surroundings: Surroundings { open_level: false, as_played: false, ..draft.surroundings },
            turn: draft.turn,
            mistake: draft.mistake(),
            hero: draft.hero,
        }
    }

    /// One field as text, for telling whether it has changed.
    pub fn entries(&self, field: Subject) -> Vec<String> {
        match field {
            Subject::Hero(field) => self.hero.entries(field),
            Subject::Version => vec![self.version.to_string()],
            Subject::Scenario(ScenarioField::Depth) => vec![self.depth.to_string()],
            Subject::Scenario(ScenarioField::Gehennom) => vec![self.gehennom.to_string()],
            Subject::Scenario(_) | Subject::Name => Vec::new(),
        }
    }

    /// Going down does not leave Gehennom, and going up does not enter it.
    pub fn keeps_branch_at(&self, depth: i64) -> bool {
        if self.gehennom { depth >= self.depth } else { depth <= self.depth }
    }

    pub fn validate(&self) -> Result<HeroSetup, HeroError> {
        Ok(self.own_hero()?.check(self.version)?)
    }

    /// With this version's items.
    fn own_hero(&self) -> Result<HeroDraft, Fault> {
        self.mistake.clone().map_or_else(|| self.hero.in_version(self.version), Err)
    }

    /// One hero has one link, however it was arrived at.
    pub fn link(&self) -> Result<Address, HeroError> {
        let Self { version, surroundings, turn, .. } = *self;
        let mut written =
            link::address(&Draft { surroundings, turn, ..Draft::usual(version) }).with(DEPTH, self.depth);
        self.own_hero().and_then(|hero| link::write_hero(&mut written, version, &hero))?;
        let mut link = arena_link("").in_game(self.version);
        Self::keys().for_each(|key| link.set(key, written.get(key).map(str::to_owned)));
        if link.to_string().len() > Address::LONGEST / 2 {
            return Err(HeroError::TooLongForALink);
        }
        Ok(link)
    }
}
