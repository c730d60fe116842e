use farlook_engine::formula::{
    generation::{DEPTHS, Place},
    levels::HERO_LEVELS,
};
use leptos::prelude::*;

use super::{Checkbox, Slider};
use crate::{Form, Number, Switch};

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
            gehennom: form.switch("gehennom", "In Gehennom", default.gehennom),
        }
    }

    pub fn get(self) -> Place {
        Place { depth: self.depth.get(), hero_level: self.hero_level.get(), gehennom: self.gehennom.get() }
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
