//! How a monster's move begins: whatever may keep it from acting, and what it shakes off.

use crate::{
    fight::{DamageTerm, Fight, MonsterId, Notice, Source, Who},
    game::Quirk,
    scenario::Condition,
    tables::{Class, Flag, Property, SpeciesId},
};

impl Fight {
    /// Whether `comes_to_act` would only wipe what is written under it, as for most moves.
    pub(in crate::fight) fn has_routine_start(&self, id: MonsterId) -> bool {
        use Condition::*;
        let monster = &self.monsters[id];
        let species = monster.species();
        monster.body.conditions().is_disjoint(Immobile | Asleep | Confused | Stunned)
            && species.flags.is_disjoint(Flag::Hides | Flag::Teleports)
            && species.class != Class::SeaMonster
            && !matches!(species.id, SpeciesId::Medusa | SpeciesId::Shrieker)
            && !(monster.means_to_dress || monster.is_disguised)
            && self.hero.is_present()
            && !(self.hero.has(Property::Conflict) || self.ground.has_pool())
    }

    /// All that comes before it looks for the hero. False if that takes its move, or its life.
    #[inline(never)]
    pub(in crate::fight) fn comes_to_act(&mut self, id: MonsterId) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        if monster.species().class == Class::SeaMonster && !self.ground.is_water(monster.body.at()) {
            self.suffer_out_of_water(id);
        }
        if self.ground.has_pool() {
            self.soak_monster(id, None);
            if !self.body(who).is_alive() {
                return false;
            }
        }
        if !self.hero.is_present() {
            self.brawl(id);
            return false;
        }
        let monster = &self.monsters[id];
        let may_hide = monster.species().has(Flag::Hides) || monster.species().class == Class::SeaMonster;
        if (monster.means_to_dress && self.dresses_at_leisure(id))
            || (may_hide && self.tries_to_hide(id))
            || self.monsters[id].is_disguised
            || self.fights_by_conflict(id)
            || self.body(who).is(Condition::Immobile)
            || !self.is_or_comes_awake(id)
        {
            return false;
        }
        self.wipe_engraving(self.monsters[id].body.at(), 1);
        self.shake_off_daze(who);
        let monster = &self.monsters[id];
        let can_blink =
            monster.species().has(Flag::Teleports) && monster.species().id != SpeciesId::WizardOfYendor;
        if monster.body.is(Condition::Fleeing)
            && can_blink
            && !self.bars_teleport(who)
            && self.dice.one_in(40)
        {
            self.teleport(who);
            return false;
        }
        self.react_to_hero(id);
        self.body(who).is_alive()
    }

    /// What it does at the sight of the hero, which takes no part of its move.
    fn react_to_hero(&mut self, id: MonsterId) {
        let who = Who::Monster(id);
        match self.monsters[id].species().id {
            SpeciesId::Medusa if self.is_in_sight(id) => self.medusa_gazes(id),
            SpeciesId::Shrieker if self.are_adjacent(who, Who::Hero) => {
                self.notice(who, Notice::Shrieks);
                if self.dice.one_in(10) {
                    self.answer_shriek();
                }
                self.aggravate();
            }
            _ => {}
        }
    }

    #[inline(always)]
    pub(super) fn shake_off_daze(&mut self, who: Who) {
        self.shake_off(who, Condition::Confused, 50);
        self.shake_off(who, Condition::Stunned, 10);
    }

    #[inline(always)]
    fn shake_off(&mut self, who: Who, condition: Condition, one_in: i32) {
        if self.body(who).is(condition) {
            self.cure_by_chance(who, condition, one_in);
        }
    }

    #[cold]
    pub(super) fn cure_by_chance(&mut self, who: Who, condition: Condition, one_in: i32) {
        if self.dice.one_in(one_in) {
            self.cure(who, condition);
        }
    }

    /// Out of water, a sea monster weakens and panics.
    #[cold]
    fn suffer_out_of_water(&mut self, id: MonsterId) {
        let hp = self.monsters[id].body.hp();
        if hp > 1 && (!self.quirk(Quirk::StrandedFishLinger) || self.dice.below(hp) > self.dice.below(8)) {
            self.hurt(Who::Monster(id), Source::DryLand, self.fixed_damage(DamageTerm::Fixed, 1));
        }
        self.frighten(id, Some(2));
    }
}
