//! The monster's page as a card for other sites.

use farlook_engine::tables::Species;
use farlook_text::{danger, names::capital, stats::Stat, weakness};
use leptos::prelude::*;

use super::{facts, habitat, read_link, threat};
use crate::{
    form::Form,
    widgets::{DecaySlider, EmbedHeading, Fold, KillForm, PlaceForm},
};

pub fn card(form: Form, species: &'static Species) -> AnyView {
    let version = form.version;
    let (place, level, kill) = read_link(form, species);
    let dangers = danger::dangers(version, species);
    let mut lists = vec![Stat::Attacks, Stat::Resistances, Stat::Corpse];
    // A card is short of room, so it names these only where there are some.
    if weakness::of(species).next().is_some() {
        lists.insert(2, Stat::Weaknesses);
    }
    view! {
        <EmbedHeading form species topic=capital(species.class.name()) />
        {threat::verdict(species, &dangers)}
        <dl class="stats">{facts::entries(version, species, vec![Stat::Difficulty, Stat::BaseLevel, Stat::HitPoints, Stat::BaseExperience, Stat::Speed, Stat::BaseAc, Stat::BaseMr])}</dl>
        <dl class="lists">{facts::entries(version, species, lists)}</dl>
        {threat::dangers(dangers, || None).map(|list| view! { <Fold form title="Dangers and protection">{list}</Fold> })}
        <Fold form title="At your depth and level" keys=PlaceForm::KEYS>{habitat::at_depth(version, species, level, place)}</Fold>
        <Fold form title="What a kill is worth" keys=KillForm::KEYS><DecaySlider kill />{kill.breathing_box()}</Fold>
    }
    .into_any()
}
