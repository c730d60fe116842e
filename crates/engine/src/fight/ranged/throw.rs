//! The flight of what the hero throws or fires, and a polearm's thrust.

use crate::{
    dice::Roll,
    fight::{
        Event, Fight, Means, MonsterId, Notice, Projectile, Source, ToHitTerm, Use, Who,
        melee::{Delivery, Hand, hero_bonuses},
    },
    game::Quirk,
    map::{Direction, Pos},
    scenario::{Blessing, Condition, GearPlace, Item},
    tables::*,
    tally::Tally,
};

impl Fight {
    /// One missile of a volley, which has left the pack.
    pub(in crate::fight) fn throw_one(&mut self, item: Item, meant: Direction, from: GearPlace) {
        let here = self.hero.body.at();
        let can_slip = item.is_made_for_throwing() || self.gear(Who::Hero).launcher_for(&item).is_some();
        let is_unskilled =
            || item.skill().is_some_and(|it| self.hero.character().rank(it) == Rank::Unskilled);
        let way = match can_slip && self.quirk(Quirk::UnskilledThrowsSlip) && is_unskilled() {
            true if self.dice.one_in(5) => self.random_offset().direction(),
            _ if item.greased || (item.is_cursed() && can_slip) => self.roll_slip(meant),
            _ => Some(meant),
        };
        let Some(way) = way else { return self.let_fall(here, item) };
        let returns = (item.is(ArtifactId::Mjollnir) && self.hero.character().role == Role::Valkyrie)
            || (item.kind.id == ItemId::Aklys
                && from == GearPlace::Weapon
                && self.quirk(Quirk::AklysReturns));
        // What the missile does not take of the hero's strength moves a hero who is afloat.
        let range = self.throwing_range(&item, returns);
        let recoil = if self.hero.has(Property::Levitation) {
            (self.hero.stats().strength().plain() / 2 - range).max(1)
        } else {
            0
        };
        let (at, target) = match self.hero.engulfer() {
            Some(engulfer) => (here, Some(engulfer)),
            None if item.kind.id == ItemId::Boomerang => return self.throw_boomerang(item, way),
            None => {
                let range = self.range_among_fixtures(&item, here, way, (range - recoil).max(1));
                self.trace(here, way, range)
            }
        };
        self.note_flight(Projectile::Item(item), here, at);
        self.recoil(way, recoil);
        if target.is_some_and(|id| self.missile_reaches(id, item)) {
            return;
        }
        if returns && self.dice.chance(99, 100) {
            let has_slipped = way != meant;
            self.note_flight(Projectile::Item(item), at, here);
            return self.catch_returning(item, has_slipped);
        }
        self.let_fall(at, item);
    }

    pub(in crate::fight) fn throwing_range(&self, item: &Item, returns: bool) -> i32 {
        let is_launched = self.gear(Who::Hero).launcher_for(item).is_some();
        let drag = item.weight() / if item.kind.id == ItemId::HeavyIronBall { 100 } else { 40 };
        let range = (self.hero.stats().strength().plain() / 2 - drag).max(1);
        match item.kind.id {
            ItemId::CrossbowBolt if is_launched && self.quirk(Quirk::CrossbowsAlwaysReachFar) => 8,
            _ if is_launched => range + 1,
            _ if item.is_a(WeaponKind::Ammunition) && item.kind.class != ItemClass::Gem => range / 2,
            _ if item.is(ArtifactId::Mjollnir) => (range + 1) / 2,
            _ if returns => range.min(4),
            ItemId::Boulder => 20,
            _ => range,
        }
    }

    fn catch_returning(&mut self, item: Item, has_slipped: bool) {
        let hindrances = Condition::Confused | Condition::Stunned | Condition::Hallucinating;
        let is_impaired =
            has_slipped || !self.hero.body.conditions().is_disjoint(hindrances) || !self.can_see(Who::Hero);
        if !is_impaired && self.dice.chance(99, 100) {
            self.note(Event::Uses { who: Who::Hero, how: Use::Catch, item });
            return self.change_gear(Who::Hero, |gear| gear.carried.extend(gear.weapon.replace(item)));
        }
        if self.dice.one_in(2) {
            let mut damage = self.roll_damage(Roll::new(1, 3));
            damage.add(crate::fight::DamageTerm::Fixed, 1);
            self.add_artifact_damage(Who::Hero, Who::Hero, &item, 20, &mut damage);
            self.halve_if_physical_is_halved(&mut damage);
            self.hurt(Who::Hero, Source::Items, damage);
        }
        self.drop_at(self.hero.body.at(), item);
    }

