//! Taking in a text. It updates the hero that it is about, makes a new one, or is an export.

use std::time::Duration;

use farlook_engine::Version;
use farlook_heroes::{Paste, Saved, changes, file, stored::awaited};
use farlook_import::{Listed, OWN_LIST, encoding_fault, json_text, worth_storing};
use farlook_text::{names::list, numbers::count};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    report::{Desk, News},
    screen::Screen,
    store::store,
};
use crate::tables;

/// In bytes. A dumplog is shorter.
const LONG_TEXT: usize = 100_000;

impl Desk {
    /// `usual` is the version to assume for a new hero.
    pub fn take_text(self, text: &str, usual: Version) {
        if usual.has_fights() && !usual.has_tables() {
            let text = text.to_owned();
            return spawn_local(async move {
                match tables::fetch(usual).await {
                    _ if self.news.is_disposed() => {}
                    Ok(()) => untrack(|| self.take_text(&text, usual)),
                    Err(missing) => self.refuse(missing),
                }
            });
        }
        self.sequel.set(None);
        if file::is_one(text) {
            return self.take_export(text);
        }
        let paste = Paste::new(worth_storing(text).into(), usual);
        if text.len() < LONG_TEXT {
            return self.take_paste(paste);
        }
        // The scan is kept, so cutting, scanning and merging can each have a task.
        let scan = move || {
            let _ = paste.import();
            set_timeout(move || self.take_paste(paste), Duration::ZERO);
        };
        set_timeout(scan, Duration::ZERO);
    }

    fn take_paste(self, paste: Paste) {
        let is_bare_map = paste.import().is_err() && Screen::of(&paste).fight().is_ok();
        if let Some(hero) = store().current().filter(|_| is_bare_map) {
            let text =
                format!("The text shows a map and no status lines, so {} is as saved.", hero.record.name);
            self.news.set(Some(News::Plain(text)));
            return self.follow(&paste);
        }
        match store().owner_of(&paste.text) {
            Some(owner) => self.update(&owner, paste),
            None => self.add_pasted(paste, store().current()),
        }
    }

    pub fn update(self, hero: &Saved, paste: Paste) {
        let record = match hero.record.updated(&paste.text) {
            Ok(record) => record,
            Err(fault) => {
                let text = format!("This text does not fit {}. {fault}", hero.record.name);
                return self.news.set(Some(News::Misfit { text, paste }));
            }
        };
        let read = record.pastes.last().and_then(|it| it.import().ok()).unwrap_or_default();
        let rest = match read.inventory {
            _ if read.questions.iter().any(|it| it.id == OWN_LIST) => {
                " A list with nothing in use was left out. If it is your inventory, say so on My hero."
            }
            Listed::Part { .. } => " The text shows a part of the pack, and the rest is kept.",
            _ => "",
        };
        let text =
            format!("Updated {}. {}{rest}", record.name, changes(&hero.record.sheet(), &record.sheet()));
        store().choose(Some(&hero.key));
        if let Some(now) = self.replace(hero, &record) {
            self.news.set(Some(News::Changed {
                text,
                now,
                before: hero.clone(),
                paste: Some(paste.clone()),
            }));
        }
        self.follow(&paste);
    }

    /// `earlier` is the hero that the player may have meant after all.
    pub fn add_pasted(self, paste: Paste, earlier: Option<Saved>) {
        let record = match paste.clone().record() {
            Ok(record) => record,
            Err(fault) => return self.refuse(fault),
        };
        let name = paste.read(0).ok().and_then(|it| it.name());
        let earlier = earlier.filter(|it| name.is_none_or(|name| it.record.is_called(&name)));
        let added = self.add(&record);
        if let Some(earlier) = earlier.filter(|it| it.key != added.key) {
            self.news.set(Some(News::AnotherGame { added, earlier, paste: paste.clone() }));
        }
        self.follow(&paste);
    }

    pub fn take_export(self, text: &str) {
        if awaited(text).next().is_some() {
            let text = text.to_owned();
            return spawn_local(async move {
                match tables::fetch_named_in(&text).await {
                    _ if self.news.is_disposed() => {}
                    Ok(()) => self.take_export(&text),
                    Err(missing) => self.refuse(missing),
                }
            });
        }
        // Only an export that is not sound as it stands is tidied, so that its pastes stay as they are.
        let imported = store().import(text).or_else(|_| store().import(&json_text(text)?));
        let loss = encoding_fault(text).map(|fault| format!(" {fault}")).unwrap_or_default();
        let news = imported.map_err(|fault| format!("{fault}{loss}")).map_or_else(News::Fault, |imported| {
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
        self.news.set(Some(news));
    }
}
