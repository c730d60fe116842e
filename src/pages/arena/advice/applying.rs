//! Writing a plan or a single change into the link, and taking it back.

use farlook_link::{Address, arena};
use leptos::prelude::*;

use super::row::Row;
use crate::{
    address_bar::History,
    pages::arena::{playback::Playback, setup::Setup},
};

#[derive(Clone)]
struct Applied {
    label: String,
    before: Address,
    /// The offer to undo lasts while this is the fight.
    fight: Address,
    /// For a plan, its place in the list, and the step at which the position that it is for ends.
    plan: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub struct Applier {
    setup: Setup,
    playback: Playback,
    applied: RwSignal<Option<Applied>>,
}

impl Applier {
    pub fn new(setup: Setup, playback: Playback) -> Self {
        Self { setup, playback, applied: RwSignal::default() }
    }

    fn current(self) -> Option<Applied> {
        self.applied.get().filter(|it| it.fight == self.setup.played_address.get())
    }

    /// The place of the plan that the link now plays.
    pub fn watched(self) -> Option<usize> {
        Some(self.current()?.plan?.0)
    }

    pub fn apply(self, row: &Row) {
        self.write(row, self.setup.form.link.with(Address::clone), None);
    }

    /// In place of any plan of the same list that is being watched.
    pub fn watch(self, row: &Row, place: usize) {
        let played = self.playback.played.get();
        let step = if played.scenario.has_own_dice() { played.replay.commanded_steps } else { 0 };
        let earlier = self.current().and_then(|it| Some((it.before, it.plan?.1)));
        let (before, step) = earlier.unwrap_or_else(|| (self.setup.form.link.with(Address::clone), step));
        self.write(row, before, Some((place, step)));
    }

    fn write(self, row: &Row, before: Address, plan: Option<(usize, usize)>) {
        let version = self.setup.form.version;
        self.setup.form.link.change(History::Push, &|address| {
            address.clone_from(&before);
            arena::write(address, &arena::read(&before, version).edited(row.edits.clone()));
            address.set("game", Some(version.name().into()));
            // It is another fight, but with the same dice and shown in the same way.
            let stale = arena::PLAYBACK_KEYS
                .into_iter()
                .filter(|key| !["seed", "speed", arena::CONTROL, arena::SCREEN].contains(key));
            stale.for_each(|key| address.set(key, None));
            if let Some((_, step)) = plan {
                address.set(arena::CONTROL, None);
                address.set("step", (step > 0).then(|| step.to_string()));
            }
        });
        let fight = self.setup.played_address.get();
        self.applied.set(Some(Applied { label: row.label.clone(), before, fight, plan }));
    }

    /// What has just been applied, with the way back. It is for a plan, or else for a single change.
    pub fn undoing(self, is_for_plan: bool) -> Option<AnyView> {
        let Applied { label, before, .. } = self.current().filter(|it| it.plan.is_some() == is_for_plan)?;
        let undo = move |_| self.setup.form.link.change(History::Push, &|address| *address = before.clone());
        let verb = if is_for_plan { "Watching: " } else { "Applied: " };
        Some(
            view! { <span>{verb}<b>{label}</b></span><button class="undo" on:click=undo>"Undo"</button> }
                .into_any(),
        )
    }
}
