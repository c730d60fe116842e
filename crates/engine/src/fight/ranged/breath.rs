//! Breath and spit, which a monster uses only on a hero who is out of its reach.

use super::{BOLT_LIMIT, Origin, Ray};
use crate::{
    fight::{CastSpell, Event, Fight, MonsterId, Who},
    game::Quirk,
    map::Direction,
    scenario::Item,
    tables::{
        Attack,
        Damage::{self, *},
        ItemId, Property,
    },
};

pub(in crate::fight) const BREATHS: [Damage; 8] =
    [MagicMissile, Fire, Cold, Sleep, Disintegration, Shock, PoisonStrength, Acid];

impl Fight {
    /// True if it counts as a hit, which may wake the hero. It mostly does, even with no breath.
    #[inline(never)]
    pub(in crate::fight) fn breathe(&mut self, id: MonsterId, attack: Attack) -> bool {
        let who = Who::Monster(id);
        let Some(way) = self.line_of_fire(id) else { return true };
        if self.is_cancelled(who) {
            return false;
        }
        let attack = self.choose_breath(attack);
        let monster = &self.monsters[id];
        let is_in_vain = monster.knows_hero_resists(attack.damage)
            || monster.seen_resistances.contains(Property::Reflection);
        if is_in_vain || monster.cooldown > 0 || !BREATHS.contains(&attack.damage) || self.dice.one_in(3) {
            return is_in_vain || !self.quirk(Quirk::WithheldBreathIsNoHit);
        }
        self.send_breath(id, attack, way);
        if self.dice.one_in(3) {
            let (least, spread) = if self.quirk(Quirk::BreathReturnsSooner) { (8, 18) } else { (10, 20) };
            self.monsters[id].cooldown = least + self.dice.below(spread);
        }
        if attack.damage == Sleep && !self.hero.has(Property::SleepResistance) {
            self.monsters[id].cooldown += self.dice.die(20);
        }
        true
    }

    pub(super) fn choose_breath(&mut self, mut attack: Attack) -> Attack {
        if attack.damage == RandomBreath {
            attack.damage = BREATHS[self.dice.below(BREATHS.len() as i32) as usize];
        }
        attack
    }

    pub(super) fn send_breath(&mut self, id: MonsterId, attack: Attack, way: Direction) {
        let who = Who::Monster(id);
        if BREATHS.contains(&attack.damage) {
            self.note(Event::Breathes { who, attack });
            self.send_ray(Ray::new(who, attack.damage, attack.roll.dice, Origin::Breath), way);
        }
    }

    #[inline(never)]
    pub(in crate::fight) fn spit(&mut self, id: MonsterId, attack: Attack) {
        if let Some(way) = self.line_of_fire(id).filter(|_| !self.is_cancelled(Who::Monster(id))) {
            self.spits_along(id, attack, way, self.believed_distance(id));
        }
    }

    /// The further off its target is, the likelier it is to spit. True if it does.
    pub(super) fn spits_along(
        &mut self,
        id: MonsterId,
        attack: Attack,
        way: Direction,
        distance: u8,
    ) -> bool {
        let (who, attack) = (Who::Monster(id), attack.as_played());
        let venom =
            self.item_type(if attack.damage == Blind { ItemId::BlindingVenom } else { ItemId::AcidVenom });
        let Some(venom) = venom.filter(|_| self.dice.one_in((BOLT_LIMIT - distance).into())) else {
            return false;
        };
        self.note(Event::Breathes { who, attack });
        self.launch_missile(id, Item::new(venom), way, distance);
        true
    }

    /// A spell of fire, cold or magic missiles is a ray at a distance. The two spell lists have none.
    #[inline(never)]
    pub(in crate::fight) fn cast_ray(&mut self, id: MonsterId, attack: Attack) {
        let who = Who::Monster(id);
        let is_able = BREATHS.contains(&attack.damage)
            && !self.is_cancelled(who)
            && !self.monsters[id].knows_hero_resists(attack.damage);
        if let Some(way) = self.line_of_fire(id).filter(|_| is_able && self.dice.chance(2, 3)) {
            self.note(Event::Casts { who, spell: CastSpell::Elemental, percent: 100, works: true });
            self.send_ray(Ray::new(who, attack.damage, attack.roll.dice, Origin::Wand), way);
        }
    }
}
