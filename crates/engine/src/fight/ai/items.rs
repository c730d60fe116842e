//! A monster's use of wands, potions and scrolls.

use crate::{
    dice::Roll,
    fight::{
        Fight, Mishap, MonsterId, Notice, Use, Who,
        ranged::{Accuracy, Ray},
    },
    formula::monster_items::{CONTENT_FROM_DIFFICULTY, Purpose, is_worth_using, uses_items},
    game::Quirk,
    map::{Stairs, Terrain},
    scenario::{Blessing, Condition, GearPlace, Item},
    tables::{AttackKind, Class, Damage, Flag, ItemClass, ItemId::*, Property, SpeciesId},
};

/// Why a monster looks for a way to save itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    IfHurt,
    Cornered,
}

impl Fight {
    /// The item that it can use, and is best for the purpose.
    fn best_of(
        &mut self,
        id: MonsterId,
        purpose: Purpose,
        suits: impl Fn(&mut Self, &Item) -> bool,
    ) -> Option<(GearPlace, Item)> {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        if !monster.has_item_for(purpose)
            || monster.gear().carried.is_empty()
            || !uses_items(monster.species())
            || monster.species().has(Flag::NoHands)
        {
            return None;
        }
        let mut best: Option<(usize, GearPlace, Item)> = None;
        for place in self.gear(who).places() {
            let item = self.gear(who).get(place)?;
            let Some(rank) = purpose.items().iter().position(|kind_id| *kind_id == item.kind.id) else {
                continue;
            };
            if best.is_none_or(|(other, ..)| rank < other)
                && (!item.kind.has_charges() || item.charges_left() > 0)
                && is_worth_using(self.rules, item.kind.id)
                && suits(self, &item)
            {
                best = Some((rank, place, item));
            }
        }
        best.map(|(_, place, item)| (place, item))
    }

    /// True if it uses an item on the hero in place of its attacks.
    #[inline(always)]
    pub(in crate::fight) fn attacks_with_item(&mut self, id: MonsterId) -> bool {
        !self.monsters[id].gear().carried.is_empty() && self.attacks_from_pack(id)
    }

    #[inline(never)]
    fn attacks_from_pack(&mut self, id: MonsterId) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        if !monster.is_hostile() || self.hero.engulfer().is_some() {
            return false;
        }
        let Some(way) = self.line_of_fire(id) else { return false };
        if self.quirk(Quirk::MonstersPlayMagicFlutes) && self.plays_flute(id) {
            return true;
        }
        let (distance, monster) = (self.believed_distance(id), &self.monsters[id]);
        let shuns_rays = match self.quirk(Quirk::MonstersZapRaysWithCare) {
            true => distance == 1 || monster.seen_resistances.contains(Property::Reflection),
            false => self.hero.has(Property::Reflection) && self.dice.one_in(2),
        };
        let suits = |fight: &mut Self, item: &Item| {
            !(shuns_rays && Ray::element_of(item.kind.id).is_some()) && fight.suits_attack(id, item)
        };
        let Some((place, item)) = self.best_of(id, Purpose::Attack, suits) else { return false };
        if distance == 1 && !matches!(item.kind.id, WandOfDeath | WandOfSleep) && self.would_rather_strike(id)
        {
            return false;
        }

