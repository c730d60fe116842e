//! Text and files coming in. Each paste is a hero of its own, until the user says that it updates another.

use farlook_import::{MOST_BYTES, TOO_LARGE, encoding_fault, json_text};
use farlook_text::{names::list, numbers::count};
use farlook_ui::{
    Address, Link,
    browser::{self, File},
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, prelude::*};
use web_sys::{Event, HtmlTextAreaElement};

use crate::heroes::{
    model::{Paste, file},
    report::{Desk, News},
    store::{self, Saved},
};

const MOST_OFFERS: usize = 3;
/// A phone's keyboard pastes by typing, but adds no word as long as this to a text.
const SHORTEST_PASTE: usize = 20;

#[wasm_bindgen]
extern "C" {
    type Transfer;

    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Transfer, kind: &str) -> String;

    #[wasm_bindgen(method, getter)]
    fn files(this: &Transfer) -> js_sys::Array;
}

/// The saved heroes that the last paste may be more of.
#[derive(Clone)]
struct Offer {
    text: String,
    /// The hero that the paste made.
    pasted: Saved,
    /// Otherwise the same text had been saved before.
    is_new: bool,
    keys: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Intake {
    desk: Desk,
    link: Link,
    offer: RwSignal<Option<Offer>>,
}

impl Intake {
    pub fn new(desk: Desk, link: Link) -> Self {
        Self { desk, link, offer: RwSignal::default() }
    }

    pub fn take_text(self, text: &str) {
        if text.len() > MOST_BYTES {
            return self.desk.refuse(TOO_LARGE.into());
        }
        if file::is_one(text) || json_text(text).is_ok_and(|json| file::is_one(&json)) {
            return self.take_export(text);
        }
        let usual = untrack(|| self.link.with(Address::version));
        let paste = Paste::new(text.into(), usual);
        let record = match paste.clone().record() {
            Ok(record) => record,
            Err(fault) => return self.desk.refuse(fault),
        };
        let (earlier, is_new) = (store::current(), store::copy_of(&record).is_none());
        let pasted = self.desk.add(&record);
        let namesakes = store::heroes().into_iter().rev().filter(|it| it.record.name == record.name);
        let mut keys: Vec<_> = (earlier.into_iter().chain(namesakes))
            .filter(|it| it.key != pasted.key && it.record.could_be(&paste))
            .map(|it| it.key)
            .take(MOST_OFFERS)
            .collect();
        keys.dedup();
        self.offer.set(Some(Offer { text: paste.text, pasted, is_new, keys }));
    }

    fn take_file(self, file: &File) {
        if file.size() > MOST_BYTES as f64 {
            return self.desk.refuse(TOO_LARGE.into());
        }
        self.read(file, Self::take_text);
    }

    pub fn take_export_file(self, file: &File) {
        if file.size() > (file::MOST_MEGABYTES << 20) as f64 {
            return self.desk.refuse(format!("The file is over the limit of {} MB.", file::MOST_MEGABYTES));
        }
        self.read(file, Self::take_export);
    }

    fn read(self, file: &File, take: fn(Self, &str)) {
        browser::read_text(file, move |text| match text {
            // The page may have been left while the file was read.
            _ if self.offer.is_disposed() => {}
            Some(text) => take(self, &text),
            None => self.desk.refuse("The file could not be read.".into()),
        });
    }

    fn take_export(self, text: &str) {
        // Only an export that is not sound as it stands is tidied, so that its pastes stay as they are.
        let imported = store::import(text).or_else(|_| store::import(&json_text(text)?));
        let loss = encoding_fault(text).map(|fault| format!(" {fault}")).unwrap_or_default();
        let news = imported.map_err(|fault| fault + &loss).map_or_else(News::Fault, |imported| {
            let added = match imported.added.len() {
                0 => "No hero was added.".into(),
                1..=5 => format!("Added {}.", list(&imported.added, "and")),
                many => format!("Added {many} heroes."),
            };
            let others = [("Already here", imported.known), ("Kept, but not readable", imported.unreadable)];
            let others = others
                .iter()
                .filter(|it| it.1 > 0)
                .map(|(what, number)| format!(" {what}: {}.", count(*number, "record")));
            News::Plain(added + &others.collect::<String>() + &loss)
        });
        self.desk.news.set(Some(news));
        super::pointer::show_news();
    }