    /// It curves to the left in a loop of ten squares.
    fn throw_boomerang(&mut self, item: Item, mut way: Direction) {
        let (what, mut at) = (Projectile::Item(item), self.hero.body.at());
        let (mut from, mut path) = (at, Vec::new());
        let mut hits_left = if self.quirk(Quirk::BoomerangsFlyOn) { item.enchantment.max(0) + 3 } else { 1 };
        for step in 0..10 {
            if hits_left == 0 || !self.ground.is_open(at.step(way)) {
                break;
            }
            at = at.step(way);
            path.push(at);
            if let Some(id) = self.monster_at(at) {
                self.note(Event::Flies {
                    what,
                    from: std::mem::replace(&mut from, at),
                    path: std::mem::take(&mut path),
                });
                hits_left -= 1;
                if self.missile_reaches(id, item) {
                    return;
                }
            }
            way = way.turned(if step % 5 == 0 { 0 } else { -1 });
        }
        if !path.is_empty() {
            self.note(Event::Flies { what, from, path });
        }
        if at != self.hero.body.at() {
            return self.drop_at(at, item);
        }
        if self.dice.chance(self.hero.stats().attribute(Attribute::Dexterity), 20) {
            self.note(Event::Uses { who: Who::Hero, how: Use::Catch, item });
            return self.add_to_pack(Who::Hero, item);
        }
        let mut terms = self.tally();
        terms.add(ToHitTerm::Base, 10);
        terms.add(ToHitTerm::Enchantment, item.enchantment.into());
        terms.show(ToHitTerm::TargetArmor(self.hero.ac()), self.hero.ac());
        if self.roll_to_hit(Who::Hero, Who::Hero, Means::Missile(item), Some(terms), 20).is_some() {
            let mut damage = self.tally();
            self.add_weapon_damage(&mut damage, &item, Who::Hero);
            self.hurt(Who::Hero, Source::Blow, damage);
        }
        self.drop_at(at, item);
    }

    fn let_fall(&mut self, at: Pos, item: Item) {
        if self.breaks(&item) { self.spill(at, &item) } else { self.drop_at(at, item) }
    }

    pub(super) fn breaks(&mut self, item: &Item) -> bool {
        let is_fragile = item.kind.class == ItemClass::Potion
            || matches!(
                item.kind.id,
                ItemId::Egg | ItemId::CreamPie | ItemId::Mirror | ItemId::ExpensiveCamera | ItemId::Melon
            );
        is_fragile && item.artifact.is_none() && !self.dice.one_in(100)
    }

    /// It has broken there.
    pub(super) fn spill(&mut self, at: Pos, item: &Item) {
        if item.kind.class == ItemClass::Potion && at.moves_to(self.hero.body.at()) <= 1 {
            self.breathe_vapor(item);
        }
    }

    /// True if that is the end of the item.
    fn missile_reaches(&mut self, id: MonsterId, item: Item) -> bool {
        let (who, hand) = (Who::Monster(id), Hand::thrown(item));
        if let Some(is_taken) = self.offer(id, item) {
            return is_taken;
        }
        let is_splash =
            item.kind.class == ItemClass::Potion || matches!(item.kind.id, ItemId::Egg | ItemId::CreamPie);
        let roll = if is_splash {
            let mut terms = self.tally();
            terms.add(ToHitTerm::Dexterity, self.hero.stats().attribute(Attribute::Dexterity));
            self.roll_to_hit(
                Who::Hero,
                who,
                hand.means(),
                self.hero.engulfer().is_none().then_some(terms),
                25,
            )
        } else if item.kind.weapon.is_some() && item.kind.class != ItemClass::IronChain {
            self.roll_missile_to_hit(id, hand, &item)
        } else {
            self.notice(who, Notice::Unaffected);
            None
        };
        match roll {
            Some(_) if item.kind.class == ItemClass::Potion => {
                self.potion_hits_monster(Some(Who::Hero), id, &item)
            }
            Some(roll) => self.hit_with(id, &hand, roll),
            None if self.dice.one_in(3) => self.wake_and_anger(id),
            None => {}
        }
        roll.is_some() && (is_splash || self.mulches(Who::Hero, &item))
    }

    pub(in crate::fight) fn thrust(&mut self, item: Item, at: Pos) {
        self.wipe_engraving(self.hero.body.at(), 2);
        let Some(id) = self.monster_at(at) else {
            return self.note(Event::AttacksThinAir { by: Who::Hero, at });
        };
        let hand = Hand { place: GearPlace::Weapon, delivery: Delivery::Thrust, ..Hand::thrown(item) };
        match self.roll_missile_to_hit(id, hand, &item) {
            Some(roll) => self.hit_with(id, &hand, roll),
            None => self.wake_and_anger(id),
        }
    }

