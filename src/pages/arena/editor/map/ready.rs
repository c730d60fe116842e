//! The ready maps, and the card that offers them.

use farlook_engine::{
    map::{Chart, Pos},
    scenario::{Draft, Edit},
};
use farlook_link::arena as link;
use leptos::prelude::*;

use super::thumbnail::{terrain, view_box};
use crate::pages::arena::setup::Setup;

const READY: [(&str, &str); 5] = [
    ("Room with doors", include_str!("ready/room.txt")),
    ("Corridor junction", include_str!("ready/junction.txt")),
    ("Mines cave", include_str!("ready/cave.txt")),
    ("Maze", include_str!("ready/maze.txt")),
    ("Moat", include_str!("ready/moat.txt")),
];

fn chart(picture: &str) -> Chart {
    let mut chart = Chart::from_rows(&picture.lines().collect::<Vec<_>>()).expect("a ready map is a map");
    // The hero stands on the same ground as the square to the west.
    chart.set(Pos { x: 0, y: 0 }, chart.tile(Pos { x: -1, y: 0 }));
    chart
}

/// The old squares mean nothing on another map, so the monsters start next to the hero.
fn moved_to(draft: &Draft, chart: Chart) -> Draft {
    Draft { figments: Vec::new(), ..draft.edited([Edit::Map(Some(chart)), Edit::Place(Vec::new())]) }
}

#[component]
pub fn Maps(setup: Setup, on_draw: Callback<()>) -> impl IntoView {
    let button = move |(name, picture): (&'static str, &'static str)| {
        let own = chart(picture);
        let picture_view = view! { <svg class="thumbnail" viewBox=view_box(own.bounds()) aria-hidden="true">{terrain(&own)}</svg> };
        let choose = move |_| {
            let draft = moved_to(&setup.draft.get(), chart(picture));
            setup.change(&|address| link::write(address, &draft));
        };
        let is_chosen = move || (setup.draft.read().map.as_ref() == Some(&own)).to_string();
        view! { <button aria-pressed=is_chosen on:click=choose>{picture_view}{name}</button> }
    };
    view! {
        <section class="card editor">
            <div class="card-head"><h2>"Map"</h2><button on:click=move |_| on_draw.run(())>"Draw the map"</button></div>
            <div class="ready-maps" role="group" aria-label="Ready maps">{READY.into_iter().map(button).collect_view()}</div>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use farlook_engine::{
        Version,
        map::{Direction, Stairs},
        words::Word,
    };
    use farlook_link::Address;

    use super::*;

    #[test]
    fn every_ready_map_takes_any_fight_and_has_a_way_to_both_stairs() {
        let fights =
            ["count=12", "monster=giant-eel", "monster.at=7:5&trap=pit&stairs=-7:0&statues=newt:6:5"];
        for ((name, picture), query) in READY.into_iter().flat_map(|map| fights.map(|it| (map, it))) {
            let draft =
                moved_to(&link::read(&Address::parse(&format!("?{query}")), Version::V367), chart(picture));
            let mut address = Address::default();
            link::write(&mut address, &draft);
            let ground = link::scenario(&address, Version::V367).expect(name).ground;
            let (mut reached, mut next) = (vec![ground.start()], 0);
            while let Some(&from) = reached.get(next) {
                let steps = Direction::all().filter(|it| !it.is_diagonal()).map(|it| from.step(it));
                let open = steps.filter(|it| ground.is_dry(*it) || ground.terrain(*it).is_shut());
                reached.extend(open.filter(|it| !reached.contains(it)).collect::<Vec<_>>());
                next += 1;
            }
            for stairs in [Stairs::Up, Stairs::Down] {
                assert!(reached.iter().any(|at| ground.stairs_at(*at) == Some(stairs)), "{name} {stairs:?}");
            }
        }
    }
}
