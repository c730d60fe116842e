//! `farlook advise`: the best plans for each scenario, sought on all cores.

use farlook_engine::{
    fight::{Fight, RULES_REVISION},
    scenario::{Draft, Play, Scenario},
    slices::at_once,
};
use farlook_sim::{
    Simulator, Workload,
    sample::Metric,
    search::{Effort, Line, Search},
};
use farlook_text::{
    advice::{death, endings},
    fight::{estimate_note, not_modelled},
    numbers::percent,
    plan,
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{Printout, scenario_file::Entry};

const STEPS: f64 = 1000.0;

pub fn report(entry: &Entry, seed: u32, effort: Effort) -> Printout {
    let Entry { draft, scenario, .. } = entry;
    let (search, gaps) = (search(draft, scenario, seed, effort), not_modelled(scenario));
    let mut text = vec![match search.lines() {
        [] => format!("{}: There is no plan to give for this scenario.", scenario.version),
        _ => format!(
            "{}: The best of {} plans. {}",
            scenario.version,
            search.plans_tried(),
            plan::how_to_follow(search.lines(), search.position())
        ),
    }];
    text.extend(estimate_note(scenario.version).filter(|_| !search.lines().is_empty()));
    text.extend(search.lines().iter().zip(1..).flat_map(|(line, number)| paragraph(&search, line, number)));
    text.extend(gaps.iter().map(|gap| format!("Not modelled: {gap}")));
    let mut json = json!({ "game": scenario.version.name(),
        "seed": seed,
        "rules": RULES_REVISION,
        "plans": search.lines().iter().map(|line| plan_json(entry, &search, line)).collect::<Value>(),
        "not_modelled": gaps,
    });
    if scenario.version.has_estimates() {
        json["estimate"] = true.into();
    }
    Printout { json, text: text.join("\n") }
}

fn search(draft: &Draft, scenario: &Scenario, seed: u32, effort: Effort) -> Search {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%").expect("the template is valid");
    let bar = ProgressBar::new(STEPS as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let workers = 2 * rayon::current_num_threads();
    let mut search = at_once(Search::prepare(draft, scenario, seed, effort)).shared_among(workers);
    while let requests @ [_, ..] = &search.requests()[..] {
        let answer = |(tag, request): &(usize, _)| (*tag, Simulator::answer_in_full(request));
        let replies: Vec<_> = requests.par_iter().map(answer).collect();
        replies.into_iter().for_each(|(tag, reply)| search.receive(tag, reply));
        bar.set_position((search.progress() * STEPS) as u64);
    }
    search
}

fn keys(line: &Line, position: &Fight) -> Vec<String> {
    line.first.iter().flat_map(|it| plan::keys(*it, position)).map(|key| key.to_string()).collect()
}

fn paragraph(search: &Search, line: &Line, number: usize) -> Vec<String> {
    let position = search.position();
    let risk =
        if search.is_bound { format!("at least {}", percent(line.death())) } else { death(&line.sample) };
    let mut body = plan::lines(&line.plan, position);
    body.extend(
        line.first
            .map(|it| format!("Now {}: {}", plan::command(it, position), keys(line, position).join(" "))),
    );
    body.push(plan::small_print(line));
    let heading = format!("\n{number}. Die {risk}. {}", endings(&line.sample));
    [heading.trim_end().into()].into_iter().chain(body.iter().map(|it| format!("   {it}"))).collect()
}

fn plan_json(entry: &Entry, search: &Search, line: &Line) -> Value {
    let (position, sample) = (search.position(), &line.sample);
    let uses = line.uses.iter().map(|(item, mean)| json!({"item": item.to_string(), "mean": mean}));
    json!({
        "text": plan::lines(&line.plan, position).join("\n"),
        "death": line.death(),
        "or_more": search.is_bound,
        "win": sample.mean(Metric::Wins),
        "escape": sample.mean(Metric::Escapes),
        "standoff": sample.mean(Metric::Standoffs),
        "trials": sample.fights(),
        "first": line.first.map(|it| Play::Do(it).to_string()),
        "keys": keys(line, position),
        "uses": uses.collect::<Value>(),
        "prays": line.prays,
        "scenario": with_changes(&entry.json, &entry.draft.to_json(), &sample.draft().to_json()),
    })
}

/// The scenario as its author wrote it, but for the fields that differ between `before` and `after`.
fn with_changes(written: &Value, before: &Value, after: &Value) -> Value {
    let mut changed = written.as_object().cloned().unwrap_or_default();
    for key in [before, after].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys()) {
        match (&before[key], &after[key]) {
            (old, new) if old == new => None,
            (_, Value::Null) => changed.shift_remove(key),
            (old, new) if key == "hero" => changed.insert(key.clone(), with_changes(&written[key], old, new)),
            (_, new) => changed.insert(key.clone(), new.clone()),
        };
    }
    changed.into()
}
