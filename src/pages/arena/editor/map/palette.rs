//! The tools to choose from.

use farlook_engine::words::Word;
use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{
    session::{Session, Tool},
    tiles::{PAINTS, look},
};

/// The tools are one stop for the Tab key, so that the grid is never far.
fn choose_next(event: KeyboardEvent) {
    let button: Element = event_target(&event);
    let next = match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => button.previous_element_sibling(),
        "ArrowRight" | "ArrowDown" => button.next_element_sibling(),
        _ => return,
    };
    event.prevent_default();
    if let Some(next) = next.map(JsCast::unchecked_into::<HtmlElement>) {
        _ = next.focus();
        next.click();
    }
}

pub fn palette(session: Session) -> AnyView {
    let button = move |tool: Tool| {
        let (name, symbol, color, tile) = match tool {
            Tool::Move => ("Move", "@", "white", "floor"),
            Tool::Room => ("Room", "□", "white", "floor"),
            Tool::Paint(tile) => (look(tile).0, look(tile).1, look(tile).2.word(), tile.word()),
        };
        let choose = move |_| {
            session.tool.set(tool);
            session.stroke.set(Vec::new());
            session.refusal.set(None);
        };
        let is_chosen = move || session.tool.get() == tool;
        view! {
            <button aria-pressed=move || is_chosen().to_string() tabindex=move || if is_chosen() { "0" } else { "-1" } on:click=choose>
                <span data-tile=tile data-color=color aria-hidden="true">{symbol}</span>{name}
            </button>
        }
    };
    let tools = [Tool::Move, Tool::Room].into_iter().chain(PAINTS.map(Tool::Paint));
    view! { <div class="palette" role="group" aria-label="Tools" on:keydown=choose_next>{tools.map(button).collect_view()}</div> }
        .into_any()
}
