//! The damage of the hero's fist or wielded item, and what else comes of the blow.

use super::hero_bonuses as bonus;
use crate::{
    dice::Roll,
    fight::{DamageTerm, Fight, Means, Mishap, MonsterId, Notice, Source, Who, effect::Potency},
    formula::chances,
    game::Quirk,
    scenario::{Blessing, Condition, GearPlace, Item},
    tables::*,
    tally::Tally,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fight) enum Delivery {
    Swung,
    /// A polearm, at a distance.
    Thrust,
    /// It has left the pack already.
    Thrown,
}

/// What the hero strikes with, and how it reaches the target.
#[derive(Clone, Copy)]
pub(in crate::fight) struct Hand {
    pub delivery: Delivery,
    pub place: GearPlace,
    pub item: Option<Item>,
    pub one_of_two: bool,
}

impl Hand {
    pub fn thrown(item: Item) -> Self {
        Self { delivery: Delivery::Thrown, place: GearPlace::Offhand, item: Some(item), one_of_two: false }
    }

    pub fn means(&self) -> Means {
        self.item.map_or(
            Means::Hands,
            if self.delivery == Delivery::Thrown { Means::Missile } else { Means::Wielded },
        )
    }

    /// None for a fist.
    pub fn place_of_item(&self) -> Option<GearPlace> {
        self.item.map(|_| self.place)
    }
}

/// A blow before the hero's own bonuses.
pub(super) struct Impact {
    pub damage: Tally<DamageTerm>,
    pub uses_strength: bool,
    pub uses_skill: bool,
}

impl Impact {
    /// One to which Strength adds, but not skill.
    pub fn unskilled(damage: Tally<DamageTerm>) -> Self {
        Self { damage, uses_strength: true, uses_skill: false }
    }

    /// One to which neither Strength nor skill adds.
    pub fn feeble(damage: Tally<DamageTerm>) -> Self {
        Self { damage, uses_strength: false, uses_skill: false }
    }
}

impl Fight {
    /// Deals the damage of a blow that has hit. `roll` is the face of the die that it hit with.
    pub(in crate::fight) fn hit_with(&mut self, id: MonsterId, hand: &Hand, roll: i32) {
        let target = Who::Monster(id);
        let was_unarmed = self.hero.stats().is_unarmed;
        self.assault(id);
        if self.quirk(Quirk::HerosHitsAreHeard) {
            self.let_hit_be_heard(hand, target);
        }
        if hand.delivery == Delivery::Thrown
            && hand.item.is_some_and(|it| it.is_of(Material::Mineral) || it.is_of(Material::Gemstone))
            && self.shape(target).has(Flag::PassesWalls)
            && !self.shape(target).has(Flag::Unsolid)
            && self.quirk(Quirk::StonesPassThroughRockWalkers)
        {
            self.wake_and_anger(id);
            return self.notice(target, Notice::PassesThrough);
        }
        let impact = match &hand.item {
            None => self.punch(target),
            Some(item) if self.is_used_as_meant(hand, item) => self.strike(id, hand, item, roll),
            Some(item) => self.improvise(id, hand, item),
        };
        let least = i32::from(impact.uses_strength && !self.shape(target).is_incorporeal());
        let mut damage = self.add_hero_bonuses(impact, hand);
        let is_venomous = self.quirk(Quirk::GrimtoothIsPoisoned)
            && hand.item.is_some_and(|it| it.is(ArtifactId::Grimtooth));
        let is_dipped = hand.delivery == Delivery::Thrown
            && hand
                .item
                .is_some_and(|it| it.poisoned && it.is_expendable() && self.is_used_as_meant(hand, &it));
        if (is_dipped || (is_venomous && roll <= 5)) && !self.resists(target, Damage::PoisonStrength) {
            let extra = self.dice.die(6);
            self.poison_monster(target, Potency::MayKill, extra, &mut damage);
        }
        damage.at_least(DamageTerm::AtLeast(least), least);
        let dealt = damage.total();
        self.deal_damage(Some(Who::Hero), target, Source::Blow, damage);
        if hand.delivery != Delivery::Thrown {
            if self.quirk(Quirk::BlowsMakeNoise) {
                self.make_din(Who::Hero, target);
            }
            if self.quirk(Quirk::ItemsHaveMaterials) && hand.item.is_some() {
                self.crack_glass(Who::Hero, hand.place, target);
            }
        }
        if !self.body(target).is_alive() {
            return;
        }
        self.wake_and_anger(id);
        if self.monsters[id].is_tame() && dealt > 0 {
            let turns = 10 * self.dice.die(dealt);
            self.frighten(id, Some(turns));
        }
        if hand.delivery != Delivery::Swung {
            return;
        }
        if self.hero.confusing_blows > 0 {
            self.confuse_by_touch(id);
        }
        if let Some(item) = hand
            .item
            .as_ref()
            .filter(|_| hand.place == GearPlace::Weapon || !self.quirk(Quirk::SecondWeaponSplitsNoPuddings))
        {
            self.cut_pudding(target, item);
        }
        if dealt > 1 && self.hero.character().form.is_none() {
            self.stagger_or_knock_back(target, was_unarmed);
        }
    }

