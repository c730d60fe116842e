//! The hero attacks in melee.

use super::{hero_bonuses as bonus, weapon};
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    fight::{Aim, AimTerm, DamageTerm, Event, Fight, Means, Source, Who},
    scenario::{Blessing, Condition, Item},
    tables::{
        Attribute, Class, Flag, ItemId, Material, Race, Rank, Role, Skill, Slot, SpeciesId, WeaponKind,
    },
    tally::Tally,
};

impl Fight {
    pub(in crate::fight) fn hero_attacks(&mut self, index: usize) {
        if self.dodges(index) {
            return;
        }
        let hero = &self.hero.character;
        let hands_free = hero.gear.weapon.is_none() && hero.gear.in_slot(Slot::Shield).is_none();
        let ranks_past_basic = hero.rank(Skill::BareHands) as i32 - Rank::Basic as i32;
        let twice = self.quirk(Quirk::DoublePunches) && hands_free && self.dice.chance(ranks_past_basic, 5);
        let square = self.monsters[index].body.at;
        let hit = self.swing(index, twice);
        self.passive_attack(index, hit);
        let can_go_on =
            !self.is_over() && !self.hero.body.is_helpless() && self.monster_at(square) == Some(index);
        if twice && can_go_on && self.swing(index, twice) {
            self.passive_attack(index, true);
        }
    }

    /// A leprechaun may slip away before the blow falls.
    fn dodges(&mut self, index: usize) -> bool {
        let monster = &self.monsters[index];
        let square = monster.body.at;
        let alert = !monster.body.is_helpless()
            && monster.body.conditions.is_disjoint(Condition::Confused | Condition::Blind);
        if monster.species.class == Class::Leprechaun && alert && self.dice.one_in(7) {
            self.walk(index);
        }
        let dodged = self.monsters[index].body.at != square;
        if dodged {
            self.note(Event::AttacksThinAir { by: Who::Hero, at: square });
        }
        dodged
    }

    /// True if it hurt the monster.
    fn swing(&mut self, index: usize, one_of_two: bool) -> bool {
        let target = Who::Monster(index);
        let terms = self.hero_aim(index);
        let stirs = self.body(target).is(Condition::Immobile) && self.dice.one_in(10);
        let aim = Aim { terms, sides: 20, roll: self.dice.die(20) };
        let hits = aim.hits();
        let means = self.hero.character.gear.weapon.map_or(Means::Hands, Means::Wielded);
        self.note(Event::Attacks { by: Who::Hero, target, means, aim: Some(aim) });
        let mut dealt = 0;
        if hits {
            let damage = self.hero_damage(index, one_of_two);
            dealt = damage.total();
            self.harm(target, Source::Blow, damage);
        }
        if self.body(target).is_alive() {
            if hits || !self.quirk(Quirk::MissesLetSleepersLie) {
                self.cure(target, Condition::Asleep);
            }
            if stirs {
                self.cure(target, Condition::Immobile);
            }
            if hits {
                self.reel(index, dealt);
            }
        }
        dealt > 0
    }

    fn hero_aim(&self, index: usize) -> Tally<AimTerm> {
        let (hero, monster) = (&self.hero.character, &self.monsters[index]);
        let level = i32::from(hero.level);
        let mut terms = self.tally();
        terms.add(AimTerm::Base, 1);
        terms.add(AimTerm::Level, level);
        terms.show(AimTerm::TargetArmor(monster.ac()), monster.ac());
        terms.add(AimTerm::Luck(hero.luck()), bonus::luck_to_hit(self.rules, hero.luck()));
        terms.add(AimTerm::Strength, bonus::strength_to_hit(self.rules, hero.strength()));
        terms.add(AimTerm::Dexterity, bonus::dexterity_to_hit(hero.attribute(Attribute::Dexterity)));
        terms.add_if(level < 3, AimTerm::Novice, 1);
        terms.add(AimTerm::AccuracyRing, hero.gear.bonus(ItemId::RingOfIncreaseAccuracy));
        for (condition, help) in [
            (Condition::Stunned, 2),
            (Condition::Fleeing, 2),
            (Condition::Asleep, 2),
            (Condition::Immobile, 4),
        ] {
            terms.add_if(monster.body.is(condition), AimTerm::TargetIs(condition), help);
        }
        if hero.role == Role::Monk {
            terms.add_if(hero.gear.in_slot(Slot::Body).is_some(), AimTerm::MonkInArmor, -20);
            terms.add_if(self.is_hero_unarmed(), AimTerm::MonkUnhindered, level / 3 + 2);
        }
        terms.add_if(hero.race == Race::Elf && monster.species.has(Flag::Orc), AimTerm::ElfAgainstOrc, 1);
        if let Some(item) = &hero.gear.weapon {
            weapon::add_to_aim(&mut terms, item, Some(&monster.species));
        }
        if let Some((rank, to_hit, _)) = self.skill_bonuses() {
            let counts = hero.gear.weapon.is_some() || self.quirk(Quirk::BareHandSkillHelpsToHit);
            terms.add_if(counts, AimTerm::Skill(rank), to_hit);
        }
        terms
    }

    /// No weapon, body armor or shield.
    fn is_hero_unarmed(&self) -> bool {
        let gear = &self.hero.character.gear;
        gear.weapon.is_none() && gear.in_slot(Slot::Body).is_none() && gear.in_slot(Slot::Shield).is_none()
    }

    /// The rank in the skill that the blow uses, and what that adds to hit and to damage.
    fn skill_bonuses(&self) -> Option<(Rank, i32, i32)> {
        let hero = &self.hero.character;
        let rank =
            hero.rank(hero.gear.weapon.map_or(Some(Skill::BareHands), |item| item.kind.weapon?.skill)?);
        let (to_hit, damage) = match hero.gear.weapon {
            Some(_) => bonus::weapon_skill(rank),
            None => bonus::bare_hand_skill(rank, hero.knows_martial_arts()),
        };
        Some((rank, to_hit, damage))
    }

