//! The part of an arena link that belongs to a saved hero.

use crate::stored::arena_link;
use farlook_engine::{
    Version,
    scenario::{HeroDraft, HeroSetup, Surroundings},
    words::Word,
};
use farlook_link::Address;
use serde_json::Value;

use farlook_link::arena::{
    self as link, DEPTH, GEHENNOM,
    ground::{self, HARD_FLOOR, MOON, NO_TELEPORT, PLANES, VARIANT},
    habitat::{Habitat, write_switch},
    hero, plan,
    plight::{self, TURN},
};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub version: Version,
    pub depth: i64,
    /// A record keeps this beside its link.
    pub gehennom: bool,
    /// Whether the level is open is not kept.
    pub surroundings: Surroundings,
    pub turn: Option<i32>,
    pub hero: HeroDraft,
}

impl Sheet {
    /// Its link parameters, besides `game`.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        hero::keys().filter(|key| *key != hero::STANDING_ON && !plan::KEYS.contains(key)).chain([
            DEPTH.key,
            PLANES,
            NO_TELEPORT,
            HARD_FLOOR,
            MOON,
            VARIANT,
            TURN.key,
        ])
    }

    /// The hero of any arena link, without its plan, what it stands on, or what its monsters imply of the place.
    pub fn of(address: &Address, version: Version) -> Self {
        let level = hero::level(address, version);
        let mut own = Address::default();
        Self::keys().chain([GEHENNOM]).for_each(|key| own.set(key, address.get(key).map(str::to_owned)));
        let own = own.with(hero::LEVEL.key, level);
        let habitat = Habitat::of(&own, version);
        Self {
            version,
            depth: habitat.depth.into(),
            gehennom: habitat.gehennom,
            surroundings: Surroundings { open_level: false, ..ground::surroundings(&own, habitat) },
            turn: plight::turn(&own),
            hero: link::draft(&own, version).hero,
        }
    }

    /// By the importer's names: those of `HeroDraft`, with `version`, `depth` and `gehennom`.
    pub fn fields(&self) -> Value {
        let mut fields = self.hero_fields();
        (fields["version"], fields["depth"]) = (self.version.name().into(), self.depth.into());
        fields["gehennom"] = self.gehennom.into();
        fields
    }

    /// Going down does not leave Gehennom, and going up does not enter it.
    pub fn keeps_branch_at(&self, depth: i64) -> bool {
        if self.gehennom { depth >= self.depth } else { depth <= self.depth }
    }

    pub fn hero_fields(&self) -> Value {
        serde_json::to_value(&self.hero).unwrap_or_default()
    }

    pub fn set_hero_fields(&mut self, fields: Value) -> Result<(), String> {
        self.hero = serde_json::from_value(fields).map_err(|error| error.to_string())?;
        Ok(())
    }

    pub fn validate(&self) -> Result<HeroSetup, String> {
        self.hero.validate(self.version)
    }

    /// One hero has one link, however it was arrived at.
    pub fn link(&self) -> Result<Address, String> {
        let mut written = arena_link("").with(DEPTH.key, self.depth);
        hero::write(&mut written, self.version, &self.hero)?;
        write_switch(&mut written, PLANES, self.surroundings.planes, false);
        write_switch(&mut written, NO_TELEPORT, self.surroundings.no_teleport, false);
        write_switch(&mut written, HARD_FLOOR, self.surroundings.hard_floor, false);
        write_switch(&mut written, VARIANT, self.surroundings.variant, false);
        written.set(MOON, self.surroundings.moon.map(|moon| moon.word().into()));
        written.set(TURN.key, self.turn.map(|turn| turn.to_string()));
        let mut link = arena_link("").with("game", self.version);
        Self::keys().for_each(|key| link.set(key, written.get(key).map(str::to_owned)));
        if link.to_string().len() > Address::LONGEST / 2 {
            return Err("This hero is too long for a link.".into());
        }
        Ok(link)
    }
}
