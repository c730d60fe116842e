//! What the fights cost, when they end, and what kills.

use std::cmp::Reverse;

use farlook_engine::{
    fight::Cause,
    scenario::{Attitude, MonsterSetup, Scenario},
    words::Word,
};
use farlook_sim::{
    odds::{FightOdds, Histogram},
    statistics::share,
};
use farlook_text::{
    labels::Label,
    names::{called, capital},
    numbers::{count, percent, percents_beside, span},
};
use leptos::prelude::*;

use super::{
    LiveOdds,
    chart::{Chart, Counts},
    chart_file::notes,
};
use crate::{
    plot::{Row, Rows, save_rows_button},
    widgets::Later,
};

const MOST_BARS: i32 = 20;

/// Each ending's label and CSS class.
const WON: (&str, &str) = ("Won", "won");
const ROUTED: (&str, &str) = ("It fled", "routed");
const ESCAPED: (&str, &str) = ("You left", "parted");
const CLEAR: (&str, &str) = ("Got clear", "clear");
const UNDECIDED: (&str, &str) = ("Undecided", "undecided");
const DYING: (&str, &str) = ("Dying", "dying");
const DEAD: (&str, &str) = ("Dead", "dead");

#[component]
pub fn Charts(odds: LiveOdds) -> impl IntoView {
    let counts = move |count: fn(&FightOdds) -> Counts| {
        Memo::new(move |_| {
            odds.charted.get().map(|it| count(&it.fights).without_empty_series()).unwrap_or_default()
        })
    };
    let has_hero = Memo::new(move |_| odds.has_hero());
    let has_friends =
        Memo::new(move |_| odds.scenario.get().monsters.iter().any(|it| it.attitude != Attitude::Hostile));
    let with_hero = move |chart: &dyn Fn() -> AnyView| has_hero.get().then(|| untrack(chart));
    let cost = move || {
        view! { <section class="card"><h2>"Hit points lost"</h2><Chart odds title="Hit points lost" row_name="HP lost" counts=counts(hp_lost) /></section> }.into_any()
    };
    let causes = move || {
        let table = move || odds.charted.get().map(|report| causes_table(&report.fights));
        let has_none = move || odds.charted.get().is_none_or(|report| report.fights.deaths() == 0);
        let save = save_rows_button(move || causes_file(&odds.scenario.get(), &odds.charted.get()?.fights));
        view! { <section class="card"><h2>"Causes of death"</h2>{table}<div hidden=has_none>{save}</div></section> }.into_any()
    };
    let casualties = move || {
        let table =
            move || odds.charted.get().map(|report| casualties_table(&odds.scenario.get(), &report.fights));
        has_friends
            .get()
            .then(|| view! { <section class="card"><h2>"Which monsters die"</h2>{table}</section> })
    };
    view! {
        <Later>{move || with_hero(&cost)}</Later>
        <Later><section class="card"><h2>"Dead or done by each turn"</h2><Chart odds title="Dead or done by each turn" row_name="By turn" counts=counts(by_turn) /></section></Later>
        <Later>{move || with_hero(&causes)}{casualties}</Later>
    }
}

/// No loss at all has a bar to itself, and the rest are shared evenly. A gain counts as no loss.
pub(super) fn losses(histograms: &[&Histogram]) -> Vec<(String, Vec<u32>)> {
    let Some(most) = histograms.iter().filter_map(|it| it.iter().last()).map(|(value, _)| value).max() else {
        return Vec::new();
    };
    let width = (most - 1).max(0) / MOST_BARS + 1;
    let row = |low: i32, high: i32| {
        let within =
            |it: &&Histogram| it.count_up_to(high) - if low > 0 { it.count_up_to(low - 1) } else { 0 };
        (span(low, high), histograms.iter().map(within).collect())
    };
    let bars = (1..=most).step_by(width as usize).map(|low| row(low, most.min(low + width - 1)));
    [row(0, 0)].into_iter().chain(bars).collect()
}

fn hp_lost(fights: &FightOdds) -> Counts {
    let survivals = [
        &fights.safe_wins,
        &fights.foe_escapes,
        &fights.got_clear,
        &fights.hero_escapes,
        &fights.timeouts,
        &fights.doomed_wins,
    ];
    let mut rows = losses(&survivals.map(|endings| &endings.hp_lost));
    rows.iter_mut().for_each(|(_, counts)| counts.push(0));
    let deaths = survivals.iter().map(|_| 0).chain([fights.losses.count()]).collect();
    rows.extend((fights.losses.count() > 0).then(|| ("Dead".into(), deaths)));
    Counts {
        series: vec![WON, ROUTED, CLEAR, ESCAPED, UNDECIDED, DYING, DEAD],
        rows,
        out_of: fights.trials(),
    }
}

fn by_turn(fights: &FightOdds) -> Counts {
    let endings = [
        &fights.losses,
        &fights.doomed_wins,
        &fights.hero_escapes,
        &fights.got_clear,
        &fights.foe_escapes,
        &fights.safe_wins,
    ]
    .map(|it| &it.turns);
    let by = |turn: i32| endings.map(|it| it.count_up_to(turn));
    let last = endings.iter().filter_map(|it| it.iter().last()).map(|(turn, _)| turn).max().unwrap_or(1);
    // A few very long fights would squeeze all the others into the first bar.
    let all: u32 = by(last).iter().sum();
    let usual_end = (1..last).find(|turn| by(*turn).iter().sum::<u32>() >= all - all / 50).unwrap_or(last);
    let gap = (usual_end - 1) / MOST_BARS + 1;
    let label = |turn: i32| if turn > usual_end + gap { format!("…{turn}") } else { turn.to_string() };
    let turns = (gap..=usual_end).step_by(gap as usize).filter(|turn| *turn < last).chain([last]);
    Counts {
        series: vec![DEAD, DYING, ESCAPED, CLEAR, ROUTED, WON],
        rows: turns.map(|turn| (label(turn), by(turn).into())).collect(),
        out_of: fights.trials(),
    }
}

