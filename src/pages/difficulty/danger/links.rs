//! The links from a ranking's figures to their fights.

use std::time::Duration;

use farlook_engine::{
    scenario::Draft,
    tables::{Species, SpeciesId},
};
use farlook_link::arena as link;
use farlook_sim::danger::Challenge;
use leptos::prelude::*;

use crate::ranking::Challenger;

/// One link for each of the heroes who fight a monster. It is empty for a moment at first.
pub type Links = ArcRwSignal<Vec<String>>;

/// Writing a whole table's links would be a long task, and the tables are drawn again and again. So each monster's
/// links are written once, in a task of their own.
#[derive(Clone, Copy)]
pub struct FightLinks {
    challenger: Challenger,
    challenge: StoredValue<Option<Challenge>>,
    written: StoredValue<Vec<(SpeciesId, Links)>>,
}

impl FightLinks {
    pub fn new(challenger: Challenger) -> Self {
        Self { challenger, challenge: StoredValue::default(), written: StoredValue::default() }
    }

    pub fn of(self, challenge: &Challenge, species: &'static Species) -> Links {
        if self.challenge.read_value().as_ref() != Some(challenge) {
            self.challenge.set_value(Some(challenge.clone()));
            self.written.set_value(Vec::new());
        }
        if let Some((_, links)) = self.written.read_value().iter().find(|(id, _)| *id == species.id) {
            return links.clone();
        }
        let links = Links::default();
        self.written.write_value().push((species.id, links.clone()));
        let (challenge, hero, slot) =
            (challenge.clone(), self.challenger.hero.get_untracked(), links.clone());
        let write = move |draft: &Draft| {
            let Some(hero) = &hero else { return link::address(draft).to_string() };
            // The saved hero's own link has the mark by which the arena knows that hero.
            let mut address = hero.fight(species, draft.version);
            link::write(&mut address, draft);
            address.to_string()
        };
        set_timeout(move || slot.set(challenge.fights(species).iter().map(write).collect()), Duration::ZERO);
        links
    }
}
