//! Which shape a monster takes, by its own nature or by another's magic.

use crate::{
    fight::{Fight, MonsterId, Who},
    game::Quirk,
    scenario::Condition,
    tables::{Class, Flag, Property, Slot, Species, SpeciesId},
};

impl Fight {
    /// A shapeshifter's chance to change as a turn begins.
    #[cold]
    pub(in crate::fight) fn shift_shape(&mut self, id: MonsterId) {
        let (monster, rests) = (&self.monsters[id], self.quirk(Quirk::ShiftersNeedRest));
        match monster.true_form {
            None => {}
            Some(_) if self.hero.has(Property::ProtectionFromShapeChangers) => self.lock_shape(id),
            Some(_) if monster.is_vampire() => self.shift_vampire(id),
            Some(_) if (rests && monster.cooldown > 0) || !self.dice.one_in(6) => {}
            Some(_) => {
                if rests {
                    self.monsters[id].cooldown = 2 + self.dice.die(10);
                }
                self.polymorph_monster(id);
            }
        }
    }

    /// True if it changes.
    pub(in crate::fight) fn polymorph_monster(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let is_one_of_few = matches!(monster.species().id, SpeciesId::Nazgul | SpeciesId::Erinys)
            && self.quirk(Quirk::NazgulAndErinyesResistPolymorph);
        if monster.true_form.is_none() && (monster.species().is_rider() || is_one_of_few) {
            return false;
        }
        let armor = monster.gear().in_slot(Slot::Body).filter(|_| monster.true_form.is_none());
        let (nature, now) = (monster.true_form, monster.species().id);
        let shape = armor.and_then(|it| self.dragon_of(&it)).or_else(|| self.pick_shape(nature, now));
        shape.is_some_and(|shape| self.take_shape(id, shape))
    }

    /// The shape that a new monster comes in, if not its own.
    pub(in crate::fight) fn shape_of_newcomer(&mut self, species: &Species) -> Option<&'static Species> {
        let shifts = species.is_shifter()
            && species.id != SpeciesId::VladTheImpaler
            && !(species.class == Class::Vampire && self.quirk(Quirk::NewVampiresKeepTheirShape))
            && !self.hero.has(Property::ProtectionFromShapeChangers);
        match shifts {
            false => None,
            true if self.quirk(Quirk::NewShiftersPickAShape) => self.pick_shape(Some(species.id), species.id),
            true => self.pick_of_depth(),
        }
    }

    pub(in crate::fight) fn take_newcomers_shape(&mut self, id: MonsterId) {
        let species = *self.monsters[id].species();
        if let Some(shape) = self.shape_of_newcomer(&species) {
            self.take_shape(id, shape);
        }
    }

    /// `nature` is the shapeshifter that it is, if any. A shape that nobody can take is rolled again.
    fn pick_shape(&mut self, nature: Option<SpeciesId>, now: SpeciesId) -> Option<&'static Species> {
        let rules = self.rules;
        let is_open = |shape: &&Species| match shape.id {
            id if rules.has(Quirk::ShiftersTakeOwnShape) && Some(id) == nature => true,
            _ => {
                shape.is_player_monster()
                    || (shape.can_be_become()
                        && (rules.has(Quirk::ShiftersTakeHumanShapes) || !shape.has(Flag::Human)))
            }
        };
        (0..20).find_map(|_| {
            self.favorite_shape(nature, now).or_else(|| self.pick_ordinary(|_| true)).filter(is_open)
        })
    }

    /// None if any will do this time.
    fn favorite_shape(&mut self, nature: Option<SpeciesId>, now: SpeciesId) -> Option<&'static Species> {
        use SpeciesId::*;
        let bestiary = self.version.bestiary();
        let weaker_than = |id| bestiary.get(id).map(|it| it.difficulty - 1);
        match nature? {
            Chameleon => self.dice.one_in(3).then(|| self.pick_ordinary(|it| it.has(Flag::Animal)))?,
            Sandestin => self.dice.chance(6, 7).then(|| self.pick_nasty(weaker_than(Archon)))?,
            Doppelganger if self.dice.one_in(7) => self.pick_nasty(weaker_than(Jabberwock)),
            Doppelganger if self.dice.chance(2, 3) => {
                self.dice.pick(|| bestiary.iter().filter(|it| it.is_player_monster()))
            }
            Doppelganger if !self.quirk(Quirk::DoppelgangersPreferHumanoids) => None,
            // The game picks a quest guardian here, and then will not have it.
            Doppelganger if self.dice.one_in(3) => bestiary.get(Student),
            Doppelganger => (0..5).find_map(|_| {
                self.pick_ordinary(|_| true)
                    .filter(|it| it.has(Flag::Humanoid) && !it.has(Flag::NoPolymorphInto))
            }),
            vampire
                if now != vampire && self.quirk(Quirk::VampiresReturnToOwnShape) && self.dice.one_in(4) =>
            {
                bestiary.get(vampire)
            }
            vampire => bestiary.get(self.pick_vampire_shape(vampire)),
        }
    }

    pub(super) fn pick_ordinary(&mut self, suits: fn(&Species) -> bool) -> Option<&'static Species> {
        let ordinary = self.version.bestiary().ordinary();
        self.dice.pick(|| ordinary.clone().filter(|it| suits(it)))
    }

    /// Whatever has become a vampire can shift as one.
    pub(super) fn become_shifter_if_vampire(&mut self, id: MonsterId) {
        let monster = &mut self.monsters[id];
        if monster.species().class == Class::Vampire && monster.species().is_shifter() {
            monster.true_form.get_or_insert(monster.species().id);
        }
    }

    /// It returns to its own shape, and shifts no more.
    pub(super) fn lock_shape(&mut self, id: MonsterId) {
        if let Some(species_id) = self.monsters[id].true_form {
            self.transform(Who::Monster(id), species_id);
            self.monsters[id].true_form = None;
        }
    }

    /// What cancellation does to a shapeshifter, or to a were-creature in its animal form.
    pub(in crate::fight) fn revert_shape(&mut self, id: MonsterId) {
        let species = self.monsters[id].species();
        if species.id.were_forms().is_some() && !species.is_were_human() {
            self.change_were(id);
        } else if self.quirk(Quirk::ShiftersCanBeForcedBack) {
            self.lock_shape(id);
        }
    }

    /// A sandestin that is turned to stone in another shape takes its own, and is whole. True if it does.
    pub(in crate::fight) fn shrugs_off_stone(&mut self, id: MonsterId) -> bool {
        let (who, max_hp) = (Who::Monster(id), self.monsters[id].body.max_hp());
        let does = self.monsters[id].true_form == Some(SpeciesId::Sandestin)
            && self.body(who).is_alive()
            && self.quirk(Quirk::SandestinsShrugOffStoning);
        if does {
            self.cure(who, Condition::Immobile);
            self.set_health(who, max_hp, max_hp);
            self.transform(who, SpeciesId::Sandestin);
        }
        does
    }

    /// A dead shapeshifter counts as its own kind, at the level of its last shape.
    pub(in crate::fight) fn unmask_dead(&mut self, id: MonsterId) {
        let monster = &mut self.monsters[id];
        if let Some(species) =
            monster.true_form.and_then(|species_id| self.version.bestiary().get(species_id))
        {
            monster.count_as(species);
        }
    }
}
