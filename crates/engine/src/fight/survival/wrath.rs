//! What an angry god does.

use super::prayer_timeout;
use crate::{
    fight::{Cause, Feeling, Fight, Mishap, Notice, Who, effect::Remains},
    formula::generation::never_random,
    game::Quirk,
    scenario::{Attitude, Condition, PrayerTimeout},
    tables::{Alignment, Attribute, Class, Flag, Property, Slot, Species, SpeciesId},
};

impl Fight {
    /// The angrier the god and the worse the Luck, the further down the list the punishment may come from.
    pub(super) fn incur_wrath(&mut self) {
        let (piety, luck) = (self.hero.piety, self.hero.stats().luck);
        let is_lenient = luck > 0 || (piety.alignment_record >= 4 && !self.gehennom);
        let grudge = if self.gehennom { piety.alignment_record / 2 } else { 3 * piety.anger };
        let fury = (grudge - if is_lenient { luck / 3 } else { luck }).clamp(1, 15);
        let spell_protection = self.hero.spell_protection();
        self.hero.change(|character| {
            character.protection = character.protection.min(spell_protection);
            character.intrinsics -= Property::Protection;
        });
        let punishment = self.dice.below(fury);
        self.feel(if punishment < 2 { Feeling::GodIsDispleased } else { Feeling::GodIsAngry });
        match punishment {
            0 | 1 => {}
            2 | 3 => {
                self.change_attribute(Attribute::Wisdom, -1);
                if self.hero.character().level > 1 && !self.hero.has(Property::DrainResistance) {
                    self.drain_hero();
                }
            }
            6 if !self.hero.body.is(Condition::Punished) => {
                self.afflict(Who::Hero, Condition::Punished, None)
            }
            4..=6
                if self.quirk(Quirk::WrathTakesIntrinsics)
                    && self.dice.one_in(2)
                    && self.lose_an_intrinsic() => {}
            4..=6 => self.curse_items(),
            7 | 8 => self.send_minion(),
            _ => self.smite(),
        }
        let timeout =
            prayer_timeout::roll(300, prayer_timeout::Tail::of(self.hero.character()), &mut self.dice);
        self.hero.piety.timeout = PrayerTimeout::Known(timeout + self.turn as i32 - 1);
    }

    /// The first that the hero has, from a random place in the list on. True if there is one.
    fn lose_an_intrinsic(&mut self) -> bool {
        use Property::*;
        const AT_RISK: [Property; 11] = [
            FireResistance,
            Teleportitis,
            PoisonResistance,
            Telepathy,
            ColdResistance,
            Invisibility,
            SeeInvisible,
            Speed,
            Stealth,
            Protection,
            AggravateMonster,
        ];
        let rest = &AT_RISK[self.dice.below(AT_RISK.len() as i32) as usize..];
        let Some(lost) = rest.iter().find(|it| self.hero.character().intrinsics.contains(**it)) else {
            return false;
        };
        self.hero.change(|character| character.intrinsics -= *lost);
        self.feel(Feeling::LosesIntrinsic);
        true
    }

    fn send_minion(&mut self) {
        use SpeciesId::*;
        let (bestiary, alignment) = (self.version.bestiary(), self.hero.character().alignment);
        let lesser = |class| {
            let is_common =
                |it: &&Species| !never_random(it) && it.flags.is_disjoint(Flag::Lord | Flag::Prince);
            bestiary.iter().filter(move |it| it.class == class).filter(is_common)
        };
        let minion = match alignment {
            _ if self.gehennom => self.pick_of_class(lesser(Class::Demon)),
            Alignment::Lawful => self.pick_of_class(lesser(Class::Angel)),
            Alignment::Neutral => {
                let elementals = || [AirElemental, FireElemental, EarthElemental, WaterElemental].into_iter();
                self.dice.pick(elementals).and_then(|id| bestiary.get(id))
            }
            Alignment::Chaotic => self.pick_of_class(lesser(Class::Demon).filter(|it| it.alignment < 0)),
        };
        if let Some(minion) = minion {
            self.feel(Feeling::GodSendsMinion);
            self.create_beside_hero(minion, Some(Attitude::Hostile));
        }
    }

    /// Lightning, and then disintegration. An engulfer takes each in the hero's place.
    fn smite(&mut self) {
        let who = Who::Hero;
        self.feel(Feeling::GodSendsLightning);
        match self.hero.engulfer() {
            Some(id) if self.is_spared_by(Who::Monster(id), Property::ShockResistance) => {}
            Some(id) => self.kill_monster(Some(who), id, Remains::Corpse),
            None if self.is_spared_by(who, Property::Reflection)
                || self.is_spared_by(who, Property::ShockResistance) => {}
            None => self.kill_hero(Cause::DivineWrath),
        }
        self.feel(Feeling::GodSendsDisintegration);
        if let Some(engulfer) = self.hero.engulfer().map(Who::Monster) {
            if !self.is_spared_by(engulfer, Property::DisintegrationResistance) {
                self.destroy(Some(who), engulfer, Notice::Disintegrated);
            }
            return;
        }
        for slot in [Slot::Shield, Slot::Cloak, Slot::Body, Slot::Shirt] {
            let gear = self.pack();
            let is_proof = gear.in_slot(slot).is_some_and(|it| {
                matches!(it.kind.property, Some(Property::Reflection | Property::DisintegrationResistance))
            });
            let is_exposed = |place: &_| slot == Slot::Shield || gear.outermost() == Some(*place);
            if let Some(place) = gear.place_of(slot).filter(is_exposed).filter(|_| !is_proof) {
                self.lose_item(who, place, Mishap::Destroyed);
            }
        }
        if !self.is_spared_by(who, Property::DisintegrationResistance) {
            self.kill_hero(Cause::DivineWrath);
        }
    }
}
