//! Real danger: every monster's chance of killing a hero, and the threats of one place.

mod links;
mod scatter;

use farlook_engine::{
    fight::lacks::lack,
    formula::generation::{self, Place},
    tables::Species,
};
use farlook_link::Address;
use farlook_sim::danger::{DangerRating, Ranking, panel};
use farlook_text::{
    advice,
    fight::{estimate_note, left_out_note},
    labels::Label,
    names::{capital, the, title},
    numbers::{count, percent},
    search,
};
use leptos::prelude::*;

use self::{
    links::{FightLinks, Links},
    scatter::scatter,
};
use crate::{
    form::Form,
    heroes,
    ranking::{self, Challenger},
    route::Page,
    widgets::{Faults, Glyph, Later, PlaceForm},
    workload::Run,
};

const LISTED: usize = 10;
const METHOD: &str = "The hero sees the monster four squares off, walks up and fights to the end, using no item and never \
    running. The monster is hostile and awake, with its usual kit and company, and a sea monster has a pool. Only death \
    counts: theft, rust and curses do not. A + marks a chance that may be far too low, as many fights are stand-offs or something \
    is not modelled: open the fight to see which.";

pub fn page(form: Form) -> AnyView {
    let name = form.link.with(|address| address.path.get(1).cloned());
    let Ok(species) = search::certain(form.version, name.as_deref().unwrap_or(Address::USUAL_FOE)) else {
        return ().into_any();
    };
    let challenger = Challenger::new(form);
    let place = PlaceForm::new(form, PlaceForm::MIDWAY);
    let all = challenger.rank(|| Some(None));
    let here = challenger.rank(move || Some(Some(place.get())));
    let links = FightLinks::new(challenger);
    let surprises = move |sign: f64| {
        let rows = |ranking: &Ranking| {
            let mut all = ranking.surprises();
            if sign < 0.0 {
                all.reverse();
            }
            let row = |(it, excess): (&DangerRating, f64)| {
                row(
                    it,
                    links.of(&ranking.challenge, it.species),
                    [
                        it.species.difficulty.to_string(),
                        advice::risk(it.risk()),
                        percent((it.chance() - excess).max(0.0)),
                    ],
                )
            };
            all.into_iter().take(LISTED).filter(|(_, excess)| excess * sign > 0.0).map(row).collect()
        };
        all.with(rows).unwrap_or_default()
    };
    view! {
        <Faults form />
        {estimate_note(form.version).map(|it| view! { <p class="notice">{it}</p> })}
        <div class="columns">
            <section class="card" aria-label="Real danger" aria-busy=move || all.is_running().to_string()>
                {fought_by(form, challenger)}
                {answer(all, challenger, links, species)}
                {scatter(all, challenger, links, species)}
                {all.progress_bar("Monsters fought")}
            </section>
            <Later><section class="card"><h2>"Threats here"</h2>{threats(here, challenger, place)}</section></Later>
            <Later><section class="card"><h2>"Most underrated"</h2>{table(["Diff", "Kills", "Usual"], Box::new(move || surprises(1.0)))}</section></Later>
            <Later><section class="card"><h2>"Most overrated"</h2>{table(["Diff", "Kills", "Usual"], Box::new(move || surprises(-1.0)))}</section></Later>
        </div>
        <Later><section class="card"><h2>"How it is measured"</h2>
            <p>{METHOD}</p>
            <p>{move || match challenger.hero.get() {
                Some(hero) => format!("{} fights as saved, wounds and all, at depth {}.", hero.name, hero.place().depth),
                None => format!("Each monster is fought at the first depth that its difficulty allows. {}", advice::PANEL),
            }}</p>
            <p>
                "The lists hold the monsters that appear at random, judged against those of about the same difficulty (“Usual”). Every figure of one hero leads to its fight. "
                <a href=move || form.link.to(Page::Monsters.address(form.version).with("sort", "danger").with("reverse", 1))>"Every monster, by real danger"</a>
            </p>
        </section></Later>
    }
    .into_any()
}

fn fought_by(form: Form, Challenger { choice, hero, .. }: Challenger) -> AnyView {
    let mine = move || {
        match heroes::for_ranking() {
        Some(saved) => view! { <button aria-pressed=move || hero.read().is_some().to_string() on:click=move |_| choice.set(None)>{saved.name}</button> }.into_any(),
        None => view! { <a class="button" href=Page::Hero.address(form.version).to_string()>"Paste my hero"</a> }.into_any(),
    }
    };
    view! {
        <div class="tabs" role="group" aria-label="Fought by">
            <button aria-pressed=move || hero.read().is_none().to_string() on:click=move |_| choice.set(Some("panel".into()))>"Typical heroes"</button>
            {mine}
        </div>
    }
    .into_any()
}

