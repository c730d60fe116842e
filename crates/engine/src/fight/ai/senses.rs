//! What a monster notices, and where it takes the hero to be.

use crate::{
    fight::{Fight, MonsterId, Who},
    game::Quirk,
    map::Pos,
    scenario::Condition,
    tables::{Class, Flag, Property, Species, SpeciesId},
};

fn is_telepath(species: &Species) -> bool {
    use SpeciesId::*;
    species.properties().contains(Property::Telepathy)
        || matches!(species.id, KoboldShaman | OrcShaman | GnomishWizard)
}

impl Fight {
    /// Whether nothing blocks the view between it and the hero.
    #[cfg_attr(for_speed, inline(always))]
    pub(in crate::fight) fn is_in_sight(&self, id: MonsterId) -> bool {
        self.is_in_view(self.monsters[id].body.at())
    }

    #[inline(always)]
    pub(in crate::fight) fn is_hero_unseen_by(&self, id: MonsterId) -> bool {
        self.monsters[id].body.is(Condition::Blind) || self.is_invisible_to(Who::Hero, Who::Monster(id))
    }

    /// Whether it could see the hero if it had the use of its eyes.
    pub(in crate::fight) fn has_view_of_hero(&self, id: MonsterId) -> bool {
        !self.is_invisible_to(Who::Hero, Who::Monster(id)) && self.is_in_sight(id)
    }

    pub(in crate::fight) fn believed_distance(&self, id: MonsterId) -> u8 {
        let monster = &self.monsters[id];
        monster.body.at().moves_to(monster.belief.unwrap_or(self.hero.body.at()))
    }

    pub(super) fn is_or_comes_awake(&mut self, id: MonsterId) -> bool {
        const EARSHOT_SQUARED: i32 = 100;
        let monster = &self.monsters[id];
        if !monster.body.is(Condition::Asleep) {
            return true;
        }
        let is_near = self.is_in_sight(id)
            && monster.body.at().distance_squared(self.hero.body.at()) <= EARSHOT_SQUARED;
        let (species, dice) = (monster.species(), &mut self.dice);
        let sleeps_deeply = matches!(species.class, Class::Nymph | Class::Leprechaun | Class::Jabberwock);
        let sleeps_lightly =
            matches!(species.class, Class::Dog | Class::Human) || self.hero.has(Property::AggravateMonster);
        let wakes = is_near
            && (!self.hero.has(Property::Stealth) || (species.id == SpeciesId::Ettin && dice.chance(9, 10)))
            && (!sleeps_deeply || dice.one_in(50))
            && (sleeps_lightly || dice.one_in(7));
        if wakes {
            self.cure(Who::Monster(id), Condition::Asleep);
        }
        wakes
    }

    /// Wakes every monster, and frees one in five of those that cannot move.
    pub(super) fn aggravate(&mut self) {
        for who in self.living().into_iter().map(Who::Monster) {
            self.cure(who, Condition::Asleep);
            if self.body(who).is(Condition::Immobile) && self.dice.one_in(5) {
                self.cure(who, Condition::Immobile);
            }
        }
    }

    /// A monster that cannot see the hero, or sees a displaced image, keeps guessing until it is right.
    #[inline]
    pub(in crate::fight) fn guess_where_hero_is(&mut self, id: MonsterId) -> Pos {
        let truth = self.hero.body.at();
        if self.monsters[id].belief == Some(truth) { truth } else { self.guess_again(id) }
    }

    #[inline(never)]
    fn guess_again(&mut self, id: MonsterId) -> Pos {
        let (truth, monster, ground) = (self.hero.body.at(), &self.monsters[id], &self.ground);
        let displaced =
            self.hero.has(Property::Displacement) && monster.species().id != SpeciesId::DisplacerBeast;
        let (error, right_one_in) = match () {
            _ if self.hero.stuck_to() == Some(id) || monster.is_tame() => (0, 1),
            _ if self.quirk(Quirk::TelepathsFindEachOther)
                && self.hero.has(Property::Telepathy)
                && is_telepath(monster.species()) =>
            {
                (0, 1)
            }
            // A xorn smells gold.
            _ if monster.species().id == SpeciesId::Xorn
                && self.is_hero_unseen_by(id)
                && self.pack().gold() > 0 =>
            {
                (0, 1)
            }
            _ if self.is_hero_unseen_by(id) => (1, 3),
            _ if displaced => (if monster.belief.is_some() { 2 } else { 1 }, 4),
            _ => (0, 1),
        };
        let mut guess = truth;
        if !self.dice.one_in(right_one_in) {
            let (own_square, passes_walls) = (monster.body.at(), monster.species().has(Flag::PassesWalls));
            let near = || {
                truth.around(error).filter(move |it| {
                    (error == 2 || *it != own_square)
                        && (passes_walls || ground.is_dry(*it))
                        && ground.is_in_sight(truth, *it)
                })
            };
            guess = self.dice.pick(near).unwrap_or(truth);
        }
        self.monsters[id].belief = Some(guess);
        guess
    }

    /// Those who see a property save the hero stop trying what it stops.
    pub(in crate::fight) fn reveal_resistance(&mut self, property: Property) {
        if self.quirk(Quirk::MonstersRememberResistances)
            && property != Property::PoisonResistance
            && self.hero.engulfer().is_none()
        {
            for id in self.monsters.ids() {
                if self.has_view_of_hero(id) {
                    self.monsters[id].seen_resistances |= property;
                }
            }
        }
    }
}
