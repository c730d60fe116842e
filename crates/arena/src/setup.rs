//! The link's scenario as signals, and the one way to change it.

use std::sync::Arc;

use farlook_engine::scenario::{Draft, HeroSetup, Scenario};
use farlook_ui::{Address, Form, History, Number};
use leptos::prelude::*;

use crate::{
    link::{self, Amount, Misreading, PLAYBACK_KEYS, hero},
    playback::REPLAY_PARAMS,
};

#[derive(Clone, Copy)]
pub struct Setup {
    pub form: Form,
    /// Without the playback's parameters, so that a step of the replay changes nothing here.
    pub address: Memo<Address>,
    pub draft: Memo<Arc<Draft>>,
    /// While the link is misread this is only a stand-in for the controls, and nothing may be concluded from it.
    pub scenario: Memo<Arc<Scenario>>,
    pub misreading: Memo<Option<Misreading>>,
}

impl Setup {
    pub fn new(form: Form) -> Self {
        let version = form.version;
        let address = Memo::new(move |_| {
            let mut address = form.link.with(Address::clone).in_full();
            PLAYBACK_KEYS.iter().for_each(|key| address.set(key, None));
            address
        });
        let reading = unequal(move || Arc::new(link::scenario(&address.read(), version)));
        let stand_in = move || {
            let (role, race) = hero::role_and_race(&address.read(), version);
            let level = hero::level(&address.read(), version);
            let plain = Address::default().with("role", <&str>::from(role)).with("race", <&str>::from(race));
            link::scenario(&plain.with("xl", level), version).expect("a role, a race and a level are a hero")
        };
        Self {
            form: form.clearing(REPLAY_PARAMS),
            address,
            draft: unequal(move || Arc::new(link::draft(&address.read(), version))),
            scenario: unequal(move || Arc::new(Result::clone(&reading.get()).unwrap_or_else(|_| stand_in()))),
            misreading: Memo::new(move |_| Result::as_ref(&reading.get()).err().cloned()),
        }
    }

    pub fn is_misread(self) -> bool {
        self.misreading.with(Option::is_some)
    }

    pub fn hero<T>(self, read: impl FnOnce(&HeroSetup) -> T) -> T {
        read(&self.scenario.get().hero)
    }

    pub fn number(self, amount: Amount, default: impl Fn() -> i64 + Send + Sync + 'static) -> Number {
        amount.control(self.form, Signal::derive(default))
    }

    pub fn change(self, edit: &dyn Fn(&mut Address)) {
        self.form.change(History::Push, edit);
    }

    pub fn set(self, key: &str, value: Option<String>) {
        self.change(&|address| address.set(key, value.clone()));
    }

    pub fn set_list(self, key: &str, entries: &[String]) {
        self.change(&|address| link::list::write(address, key, entries));
    }

    /// Changes a list only if the scenario's check has nothing new to say against it.
    pub fn try_list(self, key: &str, entries: &[String]) -> Result<(), String> {
        let mut trial = self.address.get();
        link::list::write(&mut trial, key, entries);
        if trial.to_string().len() > Address::LONGEST / 2 {
            return Err("That is too long for a link.".into());
        }
        let fault = link::scenario(&trial, self.form.version).err();
        let is_new = |fault: &Misreading| {
            self.misreading.get().is_none_or(|old| old != *fault && fault.key == Some(key))
        };
        if let Some(fault) = fault.filter(is_new) {
            return Err(fault.message);
        }
        self.set_list(key, entries);
        Ok(())
    }
}

/// A memo of something that cannot be compared.
pub fn unequal<T: Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    Memo::new_with_compare(move |_| compute(), |_, _| true)
}
