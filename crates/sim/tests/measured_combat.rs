//! Fights and single attacks against what the real game did, figure by figure.

use std::collections::BTreeSet;

use farlook_engine::scenario::Draft;
use farlook_sim::odds::{Odds, start_json};
use serde_json::Value;

const TRIALS: u32 = 2000;
/// A perfect engine stays within this many standard errors.
const TOLERANCE: f64 = 5.0;

#[test]
fn every_row_agrees() {
    let rows: Vec<Value> = include_str!("measured/combat.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let mut faults = Vec::new();
    for row in &rows {
        let scenario = Draft::from_json(row).and_then(|draft| draft.check()).unwrap();
        assert_eq!(start_json(&scenario), row["start"], "{}", row["id"]);
        let ours = Odds::sample(&scenario, 7, 0..TRIALS).to_json();
        let trials = [row["trials"].as_f64().unwrap(), TRIALS.into()];
        let (z, figure) = worst_deviation([&row["result"], &ours], trials);
        if z > TOLERANCE {
            faults.push(format!("{} {} {figure}: z = {z:.1}", scenario.version, row["id"]));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// In standard errors, with the path to that figure. Whatever one side leaves out is zero there.
fn worst_deviation(pair: [&Value; 2], trials: [f64; 2]) -> (f64, String) {
    let part = |name: String, pair| {
        let (z, path) = worst_deviation(pair, trials);
        (z, format!(".{name}{path}"))
    };
    let found: Vec<_> = match pair.into_iter().find(|side| !side.is_null()) {
        Some(Value::Object(object)) if object.contains_key("mean") => {
            let histograms = pair.map(|side| &side["histogram"]);
            let shape =
                histograms.iter().all(|it| it.is_object()).then(|| part("histogram".into(), histograms));
            shape.into_iter().chain([(compare_means(pair), ".mean".into())]).collect()
        }
        Some(Value::Object(_)) => {
            let keys: BTreeSet<_> =
                pair.iter().filter_map(|side| side.as_object()).flat_map(|it| it.keys()).collect();
            keys.into_iter().map(|key| part(key.clone(), pair.map(|side| &side[key]))).collect()
        }
        Some(Value::Array(list)) => {
            (0..list.len()).map(|index| part(index.to_string(), pair.map(|side| &side[index]))).collect()
        }
        _ => vec![(compare_counts(pair.map(|side| side.as_f64().unwrap_or(0.0)), trials), String::new())],
    };
    found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

/// The root of the G statistic, which stays near normal for small counts.
fn compare_counts(counts: [f64; 2], trials: [f64; 2]) -> f64 {
    let pooled = (counts[0] + counts[1]) / (trials[0] + trials[1]);
    let cells = (0..2).flat_map(|side| {
        [(counts[side], trials[side] * pooled), (trials[side] - counts[side], trials[side] * (1.0 - pooled))]
    });
    let g: f64 =
        cells.filter(|(seen, _)| *seen > 0.0).map(|(seen, due)| 2.0 * seen * (seen / due).ln()).sum();
    g.max(0.0).sqrt()
}

fn compare_means(pair: [&Value; 2]) -> f64 {
    let field = |name| pair.map(|side| side[name].as_f64().unwrap_or(0.0));
    let ([mean_a, mean_b], [sd_a, sd_b], [n_a, n_b]) = (field("mean"), field("sd"), field("n"));
    let n_a = if pair[0].is_null() { n_b } else { n_a };
    if n_a.min(n_b) < 30.0 {
        return 0.0;
    }
    // The larger spread stands for both, because a rare event may be missing from one sample.
    (mean_a - mean_b).abs() / (sd_a.max(sd_b) * (1.0 / n_a + 1.0 / n_b).sqrt()).max(1e-3)
}
