//! `farlook odds`: many trials of each scenario, on all cores.

use std::sync::Mutex;

use farlook_engine::{
    fight::{Harm, RULES_REVISION, gaps::unplayable},
    scenario::{Draft, Scenario},
    words::Word,
};
use farlook_sim::{
    Trust,
    odds::{FightOdds, Odds, start_json},
};
use farlook_text::{fight::not_modelled, odds};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{Printout, range::Range};

/// Small enough to share out evenly, and large enough that merging costs little.
const BATCH: u32 = 250;

pub fn report(draft: &Draft, scenario: &Scenario, seed: u32, trials: u32) -> Printout {
    let odds = sample(scenario, seed, trials);
    let gaps = not_modelled(scenario);
    let range = Range::of(draft, scenario, seed, &odds);
    let is_unplayable = unplayable(scenario).is_some();
    let mut lines = match &odds {
        _ if is_unplayable => vec![odds::verdict(scenario, &FightOdds::default())],
        Odds::Fights(fights) if !scenario.has_hero() => vec![odds::verdict(scenario, fights)],
        Odds::Fights(fights) => match &range {
            Some(range) => range.lines(fights),
            None => vec![odds::verdict(scenario, fights), odds::confidence(scenario, fights)],
        },
        Odds::Actions(actions) => odds::action(scenario, actions),
    };
    lines[0] = format!("{}: {}", scenario.version, lines[0]);
    lines.extend(gaps.iter().map(|gap| format!("Not modelled: {gap}")));
    let mut json = json!({
        "game": scenario.version.name(),
        "seed": seed,
        "rules": RULES_REVISION,
        "trials": trials,
        "start": start_json(scenario),
        "result": odds.to_json(),
        "not_modelled": gaps,
    });
    if scenario.version.has_estimates() {
        json["estimate"] = true.into();
    }
    if is_unplayable {
        json["result"] = Value::Null;
        json["trust"] = "nothing".into();
    } else if let Odds::Fights(fights) = &odds {
        if scenario.version.has_estimates() {
            json["cut_short"] = fights.cut_short.into();
        }
        json["pets_survive"] = fights.pets_survive.into();
        json["pacifist"] = fights.pacifist.into();
        json["prayed"] = fights.prayed.into();
        json["cured"] = fights.cured.into();
        json["on_elbereth"] = fights.on_elbereth.into();
        json["followed"] = fights.followed.into();
        json["got_clear"] = fights.got_clear.count().into();
        json["foe_unfound"] = fights.foe_unfound.into();
        json["met_wanderers"] = fights.met_wanderers.into();
        json["trust"] = match Trust::of(scenario) {
            Trust::Figure => "figure",
            Trust::Bound => "bound",
            Trust::Nothing => "nothing",
        }
        .into();
        json["deaths"] = fights.deaths().into();
        json["harm"] =
            Harm::all().map(|it| (it.word(), fights.harms.get(&it).copied().unwrap_or(0))).collect();
    }
    if let Some(range) = range {
        json["range"] = range.json();
    }
    Printout { json, text: lines.join("\n") }
}

/// It draws on standard error, and only if that is a terminal.
pub fn progress_bar(trials: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} trials").expect("the template is valid");
    ProgressBar::new(trials).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn sample(scenario: &Scenario, seed: u32, trials: u32) -> Odds {
    let bar = progress_bar(trials.into());
    // One running total, so that no number of trials needs more memory.
    let total = Mutex::new(Odds::sample(scenario, seed, 0..0));
    (0..trials.div_ceil(BATCH)).into_par_iter().for_each(|batch| {
        let indices = batch * BATCH..trials.min((batch + 1) * BATCH);
        let odds = Odds::sample(scenario, seed, indices.clone());
        bar.inc(indices.len() as u64);
        total.lock().expect("no batch panics").merge(&odds);
    });
    total.into_inner().expect("no batch panics")
}
