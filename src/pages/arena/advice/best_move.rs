//! The line with the best move, for a first screen that has no room for the cards.

use farlook_text::fight::caveat;
use leptos::prelude::*;

use super::{
    plans::{Offer, Planner},
    row::Row,
    suggestions::Advisor,
};

#[derive(Clone, PartialEq)]
enum Shown {
    Plan(Row),
    /// A move that is far safer, if it can be made.
    Conditional(Row),
    Note(String),
}

pub fn view(planner: Planner, advisor: Advisor) -> AnyView {
    let shown = Memo::new(move |_| match planner.offers.get().into_iter().next() {
        Some(offer) => advisor
            .better_if(offer.death)
            .map_or_else(|| Shown::Plan(in_brief(planner, offer)), Shown::Conditional),
        None => Shown::Note(note(planner, advisor)),
    });
    let best = move || {
        let undoing = advisor.applier.undoing(true).or_else(|| advisor.applier.undoing(false));
        undoing.unwrap_or_else(|| match shown.get() {
            Shown::Plan(row) => row.button(planner.watch(0)),
            Shown::Conditional(row) => advisor.button(row),
            Shown::Note(text) => view! { <span class="muted">{text}</span> }.into_any(),
        })
    };
    view! { <div class="company best-move" role="group" aria-label="Best move" hidden=move || advisor.is_silent()>{best}</div> }.into_any()
}

/// Its figure is the whole plan's, so it says where the rest is.
fn in_brief(planner: Planner, Offer { row, lines, .. }: Offer) -> Row {
    let rest = match &lines[..] {
        _ if planner.is_provisional() => "The best so far.",
        [only] => only,
        _ => "Then follow the plan, under Advice.",
    };
    let premise = planner.premise().map(|it| format!("If {it}: ")).unwrap_or_default();
    Row { small_print: format!("{premise}{}{rest}", row.small_print), ..row }
}

fn note(planner: Planner, advisor: Advisor) -> String {
    match (planner.is_asked(), advisor.is_safe.get()) {
        (false, true) if caveat(&advisor.setup.scenario.get()).is_some() => {
            "The fights cannot show this risk. Advice says what stops it.".into()
        }
        (false, true) => advisor.if_so("None of these fights kills you."),
        (is_asked, _) if !is_asked || planner.is_busy() => "Looking for your best move…".into(),
        _ if planner.is_provisional() => "The search was stopped.".into(),
        _ => "There is no move to give.".into(),
    }
}
