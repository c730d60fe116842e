//! A chart of the odds, as a file has it.

use farlook_engine::scenario::Scenario;
use farlook_sim::{Trust, statistics::share};
use farlook_text::{
    fight::{estimate_note, not_modelled},
    numbers::count,
};

use super::chart::Counts;
use crate::{
    browser,
    plot::{BLUE, GRAY, Layer, Plot, RED, Shape, Unit},
};

const MOST_TICKS: usize = 11;

/// By a series' CSS class. Neighbors in a stack differ in lightness too.
fn color(class: &str) -> &'static str {
    match class {
        "won" => "#7cc493",
        "routed" => "#0e7f8a",
        "clear" => "#c3a6e8",
        "parted" => BLUE,
        "dying" => "#eda63a",
        "dead" => RED,
        _ => GRAY,
    }
}

/// Whose figures these are, and what they leave out. `None` where Farlook gives no figure.
pub fn notes(scenario: &Scenario, sample: String) -> Option<Vec<String>> {
    let mut notes = vec![format!("{}, from {sample}.", browser::title())];
    // The page's warnings do not travel with a file.
    if scenario.monsters.iter().any(|it| it.is_guess) {
        notes.push(
            "Monsters were guessed from a screen. If a guess is wrong, the risk can be far higher.".into(),
        );
    }
    notes.extend(estimate_note(scenario.version));
    match Trust::of(scenario) {
        Trust::Figure => {}
        Trust::Bound => notes.push(format!(
            "The real risk can be far higher. Not modelled: {}",
            not_modelled(scenario).join(" ")
        )),
        Trust::Nothing => return None,
    }
    Some(notes)
}

/// `None` until some fights are counted, and where Farlook gives no figure.
pub fn plot(
    title: String,
    row_name: &'static str,
    trial: &str,
    counts: &Counts,
    scenario: &Scenario,
) -> Option<Plot> {
    let last = counts.rows.len().checked_sub(1)?;
    let middle = |index: usize| index as f64 + 0.5;
    let layer = |(column, (name, class)): (usize, &(&str, &str))| Layer {
        name: if counts.series.len() > 1 { (*name).into() } else { String::new() },
        color: color(class),
        shape: Shape::Bars,
        points: (0..=last)
            .map(|row| (middle(row), share(counts.rows[row].1[column], counts.out_of)))
            .collect(),
    };
    Some(Plot {
        title,
        notes: notes(scenario, count(counts.out_of, trial))?,
        version: scenario.version,
        x_name: row_name,
        x_end: counts.rows.len() as f64,
        x_ticks: counts.ticks(MOST_TICKS).map(|row| (middle(row), counts.rows[row].0.clone())).collect(),
        y_name: "Chance",
        y_unit: Unit::Chance,
        layers: counts.series.iter().enumerate().map(layer).collect(),
        labels: Vec::new(),
    })
}
