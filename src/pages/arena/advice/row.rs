//! A plan or a single change, as a button with its figure.

use farlook_engine::{fight::Fight, scenario::Edit};
use farlook_sim::{
    advice::{Advice, Suggestion, When},
    doubt::differ_much,
    sample::{Metric, Sample},
    search::Line,
};
use farlook_text::{
    advice::{self, NOTABLE},
    names::capital,
    numbers::percent,
    plan,
};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Row {
    pub label: String,
    pub small_print: String,
    pub risk: String,
    pub is_conditional: bool,
    pub edits: Vec<Edit>,
}

/// What a chance of death may be beyond its sample's own.
pub struct Reservations {
    /// With each stand-off going on as the fight does now.
    pub with_standoffs: f64,
    /// The highest in the screen's other readings.
    pub otherwise: f64,
    pub is_bound: bool,
}

impl Reservations {
    /// The figure, and the sentences that go before and after the endings.
    fn words(&self, sample: &Sample) -> (String, &'static str, &'static str) {
        let death = sample.mean(Metric::Deaths);
        let is_doubted = differ_much(death, self.otherwise);
        let highest = if is_doubted { self.otherwise.max(self.with_standoffs) } else { self.with_standoffs };
        let [least, most] = [death, highest].map(percent);
        let is_open = sample.mean(Metric::Standoffs) >= NOTABLE && least != percent(self.with_standoffs);
        let risk = match () {
            _ if self.is_bound && !is_doubted => format!("{least}+"),
            // A dash before ">99%" would read as an arrow.
            _ if (is_open || is_doubted) && most.starts_with('>') => {
                format!("{}–100%", least.trim_end_matches('%'))
            }
            _ if is_open || is_doubted => format!("{}–{most}", least.trim_end_matches('%')),
            _ => advice::death(sample),
        };
        let doubt = if is_doubted { "It is worse against another of the guesses. " } else { "" };
        (risk, doubt, if is_open { "After a stand-off, the danger is still there. " } else { "" })
    }
}

impl Row {
    /// `otherwise` is its highest chance of death in the screen's other readings.
    pub fn of_change(advice: &Advice, suggestion: &Suggestion, otherwise: f64) -> Self {
        let (when, sample) = (suggestion.when(), &suggestion.sample);
        let with_standoffs = advice.risk_with_standoffs(sample);
        let (risk, doubt, warning) =
            Reservations { with_standoffs, otherwise, is_bound: advice.is_bound }.words(sample);
        let ends = if when == When::NextTime { String::new() } else { advice::endings(sample) };
        Self {
            label: advice::label(suggestion),
            small_print: format!("{doubt}{ends}{warning}{}", advice::small_print(suggestion)),
            risk,
            is_conditional: when == When::IfThere,
            edits: suggestion.edits.clone(),
        }
    }

    /// Under the name of its first move.
    pub fn of_plan(line: &Line, position: &Fight, reservations: &Reservations) -> Self {
        let (risk, doubt, warning) = reservations.words(&line.sample);
        Self {
            label: line.first.map(|it| capital(&plan::command(it, position))).unwrap_or_default(),
            small_print: format!("{doubt}{}{warning}", advice::endings(&line.sample)),
            risk,
            is_conditional: false,
            edits: line.edits(),
        }
    }

    pub fn button(self, on_tap: Callback<Self>) -> AnyView {
        let Self { label, small_print, risk, is_conditional, .. } = self.clone();
        view! {
            <button class="remedy" class:conditional=is_conditional on:click=move |_| on_tap.run(self.clone())>
                <span>{label}<small>{small_print}</small></span>
                <span class="risk"><small>"die "</small>{risk}</span>
            </button>
        }
        .into_any()
    }
}
