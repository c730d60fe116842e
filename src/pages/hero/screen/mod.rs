//! A paste that shows a map opens the fight on it.

pub mod last;
mod question;

use std::time::Duration;

use farlook_heroes::{OpenQuestion, Paste, ScreenFight};
use farlook_import::{Answers, HERO_AT, NoMap};
use farlook_link::{Address, arena::SCREEN};
use gloo::utils::window;
use leptos::prelude::*;

pub use self::question::dialog;
use super::{elsewhere, report::Desk, store::store};
use crate::{address_bar::current_hash, browser, heroes};

/// A paste, with what the player has said of its map.
#[derive(Clone, PartialEq)]
pub struct Screen {
    paste: Paste,
    answers: Answers,
}

/// What there is to say of a paste's map, after the news of its hero.
#[derive(Clone, PartialEq)]
pub enum Sequel {
    Unread(String),
    NoFoe(Screen, String),
    Question(Screen, String),
}

impl Screen {
    pub fn of(paste: &Paste) -> Self {
        Self { paste: paste.clone(), answers: Answers::new() }
    }

    /// Its fight, for the current hero.
    pub fn fight(&self) -> Result<ScreenFight, NoMap> {
        let (saved, hero) = store().current().zip(untrack(heroes::current)).ok_or(NoMap::Absent)?;
        // The arena may not have noted its link yet, as when it has only just loaded.
        let open = Address::parse(&current_hash());
        let last = last::get().map(|it| if it.is_shown_by(&open) { it.corrected_to(&open) } else { it });
        ScreenFight::of(&self.paste, (&saved.key, &hero.link), &self.answers, last.as_ref())
    }
}

impl Desk {
    /// The paste has been taken for the current hero. Now its fight opens, or else the open page answers for that hero.
    pub fn follow(self, paste: &Paste) {
        let screen = Screen::of(paste);
        // An earlier screen's monsters must not stay on the board once they are gone.
        let shows_a_screen = Address::parse(&current_hash()).get(SCREEN).is_some();
        self.sequel.set(match screen.fight() {
            Ok(fight) if fight.has_foe() || shows_a_screen => return self.open(screen, fight),
            Ok(fight) => {
                let warnings = fight.screen.warnings.join(" ");
                Some(Sequel::NoFoe(
                    screen,
                    format!("No hostile monster seems to be on the screen. {warnings}"),
                ))
            }
            Err(NoMap::Absent) => None,
            Err(why) => Some(Sequel::Unread(why.to_string())),
        });
        browser::broadcast(heroes::PASTED);
    }

    /// Only the hero's own square is asked for first. Any other question has a cautious answer meanwhile.
    fn open(self, screen: Screen, fight: ScreenFight) {
        let ScreenFight { link, screen: last, question, .. } = fight;
        let must_ask = question.as_ref().is_some_and(|it| it.id == HERO_AT);
        self.sequel.set(question.map(|it| Sequel::Question(screen, it.text)));
        self.is_asking.set(must_ask);
        if must_ask {
            return;
        }
        let go = move || {
            let link = link.to_string();
            last::keep(last);
            elsewhere::carry_news(self, link != current_hash());
            _ = window().location().set_hash(&link);
        };
        // The hero's page first writes the new version into its own link.
        set_timeout(go, Duration::ZERO);
    }

    pub fn ask_again(self, OpenQuestion { text, paste, answers, .. }: OpenQuestion) {
        self.sequel.set(Some(Sequel::Question(Screen { paste, answers }, text)));
        self.is_asking.set(true);
    }

    pub fn sequel_view(self) -> Option<AnyView> {
        let sequel = self.sequel.get()?;
        let (words, deed) = match &sequel {
            Sequel::Unread(why) => (why.clone(), None),
            Sequel::NoFoe(_, text) => (text.clone(), Some("See the board")),
            Sequel::Question(_, text) => (text.clone(), Some("Answer")),
        };
        let act = move |_| match &sequel {
            Sequel::NoFoe(screen, _) => {
                screen.fight().into_iter().for_each(|it| self.open(screen.clone(), it))
            }
            _ => self.is_asking.set(true),
        };
        let button = deed.map(|deed| view! { <button class="last" on:click=act>{deed}</button> });
        Some(view! { <p class="notice news sequel"><span>{words}</span>{button}</p> }.into_any())
    }
}
