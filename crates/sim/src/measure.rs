//! The measuring harness. A scenario may measure one action in place of a whole fight, so that a single rule can be
//! compared with the real game.

use farlook_engine::{
    fight::{Command, Fight, MonsterId, Outcome, Replay},
    scenario::{Measure, Scenario},
};

/// The monsters that a measured action concerns are the scenario's first two.
const FIRST: MonsterId = MonsterId::listed(0);
const SECOND: MonsterId = MonsterId::listed(1);

/// Whether it measures one action, rather than a whole fight.
pub fn is_one_action(measure: Measure) -> bool {
    !matches!(measure, Measure::Fight | Measure::NoHero)
}

/// Plays what `measure` asks for: one action with no turn after it, or else the rest of the fight.
pub fn play(fight: &mut Fight, measure: Measure) -> Outcome {
    match measure {
        Measure::Fight | Measure::NoHero => fight.finish(),
        Measure::HeroAction => play_one_action(fight, |it| it.command_against(FIRST), Fight::act_alone),
        Measure::MonsterAction => {
            play_one_action(fight, Fight::next_command, |it, _| it.make_monster_attack_hero(FIRST))
        }
        Measure::MonsterVsMonster => {
            play_one_action(fight, Fight::next_command, |it, _| it.make_monster_attack(FIRST, SECOND))
        }
    }
}

/// Trial number `index` of `seed`, step by step.
pub fn replay(scenario: &Scenario, seed: u32, index: u32) -> Replay {
    if !is_one_action(scenario.measure) {
        return Replay::record(scenario, seed, index);
    }
    let mut fight = Fight::new(scenario, seed, index);
    play(&mut fight, scenario.measure);
    Replay::of_played(fight, seed, index)
}

/// A command can be refused once its item turns out to be cursed or empty. The hero then chooses again.
fn play_one_action(
    fight: &mut Fight,
    choose: fn(&Fight) -> Command,
    act: fn(&mut Fight, Command),
) -> Outcome {
    loop {
        if let Some(outcome) = fight.outcome() {
            return outcome;
        }
        let command = choose(fight);
        if fight.accept(command) {
            act(fight, command);
            fight.end_after_action();
        }
    }
}
