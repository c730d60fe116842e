//! Both sides' hit points through a fight.

use std::{cmp::Reverse, sync::Arc};

use farlook_engine::{fight::Scene, scenario::Attitude};
use leptos::prelude::*;

use super::turning::TurningPoint;
use crate::pages::arena::{playback::Shown, played::PlayedFight, setup::unequal};

#[derive(Debug, PartialEq)]
pub struct Course {
    /// For the hero, or the tame side without one; and for the foes.
    pub sides: [Side; 2],
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Side {
    /// After each number of steps, from none.
    pub hp: Vec<i32>,
    /// The greatest maximum that it has had.
    pub most: i32,
}

impl Course {
    pub fn of(played: &PlayedFight) -> Self {
        let last = played.replay.scene_after(played.entries.len()).fighters;
        let has_hostile = last[1..].iter().any(|it| it.attitude == Attitude::Hostile);
        let side_of = |index: usize| match last[index].attitude {
            _ if index == 0 => played.scenario.has_hero().then_some(0),
            Attitude::Tame => (!played.scenario.has_hero()).then_some(0),
            Attitude::Peaceful if has_hostile => None,
            _ => Some(1),
        };
        let mut course = Self { sides: Default::default(), turning_points: Vec::new() };
        let mut scene: Scene = played.replay.opening.clone();
        let mut health = Vec::new();
        for step in 0..=played.entries.len() {
            course.turning_points.extend(TurningPoint::at(played, step, &scene));
            played.events(step).iter().for_each(|event| scene.apply(event));
            let mut sums = [(0, 0); 2];
            health.resize(scene.fighters.len(), 0);
            for (index, fighter) in scene.fighters.iter().enumerate() {
                // Whoever gets away has no hit points on the board, but has not lost them.
                if !played.has_left(fighter.who, step) {
                    health[index] = fighter.hp;
                }
                if let Some(side) = side_of(index) {
                    sums[side] = (sums[side].0 + health[index], sums[side].1 + fighter.max_hp);
                }
            }
            for (side, (hp, max_hp)) in course.sides.iter_mut().zip(sums) {
                side.hp.push(hp);
                side.most = side.most.max(max_hp).max(hp);
            }
        }
        course
    }

    /// Of the fight that `shown` gives, whatever its step.
    pub fn following(shown: Memo<Shown>) -> Memo<Arc<Self>> {
        let played = Memo::new_with_compare(
            move |_| shown.get().0,
            |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr),
        );
        unequal(move || Arc::new(Self::of(&played.get())))
    }

    pub fn steps(&self) -> usize {
        self.sides[0].hp.len() - 1
    }

    /// The gravest turning points that are at least `gap` steps apart, and no more than `most`, in order.
    pub fn chief_points(&self, gap: usize, most: usize) -> Vec<&TurningPoint> {
        let mut left: Vec<_> = self.turning_points.iter().collect();
        let mut chosen: Vec<&TurningPoint> = Vec::new();
        // The end of the fight comes first.
        let rank = |it: &&&TurningPoint| (it.step == self.steps(), it.kind, Reverse(it.step));
        while let Some(point) = left.iter().max_by_key(rank).copied().filter(|_| chosen.len() < most) {
            left.retain(|it| it.step.abs_diff(point.step) >= gap.max(1));
            chosen.insert(chosen.partition_point(|it| it.step < point.step), point);
        }
        chosen
    }
}
