//! A paste on any page updates the hero. This listens for one; the code that reads it is downloaded only then.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;
use web_sys::{ClipboardEvent, Event, HtmlInputElement, HtmlTextAreaElement};

use crate::{address_bar::Link, browser, widgets::Fetched};

#[wasm_split(hero, fallible)]
fn reader() -> Fetched<fn(&str)> {
    Ok(super::elsewhere::take_paste)
}

/// Takes every paste that no field and no page has a use for.
pub fn listen(link: Link) {
    let on_paste = move |event: &Event| {
        let clipboard = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        let text = clipboard.and_then(|it| it.get_data("text/plain").ok()).unwrap_or_default();
        let is_in_a_field = event
            .target()
            .is_some_and(|it| it.has_type::<HtmlInputElement>() || it.has_type::<HtmlTextAreaElement>());
        // No field here takes several lines, and a card has no hero.
        let is_for_the_field = is_in_a_field && !text.trim().contains('\n');
        if !(event.default_prevented() || is_for_the_field || text.trim().is_empty() || link.is_embed()) {
            event.prevent_default();
            spawn_local(take(text));
        }
    };
    EventListener::new_with_options(
        &window(),
        "paste",
        EventListenerOptions::enable_prevent_default(),
        on_paste,
    )
    .forget();
}

/// For a "Paste" button.
pub fn paste_from_clipboard() {
    spawn_local(async {
        match browser::read_clipboard().await {
            Some(text) => take(text).await,
            None => {
                report(Some("The browser did not give Farlook the clipboard. Paste into any box instead."))
            }
        }
    });
}

async fn take(text: String) {
    report(None);
    if let Ok(heroes) = super::opening().await {
        heroes.await;
    }
    match reader().await {
        Ok(read) => read(&text),
        Err(_) => report(Some(
            "Your paste was not read, because Farlook could not download its reader. Check your connection.",
        )),
    }
}

/// Says why the last paste was not read.
fn report(failure: Option<&str>) {
    let toast = browser::find("#paste-failure").expect("index.html has it");
    toast.first_element_child().inspect(|words| words.set_text_content(failure));
    toast.set_hidden(failure.is_none());
}
