//! Digging by wand or spell: down through the floor, through rock, or out of a monster.

use crate::{
    dice::Roll,
    fight::{Feeling, Fight, Source, Who, movement::Exit},
    game::Quirk,
    map::{Direction, Feature, Pos, Terrain},
    scenario::Condition,
    tables::{Flag, Generation},
};

impl Fight {
    pub(in crate::fight) fn dig_down(&mut self) {
        let (who, here) = (Who::Hero, self.hero.body.at());
        if self.hero.engulfer().is_some() {
            return self.dig_out_of_engulfer();
        }
        if self.ground.stairs_at(here).is_some() {
            self.feel(Feeling::LoosensRock);
            let is_helmed = self.wears_hard_helmet(Who::Hero);
            return self.hurt_hero_physically(Source::Stones, Roll::new(1, if is_helmed { 2 } else { 6 }));
        }
        let terrain = self.ground.terrain(here);
        if matches!(terrain, Terrain::Altar | Terrain::Throne | Terrain::Fountain | Terrain::Sink) {
            return self.feel(Feeling::NoBearing);
        }
        self.erase_engraving(here);
        let count = |liquid| here.around(1).filter(|it| self.ground.terrain(*it) == liquid).count() as i32;
        let pools = count(Terrain::Water) / 3 + count(Terrain::Lava);
        if !terrain.is_dry() || self.hero.body.is(Condition::Sinking) || self.dice.chance(pools, pools + 1) {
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

    /// The walls of a chart give, and those of a standard layout do not.
    pub(in crate::fight) fn dig_sideways(&mut self, way: Direction) {
        if self.hero.engulfer().is_some() || self.ground.layout().is_some() {
            return self.dig_out_of_engulfer();
        }
        let (mut at, mut depth) = (self.hero.body.at().step(way), 7 + self.dice.die(18));
        while depth > 0 && self.ground.can_be_breached(at) {
            depth -= match self.ground.terrain(at) {
                Terrain::Rock => 2,
                terrain if terrain.is_open() => 1,
                _ => 3,
            };
            self.dig_out(at);
            at = at.step(way);
        }
    }

    /// Does nothing to a square that is open already.
    pub(in crate::fight) fn dig_out(&mut self, at: Pos) {
        match self.ground.terrain(at) {
            Terrain::Rock => self.alter_ground(at, Feature::Corridor),
            Terrain::Wall => self.alter_ground(at, Feature::Doorway),
            Terrain::Tree => self.alter_ground(at, Feature::Floor),
            Terrain::ClosedDoor | Terrain::LockedDoor => self.alter_ground(at, Feature::BrokenDoor),
            _ => {}
        }
    }

    fn dig_out_of_engulfer(&mut self) {
        let Some(id) = self.hero.engulfer().filter(|it| !self.monsters[*it].species().is_whirly()) else {
            return self.feel(Feeling::NoBearing);
        };
        let monster = &self.monsters[id];
        let (species, hp) = (monster.species(), monster.body.hp());
        let all_withstand = self.quirk(Quirk::EngulfersWithstandDigging);
        let is_tough = species.is(Generation::Unique) && self.quirk(Quirk::UniquesWithstandDigging);
        let hp = match () {
            _ if all_withstand && species.has(Flag::Amorphous) => (3 * hp + 3) / 4,
            _ if all_withstand || is_tough => (hp + 1) / 2,
            _ => 1,
        };
        self.set_health(Who::Monster(id), hp, monster.body.max_hp());
        self.release_hero();
    }
}
