//! The room for the small fight, which is downloaded when it comes into view.

use gloo::{events::EventListener, utils::window};
use leptos::{html, prelude::*};
use wasm_split_helpers::wasm_split;

use crate::{
    browser,
    pages::arena::small,
    widgets::{Fetched, Shows, from_part, from_when, is_building},
};

type SmallFight = fn(Memo<String>, RwSignal<bool>) -> AnyView;

#[wasm_split(bout, fallible)]
fn small_fight() -> Fetched<SmallFight> {
    Ok(small::view)
}

/// `href` is the fight's link.
pub fn card(href: Memo<String>) -> AnyView {
    let (room, is_in_view) = (NodeRef::<html::Section>::new(), RwSignal::new(false));
    room.on_load(move |room| {
        let look = {
            let room = room.clone();
            move || {
                // The rest of the page comes first.
                let is_seen = !is_building() && browser::is_partly_in_view(&room);
                if is_in_view.try_get_untracked() == Some(!is_seen) {
                    is_in_view.set(is_seen);
                }
            }
        };
        StoredValue::new_local(["scroll", "resize", "farlook:shown"].map(|event| {
            let look = look.clone();
            EventListener::new(&window(), event, move |_| look())
        }));
        browser::on_resize(&room, look);
    });
    let fight = move || from_part(Shows::Piece, small_fight, move |fight| fight(href, is_in_view));
    view! {
        <section class="card bout" node_ref=room>
            <header><h2>"A fight"</h2><a href=href>"Open in the arena"</a></header>
            {from_when(move || is_in_view.get(), fight)}
        </section>
    }
    .into_any()
}
