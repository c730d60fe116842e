//! The map's editor, which takes the board's place.

use farlook_engine::map::Tile;
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    grid::{grid, overview},
    palette::palette,
    session::{Session, Tool},
};
use crate::pages::arena::setup::Setup;

/// It starts with a wall in hand while `draws` holds, and else ready to move someone.
#[component]
pub fn MapEditor(setup: Setup, draws: RwSignal<bool>, on_done: Callback<()>) -> impl IntoView {
    let first_tool = move || if draws.get() { Tool::Paint(Tile::HorizontalWall) } else { Tool::Move };
    let session = untrack(|| Session::new(setup, first_tool()));
    Effect::new(move || session.tool.set(first_tool()));
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        "Escape" if session.tool.get() == Tool::Room && !session.stroke.read().is_empty() => {
            session.stroke.set(Vec::new())
        }
        "Escape" => on_done.run(()),
        "z" if event.ctrl_key() || event.meta_key() => {
            event.prevent_default();
            session.undo();
        }
        _ => {}
    };
    let hint = move || match session.tool.get() {
        Tool::Move => "Drag someone, or tap them and then a square. Drag the ground to look around.",
        Tool::Room if session.stroke.read().is_empty() => "Drag from one corner to the other, or tap both.",
        Tool::Room => "Now the opposite corner.",
        Tool::Paint(_) => "Tap or drag to paint. The small map takes you elsewhere.",
    };
    let words = move || {
        match session.refusal.get() {
        Some(why) => view! { <p class="field-fault" role="alert">{why}</p> }.into_any(),
        None => view! { <p class="muted">{hint}<span class="keys">" Arrows and Enter work too, Shift paints, and Tab leads to the tools."</span></p> }.into_any(),
    }
    };
    view! {
        <div class="map-editor" on:keydown=on_key>
            {grid(session)}
            <div class="beside-map">{overview(session)}{words}</div>
            {palette(session)}
            <p class="actions">
                <button class="primary" on:click=move |_| on_done.run(())>"Done"</button>
                <button aria-disabled=move || (!session.can_undo()).to_string() on:click=move |_| session.undo()>"Undo"</button>
                <button on:click=move |_| session.gather()>"All next to you"</button>
            </p>
        </div>
    }
}
