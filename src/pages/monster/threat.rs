//! What it does to you, alive and eaten.

use farlook_engine::{
    Version,
    formula::corpse::{Effect, left_by},
    tables::{Attack, Species},
};
use farlook_text::{
    attack,
    corpse::{self, Safety},
    danger::{self, Danger, Severity},
    labels::Label,
    names::capital,
    numbers::percent,
    stats,
};
use leptos::prelude::*;

use crate::{
    heroes::SavedHero,
    widgets::{Card, PlaceForm},
};

pub fn verdict(species: &Species, dangers: &[Danger]) -> AnyView {
    let is_deadly = dangers.first().is_some_and(|worst| worst.severity == Severity::Deadly);
    view! { <p class="verdict" class:deadly=is_deadly>{danger::summary(species, dangers)}</p> }.into_any()
}

/// Marks those that `hero` is protected from.
pub fn dangers(dangers: Vec<Danger>, hero: fn() -> Option<SavedHero>) -> Option<AnyView> {
    let item = |danger: Danger| {
        let guards: Vec<_> = danger.prevented_by().collect();
        let guarded = move || {
            let hero = hero()?;
            let guard = guards.iter().find(|guard| hero.has(**guard))?;
            Some(view! { <p class="guarded">{format!("{} has {}.", hero.name, guard.label())}</p> })
        };
        let severity = match danger.severity {
            Severity::Deadly => "deadly",
            Severity::Serious => "serious",
            Severity::Nuisance => "nuisance",
        };
        view! {
            <li>
                <h3>{capital(danger.name)}" "<span class=format!("tag {severity}")>{severity}</span></h3>
                <p>{danger.detail}</p>
                <p><strong class="good">"Protection: "</strong>{danger.protection}</p>
                {guarded}
            </li>
        }
    };
    (!dangers.is_empty())
        .then(|| view! { <ul class="entries">{dangers.into_iter().map(item).collect_view()}</ul> }.into_any())
}

pub fn attacks(species: &'static Species, level: Memo<u8>, place: PlaceForm) -> impl IntoView {
    let item = move |it: Attack| {
        view! {
            <li>
                <h3>{capital(&attack::name(it))}" "<span class="dice">{attack::dice(it)}</span></h3>
                <p>{move || attack::sentence(it, level.get())}</p>
            </li>
        }
    };
    view! {
        <Card title="Attacks">
            <ul class="entries">
                {species.attacks().map(item).collect_view()}
                {species.attacks().next().is_none().then_some(view! { <li>"It has no attack."</li> })}
                <li><h3>"Speed"</h3><p>{stats::speed(species)}</p></li>
                <li><h3>"Company"</h3><p>{move || stats::company(species, place.get().hero_level)}</p></li>
            </ul>
        </Card>
    }
}

pub fn corpse(version: Version, species: &'static Species) -> impl IntoView {
    let remains = left_by(version, species);
    let tone = match corpse::safety(remains.as_ref()) {
        Safety::Deadly => "bad",
        Safety::Harmful => "warn",
        Safety::Safe => "good",
        Safety::NoCorpse => "muted",
    };
    let row = |(effect, chance): &(Effect, f64)| {
        view! {
            <tr>
                <th scope="row">{capital(&effect.label())}<small>{corpse::note(*effect)}</small></th>
                <td>{percent(*chance)}</td>
            </tr>
        }
    };
    let verdict = corpse::verdict(remains.as_ref());
    let details = remains.map(|remains| {
        view! {
            <table class="working"><tbody>{corpse::outcomes(&remains).map(row).collect_view()}</tbody></table>
            <p>{corpse::drop(species, &remains)}</p>
            <p class="muted">{corpse::assumed(version)}</p>
        }
    });
    view! { <Card title="Its corpse"><p><strong class=tone>{verdict}</strong></p>{details}</Card> }
}
