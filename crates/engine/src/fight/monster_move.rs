//! What a monster does with one move.

use super::{DamageTerm, Fight, Source, Who, walking::Step};
use crate::{
    combat_rules::Quirk,
    grid::Square,
    scenario::Condition,
    tables::{Class, Flag, Property, SpeciesId},
};

impl Fight {
    pub(super) fn move_monster(&mut self, index: usize) {
        let who = Who::Monster(index);
        if self.monsters[index].species.class == Class::SeaMonster {
            self.flounder(index);
        }
        if !self.monsters[index].hostile
            || self.body(who).is(Condition::Immobile)
            || !self.is_or_comes_awake(index)
        {
            return;
        }
        self.shake_off(who, Condition::Confused, 50);
        self.shake_off(who, Condition::Stunned, 10);
        let monster = &self.monsters[index];
        if monster.body.is(Condition::Fleeing) && monster.species.has(Flag::Teleports) && self.dice.one_in(40)
        {
            return self.teleport(index);
        }
        if monster.body.timer(Condition::Fleeing) == 0 && monster.body.hp == monster.body.max_hp {
            self.shake_off(who, Condition::Fleeing, 25);
        }
        let belief = self.guess_where_hero_is(index);
        if !self.would_rather_walk(index, belief) || self.walk(index) == Step::Stayed {
            self.monster_attacks(index);
        }
    }

    fn shake_off(&mut self, who: Who, condition: Condition, one_in: i32) {
        if self.body(who).is(condition) && self.dice.one_in(one_in) {
            self.cure(who, condition);
        }
    }

    /// The arena has no water, so a sea monster weakens and panics.
    fn flounder(&mut self, index: usize) {
        let hp = self.monsters[index].body.hp;
        if hp > 1 && (!self.quirk(Quirk::StrandedFishLinger) || self.dice.below(hp) > self.dice.below(8)) {
            let mut damage = self.tally();
            damage.add(DamageTerm::Fixed, 1);
            self.harm(Who::Monster(index), Source::DryLand, damage);
        }
        self.frighten(index, Some(2));
    }

    fn is_or_comes_awake(&mut self, index: usize) -> bool {
        let monster = &self.monsters[index];
        if !monster.body.is(Condition::Asleep) {
            return true;
        }
        let (species, dice) = (&monster.species, &mut self.dice);
        let sleeps_deeply = matches!(species.class, Class::Nymph | Class::Leprechaun | Class::Jabberwock);
        let sleeps_lightly =
            matches!(species.class, Class::Dog | Class::Human) || self.hero.has(Property::AggravateMonster);
        let wakes = (!self.hero.has(Property::Stealth)
            || (species.id == SpeciesId::Ettin && dice.chance(9, 10)))
            && (!sleeps_deeply || dice.one_in(50))
            && (sleeps_lightly || dice.one_in(7));
        if wakes {
            self.cure(Who::Monster(index), Condition::Asleep);
        }
        wakes
    }

    pub(super) fn is_hero_unseen_by(&self, index: usize) -> bool {
        let monster = &self.monsters[index];
        monster.body.is(Condition::Blind)
            || (self.hero.has(Property::Invisibility) && !monster.species.has(Flag::SeesInvisible))
    }

    /// A monster that cannot see the hero, or sees a displaced image, keeps guessing until it is right.
    pub(super) fn guess_where_hero_is(&mut self, index: usize) -> Square {
        let (truth, monster) = (self.hero.body.at, &self.monsters[index]);
        let displaced =
            self.hero.has(Property::Displacement) && monster.species.id != SpeciesId::DisplacerBeast;
        let (error, right_one_in) = match () {
            _ if monster.belief == Some(truth) || self.hero.held_by == Some(index) => (0, 1),
            _ if self.is_hero_unseen_by(index) => (1, 3),
            _ if displaced => (if monster.belief.is_some() { 2 } else { 1 }, 4),
            _ => (0, 1),
        };
        let mut guess = truth;
        if !self.dice.one_in(right_one_in) {
            let own_square = monster.body.at;
            let near = || {
                Square::floor().filter(|it| it.moves_to(truth) <= error && (error == 2 || *it != own_square))
            };
            guess = self.dice.pick(near).unwrap_or(truth);
        }
        self.monsters[index].belief = Some(guess);
        guess
    }

    fn would_rather_walk(&mut self, index: usize, belief: Square) -> bool {
        let (monster, dice) = (&self.monsters[index], &mut self.dice);
        let body = &monster.body;
        !monster.reaches(belief)
            || !body.conditions.is_disjoint(Condition::Fleeing | Condition::Confused | Condition::Stunned)
            || (body.is(Condition::Invisible) && dice.one_in(3))
            || (monster.species.class == Class::Leprechaun && dice.one_in(2))
            || (monster.species.has(Flag::Wanders) && dice.one_in(4))
            || (body.is(Condition::Blind) && dice.one_in(4))
    }

    /// Makes it flee for `turns` more, or until it has healed.
    pub(super) fn frighten(&mut self, index: usize, turns: Option<i32>) {
        const LONGEST_FLIGHT: i32 = 127;
        if self.hero.held_by == Some(index) {
            self.release_hero();
        }
        let body = &self.monsters[index].body;
        let left = body.timer(Condition::Fleeing);
        let flees_until_healed = body.is(Condition::Fleeing) && left == 0;
        let turns =
            turns.filter(|_| !flees_until_healed).map(|turns| (turns + left).clamp(2, LONGEST_FLIGHT));
        if body.is(Condition::Fleeing) {
            self.monsters[index].body.timers[Condition::Fleeing as usize] = turns.unwrap_or(0);
        } else {
            self.afflict(Who::Monster(index), Condition::Fleeing, turns);
        }
        if self.quirk(Quirk::FleeingForgetsTrack) {
            self.monsters[index].track = [None; 4];
        }
    }
}