fn answer(
    all: Run<Ranking>,
    challenger: Challenger,
    links: FightLinks,
    species: &'static Species,
) -> AnyView {
    let read = move |text: &dyn Fn(&Ranking, &DangerRating) -> String| {
        all.with(|it| Some(text(it, it.of(species)?))).flatten()
    };
    let has_no_figure = move || all.with(|it| lack(it.challenge.version, species).is_some()) == Some(true);
    let sentence = move || {
        if has_no_figure() {
            return left_out_note(&[species]);
        }
        read(&|ranking, it| {
            let place = panel::first_meeting(ranking.challenge.version, species);
            let at = if challenger.hero.read().is_some() {
                String::new()
            } else {
                format!(" of level {} at depth {}", place.hero_level, place.depth)
            };
            format!(
                "of {} with {} kill {}{at}. The usual chance at difficulty {} is {}.",
                count(it.fights(), "fight"),
                the(species),
                challenger.name(),
                species.difficulty,
                percent(ranking.usual_at(species.difficulty))
            )
        })
    };
    let fights = move || {
        let fights = |ranking: &Ranking| {
            let (danger, links) = (ranking.of(species)?, links.of(&ranking.challenge, species));
            Some(match danger.by_hero().count() {
                1 => view! { <li><a href=href(&links, 0)>"Open this fight"</a></li> }.into_any(),
                _ => panel_fights(danger, &links),
            })
        };
        all.with(fights).flatten()
    };
    let fault = move || all.with(ranking::fault).flatten();
    view! {
        {move || fault().map(|fault| view! { <p class="notice bad" role="alert">{format!("{} cannot fight in this version. {fault}", challenger.name())}</p> })}
        <p class="answer measured">
            <output aria-label="Chance of death" aria-live="off">{move || read(&|_, it| advice::risk(it.risk())).unwrap_or(if has_no_figure() { "?" } else { "…" }.into())}</output>
            <span>{sentence}</span>
        </p>
        <ul class="chips measured">{fights}</ul>
    }
    .into_any()
}

fn href(links: &Links, hero: usize) -> impl Fn() -> Option<String> + Send + use<> {
    let links = links.clone();
    move || links.read().get(hero).cloned()
}

/// Each of the panel's heroes, with its own figure and its fight.
fn panel_fights(danger: &DangerRating, links: &Links) -> AnyView {
    let link = |(hero, (chance, role))| {
        view! { <li><a href=href(links, hero)>{format!("{} {}", capital(&Label::label(role)), percent(chance))}</a></li> }
    };
    danger.by_hero().zip(panel::ROLES).enumerate().map(link).collect_view().into_any()
}

/// The name leads to the fight, if the figure is that of one fight. Otherwise the four fights follow it.
fn name_and_fights(danger: &DangerRating, links: &Links, name: AnyView) -> (AnyView, Option<AnyView>) {
    match danger.by_hero().count() {
        1 => (view! { <a class="monster-link" href=href(links, 0)>{name}</a> }.into_any(), None),
        _ => {
            let label = format!("Fights with {}", the(danger.species));
            let fights =
                view! { <ul class="panel-fights" aria-label=label>{panel_fights(danger, links)}</ul> };
            (view! { <span class="monster-link">{name}</span> }.into_any(), Some(fights.into_any()))
        }
    }
}

fn threats(here: Run<Ranking>, challenger: Challenger, place: PlaceForm) -> AnyView {
    let links = FightLinks::new(challenger);
    let summary = move || {
        let total = here
            .with(|it| (it.fights() > 0).then(|| it.threats().iter().map(|(_, threat)| threat).sum::<f64>()))
            .flatten();
        let total = total.map_or("…".into(), percent);
        let at_least = if here.with(ranking::left_out).flatten().is_some() { "at least " } else { "" };
        format!(
            "Fought to the end, the next monster to appear here kills {} {at_least}{total} of the time.",
            challenger.name()
        )
    };
    let rows = move || {
        let rows = |ranking: &Ranking| {
            let (version, place): (_, Place) = (ranking.challenge.version, ranking.challenge.place?);
            let row = |(it, threat): (&DangerRating, f64)| {
                row(
                    it,
                    links.of(&ranking.challenge, it.species),
                    [
                        percent(generation::chance(version, it.species, place)),
                        advice::risk(it.risk()),
                        percent(threat),
                    ],
                )
            };
            Some(
                ranking
                    .threats()
                    .into_iter()
                    .take(LISTED)
                    .filter(|(_, threat)| *threat > 0.0)
                    .map(row)
                    .collect(),
            )
        };
        here.with(rows).flatten().unwrap_or_default()
    };
    let other_level = move || {
        let hero = challenger.hero.get().filter(|it| it.place().hero_level != place.get().hero_level)?;
        Some(format!(" {} fights at level {}, whatever the slider says.", hero.name, hero.place().hero_level))
    };
    view! {
        {place.controls()}
        <p aria-busy=move || here.is_running().to_string()><strong>{summary}</strong>{other_level}</p>
        {move || here.with(ranking::left_out).flatten().map(|it| view! { <p class="muted">{it}</p> })}
        <p class="muted">"Monsters grow with the depth and your level, so one can kill more often here than where it first appears."</p>
        {table(["Appears", "Kills", "Both"], Box::new(rows))}
        {here.progress_bar("Threats fought")}
    }
    .into_any()
}

fn table(headings: [&'static str; 3], rows: Box<dyn Fn() -> Vec<AnyView> + Send>) -> AnyView {
    view! {
        <div class="dangers"><table>
            <thead><tr><th>"Monster"</th>{headings.map(|heading| view! { <th>{heading}</th> })}</tr></thead>
            <tbody>{move || rows()}</tbody>
        </table></div>
    }
    .into_any()
}

fn row(danger: &DangerRating, links: Links, figures: [String; 3]) -> AnyView {
    let name = view! { <Glyph species=*danger.species /><span>{title(danger.species)}</span> };
    let (name, fights) = name_and_fights(danger, &links, name.into_any());
    view! {
        <tr class:has-fights=fights.is_some()>
            <th scope="row">{name}
                {(danger.species.speed == 0).then_some(view! { <small>"cannot follow you"</small> })}</th>
            {figures.map(|figure| view! { <td>{figure}</td> })}
        </tr>
        {fights.map(|fights| view! { <tr class="fights"><td colspan="4">{fights}</td></tr> })}
    }
    .into_any()
}
