//! Applying a tool: an instrument, a camera, a mirror, a bullwhip, a polearm or something for the eyes. It takes one move.

use super::{Time, refusal::require};
use crate::{
    dice::Roll,
    fight::{
        Aiming, Event, Feeling, Fight, Gait, Mishap, MonsterId, Notice, Projectile, Refusal, Use, Verb, Who,
    },
    formula::fear,
    game::Quirk,
    map::{Direction, Offset, Pos},
    scenario::{Condition, GearPlace, Item},
    tables::{
        Attribute, Class, Damage, Flag, ItemClass,
        ItemId::{self, *},
        Property, Rank, Role, Skill, SpeciesId, WeaponKind,
    },
};

impl Fight {
    pub(super) fn check_apply(&self, letter: char, offset: Offset) -> Result<(), Refusal> {
        if self.pack().lettered(letter).is_some_and(|(_, it)| matches!(it.kind.id, Blindfold | Lenses)) {
            return self.check_take_off(letter).or_else(|_| self.check_put_on(letter));
        }
        let (place, tool) = self.usable_item(Verb::Apply, letter)?;
        match self.aiming(Verb::Apply, letter) {
            _ if tool.kind.class == ItemClass::Weapon && place != GearPlace::Weapon => {
                self.check_wield(Some(letter))
            }
            Aiming::Square => {
                require(self.pole_reaches(&tool, self.hero.body.at().plus(offset)), Refusal::OutOfReach)
            }
            Aiming::Direction => require(
                offset != Offset::HERE || matches!(tool.kind.id, FireHorn | FrostHorn),
                Refusal::NoDirection,
            ),
            Aiming::Nothing => Ok(()),
        }
    }

    pub(super) fn do_apply(&mut self, letter: char, offset: Offset) -> Time {
        let (place, tool) = self.checked_item(letter);
        let offset = if Self::is_pointed_tool(tool.kind.id) { self.aim_one_step(offset) } else { offset };
        if self.takes_hold_of(&tool) {
            self.apply(place, tool, offset);
        }
        Time::OneMove
    }

    pub fn is_pointed_tool(tool: ItemId) -> bool {
        matches!(tool, FireHorn | FrostHorn | ExpensiveCamera | Mirror | Bullwhip)
    }

    pub(super) fn is_instrument(tool: ItemId) -> bool {
        matches!(tool, TooledHorn | LeatherDrum | MagicFlute | MagicHarp)
    }

    /// Whether the hero's polearm reaches this square.
    fn pole_reaches(&self, pole: &Item, at: Pos) -> bool {
        let most = match pole.skill().map(|skill| self.hero.character().rank(skill)) {
            Some(Rank::Skilled) => 5,
            Some(rank) if rank > Rank::Skilled => 8,
            _ => 4,
        };
        let here = self.hero.body.at();
        (4..=most).contains(&here.distance_squared(at))
            && self.ground.is_open(at)
            && self.ground.is_in_sight(here, at)
    }

    fn apply(&mut self, place: GearPlace, tool: Item, offset: Offset) {
        let (who, level) = (Who::Hero, i32::from(self.hero.character().level));
        let is_weapon = tool.is_a(WeaponKind::Polearm) || tool.kind.id == Bullwhip;
        if is_weapon && place != GearPlace::Weapon {
            return self.wield(tool.letter);
        }
        if tool.is_a(WeaponKind::Polearm) {
            return self.thrust(tool, self.hero.body.at().plus(offset));
        }
        match (tool.places_to_wear(), place) {
            (0, _) => {}
            (_, GearPlace::Worn(_)) => return self.begin_taking_off(tool),
            _ => return self.put_on(place, tool),
        }
        if !tool.kind.has_charges() {
            self.note(Event::Uses { who, how: Use::Apply, item: tool });
        } else if !self.spend_charge(who, place, Use::Apply) {
            return;
        }
        let power = self.power_of(tool.kind);
        match (tool.kind.id, offset.direction()) {
            (TooledHorn, _) => self.make_noise(30 * level, power),
            (LeatherDrum, _) => {
                if self.quirk(Quirk::DrumsDeafen) {
                    let turns = 29 + self.dice.die(20);
                    self.prolong(who, Condition::Deaf, turns);
                }
                self.make_noise(40 * level, power);
            }
            (MagicFlute, _) => {
                for id in self.living_within(5 * level - 1) {
                    let turns = self.dice.roll(Roll::new(10, 10));
                    if self.try_to_put_to_sleep(id, turns, power) {
                        self.afflict(Who::Monster(id), Condition::Asleep, None);
                    }
                }
            }
            (MagicHarp, _) => self.charm_within((level - 1) / 3 + 1, power),
            (UnicornHorn, _) => self.apply_unicorn_horn(tool.blessing),
            (MagicWhistle, _) => {
                let pets = self.living().into_iter().filter(|id| self.monsters[*id].is_tame());
                pets.collect::<Vec<_>>().into_iter().for_each(|id| self.put_beside_hero(id, Gait::Teleport));
            }
            (horn @ (FireHorn | FrostHorn), None) => self.affect_self(horn),
            (_, None) => self.feel(Feeling::NoBearing),
            (Bullwhip, Some(way)) => self.crack_whip(way),
            (ExpensiveCamera | Mirror, _) if tool.is_cursed() && self.dice.one_in(2) => {
                self.notice(who, Notice::NothingHappens)
            }
            (ExpensiveCamera, Some(way)) => self.first_in_line(way).into_iter().for_each(|id| self.flash(id)),
            (Mirror, Some(way)) => {
                self.first_in_line(way).into_iter().for_each(|id| self.show_mirror(id, place))
            }
            (horn, Some(way)) => {
                self.ray_of_item(who, horn).into_iter().for_each(|ray| self.send_ray(ray, way))
            }
        }
    }

