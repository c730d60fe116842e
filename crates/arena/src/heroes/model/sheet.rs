//! The part of an arena link that belongs to a saved hero.

use farlook_engine::{
    Version,
    scenario::{HeroDraft, HeroSetup},
};
use farlook_ui::{Address, heroes::arena_link};
use serde_json::Value;

use crate::link::{self, DEPTH, hero, plan};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub version: Version,
    pub depth: i64,
    pub hero: HeroDraft,
}

impl Sheet {
    /// Its link parameters, besides `game`.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        hero::keys().filter(|key| *key != hero::STANDING_ON && !plan::KEYS.contains(key)).chain([DEPTH.key])
    }

    /// The hero of any arena link, without its plan or what it stands on.
    pub fn of(address: &Address, version: Version) -> Self {
        let level = hero::level(address, version);
        let mut own = Address::default();
        Self::keys().for_each(|key| own.set(key, address.get(key).map(str::to_owned)));
        let hero = link::draft(&own.with(hero::LEVEL.key, level), version).hero;
        Self { version, depth: DEPTH.read(address).unwrap_or(level.into()), hero }
    }

    /// By the importer's names: those of `HeroDraft`, with `version` and `depth`.
    pub fn fields(&self) -> Value {
        let mut fields = serde_json::to_value(&self.hero).unwrap_or_default();
        (fields["version"], fields["depth"]) = (self.version.name().into(), self.depth.into());
        fields
    }

    pub fn validate(&self) -> Result<HeroSetup, String> {
        self.hero.validate(self.version)
    }

    /// One hero has one link, however it was arrived at.
    pub fn link(&self) -> Result<Address, String> {
        let mut written = arena_link("").with(DEPTH.key, self.depth);
        hero::write(&mut written, self.version, &self.hero)?;
        let mut link = arena_link("").with("game", self.version);
        Self::keys().for_each(|key| link.set(key, written.get(key).map(str::to_owned)));
        if link.to_string().len() > Address::LONGEST / 2 {
            return Err("This hero is too long for a link.".into());
        }
        Ok(link)
    }
}
