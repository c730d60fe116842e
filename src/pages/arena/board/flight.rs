//! Missiles, rays and beams on their way.

use farlook_engine::{
    fight::{Event, Means, Projectile},
    map::{Map, Pos},
};

use super::geometry::Point;
use crate::pages::arena::played::PlayedFight;

/// As much of a flight as has been flown.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub what: Projectile,
    pub points: Vec<Point>,
    /// The missile is at its end.
    pub is_latest: bool,
    /// It has reached a wall.
    pub hits_wall: bool,
}

type Stretch = (Projectile, Vec<Pos>);

/// The stretches of one step.
pub struct Flights {
    /// The way by which the same ray has come, in the steps before.
    earlier: Vec<Stretch>,
    to_impact: Vec<Stretch>,
    onward: Vec<Stretch>,
}

fn stretches(events: &[Event]) -> Vec<Stretch> {
    let stretch = |event: &Event| {
        let Event::Flies { what, from, path } = event else { return None };
        Some((*what, [&[*from], &path[..]].concat()))
    };
    events.iter().filter_map(stretch).collect()
}

pub fn is_ranged(means: Means) -> bool {
    matches!(means, Means::Missile(_) | Means::Ray(_))
}

impl Flights {
    pub fn of(played: &PlayedFight, step: usize) -> Self {
        let goes_on = |step: &usize| match played.events(*step).first() {
            Some(Event::Flies { what, .. }) => !matches!(what, Projectile::Item(_)),
            Some(Event::Attacks { means, .. }) => is_ranged(*means),
            _ => false,
        };
        let sent = (0..=step).rev().find(|step| !goes_on(step)).unwrap_or(0);
        let lands = |event: &Event| matches!(event, Event::Attacks { .. } | Event::Bursts { .. });
        let events = played.events(step);
        let (before, after) = events.split_at(events.iter().position(lands).unwrap_or(events.len()));
        Self {
            earlier: (sent..step).flat_map(|step| stretches(played.events(step))).collect(),
            to_impact: stretches(before),
            onward: stretches(after),
        }
    }

    /// Whether the step must wait for something to fly before its blow lands.
    pub fn delays_impact(&self) -> bool {
        !self.to_impact.is_empty()
    }

    pub fn outlasts_impact(&self) -> bool {
        !self.onward.is_empty()
    }

    pub fn squares(&self) -> impl Iterator<Item = Pos> {
        self.earlier
            .iter()
            .chain(&self.to_impact)
            .chain(&self.onward)
            .flat_map(|(_, squares)| squares.iter().copied())
    }

    /// Each argument is how much of that part of the way has been flown, from 0 to 1.
    pub fn trails(&self, map: &Map, to_impact: f64, onward: f64) -> Vec<Trail> {
        let mut trails = Vec::new();
        for (stretches, share) in [(&self.earlier, 1.0), (&self.to_impact, to_impact), (&self.onward, onward)]
        {
            fly(map, stretches, share, &mut trails);
        }
        trails.last_mut().into_iter().for_each(|trail| trail.is_latest = true);
        trails
    }
}

/// One after another, at an even speed.
fn fly(map: &Map, stretches: &[Stretch], share: f64, trails: &mut Vec<Trail>) {
    let mut left = share * stretches.iter().map(|(_, squares)| squares.len() - 1).sum::<usize>() as f64;
    for (what, squares) in stretches {
        let mut points = vec![surface(map, squares[0])];
        for pair in squares.windows(2) {
            if left > 0.0 {
                points.push(surface(map, pair[0]).toward(surface(map, pair[1]), left.min(1.0)));
            }
            left -= 1.0;
        }
        let hits_wall = left >= 0.0 && !map.is_open(squares[squares.len() - 1]);
        if points.len() > 1 {
            trails.push(Trail { what: *what, points, is_latest: false, hits_wall });
        }
    }
}

/// The game bounces a ray inside the wall's square. The picture does so on the wall's face.
fn surface(map: &Map, square: Pos) -> Point {
    let own = Point::from(square);
    let open = square.around(1).filter(|it| map.is_open(*it));
    open.min_by_key(|it| it.distance_squared(square)).map_or(own, |it| own.toward(it.into(), 0.5))
}
