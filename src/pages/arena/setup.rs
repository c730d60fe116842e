//! The link's scenario as signals, and the one way to change it.

use std::sync::Arc;

use farlook_engine::scenario::{Draft, HeroSetup, Scenario};
use farlook_link::{
    Address, arena as link,
    arena::{Amount, COMMANDS, CONTROL, Misreading, PLAYBACK_KEYS, habitat::Habitat, hero},
};
use leptos::prelude::*;

use crate::{
    address_bar::History,
    form::{Form, Number},
};

/// Another scenario is another fight, played from its start under today's rules. No record of play would fit it.
const STALE_AFTER_AN_EDIT: &[&str] = &["fight", "step", "rules", COMMANDS, CONTROL];

#[derive(Clone, Copy)]
pub struct Setup {
    pub form: Form,
    /// Without the playback's parameters and the record of play, so that a step or a move changes no editor.
    pub address: Memo<Address>,
    pub habitat: Memo<Habitat>,
    pub draft: Memo<Arc<Draft>>,
    /// While the link is misread this is only a stand-in for the controls, and nothing may be concluded from it.
    pub scenario: Memo<Arc<Scenario>>,
    /// The same two with the record of play.
    pub played_address: Memo<Address>,
    pub played: Memo<Arc<Scenario>>,
    pub misreading: Memo<Option<Misreading>>,
}

impl Setup {
    pub fn new(form: Form) -> Self {
        let version = form.version;
        let played_address = Memo::new(move |_| {
            let mut address = form.link.with(Address::clone).in_full();
            PLAYBACK_KEYS.iter().chain(&link::loadout::KEYS).for_each(|key| address.set(key, None));
            address
        });
        let address = Memo::new(move |_| {
            let mut address = played_address.get();
            address.set(COMMANDS, None);
            address
        });
        let played_reading = unequal(move || {
            let address = played_address.read();
            address.get(COMMANDS).map(|_| link::scenario(&address, version).map(Arc::new))
        });
        let reading = unequal(move || Arc::new(link::scenario(&address.read(), version)));
        let stand_in = move || {
            let (role, race) = hero::role_and_race(&address.read(), version);
            let level = hero::level(&address.read(), version);
            let plain = Address::default().with("role", <&str>::from(role)).with("race", <&str>::from(race));
            link::scenario(&plain.with("xl", level), version).expect("a role, a race and a level are a hero")
        };
        let scenario =
            unequal(move || Arc::new(Result::clone(&reading.get()).unwrap_or_else(|_| stand_in())));
        Self {
            form: form.clearing(STALE_AFTER_AN_EDIT),
            address,
            habitat: Memo::new(move |_| Habitat::of(&address.read(), version)),
            draft: unequal(move || Arc::new(link::draft(&address.read(), version))),
            scenario,
            played_address,
            played: unequal(move || {
                played_reading.get().and_then(Result::ok).unwrap_or_else(|| scenario.get())
            }),
            misreading: Memo::new(move |_| {
                Result::as_ref(&reading.get()).err().cloned().or_else(|| played_reading.get()?.err())
            }),
        }
    }

    pub fn is_misread(self) -> bool {
        self.misreading.with(Option::is_some)
    }

    /// Then no figure is shown.
    pub fn is_variant(self) -> bool {
        self.scenario.read().surroundings.variant
    }

    pub fn has_hero(self) -> bool {
        link::has_hero(&self.address.read())
    }

    pub fn hero<T>(self, read: impl FnOnce(&HeroSetup) -> T) -> T {
        read(&self.scenario.get().hero)
    }

    pub fn number(self, amount: Amount, default: impl Fn() -> i64 + Send + Sync + 'static) -> Number {
        self.form.number(amount.key, amount.label, amount.least..=amount.most, Signal::derive(default))
    }

    /// An edit that changes nothing leaves the played moves as they are.
    pub fn change(self, edit: &dyn Fn(&mut Address)) {
        let before = untrack(|| self.form.link.with(Address::clone));
        let mut after = before.clone();
        edit(&mut after);
        if after != before {
            self.form.change(History::Push, edit);
        }
    }

    pub fn set(self, key: &str, value: Option<String>) {
        self.change(&|address| address.set(key, value.clone()));
    }

    pub fn set_list(self, key: &str, entries: &[String]) {
        self.change(&|address| link::list::write(address, key, entries));
    }

    pub fn try_list(self, key: &str, entries: &[String]) -> Result<(), String> {
        self.try_change(Some(key), &|address| link::list::write(address, key, entries))
    }

    /// Makes a change only if the scenario's check has nothing new to say against it. Of a link that is misread
    /// already, only a fault in `key` counts.
    pub fn try_change(self, key: Option<&str>, edit: &dyn Fn(&mut Address)) -> Result<(), String> {
        let mut trial = self.address.get();
        edit(&mut trial);
        if trial.to_string().len() > Address::LONGEST / 2 {
            return Err("That is too long for a link.".into());
        }
        let fault = link::scenario(&trial, self.form.version).err();
        let is_new =
            |fault: &Misreading| self.misreading.get().is_none_or(|old| old != *fault && fault.key == key);
        if let Some(fault) = fault.filter(is_new) {
            return Err(fault.message);
        }
        self.change(edit);
        Ok(())
    }
}

/// A memo of something that cannot be compared.
pub fn unequal<T: Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    Memo::new_with_compare(move |_| compute(), |_, _| true)
}
