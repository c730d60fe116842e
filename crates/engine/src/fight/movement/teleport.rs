//! Teleporting, within the fight or out of it.

use super::leaving::Exit;
use crate::{
    fight::{Feeling, Fight, Gait, MonsterId, Notice, Who},
    game::Quirk,
    map::Pos,
    scenario::Condition,
    tables::{Flag, Property, Species, SpeciesId},
};

/// A level has about this many rooms, so a random teleport stays in the same one once in so many.
const ROOMS: i32 = 8;
/// A level has about this many squares to land on. A chart that shows more of them keeps more teleports.
const FLOOR_OF_A_LEVEL: i32 = 400;

fn is_demon_lord(species: &Species) -> bool {
    species.has(Flag::Demon) && !species.flags.is_disjoint(Flag::Lord | Flag::Prince)
}

impl Fight {
    /// Teleports `who` by its own power or item, or by a monster's touch.
    #[inline(never)]
    pub(in crate::fight) fn teleport(&mut self, who: Who) {
        match who {
            Who::Monster(_) if self.shape(who).is_covetous() => self.teleport_within_sight(who),
            Who::Monster(_) if self.bars_teleport(who) => {}
            Who::Monster(id) => self.teleport_away(id),
            Who::Hero => self.teleport_hero(),
        }
    }

    /// Teleports a monster, perhaps out of the fight. The hero's wand or spell does this even where nobody can
    /// teleport.
    pub(in crate::fight) fn teleport_away(&mut self, id: MonsterId) {
        let (who, species) = (Who::Monster(id), *self.monsters[id].species());
        match () {
            _ if species.is_rider() && !self.dice.one_in(13) => self.put_beside_hero(id, Gait::Teleport),
            // What covets the hero's things would be back with its next move.
            _ if !species.is_covetous() && self.lands_elsewhere() => {
                self.notice(who, Notice::TeleportsAway);
                self.monster_leaves(id)
            }
            _ => self.teleport_within_sight(who),
        }
    }

    /// Whether the level, or a demon lord or nemesis on it, keeps `who` from teleporting.
    pub fn bars_teleport(&self, who: Who) -> bool {
        let is_warded = self.gehennom
            && self.quirk(Quirk::DemonLordsBarTeleports)
            && !is_demon_lord(self.shape(who))
            && self.monsters.iter().any(|it| it.body.is_alive() && is_demon_lord(it.species()));
        let is_nemesis =
            |it: &Species| it.has(Flag::WantsQuestArtifact) && it.id != SpeciesId::WizardOfYendor;
        let is_in_quest = self.quirk(Quirk::NemesisBarsTeleports)
            && self.monsters.iter().any(|it| it.body.is_alive() && is_nemesis(it.species()));
        self.surroundings.no_teleport || is_warded || is_in_quest
    }

    pub(in crate::fight) fn teleport_hero(&mut self) {
        let who = Who::Hero;
        let has_amulet = self.pack().has_the_amulet();
        if self.bars_teleport(who)
            || (has_amulet && (self.quirk(Quirk::AmuletBarsTeleports) || self.dice.one_in(3)))
        {
            return self.feel(Feeling::CannotTeleport);
        }
        self.release_hero();
        let is_in_control = self.surroundings.open_level
            && self.hero.has(Property::TeleportControl)
            && !(has_amulet && self.quirk(Quirk::AmuletFoilsTeleportControl))
            && self
                .hero
                .body
                .conditions()
                .is_disjoint(Condition::Stunned | Condition::Asleep | Condition::Fainted);
        if is_in_control || self.lands_elsewhere() {
            self.feel(Feeling::TeleportsAway);
            self.hero_leaves(Exit::Teleport);
        } else {
            self.teleport_within_sight(who);
        }
    }

    fn lands_elsewhere(&mut self) -> bool {
        if !self.surroundings.open_level || self.ground.layout().is_some() {
            return self.surroundings.open_level && !self.dice.one_in(ROOMS);
        }
        let known = self.ground.known_dry_squares().len() as i32;
        !self.dice.chance(known.max(FLOOR_OF_A_LEVEL / ROOMS), FLOOR_OF_A_LEVEL)
    }

    /// Teleports `who` to any free, known square of the map.
    #[inline(never)]
    pub(in crate::fight) fn teleport_within_sight(&mut self, who: Who) {
        if let Some(square) = self.random_square_for(who) {
            self.move_to(who, square, Gait::Teleport);
        }
    }

    pub(in crate::fight) fn random_square_for(&mut self, who: Who) -> Option<Pos> {
        let (mut open, at) = (self.unoccupied(self.ground.known_dry_squares()), self.body(who).at());
        if self.ground.is_dry(at) {
            open.insert(at);
        }
        self.ground.boulders().for_each(|at| open.remove(at));
        self.dice.pick(|| open.iter())
    }
}