/// The commonest first. A win with a fatal countdown running is a death of that cause.
fn causes(fights: &FightOdds) -> Vec<(Cause, u32)> {
    let deaths =
        |cause| [&fights.loss_causes, &fights.doom_causes].into_iter().filter_map(|it| it.get(&cause)).sum();
    let mut causes: Vec<_> =
        Cause::all().map(|cause| (cause, deaths(cause))).filter(|(_, deaths)| *deaths > 0).collect();
    causes.sort_unstable_by_key(|(cause, deaths)| (Reverse(*deaths), *cause));
    causes
}

/// Each cause's share of so many fights, in words.
fn shares(causes: &[(Cause, u32)], whole: u32) -> Vec<String> {
    percents_beside(0.0, &causes.iter().map(|(_, deaths)| share(*deaths, whole)).collect::<Vec<_>>())
}

fn causes_file(scenario: &Scenario, fights: &FightOdds) -> Option<Rows> {
    let (causes, trials) = (causes(fights), fights.trials());
    let row = |((cause, deaths), figure): (&(Cause, u32), String)| Row {
        name: capital(&cause.label()),
        chance: share(*deaths, trials),
        interval: None,
        figure,
    };
    Some(Rows {
        title: "Causes of death".into(),
        notes: notes(scenario, count(trials, "fight"))?,
        version: scenario.version,
        axis: "Share of all the fights",
        rows: causes.iter().zip(shares(&causes, trials)).map(row).collect(),
    })
}

/// Each row holds its own bar, so the table is the chart.
fn causes_table(fights: &FightOdds) -> AnyView {
    let (causes, all) = (causes(fights), fights.deaths());
    if causes.is_empty() {
        return view! { <p>"You died in none of these fights."</p> }.into_any();
    }
    let figures = shares(&causes, fights.trials()).into_iter().zip(shares(&causes, all));
    let row = |((cause, deaths), (of_fights, of_deaths)): ((Cause, u32), (String, String))| {
        view! {
            <tr>
                <th scope="row">{capital(&cause.label())}<span class="cause-bar" style:width=format!("{}%", 100 * deaths / all)></span></th>
                <td>{of_fights}</td>
                <td>{of_deaths}</td>
            </tr>
        }
    };
    view! {
        <table class="causes" aria-label="Causes of death">
            <thead><tr><th scope="col">"Cause"</th><th scope="col">"Of fights"</th><th scope="col">"Of deaths"</th></tr></thead>
            <tbody>{causes.into_iter().zip(figures).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// For each run of like monsters, its name and attitude, how many it has, and how many died in all the fights.
fn casualties(scenario: &Scenario, fights: &FightOdds) -> Vec<(String, Attitude, u32, u32)> {
    let name = |monster: &MonsterSetup| called(monster.label.as_deref(), &monster.species);
    let each: Vec<_> = scenario
        .monsters
        .iter()
        .zip(&fights.monster_deaths)
        .map(|(it, deaths)| (name(it), it.attitude, *deaths))
        .collect();
    each.chunk_by(|one, next| (&one.0, one.1) == (&next.0, next.1))
        .map(|run| (run[0].0.clone(), run[0].1, run.len() as u32, run.iter().map(|it| it.2).sum()))
        .collect()
}

fn casualties_table(scenario: &Scenario, fights: &FightOdds) -> AnyView {
    let row = |(name, attitude, members, deaths): (String, Attitude, u32, u32)| {
        let name = if members > 1 { format!("each {name}") } else { name };
        view! {
            <tr><th scope="row">{capital(&name)}<small>{attitude.word()}</small></th><td>{percent(share(deaths, members * fights.trials()))}</td></tr>
        }
    };
    view! {
        <table aria-label="Which monsters die">
            <thead><tr><th scope="col">"Monster"</th><th scope="col">"Dies in"</th></tr></thead>
            <tbody>{casualties(scenario, fights).into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use farlook_engine::Version;
    use farlook_link::Address;

    use super::*;
    use farlook_link::arena as link;

    #[test]
    fn every_fight_is_counted_once() {
        for query in [
            "monster=mumak&xl=14",
            "monster=cockatrice",
            "monster=newt&xl=30&hp=5",
            "xl=1&count=8",
            "tactic=run_for_stairs&monster=cockatrice",
            "monster=soldier&monster.inventory=scroll+of+teleportation",
        ] {
            let scenario = link::scenario(&Address::parse(&format!("?{query}")), Version::V367).unwrap();
            let fights = FightOdds::sample(&scenario, 1, 0..500);
            let total = |rows: &[(String, Vec<u32>)]| rows.iter().flat_map(|(_, counts)| counts).sum::<u32>();
            let turns = by_turn(&fights).rows;
            assert_eq!(total(&hp_lost(&fights).rows), 500, "{query}");
            assert_eq!(total(&turns[turns.len() - 1..]), 500 - fights.timeouts.count(), "{query}");
            assert_eq!(
                causes(&fights).iter().map(|(_, deaths)| deaths).sum::<u32>(),
                fights.deaths(),
                "{query}"
            );
        }
    }
}