    /// The face of the die, if it hits.
    fn roll_missile_to_hit(&mut self, id: MonsterId, hand: Hand, item: &Item) -> Option<i32> {
        let (who, hero) = (Who::Monster(id), self.hero.character());
        let mut terms = self.tally();
        self.add_shared_to_hit(&mut terms, id);
        terms.add(ToHitTerm::Luck(self.hero.stats().luck), self.hero.stats().luck);
        terms.add(ToHitTerm::Dexterity, hero_bonuses::dexterity_to_hit(hero.attribute(Attribute::Dexterity)));
        if hero.gear.weapon.is_some_and(|it| it.skill() == Some(Skill::Bow)) {
            terms.add_if(hero.gear.wears(ItemId::GauntletsOfPower), ToHitTerm::Gauntlets, -2);
            terms.add_if(hero.gear.wears(ItemId::GauntletsOfFumbling), ToHitTerm::Gauntlets, -3);
        }
        self.add_distance(&mut terms, Who::Hero, who);
        self.add_missile_target(&mut terms, item, id);
        if !item.is_a(WeaponKind::Other) {
            self.add_handling(&mut terms, hand, item, who);
        }
        self.hero_rolls_to_hit(id, hand.means(), terms, 20)
    }

    /// What suits the item to being sent this way, and the hero's skill in that.
    fn add_handling(&mut self, terms: &mut Tally<ToHitTerm>, hand: Hand, item: &Item, target: Who) {
        let hero = self.hero.character();
        if let Some(launcher) = hero.gear.launcher_for(item) {
            terms.add(ToHitTerm::Launcher, i32::from(launcher.enchantment) - launcher.erosion());
            let is_archer = |is_born_to_it: bool, bow| {
                i32::from(is_born_to_it) * (1 + i32::from(launcher.kind.id == bow))
            };
            let knack = is_archer(hero.race == Race::Elf, ItemId::ElvenBow)
                .max(is_archer(hero.role == Role::Samurai, ItemId::Yumi));
            terms.add_if(item.skill() == Some(Skill::Bow) && hero.form.is_none(), ToHitTerm::Archer, knack);
            self.add_artifact_to_hit(terms, &launcher, target);
        } else if item.is_a(WeaponKind::Ammunition) {
            return terms.add(ToHitTerm::NoLauncher, -4);
        } else if item.is_made_for_throwing() {
            terms.add(ToHitTerm::MadeForThrowing, if item.kind.id == ItemId::Boomerang { 4 } else { 2 });
        } else if hand.delivery == Delivery::Thrown || !self.quirk(Quirk::ThrustsAreNotThrows) {
            terms.add(ToHitTerm::NotMadeForThrowing, -2);
        }
        if let Some(training) = self.training_in(&hand) {
            terms.add(ToHitTerm::Skill(training.rank), training.to_hit);
        }
    }

    pub(super) fn add_distance(&self, terms: &mut Tally<ToHitTerm>, by: Who, target: Who) {
        let distance = self.body(by).at().moves_to(self.body(target).at());
        terms.add(ToHitTerm::Distance(distance), (3 - i32::from(distance)).max(-4));
    }

    /// What the monster and the missile add, whoever has sent it.
    pub(super) fn add_missile_target(&mut self, terms: &mut Tally<ToHitTerm>, item: &Item, id: MonsterId) {
        let monster = &self.monsters[id];
        terms.show(ToHitTerm::TargetArmor(monster.ac()), monster.ac());
        terms.add(ToHitTerm::TargetSize, monster.species().size.bulk() - Size::Medium.bulk());
        terms.add_if(monster.body.is(Condition::Asleep), ToHitTerm::TargetIs(Condition::Asleep), 2);
        terms.add_if(
            monster.body.is(Condition::Immobile) || monster.species().speed == 0,
            ToHitTerm::TargetIsStill,
            4,
        );
        match item.kind.id {
            ItemId::Boulder => terms.add(ToHitTerm::WeaponType, 6),
            ItemId::HeavyIronBall => terms.add(ToHitTerm::WeaponType, 2),
            _ => self.add_weapon_to_hit(terms, item, Who::Monster(id)),
        }
    }

    /// Whether a missile that has hit is broken.
    pub(super) fn mulches(&mut self, by: Who, item: &Item) -> bool {
        let frailty = 3 + item.erosion() - i32::from(item.enchantment);
        item.is_expendable()
            && if frailty > 1 { !self.dice.one_in(frailty) } else { self.dice.one_in(4) }
            && !(item.blessing == Blessing::Blessed
                && if by == Who::Hero { self.lucky_roll(4) == 0 } else { self.dice.one_in(3) })
            && !(item.kind.id == ItemId::Flint && self.quirk(Quirk::FlintLasts) && self.dice.one_in(2))
    }
}
