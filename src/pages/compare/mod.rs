//! Two or three monsters side by side, or one across the games.

mod lineup;
mod table;

use farlook_engine::{Version, tables::Species};
use farlook_text::{
    comparison::{self, Subject},
    differences,
    names::{list, title},
};
use leptos::prelude::*;

pub use self::lineup::MOST_COMPARED;
use self::{
    lineup::{Lineup, Named},
    table::{Column, table},
};
use crate::{
    browser,
    form::Form,
    widgets::{Checkbox, Glyph, Later, MonsterPicker},
};

const GAMES: &str = "games";
const MOST_OFFERS: usize = 4;

pub fn page(form: Form) -> AnyView {
    let (version, lineup) = (form.version, Lineup::new(form));
    let view = form.choice("view", "View", ["monsters", GAMES].map(|word| (word, String::new())).into());
    let is_games = Memo::new(move |_| view.word() == Some(GAMES));
    let only_differences = form.switch("differences", "Only the differences");
    let first = move || lineup.named.get().first().and_then(|it| it.anywhere(version));
    let columns = Memo::new(move |_| {
        if is_games.get() {
            let subjects = first().map(|(game, species)| differences::compared(game, species.id));
            let column = |(version, species)| Column { version, species, place: None };
            subjects.into_iter().flatten().map(column).collect::<Vec<_>>()
        } else {
            let column = |(place, species)| Column { version, species, place: Some(place) };
            lineup.present().into_iter().map(column).collect()
        }
    });
    Effect::new(move || {
        let names = columns
            .get()
            .into_iter()
            .take(if is_games.get() { 1 } else { MOST_COMPARED })
            .map(|it| title(it.species));
        let games = if is_games.get() { " across games" } else { "" };
        browser::set_title(&format!("Compare {}{games}", list(names, "and")));
    });
    let tab = move |wants_games: bool, label: &'static str| {
        let choose = move |_| view.set(wants_games.then(|| GAMES.into()));
        view! { <button aria-pressed=move || (is_games.get() == wants_games).to_string() on:click=choose>{label}</button> }
    };
    let picker = move || {
        let is_games = is_games.get();
        let on_pick =
            move |species| if is_games { lineup.replace(0, Some(species)) } else { lineup.add(species) };
        view! { <MonsterPicker version label=if is_games { "Find another monster" } else { "Add a monster" } on_pick /> }
    };
    let hint = move || match lineup.named.with(Vec::len) {
        _ if is_games.get() => "",
        _ if lineup.is_example() && version.variant().is_some() => {
            "Add a monster to begin your own comparison."
        }
        _ if lineup.is_example() => {
            "These three all show as a purple or pink h. Add a monster to begin your own comparison."
        }
        MOST_COMPARED => "A fourth takes the place of the last.",
        _ => "",
    };
    let faults = move || {
        let named = lineup.named.get().into_iter().enumerate();
        let is_at_fault =
            |(place, it): &(usize, Named)| !is_games.get() || (*place == 0 && it.anywhere(version).is_none());
        named.filter(is_at_fault).map(|(place, it)| fault(lineup, place, it)).collect_view()
    };
    let comparison = move || {
        let columns = Some(columns.get()).filter(|it| !it.is_empty())?;
        let subjects: Vec<Subject> = columns.iter().map(|it| (it.version, it.species)).collect();
        let mut rows = comparison::rows(&subjects);
        let summary = match is_games.get() {
            true => format!("{}{}", comparison::changes(&subjects, &rows), absence(&subjects)),
            false if columns.len() == 1 => "Add a monster to put beside it.".into(),
            false => comparison::hardest(&columns.iter().map(|it| it.species).collect::<Vec<_>>()),
        };
        rows.retain(|row| row.differs() || columns.len() == 1 || !only_differences.get());
        Some(view! { <p class="upshot">{summary}</p>{table(form, lineup, &columns, rows)} })
    };
    view! {
        <div class="title-row">
            <h1>"Compare"</h1>
            <div class="views" role="group" aria-label="View">{tab(false, "Side by side")}{tab(true, "Across games")}</div>
        </div>
        <div class="choosing">{picker}<Checkbox switch=only_differences /></div>
        <p class="muted" hidden=move || hint().is_empty()>{hint}</p>
        {move || (!is_games.get()).then(|| offers(version, lineup))}
        {faults}
        <Later>{comparison}</Later>
        <p class="muted">
            "≠ marks a row that differs, and bold marks what not all of them have. A longer bar is tougher. "
            "Your speed is 12, and a lower AC is harder to hit."
        </p>
    }
    .into_any()
}

/// Says which games lack the monster, unless it is in only one.
fn absence(subjects: &[Subject]) -> String {
    let (game, species) = subjects[0];
    let absence = differences::absence(game, species.id).filter(|_| subjects.len() > 1);
    absence.map(|it| format!(" {it}")).unwrap_or_default()
}

/// The monsters that are most easily taken for the first: its own class, by color and then by difficulty.
fn offers(version: Version, lineup: Lineup) -> Option<AnyView> {
    let present: Vec<_> = lineup.present().into_iter().map(|(_, species)| species).collect();
    let first = *present.first().filter(|_| lineup.named.with(Vec::len) < MOST_COMPARED)?;
    let mut others: Vec<&Species> = version.bestiary().iter().filter(|it| !present.contains(it)).collect();
    others.sort_by_key(|it| {
        (it.class != first.class, it.color != first.color, it.difficulty.abs_diff(first.difficulty))
    });
    let offer = |species: &'static Species| {
        view! {
            <li>
                <button aria-label=format!("Add {}", title(species)) on:click=move |_| lineup.add(species)>
                    <Glyph species=*species />{title(species)}
                </button>
            </li>
        }
    };
    let offers = others.into_iter().take(MOST_OFFERS).map(offer).collect_view();
    Some(view! { <ul class="offers" aria-label="Monsters like it">{offers}</ul> }.into_any())
}

/// Why a name in the link has no column, with the ways on.
fn fault(lineup: Lineup, place: usize, named: Named) -> Option<AnyView> {
    let failure = named.found.err()?;
    let way = |species: &'static Species| {
        let take = move |_| lineup.replace(place, Some(species));
        view! { <button on:click=take>{format!("Use {}", title(species))}</button>" " }
    };
    let ways = failure.nearest.iter().copied().map(way).collect_view();
    let switch = |(game, name): (Version, String)| {
        let apply = move |_| lineup.move_to(game, place, &name);
        view! { <button on:click=apply>{format!("Compare in {game}")}</button>" " }
    };
    let switches = failure.elsewhere.into_iter().take(1).flat_map(|it| it.games).map(switch).collect_view();
    let notice = view! {
        <p class="notice" role="alert">
            {failure.fault}" "{ways}{switches}<button on:click=move |_| lineup.replace(place, None)>"Leave it out"</button>
        </p>
    };
    Some(notice.into_any())
}