    fn is_used_as_meant(&self, hand: &Hand, item: &Item) -> bool {
        match (hand.delivery, item.kind.weapon.map(|it| it.kind)) {
            (Delivery::Thrown, Some(WeaponKind::Ammunition)) => {
                self.gear(Who::Hero).launcher_for(item).is_some()
            }
            (Delivery::Thrown | Delivery::Thrust, Some(WeaponKind::Missile | WeaponKind::Polearm))
            | (_, Some(WeaponKind::Melee)) => item.as_weapon().is_some(),
            _ => false,
        }
    }

    fn add_hero_bonuses(&self, impact: Impact, hand: &Hand) -> Tally<DamageTerm> {
        let Impact { mut damage, uses_strength, uses_skill } = impact;
        let hero = self.hero.character();
        if uses_strength && damage.total() > 0 {
            let quarters = match self.quirk(Quirk::StrengthFollowsGrip) {
                _ if hero.form.is_some() => 0,
                _ if hand.delivery == Delivery::Thrown
                    && hand.item.is_some_and(|it| hero.gear.launcher_for(&it).is_some()) =>
                {
                    0
                }
                _ if self.quirk(Quirk::TwoHandsDoubleStrength)
                    && hero.gear.weapon.is_some_and(|it| it.is_two_handed()) =>
                {
                    8
                }
                _ if hand.delivery != Delivery::Swung => 4,
                true if hand.one_of_two => 3,
                true if hand.item.is_some_and(|item| item.kind.weapon.is_some_and(|it| it.hands == 2)) => 6,
                _ => 4,
            };
            damage.add(DamageTerm::DamageRing, self.hero.stats().damage_rings);
            damage.add(DamageTerm::Strength, bonus::scaled(self.hero.stats().strength_damage, quarters));
            if let Some(training) = self.training_in(hand).filter(|_| uses_skill) {
                let rank = training.rank;
                let term = if training.with_two_weapons {
                    DamageTerm::TwoWeapons(rank)
                } else {
                    DamageTerm::Skill(rank)
                };
                damage.add(term, training.damage);
            }
            if self.quirk(Quirk::SkillLeavesAtLeastOneDamage) {
                damage.at_least(DamageTerm::AtLeast(1), 1);
            }
        }
        damage
    }

    #[inline(never)]
    fn punch(&mut self, target: Who) -> Impact {
        let mut damage =
            self.roll_damage(Roll::new(1, if self.hero.character().knows_martial_arts() { 4 } else { 2 }));
        if self.shape(target).is_incorporeal() {
            damage.set(DamageTerm::Incorporeal, 0);
        }
        let uses_skill = damage.total() > i32::from(!self.quirk(Quirk::SkillAddsToEveryPunch));
        if self.strikes_with_blessed_armor(AttackKind::Claw, target) {
            damage.add(DamageTerm::Blessed, self.dice.die(chances::BLESSED_DIE));
        }
        if self.quirk(Quirk::ItemsHaveMaterials) {
            self.add_searing_touch(&mut damage, Who::Hero, AttackKind::Claw, target);
        }
        Impact { uses_skill, ..Impact::unskilled(damage) }
    }

    /// Whether the armor on the part that the hero strikes with is blessed, and the target minds that.
    pub(in crate::fight) fn strikes_with_blessed_armor(&self, kind: AttackKind, target: Who) -> bool {
        self.armor_that_strikes(Who::Hero, kind).is_some_and(|it| it.blessing == Blessing::Blessed)
            && self.shape(target).is_unholy()
    }

    pub(super) fn armor_that_strikes(&self, by: Who, kind: AttackKind) -> Option<Item> {
        let gear = self.gear(by);
        let place = match kind {
            AttackKind::Claw | AttackKind::Touch => gear.place_of(Slot::Gloves),
            AttackKind::Kick => gear.place_of(Slot::Boots),
            AttackKind::Headbutt => gear.place_of(Slot::Helmet),
            AttackKind::Hug => gear.outermost(),
            _ => None,
        };
        gear.get(place?)
    }

