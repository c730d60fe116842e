//! The hero's spells.

use std::collections::VecDeque;

use crate::{
    combat_rules::Quirk,
    fight::{
        DamageTerm, Event, Fight, Means, Projectile, Who,
        afar::{Origin, Ray},
    },
    grid::{Direction, Square},
    scenario::{Blessing, Condition},
    tables::{
        Attribute, Damage,
        ItemId::{self, *},
        ItemType, Property, Rank, Role, Skill,
    },
    tally::Tally,
    words::Word,
};

impl Fight {
    /// Whether the spell is modelled, and needs no aim.
    pub(in crate::fight) fn is_unaimed_spell(book: ItemId) -> bool {
        matches!(
            book,
            SpellbookOfCauseFear
                | SpellbookOfCharmMonster
                | SpellbookOfChainLightning
                | SpellbookOfHasteSelf
                | SpellbookOfCureBlindness
                | SpellbookOfCureSickness
                | SpellbookOfStoneToFlesh
        )
    }

    /// A skilled caster's fireball or cone of cold bursts again and again around a chosen square.
    pub(in crate::fight) fn is_cast_as_storm(&self, book: ItemId) -> bool {
        matches!(book, SpellbookOfFireball | SpellbookOfConeOfCold)
            && self.hero.character.rank(Skill::AttackSpell) >= Rank::Skilled
    }

    /// `offset` leads from the hero to the square, or in the direction, that it is aimed at.
    #[inline(never)]
    pub(in crate::fight) fn cast(&mut self, book: &'static ItemType, offset: Square) {
        let (who, hero) = (Who::Hero, &self.hero.character);
        let Some(spell) = book.spell else { return };
        let percent = self.casting_chance(book);
        let works = self.dice.chance(percent, 100);
        let (dice, is_skilled) = (hero.level / 2 + 1, hero.rank(spell.school) >= Rank::Skilled);
        self.note(Event::Casts { who, spell: Some(book.spell_name()), percent, works });
        self.set_energy(self.hero.energy - spell.cost() / if works { 1 } else { 2 }, self.hero.max_energy);
        let blessing = if is_skilled { Blessing::Blessed } else { Blessing::Uncursed };
        match (book.id, Ray::element_of(book.id), Square::default().toward(offset)) {
            _ if !works => {}
            (SpellbookOfCauseFear, ..) => self.scare_all(self.power_of(book)),
            (SpellbookOfCharmMonster, ..) => self.charm_within(2, self.power_of(book)),
            (SpellbookOfChainLightning, ..) => self.chain_lightning(),
            (SpellbookOfHasteSelf, ..) => self.haste_hero(blessing, 100),
            (SpellbookOfCureBlindness, ..) => self.cure(who, Condition::Blind),
            (SpellbookOfCureSickness, ..) => {
                self.cure(who, Condition::Sick);
                self.cure(who, Condition::Sliming);
            }
            (id @ SpellbookOfStoneToFlesh, ..) | (id, _, None) => self.affect_self(id),
            (id, Some(element), _) if self.is_cast_as_storm(id) => {
                self.storm(element, self.hero.body.at.plus(offset))
            }
            (_, Some(element), Some(way)) => {
                self.send_ray(Ray::new(who, element, dice, Origin::Spell(spell.school)), way)
            }
            (_, None, Some(way)) => self.send_beam(who, book, way, false),
        }
    }

    /// In percent.
    pub(in crate::fight) fn casting_chance(&self, book: &ItemType) -> i32 {
        if self.hero.body.is(Condition::Confused) { 0 } else { self.hero.character.casting_chance(book) }
    }

    fn storm(&mut self, element: Damage, center: Square) {
        let level = i32::from(self.hero.character.level);
        let mut at = center;
        for _ in 0..=self.dice.die(8) {
            let mut damage = self.fixed_damage(DamageTerm::Fixed, level / 2 + 1);
            self.add_spell_bonus(&mut damage);
            self.burst(Some(Who::Hero), at, damage, element, level);
            let next = center.plus(Square { x: self.dice.die(3) as i8 - 2, y: self.dice.die(3) as i8 - 2 });
            at = if self.ground.is_open(next) { next } else { center };
        }
    }

    /// It spreads two squares each way, and three more from each monster that it hurts, at a point of energy each.
    fn chain_lightning(&mut self) {
        let ray = Ray::new(Who::Hero, Damage::Shock, 2, Origin::Spell(Skill::AttackSpell));
        let mut reached = Vec::new();
        let mut forks: VecDeque<_> = Direction::all().map(|way| (self.hero.body.at, way, 2)).collect();
        while let Some((from, way, mut strength)) = forks.pop_front() {
            let at = from.step(way);
            let target = self.monster_at(at);
            let is_barred = target.map_or(strength == 0, |index| !self.monsters[index].is_hostile());
            if is_barred || !self.ground.is_open(at) || reached.contains(&at) {
                continue;
            }
            reached.push(at);
            if let Some(index) = target {
                strength = if self.has(Who::Monster(index), Property::ShockResistance) { 0 } else { 3 };
                self.note_flight(Projectile::Ray(Damage::Shock), from, at);
                self.swing(Who::Hero, Who::Monster(index), Means::Ray(Damage::Shock), None, 0);
                self.ray_hits_monster(ray, index);
            }
            if strength == 3 {
                self.set_energy(self.hero.energy - 1, self.hero.max_energy);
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
        let (hero, is_revised) = (&self.hero.character, self.quirk(Quirk::SpellBonusIsRevised));
        let bonus = match hero.attribute(Attribute::Intelligence) {
            ..=9 if is_revised => (1 - damage.total()).clamp(-3, 0),
            ..=9 => -3,
            _ if hero.level < 5 => 0,
            10..=13 => 0,
            14..=18 => 1,
            25.. if is_revised && hero.level >= 14 => 3,
            _ => 2,
        };
        damage.add(DamageTerm::Intelligence, bonus);
    }

    pub(in crate::fight) fn double_for_knight(&self, damage: &mut Tally<DamageTerm>) {
        let hero = &self.hero.character;
        let has_mirror =
            hero.role == Role::Knight && hero.gear.items().any(|it| it.is(hero.table().quest_artifact));
        damage.add_if(has_mirror, DamageTerm::Doubled, damage.total());
    }
}
