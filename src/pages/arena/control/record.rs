//! Changes to the record of play.

use farlook_engine::scenario::Play;

/// How many moves the record holds, whoever chose them.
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
