//! "What is it?": one tap says what a letter is, and closes the sheet.

use farlook_engine::{
    map::Pos,
    scenario::{Attitude, Candidate, Condition, Correction, Edit},
    tables::Species,
};
use farlook_sim::{doubt::Risk, statistics::share};
use farlook_text::{
    labels::Label,
    names::capital,
    odds::{end_of_range, rough_percent},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{
    Guesses,
    letters::{Letter, called},
};
use crate::{
    browser,
    pages::{
        arena::{odds::LiveOdds, setup::Setup},
        hero::last_screen,
    },
    widgets::{Glyph, MonsterPicker, sheet},
};

#[derive(Clone, Copy)]
struct Sheet {
    guesses: Guesses,
    setup: Setup,
    odds: LiveOdds,
    refusal: RwSignal<Option<String>>,
}

pub fn view(guesses: Guesses, setup: Setup, odds: LiveOdds) -> AnyView {
    let this = Sheet { guesses, setup, odds, refusal: RwSignal::default() };
    let letters = Letter::all(&setup.draft.get(), &setup.scenario.get());
    let tapped = letters.iter().position(|it| Some(Some(it.at)) == guesses.open.get());
    let doubted = this.most_doubted().and_then(|kind| letters.iter().position(|it| it.index == Some(kind)));
    let first = tapped.or(doubted).or(letters.iter().position(|it| it.kind.is_guess())).unwrap_or(0);
    let chosen = RwSignal::new(first);
    let option = |(index, letter): (usize, &Letter)| {
        view! { <option value=index.to_string() selected=index == first>{letter.name()}</option> }
    };
    let options = letters.iter().enumerate().map(option).collect_view();
    let choices = move || letters.get(chosen.get()).map(|letter| untrack(|| this.choices(letter)));
    let assumed = last_screen(setup).map(|it| it.assumed).filter(|all| !all.is_empty());
    let is_played = !setup.played.read().commands.is_empty();
    // A paste, or Back, may bring another fight while it is open.
    Effect::new(move |opened_on: Option<()>| {
        setup.address.get();
        opened_on.inspect(|()| guesses.open.set(None));
    });
    let body = view! {
        <div class="guess">
            <select aria-label="Which one" on:change=move |event| chosen.set(event_target_value(&event).parse().unwrap_or(0))>{options}</select>
            {choices}
            {move || this.together().map(|text| view! { <p class="muted">{text}</p> })}
            {move || this.refusal.get().map(|why| view! { <p class="field-fault" role="alert">{why}</p> })}
            {is_played.then_some(view! { <p class="muted">"A correction starts the fight over."</p> })}
            {assumed.map(|all| view! {
                <details><summary>"What was assumed of this screen"</summary><ul>{all.into_iter().map(|it| view! { <li>{it}</li> }).collect_view()}</ul></details>
            })}
        </div>
    };
    sheet("What is it?".into(), body.into_any(), Callback::new(move |()| guesses.open.set(None)))
}

impl Sheet {
    /// The kind that the verdict asks about.
    fn most_doubted(self) -> Option<usize> {
        let spread = self.odds.report.get()?.spread()?;
        spread.in_question()?.reading.swaps(&self.setup.draft.get()).first()?.kinds.first().copied()
    }

    /// The ends of the range that no one candidate's figure explains.
    fn together(self) -> Option<String> {
        let spread = self.odds.report.get()?.spread().filter(|_| !self.odds.has_no_figure())?;
        let end = |end: Option<Risk>, is_worse| {
            Some(format!(
                " {}",
                end_of_range(&self.setup.draft.get(), &end.filter(|it| it.is_combined)?, is_worse)
            ))
        };
        let ends =
            [end(spread.worse, true), end(spread.milder, false)].map(Option::unwrap_or_default).concat();
        (!ends.is_empty()).then(|| format!("Each figure above takes the other guesses to be right.{ends}"))
    }

    fn correct(self, squares: &[Pos], corrections: &[Correction]) {
        // A monster that was put next to the hero has no square of its own yet.
        let placed = Edit::Place(self.setup.scenario.read().monsters.iter().map(|it| it.at).collect());
        let edits = corrections.iter().map(|it| Edit::Correct(squares.into(), *it));
        match self.setup.try_apply(None, [placed].into_iter().chain(edits).collect()) {
            // Closing it gives the focus back.
            Ok(()) => browser::find("dialog.sheet").iter().for_each(|it| {
                it.unchecked_ref::<web_sys::HtmlDialogElement>().close();
                self.guesses.open.try_set(None);
            }),
            Err(why) => self.refusal.set(Some(why.to_string())),
        }
    }

    fn choices(self, letter: &Letter) -> AnyView {
        self.refusal.set(None);
        let (kind, is_alive) = (&letter.kind, letter.index.is_some());
        // A pack is usually of one species, but only one of it is the pet.
        let (species_head, species_squares) = heading("It is", "Change", letter, kind.is_guess());
        let (state_head, state_squares) = heading("Make it", "Make it so for", letter, false);
        let own = kind.species.map(|species| Candidate { species, attitude: kind.attitude, percent: 100 });
        let candidates = if kind.is_guess() { kind.candidates.clone() } else { own.into_iter().collect() };
        let candidate = |it: Candidate| {
            let is_own = is_alive && (Some(it.species), it.attitude) == (kind.species, kind.attitude);
            let (index, is_guess) = (letter.index, kind.is_guess());
            let odds = if it.percent == 0 { "<1".into() } else { it.percent.to_string() };
            let likely = is_guess.then(|| format!(", {odds}% likely"));
            let corrections = [Correction::Species(it.species), Correction::Attitude(it.attitude)];
            let death = move || {
                self.death(index?, it, is_own)
                    .filter(|_| is_guess)
                    .map(|it| format!("die {}", rough_percent(it)))
            };
            view! {
                <button aria-pressed=is_own.to_string() on:click=move |_| self.correct(&species_squares.get(), &corrections)>
                    <Glyph species=*it.species />
                    <span class="name">{capital(&called(it.species, it.attitude))}" "<small>{it.species.color.label()}{likely}</small></span>
                    <span class="death">{death}</span>
                </button>
            }
        };
        let pick = move |species: &'static Species| {
            self.correct(&species_squares.get(), &[Correction::Species(species)])
        };
        let is_asleep = kind.conditions.contains(&Condition::Asleep);
        let side = |label, it| (label, Correction::Attitude(it), is_alive && kind.attitude == it);
        let states = [
            side("Hostile", Attitude::Hostile),
            side("Peaceful", Attitude::Peaceful),
            side("A pet", Attitude::Tame),
            ("Asleep", Correction::Asleep(!is_asleep), is_asleep),
            ("A statue", Correction::Statue, letter.is_statue),
            ("Nothing", Correction::Nothing, !is_alive && !letter.is_statue),
        ];
        let state = move |(label, correction, is_so): (&'static str, Correction, bool)| {
            view! { <button aria-pressed=is_so.to_string() on:click=move |_| self.correct(&state_squares.get(), &[correction])>{label}</button> }
        };
        view! {
            {species_head}
            <div class="candidates" role="group" aria-label="It is">{candidates.into_iter().map(candidate).collect_view()}</div>
            <MonsterPicker version=self.setup.form.version label="Another monster" on_pick=pick />
            {state_head}
            <div class="states" role="group" aria-label="Make it">{states.map(state)}</div>
        }
        .into_any()
    }

    /// The chance of death if the kind is that candidate, where it has been played.
    fn death(self, kind: usize, candidate: Candidate, is_own: bool) -> Option<f64> {
        let report = self.odds.report.get().filter(|it| !it.is_in_doubt() && !self.odds.has_no_figure())?;
        if is_own {
            let own = share(report.fights.deaths(), report.fights.trials());
            return Some(report.spread().map_or(own, |it| it.as_guessed));
        }
        let draft = self.setup.draft.get();
        let is_it = |risk: &&Risk| matches!(&risk.reading.swaps(&draft)[..], [it] if it.is_of(&candidate) && it.kinds.contains(&kind));
        report.doubt.as_ref()?.risks().into_iter().find(is_it).filter(|it| !it.is_unknown).map(Risk::death)
    }
}

/// A heading with the choice between one letter and its whole pack, and the squares that are chosen.
fn heading(
    title: &'static str,
    verb: &str,
    letter: &Letter,
    is_for_all: bool,
) -> (AnyView, Signal<Vec<Pos>>) {
    let (is_for_all, at, pack) = (RwSignal::new(is_for_all), letter.at, letter.pack.clone());
    let all = format!("all {}", pack.len());
    let choice = (pack.len() > 1).then(|| {
        view! {
            <label class="check">
                <input type="checkbox" aria-label=format!("{verb} {all}") prop:checked=is_for_all on:change=move |_| is_for_all.update(|it| *it = !*it) />
                {capital(&all)}
            </label>
        }
    });
    let head = view! { <div class="guess-head"><h3>{title}</h3>{choice}</div> };
    (head.into_any(), Signal::derive(move || if is_for_all.get() { pack.clone() } else { vec![at] }))
}
