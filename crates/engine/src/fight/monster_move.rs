//! What a monster does with one move.

use super::{DamageTerm, Event, Fight, Notice, Source, Who, harm::LONGEST_TIMER, walking::Step};
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    grid::Square,
    kit,
    scenario::{Blessing, Condition, Item},
    tables::{AttackKind, Class, Flag, Property, SpeciesId},
};

/// The square of the distance within which a monster attacks from afar.
pub(super) const RANGE_SQUARED: i32 = 64;

impl Fight {
    pub(super) fn move_monster(&mut self, index: usize) {
        let who = Who::Monster(index);
        if self.monsters[index].species.class == Class::SeaMonster {
            self.flounder(index);
        }
        if !self.monsters[index].is_hostile()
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
            return self.teleport(who);
        }
        if self.monsters[index].species.id == SpeciesId::Medusa {
            self.stare(index);
        }
        let monster = &self.monsters[index];
        if !monster.body.is_alive() {
            return;
        }
        if monster.body.timer(Condition::Fleeing) == 0 && monster.body.hp == monster.body.max_hp {
            self.shake_off(who, Condition::Fleeing, 25);
        }
        let belief = self.guess_where_hero_is(index);
        if self.monsters[index].species.is_mind_flayer() && self.dice.one_in(20) {
            self.blast_minds(index);
        }
        let monster = &self.monsters[index];
        if monster.minds_weapon && monster.body.at.distance_squared(belief) <= 8 && self.draw_weapon(index) {
            return;
        }
        let step = if self.would_rather_walk(index, belief) { self.walk(index) } else { Step::Stayed };
        let monster = &self.monsters[index];
        let attacks = match step {
            Step::Stayed => true,
            // Only an attack from afar, or on a hero who is carried along, can follow a step.
            Step::Taken => {
                self.hero.engulfer() == Some(index) || monster.belief.is_some_and(|it| !monster.reaches(it))
            }
            Step::Spent => false,
        };
        if attacks && monster.body.at.distance_squared(belief) <= RANGE_SQUARED {
            self.monster_attacks(index);
        }
    }

    /// True if it spends time on taking up its best melee weapon.
    pub(super) fn draw_weapon(&mut self, index: usize) -> bool {
        let monster = &mut self.monsters[index];
        monster.minds_weapon = monster.species.attacks_by(AttackKind::Weapon);
        let gear = &mut monster.gear;
        if !monster.minds_weapon
            || gear.carried.is_empty()
            || gear.weapon.is_some_and(|it| it.blessing == Blessing::Cursed)
        {
            return false;
        }
        let best = kit::choose_weapon(
            self.version,
            &monster.species,
            gear,
            self.hero.character.gear.weapon.is_some(),
        );
        let is_change = |item: &Item| gear.weapon.is_none_or(|old| old.kind.id != item.kind.id);
        let Some(position) = gear.carried.iter().position(|item| Some(*item) == best && is_change(item))
        else {
            return false;
        };
        let item = gear.carried.remove(position);
        gear.carried.extend(gear.weapon.replace(item));
        monster.refresh(self.rules);
        self.note(Event::Wields { who: Who::Monster(index), item });
        true
    }

    /// A mind flayer's blast always finds a hero who senses it by telepathy.
    fn blast_minds(&mut self, index: usize) {
        if self.monsters[index].body.at.distance_squared(self.hero.body.at) > RANGE_SQUARED {
            return;
        }
        let is_telepathic = self.hero.has(Property::Telepathy);
        let senses = self.hero.character.worn_properties().contains(Property::Telepathy)
            || (is_telepathic && !self.can_see(Who::Hero));
        if senses || (is_telepathic && self.dice.one_in(2)) || self.dice.one_in(10) {
            self.notice(Who::Monster(index), Notice::BlastsMinds);
            let mut damage = self.roll_damage(Roll::new(1, 15));
            self.halve_by(Property::HalfSpellDamage, &mut damage);
            self.hurt(Who::Hero, Source::MindBlast, damage);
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
            self.hurt(Who::Monster(index), Source::DryLand, self.fixed_damage(DamageTerm::Fixed, 1));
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
        self.monsters[index].body.is(Condition::Blind) || self.is_invisible_to(Who::Hero, Who::Monster(index))
    }

    /// A monster that cannot see the hero, or sees a displaced image, keeps guessing until it is right.
    pub(super) fn guess_where_hero_is(&mut self, index: usize) -> Square {
        let (truth, monster) = (self.hero.body.at, &self.monsters[index]);
        let displaced =
            self.hero.has(Property::Displacement) && monster.species.id != SpeciesId::DisplacerBeast;
        let (error, right_one_in) = match () {
            _ if monster.belief == Some(truth) || self.hero.stuck_to == Some(index) => (0, 1),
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
        let has_gold = |who| self.gear(who).gold() > 0;
        let is_leprechaun = self.monsters[index].species.class == Class::Leprechaun;
        let (sees_no_gain, is_rich) =
            (is_leprechaun && !has_gold(Who::Hero), is_leprechaun && has_gold(Who::Monster(index)));
        let (monster, dice) = (&self.monsters[index], &mut self.dice);
        let body = &monster.body;
        !monster.reaches(belief)
            || !body.conditions.is_disjoint(Condition::Fleeing | Condition::Confused | Condition::Stunned)
            || (body.is(Condition::Invisible) && dice.one_in(3))
            || (sees_no_gain && (is_rich || dice.one_in(2)))
            || (monster.species.has(Flag::Wanders) && dice.one_in(4))
            || (body.is(Condition::Blind) && dice.one_in(4))
    }

    /// Makes it flee for `turns` more, or until it has healed.
    pub(super) fn frighten(&mut self, index: usize, turns: Option<i32>) {
        if self.hero.stuck_to == Some(index) && !self.hero_holds(index) {
            self.release_hero();
        }
        let body = &self.monsters[index].body;
        let left = body.timer(Condition::Fleeing);
        let flees_until_healed = body.is(Condition::Fleeing) && left == 0;
        let turns = turns.filter(|_| !flees_until_healed).map(|turns| (turns + left).clamp(2, LONGEST_TIMER));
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
