//! Changes to the record of play.

use farlook_engine::{
    fight::Fight,
    scenario::{Play, Scenario},
};

pub fn moves(record: &[Play]) -> u32 {
    let moves = |play: &Play| match *play {
        Play::Dice { .. } => 0,
        Play::Auto(count) => count,
        Play::Do(_) => 1,
    };
    record.iter().map(moves).sum()
}

/// Takes back one move, whoever chose it. The opening dice stay.
pub fn undo(record: &mut Vec<Play>) {
    let Some(last) = record.iter().rposition(|play| !matches!(play, Play::Dice { .. })) else { return };
    let rest = if let Play::Auto(count @ 2..) = record[last] { Some(Play::Auto(count - 1)) } else { None };
    record.truncate(last);
    record.extend(rest);
}

/// With each of the tactic's moves written out, so that another tactic leaves the past as it was.
pub fn spelled_out(scenario: &Scenario, record: &[Play]) -> Vec<Play> {
    let mut so_far = scenario.clone();
    so_far.commands.clear();
    for play in record {
        let Play::Auto(count) = *play else {
            so_far.commands.push(*play);
            continue;
        };
        for _ in 0..count {
            let fight = Fight::resume(&so_far);
            if fight.outcome().is_some() {
                break;
            }
            so_far.commands.push(Play::Do(fight.next_command()));
        }
    }
    so_far.commands
}
