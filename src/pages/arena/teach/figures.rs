//! The rolls of one step, picked out of its events. Nothing is worked out again here.

use farlook_engine::{
    dice::Roll,
    fight::{DamageTerm, Event, Fighter, Means, Source, ToHit, Who},
    tally::Tally,
};

use crate::pages::arena::played::PlayedFight;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure<'a> {
    /// `to_hit` is None for an attack that cannot miss.
    Aim {
        by: Who,
        target: Who,
        means: Means,
        to_hit: Option<&'a ToHit>,
    },
    Cast {
        percent: i32,
        works: bool,
    },
    Wound {
        source: Source,
        damage: &'a Tally<DamageTerm>,
        health: HealthChange,
    },
    Healing(HealthChange),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HealthChange {
    pub who: Who,
    pub before: i32,
    pub after: i32,
    pub max: i32,
}

/// In the order in which they happened.
pub fn figures(played: &PlayedFight, step: usize) -> Vec<Figure<'_>> {
    let (mut scene, events) = (played.replay.scene_after(step.saturating_sub(1)), played.events(step));
    let mut figures = Vec::new();
    for (index, event) in events.iter().enumerate() {
        // A death that explodes tells of the blast first, in a step of its own.
        let later = events[index + 1..].iter().chain(played.events(step + 1));
        let change = |who: Who| scene.fighter(who).map(|fighter| health_change(fighter, later));
        match *event {
            Event::Attacks { by, target, means, ref to_hit } => {
                figures.push(Figure::Aim { by, target, means, to_hit: to_hit.as_ref() });
            }
            Event::Casts { percent: percent @ ..100, works, .. } => {
                figures.push(Figure::Cast { percent, works })
            }
            Event::Harmed { who, source, ref damage } if !damage.steps().is_empty() => {
                let Some((fighter, mut health)) = scene.fighter(who).zip(change(who)) else { continue };
                // A lost form or a saved life is told only by the hit points that come after it.
                if damage.total() >= fighter.hp {
                    (health.after, health.max) = (0, fighter.max_hp);
                }
                figures.push(Figure::Wound { source, damage, health });
            }
            Event::Heals { who, .. } => change(who).into_iter().for_each(|it| add_healing(&mut figures, it)),
            _ => {}
        }
        scene.apply(event);
    }
    figures
}

fn health_change<'a>(fighter: &Fighter, mut later: impl Iterator<Item = &'a Event>) -> HealthChange {
    let told = later.find_map(|event| match *event {
        Event::Health { who, hp, max_hp } if who == fighter.who => Some((hp, max_hp)),
        _ => None,
    });
    let (after, max) = told.unwrap_or((fighter.hp, fighter.max_hp));
    HealthChange { who: fighter.who, before: fighter.hp, after, max }
}

/// A long rest is one step, with many small healings.
fn add_healing(figures: &mut Vec<Figure>, change: HealthChange) {
    for figure in figures.iter_mut() {
        if let Figure::Healing(earlier) = figure
            && (earlier.who, earlier.after) == (change.who, change.before)
        {
            return *earlier = HealthChange { before: earlier.before, ..change };
        }
    }
    figures.push(Figure::Healing(change));
}

/// The dice that some damage begins with.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub dice: String,
    pub lowest: i32,
    pub highest: i32,
    pub rolled: i32,
}

pub fn throw(damage: &Tally<DamageTerm>) -> Option<Throw> {
    let first = damage.steps().first()?;
    let (dice, rolls, plus) = match first.term {
        DamageTerm::Dice(roll) => (roll.to_string(), [roll, Roll::new(0, 0)], 0),
        DamageTerm::WeaponDice(dice) => (dice.to_string(), dice.rolls, dice.plus.into()),
        _ => return None,
    };
    let bound = |of: fn(Roll) -> i32| of(rolls[0]) + of(rolls[1]) + plus;
    Some(Throw { dice, lowest: bound(Roll::min), highest: bound(Roll::max), rolled: first.change })
}
