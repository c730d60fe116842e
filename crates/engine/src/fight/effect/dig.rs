//! Digging by wand or spell: down through the floor, or out of a monster.

use crate::{
    dice::Roll,
    fight::{Feeling, Fight, Source, Who, movement::Exit},
    game::Quirk,
    map::Feature,
    scenario::Condition,
    tables::Generation,
};

impl Fight {
    pub(in crate::fight) fn dig_down(&mut self) {
        let (who, here) = (Who::Hero, self.hero.body.at());
        if self.hero.engulfer().is_some() {
            return self.dig_sideways();
        }
        if self.ground.stairs == Some(here) {
            self.feel(Feeling::LoosensRock);
            let is_helmed = self.wears_hard_helmet(Who::Hero);
            return self.hurt_hero_physically(Source::Stones, Roll::new(1, if is_helmed { 2 } else { 6 }));
        }
        self.erase_engraving(here);
        let pools = here.around(1).filter(|it| self.ground.is_water(*it)).count() as i32 / 3;
        if self.ground.is_water(here)
            || self.hero.body.is(Condition::Sinking)
            || self.dice.chance(pools, pools + 1)
        {
            return self.feel(Feeling::HoleFloods);
        }
        if self.surroundings.hard_floor {
            self.feel(Feeling::DigsPit);
            self.alter_ground(here, Feature::Pit);
            if !self.is_airborne() {
                self.afflict(who, Condition::Trapped, None);
                self.hero.tugs_left = 1 + self.dice.die(4);
            }
        } else if self.is_airborne() || self.hero.stuck_to().is_some() {
            self.feel(Feeling::HangsOverHole);
        } else {
            self.feel(Feeling::FallsThrough);
            self.hero_leaves(Exit::Hole);
        }
    }

    /// The walls of the ground do not give, but those of a solid engulfer do.
    pub(in crate::fight) fn dig_sideways(&mut self) {
        let Some(id) = self.hero.engulfer().filter(|it| !self.monsters[*it].species().is_whirly()) else {
            return self.feel(Feeling::NoBearing);
        };
        let monster = &self.monsters[id];
        let is_tough = monster.species().is(Generation::Unique) && self.quirk(Quirk::UniquesWithstandDigging);
        let hp = if is_tough { (monster.body.hp() + 1) / 2 } else { 1 };
        self.set_health(Who::Monster(id), hp, monster.body.max_hp());
        self.release_hero();
    }
}
