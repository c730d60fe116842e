//! Text and files coming in on the hero's page.

use farlook_heroes::{Paste, ScreenFight, file};
use farlook_import::{Answers, ImportError, MOST_BYTES};
use farlook_link::Address;
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, HtmlTextAreaElement};

use super::pointer::show_news;
use crate::{
    address_bar::{History, Link},
    browser::{self, File},
    pages::hero::report::{Desk, News},
};

/// A phone's keyboard pastes by typing, but adds no word as long as this to a text.
const SHORTEST_PASTE: usize = 20;

#[derive(Clone, Copy)]
pub struct Intake {
    pub desk: Desk,
    pub link: Link,
}

impl Intake {
    fn take_text(self, text: &str) {
        self.desk.take_text(text, untrack(|| self.link.with(Address::version)));
        show_news();
    }

    /// Opens its fight. The hero is nobody's, so nothing is saved.
    pub fn take_example(self, text: &str) {
        let paste = Paste::new(text.into(), untrack(|| self.link.with(Address::version)));
        let hero = match paste.clone().record() {
            Ok(record) => record.link(),
            Err(fault) => return self.desk.refuse(fault),
        };
        let fight =
            ScreenFight::of(&paste, ("", &hero), &Answers::new(), None).map_or(hero.clone(), |it| it.link);
        self.link.change(History::Push, &|address| address.clone_from(&fight));
    }

    fn take_file(self, file: &File) {
        if file.name().ends_with(".json") {
            return self.take_export_file(file);
        }
        if file.size() > MOST_BYTES as f64 {
            return self.desk.refuse(ImportError::TooLarge);
        }
        self.read(file, Self::take_text);
    }

    pub fn take_export_file(self, file: &File) {
        if file.size() > (file::MOST_MEGABYTES << 20) as f64 {
            return self.desk.refuse(format!("The file is over the limit of {} MB.", file::MOST_MEGABYTES));
        }
        self.read(file, |intake, text| {
            intake.desk.take_export(text);
            show_news();
        });
    }

    fn read(self, file: &File, take: fn(Self, &str)) {
        browser::read_text(file, move |text| match text {
            // The page may have been left while the file was read.
            _ if self.desk.news.is_disposed() => {}
            Some(text) => take(self, &text),
            None => self.desk.refuse("The file could not be read."),
        });
    }

    /// A paste or a drop anywhere on the page counts, but for a line that goes into another field.
    fn listen(self, name: &'static str, carried: fn(&Event) -> Option<DataTransfer>) -> EventListener {
        let take = move |event: &Event| {
            let Some(transfer) = carried(event) else { return };
            let text = transfer.get_data("text/plain").unwrap_or_default();
            let is_in_a_field = event.target().is_some_and(|it| it.has_type::<web_sys::HtmlInputElement>());
            if let Some(file) = transfer.files().and_then(|files| files.get(0))
                && (text.is_empty() || name == "drop")
            {
                event.prevent_default();
                self.take_file(&file);
            } else if !is_in_a_field || text.trim().contains('\n') {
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
            self.listen("paste", |event| event.unchecked_ref::<ClipboardEvent>().clipboard_data()),
            self.listen("drop", |event| event.unchecked_ref::<DragEvent>().data_transfer()),
            EventListener::new_with_options(&document(), "dragover", options, Event::prevent_default),
        ]);
        let length = StoredValue::new(0);
        let take = move |event: Event| {
            let (field, is_finished) =
                (event_target::<HtmlTextAreaElement>(&event), event.type_() == "change");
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
                "Paste your screen, and see its fight"
            }
        };
        view! {
            <div class="intake" class:roomy=is_empty>
                <textarea aria-label="Paste a hero" placeholder=hint rows="2" autocomplete="off" autocapitalize="none" spellcheck="false"
                    on:input=take on:change=take></textarea>
                <label class="button file">"Open a file"<input type="file" on:change=choose /></label>
            </div>
        }
        .into_any()
    }
}
