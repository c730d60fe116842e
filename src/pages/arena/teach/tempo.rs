//! Who moves when in a step's turn, and the movement points that pay for it, from the engine's beats.

use farlook_engine::{
    fight::{Beat, BeatKind, Who},
    formula::speed::{Allowance, MOVE_COST},
};
use farlook_text::{names::capital, numbers::count};

use crate::pages::arena::played::PlayedFight;

/// One turn, as it stands at one step.
#[derive(Debug, PartialEq)]
pub struct Tempo {
    pub turn: u32,
    /// Whose the turn's moves are, in order.
    pub moves: Vec<Who>,
    /// How many of them have begun.
    pub begun: usize,
    /// Whether the step is part of the last of those. It may come of time passing.
    pub is_in_move: bool,
    pub purses: Vec<Purse>,
    pub next: Next,
}

/// What a fighter has to spend in one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Purse {
    pub who: Who,
    pub allowance: Allowance,
    pub gained: i32,
    pub lost_to_load: i32,
    pub left_over: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    SameMove(Who),
    /// Its next move in the same turn.
    Again(Who),
    Move(Who),
    Nobody,
}

impl Tempo {
    /// None where a very long fight has no more beats.
    pub fn at(played: &PlayedFight, step: usize) -> Option<Self> {
        let beats = &played.replay.beats[..];
        let passed = beats.partition_point(|beat| beat.after < step);
        let turn = step.checked_sub(1).map_or(1, |index| played.entries[index].turn);
        // A step that is merged from two may begin a turn before its words do.
        let turn = beats[..passed].last().map_or(turn, |beat| beat.turn.max(turn));
        let is_move = |beat: &Beat| {
            beat.kind == BeatKind::Moves && (beat.who != Who::Hero || played.scenario.has_hero())
        };
        let [first, end] = [turn, turn + 1].map(|turn| beats.partition_point(|beat| beat.turn < turn));
        let moves: Vec<Who> = beats[first..end].iter().filter(|it| is_move(it)).map(|it| it.who).collect();
        let begun = beats[first..passed.max(first)].iter().filter(|it| is_move(it)).count();
        let current = beats[..passed].last().filter(|beat| is_move(beat) && beat.turn == turn);
        let is_last = step >= played.entries.len();
        let has_steps = |index: usize| {
            beats.get(index + 1).map_or(played.entries.len(), |next| next.after) > beats[index].after
        };
        let coming = (passed..beats.len()).find(|index| is_move(&beats[*index]) && has_steps(*index));
        let next = match (current, coming.map(|index| beats[index])) {
            _ if is_last && played.is_heros_move() => Next::Move(Who::Hero),
            _ if is_last => Next::Nobody,
            (Some(beat), _) if beats.get(passed).is_none_or(|next| next.after > step) => {
                Next::SameMove(beat.who)
            }
            (_, Some(beat)) if beat.turn == turn && moves[..begun].contains(&beat.who) => {
                Next::Again(beat.who)
            }
            (_, Some(beat)) => Next::Move(beat.who),
            (_, None) => Next::Nobody,
        };
        let purses = beats[first..end].iter().filter_map(Purse::of);
        let purses = purses.filter(|it| it.who != Who::Hero || played.scenario.has_hero()).collect();
        (first < end).then_some(Self { turn, moves, begun, is_in_move: current.is_some(), purses, next })
    }

    /// The hero's, and those of the monsters that have moved last or move soonest.
    pub fn chief_purses(&self, most: usize) -> Vec<Purse> {
        let from_now = self.moves[self.begun.saturating_sub(1)..].iter().copied();
        let everyone = self.purses.iter().map(|it| it.who);
        let mut chosen = Vec::new();
        for who in [Who::Hero].into_iter().chain(from_now).chain(everyone.clone()) {
            if chosen.len() < most && !chosen.contains(&who) && everyone.clone().any(|it| it == who) {
                chosen.push(who);
            }
        }
        self.purses.iter().rev().filter(|it| chosen.contains(&it.who)).copied().collect()
    }

    pub fn moves_begun_by(&self, who: Who) -> usize {
        self.moves[..self.begun].iter().filter(|it| **it == who).count()
    }
}

impl Purse {
    fn of(beat: &Beat) -> Option<Self> {
        let BeatKind::Gains { allowance, points, lost_to_load } = beat.kind else { return None };
        Some(Self { who: beat.who, allowance, gained: points, lost_to_load, left_over: beat.had })
    }

    pub fn points(self) -> i32 {
        self.gained + self.left_over
    }

    /// "2 moves".
    pub fn buys(self) -> String {
        match self.points() / MOVE_COST {
            0 => "no move".into(),
            moves => count(moves.unsigned_abs(), "move"),
        }
    }

    /// Where the points have come from.
    pub fn reason(self) -> String {
        let Allowance { sure, extra, times, out_of } = self.allowance;
        let when = format!("on {} in {out_of}", count(times.unsigned_abs(), "turn"));
        let luck = if self.gained + self.lost_to_load > sure {
            "This is one of them."
        } else {
            "This is not one of them."
        };
        let gives = match (sure, times) {
            (_, 0) => format!("{sure} points a turn."),
            (0, _) => format!("{extra} points {when}. {luck}"),
            _ => format!("{sure} points, and {extra} more {when}. {luck}"),
        };
        let mut reason = format!("Speed {} gives {gives}", self.allowance.speed());
        if self.lost_to_load > 0 {
            reason += &format!(" Your load takes {}.", self.lost_to_load);
        }
        if self.left_over > 0 {
            reason += &format!(" Last turn left {} over.", self.left_over);
        }
        reason
    }
}

impl Next {
    pub fn words(self, played: &PlayedFight) -> Option<String> {
        let names = &played.names;
        Some(capital(&match self {
            Self::SameMove(who) => format!("{} move goes on.", names.whose(who)),
            Self::Again(who) => format!("{} next, again in the same turn.", names.does(who, "move", "moves")),
            Self::Move(who) => format!("{} next.", names.does(who, "move", "moves")),
            Self::Nobody => return None,
        }))
    }
}
