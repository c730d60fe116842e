//! The offer to switch to the variant that the hero's text is from.

use farlook_engine::Version;
use farlook_text::games::short_name;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    report::{Desk, News},
    store::store,
};
use crate::{preferences, route::Page, tables};

impl Desk {
    pub fn offer_variants(self) -> AnyView {
        let games =
            Memo::new(move |_| self.current.get().map(|it| it.record.looks_like()).unwrap_or_default());
        let button = move |game: Version| {
            let switch = move |_| {
                spawn_local(async move {
                    match tables::fetch(game).await {
                        _ if self.news.is_disposed() => {}
                        Ok(()) => untrack(|| self.switch_to(game)),
                        Err(missing) => self.refuse(missing),
                    }
                });
            };
            view! { <button class="last" on:click=switch>{format!("Switch to {}", short_name(game))}</button> }
        };
        let offer = move || {
            // A hero cannot move to a game without fights, so there the offer ends when the player has.
            let is_open = |game: &Version| game.has_fights() || *game != preferences::version();
            let buttons: Vec<_> = games.get().into_iter().filter(is_open).map(button).collect();
            // The page may be showing another hero.
            let hero = self.current.get().filter(|_| !buttons.is_empty())?;
            let words = format!("{} seems to play a variant.", hero.record.name);
            Some(view! { <p class="notice news offer"><span>{words}</span>{buttons}</p> })
        };
        offer.into_any()
    }

    fn switch_to(self, game: Version) {
        preferences::remember_version(game);
        let Some(hero) = store().current().filter(|_| game.has_fights()) else {
            _ = window().location().set_hash(&Page::Monsters.address(game).to_string());
            return;
        };
        let record = match hero.record.read_as(game) {
            Ok(record) => record,
            Err(fault) => return self.refuse(fault),
        };
        // What the player has changed by hand would be lost, so that hero stays.
        if !hero.record.is_as_pasted() {
            self.add(&record);
        } else if self.replace(&hero, &record).is_some() {
            self.news.set(Some(News::Plain(format!("{} now plays {game}.", record.name))));
        }
        record.pastes.last().inspect(|paste| self.follow(paste));
    }
}
