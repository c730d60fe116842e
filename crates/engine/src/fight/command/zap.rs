//! Zapping a wand, which takes one move, and what a wand or a spell does to a hero who aims it at their own square.

use super::{Time, WAND_POWER, refusal::require};
use crate::{
    dice::Roll,
    fight::{
        Cause, Feeling, Fight, Notice, Refusal, Source, Use, Verb, Who,
        ranged::{Accuracy, Ray},
    },
    game::Quirk,
    map::{Direction, Offset, Terrain},
    scenario::{Condition, Erosion, GearPlace, Item},
    tables::{
        Damage,
        ItemId::{self, *},
        ItemType, Property,
    },
};

impl Fight {
    pub(super) fn check_zap(&self, letter: char, offset: Offset) -> Result<(), Refusal> {
        let (_, wand) = self.usable_item(Verb::Zap, letter)?;
        let may_backfire = wand.is_cursed() && self.quirk(Quirk::CursedWandsBackfire);
        self.check_target(wand.kind.id, if may_backfire { Offset::HERE } else { offset })
    }

    pub(super) fn do_zap(&mut self, letter: char, offset: Offset) -> Time {
        let ((place, wand), way) = (self.checked_item(letter), self.aim(offset));
        if self.zaps_as_aimed(place, &wand) {
            match (way, self.ray_of_item(Who::Hero, wand.kind.id)) {
                _ if wand.kind.id == WandOfCreateMonster => self.create_random_monster(self.hero.body.at()),
                (Some(way), Some(ray)) => self.send_ray(ray, way),
                (Some(way), None) => self.send_other(wand.kind, way),
                (None, _) => self.affect_self(wand.kind.id),
            }
        }
        Time::OneMove
    }

    pub(super) fn check_zap_down(&self, letter: char) -> Result<(), Refusal> {
        let (_, wand) = self.usable_item(Verb::Zap, letter)?;
        require(wand.kind.id == WandOfDigging, Refusal::NotSimulated)
    }

    pub(super) fn do_zap_down(&mut self, letter: char) -> Time {
        let (place, wand) = self.checked_item(letter);
        if self.zaps_as_aimed(place, &wand) {
            self.dig_down();
        }
        Time::OneMove
    }

    /// Spends a charge. False if there is none, or the wand turns on the hero.
    fn zaps_as_aimed(&mut self, place: GearPlace, wand: &Item) -> bool {
        let works = self.spend_charge(Who::Hero, place, Use::Zap);
        let may_backfire =
            wand.is_cursed() && self.quirk(Quirk::CursedWandsBackfire) && Self::is_aimed(wand.kind.id);
        let backfires = works && may_backfire && self.dice.one_in(10);
        if backfires {
            self.affect_self(wand.kind.id);
        }
        works && !backfires
    }

    /// Cancelling oneself is not simulated.
    pub(super) fn check_target(&self, source: ItemId, offset: Offset) -> Result<(), Refusal> {
        let cancels = matches!(source, ItemId::WandOfCancellation | ItemId::SpellbookOfCancellation);
        require(!cancels || offset != Offset::HERE, Refusal::NotSimulated)
    }

    /// Whether the game asks which way to point this wand or spell.
    pub fn is_aimed(source: ItemId) -> bool {
        Ray::element_of(source).is_some()
            || Self::is_beam(source)
            || matches!(source, WandOfDigging | SpellbookOfDig | WandOfOpening | SpellbookOfKnock)
            || matches!(source, ItemId::WandOfLocking | ItemId::SpellbookOfWizardLock)
    }

    /// A wand or spell that is no ray.
    pub(super) fn send_other(&mut self, source: &ItemType, way: Direction) {
        match source.id {
            WandOfDigging | SpellbookOfDig => self.dig_sideways(way),
            WandOfOpening | SpellbookOfKnock if self.hero.engulfer().is_some() => self.release_hero(),
            WandOfOpening | SpellbookOfKnock if self.ground.has(Terrain::LockedDoor) => {
                self.work_doors(way, false)
            }
            ItemId::WandOfLocking | ItemId::SpellbookOfWizardLock
                if self.hero.engulfer().is_none()
                    && self.ground.has(Terrain::Doorway | Terrain::Door | Terrain::ClosedDoor) =>
            {
                self.work_doors(way, true)
            }
            id if Self::is_beam(id) => self.send_beam(Who::Hero, source, way, Accuracy::Normal),
            _ => self.feel(Feeling::NoBearing),
        }
    }

