//! What lava does to whoever is in it.

use crate::{
    dice::Roll,
    fight::{Cause, DamageTerm, Fight, Gait, Mishap, MonsterId, Notice, Source, Who, effect::Remains},
    map::Terrain,
    scenario::Condition,
    tables::{Damage, Flag, Property, Slot},
};

impl Fight {
    /// For a hero who is over lava.
    #[cold]
    pub(super) fn burn_in_lava(&mut self) {
        let who = Who::Hero;
        let is_spared =
            self.is_airborne() || self.hero.engulfer().is_some() || self.hero.body.is(Condition::Sinking);
        if is_spared || self.is_over() || Terrain::Lava.admits(self.hero.shape()) {
            return;
        }
        self.notice(who, Notice::FallsIntoLava);
        self.burn_away_slime(who);
        let burns = self.pack().in_slot(Slot::Boots).is_some_and(|it| it.is_soft() && !it.erodeproof);
        if let Some(boots) = self.pack().place_of(Slot::Boots).filter(|_| burns) {
            self.lose_item(who, boots, Mishap::Destroyed);
        }
        match (self.hero.has(Property::FireResistance), self.hero.has(Property::WaterWalking)) {
            (true, true) => {}
            (true, false) => {
                let turns = 11 + self.dice.die(4);
                self.hero.tugs_left = 3 + self.dice.die(4);
                self.afflict(who, Condition::Trapped, None);
                self.afflict(who, Condition::Sinking, Some(turns));
            }
            (false, true) => {
                let damage = self.roll_damage(Roll::new(6, 6));
                self.hurt(who, Source::Lava, damage);
            }
            (false, false) => {
                self.kill_hero(Cause::Lava);
                if let Some(at) = self.random_square_for(who) {
                    self.move_to(who, at, Gait::Teleport);
                }
            }
        }
        self.destroy_items(who, Damage::Fire, 21, |_| (1, 1));
    }

    /// For a monster that is over lava. One that survives it scrambles out.
    #[cold]
    pub(super) fn burn_monster_in_lava(&mut self, id: MonsterId, by: Option<Who>) {
        let who = Who::Monster(id);
        if Terrain::Lava.admits(self.shape(who)) {
            return;
        }
        self.notice(who, Notice::FallsIntoLava);
        if self.has(who, Property::FireResistance) {
            self.harm(by, who, Source::Lava, self.fixed_damage(DamageTerm::Fixed, 1));
        } else if !self.shape(who).has(Flag::Teleports) || self.bars_teleport(who) {
            self.kill_monster(by, id, Remains::Nothing);
        }
        self.teleport_within_sight(who);
    }
}
