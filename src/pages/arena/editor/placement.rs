//! The whole ground as buttons: choose a monster, the trap or the stairs, and then its square.

use farlook_engine::{
    map::{Bounds, Direction, Layout, Pos, Terrain},
    scenario::{Edit, Scenario},
    tables::Species,
    words::Word,
};
use farlook_text::names::{called, capital};
use gloo::utils::document;
use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;

use crate::{pages::arena::setup::Setup, widgets::Glyph};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Monster(usize),
    Trap,
    Stairs,
}

/// What one square shows.
#[derive(Clone, PartialEq)]
struct Cell {
    name: String,
    species: Option<Species>,
    symbol: &'static str,
    terrain: Terrain,
    piece: Option<Piece>,
}

impl Cell {
    fn at(scenario: &Scenario, square: Pos) -> Self {
        let (ground, terrain) = (&scenario.ground, scenario.ground.terrain(square));
        let listed = scenario.monsters.iter().position(|monster| monster.at == square);
        let monster = listed.map(|listed| &scenario.monsters[listed]);
        let species = monster.map(|it| it.species);
        let (name, symbol, piece) = match (monster, ground.trap_at(square)) {
            (Some(it), _) => (called(it.label.as_deref(), &it.species), "", listed.map(Piece::Monster)),
            _ if scenario.has_hero() && square == ground.start() => ("you".into(), "@", None),
            (_, Some(trap)) => (trap.word().replace('_', " "), "^", Some(Piece::Trap)),
            _ if ground.stairs == Some(square) => ("stairs".into(), "<", Some(Piece::Stairs)),
            _ => (terrain.word().into(), if terrain == Terrain::Water { "}" } else { "" }, None),
        };
        Self { name: capital(&name), species, symbol, terrain, piece }
    }
}

fn put(scenario: &Scenario, piece: Piece, square: Pos) -> Vec<Edit> {
    let mut squares: Vec<_> = scenario.monsters.iter().map(|monster| monster.at).collect();
    let feature = match piece {
        Piece::Monster(listed) => {
            squares[listed] = square;
            None
        }
        Piece::Trap => Some(Edit::TrapAt(Some(square))),
        Piece::Stairs => Some(Edit::Stairs(Some(square))),
    };
    // Monsters with no square of their own would follow the trap about.
    feature.into_iter().chain([Edit::Place(squares)]).collect()
}

#[component]
pub fn Placement(setup: Setup, on_done: Callback<()>) -> impl IntoView {
    let chosen = RwSignal::new(Piece::Monster(0));
    let moving = Memo::new(move |_| {
        let scenario = setup.scenario.get();
        let is_there = |piece: &Piece| match *piece {
            Piece::Monster(listed) => listed < scenario.monsters.len(),
            Piece::Trap => scenario.ground.trap.is_some(),
            Piece::Stairs => scenario.ground.stairs.is_some(),
        };
        Some(chosen.get()).filter(is_there).unwrap_or(Piece::Monster(0))
    });
    let refusal = RwSignal::new(None);
    // One stop for the Tab key; the arrows do the rest.
    let cursor = RwSignal::new(setup.scenario.get_untracked().monsters[0].at);
    request_animation_frame(move || cursor.try_get_untracked().into_iter().for_each(focus));
    let tap = move |square: Pos| {
        cursor.set(square);
        refusal.set(None);
        let scenario = setup.scenario.get();
        match Cell::at(&scenario, square).piece {
            Some(piece) => chosen.set(piece),
            None => refusal.set(setup.try_apply(None, put(&scenario, moving.get(), square)).err()),
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowLeft" => Direction::West,
            "ArrowRight" => Direction::East,
            "ArrowUp" => Direction::North,
            "ArrowDown" => Direction::South,
            "Escape" => return on_done.run(()),
            _ => return,
        };
        event.prevent_default();
        let next = cursor.get().step(direction);
        if Layout::BOUNDS.contains(next) {
            cursor.set(next);
            focus(next);
        }
    };
    let cell = move |square: Pos| {
        let here = Memo::new(move |_| Cell::at(&setup.scenario.get(), square));
        view! {
            <button id=id(square) aria-label=move || format!("{} at {}, {}", here.read().name, square.x, square.y)
                tabindex=move || if cursor.get() == square { "0" } else { "-1" }
                aria-pressed=move || here.read().piece.map(|piece| (piece == moving.get()).to_string())
                class=move || here.read().terrain.word() on:click=move |_| tap(square)>
                {move || here.read().species.map(|species| view! { <Glyph species /> })}
                {move || here.read().symbol}
            </button>
        }
    };
    let Bounds { first, last } = Layout::BOUNDS;
    let rows = (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos { x, y }));
    let gather = move |_| setup.apply([Edit::Place(Vec::new())]);
    view! {
        <div class="room" role="group" aria-label="Starting squares" on:keydown=on_key>{rows.map(cell).collect_view()}</div>
        <p class="muted">"Tap a monster, the trap or the stairs, and then a square for it. With a keyboard, use the arrows and Enter."</p>
        <p class="actions">
            <button class="primary" on:click=move |_| on_done.run(())>"Done"</button>
            <button on:click=gather>"All next to you"</button>
        </p>
        {move || refusal.get().map(|why| view! { <p class="field-fault" role="alert">{why.to_string()}</p> })}
    }
}

fn id(square: Pos) -> String {
    format!("square{}_{}", square.x, square.y)
}

fn focus(square: Pos) {
    document()
        .get_element_by_id(&id(square))
        .and_then(|it| it.unchecked_into::<web_sys::HtmlElement>().focus().ok());
}
