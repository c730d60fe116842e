//! The whole room as buttons: choose a monster, then its square.

use farlook_engine::grid::{CORNER, Direction, Square};
use farlook_text::names::{capital, title};
use farlook_ui::widgets::Glyph;
use gloo::utils::document;
use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;

use crate::{
    link::monsters::{self, KINDS},
    setup::Setup,
};

#[component]
pub fn Placement(setup: Setup, on_done: Callback<()>) -> impl IntoView {
    let squares =
        Memo::new(move |_| setup.scenario.get().monsters.iter().map(|it| it.at).collect::<Vec<_>>());
    let chosen = RwSignal::new(0);
    let moving = Memo::new(move |_| chosen.get().min(squares.read().len() - 1));
    // One stop for the Tab key; the arrows do the rest.
    let cursor = RwSignal::new(squares.get_untracked()[0]);
    request_animation_frame(move || cursor.try_get_untracked().into_iter().for_each(focus));
    let occupant = move |square: Square| squares.read().iter().position(|at| *at == square);
    let species = move |listed: usize| setup.scenario.get().monsters.get(listed).map(|it| it.species);
    let tap = move |square: Square| {
        cursor.set(square);
        if let Some(listed) = occupant(square) {
            chosen.set(listed);
        } else if square != Square::default() {
            let mut squares = squares.get();
            squares[moving.get()] = square;
            setup.change(&|address| monsters::place(address, &squares));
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
        if next.is_floor() {
            cursor.set(next);
            focus(next);
        }
    };
    let cell = move |square: Square| {
        let here = Memo::new(move |_| occupant(square).and_then(species));
        let is_hero = square == Square::default();
        let label = move || {
            let who =
                here.get().map_or(if is_hero { "You" } else { "Floor" }.into(), |it| capital(&title(&it)));
            format!("{who} at {}, {}", square.x, square.y)
        };
        view! {
            <button id=id(square) aria-label=label tabindex=move || if cursor.get() == square { "0" } else { "-1" }
                aria-pressed=move || occupant(square).map(|listed| (listed == moving.get()).to_string())
                class:hero=is_hero on:click=move |_| tap(square)>
                {move || here.get().map(|species| view! { <Glyph species /> })}
                {is_hero.then_some("@")}
            </button>
        }
    };
    let rows = (-CORNER.y..=CORNER.y).flat_map(|y| (-CORNER.x..=CORNER.x).map(move |x| Square { x, y }));
    let gather = move |_| setup.change(&|address| KINDS.iter().for_each(|kind| address.set(kind.at, None)));
    view! {
        <div class="room" role="group" aria-label="Starting squares" on:keydown=on_key>{rows.map(cell).collect_view()}</div>
        <p class="muted">"Tap a monster, then a square for it. With a keyboard, use the arrows and Enter."</p>
        <p class="actions">
            <button class="primary" on:click=move |_| on_done.run(())>"Done"</button>
            <button on:click=gather>"All next to you"</button>
        </p>
    }
}

fn id(square: Square) -> String {
    format!("square{}_{}", square.x, square.y)
}

fn focus(square: Square) {
    document()
        .get_element_by_id(&id(square))
        .and_then(|it| it.unchecked_into::<web_sys::HtmlElement>().focus().ok());
}