    fn strike(&mut self, id: MonsterId, hand: &Hand, item: &Item, roll: i32) -> Impact {
        let target = Who::Monster(id);
        let mut damage = self.tally();
        self.add_weapon_damage(&mut damage, item, target);
        let uses_skill = damage.total() > 1 || self.quirk(Quirk::SkillAlwaysAddsDamage);
        let has_finesse = damage.total() > 1
            && self.hero.stuck_to() != Some(id)
            && self.gear(Who::Hero).offhand.is_none()
            && !(item.is(ArtifactId::Cleaver) && self.quirk(Quirk::CleaverLacksFinesse));
        let is_at_hand = hand.delivery != Delivery::Thrown || !self.quirk(Quirk::ThrownWeaponsCannotBackstab);
        if has_finesse && is_at_hand && self.can_backstab(target) {
            damage.add(DamageTerm::Backstab, self.roll_backstab(item));
        } else if has_finesse && roll == 2 && hand.place == GearPlace::Weapon {
            self.try_to_shatter(id, item);
        }
        let (hero, gear) = (self.hero.character(), self.gear(Who::Hero));
        let is_native = (hero.role == Role::Samurai && gear.shoots(item, ItemId::Ya, ItemId::Yumi))
            || (hero.race == Race::Elf && gear.shoots(item, ItemId::ElvenArrow, ItemId::ElvenBow));
        damage.add_if(is_native, DamageTerm::Archer, 1);
        let was_solid = damage.total() > 0;
        if item.artifact.is_some() {
            self.add_artifact_damage(Who::Hero, target, item, roll, &mut damage);
        }
        // An artifact that takes the damage away has missed, and no bonus changes that.
        let has_missed = was_solid && damage.total() == 0;
        Impact { damage, uses_strength: !has_missed, uses_skill }
    }

    fn roll_backstab(&mut self, item: &Item) -> i32 {
        let level = i32::from(self.hero.character().level);
        if !self.quirk(Quirk::BackstabFollowsSkill) {
            return self.dice.die(level);
        }
        let rank = self.training(Some(item)).map_or(0, |it| it.rank as i32);
        self.dice.die(level.min((10 * rank).max(4))) + rank
    }

    fn can_backstab(&self, target: Who) -> bool {
        let (body, species, hero) = (self.body(target), self.shape(target), self.hero.character());
        let exposed = || {
            if self.quirk(Quirk::BackstabNeedsABack) {
                let backless =
                    matches!(species.class, Class::Ghost | Class::Blob | Class::Eye | Class::Fungus)
                        || species.has(Flag::Amorphous)
                        || species.is_whirly();
                !backless
                    && (body.is(Condition::Fleeing) || body.is_helpless())
                    && self.sees(Who::Hero, target)
            } else {
                body.is(Condition::Fleeing)
            }
        };
        hero.role == Role::Rogue && hero.form.is_none() && exposed()
    }

    /// A skilled blow with a two-handed weapon, or a Samurai's with a katana, may break the monster's weapon.
    #[cold]
    fn try_to_shatter(&mut self, id: MonsterId, item: &Item) {
        let (target, hero) = (Who::Monster(id), self.hero.character());
        let is_samurai_cut =
            hero.role == Role::Samurai && item.kind.id == ItemId::Katana && !hero.gear.covers(Slot::Shield);
        let is_mighty = item.kind.class == ItemClass::Weapon
            && (item.is_two_handed() || is_samurai_cut)
            && self.training(Some(item)).is_some_and(|training| training.rank >= Rank::Skilled);
        let is_brittle = |it: &Item| !it.is_flimsy() && it.artifact.is_none();
        let Some(other) = self.gear(target).weapon.filter(|it| is_mighty && is_brittle(it)) else { return };
        let weakness = if self.quirk(Quirk::ErodedWeaponsShatterSooner) { other.erosion() } else { 0 };
        if !self.dice.chance(50 + 15 * (item.erosion() - weakness), 100) {
            self.lose_item(target, GearPlace::Weapon, Mishap::Destroyed);
            self.monsters[id].checks_weapon = true;
            if self.dice.chance(3, 4) && !self.body(target).is(Condition::Fleeing) {
                let turns = self.dice.roll(Roll::new(2, 3));
                self.frighten(id, Some(turns));
            }
        }
    }

    /// A solid blow may stagger a monster, or knock a small one away.
    fn stagger_or_knock_back(&mut self, target: Who, was_unarmed: bool) {
        let (species, gear) = (self.shape(target), self.gear(Who::Hero));
        if was_unarmed {
            let rank = self.hero.character().rank(Skill::BareHands) as i32;
            if !species.is_big() && !species.has(Flag::ThickHide) && self.dice.chance(rank, 100) {
                self.fling(Who::Hero, target, 1);
            }
        } else if gear.weapon.is_some() && gear.offhand.is_none() {
            let attack = Attack { kind: AttackKind::Weapon, damage: Damage::Physical, roll: Roll::default() };
            self.knocks_back(Who::Hero, target, attack, Some(GearPlace::Weapon));
        }
    }
}
