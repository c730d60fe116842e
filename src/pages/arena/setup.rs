//! The fight's draft as signals, and the one way to change it: apply edits, and write the result to the link.

use std::{fmt, sync::Arc};

use farlook_engine::{
    fault::{Fault, Field},
    fight::gaps::unplayable,
    scenario::{Draft, Edit, HeroSetup, Leftover, Scenario},
};
use farlook_link::{
    Address, arena as link,
    arena::{COMMANDS, CONTROL, Misreading, PLAYBACK_KEYS},
};
use farlook_text::fault::reason;
use leptos::prelude::*;

use crate::{address_bar::History, form::Form};

/// Another scenario is another fight, played from its start under today's rules. No record of play would fit it.
const STALE_AFTER_AN_EDIT: &[&str] = &["fight", "step", "rules", COMMANDS, CONTROL];

#[derive(Clone, Copy)]
pub struct Setup {
    pub form: Form,
    /// Without the playback's parameters and the record of play, so that a step or a move changes no editor.
    pub address: Memo<Address>,
    pub draft: Memo<Arc<Draft>>,
    /// While the link is misread this is only a stand-in for the controls, and nothing may be concluded from it.
    pub scenario: Memo<Arc<Scenario>>,
    /// The same three with the record of play.
    pub played_address: Memo<Address>,
    pub played_draft: Memo<Arc<Draft>>,
    pub played: Memo<Arc<Scenario>>,
    pub misreading: Memo<Option<Misreading>>,
}

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    TooLongForALink,
    Fault(Fault),
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLongForALink => f.write_str("That is too long for a link."),
            Self::Fault(fault) => f.write_str(&reason(fault)),
        }
    }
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
        let draft = Memo::new(move |_| Arc::new(link::read(&address.read(), version)));
        form.check(Memo::new(move |_| link::bad_parameters(&address.read(), &draft.get())).into());
        let played_draft = Memo::new(move |_| {
            let address = played_address.get();
            if address.get(COMMANDS).is_some() {
                Arc::new(link::read(&address, version))
            } else {
                draft.get()
            }
        });
        let checked = unequal(move || draft.get().check().map(Arc::new));
        let played_checked = unequal(move || {
            let played = played_draft.get();
            if played == draft.get() { checked.get() } else { played.check().map(Arc::new) }
        });
        let scenario = unequal(move || checked.get().unwrap_or_else(|_| Arc::new(stand_in(&draft.get()))));
        Self {
            form: form.clearing(STALE_AFTER_AN_EDIT),
            address,
            draft,
            scenario,
            played_address,
            played_draft,
            played: unequal(move || played_checked.get().unwrap_or_else(|_| scenario.get())),
            misreading: Memo::new(move |_| {
                let address = played_address.get();
                let fault = checked.get().err().or_else(|| played_checked.get().err())?;
                Some(Misreading::of(&address, fault))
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

    /// The game's rules, or a monster's, are beyond the arena, whatever the hero does.
    pub fn is_beyond_arena(self) -> bool {
        self.is_variant() || unplayable(&self.scenario.read()).is_some()
    }

    pub fn has_hero(self) -> bool {
        self.draft.get().has_hero()
    }

    /// Reads the checked hero.
    pub fn hero<T>(self, read: impl FnOnce(&HeroSetup) -> T) -> T {
        read(&self.scenario.get().hero)
    }

    /// The link parameter that holds the field. Untracked: a control keeps its parameter for as long as it lives.
    pub fn key(self, field: Field) -> &'static str {
        link::key_in(&self.address.read_untracked(), field).unwrap_or_default()
    }

    /// Whether the link gives the field a value, even its default.
    pub fn is_stated(self, field: Field) -> bool {
        let address = self.address.get();
        link::key_in(&address, field).is_some_and(|key| address.get(key).is_some())
    }

    /// The field's entries that could not be read.
    pub fn leftovers(self, field: Field) -> Vec<Leftover> {
        self.draft.get().leftovers.iter().filter(|it| it.field == field).cloned().collect()
    }

    pub fn apply(self, edits: impl Into<Vec<Edit>>) {
        self.write(History::Push, edits.into());
    }

    /// For typing: a run of edits to one field makes a single entry in the history.
    pub fn apply_merging(self, field: Field, edits: impl Into<Vec<Edit>>) {
        self.write(History::Merge(self.key(field)), edits.into());
    }

    /// Applies the edits only if the check has nothing new to say against them. Of a draft that is at fault already,
    /// only a fault in `field` counts.
    pub fn try_apply(self, field: Option<Field>, edits: Vec<Edit>) -> Result<(), Rejection> {
        let (trial, mut address) = (self.draft.get().edited(edits.clone()), self.address.get());
        link::write(&mut address, &trial);
        if address.to_string().len() > Address::LONGEST / 2 {
            return Err(Rejection::TooLongForALink);
        }
        let is_new = |fault: &Fault| {
            self.misreading.get().is_none_or(|old| old.fault != *fault && fault.field == field)
        };
        trial.check().err().filter(is_new).map_or(Ok(()), |fault| Err(Rejection::Fault(fault)))?;
        self.apply(edits);
        Ok(())
    }

    /// Applies the edits, and makes a change to the rest of the link in the same step.
    pub fn apply_and(self, edits: Vec<Edit>, change: &dyn Fn(&mut Address)) {
        let draft = self.draft.get_untracked().edited(edits);
        self.change(&|address| {
            link::write(address, &draft);
            change(address);
        });
    }

    /// For a change that is no edit of the draft, such as taking the parameters of another link.
    pub fn change(self, change: &dyn Fn(&mut Address)) {
        self.change_with(History::Push, change);
    }

    fn write(self, history: History, edits: Vec<Edit>) {
        let draft = self.draft.get_untracked().edited(edits);
        self.change_with(history, &|address| link::write(address, &draft));
    }

    /// A change that changes nothing leaves the played moves as they are.
    fn change_with(self, history: History, change: &dyn Fn(&mut Address)) {
        let mut before = untrack(|| self.form.link.with(Address::clone));
        STALE_AFTER_AN_EDIT.iter().for_each(|key| before.set(key, None));
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.form.link.change(history, &|address| address.clone_from(&after));
        }
    }
}

/// A hero of the draft's role, race and level, in the usual fight.
fn stand_in(draft: &Draft) -> Scenario {
    let edits = [Edit::Role(draft.hero.role), Edit::Race(draft.hero.race), Edit::Level(draft.hero.level)];
    let plain = link::read(&Address::default(), draft.version).edited(edits);
    plain.check().expect("a role, a race and a level are a hero")
}

/// A memo of something that cannot be compared.
pub fn unequal<T: Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    Memo::new_with_compare(move |_| compute(), |_, _| true)
}
