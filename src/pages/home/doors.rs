//! The ways in. Each picture is drawn from the game's tables and formulas.

use farlook_engine::{
    Version,
    formula::{
        experience::{Kill, LAST_COUNTED_KILL},
        farming::Farm,
        new_monster::usual_level,
    },
    tables::{Class, Species},
};
use farlook_link::Address;
use farlook_text::{
    games::short_name,
    numbers::{count, grouped},
};

use leptos::prelude::*;

use crate::{heroes, route::Page, widgets::Glyph};

/// Enough to fill the widest tile.
const GLYPHS_ON_THE_WALL: usize = 60;

pub fn all(version: Version) -> AnyView {
    let [newest, .., oldest] = Version::RELEASES;
    view! {
        <div class="doors">
            {fight(version)}
            {bestiary(version)}
            {slider(version)}
        </div>
        <div class="side-doors">
            {side_door(Page::Lessons.address(version), "?", "Lessons", "Classic deaths, and how to dodge them")}
            {side_door(Page::Hero.address(version), "@", "Paste your screen", "See your own fight, with its odds")}
        </div>
        <p class="promise">{format!("Checked against the real game, from {oldest} to {newest}.")}</p>
    }
    .into_any()
}

fn door(
    class: &'static str,
    href: Signal<String>,
    picture: AnyView,
    name: &'static str,
    about: String,
) -> AnyView {
    view! {
        <a class=class href=href>
            <div class="picture" aria-hidden="true">{picture}</div>
            <h2>{name}</h2>
            <p>{about}</p>
        </a>
    }
    .into_any()
}

fn side_door(to: Address, symbol: &'static str, name: &'static str, about: &'static str) -> AnyView {
    view! {
        <a href=to.to_string()>
            <span class="glyph" aria-hidden="true">{symbol}</span>
            <h2>{name}</h2>
            <p>{about}</p>
        </a>
    }
    .into_any()
}

fn fight(version: Version) -> AnyView {
    // The door leads to a fight even from a game that has none.
    let about = match version.variant().filter(|_| !version.has_fights()) {
        Some(variant) => format!("In NetHack {}: there are no odds for {}.", variant.parent, variant.title),
        None => "Your odds, and every roll explained.".into(),
    };
    let version = [version, version.parent()].into_iter().find(|it| it.has_fights()).unwrap_or_default();
    let href = Signal::derive(move || heroes::arena(version).to_string());
    let picture = view! { <div inner_html=include_str!("room.svg")></div> }.into_any();
    door("door arena-door", href, picture, "Watch a fight", about)
}

fn bestiary(version: Version) -> AnyView {
    let all: Vec<&Species> = version.bestiary().iter().filter(|it| it.class != Class::Ghost).collect();
    // A stride that shares no factor with the table's length wanders over all the classes.
    let sample = all.iter().cycle().step_by(89).take(GLYPHS_ON_THE_WALL);
    let wall = view! { <div class="glyphs">{sample.map(|it| view! { <Glyph species=**it /> }).collect_view()}</div> };
    let about =
        format!("{}, and what stops each.", count(version.bestiary().iter().count() as u64, "monster"));
    door("door", Page::Monsters.address(version).to_string().into(), wall.into_any(), "Bestiary", about)
}

fn slider(version: Version) -> AnyView {
    let example = Page::Experience.example().and_then(|id| version.bestiary().named(id));
    let species = example.expect("every game has the example");
    let first = Kill {
        level: usual_level(version, species),
        count: 1,
        cloned_or_revived: true,
        hero_breathes_water: false,
    };
    let farm = Farm::new(version, species, first);
    let [most, least] = [1, LAST_COUNTED_KILL].map(|kills| farm.band_of(kills).xp);
    let steps: String =
        farm.bands().iter().map(|band| format!("H{}V{}", band.first, most - band.xp)).collect();
    let line = format!("M1 0{steps}H{LAST_COUNTED_KILL}");
    let awards =
        if most == least { grouped(most) } else { format!("{} → {}", grouped(most), grouped(least)) };
    let picture = view! {
        <svg class="decay" viewBox=format!("1 0 {LAST_COUNTED_KILL} {most}") preserveAspectRatio="none">
            <path d=format!("{line}V{most}H1Z") />
            <path d=line />
        </svg>
        <div class="awards"><b>{awards}" XP"</b>{format!("{}, {}", species.name, short_name(version))}</div>
    };
    let href = Page::Experience.address(version).to_string().into();
    door("door", href, picture.into_any(), "Kill-count slider", "When farming stops paying.".into())
}
