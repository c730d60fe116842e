//! The monsters that the link names, and the changes that can be made to them.

use farlook_engine::{Version, tables::Species};
use farlook_link::BadParameter;
use farlook_text::{
    comparison::Subject,
    search::{self, NoMonster},
};
use leptos::prelude::*;

use crate::{address_bar::History, form::Form, variant_names};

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
    /// The monster as `version` has it, or else as a release of NetHack does.
    pub fn anywhere(&self, version: Version) -> Option<Subject> {
        let failure = match &self.found {
            Ok(species) => return Some((version, species)),
            Err(failure) => failure,
        };
        let in_release = |game: Version| Some((game, search::certain(game, &self.text).ok()?));
        Version::RELEASES.into_iter().filter(|_| !failure.elsewhere.is_empty()).find_map(in_release)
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
        let found = search::certain(version, name).inspect_err(|_| variant_names::follow());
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

    /// The same comparison in another game, which has this name for the one at `place`.
    pub fn move_to(self, game: Version, place: usize, name: &str) {
        let mut names: Vec<_> = self.named.get().into_iter().map(|it| it.text).collect();
        names.splice(place..=place, [name.into()]);
        self.form.change(History::Push, &|address| {
            *address = address.clone().in_game(game).with(KEY, names.join(","))
        });
    }

    fn change(self, edit: &dyn Fn(&mut Vec<String>)) {
        let mut names = self.named.get().into_iter().map(|it| it.text).collect();
        edit(&mut names);
        self.form.set(KEY, Some(names.join(",")).filter(|text| !text.is_empty()), History::Push);
    }
}
