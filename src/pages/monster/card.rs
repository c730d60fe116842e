//! The monster's page as a card for other sites. public/card.js shows the same card until the app is needed.

use farlook_engine::tables::Species;
use farlook_html::card::{self, KILL_FOLD, PLACE_FOLD};
use farlook_text::names::capital;
use leptos::prelude::*;

use super::{habitat, read_link, shown};
use crate::{
    form::Form,
    widgets::{DecaySlider, EmbedHeading, Fold, KillForm, PlaceForm},
};

pub fn card(form: Form, species: &'static Species) -> AnyView {
    let version = form.version;
    let (place, level, kill) = read_link(form, species);
    view! {
        <EmbedHeading form species topic=capital(version.class_name(species.class)) />
        {shown(move || card::facts(version, species))}
        <Fold form title=PLACE_FOLD keys=PlaceForm::KEYS>{habitat::at_depth(version, species, level, place)}</Fold>
        <Fold form title=KILL_FOLD keys=KillForm::KEYS><DecaySlider kill />{kill.breathing_box()}</Fold>
    }
    .into_any()
}
