//! Leaving the level alive.

use super::{Event, Fight, Gait, Notice, Outcome, Who};
use crate::{
    scenario::Condition,
    tables::{Flag, SpeciesId},
};

impl Fight {
    pub(super) fn depart(&mut self, index: usize) {
        let who = Who::Monster(index);
        if self.body(who).is_alive() && !self.is_over() {
            self.note(Event::Leaves { who });
            self.monsters[index].has_left = true;
            if self.hero.stuck_to == Some(index) {
                self.release_hero();
            }
            self.take_off_board(index);
        }
    }

    fn follows_hero(&self, index: usize) -> bool {
        let monster = &self.monsters[index];
        let stalks = monster.species.has(Flag::FollowsBetweenLevels) && !monster.body.is(Condition::Fleeing);
        (stalks || monster.is_tame() || monster.species.id == SpeciesId::WizardOfYendor)
            && self.are_adjacent(Who::Monster(index), Who::Hero)
            && !(monster.body.is_helpless() || monster.body.is(Condition::Trapped) || monster.eating > 0)
    }

    /// The hero leaves. If a hostile monster follows, the fight goes on, on ground of the same shape with no stairs.
    pub(super) fn leave_level(&mut self) {
        let (followers, others): (Vec<_>, Vec<_>) =
            self.living().into_iter().partition(|index| self.follows_hero(*index));
        if !followers.iter().any(|index| self.monsters[*index].is_hostile()) {
            self.note(Event::Leaves { who: Who::Hero });
            return self.end(Outcome::HeroLeft { doom: self.doom() });
        }
        self.record.was_followed = true;
        self.notice(Who::Hero, Notice::ChangesLevel);
        self.release_hero();
        for index in others {
            self.record.left_foes_behind |= self.monsters[index].is_hostile();
            self.monsters[index].has_left = true;
            self.take_off_board(index);
        }
        while !self.litter.is_empty() {
            self.take_litter(0);
        }
        for at in crate::grid::Square::floor().filter(|at| self.has_elbereth(*at)).collect::<Vec<_>>() {
            self.note(Event::Inscribed { at, legible: false });
        }
        (self.ground.stairs, self.engravings, self.revivals) = Default::default();
        for index in followers {
            self.notice(Who::Monster(index), Notice::Follows);
            self.put_beside_hero(index, Gait::Along);
        }
    }
}