    /// A paste or a drop anywhere on the page counts, but for text that goes into another field.
    fn listen(self, name: &'static str, carrier: &'static str) -> EventListener {
        let take = move |event: &Event| {
            let Some(transfer) = js_sys::Reflect::get(event, &carrier.into()).ok().filter(JsValue::is_object)
            else {
                return;
            };
            let transfer: Transfer = transfer.unchecked_into();
            let (file, text) = (transfer.files().get(0), transfer.data("text/plain"));
            let is_in_a_field = event.target().is_some_and(|it| it.has_type::<web_sys::HtmlInputElement>());
            if file.is_object() && (text.is_empty() || name == "drop") {
                event.prevent_default();
                self.take_file(file.unchecked_ref());
            } else if !is_in_a_field {
                event.prevent_default();
                self.take_text(&text);
            }
        };
        EventListener::new_with_options(
            &document(),
            name,
            EventListenerOptions::enable_prevent_default(),
            take,
        )
    }

    pub fn view(self) -> AnyView {
        let options = EventListenerOptions::enable_prevent_default();
        StoredValue::new_local([
            self.listen("paste", "clipboardData"),
            self.listen("drop", "dataTransfer"),
            EventListener::new_with_options(&document(), "dragover", options, Event::prevent_default),
        ]);
        let length = StoredValue::new(0);
        let take = move |event: Event, is_finished: bool| {
            let field: HtmlTextAreaElement = event_target(&event);
            let text = field.value();
            let least = if length.get_value() == 0 { 2 } else { length.get_value() + SHORTEST_PASTE };
            if (is_finished || text.len() >= least) && !text.trim().is_empty() {
                self.take_text(&text);
                // What was typed stays to be mended.
                if text.len() > MOST_BYTES
                    || !is_finished
                    || !matches!(self.desk.news.get_untracked(), Some(News::Fault(_)))
                {
                    field.set_value("");
                }
            }
            length.set_value(field.value().len());
        };
        let choose = move |event| {
            browser::take_file(&event_target(&event)).iter().for_each(|file| self.take_file(file))
        };
        let is_empty = move || self.desk.current.read().is_none();
        let hint = move || {
            if is_empty() {
                "Paste your game's screen here, or drop a dumplog"
            } else {
                "Paste a new status line, or another hero"
            }
        };
        view! {
            <div class="intake" class:roomy=is_empty>
                <textarea aria-label="Paste a hero" placeholder=hint rows="2" autocomplete="off" autocapitalize="none" spellcheck="false"
                    on:input=move |event| take(event, false) on:change=move |event| take(event, true)></textarea>
                <label class="button file">"Open a file"<input type="file" on:change=choose /></label>
            </div>
        }
        .into_any()
    }

    pub fn offer(self) -> AnyView {
        let show = move || {
            let offer =
                self.offer.get().filter(|it| self.desk.current.read().as_ref() == Some(&it.pasted))?;
            let heroes: Vec<_> = store::heroes();
            let older: Vec<_> = offer
                .keys
                .iter()
                .filter_map(|key| heroes.iter().find(|it| it.key == *key).cloned())
                .collect();
            let button = |older: Saved| {
                let (offer, label) = (offer.clone(), format!("Update {}", older.record.name));
                view! { <button class="primary" on:click=move |_| self.update(&older, &offer)>{label}</button> }
            };
            (!older.is_empty()).then(|| view! {
                <div class="notice offer" role="group" aria-label="The same game?">
                    <p><strong>"The same game? "</strong>"An update takes what this text shows, and keeps the rest."</p>
                    <p class="actions">
                        {older.into_iter().map(button).collect_view()}
                        <button on:click=move |_| self.offer.set(None)>"No, a new hero"</button>
                    </p>
                </div>
            })
        };
        show.into_any()
    }

    fn update(self, older: &Saved, offer: &Offer) {
        let name = &older.record.name;
        match older.record.updated(&offer.text) {
            Err(fault) => self.desk.refuse(format!("This text does not fit {name}. {fault}")),
            Ok(record) => {
                self.offer.set(None);
                store::choose(&older.key);
                if offer.is_new && store::heroes().contains(&offer.pasted) {
                    store::delete(&offer.pasted.key);
                }
                self.desk.overwrite(older, &record, format!("Updated {name}."));
            }
        }
    }
}
