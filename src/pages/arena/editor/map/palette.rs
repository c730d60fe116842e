//! The tools to choose from.

use farlook_engine::words::Word;
use leptos::prelude::*;

use super::{
    session::{Session, Tool},
    tiles::{PAINTS, look},
};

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
        view! {
            <button aria-pressed=move || (session.tool.get() == tool).to_string() on:click=choose>
                <span data-tile=tile data-color=color aria-hidden="true">{symbol}</span>{name}
            </button>
        }
    };
    let tools = [Tool::Move, Tool::Room].into_iter().chain(PAINTS.map(Tool::Paint));
    view! { <div class="palette" role="group" aria-label="Tools">{tools.map(button).collect_view()}</div> }
        .into_any()
}
