//! The one command that the hero gives when stoning, sliming or ailing.

use farlook_engine::{
    fight::Fight,
    scenario::{Condition, Edit, Emergency},
};
use farlook_text::names::capital;
use leptos::prelude::*;

use crate::pages::arena::setup::Setup;

const OCCASIONS: [(Emergency, &str, &[Condition]); 3] = {
    use Condition::*;
    [
        (Emergency::Stoning, "When stoning", &[Stoning]),
        (Emergency::Sliming, "When sliming", &[Sliming]),
        (Emergency::Ailing, "When ailing", &[Sick, Blind, Confused, Stunned, Hallucinating]),
    ]
};

#[component]
pub fn Cures(setup: Setup) -> impl IntoView {
    let offered = Memo::new(move |_| {
        let fight = Fight::resume(&setup.scenario.get());
        let names = |conditions: &[Condition]| {
            conditions
                .iter()
                .flat_map(|it| fight.cures(*it))
                .map(|(_, reflex)| reflex.to_string())
                .collect::<Vec<_>>()
        };
        OCCASIONS.map(|(.., conditions)| names(conditions))
    });
    let field = move |(index, (emergency, label, _)): (usize, (Emergency, &'static str, _))| {
        let chosen = Memo::new(move |_| setup.draft.get().entries(emergency.field().into()).pop());
        // A link may name a cure that is no longer in the pack, and that must show.
        let names = Memo::new(move |_| {
            let mut names: Vec<_> = offered.read()[index].iter().cloned().chain(chosen.get()).collect();
            names.sort();
            names.dedup();
            names
        });
        let option = move |name: String| {
            let (value, text) = (name.clone(), capital(&name));
            view! { <option value=value prop:selected=move || chosen.read().as_ref() == Some(&name)>{text}</option> }
        };
        let pick =
            move |event| setup.apply([Edit::Reflex(emergency, event_target_value(&event).parse().ok())]);
        view! {
            <label class="field">
                <span>{label}</span>
                <select aria-label=label on:change=pick>
                    <option value="" prop:selected=move || chosen.read().is_none()>"Fight on"</option>
                    <For each=move || names.get() key=String::clone children=option />
                </select>
            </label>
        }
    };
    view! { <div class="fields">{OCCASIONS.into_iter().enumerate().map(field).collect_view()}</div> }
}
