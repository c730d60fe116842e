//! The fight with the user's latest command in it, for the moment before the link has that too.
//!
//! A change to the link sets off the checks, the odds and the advice. The board is painted before any of them.

use std::sync::Arc;

use farlook_engine::scenario::Scenario;
use farlook_link::{Address, arena as link, arena::COMMANDS};
use leptos::prelude::*;

use super::{played::PlayedFight, setup::Setup};
use crate::{address_bar::History, browser};

#[derive(Clone, Copy)]
pub struct Ahead {
    setup: Setup,
    /// With the link that it goes on from.
    unwritten: RwSignal<Option<(Arc<PlayedFight>, Address)>>,
    /// The fight that has last been written, with its link, so that it need not be played again.
    written: StoredValue<Option<(Arc<PlayedFight>, Address)>>,
}

impl Ahead {
    pub fn new(setup: Setup) -> Self {
        Self { setup, unwritten: RwSignal::new(None), written: StoredValue::new(None) }
    }

    pub fn get(self) -> Option<Arc<PlayedFight>> {
        self.unwritten.read().as_ref().map(|(played, _)| Arc::clone(played))
    }

    pub fn show(self, played: PlayedFight) {
        self.unwritten.set(Some((Arc::new(played), self.setup.played_address.get_untracked())));
        browser::after_paint(move || self.write_to_link());
    }

    /// Drops the command instead if the link has gone elsewhere meanwhile.
    pub fn write_to_link(self) {
        let Some((played, from)) = self.unwritten.try_get_untracked().flatten() else { return };
        let address = move || self.setup.played_address.get_untracked();
        if from == address() {
            let write = |address: &mut Address| link::write_commands(address, &played.scenario.commands);
            self.setup.form.link.change(History::Merge(COMMANDS), &write);
            self.written.set_value(Some((played, address())));
        }
        self.unwritten.set(None);
    }

    /// The fight of this scenario, if it is the one that has just been written.
    pub fn take_written(self, scenario: &Scenario) -> Option<Arc<PlayedFight>> {
        let (played, address) = self.written.write_value().take()?;
        let is_same = address == self.setup.played_address.get_untracked()
            && played.scenario.commands == scenario.commands;
        is_same.then_some(played)
    }
}
