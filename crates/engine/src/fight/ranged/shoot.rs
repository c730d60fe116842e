//! A monster throws, shoots or thrusts at the hero, whoever is in the way.

use super::BOLT_LIMIT;
use crate::{
    dice::Roll,
    fight::{
        DamageTerm, Event, Fight, Means, MonsterId, Projectile, Source, ToHitTerm, Use, Who,
        effect::{Dose, Potency},
    },
    game::Quirk,
    map::{Direction, Pos},
    scenario::{Condition, Encumbrance, GearPlace, Item},
    tables::*,
};

/// The square of the distance that a monster's polearm reaches.
const POLE_SQUARED: i32 = 5;

impl Fight {
    /// A monster's weapon attack on a hero who is out of its reach.
    #[inline(never)]
    pub(in crate::fight) fn shoot(&mut self, id: MonsterId) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let Some(belief) = monster.belief else { return };
        let (from, distance_squared) = (monster.body.at(), monster.body.at().distance_squared(belief));
        let Some((place, item)) = self.ready_missile(id, distance_squared) else { return };
        if item.is_a(WeaponKind::Polearm) {
            let is_in_hand = self.gear(who).weapon == Some(item);
            if is_in_hand && distance_squared <= POLE_SQUARED && self.is_in_sight(id) {
                self.missile_meets_hero(id, &item, Means::Wielded(item));
            }
            return;
        }
        let Some(way) = self.line_of_fire(id) else { return };
        let distance = self.believed_distance(id);
        let is_retreating = from.moves_to(self.hero.body.at()) > from.moves_to(self.hero.came_from);
        if !is_retreating || item.kind.id == ItemId::Aklys || self.dice.one_in((BOLT_LIMIT - distance).into())
        {
            self.fire_volley(id, place, item, way, distance);
        }
    }

    /// True if it has nothing to swing, and turns to a missile in place of its blow.
    #[cold]
    pub(in crate::fight) fn shoots_point_blank(&mut self, id: MonsterId) -> bool {
        let shoots = self.monsters[id].gear().weapon.is_none_or(|it| it.is_a(WeaponKind::Launcher))
            && self.monsters[id].missile(self.version, 1).is_some();
        if shoots {
            self.shoot(id);
        }
        shoots
    }

    /// None if it has nothing to send that far, or spends its move on taking up a launcher.
    pub(super) fn ready_missile(
        &mut self,
        id: MonsterId,
        distance_squared: i32,
    ) -> Option<(GearPlace, Item)> {
        let missile = self.monsters[id].missile(self.version, distance_squared);
        let has_changed = self.monster_wields(id, missile.and_then(|it| it.wielded));
        let place = missile.filter(|_| !has_changed)?.place;
        Some((place, self.monsters[id].gear().get(place)?))
    }

    /// One volley from this stack.
    pub(super) fn fire_volley(
        &mut self,
        id: MonsterId,
        place: GearPlace,
        item: Item,
        way: Direction,
        distance: u8,
    ) {
        let (who, is_tethered) = (Who::Monster(id), item.kind.id == ItemId::Aklys);
        let count = self.monster_volley(id, &item);
        let how = if self.gear(who).launcher_for(&item).is_some() { Use::Fire } else { Use::Throw };
        self.note(Event::Uses { who, how, item: Item { count, ..item } });
        if !is_tethered {
            self.use_up(who, place, count);
        }
        // What is on a tether stays in the pack, and keeps the serial there.
        let missile = if is_tethered { Item { count: 1, serial: None, ..item } } else { item.part(1) };
        for _ in 0..count {
            self.launch_missile(id, missile, way, distance);
        }
    }

    /// Sends one missile, no further than `range`.
    pub(in crate::fight) fn launch_missile(&mut self, id: MonsterId, item: Item, way: Direction, range: u8) {
        let (what, mut at) = (Projectile::Item(item), self.monsters[id].body.at());
        let way = if item.greased || item.is_cursed() { self.roll_slip(way) } else { Some(way) };
        let Some(way) = way else {
            // An aklys that slips from the hand does not come back on its cord.
            let who = Who::Monster(id);
            let tethered = self.gear(who).find(ItemId::Aklys).filter(|_| item.kind.id == ItemId::Aklys);
            let fallen = tethered.and_then(|place| self.use_up(who, place, 1));
            return self.land_missile(id, at, fallen.unwrap_or(item));
        };
        let (mut from, mut has_hit) = (at, false);
        for _ in 0..self.range_among_fixtures(&item, at, way, range.into()) {
            if has_hit || self.is_over() || !self.ground.is_open(at.step(way)) {
                break;
            }
            at = at.step(way);
            let Some(target) = self.who_at(at) else { continue };
            self.note_flight(what, std::mem::replace(&mut from, at), at);
            has_hit = match target {
                Who::Monster(bystander) => self.missile_meets_monster(id, bystander, &item),
                Who::Hero if self.catches(&item) => return,
                Who::Hero => self.missile_meets_hero(id, &item, Means::Missile(item)),
            };
        }
        self.note_flight(what, from, at);
        let is_spent = match item.kind.id {
            ItemId::CreamPie | ItemId::BlindingVenom | ItemId::AcidVenom | ItemId::Aklys => true,
            _ if !has_hit || item.kind.id == ItemId::PotionOfOil => false,
            _ if item.kind.id == ItemId::Egg || item.kind.class == ItemClass::Potion => true,
            _ if self.quirk(Quirk::MonstersMissilesBreakAsHerosDo) => self.mulches(Who::Monster(id), &item),
            kind_id => {
                (kind_id == ItemId::Rock || (item.is_expendable() && item.kind.class == ItemClass::Weapon))
                    && self.dice.chance(2, 3)
            }
        };
        if !is_spent {
            self.land_missile(id, at, item);
        }
    }

    /// Oil bursts into flame where it breaks, unless a confused thrower forgot to light it.
    fn land_missile(&mut self, thrower: MonsterId, at: Pos, item: Item) {
        if item.kind.id != ItemId::PotionOfOil {
            return self.drop_at(at, item);
        }
        let is_lit = !(self.monsters[thrower].body.is(Condition::Confused) && self.dice.one_in(3));
        if is_lit && !self.is_over() {
            let damage = self.roll_damage(Roll::new(4, 4));
            self.burst(None, at, damage, Damage::Fire, self.hero.character().level.into());
        } else if at == self.hero.body.at() {
            let turns = 4 + self.dice.die(5);
            self.prolong(Who::Hero, Condition::Slippery, turns);
        }
    }

    /// The way that a missile goes if it is greased, or cursed so that it can slip. None if it drops where it is.
    pub(super) fn roll_slip(&mut self, meant: Direction) -> Option<Direction> {
        if self.dice.one_in(7) { self.random_offset().direction() } else { Some(meant) }
    }

    fn catches(&mut self, item: &Item) -> bool {
        let hero = self.hero.character();
        let knack = if matches!(hero.role, Role::Monk | Role::Rogue) { 20 } else { 0 };
        let catches = self.quirk(Quirk::HeroCatchesMissiles)
            && !matches!(
                item.kind.id,
                ItemId::BlindingVenom | ItemId::AcidVenom | ItemId::Boulder | ItemId::Aklys
            )
            && self.can_see(Who::Hero)
            && self.hero.body.conditions().is_disjoint(Condition::Confused | Condition::Stunned)
            && !self.hero.shape().has(Flag::NoHands)
            && self.hero.encumbrance() <= Encumbrance::Burdened
            && self.dice.one_in(100 - hero.attribute(Attribute::Dexterity) - knack);
        if catches {
            self.note(Event::Uses { who: Who::Hero, how: Use::Catch, item: *item });
            self.add_to_pack(Who::Hero, *item);
        }
        catches
    }

    /// True if it hits.
    fn missile_meets_hero(&mut self, id: MonsterId, item: &Item, means: Means) -> bool {
        let (by, who) = (Who::Monster(id), Who::Hero);
        if item.kind.class == ItemClass::Potion {
            self.roll_to_hit(by, who, means, None, 0);
            self.potion_hits_hero(item);
            return true;
        }
        let is_splash = matches!(item.kind.id, ItemId::Egg | ItemId::CreamPie | ItemId::BlindingVenom);
        let is_elven = self.quirk(Quirk::ElvesShootBetter)
            && self.shape(by).has(Flag::Elf)
            && item.skill() == Some(Skill::Bow);
        let mut terms = self.tally();
        terms.add(ToHitTerm::Base, 8);
        terms.show(ToHitTerm::TargetArmor(self.hero.ac()), self.hero.ac());
        if !is_splash {
            self.add_distance(&mut terms, by, who);
            terms.add(ToHitTerm::Enchantment, item.enchantment.into());
            terms.add_if(self.hero.shape().is_big(), ToHitTerm::TargetSize, 1);
            terms.add_if(
                is_elven,
                ToHitTerm::Archer,
                1 + i32::from(self.gear(by).weapon.is_some_and(|it| it.kind.id == ItemId::ElvenBow)),
            );
        }
        if self.roll_to_hit(by, who, means, Some(terms), 20).is_none() {
            return false;
        }
        if is_splash {
            self.splash_hero(item);
            return true;
        }
        let mut damage = self.tally();
        self.add_weapon_damage(&mut damage, item, who);
        damage.add_if(is_elven && item.kind.id == ItemId::ElvenArrow, DamageTerm::Archer, 1);
        damage.at_least(DamageTerm::AtLeast(1), 1);
        let is_acid = item.kind.id == ItemId::AcidVenom;
        if is_acid {
            self.expose_to_element(who, Damage::Acid, &mut damage);
        }
        if !self.quirk(Quirk::MissilesAreNeverHalved) && (!is_acid || self.quirk(Quirk::AcidVenomIsPhysical))
        {
            self.halve_if_physical_is_halved(&mut damage);
        }
        if item.kind.id == ItemId::Boulder && self.quirk(Quirk::ItemsHaveMaterials) {
            self.crack_by_stone(who, Slot::Body, ItemId::Boulder);
        }
        self.hurt(who, Source::Blow, damage);
        if item.poisoned && item.is_expendable() && !self.resists(who, Damage::PoisonStrength) {
            self.poison_hero(
                Attribute::Strength,
                if self.quirk(Quirk::MissilePoisonIsStrong) { Dose::Blade } else { Dose::Missile },
            );
        }
        true
    }

    fn splash_hero(&mut self, item: &Item) {
        let (who, is_venom) = (Who::Hero, item.kind.id == ItemId::BlindingVenom);
        if item.kind.id == ItemId::Egg {
            if !self.hero.body.is(Condition::Stoning) && !self.resists(who, Damage::Petrify) {
                self.afflict(who, Condition::Stoning, Some(5));
            }
            return;
        }
        // Venom does not get past lenses, or what is already in the eyes.
        let is_shielded =
            is_venom && (self.gear(who).wears(ItemId::Lenses) || self.hero.body.is(Condition::Blind));
        if !is_shielded
            && !self.hero.shape().has(Flag::NoEyes)
            && !self.is_spared_by(who, Property::Blindness)
        {
            let turns = self.dice.die(25);
            self.prolong(who, Condition::Blind, turns);
        }
    }

    fn potion_hits_hero(&mut self, potion: &Item) {
        let mut wounds = vec![self.roll_damage(Roll::new(1, 2))];
        if potion.kind.id == ItemId::PotionOfAcid && !self.resists(Who::Hero, Damage::Acid) {
            wounds.push(self.roll_damage(potion.acid_roll()));
        }
        for (mut damage, source) in wounds.into_iter().zip([Source::Blow, Source::Potion]) {
            self.halve_mishap_damage(Who::Hero, &mut damage);
            self.hurt(Who::Hero, source, damage);
        }
        self.breathe_vapor(potion);
    }

    /// True if it hits.
    fn missile_meets_monster(&mut self, shooter: MonsterId, id: MonsterId, item: &Item) -> bool {
        let who = Who::Monster(id);
        let mut terms = self.tally();
        terms.add(ToHitTerm::Base, 6);
        self.add_missile_target(&mut terms, item, id);
        if self.roll_to_hit(Who::Monster(shooter), who, Means::Missile(*item), Some(terms), 20).is_none() {
            return false;
        }
        self.wake(id);
        match item.kind.id {
            _ if item.kind.class == ItemClass::Potion => self.potion_hits_monster(None, id, item),
            ItemId::Egg => _ = self.petrify(None, who),
            ItemId::CreamPie | ItemId::BlindingVenom if self.shape(who).has(Flag::NoEyes) => {}
            ItemId::CreamPie | ItemId::BlindingVenom => {
                let turns = 20 + self.dice.die(25);
                self.prolong(who, Condition::Blind, turns);
            }
            ItemId::AcidVenom if self.resists(who, Damage::Acid) => {}
            _ => {
                let mut damage = self.tally();
                self.add_weapon_damage(&mut damage, item, who);
                if item.poisoned && !self.resists(who, Damage::PoisonStrength) {
                    let (is_deadly, extra) = (self.dice.one_in(30), self.dice.die(6));
                    self.poison_monster(who, Potency::OnlyWounds, extra, &mut damage);
                    damage.at_least(DamageTerm::Fatal, if is_deadly { self.body(who).hp() } else { 0 });
                }
                self.harm(None, who, Source::Blow, damage);
            }
        }
        true
    }
}
