//! Generation, polymorph traps, attack wands and sacrifice.

use farlook_engine::{
    Version,
    formula::{
        generation::Lottery,
        monster_items::{
            CONTENT_FROM_DIFFICULTY, attack_wands, can_get_offensive_item, seeks_polymorph_trap,
        },
    },
    tables::Species,
};
use farlook_text::{
    habitat,
    labels::Label,
    names::list,
    numbers::{count, percent},
    sacrifice,
};
use leptos::prelude::*;

use crate::{
    form::Form,
    route::Page,
    widgets::{MonsterLink, PlaceForm, TableRow, long_table},
};

pub fn of_monster(version: Version, species: &'static Species) -> impl IntoView {
    let mut entries = vec![("Random generation", habitat::window(version, species))];
    match version.variant() {
        Some(variant) => entries.push((
            "Polymorph traps, attack wands and sacrifice",
            format!("Difficulty decides these in NetHack. Farlook has not checked {}'s rules for them, so it gives no figures.", variant.title),
        )),
        None => entries.extend([
            ("Polymorph traps", polymorph(species)),
            ("Attack wands", wands(species)),
            ("Sacrifice", sacrifice::outcome(version, species)),
        ]),
    }
    let entry = |(title, text): (&'static str, String)| view! { <li><h3>{title}</h3><p>{text}</p></li> };
    view! { <ul class="entries">{entries.into_iter().map(entry).collect_view()}</ul> }
}

fn polymorph(species: &Species) -> String {
    if seeks_polymorph_trap(species) {
        format!(
            "Being below difficulty {CONTENT_FROM_DIFFICULTY}, it steps onto one on purpose, and uses polymorph items on itself."
        )
    } else if species.difficulty < CONTENT_FROM_DIFFICULTY {
        "It is weak enough to seek one, but an animal, a shapeshifter, or a mindless or rooted monster does not.".into()
    } else {
        format!("It does not seek one: only monsters below difficulty {CONTENT_FROM_DIFFICULTY} do.")
    }
}

fn wands(species: &Species) -> String {
    if !can_get_offensive_item(species) {
        return "It is never created with a random one: only thinking monsters that use weapons are.".into();
    }
    let wands = attack_wands(species.difficulty)
        .into_iter()
        .map(|(wand, chance)| format!("{} ({})", wand.label(), percent(chance)));
    format!(
        "When it is given an offensive item, that may be a wand of {}. Otherwise it is a potion.",
        list(wands, "or")
    )
}

pub fn generation(form: Form, place: PlaceForm) -> impl IntoView {
    let version = form.version;
    let lottery = Memo::new(move |_| Lottery::at(version, place.get()));
    let summary = move || {
        let (low, high) = place.get().window(version).into_inner();
        format!("Difficulty {low} to {high}: {}.", count(lottery.with(|it| it.weights.len() as u64), "kind"))
    };
    let rows = move || {
        let (lottery, place) = (lottery.get(), Some(place.get()));
        let row = |&(species, weight): &(&'static Species, u32)| {
            let (chance, total) = (lottery.probability(species, weight), lottery.total);
            TableRow::new(species, place, move || {
                view! {
                    <tr>
                        <th scope="row"><MonsterLink species version page=Page::Difficulty /></th>
                        <td>{species.difficulty}</td>
                        <td>{percent(chance)}<small>{format!("{weight}/{total}")}</small></td>
                    </tr>
                }
                .into_any()
            })
        };
        lottery.weights.iter().map(row).collect()
    };
    let onward = Signal::derive(move || form.link.to(Page::Difficulty.address(version)));
    let heading = view! { <th>"Monster"</th><th>"Diff"</th><th>"Chance"</th> }.into_any();
    view! {
        {place.controls()}
        <p><strong>{summary}</strong>" "{habitat::window_rule(version)}</p>
        <div class="scroller" tabindex="0" role="group" aria-label="Spawn odds">
            {long_table("spawns".into(), heading, Box::new(rows), onward)}
        </div>
        <p class="muted">"For each random pick on an ordinary level, with nothing genocided. The Mines, the quest and other special levels differ. "{move || lottery.with(habitat::roamers)}</p>
    }
}
