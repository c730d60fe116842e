//! Pits and bear traps.

use super::{Fight, Notice, Source, Who};
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    grid::{Direction, Square},
    scenario::{Condition, Trap},
    tables::{Flag, ItemId, Property, Size},
};

impl Fight {
    pub(super) fn is_caught_by_trap_at(&self, who: Who, at: Square) -> bool {
        let Some(trap) = self.ground.trap_at(at) else { return false };
        let species = self.shape(who);
        let slips_out = match trap {
            Trap::Pit => species.has(Flag::Clings),
            Trap::BearTrap => {
                species.size <= Size::Small
                    || species.is_whirly()
                    || !species.flags.is_disjoint(Flag::Amorphous | Flag::Unsolid)
            }
        };
        !slips_out && !self.has(who, Property::Flying) && !self.has(who, Property::Levitation)
    }

    /// A monster keeps off a trap that has caught it before.
    pub(super) fn shuns_trap(&self, index: usize, at: Square) -> bool {
        let monster = &self.monsters[index];
        monster.knows_trap
            && !monster.is_tame()
            && !monster.body.is(Condition::Confused)
            && self.is_caught_by_trap_at(Who::Monster(index), at)
    }

    /// For whoever has just come onto a square. Knowing of the trap helps to escape it.
    #[cold]
    pub(super) fn spring_trap(&mut self, who: Who) {
        let at = self.body(who).at;
        let Some(trap) = self.ground.trap_at(at).filter(|_| self.is_caught_by_trap_at(who, at)) else {
            return;
        };
        let escapes = match who {
            Who::Hero => self.dice.one_in(5),
            Who::Monster(index) => {
                std::mem::replace(&mut self.monsters[index].knows_trap, true) && self.dice.chance(3, 4)
            }
        };
        if escapes {
            return self.notice(who, Notice::EscapesTrap);
        }
        self.notice(who, if trap == Trap::Pit { Notice::FallsIntoPit } else { Notice::StepsIntoBearTrap });
        if trap == Trap::BearTrap || !self.shape(who).has(Flag::PassesWalls) {
            self.afflict(who, Condition::Trapped, None);
        }
        if who == Who::Hero {
            self.hero.tugs_left = if trap == Trap::Pit { 1 + self.dice.die(6) } else { 3 + self.dice.die(4) };
        }
        let is_shod = self.quirk(Quirk::IronShoesFoilBearTraps) && self.gear(who).wears(ItemId::IronShoes);
        let roll = match trap {
            Trap::Pit => Roll::new(1, 6),
            Trap::BearTrap if self.quirk(Quirk::BearTrapsBite) && !is_shod => Roll::new(2, 4),
            Trap::BearTrap => return,
        };
        let mut damage = self.roll_damage(roll);
        self.soften_mishap(who, &mut damage);
        self.hurt(who, Source::Trap, damage);
    }

    /// Each try of a monster's has 1 chance in 40.
    #[cold]
    pub(super) fn escapes_trap(&mut self, index: usize) -> bool {
        let monster = &self.monsters[index];
        let steps_out = self.quirk(Quirk::HugeMonstersStepOutOfPits)
            && monster.species.size >= Size::Huge
            && self.ground.trap_at(monster.body.at) == Some(Trap::Pit);
        let escapes = steps_out || self.dice.one_in(40);
        if escapes {
            self.cure(Who::Monster(index), Condition::Trapped);
        }
        escapes
    }

    /// A bear trap gives way to every diagonal tug, and to one in five of the others.
    #[cold]
    pub(super) fn tug_at_trap(&mut self, way: Direction) {
        let is_pit = self.ground.trap_at(self.hero.body.at) == Some(Trap::Pit);
        self.note(super::Event::Struggles);
        self.hero.tugs_left -= i32::from(is_pit || way.is_diagonal() || self.dice.one_in(5));
        if self.hero.tugs_left <= 0 {
            self.cure(Who::Hero, Condition::Trapped);
        }
    }
}
