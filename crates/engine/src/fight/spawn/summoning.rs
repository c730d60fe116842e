//! Demons and were-creatures calling for help.

use crate::{
    fight::{Fight, MonsterId, Notice, Who},
    formula::{chances, generation::never_random, new_monster},
    game::Quirk,
    scenario::Attitude,
    sorting::sort_by_rank,
    tables::{ArtifactId, Class, Flag, Generation, Property, Species, SpeciesId},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Common,
    Lord,
    Prince,
}

fn standing(demon: &Species) -> Standing {
    match () {
        _ if demon.has(Flag::Prince) => Standing::Prince,
        _ if demon.has(Flag::Lord) => Standing::Lord,
        _ => Standing::Common,
    }
}

impl Fight {
    /// What a monster may do before its attacks on an adjacent hero. False if it then makes none.
    #[inline(always)]
    pub(in crate::fight) fn call_for_help(&mut self, id: MonsterId) -> bool {
        let (who, species) = (Who::Monster(id), self.monsters[id].species());
        if self.is_cancelled(who) {
            return true;
        }
        if species.summons_demons() && self.monsters[id].true_form.is_none() {
            let is_barred = self.quirk(Quirk::DemonbaneBarsSummoning)
                && self.gear(Who::Hero).wields(ArtifactId::Demonbane);
            let one_in = match (self.quirk(Quirk::DemonsCallMoreInGehennom), self.gehennom) {
                (false, _) => 13,
                (true, false) => 16,
                (true, true) => 10,
            };
            if !is_barred && self.dice.one_in(one_in) {
                self.call_demon(id, &self.monsters[id].species().clone());
            }
        } else if let Some([animal, _]) = species.id.were_forms() {
            let was = species.id;
            self.maybe_change_were(id, 5);
            let has_fled = self.shape(who).id != was && self.fears_in_new_shape(id);
            if !self.hero.has(Property::ProtectionFromShapeChangers)
                && self.dice.one_in(chances::WERE_SUMMONS_ONE_IN)
            {
                self.notice(who, Notice::CallsForHelp);
                (0..self.dice.die(5)).for_each(|_| self.call_kin(animal));
            }
            return !has_fled;
        }
        true
    }

    #[cold]
    fn call_kin(&mut self, animal: SpeciesId) {
        use SpeciesId::*;
        let kin: &[(SpeciesId, i32)] = match (animal, self.quirk(Quirk::WeresCallCousins)) {
            (WereratAnimal, _) => &[(SewerRat, 6), (GiantRat, 2), (RabidRat, 1)],
            (WerejackalAnimal, false) => &[(Jackal, 1)],
            (WerejackalAnimal, true) => &[(Jackal, 18), (Coyote, 2), (Fox, 1)],
            (_, false) => &[(Wolf, 4), (WinterWolf, 1)],
            (_, true) => &[(Wolf, 8), (Warg, 1), (WinterWolf, 1)],
        };
        if let Some(species) =
            self.dice.pick_weighted(kin.iter().copied()).and_then(|id| self.version.bestiary().get(id))
        {
            self.create_beside_hero(species, None);
        }
    }

    #[cold]
    pub(in crate::fight) fn call_demon(&mut self, id: MonsterId, caller: &Species) {
        let (bestiary, side) = (self.version.bestiary(), caller.alignment);
        let (prince_one_in, lord_one_in) = match standing(caller) {
            Standing::Prince => (Some(20), 4),
            Standing::Lord => (Some(50), 20),
            Standing::Common => (None, 20),
        };
        let called = match prince_one_in {
            _ if caller.id == SpeciesId::BoneDevil && self.quirk(Quirk::BoneDevilsRaiseSkeletons) => {
                bestiary.get(SpeciesId::Skeleton)
            }
            Some(one_in) if self.dice.one_in(one_in) => self.pick_demon(Standing::Prince, side),
            _ if self.dice.one_in(lord_one_in) => self.pick_demon(Standing::Lord, side),
            None if !self.dice.one_in(6) && !caller.is(Generation::Unique) => bestiary.get(caller.id),
            _ => self.pick_demon(Standing::Common, side),
        };
        let Some(called) = called else { return };
        self.notice(Who::Monster(id), Notice::CallsForHelp);
        let may_be_several = prince_one_in.is_some() && standing(called) == Standing::Common;
        let is_pair = may_be_several && self.dice.one_in(4);
        let is_doubled =
            may_be_several && standing(caller) == Standing::Prince && self.quirk(Quirk::GreatDemonsCallMore);
        let count = (1 + i32::from(is_pair)) * (1 + i32::from(is_doubled));
        (0..count).for_each(|_| self.create_beside_hero(called, None));
    }

    /// The hero in a demon's form calls an ally in place of a blow.
    pub(in crate::fight) fn call_ally(&mut self) {
        let side = self.hero.character().alignment.sign();
        let other = self.dice.one_in(6).then(|| self.pick_demon(Standing::Common, side)).flatten();
        self.notice(Who::Hero, Notice::CallsForHelp);
        self.create_beside_hero(other.unwrap_or(self.hero.shape()), Some(Attitude::Tame));
    }

    /// One of this standing and side who has not come yet, or else one of the next standing down.
    fn pick_demon(&mut self, wanted: Standing, side: i8) -> Option<&'static Species> {
        let on_side = |it: &&Species| {
            it.has(Flag::Demon) && (side == Species::UNALIGNED || it.alignment.signum() == side.signum())
        };
        let demons = self.version.bestiary().iter().filter(|it| it.class == Class::Demon).filter(on_side);
        if wanted == Standing::Common {
            return self.pick_of_class(demons.filter(|it| !never_random(it)));
        }
        let monsters = &self.monsters;
        let is_free = |it: &&Species| monsters.iter().all(|other| other.species().id != it.id);
        let is_titled = |it: &&Species| standing(it) == wanted && it.is(Generation::OnlyInGehennom);
        let lower = if wanted == Standing::Prince { Standing::Lord } else { Standing::Common };
        self.dice
            .pick(|| demons.clone().filter(is_titled).filter(is_free))
            .or_else(|| self.pick_demon(lower, side))
    }

    /// Weak to strong, and each that is too strong for the depth may shut out the rest.
    pub(in crate::fight) fn pick_of_class(
        &mut self,
        members: impl Iterator<Item = &'static Species>,
    ) -> Option<&'static Species> {
        let hero_level = self.hero.character().level;
        let mut members: Vec<_> = members.collect();
        if self.quirk(Quirk::ClassesAreSorted) {
            sort_by_rank(&mut members, |it| it.difficulty.into());
        }
        let mut weights: Vec<(&Species, i32)> = Vec::new();
        let elsewhere = if self.gehennom { Generation::NotInGehennom } else { Generation::OnlyInGehennom };
        for member in members {
            if member.is(elsewhere) && self.quirk(Quirk::ClassDrawsHeedGehennom) && !self.dice.one_in(9) {
                continue;
            }
            let is_step_up = weights.last().is_some_and(|(last, _)| member.difficulty > last.difficulty);
            if is_step_up && member.difficulty > self.depth / 2 && self.dice.one_in(2) {
                break;
            }
            let is_in_reach =
                new_monster::level(self.version, member, self.depth, hero_level) <= 2 * hero_level;
            weights.push((member, i32::from(member.frequency) + i32::from(is_in_reach)));
        }
        self.dice.pick_weighted(weights.into_iter())
    }
}