    pub(super) fn affect_self(&mut self, source: ItemId) {
        let who = Who::Hero;
        self.feel(Feeling::AimsAtSelf);
        match source {
            WandOfTeleportation | SpellbookOfTeleportAway => self.teleport_hero(),
            WandOfSpeedMonster if self.quirk(Quirk::SpeedWandWearsOff) => {
                let turns = 49 + self.dice.die(25);
                self.prolong(who, Condition::Fast, turns);
            }
            WandOfSpeedMonster => {
                self.hero.change(|character| character.intrinsics |= Property::Speed);
                self.cure(who, Condition::Slow);
                self.notice(who, Notice::SpeedsUp);
            }
            WandOfMakeInvisible => {
                let turns = (!self.quirk(Quirk::InvisibilityWandIsForGood)).then(|| 30 + self.dice.die(15));
                self.turn_invisible(turns);
            }
            WandOfPolymorph | SpellbookOfPolymorph => self.polymorph_hero(),
            WandOfSlowMonster | SpellbookOfSlowMonster => {
                self.cure(who, Condition::Fast);
                self.slow(who);
            }
            WandOfOpening | SpellbookOfKnock => {
                self.cure(Who::Hero, Condition::Punished);
                if self.quirk(Quirk::OpeningFreesHero) {
                    self.release_hero();
                }
            }
            SpellbookOfStoneToFlesh => self.cure(who, Condition::Stoning),
            SpellbookOfHealing | SpellbookOfExtraHealing => self.heal_by_spell(who, source),
            _ => self.wound_self(source),
        }
    }

    fn wound_self(&mut self, source: ItemId) {
        let who = Who::Hero;
        match (source, Ray::element_of(source)) {
            (SpellbookOfFireball, _) => {
                let damage = self.roll_damage(Roll::new(6, 6));
                self.burst(Some(who), self.hero.body.at(), damage, Damage::Fire, WAND_POWER);
            }
            (_, Some(element @ (Damage::Fire | Damage::Cold | Damage::Shock))) => self.scorch_self(element),
            (_, Some(Damage::Sleep)) if !self.resists(who, Damage::Sleep) => {
                let turns = self.dice.die(50);
                self.put_to_sleep(who, turns);
            }
            (_, Some(Damage::DeathTouch)) if !self.is_deathless(who) => self.kill_hero(Cause::DeathMagic),
            (_, Some(Damage::MagicMissile)) if self.quirk(Quirk::ResistanceOnlyHalvesMagicMissiles) => {
                let mut damage = self.roll_damage(Roll::new(4, 6));
                self.is_hurt_by(who, Damage::MagicMissile, &mut damage);
                self.halve_by(Property::HalfSpellDamage, &mut damage);
                self.halve_if_physical_is_halved(&mut damage);
                self.hurt(who, Source::Spell, damage);
            }
            (WandOfStriking | SpellbookOfForceBolt, _) | (_, Some(Damage::MagicMissile)) => {
                let is_missile = Ray::element_of(source).is_some();
                if !self.is_spared_by(who, Property::MagicResistance) {
                    self.hurt_hero_physically(
                        Source::Spell,
                        if is_missile { Roll::new(4, 6) } else { Roll::new(2, 12) },
                    );
                }
            }
            (SpellbookOfDrainLife, _) if !self.resists(who, Damage::DrainLife) => self.drain_hero(),
            _ => self.feel(Feeling::NoBearing),
        }
    }

    fn scorch_self(&mut self, element: Damage) {
        let who = Who::Hero;
        let mut damage = self.roll_damage(Roll::new(12, 6));
        let rolled = damage.total();
        self.expose_to_element(who, element, &mut damage);
        if element == Damage::Fire {
            self.erode_armor(who, Erosion::Burn);
        }
        self.destroy_items(who, element, rolled, |_| (1, 1));
        if element == Damage::Shock && self.can_be_dazzled(who) {
            let turns = self.dice.die(100);
            self.afflict(who, Condition::Blind, Some(turns));
        }
        self.halve_mishap_damage(who, &mut damage);
        self.hurt(who, Source::Spell, damage);
    }
}
