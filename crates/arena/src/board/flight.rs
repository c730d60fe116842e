//! Missiles, rays and beams on their way.

use farlook_engine::{
    fight::{Event, Means, Projectile},
    grid::Square,
};

use super::camera::Point;
use crate::bout::Bout;

/// As much of a flight as has been flown.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub what: Projectile,
    pub points: Vec<Point>,
    /// The missile is at its end.
    pub is_latest: bool,
}

type Stretch = (Projectile, Vec<Square>);

/// The stretches of one step.
#[derive(Default)]
pub struct Flights {
    /// Flown in the step before, up to the target of this one.
    earlier: Vec<Stretch>,
    before_impact: Vec<Stretch>,
    after_impact: Vec<Stretch>,
}

fn stretches(events: &[Event]) -> Vec<Stretch> {
    let stretch = |event: &Event| {
        let Event::Flies { what, from, path } = event else { return None };
        Some((*what, [&[*from], &path[..]].concat()))
    };
    events.iter().filter_map(stretch).collect()
}

pub fn is_from_afar(means: Means) -> bool {
    matches!(means, Means::Missile(_) | Means::Ray(_))
}

impl Flights {
    pub fn of(bout: &Bout, step: usize) -> Self {
        let events = bout.events(step);
        let lands = |event: &Event| {
            matches!(event, Event::Attacks { .. } | Event::Harmed { .. } | Event::Bursts { .. })
        };
        let (before, after) = events.split_at(events.iter().position(lands).unwrap_or(events.len()));
        let goes_on = matches!(events.first(), Some(Event::Attacks { means, .. }) if is_from_afar(*means));
        Self {
            earlier: if goes_on { stretches(bout.events(step - 1)) } else { Vec::new() },
            before_impact: stretches(before),
            after_impact: stretches(after),
        }
    }

    pub fn delays_impact(&self) -> bool {
        !self.before_impact.is_empty()
    }

    pub fn outlasts_impact(&self) -> bool {
        !self.after_impact.is_empty()
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let all = [&self.earlier, &self.before_impact, &self.after_impact].into_iter().flatten();
        all.flat_map(|(_, squares)| squares.iter().copied())
    }

    /// Each argument is how much of that part of the step has passed, from 0 to 1.
    pub fn trails(&self, before_impact: f64, after_impact: f64) -> Vec<Trail> {
        let parts =
            [(&self.earlier, 1.0), (&self.before_impact, before_impact), (&self.after_impact, after_impact)];
        let mut trails: Vec<_> =
            parts.into_iter().flat_map(|(stretches, share)| flown(stretches, share)).collect();
        trails.last_mut().into_iter().for_each(|trail| trail.is_latest = true);
        trails
    }
}

/// One after another, at an even speed.
fn flown(stretches: &[Stretch], share: f64) -> Vec<Trail> {
    let mut left = share * stretches.iter().map(|(_, squares)| squares.len() - 1).sum::<usize>() as f64;
    let mut trails = Vec::new();
    for (what, squares) in stretches {
        let mut points = vec![Point::from(squares[0])];
        for pair in squares.windows(2) {
            points.extend((left > 0.0).then(|| Point::from(pair[0]).toward(pair[1].into(), left.min(1.0))));
            left -= 1.0;
        }
        trails.extend((points.len() > 1).then_some(Trail { what: *what, points, is_latest: false }));
    }
    trails
}
