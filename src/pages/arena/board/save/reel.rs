//! Which steps of a fight go into its animation.

use std::cmp::Reverse;

use farlook_engine::{
    fight::{Event, Who},
    scenario::Condition,
};

use crate::pages::arena::played::PlayedFight;

/// Of a longer fight, so many steps at the end are kept, and so many of the weightiest before those.
const LAST_STEPS: usize = 10;
const TURNING_POINTS: usize = 6;

/// Of the first `length` steps, in order. Step 0 is the opening.
pub fn steps(played: &PlayedFight, length: usize) -> Vec<usize> {
    let end = length.saturating_sub(LAST_STEPS) + 1;
    let mut steps: Vec<_> = (1..end).collect();
    steps.sort_by_cached_key(|step| Reverse(played.events(*step).iter().map(weight).sum::<i32>()));
    steps.truncate(TURNING_POINTS);
    steps.push(0);
    steps.extend(end..=length);
    steps.sort_unstable();
    steps
}

/// In hit points, or what is about as grave.
fn weight(event: &Event) -> i32 {
    use Condition::*;
    match event {
        Event::LifeSaved(_) => 1000,
        Event::Gains { who: Who::Hero, condition: Stoning | Sliming | Sick | Strangled, .. } => 1000,
        Event::Gains { condition: Immobile | Asleep | Engulfed | Praying, .. } => 100,
        Event::MonsterDies { .. } | Event::LosesLevel { .. } => 30,
        Event::Harmed { damage, .. } => damage.total().min(500),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::arena::board::tests::{played, steps_with};

    #[test]
    fn a_short_fight_is_kept_whole() {
        for length in [0, 1, LAST_STEPS, LAST_STEPS + TURNING_POINTS] {
            assert_eq!(steps(&played("count=3"), length), Vec::from_iter(0..=length));
        }
    }

    #[test]
    fn a_long_fight_keeps_its_opening_its_end_and_the_touch_that_doomed_the_hero() {
        let played = played("monster=cockatrice&count=5&tactic=stand&max_hp=900&monster.hp=400&moon=new");
        let doom =
            steps_with(&played, |it| matches!(it, Event::Gains { condition: Condition::Stoning, .. }))[0];
        let (length, kept) = (played.entries.len(), steps(&played, played.entries.len()));
        assert!(doom + LAST_STEPS < length && kept.contains(&doom), "{doom} of {length} in {kept:?}");
        assert_eq!((kept.len(), kept[0], kept[kept.len() - 1]), (17, 0, length));
    }
}
