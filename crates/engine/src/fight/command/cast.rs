//! Casting a spell. It takes one move, whether the spell works or fails.

use std::collections::VecDeque;

use super::{
    Time,
    refusal::{check_support, require},
};
use crate::{
    fight::{
        CastSpell, DamageTerm, Event, Feeling, Fight, Means, Notice, Projectile, Refusal, Verb, Who,
        ranged::{Origin, Ray},
    },
    game::Quirk,
    map::{Direction, Offset, Pos},
    scenario::{Blessing, Condition, Encumbrance},
    tables::{
        Attribute, Damage, ItemClass,
        ItemId::{self, *},
        ItemType, Property, Rank, Role, Skill,
    },
    tally::Tally,
    words::Word,
};

/// A spell as the game lists it, with the letter by which a command names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownSpell {
    pub letter: char,
    pub book: &'static ItemType,
    pub cost: i32,
    pub failure_percent: i32,
}

impl Fight {
    pub(super) fn check_cast(&self, letter: char, offset: Offset) -> Result<(), Refusal> {
        self.check_spell(self.spell_book(letter).ok_or(Refusal::NoSuchItem)?, offset)
    }

    pub(super) fn do_cast(&mut self, letter: char, offset: Offset) -> Time {
        let Some(book) = self.spell_book(letter) else { return Time::Free };
        let offset = if self.is_cast_as_storm(book.id) { offset } else { self.aim_one_step(offset) };
        self.cast(book, offset);
        Time::OneMove
    }

    pub(super) fn check_cast_down(&self, letter: char) -> Result<(), Refusal> {
        let book = self.spell_book(letter).ok_or(Refusal::NoSuchItem)?;
        require(book.id == SpellbookOfDig, Refusal::NotSimulated)?;
        self.check_spell(book, Offset::HERE)
    }

    pub(super) fn do_cast_down(&mut self, letter: char) -> Time {
        if self.spell_book(letter).is_some_and(|book| self.attempt_spell(book)) {
            self.dig_down();
        }
        Time::OneMove
    }

    fn check_spell(&self, book: &ItemType, offset: Offset) -> Result<(), Refusal> {
        let (body, at) = (&self.hero.body, self.hero.body.at().plus(offset));
        check_support(Verb::Cast, book)?;
        require(self.hero.nutrition() > 10, Refusal::TooHungry)?;
        require(
            !(body.is(Condition::Strangled) && self.quirk(Quirk::ChokingSilencesSpells)),
            Refusal::Choking,
        )?;
        require(
            !body.is(Condition::Stunned) && self.hero.encumbrance() < Encumbrance::Overtaxed,
            Refusal::CannotCast,
        )?;
        let (cost, percent) = self.cost_and_chance(book);
        let is_beyond_hero =
            self.quirk(Quirk::HardSpellsCostMore) && percent == 0 && !body.is(Condition::Confused);
        let least = cost + i32::from(self.amulet_adds_to_cost());
        require(least <= self.hero.energy() && !is_beyond_hero, Refusal::TooLittleEnergy)?;
        self.check_target(book.id, offset)?;
        let is_in_reach =
            body.at().moves_to(at) <= 10 && self.ground.is_open(at) && self.ground.is_in_sight(body.at(), at);
        require(is_in_reach || !self.is_cast_as_storm(book.id), Refusal::OutOfReach)
    }

    /// The spells that the hero knows.
    pub fn spells(&self) -> impl Iterator<Item = KnownSpell> {
        ('a'..='z').zip(&self.hero.spells).map(|(letter, book)| {
            let (cost, percent) = self.cost_and_chance(book);
            KnownSpell { letter, book, cost, failure_percent: 100 - percent }
        })
    }

