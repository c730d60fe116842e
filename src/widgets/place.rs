//! The controls for the hero's depth and level.

use farlook_engine::formula::{
    generation::{DEPTHS, Place},
    levels::HERO_LEVELS,
};
use farlook_link::Address;
use leptos::prelude::*;

use super::{Checkbox, Slider};
use crate::{
    form::{Form, Number, Switch},
    onward::onward,
};

/// The parameters that say where the hero is.
#[derive(Clone, Copy)]
pub struct PlaceForm {
    depth: Number,
    hero_level: Number,
    gehennom: Switch,
}

impl PlaceForm {
    /// Where the difficulty page opens.
    pub const MIDWAY: Place = Place { depth: 7, hero_level: 7, gehennom: false };
    pub const KEYS: &[&str] = &["depth", "xl", "gehennom"];
    /// The dungeon ends near here, and only the Planes count as deeper.
    pub const CHARTED_DEPTHS: u8 = 55;

    pub fn new(form: Form, default: Place) -> Self {
        Self {
            depth: form.number("depth", "Depth", DEPTHS, i64::from(default.depth)),
            hero_level: form.number("xl", "Your level (XL)", HERO_LEVELS, i64::from(default.hero_level)),
            gehennom: form.switch("gehennom", "In Gehennom").by_default(default.gehennom),
        }
    }

    pub fn get(self) -> Place {
        Place { depth: self.depth.get(), hero_level: self.hero_level.get(), gehennom: self.gehennom.get() }
    }

    /// The `href` of another page, which opens on the place that shows here if the reader has set any part of it.
    pub fn to(self, page: Address) -> String {
        let mut from = self.depth.form.link.with(Address::clone);
        if Self::KEYS.iter().any(|key| from.get(key).is_some()) {
            let Place { depth, hero_level, gehennom } = self.get();
            // An empty box that was never touched is no denial of Gehennom.
            from = from.with("depth", depth).with("xl", hero_level);
            if gehennom {
                from = from.with("gehennom", 1);
            }
        }
        onward(&from, page).to_string()
    }

    pub fn controls(self) -> impl IntoView {
        view! {
            <div class="pair">
                <Slider number=self.depth end=Self::CHARTED_DEPTHS.into() box_name="Exact dungeon level" />
                <Slider number=self.hero_level box_name="Exact XL" />
            </div>
            <Checkbox switch=self.gehennom />
        }
    }
}
