//! What a monster does with one move.

use super::walking::MoveResult;
use crate::{
    fight::{DamageTerm, Event, Fight, MonsterId, Notice, Source, Who},
    formula::chances,
    game::Quirk,
    kit,
    map::Pos,
    scenario::{Condition, Item},
    tables::{AttackKind, Class, Flag, Property, SpeciesId},
};

/// The square of the distance within which a monster attacks from a distance.
pub(in crate::fight) const RANGE_SQUARED: i32 = 64;

impl Fight {
    pub(in crate::fight) fn move_monster(&mut self, id: MonsterId) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        if monster.species().class == Class::SeaMonster && !self.ground.is_water(monster.body.at()) {
            self.suffer_out_of_water(id);
        }
        if self.ground.has_pool() {
            self.soak_monster(id, None);
            if !self.body(who).is_alive() {
                return;
            }
        }
        if !self.hero.is_present() {
            return self.brawl(id);
        }
        let monster = &self.monsters[id];
        let may_hide = monster.species().has(Flag::Hides) || monster.species().class == Class::SeaMonster;
        if (monster.means_to_dress && self.dresses_at_leisure(id)) || (may_hide && self.tries_to_hide(id)) {
            return;
        }
        if self.monsters[id].is_disguised || self.fights_by_conflict(id) {
            return;
        }
        let is_ailing = !self.body(who).conditions().is_empty();
        if is_ailing && (self.body(who).is(Condition::Immobile) || !self.is_or_comes_awake(id)) {
            return;
        }
        self.wipe_engraving(self.monsters[id].body.at(), 1);
        if is_ailing {
            self.shake_off_daze(who);
            let monster = &self.monsters[id];
            let can_blink =
                monster.species().has(Flag::Teleports) && monster.species().id != SpeciesId::WizardOfYendor;
            if monster.body.is(Condition::Fleeing)
                && can_blink
                && !self.bars_teleport(who)
                && self.dice.one_in(40)
            {
                return self.teleport(who);
            }
        }
        self.react_to_hero(id);
        let monster = &self.monsters[id];
        if !monster.body.is_alive() {
            return;
        }
        if monster.body.timer(Condition::Fleeing) == 0 && monster.body.hp() == monster.body.max_hp() {
            self.shake_off(who, Condition::Fleeing, 25);
        }
        self.guess_where_hero_is(id);
        if self.monsters[id].species().is_covetous() {
            self.pursue_prize(id);
            if !self.body(who).is_alive() {
                return;
            }
        }
        let is_scared = self.takes_fright(id);
        if !self.uses_item_on_itself(id) && self.body(who).is_alive() {
            self.move_or_attack(id, is_scared);
        }
    }

    /// It moves, or attacks, or moves and then attacks from a distance.
    fn move_or_attack(&mut self, id: MonsterId, mut is_scared: bool) {
        if self.monsters[id].species().is_mind_flayer() && self.dice.one_in(20) {
            self.blast_minds(id);
        }
        let monster = &self.monsters[id];
        let Some(belief) = monster.belief else { return };
        let wants_to_attack = monster.is_hostile() || self.hero.has(Property::Conflict);
        let is_trapped_out_of_reach = monster.body.is(Condition::Trapped) && !monster.reaches(belief);
        if wants_to_attack
            && monster.checks_weapon
            && monster.body.at().distance_squared(belief) <= 8
            && !is_trapped_out_of_reach
            && self.draw_weapon(id)
        {
            return;
        }
        let mut step = MoveResult::Stayed;
        if is_scared || self.would_rather_walk(id, belief) {
            let has_cast = self.casts_on_the_move(id);
            step = if has_cast && self.quirk(Quirk::SpellsTakeTheMove) {
                MoveResult::Spent
            } else {
                self.walk(id)
            };
            is_scared = self.body(Who::Monster(id)).is_alive() && self.takes_fright(id);
        }
        let monster = &self.monsters[id];
        let Some(belief) = monster.belief.filter(|_| monster.body.is_alive()) else { return };
        let attacks = match step {
            MoveResult::Stayed => !is_scared,
            MoveResult::Cornered => !is_scared || self.quirk(Quirk::CorneredMonstersStrike),
            // Only an attack from a distance, or on a hero who is carried along, can follow a step.
            MoveResult::Taken => self.hero.engulfer() == Some(id) || !monster.reaches(belief),
            MoveResult::Spent => false,
        };
        if attacks
            && monster.body.at().distance_squared(belief) <= RANGE_SQUARED
            && self.would_attack_hero(id)
        {
            self.monster_attacks(id);
        }
        let is_worm = self.monsters[id].species().id == SpeciesId::LongWorm;
        if is_worm && matches!(step, MoveResult::Stayed | MoveResult::Cornered) && self.would_attack_hero(id)
        {
            self.bite_for_tail(id);
        }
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

    /// True if it spends time on taking up its best melee weapon.
    #[inline(never)]
    pub(in crate::fight) fn draw_weapon(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let opponent =
            if self.pack().weapon.is_some() { kit::Opponent::Armed } else { kit::Opponent::Unarmed };
        let best = (!monster.gear().carried.is_empty())
            .then(|| kit::choose_weapon(self.version, monster.species(), monster.gear(), opponent));
        monster.attacks_by(AttackKind::Weapon) && self.monster_wields(id, best.flatten())
    }

    /// True if that takes time. It tries once to put a cursed weapon away, and never again.
    pub(in crate::fight) fn monster_wields(&mut self, id: MonsterId, wanted: Option<Item>) -> bool {
        let (who, monster) = (Who::Monster(id), &mut self.monsters[id]);
        if monster.knows_weapon_is_welded && monster.gear().weapon.is_some() {
            return false;
        }
        monster.checks_weapon = true;
        let gear = monster.gear();
        let is_change = |item: &Item| gear.weapon.is_none_or(|old| old.kind.id != item.kind.id);
        let Some(position) =
            wanted.filter(is_change).and_then(|wanted| gear.carried.iter().position(|item| *item == wanted))
        else {
            return false;
        };
        if gear.weapon.is_some_and(|weapon| weapon.is_cursed()) {
            (monster.checks_weapon, monster.knows_weapon_is_welded) = (false, true);
            self.notice(who, Notice::WeaponIsWelded);
            return true;
        }
        let item = self.change_gear(who, |gear| {
            let item = gear.carried.remove(position);
            gear.carried.extend(gear.weapon.replace(item));
            item
        });
        self.note(Event::Wields { who, item });
        true
    }

    /// A mind flayer's blast always finds a hero who senses it by telepathy.
    #[cold]
    fn blast_minds(&mut self, id: MonsterId) {
        if self.monsters[id].body.at().distance_squared(self.hero.body.at()) > RANGE_SQUARED
            || !self.would_attack_hero(id)
        {
            return;
        }
        let is_telepathic = self.hero.has(Property::Telepathy);
        if self.is_telepathy_active()
            || (is_telepathic && self.dice.one_in(2))
            || self.dice.one_in(chances::MIND_BLAST_ONE_IN)
        {
            self.notice(Who::Monster(id), Notice::BlastsMinds);
            let mut damage = self.roll_damage(chances::MIND_BLAST_DAMAGE);
            self.halve_by(Property::HalfSpellDamage, &mut damage);
            self.hurt(Who::Hero, Source::MindBlast, damage);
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
    fn cure_by_chance(&mut self, who: Who, condition: Condition, one_in: i32) {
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

    fn would_rather_walk(&mut self, id: MonsterId, belief: Pos) -> bool {
        if !self.monsters[id].reaches(belief) {
            return true;
        }
        let has_gold = |who| self.gear(who).gold() > 0;
        let is_leprechaun = self.monsters[id].species().class == Class::Leprechaun;
        let (sees_no_gain, is_rich) =
            (is_leprechaun && !has_gold(Who::Hero), is_leprechaun && has_gold(Who::Monster(id)));
        let is_stirred = self.is_open_to_conflict(id);
        let (monster, dice) = (&self.monsters[id], &mut self.dice);
        let body = &monster.body;
        !monster.is_hostile()
            || is_stirred
            || !body.conditions().is_disjoint(Condition::Fleeing | Condition::Confused | Condition::Stunned)
            || (body.is(Condition::Invisible) && dice.one_in(3))
            || (sees_no_gain && (is_rich || dice.one_in(2)))
            || (monster.species().has(Flag::Wanders) && dice.one_in(4))
            || (body.is(Condition::Blind) && dice.one_in(4))
    }
}
