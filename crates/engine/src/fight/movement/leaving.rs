//! Leaving the fight alive.

use crate::{
    dice::Roll,
    fight::{Event, Fight, Gait, MonsterId, Notice, Outcome, Source, Who},
    formula::generation::DEPTHS,
    game::Quirk,
    map::{Feature, Terrain},
    scenario::Condition,
    tables::{Flag, SpeciesId},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fight) enum Exit {
    Stairs,
    Hole,
    /// To another level, by a scroll or a potion.
    Magic,
    /// To another part of this one.
    Teleport,
}

impl Fight {
    pub(in crate::fight) fn monster_leaves(&mut self, id: MonsterId) {
        let who = Who::Monster(id);
        if self.body(who).is_alive() && !self.is_over() {
            self.note(Event::Leaves { who });
            self.monsters[id].has_left = true;
            if self.hero.stuck_to() == Some(id) {
                self.release_hero();
            }
            self.take_off_board(id);
        }
    }

    fn follows_hero(&self, id: MonsterId, exit: Exit) -> bool {
        let monster = &self.monsters[id];
        if monster.body.is_helpless() {
            return false;
        }
        if exit == Exit::Teleport {
            return monster.is_hostile() && monster.species().is_covetous();
        }
        let stalks =
            monster.species().has(Flag::FollowsBetweenLevels) && !monster.body.is(Condition::Fleeing);
        let is_relentless = monster.species().id == SpeciesId::WizardOfYendor
            || (monster.species().id == SpeciesId::Shopkeeper && monster.is_hostile());
        (stalks || monster.is_tame() || is_relentless)
            && monster.reaches(self.hero.body.at())
            && !(monster.body.is(Condition::Trapped) || monster.eating > 0)
    }

    /// The hero leaves. If a hostile monster follows, or the hero has a cure still to try, the fight goes on, on the
    /// same map made bare.
    pub(in crate::fight) fn hero_leaves(&mut self, exit: Exit) {
        let (followers, others): (Vec<_>, Vec<_>) =
            self.living().into_iter().partition(|id| self.follows_hero(*id, exit));
        self.cure(Who::Hero, Condition::Trapped);
        if exit == Exit::Hole {
            self.fall_in();
        }
        if exit == Exit::Hole && self.quirk(Quirk::FallsHurt) && !self.is_over() {
            self.hurt_hero_physically(Source::Fall, Roll::new(1, 6));
        }
        let is_followed = followers.iter().any(|id| self.monsters[*id].is_hostile());
        if self.is_over() || !(is_followed || self.is_still_in_peril()) {
            self.note(Event::Leaves { who: Who::Hero });
            return self.end(Outcome::HeroLeft { doom: self.doom() });
        }
        self.record.was_followed |= is_followed;
        self.release_hero();
        if is_followed && exit != Exit::Teleport {
            self.notice(Who::Hero, Notice::ChangesLevel);
        }
        for id in others {
            self.record.left_foes_behind |= self.monsters[id].is_hostile();
            self.notice(Who::Monster(id), Notice::IsLeftBehind);
            self.monster_leaves(id);
        }
        self.clear_ground();
        if exit == Exit::Hole {
            self.depth = self.depth.saturating_add(1).min(*DEPTHS.end());
        }
        if let Some(square) = (exit != Exit::Stairs).then(|| self.random_square_for(Who::Hero)).flatten() {
            self.move_to(Who::Hero, square, Gait::Leap);
        }
        self.hero.tracks.clear();
        self.bring_along(&followers.into_iter().rev().collect::<Vec<_>>());
    }

    /// Places the followers, oldest first. One may come down on the hero's own square, and half the time it is then the
    /// hero who gives way.
    fn bring_along(&mut self, followers: &[MonsterId]) {
        let landing = self.hero.body.at();
        let usurper = followers
            .iter()
            .copied()
            .find(|id| self.dice.one_in(if self.monsters[*id].is_tame() { 10 } else { 2 }));
        for id in followers.iter().copied() {
            self.notice(Who::Monster(id), Notice::Follows);
            (self.monsters[id].belief, self.monsters[id].track) = (Some(landing), [None; 4]);
        }
        let others = followers.iter().copied().filter(|id| Some(*id) != usurper);
        others.for_each(|id| self.put_beside_hero(id, Gait::Along));
        let Some(usurper) = usurper else { return };
        match self.free_square_near(landing).filter(|it| it.touches(landing) && self.dice.one_in(2)) {
            Some(aside) => {
                self.move_to(Who::Hero, aside, Gait::Along);
                self.move_to(Who::Monster(usurper), landing, Gait::Along);
            }
            None => self.put_beside_hero(usurper, Gait::Along),
        }
    }

    fn clear_ground(&mut self) {
        while !self.floor_items.is_empty() {
            self.take_floor_item(0);
        }
        self.clear_clouds();
        let bare = self.ground.bare();
        for at in bare.bounds().squares() {
            self.erase_engraving(at);
            if matches!(bare.terrain(at), Terrain::UpStairs | Terrain::DownStairs) {
                self.alter_ground(at, Feature::Floor);
            } else if (self.ground.terrain(at), self.ground.trap_at(at)) != (bare.terrain(at), None) {
                self.alter_ground(at, if bare.is_water(at) { Feature::Water } else { Feature::Bare });
            }
        }
        (self.ground, self.revivals) = (self.ground.bare(), Vec::new());
    }
}