    fn first_in_line(&mut self, way: Direction) -> Option<MonsterId> {
        let (end, target) = self.trace(self.hero.body.at(), way, i32::MAX);
        self.note_flight(Projectile::Beam, self.hero.body.at(), end);
        target.filter(|_| self.hero.engulfer().is_none())
    }

    /// It wakes everything within `reach`, a square of a distance, and scares what is within a third of that.
    fn make_noise(&mut self, reach: i32, power: i32) {
        for id in self.living_within(reach - 1) {
            let (who, species) = (Who::Monster(id), *self.monsters[id].species());
            self.cure(who, Condition::Asleep);
            self.cure(who, Condition::Immobile);
            let is_unmoved = (self.quirk(Quirk::TheFearlessIgnoreNoise) && fear::is_fearless(&species))
                || (self.quirk(Quirk::TheMindlessIgnoreNoise) && species.has(Flag::Mindless));
            let is_near = self.body(who).at().distance_squared(self.hero.body.at()) < reach / 3;
            if is_near && !is_unmoved && !self.resists_magic(id, power) {
                self.frighten(id, None);
            }
        }
    }

    fn flash(&mut self, id: MonsterId) {
        let who = Who::Monster(id);
        if self.body(who).is(Condition::Asleep) {
            return self.wake(id);
        }
        if !self.can_be_dazzled(who) || self.shape(who).class == Class::Light {
            return self.notice(who, Notice::Unaffected);
        }
        let distance_squared = self.body(who).at().distance_squared(self.hero.body.at());
        self.anger(id);
        if distance_squared < 9 && self.dice.chance(3, 4) {
            let turns = self.dice.chance(3, 4).then(|| self.dice.die(100));
            self.frighten(id, turns);
        }
        let turns = (distance_squared >= 3).then(|| self.dice.die(1 + 50 / distance_squared));
        self.afflict(who, Condition::Blind, turns);
    }

    fn show_mirror(&mut self, id: MonsterId, mirror: GearPlace) {
        let (who, species) = (Who::Monster(id), *self.monsters[id].species());
        let sees_itself = self.sees(who, who)
            && !self.is_invisible_to(Who::Hero, who)
            && !self.body(who).is(Condition::Asleep)
            && !species.has(Flag::NoEyes)
            && !matches!(species.class, Class::Vampire | Class::Ghost);
        let is_potent = !self.is_cancelled(who);
        let is_vain = species.class == Class::Nymph
            || (species.deals(Damage::Seduce) && species.id != SpeciesId::Incubus);
        let is_beast = !species.is_unicorn() && species.flags.is_disjoint(Flag::Humanoid | Flag::Demon);
        match species.id {
            _ if !sees_itself => self.notice(who, Notice::Unaffected),
            SpeciesId::Medusa if is_potent && self.is_spared_by(who, Property::Reflection) => {}
            SpeciesId::Medusa if is_potent => self.destroy(Some(Who::Hero), who, Notice::Petrified),
            SpeciesId::FloatingEye if is_potent => {
                let sides = species.passive().map_or(0, |gaze| gaze.roll.sides);
                let turns = self.dice.roll(Roll::new(self.level(who), sides));
                let turns = if self.dice.one_in(4) { 120 } else { turns };
                self.prolong(who, Condition::Immobile, turns);
            }
            SpeciesId::UmberHulk if is_potent => self.afflict(who, Condition::Confused, None),
            _ if is_potent && is_vain => {
                self.notice(who, Notice::TakesMirror);
                let taken = self.use_up(Who::Hero, mirror, 1);
                taken.into_iter().for_each(|item| self.add_to_pack(who, item));
                self.teleport(who);
            }
            _ if is_beast && self.dice.chance(4, 5) => {
                let turns = self.dice.roll(Roll::new(2, 4));
                self.frighten(id, Some(turns));
            }
            _ => self.notice(who, Notice::Unaffected),
        }
    }

    /// A deft hero pulls a weapon from its holder, and lashes a monster that has none.
    fn crack_whip(&mut self, way: Direction) {
        let (hero, here) = (self.hero.character(), self.hero.body.at());
        let dexterity = hero.attribute(Attribute::Dexterity);
        let deftness = match self.quirk(Quirk::WhipsGoBySkill) {
            true => i32::from(dexterity >= 14) + (hero.rank(Skill::Whip) as i32 - Rank::Basic as i32).max(-1),
            false => (dexterity - 14).max(0),
        };
        let knack =
            (i32::from(hero.role == Role::Archeologist) + deftness - i32::from(dexterity < 6)).clamp(0, 3);
        let Some(id) = self.monster_at(here.step(way)) else { return };
        let who = Who::Monster(id);
        match self.gear(who).weapon {
            None if knack > 0 => self.hero_attacks(id),
            Some(weapon) if knack > 0 && !weapon.is_cursed() => {
                self.note(Event::ItemSuffers { who, item: weapon, mishap: Mishap::Yanked });
                self.use_up(who, GearPlace::Weapon, u32::MAX);
                match self.dice.below(knack + 1) {
                    2 => self.drop_at(here, weapon),
                    3 => self.add_to_pack(Who::Hero, weapon),
                    _ => self.drop_at(self.body(who).at(), weapon),
                }
            }
            _ => self.notice(who, Notice::Unaffected),
        }
        self.wake_and_anger(id);
    }
}
