//! One round of attacks each way, and the worst turn.

use farlook_sim::{
    odds::{Blows, Exchange},
    report::ROUNDS,
};
use farlook_text::{
    fight::{caveat, the_listed},
    names::capital,
    numbers::grouped,
    odds,
};
use leptos::prelude::*;

use super::{
    LiveOdds,
    chart::{Chart, Counts},
    charts::losses,
};
use crate::pages::arena::control::moves;

#[component]
pub fn Exchanges(odds: LiveOdds, kinds: Signal<usize>) -> impl IntoView {
    let worst = move || {
        let Some(worst) = odds.charted.get().and_then(|report| report.worst_turn.clone()) else {
            return "Searching for the worst turn…".into();
        };
        let scenario = odds.scenario.get();
        [odds::worst_turn(&worst, scenario.hero.hp)]
            .into_iter()
            .chain(caveat(&scenario))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let pair = move |kind: usize| {
        let exchange = Memo::new(move |_| odds.charted.get()?.exchanges.get(kind).cloned());
        let name = Signal::derive(move || {
            let name =
                exchange.with(|it| odds.scenario.get().monsters.get(it.as_ref()?.listed).map(the_listed));
            name.unwrap_or("the monster".into())
        });
        view! {
            <div class="exchange">
                <div><h3>"You attack "{name}</h3>{side(odds, name, exchange, "Your damage", "won", |it| &it.by_hero)}</div>
                <div><h3>{move || capital(&name.get())}" attacks you"</h3>{side(odds, name, exchange, "Its damage", "dead", |it| &it.by_monster)}</div>
            </div>
        }
    };
    // All of this is worked out from the start, so it would be false of a position that has been played to.
    let has_moved_on = move || odds.scenario.with(|it| it.has_own_dice() && moves(&it.commands) > 0);
    view! {
        <section class="card exchanges" hidden=move || kinds.get() == 0 || has_moved_on() aria-busy=move || (!odds.is_final()).to_string()>
            <h2>"One exchange"</h2>
            <p class="worst">{worst}</p>
            <For each=move || 0..kinds.get() key=|kind| *kind children=pair />
            <p class="muted">
                {format!(
                    "A round is all of one move's attacks, and a fast fighter may get two in a turn. Each chart is a sample of {} rounds. \
                    The worst turn is the worst that a search found by playing the rules with loaded dice, so a still rarer one may exist. \
                    It leaves out monsters that are summoned or split off.",
                    grouped(ROUNDS)
                )}
                {move || (moves(&odds.scenario.get().commands) > 0).then_some(" All of this is from the start of the fight, before any move.")}
            </p>
        </section>
    }
}

fn side(
    odds: LiveOdds,
    foe: Signal<String>,
    exchange: Memo<Option<Exchange>>,
    title: &'static str,
    class: &'static str,
    side: fn(&Exchange) -> &Blows,
) -> AnyView {
    let counts = Memo::new(move |_| {
        let Some(blows) = exchange.with(|it| it.as_ref().map(side).cloned()) else {
            return Counts::default();
        };
        let mut rows = losses(&[&blows.damage]);
        rows.extend((blows.outright_kills > 0).then(|| ("Fatal".into(), vec![blows.outright_kills])));
        Counts { series: vec![("Chance", class)], rows, out_of: blows.rounds() }
    });
    view! {
        <p class="blows">{move || exchange.with(|it| it.as_ref().map(side).map(odds::blows))}</p>
        <Chart odds title row_name="Damage" trial="round" foe counts />
    }
    .into_any()
}
