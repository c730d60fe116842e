//! The decay chart, as a file has it.

use farlook_engine::formula::{experience::LAST_COUNTED_KILL, farming::Band};
use farlook_text::{
    names::{capital, title},
    numbers::grouped,
    working,
};

use super::{GOLD, Layer, Plot, Shape, Unit, steps};
use crate::widgets::KillForm;

pub fn plot(form: KillForm) -> Plot {
    let (kill, farm) = (form.get(), form.farm());
    let awards: Vec<_> = (1..=LAST_COUNTED_KILL).map(|count| f64::from(farm.band_of(count).xp)).collect();
    let (steps, x_ticks) = steps(&awards, 20);
    let award = farm.band_of(kill.count).xp;
    let chosen = Layer {
        name: format!("Kill {}: {} XP", grouped(kill.count), grouped(award)),
        color: GOLD,
        shape: Shape::Dots(5),
        points: vec![steps.points[(kill.count as usize).min(awards.len()) - 1]],
    };
    let label = |band: &Band| {
        let last = band.last.map_or(f64::from(LAST_COUNTED_KILL), f64::from);
        (((f64::from(band.first) - 1.0 + last) / 2.0, f64::from(band.xp)), grouped(band.xp))
    };
    let cloned = if kill.cloned_or_revived { ", cloned or revived" } else { "" };
    let breathing = if kill.hero_breathes_water { ", for a hero with magical breathing" } else { "" };
    Plot {
        title: format!("{}: experience for each kill", capital(&title(form.species))),
        notes: [format!("At level {}{cloned}{breathing}.", kill.level)]
            .into_iter()
            .chain(working::no_decay(form.version, kill))
            .collect(),
        version: form.version,
        x_name: "Kill count",
        x_end: awards.len() as f64,
        x_ticks,
        y_name: "Experience points",
        y_unit: Unit::Whole,
        labels: farm.bands().iter().map(label).collect(),
        layers: vec![steps, chosen],
    }
}
