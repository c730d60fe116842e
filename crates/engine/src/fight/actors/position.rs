//! Putting someone on a square or taking them off it, so that the floor's index stays right.

use crate::{
    fight::{Event, Fight, Gait, MonsterId, Who},
    game::Quirk,
    map::Pos,
    scenario::Condition,
    tables::{ItemId, SpeciesId},
};

impl Fight {
    /// Changes the square, and nothing that comes of arriving there. `move_to` does both.
    #[inline(always)]
    pub(in crate::fight) fn place(&mut self, who: Who, to: Pos, gait: Gait) {
        self.note_with(|_| Event::Moves { who, to, gait });
        let from = std::mem::replace(&mut self.body_mut(who).at, to);
        let Who::Monster(id) = who else { return self.leave_tracks(from, gait) };
        self.floor.leave(from, id);
        self.floor.set(to, Some(id));
        if self.monsters[id].species.id == SpeciesId::LongWorm {
            self.drag_tail(id, from, gait);
        }
        if gait != Gait::Walk {
            self.cure(who, Condition::Hidden);
        }
    }

    fn leave_tracks(&mut self, from: Pos, gait: Gait) {
        self.hero.came_from = from;
        // The game notes where the hero is once a turn, so a fast one leaves gaps.
        let is_first_step = self.hero.tracks.last().is_none_or(|(_, turn)| *turn != self.turn);
        let is_stealthy =
            || self.quirk(Quirk::StealthLeavesNoTracks) && self.pack().wears(ItemId::RingOfStealth);
        if is_first_step && !is_stealthy() {
            self.hero.tracks.push((from, self.turn));
        }
        self.hero.walked_on_turn = Some(self.turn);
        if gait != Gait::Walk && !self.quirk(Quirk::MonstersFollowOldTracks) {
            self.hero.tracks.clear();
        }
    }

    /// Puts the newest monster on the floor.
    #[inline(always)]
    pub(in crate::fight) fn admit(&mut self, id: MonsterId) {
        let monster = &mut self.monsters[id];
        monster.is_unsuspected = monster.body.is(Condition::Hidden);
        self.floor.set(monster.body.at, Some(id));
        self.has_had_foe |= monster.is_hostile();
        self.announce(Who::Monster(id));
    }

    /// For a monster that has died or left.
    #[inline(always)]
    pub(in crate::fight) fn take_off_board(&mut self, id: MonsterId) {
        let who = Who::Monster(id);
        self.set_health(who, 0, self.body(who).max_hp);
        if self.has_tail(id) {
            self.coil_tail(id, 0);
        }
        self.floor.set(self.body(who).at, None);
    }
}
