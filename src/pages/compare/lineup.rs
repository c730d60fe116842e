//! The monsters that the link names, and the changes that can be made to them.

use farlook_engine::{Version, tables::Species};
use farlook_link::BadParameter;
use farlook_text::search::{self, NoMonster};
use leptos::prelude::*;

use crate::{address_bar::History, form::Form};

const KEY: &str = "monsters";
pub const MOST_COMPARED: usize = 3;
/// All three are a purple h, and taking one for another has ended many games.
const EXAMPLE: &str = "dwarf-king,mind-flayer,master-mind-flayer";

/// One name in the link.
#[derive(Clone, PartialEq)]
pub struct Named {
    text: String,
    pub found: Result<&'static Species, NoMonster>,
}

impl Named {
    /// The monster, from another game if this one lacks it.
    pub fn anywhere(&self) -> Option<&'static Species> {
        match &self.found {
            Ok(species) => Some(species),
            Err(failure) => failure.elsewhere.and(failure.nearest.first().copied()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Lineup {
    form: Form,
    text: Memo<Option<String>>,
    pub named: Memo<Vec<Named>>,
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|name| !name.is_empty())
}

fn read(version: Version, text: &str) -> Vec<Named> {
    let mut all: Vec<Named> = Vec::new();
    for name in names(text).take(MOST_COMPARED) {
        let found = search::certain(version, name);
        // An incubus and a succubus are one monster in 5.0.0.
        if all.iter().all(|other| other.found != found) {
            all.push(Named { text: name.into(), found });
        }
    }
    all
}

impl Lineup {
    pub fn new(form: Form) -> Self {
        let text = Memo::new(move |_| form.link.get(KEY).filter(|text| names(text).next().is_some()));
        form.check(Signal::derive(move || {
            let text = text.get().unwrap_or_default();
            let too_many = |_| BadParameter {
                key: KEY.into(),
                message: format!("At most {MOST_COMPARED} monsters can be compared at once."),
                nearest: Some(names(&text).take(MOST_COMPARED).collect::<Vec<_>>().join(",")),
            };
            names(&text).nth(MOST_COMPARED).map(too_many).into_iter().collect()
        }));
        Self {
            form,
            text,
            named: Memo::new(move |_| read(form.version, text.get().as_deref().unwrap_or(EXAMPLE))),
        }
    }

    pub fn is_example(self) -> bool {
        self.text.with(Option::is_none)
    }

    /// Those that this game has, each with its place in the link.
    pub fn present(self) -> Vec<(usize, &'static Species)> {
        self.named
            .get()
            .into_iter()
            .enumerate()
            .filter_map(|(place, it)| Some((place, it.found.ok()?)))
            .collect()
    }

    /// It takes the place of the example, or of the last of a full row.
    pub fn add(self, species: &Species) {
        let kept = if self.is_example() { 0 } else { MOST_COMPARED - 1 };
        if kept == 0 || self.present().iter().all(|(_, other)| other.id != species.id) {
            self.change(&|names| {
                names.truncate(kept);
                names.push(species.id.as_str().into());
            });
        }
    }

    /// `None` leaves that one out.
    pub fn replace(self, place: usize, species: Option<&Species>) {
        self.change(&|names| drop(names.splice(place..=place, species.map(|it| it.id.as_str().into()))));
    }

    fn change(self, edit: &dyn Fn(&mut Vec<String>)) {
        let mut names = self.named.get().into_iter().map(|it| it.text).collect();
        edit(&mut names);
        self.form.set(KEY, Some(names.join(",")).filter(|text| !text.is_empty()), History::Push);
    }
}
