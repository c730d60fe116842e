//! Monsters that gain levels, and grow up.

use crate::{
    fight::{Fight, MonsterId, Who},
    formula::monster_growth::{self, MOST_HIT_POINTS},
};

impl Fight {
    /// From a potion.
    pub(in crate::fight) fn gain_level(&mut self, id: MonsterId) {
        let (who, gain) = (Who::Monster(id), self.dice.die(8));
        self.set_health(who, self.body(who).hp() + gain, self.body(who).max_hp() + gain);
        let level = self.level(who).saturating_add(1);
        self.set_monster_level(id, level);
        let adult = self.shape(who).grows_into.and_then(|species_id| self.version.bestiary().get(species_id));
        if let Some(adult) = adult.filter(|adult| level >= adult.base_level) {
            self.reshape(id, adult);
        }
    }

    /// A monster that kills another gains hit points, and with enough of them a level.
    pub(in crate::fight) fn grow(&mut self, id: MonsterId, victim_level: u8) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let (species, level, hp, max_hp) =
            (*monster.species(), monster.level(), monster.body.hp(), monster.body.max_hp());
        if hp == 0 {
            return;
        }
        let full = monster_growth::hp_limit(&species, level, max_hp);
        let gain = self.dice.die(i32::from(victim_level) + 1).min(full + 1 - max_hp).max(0);
        let hp = hp + if gain > 1 { self.dice.below(gain) } else { 0 };
        if max_hp + gain <= full {
            return self.set_health(who, hp, max_hp + gain);
        }
        let (rises, adult) = monster_growth::rise(self.version.bestiary(), &species, level);
        let excess = i32::from(!rises && max_hp + gain == full + 1);
        self.set_health(who, hp, (max_hp + gain - excess).min(MOST_HIT_POINTS));
        if rises {
            self.set_monster_level(id, level.saturating_add(1));
        }
        if let Some(adult) = adult {
            self.reshape(id, adult);
        }
    }
}
