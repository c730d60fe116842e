//! The current saved hero, for any page to read. The hero's page does the saving.

pub mod storage;

use farlook_engine::{
    Version,
    formula::generation::Place,
    scenario::HeroDraft,
    tables::{Property, Race, Role, Species},
    words::Word,
};
use farlook_heroes::stored::{CURRENT_KEY, FORMAT, arena_link, is_sound};
use farlook_link::{
    Address,
    arena::{GEHENNOM, SAVED, VARIANT, is_gehennom_by_depth, mark},
};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::route::Page;

/// An event on the window, after a paste has changed the current hero. The open page then takes that hero.
pub const PASTED: &str = "farlook:pasted";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedHero {
    pub name: String,
    /// An arena link with `game`, `depth`, `gehennom`, `saved` and the hero's parameters, and no monster, plan or ground.
    pub link: Address,
    /// Experience points, if they are known.
    pub xp: Option<u32>,
    pub gehennom: bool,
    /// Words between commas. They are stored because working them out takes the fight engine.
    properties: String,
}

/// Reactive: it follows every write, also in other tabs. A card should not ask.
pub fn current() -> Option<SavedHero> {
    thread_local! {
        static CURRENT: ArcMemo<Option<SavedHero>> = ArcMemo::new(|_| read_current());
    }
    CURRENT.with(Get::get)
}

/// The same, unless it plays a variant, for which there are no figures.
pub fn for_ranking() -> Option<SavedHero> {
    current().filter(|hero| hero.link.get(VARIANT).is_none())
}

/// By the browser's JSON parser, because `Record::parse` would bring serde and the importer to every page.
fn read_current() -> Option<SavedHero> {
    storage::track();
    let key = storage::get(CURRENT_KEY)?;
    let record = js_sys::JSON::parse(&storage::get(&key)?).ok()?;
    let field = |name: &str| js_sys::Reflect::get(&record, &name.into()).unwrap_or(JsValue::NULL);
    let (name, link) = (field("name").as_string()?, field("link").as_string()?);
    if field("format").as_f64()? != f64::from(FORMAT) || !is_sound(&name, &link) {
        return None;
    }
    let (mut link, gehennom) = (arena_link(&link), field("gehennom").is_truthy());
    // Higher up it goes unsaid, so that a demon lord is still met in his lair.
    let is_said = gehennom || is_gehennom_by_depth(&link);
    link.set(GEHENNOM, is_said.then(|| u8::from(gehennom).to_string()));
    link.set(SAVED, Some(mark(&format!("{key}{link}")).to_string()));
    Some(SavedHero {
        name,
        link,
        xp: field("xp").as_f64().map(|points| points as u32),
        gehennom,
        properties: field("properties").as_string().unwrap_or_default(),
    })
}

/// The arena, with the current hero if there is one.
pub fn arena(version: Version) -> Address {
    current().map_or_else(|| Page::Arena.address(version), |hero| hero.link.in_game(version))
}

/// The same against `species`.
pub fn fight(species: &Species, version: Version) -> Address {
    current().map_or_else(|| Address::fight(species, version), |hero| hero.fight(species, version))
}

impl SavedHero {
    pub fn version(&self) -> Version {
        self.link.version()
    }

    pub fn place(&self) -> Place {
        let number = |key| self.link.get(key).and_then(|text| text.parse().ok());
        let hero_level = number("xl").unwrap_or(1);
        Place { depth: number("depth").unwrap_or(hero_level), hero_level, gehennom: self.gehennom }
    }

    /// With the arena's defaults. The arena's own reader would bring its item tables to every page.
    pub fn role_and_race(&self) -> (Role, Race) {
        let role = self.link.get("role").and_then(Role::from_word);
        let race = self.link.get("race").and_then(Race::from_word);
        (role.unwrap_or(HeroDraft::USUAL_ROLE), race.unwrap_or(HeroDraft::USUAL_RACE))
    }

    /// The arena, with this hero against `species`.
    pub fn fight(&self, species: &Species, version: Version) -> Address {
        self.link.clone().in_game(version).with("monster", species.id.as_str())
    }

    /// By any means: role, race, intrinsics, gear or form.
    pub fn has(&self, property: Property) -> bool {
        self.properties.split(',').any(|word| word == property.word())
    }
}
