//! Rankings by real danger, for the pages that show one.

use std::cell::RefCell;

use farlook_engine::formula::generation::Place;
use farlook_link::arena as link;
use farlook_sim::danger::{Challenge, Ranking};
use farlook_text::fault;
use leptos::prelude::*;

use crate::{
    form::{Choice, Form},
    heroes,
    workload::Run,
};

const RANKINGS_KEPT: usize = 4;

thread_local! {
    /// So that coming back from a fight does not start the work again.
    static RECENT: RefCell<Vec<Ranking>> = const { RefCell::new(Vec::new()) };
}

/// Who does the fighting: the current hero, if there is one and the link does not ask for the panel.
#[derive(Clone, Copy)]
pub struct Challenger {
    form: Form,
    pub choice: Choice,
    pub hero: Memo<Option<heroes::SavedHero>>,
}

impl Challenger {
    pub fn new(form: Form) -> Self {
        let choice = form.choice("by", "Fought by", vec![("panel", "Typical heroes".into())]);
        Self {
            form,
            choice,
            hero: Memo::new(move |_| heroes::for_ranking().filter(|_| choice.word().is_none())),
        }
    }

    /// "Alice", or "a typical hero".
    pub fn name(self) -> String {
        self.hero.get().map_or("a typical hero".into(), |hero| hero.name)
    }

    /// Of the monsters that can appear in a place, or of all. It runs while `wanted` gives Some.
    pub fn rank(self, wanted: impl Fn() -> Option<Option<Place>> + Send + Sync + 'static) -> Run<Ranking> {
        let version = self.form.version;
        let challenge = Memo::new(move |_| {
            let place = wanted().filter(|_| version.has_fights())?;
            Some(Challenge {
                version,
                hero: self.hero.get().map(|hero| link::read(&hero.link, version)),
                place,
            })
        });
        let run = Run::new(move || challenge.get().map(|it| recall(&it).unwrap_or_else(|| Ranking::new(it))));
        Effect::new(move || _ = run.with(remember));
        run
    }
}

/// Why the ranking's hero cannot fight, in words.
pub fn fault(ranking: &Ranking) -> Option<String> {
    ranking.challenge.hero.as_ref().filter(|_| ranking.is_invalid)?.check().err().map(fault::reason)
}

/// Names the monsters that have no figure, so that none passes for harmless.
pub fn left_out(ranking: &Ranking) -> Option<String> {
    farlook_text::fight::left_out_note(&ranking.challenge.left_out())
}

fn recall(challenge: &Challenge) -> Option<Ranking> {
    RECENT.with_borrow(|recent| recent.iter().find(|it| it.challenge == *challenge).cloned())
}

fn remember(ranking: &Ranking) {
    RECENT.with_borrow_mut(|recent| {
        recent.retain(|it| it.challenge != ranking.challenge);
        recent.truncate(RANKINGS_KEPT - 1);
        recent.insert(0, ranking.clone());
    });
}
