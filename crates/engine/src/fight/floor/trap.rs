//! Pits, bear traps and webs.

use crate::{
    dice::Roll,
    fight::{Event, Fight, MonsterId, Notice, Source, Who},
    formula::monster_items::uses_items,
    game::Quirk,
    map::{Direction, Feature, Pos, Trap},
    scenario::{Condition, Strength},
    tables::{Class, Flag, ItemId, Property, Size, SpeciesId},
};

impl Fight {
    pub(in crate::fight) fn is_caught_by_trap_at(&self, who: Who, at: Pos) -> bool {
        let Some(trap) = self.ground.trap_at(at) else { return false };
        let species = self.shape(who);
        let is_fluid = species.is_whirly() || !species.flags.is_disjoint(Flag::Amorphous | Flag::Unsolid);
        let is_aloft = self.has(who, Property::Flying) || self.has(who, Property::Levitation);
        !match trap {
            Trap::Pit => is_aloft || species.has(Flag::Clings),
            Trap::BearTrap => is_aloft || is_fluid || species.size <= Size::Small,
            Trap::Unknown => true,
            Trap::Web => is_fluid || species.spins_webs() || species.id == SpeciesId::GelatinousCube,
        }
    }

    /// A monster keeps off a trap that has caught it before.
    pub(in crate::fight) fn shuns_trap(&self, id: MonsterId, at: Pos) -> bool {
        let monster = &self.monsters[id];
        self.ground.trap_at(at).is_some_and(|trap| monster.known_traps.contains(trap))
            && !monster.is_tame()
            && !monster.body.is(Condition::Confused)
            && self.is_caught_by_trap_at(Who::Monster(id), at)
    }

    /// For whoever has just come onto a square. Knowing of the trap helps to escape it.
    #[cold]
    pub(in crate::fight) fn spring_trap(&mut self, who: Who) {
        let at = self.body(who).at();
        let Some(trap) = self.ground.trap_at(at).filter(|_| self.is_caught_by_trap_at(who, at)) else {
            return;
        };
        let escapes = match who {
            Who::Hero => self.dice.one_in(5),
            Who::Monster(id) => !self.monsters[id].known_traps.insert(trap) && self.dice.chance(3, 4),
        };
        if escapes {
            return self.notice(who, Notice::EscapesTrap);
        }
        if self.quirk(Quirk::TrapsAreLearnedBySight) {
            self.show_trap(trap, at);
        }
        if trap == Trap::Web {
            return self.entangle(who, at);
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
            _ => return,
        };
        let mut damage = self.roll_damage(roll);
        self.halve_mishap_damage(who, &mut damage);
        self.hurt(who, Source::Trap, damage);
        if (who, trap) == (Who::Hero, Trap::Pit) {
            self.fall_in();
        }
    }

    fn show_trap(&mut self, trap: Trap, at: Pos) {
        for id in self.living() {
            let (species, body) = (self.monsters[id].species(), &self.monsters[id].body);
            let can_learn = uses_items(species) && !species.has(Flag::NoEyes) && !body.is(Condition::Blind);
            if can_learn && body.at().distance_squared(at) <= 49 && self.is_clear_between(body.at(), at) {
                self.monsters[id].known_traps |= trap;
            }
        }
    }

    /// The strongest tear through a web, and the fiery burn it.
    fn entangle(&mut self, who: Who, at: Pos) {
        use SpeciesId::*;
        let (species, strength) = (self.shape(who), self.hero.stats().strength());
        let tears = species.is_fiery()
            || match who {
                Who::Hero => strength > Strength::exceptional(50),
                Who::Monster(_) => {
                    species.class == Class::Giant
                        || species.is_adult_dragon()
                        || matches!(
                            species.id,
                            Titanothere
                                | Baluchitherium
                                | PurpleWorm
                                | Jabberwock
                                | IronGolem
                                | Balrog
                                | Kraken
                                | Mastodon
                        )
                }
            };
        if tears {
            self.notice(who, Notice::TearsWeb);
            return self.alter_ground(at, Feature::Bare);
        }
        self.notice(who, Notice::IsCaughtInWeb);
        self.afflict(who, Condition::Trapped, None);
        if who == Who::Hero {
            let (least, spread) = match strength.0 {
                ..=3 => (6, 6),
                4..6 => (4, 6),
                6..9 => (4, 4),
                9..12 => (2, 4),
                12..15 => (2, 2),
                15..18 => (1, 2),
                18.. => (1, 1),
            };
            self.hero.tugs_left = least + self.dice.below(spread);
        }
    }

    /// After a step. It is likelier between walls, and less so with each web that there is.
    #[cold]
    pub(in crate::fight) fn maybe_spin_web(&mut self, id: MonsterId) {
        let (spider, ground) = (&self.monsters[id], &self.ground);
        let at = spider.body.at();
        if !self.quirk(Quirk::SpidersSpinWebs)
            || spider.cooldown > 0
            || ground.trap_at(at).is_some()
            || ground.stairs_at(at).is_some()
        {
            return;
        }
        let walls = Direction::EACH
            .into_iter()
            .filter(|way| !way.is_diagonal() && !ground.is_open(at.step(*way)))
            .count() as i32;
        let zeal = if spider.species().id == SpeciesId::GiantSpider { 15 } else { 5 };
        if self.dice.chance(zeal * (walls + 1) - 3 * ground.webs_spun(), 1000) {
            self.monsters[id].cooldown = self.dice.roll(Roll::new(4, 4));
            self.notice(Who::Monster(id), Notice::SpinsWeb);
            self.alter_ground(at, Feature::Web);
        }
    }

    /// Each try of a monster's has 1 chance in 40.
    #[cold]
    pub(in crate::fight) fn escapes_trap(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let steps_out = self.quirk(Quirk::HugeMonstersStepOutOfPits)
            && monster.species().size >= Size::Huge
            && self.ground.trap_at(monster.body.at()) == Some(Trap::Pit);
        let escapes = steps_out || self.dice.one_in(40);
        if escapes {
            self.cure(Who::Monster(id), Condition::Trapped);
        }
        escapes
    }

    /// A bear trap gives way to every diagonal tug, and to one in five of the others.
    #[cold]
    pub(in crate::fight) fn tug_at_trap(&mut self, way: Direction) {
        let is_bear_trap = self.ground.trap_at(self.hero.body.at()) == Some(Trap::BearTrap);
        self.note(Event::Struggles);
        self.hero.tugs_left -= i32::from(!is_bear_trap || way.is_diagonal() || self.dice.one_in(5));
        if self.hero.tugs_left <= 0 {
            self.cure(Who::Hero, Condition::Trapped);
        }
    }
}
