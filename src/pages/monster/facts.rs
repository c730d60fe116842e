//! The stat block, related monsters, and differences between versions.

use farlook_engine::{Version, tables::Species};
use farlook_text::{
    differences::{self, Difference},
    names::{list, symbol, with_article},
    stats::{self, Stat},
};
use leptos::prelude::*;

use crate::{
    form::Form,
    widgets::{Card, MonsterLink},
};

pub fn entries(version: Version, species: &Species, stats: Vec<Stat>) -> impl IntoView + use<> {
    stats
        .into_iter()
        .map(|stat| view! { <div><dt>{stat.name()}</dt><dd>{stat.value(version, species)}</dd></div> })
        .collect_view()
}

pub fn stat_block(version: Version, species: &'static Species) -> impl IntoView {
    view! {
        <Card title=format!("Stat block in {version}")>
            <dl class="stats">{entries(version, species, Stat::all().filter(|it| !it.is_long()).collect())}</dl>
            <dl class="lists">{entries(version, species, Stat::all().filter(|it| it.is_long()).collect())}</dl>
        </Card>
    }
}

pub fn relatives(form: Form, species: &'static Species) -> impl IntoView {
    let version = form.version;
    let group = move |title: String, test: &dyn Fn(&Species) -> bool| {
        let members: Vec<_> =
            version.bestiary().iter().filter(|other| other.id != species.id && test(other)).collect();
        let chip = |species| view! { <li><MonsterLink species version from=form.link /></li> };
        (!members.is_empty()).then(|| view! { <h3>{title}</h3><ul class="chips">{members.into_iter().map(chip).collect_view()}</ul> })
    };
    let is_twin = |other: &Species| (other.class, other.color) == (species.class, species.color);
    let glyph = with_article(&stats::glyph(species));
    let twins = group(format!("Also {glyph}"), &is_twin);
    let is_unmistakable = twins.is_none();
    let others = [
        group(format!("Also {}, in another color", symbol(species.class)), &|other| {
            other.class == species.class && !is_twin(other)
        }),
        group("Grows into".into(), &|other| species.grows_into == Some(other.id)),
        group("Grows from".into(), &|other| other.grows_into == Some(species.id)),
        group("Its other form".into(), &|other| {
            species.id.were_forms().is_some_and(|forms| forms.contains(&other.id))
        }),
    ];
    view! {
        <Card title="Look-alikes and relatives">
            {is_unmistakable.then(|| view! { <p>{format!("No other monster is {glyph}.")}</p> })}
            {twins}
            {others.into_iter().collect_view()}
        </Card>
    }
}

pub fn versions(version: Version, species: &'static Species) -> impl IntoView {
    let names = |versions: &[Version]| list(versions.iter().map(|version| version.name()), "and");
    let (missing, rows) = (differences::missing_from(species.id), differences::between_versions(species.id));
    let note = match (missing.is_empty(), rows.is_empty()) {
        (false, _) => Some(format!("It is not in {}.", names(&missing))),
        (true, true) => Some("Its entry is the same in every version.".into()),
        (true, false) => None,
    };
    let value = move |(versions, value): (Vec<Version>, String)| {
        let is_chosen = versions.contains(&version);
        view! { <dd class:chosen=is_chosen>{value}" "<small>"in "{names(&versions)}</small></dd> }
    };
    let row = move |it: Difference| view! { <div><dt>{it.name}</dt>{it.values.into_iter().map(value).collect_view()}</div> };
    view! {
        <Card title="Between versions">
            {note.map(|note| view! { <p>{note}</p> })}
            <dl class="lists">{rows.into_iter().map(row).collect_view()}</dl>
        </Card>
    }
}