    pub(super) fn spell_book(&self, letter: char) -> Option<&'static ItemType> {
        ('a'..='z').zip(&self.hero.spells).find(|(known, _)| *known == letter).map(|(_, book)| *book)
    }

    /// Whether the spell is modelled, and needs no aim.
    pub(super) fn is_unaimed_spell(book: ItemId) -> bool {
        matches!(
            book,
            SpellbookOfCauseFear
                | SpellbookOfCharmMonster
                | SpellbookOfChainLightning
                | SpellbookOfHasteSelf
                | SpellbookOfCureBlindness
                | SpellbookOfCureSickness
                | SpellbookOfStoneToFlesh
                | SpellbookOfProtection
                | SpellbookOfInvisibility
                | SpellbookOfLevitation
                | SpellbookOfRemoveCurse
                | SpellbookOfRestoreAbility
                | SpellbookOfCreateMonster
                | SpellbookOfConfuseMonster
        )
    }

    /// Whether the game asks if the advanced form of the spell is meant.
    pub fn asks_before_casting(&self, letter: char) -> bool {
        self.quirk(Quirk::StormsAreAskedFor)
            && self.spells().any(|it| it.letter == letter && self.is_cast_as_storm(it.book.id))
    }

    /// A skilled caster's fireball or cone of cold bursts again and again around a chosen square.
    pub(super) fn is_cast_as_storm(&self, book: ItemId) -> bool {
        matches!(book, SpellbookOfFireball | SpellbookOfConeOfCold)
            && self.hero.character().rank(Skill::AttackSpell) >= Rank::Skilled
    }

    /// `offset` leads from the hero to the square, or in the direction, that it is aimed at.
    #[inline(never)]
    fn cast(&mut self, book: &'static ItemType, offset: Offset) {
        let Some(spell) = book.spell.filter(|_| self.attempt_spell(book)) else { return };
        let (who, hero) = (Who::Hero, self.hero.character());
        let (dice, is_skilled) = (hero.level / 2 + 1, hero.rank(spell.school) >= Rank::Skilled);
        let blessing = if is_skilled { Blessing::Blessed } else { Blessing::Uncursed };
        match (book.id, Ray::element_of(book.id), offset.direction()) {
            (SpellbookOfConfuseMonster, ..) => self.make_hands_glow(blessing, ItemClass::Spellbook),
            (SpellbookOfProtection, ..) => self.cast_protection(),
            (SpellbookOfInvisibility, ..) => self.gain_invisibility(Blessing::Uncursed),
            (SpellbookOfLevitation, ..) => self.levitate(blessing),
            (SpellbookOfRemoveCurse, ..) => self.remove_curses(blessing),
            (SpellbookOfRestoreAbility, ..) => self.restore_ability(blessing, ItemClass::Spellbook),
            (SpellbookOfCreateMonster, ..) => self.create_random_monster(self.hero.body.at()),
            (SpellbookOfCauseFear, ..) => self.scare_all(self.power_of(book)),
            (SpellbookOfCharmMonster, ..) => self.charm_within(2, self.power_of(book)),
            (SpellbookOfChainLightning, ..) => self.chain_lightning(),
            (SpellbookOfHasteSelf, ..) => self.haste_hero(blessing),
            (SpellbookOfCureBlindness, ..) => self.cure(who, Condition::Blind),
            (SpellbookOfCureSickness, ..) => {
                self.cure_illness();
                self.cure(who, Condition::Sliming);
            }
            (id, Some(element), _) if self.is_cast_as_storm(id) => {
                self.storm(element, self.hero.body.at().plus(offset))
            }
            (id @ SpellbookOfStoneToFlesh, ..) | (id, _, None) => self.affect_self(id),
            (_, Some(element), Some(way)) => {
                self.send_ray(Ray::new(who, element, dice, Origin::Spell(spell.school)), way)
            }
            (_, None, Some(way)) => self.send_other(book, way),
        }
    }

    fn amulet_adds_to_cost(&self) -> bool {
        !self.quirk(Quirk::AmuletDrainsFirst) && self.pack().has_the_amulet()
    }

    /// Pays for the spell in energy and nutrition. True if it works.
    fn attempt_spell(&mut self, book: &'static ItemType) -> bool {
        let (mut cost, percent) = self.cost_and_chance(book);
        if self.amulet_adds_to_cost() {
            // A try that is too dear takes no time, so the player tries until one is not.
            cost += self.dice.die((2 * cost).min(self.hero.energy() - cost));
        } else if self.pack().has_the_amulet() {
            let drain = self.dice.die(2 * cost);
            self.set_energy(self.hero.energy() - drain, self.hero.max_energy());
            if self.hero.energy() < cost {
                self.note(Event::Casts {
                    who: Who::Hero,
                    spell: CastSpell::Book(book),
                    percent: 0,
                    works: false,
                });
                return false;
            }
        }
        let works = self.dice.chance(percent, 100);
        self.note(Event::Casts { who: Who::Hero, spell: CastSpell::Book(book), percent, works });
        self.set_energy(self.hero.energy() - cost / if works { 1 } else { 2 }, self.hero.max_energy());
        let quarters = match self.hero.stats().attribute(Attribute::Intelligence) {
            _ if self.hero.character().role != Role::Wizard => 4,
            ..=14 => 4,
            15 => 2,
            16 => 1,
            _ => 0,
        };
        self.lose_nutrition((cost * quarters / 2).min(self.hero.nutrition() - 3));
        works
    }

    /// Each casting adds less than the last, and good armor makes it less again.
    fn cast_protection(&mut self) {
        let hero = &self.hero;
        let bare_ac = hero.stats().ac + i32::from(hero.spell_protection());
        let gain = hero.character().level.ilog2() as i8 + 1
            - hero.spell_protection() / (4 - ((10 - bare_ac) / 10).min(3)) as i8;
        if gain <= 0 {
            return self.notice(Who::Hero, Notice::NothingHappens);
        }
        if self.hero.spell_protection() == 0 {
            self.hero.spell_protection_turns = self.turns_per_point_of_protection();
        }
        self.feel(Feeling::GainsProtection);
        self.hero.shift_spell_protection(gain);
    }

    pub(in crate::fight) fn wear_off_protection(&mut self) {
        self.hero.spell_protection_turns -= 1;
        if self.hero.spell_protection_turns == 0 {
            self.hero.spell_protection_turns = self.turns_per_point_of_protection();
            self.feel(Feeling::LosesProtection);
            self.hero.shift_spell_protection(-1);
        }
    }

    fn turns_per_point_of_protection(&self) -> i32 {
        if self.hero.character().rank(Skill::ClericalSpell) >= Rank::Expert { 20 } else { 10 }
    }

    /// In energy, and in percent.
    fn cost_and_chance(&self, book: &ItemType) -> (i32, i32) {
        let cost = book.spell.map_or(0, |it| it.cost());
        // Orcus makes it 10 to 19, by a rhythm that the player cannot see.
        let percent = self.hero.character().casting_chance(book).min(if self.is_beset() { 15 } else { 100 });
        let (cost, percent) = match self.quirk(Quirk::HardSpellsCostMore) && percent > 0 {
            true => (cost * 100 / percent, 100),
            false => (cost, percent),
        };
        (cost, if self.hero.body.is(Condition::Confused) { 0 } else { percent })
    }

    fn storm(&mut self, element: Damage, center: Pos) {
        let level = i32::from(self.hero.character().level);
        let mut at = center;
        for _ in 0..=self.dice.die(8) {
            let mut damage = self.fixed_damage(DamageTerm::Fixed, level / 2 + 1);
            self.add_spell_bonus(&mut damage);
            self.burst(Some(Who::Hero), at, damage, element, level);
            let next = center.plus(self.random_offset());
            at = if self.ground.is_open(next) { next } else { center };
        }
    }

    /// It spreads two squares each way, and three more from each monster that it hurts, at a point of energy each.
    fn chain_lightning(&mut self) {
        let ray = Ray::new(Who::Hero, Damage::Shock, 2, Origin::Spell(Skill::AttackSpell));
        let mut reached = Vec::new();
        let mut forks: VecDeque<_> = Direction::all().map(|way| (self.hero.body.at(), way, 2)).collect();
        while let Some((from, way, mut strength)) = forks.pop_front() {
            let at = from.step(way);
            let target = self.monster_at(at);
            let is_barred = target.map_or(strength == 0, |id| !self.monsters[id].is_hostile());
            if is_barred || !self.ground.is_open(at) || reached.contains(&at) {
                continue;
            }
            reached.push(at);
            if let Some(id) = target {
                strength = if self.has(Who::Monster(id), Property::ShockResistance) { 0 } else { 3 };
                self.note_flight(Projectile::Ray(Damage::Shock), from, at);
                self.roll_to_hit(Who::Hero, Who::Monster(id), Means::Ray(Damage::Shock), None, 0);
                self.ray_hits_monster(ray, id);
            }
            if strength == 3 {
                self.set_energy(self.hero.energy() - 1, self.hero.max_energy());
            }
            if strength > 0 {
                let sideways = if strength == 3 { 2 } else { 0 };
                forks.extend([
                    (at, way, strength - 1),
                    (at, way.turned(-1), sideways),
                    (at, way.turned(1), sideways),
                ]);
            }
        }
    }

    pub(in crate::fight) fn add_spell_bonus(&self, damage: &mut Tally<DamageTerm>) {
        let hero = self.hero.character();
        let bonus = match hero.attribute(Attribute::Intelligence) {
            ..=9 if self.quirk(Quirk::DullCastersDealAtLeastOne) => (1 - damage.total()).clamp(-3, 0),
            ..=9 => -3,
            _ if hero.level < 5 => 0,
            10..=13 => 0,
            14..=18 => 1,
            25.. if self.quirk(Quirk::BrightestCastersAddThree) && hero.level >= 14 => 3,
            _ => 2,
        };
        damage.add(DamageTerm::Intelligence, bonus);
    }

    pub(in crate::fight) fn double_for_knight(&self, damage: &mut Tally<DamageTerm>) {
        let hero = self.hero.character();
        let has_mirror =
            hero.role == Role::Knight && hero.gear.items().any(|it| it.is(hero.table().quest_artifact));
        damage.add_if(has_mirror, DamageTerm::Doubled, damage.total());
    }
}
