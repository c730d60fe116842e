//! What a monster does with one move.

use super::walking::MoveResult;
use crate::{
    fight::{Event, Fight, MonsterId, Notice, Source, Who},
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
        let who = Who::Monster(id);
        if self.has_routine_start(id) {
            self.wipe_engraving(self.monsters[id].body.at(), 1);
        } else if !self.comes_to_act(id) {
            return;
        }
        let body = &self.monsters[id].body;
        if body.is(Condition::Fleeing) && body.timer(Condition::Fleeing) == 0 && body.hp() == body.max_hp() {
            self.cure_by_chance(who, Condition::Fleeing, 25);
        }
        self.guess_where_hero_is(id);
        if self.monsters[id].species().is_covetous() {
            self.pursue_prize(id);
            if !self.body(who).is_alive() {
                return;
            }
        }
        let is_scared = self.takes_fright(id);
        if !self.uses_item_on_itself(id) {
            self.move_or_attack(id, is_scared);
        }
    }

    /// It moves, or attacks, or moves and then attacks from a distance.
    fn move_or_attack(&mut self, id: MonsterId, mut is_scared: bool) {
        let monster = &self.monsters[id];
        if !monster.body.is_alive() {
            return;
        }
        if monster.species().is_mind_flayer() && self.dice.one_in(20) {
            self.blast_minds(id);
        } else if self.quirk(Quirk::SomeMonstersHaveOwnWays) && self.follows_own_ways(id) {
            return;
        }
        let monster = &self.monsters[id];
        let Some(belief) = monster.belief else { return };
        if monster.checks_weapon
            && monster.body.at().distance_squared(belief) <= 8
            && (monster.is_hostile() || self.hero.has(Property::Conflict))
            && (!monster.body.is(Condition::Trapped) || monster.reaches(belief))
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
            is_scared =
                self.floor.has_hazards() && self.body(Who::Monster(id)).is_alive() && self.takes_fright(id);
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
        if matches!(step, MoveResult::Stayed | MoveResult::Cornered)
            && self.monsters[id].species().id == SpeciesId::LongWorm
            && self.would_attack_hero(id)
        {
            self.bite_for_tail(id);
        }
    }

    /// True if it spends time on taking up its best melee weapon.
    #[inline(never)]
    pub(in crate::fight) fn draw_weapon(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let opponent =
            if self.pack().weapon.is_some() { kit::Opponent::Armed } else { kit::Opponent::Unarmed };
        if !monster.attacks_by(AttackKind::Weapon) {
            return false;
        }
        let best = self.monsters[id].better_weapon(self.version, opponent);
        self.monster_wields(id, best)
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