        if matches!(item.kind.class, ItemClass::Potion | ItemClass::Scroll) {
            let is_potion = item.kind.class == ItemClass::Potion;
            self.consume(who, place, if is_potion { Use::Throw } else { Use::Read });
            if is_potion {
                self.launch_missile(id, item.part(1), way, distance)
            } else {
                self.drop_boulders(who, item.blessing)
            }
        } else if self.spend_charge(
            who,
            place,
            if item.kind.class == ItemClass::Wand { Use::Zap } else { Use::Apply },
        ) {
            let is_veteran =
                self.gehennom || self.surroundings.planes || self.body(who).is(Condition::WandPracticed);
            let is_wild = self.quirk(Quirk::FirstZapMisses) && !is_veteran;
            if is_wild {
                self.notice(who, Notice::AimsWildly);
                self.afflict(who, Condition::WandPracticed, None);
            }
            let accuracy = if is_wild { Accuracy::Wild } else { Accuracy::Normal };
            match self.ray_of_item(who, item.kind.id) {
                Some(ray) => self.send_ray(Ray { accuracy, ..ray }, way),
                None => self.send_beam(who, item.kind, way, accuracy),
            }
        }
        true
    }

    /// The music carries farther from a stronger player.
    #[cold]
    fn plays_flute(&mut self, id: MonsterId) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let can_play = uses_items(monster.species())
            && !monster.species().has(Flag::NoHands)
            && monster.body.at().distance_squared(self.hero.body.at()) <= 5 * i32::from(monster.level())
            && !self.hero.body.is_helpless();
        let flute = monster.gear().locate(|it| it.kind.id == MagicFlute && it.charges_left() > 0);
        let Some((place, _)) = flute.filter(|_| can_play && self.dice.one_in(3)) else { return false };
        if self.spend_charge(who, place, Use::Apply)
            && !self.is_spared_by(Who::Hero, Property::SleepResistance)
        {
            let turns = self.dice.roll(Roll::new(10, 10));
            self.put_to_sleep(Who::Hero, turns);
        }
        true
    }

    fn would_rather_strike(&self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let most = || monster.species().attacks().map(|it| it.roll.max()).sum::<i32>();
        self.quirk(Quirk::BruisersSpareTheirItems)
            && (most() > 36 || monster.gear().weapon.is_some_and(|it| it.artifact.is_some()))
    }

    fn suits_attack(&mut self, id: MonsterId, item: &Item) -> bool {
        let monster = &self.monsters[id];
        let element = match item.kind.id {
            WandOfSleep | PotionOfParalysis if self.hero.body.is_helpless() => return false,
            WandOfMagicMissile if self.quirk(Quirk::ResistanceOnlyHalvesMagicMissiles) => return true,
            WandOfDeath | WandOfStriking => Damage::MagicMissile,
            PotionOfSleeping => Damage::Sleep,
            PotionOfAcid => Damage::Acid,
            PotionOfBlindness | PotionOfHallucination => return !monster.attacks_by(AttackKind::Gaze),
            PotionOfOil => {
                return self.believed_distance(id) > 1
                    || monster.body.hp() > 10
                    || self.has(Who::Monster(id), Property::FireResistance);
            }
            ScrollOfEarth => {
                let is_safe = self.wears_hard_helmet(Who::Monster(id))
                    || monster.body.is(Condition::Confused)
                    || !monster
                        .species()
                        .flags
                        .is_disjoint(Flag::Amorphous | Flag::PassesWalls | Flag::Unsolid);
                return self.believed_distance(id) == 1
                    && !monster.body.is(Condition::Blind)
                    && (is_safe || self.dice.one_in(10));
            }
            kind_id => Ray::element_of(kind_id).unwrap_or(Damage::Physical),
        };
        !monster.knows_hero_resists(element)
    }

    /// True if it spends its move on an item for its own good.
    pub(super) fn uses_item_on_itself(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        if !uses_items(monster.species()) || self.hero.engulfer() == Some(id) {
            return false;
        }
        let distance_squared = monster.belief.map_or(0, |belief| belief.distance_squared(monster.body.at()));
        let has_whip = monster.gear().weapon.is_some_and(|it| it.kind.id == Bullwhip);
        let may_improve = has_whip || monster.has_item_for(Purpose::SelfImprovement);
        (distance_squared <= 25 && self.uses_defensive_item(id, Need::IfHurt))
            || (distance_squared <= 36 && may_improve && self.uses_improving_item(id))
    }

    /// True if it heals, flees or calls for help, by an item or by the stairs.
    pub(super) fn uses_defensive_item(&mut self, id: MonsterId, need: Need) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let (body, species) = (&monster.body, monster.species());
        let ailments = body.conditions() & (Condition::Confused | Condition::Stunned | Condition::Blind);
        if !uses_items(species) {
            return false;
        }
        let has_horn = || {
            species.is_unicorn()
                || (!species.has(Flag::NoHands)
                    && monster.gear().items().any(|it| it.kind.id == UnicornHorn && !it.is_cursed()))
        };
        if !ailments.is_empty() && has_horn() {
            self.notice(who, Notice::UsesHorn);
            let cured = if ailments.contains(Condition::Blind) { Condition::Blind.into() } else { ailments };
            cured.iter().for_each(|condition| self.cure(who, condition));
            return true;
        }
        let share = match self.hero.character().level {
            ..10 => 5,
            10..14 => 4,
            _ => 3,
        };
        let is_failing = need == Need::Cornered
            || (body.hp() < body.max_hp() && (body.hp() < 10 || body.hp() * share < body.max_hp()));
        if !is_failing && !body.is(Condition::Blind) {
            return false;
        }
        let (is_blind, would_run) = (body.is(Condition::Blind), is_failing && monster.is_hostile());
        let is_free = self.hero.stuck_to() != Some(id);
        let floats = matches!(species.class, Class::Eye | Class::Light);
        let can_dig = is_free
            && !self.surroundings.hard_floor
            && self.ground.is_dry(body.at())
            && self.ground.terrain(body.at()) != Terrain::Ice
            && !floats;
        let is_pestilence = species.id == SpeciesId::Pestilence;
        let is_barred = self.bars_teleport(who) && monster.knows_teleport_fails;
        if would_run
            && is_free
            && species.speed > 0
            && self.ground.stairs_at(body.at()).is_some_and(|it| it == Stairs::Up || !floats)
        {
            self.monster_leaves(id);
            return true;
        }
        let is_impaired = !ailments.is_empty() || body.is(Condition::Cancelled);
        let suits = |_: &mut Self, item: &Item| match item.kind.id {
            PotionOfRestoreAbility => would_run && is_impaired && !item.is_cursed(),
            _ if item.kind.class == ItemClass::Potion => is_pestilence == (item.kind.id == PotionOfSickness),
            WandOfDigging => would_run && can_dig,
            WandOfTeleportation | ScrollOfTeleportation if is_barred => false,
            ScrollOfTeleportation => would_run && !is_blind,
            _ => would_run,
        };
        let Some((place, item)) = self.best_of(id, Purpose::Escape, suits) else { return false };
        match item.kind.class {
            _ if item.kind.id == PotionOfRestoreAbility => {
                self.consume(who, place, Use::Quaff);
                (ailments | Condition::Cancelled).iter().for_each(|condition| self.cure(who, condition));
            }
            ItemClass::Potion => self.drink_to_heal(who, place, item),
            ItemClass::Wand if !self.spend_charge(who, place, Use::Zap) => {}
            class => {
                if class == ItemClass::Scroll {
                    self.consume(who, place, Use::Read);
                }
                self.escape_with(id, &item);
            }
        }
        true
    }

    fn drink_to_heal(&mut self, who: Who, place: GearPlace, potion: Item) {
        let (dice, is_blessed) =
            ((6 + 2 * potion.blessing.sign()) as u8, potion.blessing == Blessing::Blessed);
        self.consume(who, place, Use::Quaff);
        let (amount, growth) = match potion.kind.id {
            PotionOfHealing => (self.dice.roll(Roll::new(dice, 4)), 1),
            PotionOfExtraHealing => (self.dice.roll(Roll::new(dice, 8)), if is_blessed { 5 } else { 2 }),
            _ => (self.body(who).max_hp() + 8, if is_blessed { 8 } else { 4 }),
        };
        self.heal_beyond(who, amount, growth);
        if !(potion.kind.id == PotionOfHealing && potion.is_cursed()) {
            self.cure(who, Condition::Blind);
        }
    }

    fn escape_with(&mut self, id: MonsterId, item: &Item) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let body = &monster.body;
        let is_botched =
            item.kind.class == ItemClass::Scroll && (item.is_cursed() || body.is(Condition::Confused));
        if matches!(item.kind.id, WandOfCreateMonster | ScrollOfCreateMonster) {
            let (at, is_scroll) = (body.at(), item.kind.class == ItemClass::Scroll);
            let more = match is_scroll {
                true if self.dice.one_in(73) => self.dice.die(4),
                false if self.quirk(Quirk::MonstersWandsMayMakeCrowds) && self.dice.one_in(23) => {
                    self.dice.die(7)
                }
                _ => 0,
            };
            let count = 1 + more + 12 * i32::from(is_botched);
            return (0..count).for_each(|_| self.create_random_monster(at));
        }
        if !body.is(Condition::Fleeing) && monster.species().id != SpeciesId::WizardOfYendor {
            self.frighten(id, Some(33 - 30 * body.hp() / body.max_hp()));
        }
        match item.kind.id {
            WandOfDigging => self.monster_leaves(id),
            _ if !is_botched => {
                self.monsters[id].knows_teleport_fails = self.bars_teleport(who);
                self.teleport(who)
            }
            _ if self.dice.one_in(5) => {}
            _ => self.monster_leaves(id),
        }
    }

    #[inline(never)]
    fn uses_improving_item(&mut self, id: MonsterId) -> bool {
        let who = Who::Monster(id);
        if self.gear(who).weapon.is_some_and(|it| it.kind.id == Bullwhip) && self.whips_weapon_away(id) {
            return true;
        }
        let suits = |fight: &mut Self, item: &Item| {
            let monster = &fight.monsters[id];
            match item.kind.id {
                WandOfMakeInvisible | PotionOfInvisibility => {
                    monster.is_hostile()
                        && !monster.body.is(Condition::Invisible)
                        && !monster.attacks_by(AttackKind::Gaze)
                        && !monster.gear().wears(MummyWrapping)
                }
                WandOfSpeedMonster | PotionOfSpeed => !monster.body.is(Condition::Fast),
                WandOfPolymorph | PotionOfPolymorph => {
                    monster.species().difficulty < CONTENT_FROM_DIFFICULTY && monster.true_form.is_none()
                }
                _ => true,
            }
        };
        let Some((place, item)) = self.best_of(id, Purpose::SelfImprovement, suits) else { return false };
        if item.kind.class == ItemClass::Potion {
            self.consume(who, place, Use::Quaff);
        } else if !self.spend_charge(who, place, Use::Zap) {
            return true;
        }
        match item.kind.id {
            PotionOfGainLevel if item.is_cursed() && self.depth > 1 => self.monster_leaves(id),
            PotionOfGainLevel if item.is_cursed() => {}
            PotionOfGainLevel => self.gain_level(id),
            WandOfMakeInvisible | PotionOfInvisibility => self.afflict(who, Condition::Invisible, None),
            WandOfSpeedMonster | PotionOfSpeed => self.hasten(who),
            _ => _ = self.polymorph_monster(id) && self.fears_in_new_shape(id),
        }
        true
    }

    /// True if it tries.
    fn whips_weapon_away(&mut self, id: MonsterId) -> bool {
        let (who, monster, hero) = (Who::Monster(id), &self.monsters[id], self.hero.body.at());
        let Some(weapon) = self.gear(Who::Hero).weapon.filter(|_| monster.is_hostile()) else { return false };
        let at = monster.body.at();
        let tries = match self.quirk(Quirk::WhipsAreUsedSparingly) {
            true => {
                at.moves_to(hero) == 1
                    && monster.belief == Some(hero)
                    && !weapon.is_cursed()
                    && self.dice.one_in(5)
            }
            false => at.distance_squared(hero) == 1,
        };
        if tries {
            self.notice(who, Notice::CracksWhip);
            let landing = if weapon.is_cursed() { 0 } else { self.dice.below(4) };
            if landing > 0 {
                self.lose_item(Who::Hero, GearPlace::Weapon, Mishap::Yanked);
                if landing == 3 {
                    self.add_to_pack(who, weapon)
                } else {
                    self.drop_at(if landing == 1 { at } else { hero }, weapon)
                }
            }
        }
        tries
    }
}