    fn hero_damage(&mut self, index: usize, one_of_two: bool) -> Tally<DamageTerm> {
        let (mut damage, uses_skill) = match self.hero.character.gear.weapon {
            None => self.punch(index),
            Some(item) if is_for_melee(&item) => self.strike(index, &item),
            Some(item) => (self.bash(index, &item), false),
        };
        let hero = &self.hero.character;
        if damage.total() > 0 {
            let two_handed =
                hero.gear.weapon.and_then(|item| item.kind.weapon).is_some_and(|weapon| weapon.hands == 2);
            let quarters = match self.quirk(Quirk::StrengthFollowsGrip) {
                true if one_of_two => 3,
                true if two_handed => 6,
                _ => 4,
            };
            damage.add(DamageTerm::DamageRing, hero.gear.bonus(ItemId::RingOfIncreaseDamage));
            damage
                .add(DamageTerm::Strength, bonus::scaled(bonus::strength_damage(hero.strength()), quarters));
            if let Some((rank, _, extra)) = self.skill_bonuses().filter(|_| uses_skill) {
                damage.add(DamageTerm::Skill(rank), extra);
            }
        }
        let least = (!weapon::is_incorporeal(&self.monsters[index].species)).into();
        damage.at_least(DamageTerm::AtLeast(least), least);
        damage
    }

    fn skill_counts(&self, damage: &Tally<DamageTerm>) -> bool {
        damage.total() > 1 || self.quirk(Quirk::SkillAlwaysAddsDamage)
    }

    fn punch(&mut self, index: usize) -> (Tally<DamageTerm>, bool) {
        let mut damage =
            self.roll_damage(Roll::new(1, if self.hero.character.knows_martial_arts() { 4 } else { 2 }));
        let species = &self.monsters[index].species;
        if weapon::is_incorporeal(species) {
            damage.set(DamageTerm::Incorporeal, 0);
        }
        let uses_skill = damage.total() > 0 && self.skill_counts(&damage);
        let gloves = self.hero.character.gear.in_slot(Slot::Gloves);
        if gloves.is_some_and(|gloves| gloves.blessing == Blessing::Blessed) && species.is_unholy() {
            damage.add(DamageTerm::Blessed, self.dice.die(4));
        }
        (damage, uses_skill)
    }

    fn strike(&mut self, index: usize, item: &Item) -> (Tally<DamageTerm>, bool) {
        let mut damage = self.tally();
        weapon::add_to_damage(&mut damage, item, Some(&self.monsters[index].species), &mut self.dice);
        if damage.total() > 1 && self.can_backstab(index) {
            damage.add(DamageTerm::Backstab, self.dice.die(self.hero.character.level.into()));
        }
        let uses_skill = self.skill_counts(&damage);
        (damage, uses_skill)
    }

    /// A blow with a launcher, a missile, a polearm, or something that is no weapon at all.
    fn bash(&mut self, index: usize, item: &Item) -> Tally<DamageTerm> {
        let sides = if item.kind.weapon.is_some() { 2 } else { (item.kind.weight / 100).clamp(1, 6) as u8 };
        let mut damage = self.roll_damage(Roll::new(1, sides));
        let species = &self.monsters[index].species;
        if weapon::is_incorporeal(species) && !item.is_of(Material::Silver) {
            damage.set(DamageTerm::Incorporeal, 0);
        }
        weapon::add_silver(&mut damage, item, Some(species), &mut self.dice);
        damage
    }

    fn can_backstab(&self, index: usize) -> bool {
        let (body, species) = (&self.monsters[index].body, &self.monsters[index].species);
        let exposed = if self.quirk(Quirk::BackstabNeedsABack) {
            let backless = matches!(
                species.class,
                Class::Vortex | Class::Ghost | Class::Blob | Class::Eye | Class::Fungus
            ) || species.has(Flag::Amorphous)
                || species.id == SpeciesId::AirElemental;
            !backless
                && (body.is(Condition::Fleeing) || body.is_helpless())
                && self.hero.sees(&self.monsters[index])
        } else {
            body.is(Condition::Fleeing)
        };
        self.hero.character.role == Role::Rogue && exposed && self.hero.held_by != Some(index)
    }

    /// What a blow does to a monster that survives it.
    fn reel(&mut self, index: usize, dealt: i32) {
        let (species, wielded) = (self.monsters[index].species, self.hero.character.gear.weapon);
        let rank = self.hero.character.rank(Skill::BareHands) as i32;
        let can_stagger = dealt > 1 && !species.is_big() && !species.has(Flag::ThickHide);
        if self.is_hero_unarmed() && can_stagger && self.dice.chance(rank, 100) {
            self.fling_monster(index, 1);
        }
        if let Some(item) = wielded {
            let cuts = item.is_of(Material::Iron)
                || (item.is_of(Material::Metal) && self.quirk(Quirk::AnyMetalSplitsPuddings));
            if cuts && species.splits_when_cut() && !self.monsters[index].body.is(Condition::Cancelled) {
                self.split(index);
            }
            if dealt > 1 {
                self.hero_knocks_back(index, &item);
            }
        }
        let body = &self.monsters[index].body;
        if body.hp < body.max_hp / 2 && self.dice.one_in(25) {
            let turns = self.dice.one_in(3).then(|| self.dice.die(100));
            self.frighten(index, turns);
        }
    }
}

fn is_for_melee(item: &Item) -> bool {
    item.as_weapon().is_some_and(|weapon| weapon.kind == WeaponKind::Melee)
}
