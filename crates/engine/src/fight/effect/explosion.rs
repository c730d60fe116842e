//! Monsters that blow up.

use crate::{
    combat_rules::Quirk,
    fight::{DamageTerm, Event, Fight, Source, Who},
    scenario::Condition,
    tables::{Attack, Attribute, Damage},
};

impl Fight {
    /// A light or a sphere gives its life to attack.
    pub(in crate::fight) fn explode(&mut self, index: usize, attack: Attack, found_hero: bool) {
        if self.monsters[index].body.is(Condition::Cancelled) {
            return;
        }
        self.note(Event::Explodes { by: Who::Monster(index) });
        self.kill_monster(index, false);
        let is_blast = self.quirk(Quirk::SpheresBlast);
        match attack.damage {
            Damage::Blind | Damage::Hallucinate if found_hero && self.hero.can_see() => {
                let turns = self.dice.roll(attack.roll);
                self.prolong(
                    if attack.damage == Damage::Blind { Condition::Blind } else { Condition::Hallucinating },
                    turns,
                );
            }
            Damage::Blind | Damage::Hallucinate => {}
            _ if is_blast || found_hero => self.blast_hero(index, attack, !is_blast),
            _ => {}
        }
    }

    /// A gas spore explodes as it dies.
    pub(in crate::fight) fn burst(&mut self, index: usize, attack: Attack) {
        self.note(Event::Explodes { by: Who::Monster(index) });
        self.blast_hero(index, attack, false);
    }

    fn blast_hero(&mut self, index: usize, attack: Attack, can_duck: bool) {
        let monster = &self.monsters[index];
        let roll = attack.roll_at(monster.species.base_level);
        if monster.body.at.moves_to(self.hero.body.at) > 1 || self.resists(attack.damage) {
            return;
        }
        let mut damage = self.roll_damage(roll);
        if can_duck && self.dice.chance(self.hero.character.attribute(Attribute::Dexterity) - 1, 20) {
            damage.set(DamageTerm::Ducked, (damage.total() + 1) / 2);
        }
        if attack.damage == Damage::Physical {
            self.halve_if_physical_is_halved(&mut damage);
        }
        self.harm(Who::Hero, Source::Blast, damage);
    }
}
